"""Labels, buttons, lists and the other small controls that the views share."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHeaderView,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QTableView,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from lawaudit_gui.sections.shapes import Colour
from lawaudit_gui.ui.theme import colour

W = TypeVar("W", bound=QWidget)
T = TypeVar("T", bound=QTableView)
Index = QModelIndex | QPersistentModelIndex
Keys = str | QKeySequence.StandardKey


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it always is, with the text escaped."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def caption(text: str) -> str:
    """On a button or in a menu, a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def named(widget: W, name: str) -> W:
    """The name is what a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def close_button(name: str) -> QToolButton:
    """A small button that removes or closes."""
    result = named(QToolButton(autoRaise=True), name)
    result.setText("×")
    result.setToolTip(name)
    return result


class Label(QLabel):
    """Plain text that wraps, whatever it looks like."""

    def __init__(
        self, text: str = "", tone: Colour = "ink", scale: float = 1.0, bold: bool = False, wrap: bool = True
    ) -> None:
        super().__init__(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(bold)
        self.setFont(font)
        self.set_tone(tone)

    def set_tone(self, tone: Colour) -> None:
        palette = self.palette()
        # On a page's white ground a label would take another role, and lose its colour.
        self.setForegroundRole(palette.ColorRole.WindowText)
        palette.setColor(self.foregroundRole(), colour(tone))
        self.setPalette(palette)

    def say(self, text: str) -> None:
        """Takes no room while it has nothing to say."""
        self.setText(text)
        self.setHidden(not text)


class ElidedLabel(Label):
    """One line that takes the room it is given. What does not fit is in its tooltip."""

    def __init__(self, tone: Colour = "ink") -> None:
        super().__init__(tone=tone, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.whole = ""

    def say(self, text: str) -> None:
        self.whole = " ".join(text.split())
        self.setText(self.fontMetrics().elidedText(self.whole, Qt.TextElideMode.ElideRight, self.width()))
        self.setToolTip(tooltip(self.whole if self.text() != self.whole else ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self.whole)


class Choice(QComboBox):
    """Holds Python values. It reports the user's choices alone, and a passing wheel does not change it."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Iterable[tuple[Any, str]] = (), value: Any = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._options: list[tuple[Any, str]] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda _: self.chosen.emit(self.value))
        self.offer(options, value)

    def offer(self, options: Iterable[tuple[Any, str]], value: Any = None) -> None:
        if (options := list(options)) != self._options:
            self._options = options
            self.clear()
            self.addItems([text for _, text in options])
        self.select(value)

    def select(self, value: Any) -> None:
        self.setCurrentIndex(next((index for index, (own, _) in enumerate(self._options) if own == value), 0))

    def narrow(self, characters: int) -> None:
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(characters)

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][0] if self._options else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def button(text: str, on_click: Callable[[], object]) -> QPushButton:
    result = QPushButton(caption(text), autoDefault=False)
    result.clicked.connect(lambda: on_click())
    return result


def main_button(text: str, on_click: Callable[[], object]) -> QPushButton:
    """The one button of its pane that the user is expected to press."""
    result = button(text, on_click)
    result.setObjectName("main")
    result.setMinimumWidth(104)
    return result


def link_button(text: str, on_click: Callable[[], object]) -> QPushButton:
    """For a lesser command, which should not draw the eye."""
    result = button(text, on_click)
    result.setFlat(True)
    result.setStyleSheet(
        f"QPushButton {{ padding: 4px 6px }} QPushButton:enabled {{ color: {colour('reliable').name()} }}"
    )
    return result


def _with_visible_box(widget: W) -> W:
    """Fusion's own empty box cannot be seen on a dark ground."""
    widget.setStyleSheet(f"::indicator:unchecked {{ border: 1px solid {colour('faint').name()} }}")
    return widget


def checkbox(text: str, checked: bool) -> QCheckBox:
    box = _with_visible_box(QCheckBox(caption(text)))
    box.setChecked(checked)
    return box


class CheckList(QListWidget):
    """Values to tick. A long one is cut short, and its tooltip has it whole."""

    def __init__(self, name: str, elide: Qt.TextElideMode) -> None:
        super().__init__()
        self.values: list[str] = []
        _with_visible_box(named(self, name))
        self.setTextElideMode(elide)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, value: str, text: str, ticked: bool) -> None:
        self.values.append(value)
        item = QListWidgetItem(text, self)
        item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        item.setToolTip(tooltip(value))

    def clear(self) -> None:
        self.values.clear()
        super().clear()

    @property
    def ticked(self) -> list[str]:
        return [
            value
            for index, value in enumerate(self.values)
            if self.item(index).checkState() == Qt.CheckState.Checked
        ]


def plain_table(table: T, name: str) -> T:
    """Read-only, with short rows, and left by the Tab key."""
    table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    table.setShowGrid(False)
    # A number that ends one column must not touch the words that begin the next.
    table.setStyleSheet("QTableView::item { padding: 0 5px } QHeaderView::section { padding: 2px 8px }")
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 8)
    return named(table, name)


def row_list(name: str, titles: Sequence[str]) -> QTreeWidget:
    """Rows to choose one of, in columns as wide as their words."""
    rows = named(QTreeWidget(), name)
    rows.setRootIsDecorated(False)
    rows.setStyleSheet("QTreeView::item { padding: 2px 10px 2px 0 }")
    rows.setHeaderLabels(titles)
    rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    rows.header().setMaximumSectionSize(300)
    return rows


def action(parent: QWidget, text: str, on_trigger: Callable[[], object], *keys: Keys) -> QAction:
    result, shortcuts = QAction(text, parent), list[QKeySequence]()
    for one in keys:
        sequences = (
            QKeySequence.keyBindings(one)
            if isinstance(one, QKeySequence.StandardKey)
            else [QKeySequence(one)]
        )
        # A shortcut that is given twice is ambiguous, and then does nothing.
        shortcuts += [sequence for sequence in sequences if sequence not in shortcuts]
    result.setShortcuts(shortcuts)
    result.triggered.connect(lambda: on_trigger())
    return result


class Pointable(QFrame):
    """A row that says when the mouse or the keyboard's focus is on it, and can be lit."""

    pointed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.setAutoFillBackground(True)
        self.shade(False)

    def shade(self, lit: bool) -> None:
        palette = self.palette()
        palette.setColor(self.backgroundRole(), colour("lit" if lit else "paper"))
        self.setPalette(palette)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn, QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn))
        return super().event(event)
