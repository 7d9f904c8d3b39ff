# ruff: noqa: F401
"""FAIR: the effects of articles in a table of judgments, and predictors of its outcome."""

from lawaudit_gui.api.fair.analysis import analysis_sections, estimate, load_sheet, open_saved, open_sheet, save_report
