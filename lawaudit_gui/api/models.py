# ruff: noqa: F401
from lawaudit_gui.api.machine.models import ModelList, Outcome, add_models, calibrate_model, installed_models, list_models, make_available, remove_model, verify_model
