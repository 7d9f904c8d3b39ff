"""A section's table in the window: sortable, and lit by pointing."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from lawaudit_gui.sections.cells import printed_cell, shown_columns
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.model import Cell, Table
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets.controls import Index, plain_table, tooltip
from lawaudit_gui.ui.widgets.figure_view import Pointer

Role, Align = Qt.ItemDataRole, Qt.AlignmentFlag
# Looked up once: Qt asks for every role of every cell, and PySide's enums are slow to reach.
_DISPLAY, _TIP, _ALIGNMENT, _BACKGROUND = (
    int(role) for role in (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole, Role.BackgroundRole)
)
_LEFT, _RIGHT = Align.AlignLeft | Align.AlignVCenter, Align.AlignRight | Align.AlignVCenter
# Widths come from this many rows, and only these rows grow to hold wrapped words.
_MEASURED_ROWS = 300
_PADDING, _NARROWEST, _MOST_LINES = 22, 110, 4


def _sort_key(cell: Cell) -> tuple[bool, float, str]:
    if isinstance(cell, str):
        return True, 0.0, cell.casefold()
    return False, cell.value if isinstance(cell, Interval) else cell or 0.0, ""


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.table = Table((), ())
        self.columns = shown_columns(self.table)
        # The table's rows in the order in which they are shown.
        self.order: list[int] = []
        self.focus: Focus | None = None

    def fill(self, table: Table, column: int, descending: bool) -> None:
        self.beginResetModel()
        self.table, self.columns, self.order = table, shown_columns(table), list(range(len(table.rows)))
        if 0 <= column < len(self.columns):
            cells = [row[self.columns[column][0]] for row in table.rows]
            self.order.sort(key=lambda row: _sort_key(cells[row]), reverse=descending)
            self.order.sort(key=lambda row: cells[row] is None)
        self.endResetModel()

    def text(self, row: int, column: int) -> str:
        place, own = self.columns[column]
        return printed_cell(self.table.rows[self.order[row]][place], own.kind)

    def about(self, row: int) -> Focus | None:
        return self.table.about[self.order[row]] if self.table.about and row >= 0 else None

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.order)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _ALIGNMENT) or orientation != Qt.Orientation.Horizontal:
            return None
        if section >= len(self.columns):
            return None
        own = self.columns[section][1]
        return own.title if role == _DISPLAY else _LEFT if own.kind == "text" else _RIGHT

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.text(index.row(), index.column())
        if role == _ALIGNMENT:
            return _LEFT if self.columns[index.column()][1].kind == "text" else _RIGHT
        if role == _BACKGROUND and self.focus and (about := self.about(index.row())):
            return colour("lit") if self.focus.lights(about) else None
        if role == _TIP and len(text := self.text(index.row(), index.column())) > 20:
            return tooltip(text[:2000])
        return None


class TableView(QTableView):
    """As tall as its rows, up to the room that it is given. A third click on a title ends the sorting."""

    chosen = Signal(object)

    def __init__(self, pointer: Pointer, font: QFont) -> None:
        super().__init__()
        self.setFont(font)
        self._pointer, self.cells, self._room = pointer, _Cells(self), 300
        self._widths: list[list[int]] = []
        plain_table(self, "").setModel(self.cells)
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(lambda *_: self.display(self.cells.table, self._room))
        self.entered.connect(self._point)
        self.clicked.connect(self._choose)
        self.selectionModel().currentRowChanged.connect(self._point)
        pointer.pointed.connect(self._light)

    def display(self, table: Table, room: int) -> None:
        header, cells, scrolled = self.horizontalHeader(), self.cells, self.verticalScrollBar().value()
        current = self.currentIndex().row()
        cells.fill(
            table, header.sortIndicatorSection(), header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        )
        measure, rows = self.fontMetrics().horizontalAdvance, range(min(cells.rowCount(), _MEASURED_ROWS))
        self._widths = [
            [measure(cells.text(row, column)[:400]) + _PADDING for row in rows]
            for column in range(cells.columnCount())
        ]
        self._room = room
        self._share_out()
        if self.hasFocus():
            self.selectionModel().setCurrentIndex(
                cells.index(current, 0), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)

    def _share_out(self) -> None:
        """Numbers get the width that they need, and words share the rest and wrap."""
        header, columns = self.horizontalHeader(), self.cells.columns
        titles = [header.fontMetrics().horizontalAdvance(own.title) + _PADDING for _, own in columns]
        wanted = [max(title, *widths, 0) for title, widths in zip(titles, self._widths, strict=True)]
        worded = [place for place, (_, own) in enumerate(columns) if own.kind == "text"]
        spare = self.viewport().width() - sum(wanted)
        if spare >= 0:
            wanted = [width + spare // len(wanted) for width in wanted]
        else:
            left = spare + sum(wanted[place] for place in worded)
            for done, place in enumerate(sorted(worded, key=wanted.__getitem__)):
                wanted[place] = min(
                    wanted[place], max(left // (len(worded) - done), titles[place], _NARROWEST)
                )
                left -= wanted[place]
        for place, width in enumerate(wanted):
            self.setColumnWidth(place, width)
        rows, line = self.verticalHeader(), self.fontMetrics().lineSpacing()
        for row, widths in enumerate(zip(*self._widths, strict=True)):
            # Wrapping between words leaves some of each line empty.
            lines = max(
                1 if need <= has else -(-need * 9 // (has * 8))
                for need, has in zip(widths, wanted, strict=True)
            )
            rows.resizeSection(row, rows.defaultSectionSize() + line * (min(lines, _MOST_LINES) - 1))
        bar = self.horizontalScrollBar().sizeHint().height() * (sum(wanted) > self.viewport().width())
        self.setFixedHeight(
            min(self._room, rows.length() + header.sizeHint().height() + bar + 2 * self.frameWidth())
        )

    def _point(self, index: Index) -> None:
        self._pointer.point_at(self.cells.about(index.row()))

    def _choose(self, index: Index) -> None:
        if about := self.cells.about(index.row()):
            self.chosen.emit(about)

    def _light(self, focus: Focus | None) -> None:
        self.cells.focus = focus
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        elif event.matches(QKeySequence.StandardKey.Copy) and row >= 0:
            cells = (self.cells.text(row, column) for column in range(self.cells.columnCount()))
            QApplication.clipboard().setText("\t".join(cells))
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer.point_at(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()
