"""Sections: the one form in which a result reaches the window, the terminal, the PDF and CSV.

Everything here is plain data, worded in the language that was current when it was built.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.shapes import Figure, Focus

Cell = str | float | Interval | None
# How a column's numbers are printed. `percent` and `points` take fractions. CSV gets all unrounded.
ColumnKind = Literal["text", "count", "number", "signed", "percent", "points"]
# A caution changes what the result means, so no renderer may hide or shrink it. A note may be faint.
Style = Literal["headline", "lead", "plain", "caution", "note"]


@dataclass(frozen=True)
class Column:
    title: str
    kind: ColumnKind = "text"
    # Its header in CSV, where that has to be the same in every language.
    key: str = ""
    # False for a column that only CSV gets.
    shown: bool = True


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    # By row: what is lit when the user points at it.
    about: Sequence[Focus | None] = ()
    # The PDF and the terminal print this many rows at most. The window and CSV get all.
    printed_rows: int | None = None


@dataclass(frozen=True)
class MarkedText:
    """Runs of words and their marks: none, a tag's value, `left-out`, `struck`, `inserted` or `unsure`."""

    runs: Sequence[tuple[str, str]]
    title: str = ""


@dataclass(frozen=True)
class Sentence:
    text: str
    style: Style = "plain"
    # A word in the margin, such as “Firm”.
    label: str = ""
    about: Focus | None = None
    # What a click on the sentence shows, such as the edited text of a proof.
    detail: MarkedText | None = None


def labelled(fields: Iterable[tuple[str, str]]) -> list[Sentence]:
    """A line for each label that has a value."""
    return [Sentence(value, label=label) for label, value in fields if value]


@dataclass(frozen=True)
class Chart:
    """A figure that is not laid out yet, as each renderer has its own room."""

    # From a width and a height in pixels. The figure may come out taller.
    layout: Callable[[float, float], Figure]
    # The height that it should have on paper.
    height: float = 220


@dataclass(frozen=True)
class Section:
    """Drawn in the order of its fields. Every part may be missing."""

    # Names the section in every language, for tabs, exports and tests.
    key: str
    title: str = ""
    sentences: Sequence[Sentence] = ()
    text: MarkedText | None = None
    chart: Chart | None = None
    table: Table | None = None
    # A summary stands above the window's views and on page 1. A detail is a view of its own in the
    # window. An appendix is printed at the end of the PDF alone.
    place: Literal["summary", "detail", "appendix"] = field(default="detail", kw_only=True)
    # Whether the chart shows all that the table has, so that the table is drawn only where no figure can be.
    chart_replaces_table: bool = field(default=False, kw_only=True)

    @property
    def drawn_table(self) -> Table | None:
        """The table where figures can be drawn. In a summary a figure stands for its own numbers."""
        return None if self.chart and (self.place == "summary" or self.chart_replaces_table) else self.table
