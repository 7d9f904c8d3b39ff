# ruff: noqa: F401
"""Many cases under several models: bringing them in, running them, and the result."""

from lawaudit_gui.api.studies.run import RunOptions, StudyResult, open_study, study, study_steps
