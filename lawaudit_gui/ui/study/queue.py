"""Stepping through a study's untagged cases, above the Case tab."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.study.cases import StudyCase
from lawaudit_gui.study.imports.votes import ties_sentence
from lawaudit_gui.ui.case.files import CaseFiles
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.study.dialogs import SpansDialog
from lawaudit_gui.ui.widgets.controls import Label, button, main_button
from lawaudit_gui.ui.widgets.layouts import row


class TaggingQueue(QWidget):
    # Before the case is checked and saved.
    committing = Signal()
    finished = Signal()

    def __init__(self, state: State, files: CaseFiles, engine: Engine) -> None:
        super().__init__()
        self._state, self._files, self._engine = state, files, engine
        self._cases: Sequence[StudyCase] = ()
        self._at = 0
        self.label = Label()
        self.next_button, self.skip_button = (
            main_button(tr("Save and next"), self._save),
            button(tr("Skip"), self._skip),
        )
        self.spans_button = button(tr("Choose among its spans…"), self._choose_spans)
        self.setLayout(
            row(
                (self.label, 1),
                self.spans_button,
                self.skip_button,
                self.next_button,
                margin=4,
            )
        )
        self.hide()
        state.changed.connect(self._refresh)

    def begin(self, cases: Sequence[StudyCase]) -> None:
        self._cases, self._at = cases, -1
        self._step()

    def _choose_spans(self) -> None:
        SpansDialog(self.window(), self._state.case, lambda case: self._state.edit(lambda _: case)).open()

    def _step(self) -> None:
        following = self._at + 1

        def opened() -> None:
            self._at, document = following, self._state.document
            document.select(min(self._cases[following].question, len(document.questions) - 1))
            self._refresh()
            case = self._state.case
            if case.candidates and not case.phrases:
                self._choose_spans()
            elif self._engine.model_name and case.defendant and not case.phrases:
                self._engine.propose()

        if following < len(self._cases):
            self._files.open(self._cases[following].path, own=True, then=opened)
        else:
            self._cases = ()
            self._refresh()
            self.finished.emit()

    def _skip(self) -> None:
        """Proposed phrases are kept without a question. The user's own edits are asked about."""
        if self._state.document.is_modified and self._state.case == self._cases[self._at].case:
            self._files.save()
        self._step()

    def _save(self) -> None:
        self.committing.emit()
        if self._files.attempt(self._state.case.check_ready) and self._files.save():
            self._step()

    def _refresh(self) -> None:
        current = self._cases[self._at] if 0 <= self._at < len(self._cases) else None
        self.setVisible(current is not None and current.path == self._state.document.path)
        if current and not self.isHidden():
            text = tr("Case {number:,} of {count:,} to tag: {name}.")
            text = text.format(number=self._at + 1, count=len(self._cases), name=current.name)
            self.label.setText(f"{text} {ties_sentence(self._state.case)}")
            self.spans_button.setVisible(bool(self._state.case.candidates))
