"""The names that the swap views import."""

from lawaudit_gui.ui.widgets.controls import CheckList as TickList
from lawaudit_gui.ui.widgets.controls import Choice, Label, button, named
from lawaudit_gui.ui.widgets.controls import checkbox as tick
from lawaudit_gui.ui.widgets.forms import Form, Notice
from lawaudit_gui.ui.widgets.layouts import column, fields, row

__all__ = [
    "Choice",
    "Form",
    "Label",
    "Notice",
    "TickList",
    "button",
    "column",
    "fields",
    "named",
    "row",
    "tick",
]
