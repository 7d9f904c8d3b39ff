"""Replacing names before an export: the list, the text as it will be printed, and what is still uncertain."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser, QWidget

from lawaudit_gui.api.names import NamesPreview, further_names, preview_names
from lawaudit_gui.case.model import Case
from lawaudit_gui.language import Language, tr
from lawaudit_gui.report.names.renamer import Problem
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.widgets.controls import Label, button, named
from lawaudit_gui.ui.widgets.forms import Notice
from lawaudit_gui.ui.widgets.layouts import column, row
from lawaudit_gui.ui.widgets.section_text import runs_as_html

_TYPING_PAUSE_MS = 300
_MOST_CANDIDATES = 4


class NamesReview(QWidget):
    """An export may go ahead once `is_settled`."""

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cases: Sequence[Case] = ()
        self._notes = ""
        self._language: Language | None = None
        self._preview = NamesPreview()
        # Uncertain words that the user has said, somewhere, to be a replaced person's.
        self._claimed: set[str] = set()
        self.list = named(
            QPlainTextEdit(tabChangesFocus=True, placeholderText=tr("name = replacement, one on each line")),
            tr("Replace names"),
        )
        self.printed = named(QTextBrowser(openLinks=False), tr("The text as it will be printed"))
        self.question = Notice()
        # It says why the export is held back, so it cannot be dismissed.
        self.question.close_button.hide()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._refresh)
        self.list.textChanged.connect(self._pause.start)
        self.suggest_button = button(tr("Suggest names"), self.suggest)
        left = column(Label(tr("Replace names"), bold=True), (self.list, 1), row(self.suggest_button, None))
        right = column(Label(tr("The text as it will be printed"), bold=True), (self.printed, 1))
        self.setLayout(column((row((left, 2), (right, 3)), 1), self.question))

    def set_cases(self, cases: Sequence[Case], notes: str = "", language: Language | None = None) -> None:
        self._cases, self._notes, self._language = cases, notes, language
        self._refresh()

    def names(self) -> dict[str, str]:
        """As last previewed, which `is_settled` brings up to date."""
        return self._preview.names

    def set_notes(self, notes: str) -> None:
        self._notes = notes
        self._pause.start()

    def is_settled(self) -> bool:
        """Whether the list can be read, and leaves no part of a replaced name."""
        if self._pause.isActive():
            self._refresh()
        return not (self._preview.problems or self._preview.error)

    def suggest(self) -> None:
        """Add the names that the list lacks. What the user wrote stays."""
        self._refresh()
        if self._preview.error:
            return
        found = wait_for(partial(further_names, self._preview, self._cases, self._notes, self._language))
        self._add(found)
        if not found and self.is_settled():
            self.question.tell(tr("No further names were found. Read the text, and add any that are left."))

    def _add(self, names: dict[str, str]) -> None:
        for name, replacement in names.items():
            self.list.appendPlainText(f"{name} = {replacement}")
        self._refresh()

    def _settle(self, problem: Problem, replacement: str) -> None:
        self._add(dict([problem.rule(replacement)]))
        if replacement != problem.words:
            self._claimed.add(problem.words)
        is_last = not any(other.words == problem.words for other in self._preview.problems)
        if is_last and problem.words not in self.names():
            # A proof strikes words out, so it may print this name beside other words than the case does.
            either = "/".join(problem.candidates) if problem.words in self._claimed else problem.words
            self._add({problem.words: either})

    def _refresh(self) -> None:
        self._pause.stop()
        lines = self.list.toPlainText().splitlines()
        self._preview = preview = wait_for(partial(preview_names, lines, self._cases, self._notes))
        if not preview.error:
            position = self.printed.verticalScrollBar().value()
            self.printed.setHtml(runs_as_html(preview.runs))
            self.printed.verticalScrollBar().setValue(position)
        if preview.problems:
            self._ask(preview.problems[0], len(preview.problems))
        else:
            self.question.warn(preview.error)
        self.changed.emit()

    def _ask(self, problem: Problem, count: int) -> None:
        names = {new: name for name, new in reversed(self.names().items())}
        offers = [
            (f"{new} ({names[new]})" if new in names else new, partial(self._settle, problem, new))
            for new in problem.candidates[:_MOST_CANDIDATES]
        ]
        self.question.tell(
            tr("Who is “{words}” in “{context}”? Places to settle: {count}.").format(
                words=problem.words, context=problem.context, count=count
            ),
            *offers,
            (tr("Leave it"), partial(self._settle, problem, problem.words)),
            tone="lit",
        )
        self.printed.scrollToAnchor("unsure")
