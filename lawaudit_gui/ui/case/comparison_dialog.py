"""Two audits of one case, side by side."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.report.cases import ReportPart
from lawaudit_gui.report.comparison import comparison_sections
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, Label
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import row
from lawaudit_gui.ui.widgets.sections import SectionsView


def _first_pair(parts: Sequence[ReportPart], front: tuple[int, int]) -> list[int]:
    """The audit in front and the one most like it: another model's, or else another party's."""
    own = next((index for index, part in enumerate(parts) if (part.question, part.place) == front), 0)

    def likeness(index: int) -> tuple[bool, bool]:
        one, other = parts[own], parts[index]
        return one.question == other.question, one.case.question.kind == other.case.question.kind

    return sorted([own, max((index for index in range(len(parts)) if index != own), key=likeness)])


class ComparisonDialog(Form):
    def __init__(self, parent: QWidget, state: State, parts: Sequence[ReportPart]) -> None:
        super().__init__(parent, tr("Side by side"), closes_only=True)
        self._parts, self._threshold = parts, state.settings.threshold
        options = [(index, part.title) for index, part in enumerate(parts)]
        front = state.document.question, state.document.shown
        first, second = _first_pair(parts, front)
        self.choices = [
            Choice(tr("The first audit"), options, first),
            Choice(tr("The second audit"), options, second),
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
        self.fill_window(1200, 860)
        self._refresh()

    def _refresh(self) -> None:
        one, other = (self._parts[choice.value] for choice in self.choices)
        self.view.display(comparison_sections(one, other, self._threshold))
