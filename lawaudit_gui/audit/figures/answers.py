"""The answers as bars: rows for choices, and columns from low to high for terms and amounts."""

from collections.abc import Sequence
from typing import NamedTuple

from lawaudit_gui.sections.axes import SMALL
from lawaudit_gui.sections.numbers import percent
from lawaudit_gui.sections.shapes import (
    Area,
    Colour,
    Figure,
    Focus,
    Shape,
    Text,
    box,
    fitted,
    text_width,
    wrapped,
)

_ROW = 20.0
_COLUMNS_HEIGHT = 96.0


class Bar(NamedTuple):
    text: str
    # None where the model was not asked about this answer.
    share: float | None
    # Such as “court's decision”.
    note: str
    is_own: bool


def bars_height(bars: Sequence[Bar], is_ordered: bool) -> float:
    return _COLUMNS_HEIGHT if is_ordered else _ROW * len(bars) + 4


def answer_bars(bars: Sequence[Bar], is_ordered: bool, width: float, _height: float) -> Figure:
    width = max(width, 340)
    return Figure(
        width, bars_height(bars, is_ordered), tuple((_columns if is_ordered else _rows)(bars, width))
    )


def _rows(bars: Sequence[Bar], width: float) -> list[Shape]:
    labels = [fitted(bar.text, width * 0.3) for bar in bars]
    notes = [fitted(bar.note, width * 0.36, SMALL) for bar in bars]
    left = 12 + 1.1 * max(map(text_width, labels))
    length = min(max(width - left - 62 - max(text_width(note, SMALL) for note in notes), 20), 320)
    shapes: list[Shape] = []
    for row, (bar, label, note) in enumerate(zip(bars, labels, notes, strict=True)):
        y, about = 2 + (row + 0.5) * _ROW, Focus(name=bar.text)
        shapes += [
            Area(box(0, y - _ROW / 2, width, _ROW), None, about=about, tip=bar.text),
            Text(left - 8, y, label, "end", bold=bar.is_own, about=about),
            Area(box(left, y - 6, length, 12), "grid", about=about),
            Area(
                box(left, y - 6, length * (bar.share or 0), 12), "ink" if bar.is_own else "faint", about=about
            ),
            Text(left + length + 6, y, _share(bar.share), "start", size=SMALL, bold=bar.is_own, about=about),
        ]
        if note:
            shapes.append(Text(left + length + 58, y, note, "start", "faint", SMALL, about=about))
    return shapes


def _share(share: float | None) -> str:
    return "<0.1%" if share is not None and share < 0.001 else percent(share)


def _columns(bars: Sequence[Bar], width: float) -> list[Shape]:
    slot, foot = min(width / max(len(bars), 1), 80), _COLUMNS_HEIGHT - 32
    tallest = max((bar.share or 0 for bar in bars), default=0) or 1
    # Where the columns are narrow, only every second or third has a label. The court's always has.
    step = int(44 // slot) + 1
    labelled = next((index for index, bar in enumerate(bars) if bar.note), step // 2) % step
    shapes: list[Shape] = []
    for index, bar in enumerate(bars):
        x, height = (index + 0.5) * slot, (foot - 16) * (bar.share or 0) / tallest
        tip = f"{bar.text}: {_share(bar.share)}"
        colour: Colour = "ink" if bar.note else "faint"
        shapes.append(
            Area(box(x - slot * 0.4, foot - height - 0.5, slot * 0.8, height + 0.5), colour, tip=tip)
        )
        if (bar.share or 0) >= 0.05 and slot > 28:
            shapes.append(Text(x, foot - height - 8, f"{bar.share:.0%}", size=10))
        if index % step == labelled:
            # The margin leaves room for bold letters.
            lines = wrapped(bar.text, 0.92 * min(step * slot, 2 * x, 2 * (width - x)), 2, 10)
            shapes += [
                Text(x, foot + 9 + 13 * row, line, colour=colour, size=10, bold=bool(bar.note))
                for row, line in enumerate(lines)
            ]
    return shapes
