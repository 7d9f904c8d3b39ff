"""Sections one under another, in a scrolling view."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.sections.shapes import Figure
from lawaudit_gui.ui.widgets.controls import Label
from lawaudit_gui.ui.widgets.figure_view import FigureView, Pointer
from lawaudit_gui.ui.widgets.layouts import column, container
from lawaudit_gui.ui.widgets.section_table import TableView
from lawaudit_gui.ui.widgets.section_text import SentenceRow, as_html

_MARGIN, _WIDEST_LABEL, _LEAST_TABLE = 8, 150, 150
# In pixels: about three lines.
_MOST_GIVEN_UP = 56


class _Block(QWidget):
    """One section. Its parts are made when first needed, and reused."""

    def __init__(self, pointer: Pointer, activated: Any, zoom: float) -> None:
        super().__init__()
        self._pointer, self._activated, self._zoom = pointer, activated, zoom
        self.title, self.text = Label(scale=zoom, bold=True), Label(scale=zoom)
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setMinimumWidth(60)
        self.rows: list[SentenceRow] = []
        self.chart: FigureView | None = None
        self.table: TableView | None = None
        self._sentences = column()
        self._sentences.setSpacing(2)
        self._parts = column(self.title, self._sentences, self.text, None)
        self._parts.setSpacing(4)
        self.setLayout(self._parts)

    def _say(self, sentences: Sequence[Sentence]) -> None:
        kept = 0
        while (
            kept < min(len(sentences), len(self.rows))
            and self.rows[kept].sentence.style == sentences[kept].style
        ):
            kept += 1
        for row in self.rows[kept:]:
            row.hide()
            row.deleteLater()
        del self.rows[kept:]
        for sentence in sentences[kept:]:
            self.rows.append(SentenceRow(self._pointer, sentence.style, self._zoom))
            self.rows[-1].activated.connect(self._activated)
            self._sentences.addWidget(self.rows[-1])
        measure = self.title.fontMetrics().horizontalAdvance
        labels = [one.label for one in sentences if one.style != "headline"]
        margin = min(max(map(measure, labels), default=0) + 4, round(_WIDEST_LABEL * self._zoom))
        for row, sentence in zip(self.rows, sentences, strict=True):
            row.display(sentence, margin)
            row.show()

    def display(self, section: Section, titled: bool, fills: bool, width: int, room: int) -> None:
        """With `fills` the figure, or else the table, takes all of `room` that the words leave."""
        self.title.say(section.title * titled)
        self._say(section.sentences)
        self.text.say(as_html(section.text) if section.text else "")
        table = section.drawn_table
        left = room - max(self._sentences.heightForWidth(width), 0) - 3 * self._parts.spacing()
        if section.chart and not self.chart:
            self.chart = FigureView(self._pointer, "", magnified=self._zoom)
            self.chart.activated.connect(self._activated)
            self._parts.insertWidget(3, self.chart)
        if table and not self.table:
            self.table = TableView(self._pointer, self.text.font())
            self.table.chosen.connect(self._activated)
            self._parts.insertWidget(self._parts.count() - 1, self.table)
        if self.table and table:
            self.table.setAccessibleName(section.title or tr("Table"))
            self.table.display(table, max(left if fills and not section.chart else room, _LEAST_TABLE))
            # A short table stays in sight under a figure, and so does the head of a long one.
            left -= min(self.table.maximumHeight(), room // 3) + self._parts.spacing()
        if self.chart and section.chart:
            height = max(left, 0.8 * section.chart.height) if fills else section.chart.height * self._zoom
            self.chart.setAccessibleName(section.title or tr("Figure"))
            self.chart.display(section.chart.layout, height)
        for part, shown in ((self.chart, section.chart), (self.table, table and table.rows)):
            if part:
                part.setVisible(bool(shown))


class SectionsView(QScrollArea):
    """Draws only while it can be seen, and keeps its place when the sections are refreshed."""

    # The Focus of a shape, row or sentence that the user clicked.
    activated = Signal(object)
    drawn = Signal()

    def __init__(self, pointer: Pointer, name: str = "", first_title: bool = True) -> None:
        """Without `first_title` the first section's title is left to the tab that holds the view."""
        super().__init__(widgetResizable=True)
        self._pointer, self._first_title, self._outdated = pointer, first_title, False
        self.sections: Sequence[Section] = ()
        self.blocks: list[_Block] = []
        self._zoom = 1.0
        self._stack = column(None, margin=_MARGIN)
        self._stack.setSpacing(10)
        self.setAccessibleName(name or tr("Findings"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._content = container(self._stack)
        self.setWidget(self._content)
        self.setBackgroundRole(self.palette().ColorRole.Base)
        self._resized = QTimer(self, singleShot=True, interval=30)
        self._resized.timeout.connect(self._draw)

    def display(self, sections: Sequence[Section]) -> None:
        self.sections, self._outdated = sections, True
        if self.isVisible():
            self._draw()

    @property
    def text(self) -> str:
        """Every title and sentence."""
        lines = (line for one in self.sections for line in (one.title, *(own.text for own in one.sentences)))
        return "\n".join(filter(None, lines))

    @property
    def wanted_height(self) -> int:
        return max(
            self._stack.totalHeightForWidth(self.viewport().width()), self._stack.totalMinimumSize().height()
        )

    def whole_lines_within(self, height: float) -> float:
        """A height near this one, and no greater, that cuts through no sentence or figure."""
        parts = (part for block in self.blocks for part in (*block.rows, block.chart, block.table))
        ends = [
            part.mapTo(self._content, part.rect().bottomLeft()).y() + 3
            for part in parts
            if part and part.isVisible()
        ]
        return max(
            (end for end in ends if height - _MOST_GIVEN_UP * self._zoom <= end <= height), default=height
        )

    def figure_of(self, section: Section) -> Figure | None:
        """Laid out for a file, at the size that it has here."""
        if section.chart is None:
            return None
        return section.chart.layout(max(self.width(), 720), max(section.chart.height, self.height() - 80))

    def set_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._keep_blocks(0)
            self.display(self.sections)

    def _keep_blocks(self, count: int) -> None:
        for block in self.blocks[count:]:
            self._stack.removeWidget(block)
            block.hide()
            block.deleteLater()
        del self.blocks[count:]

    def _draw(self) -> None:
        self._outdated, count = False, len(self.sections)
        while len(self.blocks) < count:
            self.blocks.append(_Block(self._pointer, self.activated, self._zoom))
            self._stack.insertWidget(len(self.blocks) - 1, self.blocks[-1])
        self._keep_blocks(count)
        width, room = self.viewport().width() - 2 * _MARGIN, self.viewport().height() - 2 * _MARGIN
        for index, (block, section) in enumerate(zip(self.blocks, self.sections, strict=True)):
            fills = count == 1 and (section.place != "summary" or not self._first_title)
            block.display(section, self._first_title or index > 0, fills, width, room)
            block.show()
        self.drawn.emit()

    def showEvent(self, event: QEvent) -> None:
        if self._outdated:
            self._draw()

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._resized.start()
        else:
            self._outdated = True
