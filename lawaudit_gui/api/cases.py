# ruff: noqa: F401
from lawaudit_gui.api.studies.cases import (
    ImportResult,
    choose_spans,
    import_cases,
    merge_cases,
    question_from,
)
