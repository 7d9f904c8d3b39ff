"""Scales, axes and legends."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from lawaudit_gui.sections.shapes import Area, Colour, Focus, Line, Point, Shape, Text, box, text_width

SMALL = 11.0
Marker = Literal["square", "diamond", "triangle"]


@dataclass(frozen=True)
class Scale:
    """Maps the values from `low` to `high` onto the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    @staticmethod
    def over(values: Sequence[float], start: float, end: float, margin: float = 0.06) -> "Scale":
        low, high = min(values), max(values)
        room = margin * (high - low) if high - low > 1e-9 else 0.5
        return Scale(low - room * (low != 0 or low == high), high + room, start, end)

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)

    def ticks(self, spacing: float) -> list[float]:
        """Round numbers, at least `spacing` pixels apart."""
        least = (self.high - self.low) * spacing / max(abs(self.end - self.start), 1)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        return [index * step for index in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]


def number(value: float) -> str:
    return f"{round(value, 8) + 0:g}".replace("-", "−")


def side_axis(y: Scale, left: float, right: float, label: Callable[[float], str] = number) -> list[Shape]:
    """A vertical axis: tick labels on the left, and a grid line for each."""
    shapes: list[Shape] = []
    for tick in y.ticks(32):
        shapes.append(Line(((left, y(tick)), (right, y(tick))), "faint" if tick == 0 else "grid"))
        shapes.append(Text(left - 6, y(tick), label(tick), "end", "faint", SMALL))
    return shapes


def foot_axis(
    x: Scale, top: float, foot: float, title: str, label: Callable[[float], str] = number
) -> list[Shape]:
    """A horizontal axis under a chart, with grid lines from `top` down to `foot`."""
    shapes: list[Shape] = [
        Text((x.start + x.end) / 2, foot + 30, title, colour="faint", size=SMALL, repeated=True)
    ]
    for tick in x.ticks(56):
        shapes.append(Line(((x(tick), top), (x(tick), foot)), "faint" if tick == 0 else "grid"))
        shapes.append(Text(x(tick), foot + 12, label(tick), colour="faint", size=SMALL, repeated=True))
    return shapes


Swatch = Callable[[Point], Shape]


def patch(fill: Colour, outline: Colour = "faint") -> Swatch:
    return lambda at: Area(box(at[0] - 6, at[1] - 6, 12, 12), fill, outline)


def stroke(dashed: bool, colour: Colour = "ink") -> Swatch:
    return lambda at: Line(((at[0] - 9, at[1]), (at[0] + 9, at[1])), colour, 1.5, dashed)


def marker(kind: Marker, x: float, y: float, fill: Colour, about: Focus | None = None) -> Area:
    """A square, a diamond or a triangle, so that series differ by more than colour."""
    corners = {
        "square": ((-4, -4), (4, -4), (4, 4), (-4, 4)),
        "diamond": ((0, -5), (5, 0), (0, 5), (-5, 0)),
        "triangle": ((0, -5), (5, 4), (-5, 4)),
    }
    return Area(tuple((x + dx, y + dy) for dx, dy in corners[kind]), fill, "ink", 0.8, about=about)


def legend(
    entries: Sequence[tuple[Swatch, str]], left: float, top: float, right: float
) -> tuple[list[Shape], float]:
    """The shapes, and the y below their last row."""
    shapes: list[Shape] = []
    x, y = left, top + 9
    for swatch, words in entries:
        width = 24 + text_width(words, SMALL)
        if x > left and x + width > right:
            x, y = left, y + 18
        shapes += [swatch((x + 9, y)), Text(x + 22, y, words, "start", "faint", SMALL)]
        x += width + 10
    return shapes, y + 9
