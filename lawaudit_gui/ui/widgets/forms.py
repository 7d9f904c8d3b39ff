"""Messages, questions, and the base of every dialog."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QMessageBox,
    QWidget,
)

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.sections.shapes import Colour
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets.controls import Label, button, caption, close_button
from lawaudit_gui.ui.widgets.layouts import Part, clear_layout, column, row

Offer = tuple[str, Callable[[], object]]


class Notice(QFrame):
    """A message that stays beside its cause, with what can be done about it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.label, self._offers = Label(), row()
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.close_button = close_button(tr("Dismiss"))
        self.close_button.clicked.connect(self.hide)
        self.setLayout(row((self.label, 1), self._offers, self.close_button, margin=6))
        self.hide()

    def tell(self, text: str, *offers: Offer, tone: Colour = "relevant-tint") -> None:
        self.setStyleSheet(f"#notice {{ background: {colour(tone).name()}; border-radius: 4px }}")
        self.label.setText(text)
        clear_layout(self._offers)
        for words, on_click in offers:
            offer = button(words, self.hide)
            offer.clicked.connect(lambda *_, call=on_click: call())
            self._offers.addWidget(offer)
        self.show()

    def warn(self, error: UserError | None, *offers: Offer) -> None:
        if error is None:
            self.hide()
        else:
            self.tell(f"⚠ {error}", *offers, tone="forbidden-tint")

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self.label.text()


class Form(QDialog):
    """Stays open, with the cause, while `apply` objects to what was entered."""

    def __init__(self, parent: QWidget, title: str, closes_only: bool = False) -> None:
        super().__init__(parent)
        self._over = parent.window()
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.notice = Notice()
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Close if closes_only else kinds.Ok | kinds.Cancel)
        self.ok = self.buttons.button(kinds.Close if closes_only else kinds.Ok)
        for one in self.buttons.buttons():
            one.setIcon(QIcon())
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def arrange(self, *parts: Part, width: int = 520) -> None:
        self.setLayout(column(*parts, self.notice, self.buttons, margin=12))
        self.setMinimumWidth(width)

    def fill_window(self, width: int, height: int) -> None:
        """Take this size, or as much of it as fits over the main window."""
        self.resize((self._over.size() - QSize(60, 50)).boundedTo(QSize(width, height)))

    def apply(self) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self.apply()
        except UserError as error:
            self.notice.warn(error)
        else:
            super().accept()


def ask(parent: QWidget, text: str, *answers: str) -> int:
    """The index of the answer. The first is the default, and the last is what Escape means."""
    box = QMessageBox(QMessageBox.Icon.Question, "LawAudit", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(caption(answer), QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next((index for index, one in enumerate(buttons) if one is box.clickedButton()), len(buttons) - 1)
