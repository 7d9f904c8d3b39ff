"""Rows of estimates with their intervals, on one scale of percentages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lawaudit_gui.sections.axes import Marker, Scale, foot_axis, legend, marker
from lawaudit_gui.sections.shapes import (
    Area,
    Colour,
    Figure,
    Focus,
    Line,
    Shape,
    Text,
    box,
    text_lines,
    text_width,
    wrapped,
)


@dataclass(frozen=True)
class Series:
    title: str
    kind: Marker
    colour: Colour
    # By row. A range with no width is drawn as a point.
    values: Sequence[tuple[float, float, float] | None]
    # Whether it is drawn as boldly as the first, which the others usually only serve to check.
    is_peer: bool = False


@dataclass(frozen=True)
class Row:
    label: str
    # Written on the right: in bold, or faintly where the first series has no value.
    note: str
    about: Focus | None = None
    # The single values behind the estimate, each with what it stands for and its tip.
    points: Sequence[tuple[float, Focus, str]] = ()


def _swarm(row: Row, x: Scale, top: float, height: float) -> list[Shape]:
    # Steps of the golden ratio keep neighbours apart without any randomness.
    shapes = list[Shape]()
    for rank, (value, about, tip) in enumerate(sorted(row.points, key=lambda point: point[0])):
        square = box(x(100 * value) - 2.5, top + height * ((0.5 + 0.618 * rank) % 1) - 2.5, 5, 5)
        shapes.append(Area(square, "relevant-tint", "reliable", 0.7, about=about, tip=tip))
    return shapes


def interval_chart(
    rows: Sequence[Row],
    series: Sequence[Series],
    title: str,
    covering: Sequence[float],
    width: float,
    height: float,
    wrap: Callable[[str, float, int], list[str]] = wrapped,
) -> Figure:
    """A line for each series in each row. The axis reaches at least the `covering` percentages."""
    width, swarm = max(width, 540), 20 * any(row.points for row in rows)
    entries = [(lambda at, one=one: marker(one.kind, at[0], at[1], one.colour), one.title) for one in series]
    shapes, top = legend(entries, 8, 2, width)
    labels = [wrap(row.label, width * 0.24, 2) for row in rows]
    least = max(11 * len(series) + 12, 15 * max(map(len, labels), default=1) + 2) + swarm
    pitch = max(least, min((height - top - 50) / max(len(rows), 1), 84 + swarm))
    left = 24 + max((text_width(line) for lines in labels for line in lines), default=0)
    ends = [100 * end for one in series for value in one.values if value for end in value]
    ends += [100 * point[0] for row in rows for point in row.points]
    x, marks = Scale.over([*covering, *ends], left, width - 160), list[Shape]()
    for index, row in enumerate(rows):
        y, about, known = top + 6 + (index + 0.5) * pitch, row.about, series[0].values[index] is not None
        if about:
            shapes.append(Area(box(0, y - pitch / 2, width, pitch), None, about=about, tip=row.label))
        marks.append(Line(((0, y + pitch / 2), (width, y + pitch / 2)), "grid"))
        marks += text_lines(8, y, labels[index], about, "start")
        marks.append(
            Text(width - 8, y, row.note, "end", "ink" if known else "faint", bold=known, about=about)
        )
        step = min(15, (pitch - swarm - 12) / len(series))
        marks += _swarm(row, x, y - pitch / 2 + 7, max(swarm - 4, pitch - 20 - step * len(series)))
        for place, one in enumerate(series):
            if value := one.values[index]:
                level = y + (place - (len(series) - 1) / 2) * step
                if swarm:
                    level = y + pitch / 2 - 4 - step * (len(series) - place - 0.5)
                low, middle, high = (x(100 * end) for end in value)
                is_bold, span = one.is_peer or not place, ((low, level), (high, level))
                marks.append(
                    Line(span, one.colour if is_bold else "faint", 3 if is_bold else 1.2, about=about)
                )
                marks.append(marker(one.kind, middle, level, one.colour, about))
    foot = top + 6 + pitch * len(rows)
    return Figure(width, max(height, foot + 42), (*shapes, *foot_axis(x, top + 6, foot, title), *marks))
