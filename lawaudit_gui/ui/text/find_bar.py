"""Finding words in the case's text."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from lawaudit_gui.case.text import Span
from lawaudit_gui.language import tr
from lawaudit_gui.ui.text.editor import Editor
from lawaudit_gui.ui.widgets.controls import Label, button, close_button, named
from lawaudit_gui.ui.widgets.layouts import row


class FindBar(QWidget):
    """A match is selected, so that a tag's shortcut applies to it."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.field = named(QLineEdit(placeholderText=tr("Find in the text")), tr("Find in the text"))
        self.count = Label(tone="faint", wrap=False)
        close = close_button(tr("Close"))
        steps = button(tr("Previous"), lambda: self.step(-1)), button(tr("Next"), lambda: self.step(1))
        self.setLayout(row((self.field, 1), self.count, *steps, close))
        self.hide()
        close.clicked.connect(self.leave)
        self.field.textEdited.connect(lambda _: self.step(0))
        editor.textChanged.connect(lambda: self.isVisible() and self._mark())

    def begin(self) -> None:
        words = self._editor.textCursor().selectedText()
        if 0 < len(words) < 100:
            self.field.setText(words)
        self.show()
        self.field.setFocus()
        self.field.selectAll()
        self._mark()

    def leave(self) -> None:
        self.hide()
        self._editor.show_matches([])
        self._editor.setFocus()

    def _mark(self) -> list[Span]:
        words = self.field.text()
        found = re.finditer(re.escape(words), self._editor.text, re.IGNORECASE) if words else ()
        matches = [match.span() for match in found]
        self._editor.show_matches(matches)
        self.count.setText(tr("Found: {count:,}").format(count=len(matches)) if words else "")
        return matches

    def step(self, direction: int) -> None:
        """To the next or the previous match, round the ends. With 0 the match at the cursor will do."""
        if not self.field.text() and direction:
            self.begin()
        self.show()
        if matches := self._mark():
            start, end = self._editor.selection
            earlier = sum(match[0] < (end if direction > 0 else start) for match in matches)
            index = (earlier - (direction < 0)) % len(matches)
            self._editor.select(matches[index])
            self.count.setText(tr("{number:,} of {count:,}").format(number=index + 1, count=len(matches)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)
