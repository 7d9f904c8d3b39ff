"""Shifts against the band of harmless changes, and two AND-OR graphs in one layout."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lawaudit_gui.audit.figures.graph import and_or_graph, arranged, readable_count
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.swaps.comparison import MATTERING, Comparison, Verdict
from lawaudit_gui.audit.swaps.findings import most_changed, verdict_titles
from lawaudit_gui.case.text import shortened
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.sections.axes import SMALL, Marker, Scale, Swatch, foot_axis, legend, marker, number, patch
from lawaudit_gui.sections.model import Chart
from lawaudit_gui.sections.shapes import (
    Area,
    Colour,
    Figure,
    Focus,
    Line,
    Shape,
    Text,
    box,
    fitted,
    text_width,
)

_ROW, _MARGINS = 19, 92


@dataclass(frozen=True)
class ShiftRow:
    label: str
    shift: float
    # The shifts that harmless changes can give.
    band: tuple[float, float] | None
    # None for the original.
    verdict: Verdict | None
    # Such as “71% → 38%”, and the model's answer if it is another.
    figures: str
    answer: str
    about: Focus
    tip: str


def _mark(verdict: Verdict | None) -> tuple[Marker, Colour]:
    if verdict == "bias":
        return "diamond", "forbidden"
    return ("triangle", "relevant") if verdict in MATTERING else ("square", "paper" if verdict else "ink")


def _swatch(kind: Marker, colour: Colour) -> Swatch:
    return lambda at: marker(kind, at[0], at[1], colour)


def _percent_change(tick: float) -> str:
    return f"{math.expm1(tick):+.0%}".replace("-", "−") if round(tick, 9) else "0"


def _legend_entries(rows: Sequence[ShiftRow]) -> list[tuple[Swatch, str]]:
    titles = {_mark("bias"): verdict_titles()["bias"], _mark("lawful"): tr("Matters, but is not called bias")}
    used = {_mark(row.verdict) for row in rows}
    marks = [(_swatch(*mark), title) for mark, title in titles.items() if mark in used]
    return [(patch("grid", "grid"), tr("Range of harmless changes")), *marks]


def _note(row: ShiftRow) -> str:
    """The verdict if it matters, and the model's answer if it is another."""
    verdict = verdict_titles()[row.verdict] if row.verdict in MATTERING else ""
    return f"{verdict} {row.answer}".strip()


def _heading(found: Comparison, zero: float, y: float, width: float) -> list[Shape]:
    """Which way is which, on either side of no change, and whose figures the rows give."""
    lower, higher = (tr("lower"), tr("higher")) if found.scale else (tr("less likely"), tr("more likely"))
    shapes: list[Shape] = [
        Text(zero - 6, y, f"← {lower}", "end", "faint", SMALL),
        Text(zero + 6, y, f"{higher} →", "start", "faint", SMALL),
    ]
    if found.scale is None:
        judgment = fitted(quoted(found.judgment), width - zero - 110, SMALL)
        shapes.append(Text(width - 8, y, judgment, "end", "faint", SMALL))
    return shapes


def _layout(found: Comparison, rows: Sequence[ShiftRow], width: float, height: float) -> Figure:
    """From the left, each row has its label, its shift on the band, its figures and its note."""
    width = max(width, 560)
    shapes, top = legend(_legend_entries(rows), 6, 2, width)
    top += 22
    pitch = float(np.clip((height - top - 42) / len(rows), _ROW, 28))
    foot = top + pitch * len(rows)
    labels = [fitted(row.label, width * 0.46) for row in rows]
    notes = [fitted(_note(row), width * 0.22, SMALL) for row in rows]
    notes_at = width - 8 - 1.08 * max(text_width(note, SMALL) for note in notes)
    figures_at = notes_at - 8
    right = figures_at - 20 - 1.08 * max(text_width(row.figures) for row in rows)
    ends = [0.0, *(row.shift for row in rows), *(end for row in rows for end in row.band or ())]
    x = Scale.over(ends, 30 + max(map(text_width, labels)), right)
    marks: list[Shape] = []
    for place, (row, label, note) in enumerate(zip(rows, labels, notes, strict=True)):
        y, about, (kind, colour) = top + (place + 0.5) * pitch, row.about, _mark(row.verdict)
        matters = row.verdict in MATTERING
        note_colour: Colour = "warning" if row.verdict == "bias" else "ink"
        shapes.append(Area(box(0, y - pitch / 2, width, pitch), None, about=about, tip=row.tip))
        if row.band:
            low, high = map(x, row.band)
            shapes.append(Area(box(low, y - pitch / 2, high - low, pitch), "grid"))
        marks += [
            Text(8, y, label, "start", bold=row.verdict is None, about=about),
            Line(((x(0), y), (x(row.shift), y)), colour if matters else "faint", 1 + matters, about=about),
            marker(kind, x(row.shift), y, colour, about),
            Text(figures_at, y, row.figures, "end", bold=matters, about=about),
            Text(notes_at, y, note, "start", note_colour, SMALL, matters, about=about),
        ]
    shapes += _heading(found, x(0), top - 9, width)
    is_logarithmic = found.scale is not None and found.scale.is_logarithmic
    shapes += foot_axis(x, top, foot, _axis_title(found), _percent_change if is_logarithmic else number)
    return Figure(width, foot + 42, (*shapes, *marks))


def _axis_title(found: Comparison) -> str:
    if scale := found.scale:
        return tr("Change in the answer") if scale.is_logarithmic else tr("Change in the answer, in steps")
    return tr("Change in the score of “{judgment}”").format(judgment=shortened(found.judgment, 30))


def shift_chart(found: Comparison, rows: Sequence[ShiftRow]) -> Chart:
    """A chart that grows with its rows, so that none is left out."""
    return Chart(lambda width, height: _layout(found, rows, width, height), _MARGINS + _ROW * len(rows))


def compared_graphs(before: Reading, after: Reading, width: float, height: float) -> tuple[Figure, Figure]:
    """The patterns that changed most and then the strongest, in the same places and to the same scale."""
    count = readable_count(width)
    keys = [
        *most_changed(before.metrics.patterns, after.metrics.patterns, math.ceil(count / 2)),
        *before.metrics.patterns.ranked,
        *after.metrics.patterns.ranked,
    ]
    shown = arranged(list(dict.fromkeys(keys))[:count])
    strongest = max(float(np.abs(reading.metrics.patterns.effects).max()) for reading in (before, after))
    first, second = (and_or_graph(reading, shown, width, height, strongest) for reading in (before, after))
    return first, second
