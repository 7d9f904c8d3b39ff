"""The row above the results: the case's questions and audits, and what can be done with them."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lawaudit_gui.case.text import shortened
from lawaudit_gui.casefile.model import SavedQuestion
from lawaudit_gui.language import tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, button, link_button
from lawaudit_gui.ui.widgets.layouts import row


def _entries(question: SavedQuestion) -> list[tuple[int | None, str]]:
    """One for each model that has answered the question."""
    title = shortened(question.title, 90)
    if not question.results:
        return [(None, title)]
    labels = (
        label.replace(own.model, short_name(own.model))
        for own, label in zip(question.results, question.labels, strict=True)
    )
    return [(place, f"{title}  ·  {label}") for place, label in enumerate(labels)]


class CaseBar(QWidget):
    def __init__(self, state: State, ask: QAction, compare: QAction, export: QAction) -> None:
        super().__init__()
        self._state = state
        self.questions = Choice(tr("The case's questions and audits"))
        self.questions.narrow(16)
        self.questions.chosen.connect(lambda chosen: state.document.select(*chosen))
        self.ask_button = link_button(tr("Another question…"), ask.trigger)
        self.compare_button = link_button(tr("Side by side…"), compare.trigger)
        self.export_button = button(tr("Export PDF…"), export.trigger)
        self.setLayout(row((self.questions, 1), self.ask_button, self.compare_button, self.export_button))
        state.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document = self._state.document
        questions, several = document.questions, len(document.questions) > 1
        options = [
            ((index, place), f"{index + 1}/{len(questions)}  " * several + text)
            for index, question in enumerate(questions)
            for place, text in _entries(question)
        ]
        self.questions.offer(
            options, (document.question, document.shown if questions[document.question].results else None)
        )
        self.compare_button.setVisible(
            sum(own.audit is not None for one in questions for own in one.results) > 1
        )
