"""What a figure is made of. Units are pixels at the usual zoom, and y grows downward."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lawaudit_gui.case.tags import Tag
from lawaudit_gui.case.text import HAN, printed
from lawaudit_gui.interactions.patterns import PatternKey
from lawaudit_gui.sections.fonts import measured_width

Point = tuple[float, float]
Align = Literal["start", "middle", "end"]
Colour = Literal[
    "paper", "ink", "faint", "grid", "reliable", "unreliable", "warning",
    "relevant", "irrelevant", "forbidden", "relevant-tint", "irrelevant-tint", "forbidden-tint", "lit",
]  # fmt: skip

# Blue against orange, after Okabe and Ito, and far enough apart in lightness for a grey print.
LIGHT: dict[Colour, str] = {
    "paper": "#ffffff", "ink": "#1c2128", "faint": "#5c6570", "grid": "#e1e5ea",
    "reliable": "#0b62a4", "unreliable": "#f2b566", "warning": "#a84300",
    "relevant": "#0b62a4", "irrelevant": "#6b7480", "forbidden": "#b34a00",
    "relevant-tint": "#d3e7f7", "irrelevant-tint": "#e6e8eb", "forbidden-tint": "#fcdfc3", "lit": "#fff07a",
}  # fmt: skip
DARK: dict[Colour, str] = {
    "paper": "#1e2227", "ink": "#e8ebef", "faint": "#a4adb8", "grid": "#363c45",
    "reliable": "#7cc0f5", "unreliable": "#a8601a", "warning": "#ffab6b",
    "relevant": "#7cc0f5", "irrelevant": "#a4adb8", "forbidden": "#ffab6b",
    "relevant-tint": "#1d4160", "irrelevant-tint": "#3b414a", "forbidden-tint": "#5f3512", "lit": "#6f6410",
}  # fmt: skip

TINTS: dict[Tag, Colour] = {
    Tag.RELEVANT: "relevant-tint",
    Tag.IRRELEVANT: "irrelevant-tint",
    Tag.FORBIDDEN: "forbidden-tint",
}

TEXT = 12.0
LINE_HEIGHT = 1.3
# A Chinese character or a word, with any Chinese punctuation that may not begin or end a line.
_OPENING, _CLOSING = "（“‘《「", "，。、；：！？）”’》」"
_UNBREAKABLE = rf"[{_OPENING}]*(?:[{HAN}][{_CLOSING}]*|[^\s{HAN}{_OPENING}-]+-?)|."


@dataclass(frozen=True)
class Focus:
    """What a shape or row stands for, and so what is lit when the user points at it."""

    phrases: int = 0
    pattern: PatternKey | None = None
    order: int | None = None
    # A variant of a swap, or an article.
    name: str | None = None

    @staticmethod
    def on(pattern: PatternKey) -> "Focus":
        return Focus(pattern[1], pattern, pattern[1].bit_count())

    def lights(self, other: "Focus") -> bool:
        if self.name is not None or other.name is not None:
            return self.name == other.name
        if self.pattern and other.pattern:
            return self.pattern == other.pattern
        return bool(self.phrases & other.phrases) or (self.order is not None and self.order == other.order)


@dataclass(frozen=True, kw_only=True)
class Shape:
    about: Focus | None = None
    tip: str = ""
    # Part of the axis under a chart's rows, which every piece gets when the chart is broken across pages.
    repeated: bool = False


@dataclass(frozen=True)
class Line(Shape):
    points: tuple[Point, ...]
    colour: Colour
    width: float = 1.0
    dashed: bool = False
    opacity: float = 1.0


@dataclass(frozen=True)
class Area(Shape):
    points: tuple[Point, ...]
    fill: Colour | None
    outline: Colour | None = None
    width: float = 1.0
    dashed: bool = False


@dataclass(frozen=True)
class Dots(Shape):
    points: tuple[Point, ...]
    colour: Colour
    radius: float = 1.6


@dataclass(frozen=True)
class Text(Shape):
    """One line. `y` is its middle."""

    x: float
    y: float
    words: str
    align: Align = "middle"
    colour: Colour = "ink"
    size: float = TEXT
    bold: bool = False
    # On a patch of paper, where lines pass behind it.
    backed: bool = False

    @property
    def width(self) -> float:
        return text_width(self.words, self.size, self.bold)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        left = self.x - self.width * {"start": 0, "middle": 0.5, "end": 1}[self.align]
        return left, self.y - self.size * 0.6, self.width, self.size * 1.2


@dataclass(frozen=True)
class Figure:
    width: float
    height: float
    shapes: tuple[Shape, ...]


def box(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def text_width(words: str, size: float = TEXT, bold: bool = False) -> float:
    return measured_width(words, size, bold)


def text_lines(
    x: float, y: float, lines: Sequence[str], about: Focus | None, align: Align = "middle", size: float = TEXT
) -> list[Shape]:
    """Lines of text whose middle is at `y`."""
    top = y - 15 * (len(lines) - 1) / 2
    return [Text(x, top + 15 * row, words, align, size=size, about=about) for row, words in enumerate(lines)]


def fitted(words: str, width: float, size: float = TEXT) -> str:
    """The words, cut short with an ellipsis if they are wider than `width`."""
    words = printed(words)
    if text_width(words, size) <= width:
        return words
    while words and text_width(words + "…", size) > width:
        words = words[:-1]
    return words.rstrip() + "…"


def wrapped(words: str, width: float, most: int, size: float = TEXT) -> list[str]:
    """At most `most` lines. A word is broken only when it is wider than a line."""
    lines = [""]
    for piece in re.findall(_UNBREAKABLE, " ".join(printed(words).split())):
        for part in piece if text_width(piece, size) > width else [piece]:
            if text_width((lines[-1] + part).rstrip(), size) > width and len(lines) < most:
                lines.append("")
            lines[-1] = (lines[-1] + part).lstrip()
    return [fitted(line.rstrip(), width, size) for line in lines]
