# ruff: noqa: F401
from lawaudit_gui.api.fair.predictors import add_model, label_rows, open_model, predict_cases, predict_sheet, training_steps
