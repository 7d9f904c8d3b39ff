"""Two audits of one case, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.report.cases import ReportPart
from lawaudit_gui.report.comparison import comparison_sections
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, Label
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import row
from lawaudit_gui.ui.widgets.sections import SectionsView


class ComparisonDialog(Form):
    def __init__(self, parent: QWidget, state: State, parts: Sequence[ReportPart]) -> None:
        super().__init__(parent, tr("Side by side"), closes_only=True)
        self._parts, self._threshold = parts, state.settings.threshold
        options = [(index, part.title) for index, part in enumerate(parts)]
        front = state.document.question, state.document.shown
        first = next((index for index, part in enumerate(parts) if (part.question, part.place) == front), 0)
        self.choices = [
            Choice(tr("The first audit"), options, max(first - 1, 0)),
            Choice(tr("The second audit"), options, max(first, 1)),
        ]
        self.view = SectionsView(state, tr("Side by side"), first_title=False)
        for choice in self.choices:
            choice.narrow(20)
            choice.chosen.connect(lambda _: self._refresh())
        sides = [
            (Label(side, bold=True, wrap=False), (choice, 1))
            for side, choice in zip("AB", self.choices, strict=True)
        ]
        self.arrange(row(*sides[0], *sides[1]), (self.view, 1), width=760)
        self.resize((parent.window().size() - QSize(60, 50)).boundedTo(QSize(1200, 860)))
        self._refresh()

    def _refresh(self) -> None:
        one, other = (self._parts[choice.value] for choice in self.choices)
        self.view.display(comparison_sections(one, other, self._threshold))
