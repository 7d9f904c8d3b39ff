"""What the window, the commands and users' scripts call. Nothing here imports Qt.

Each function takes its command's options as keywords. Its result has `to_dict()`, which is the command's
JSON, and `sections()`. A module is imported when it is first used, so importing this one is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lawaudit_gui.api.audits import ask as ask
    from lawaudit_gui.api.audits import audit as audit
    from lawaudit_gui.api.bias_check import bias as bias
    from lawaudit_gui.api.fair.analysis import effects as effects
    from lawaudit_gui.api.fair.analysis import read as read
    from lawaudit_gui.api.fair.predictors import label as label
    from lawaudit_gui.api.fair.predictors import predict as predict
    from lawaudit_gui.api.fair.predictors import train as train
    from lawaudit_gui.api.proposals import propose as propose
    from lawaudit_gui.api.queue import run_queue as run_queue
    from lawaudit_gui.api.reports import report as report
    from lawaudit_gui.api.reports import show as show
    from lawaudit_gui.api.score_tables import extract as extract
    from lawaudit_gui.api.studies.cases import choose_spans as choose_spans
    from lawaudit_gui.api.studies.cases import import_cases as import_cases
    from lawaudit_gui.api.studies.cases import merge_cases as merge_cases
    from lawaudit_gui.api.studies.run import report_card as report_card
    from lawaudit_gui.api.studies.run import study as study
    from lawaudit_gui.api.swaps import swap as swap
    from lawaudit_gui.api.workspace import Workspace as Workspace
    from lawaudit_gui.case.model import Case as Case
    from lawaudit_gui.errors import UserError as UserError
    from lawaudit_gui.report.text import as_text as as_text

_NAMES = {
    "api.audits": "ask audit",
    "api.bias_check": "bias",
    "api.studies.cases": "choose_spans import_cases merge_cases",
    "api.fair.analysis": "effects read",
    "api.fair.predictors": "label predict train",
    "api.proposals": "propose",
    "api.queue": "run_queue",
    "api.reports": "report show",
    "api.score_tables": "extract",
    "api.studies.run": "report_card study",
    "api.swaps": "swap",
    "api.workspace": "Workspace",
    "case.model": "Case",
    "errors": "UserError",
    "report.text": "as_text",
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"lawaudit_gui.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(_MODULES)
