"""Two models' conclusions and graphs for one case, side by side."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Section
from lawaudit_gui.study.entries import Entry
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.study.session import StudySession
from lawaudit_gui.ui.widgets.controls import Choice, Label
from lawaudit_gui.ui.widgets.layouts import column, row
from lawaudit_gui.ui.widgets.sections import SectionsView


class Comparison(QWidget):
    def __init__(self, state: State, session: StudySession) -> None:
        super().__init__()
        self._session, self._entries = session, list[Entry]()
        self.case, self.models = Choice(tr("Case")), [Choice(tr("Model")), Choice(tr("Model"))]
        self.sides = [SectionsView(state, tr("AND-OR graph")) for _ in self.models]
        for choice in (self.case, *self.models):
            choice.narrow(16)
            choice.chosen.connect(lambda _: self._refresh())
        self.setLayout(
            column(
                row(
                    (self.models[0], 1),
                    Label(tr("Case"), wrap=False),
                    (self.case, 1),
                    (self.models[1], 1),
                    margin=4,
                ),
                (row(*((side, 1) for side in self.sides)), 1),
            )
        )
        session.changed.connect(self._refresh)

    @property
    def has_pairs(self) -> bool:
        result = self._session.shown.result
        return not result.is_card and len(result.statistics.models) > 1

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not (self.isVisible() and self.has_pairs):
            return
        result = self._session.shown.result
        groups = {
            group.model: {one.case: one for one in group.all_entries} for group in result.statistics.models
        }
        for choice, usual in zip(self.models, groups, strict=False):
            choice.offer([(name, name) for name in groups], choice.value if choice.value in groups else usual)
        one, other = (groups[choice.value] for choice in self.models)
        self.case.offer([(name, name) for name in one if name in other], self.case.value)
        entries = [own[self.case.value] for own in (one, other) if self.case.value]
        if entries != self._entries:
            self._entries = entries
            self._session.file_runner.start(
                "study-comparison",
                lambda _: [list(map(result.entry_sections, entries)) or [[], []]],
                self._display,
                self._session.failed.emit,
                quiet=True,
            )

    def _display(self, sections: list[list[Section]]) -> None:
        for side, own in zip(self.sides, sections, strict=True):
            side.display(own)
