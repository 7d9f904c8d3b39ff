"""Sections as a PDF. resources/report/report.typ sets what is prepared here."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import Any

from lawaudit_gui.language import current_language, tr
from lawaudit_gui.report.svg import as_svg
from lawaudit_gui.report.typeset import compiled
from lawaudit_gui.sections.cells import omission_note, printed_rows, shown_columns
from lawaudit_gui.sections.fonts import CHINESE_FONTS, LATIN_FONTS, measured_width
from lawaudit_gui.sections.marks import legend_of
from lawaudit_gui.sections.model import Chart, Column, MarkedText, Section, Table
from lawaudit_gui.sections.pagination import in_pieces
from lawaudit_gui.sections.shapes import LIGHT

# The width in pixels for which a figure is laid out. A page has room for about 1,000 in height.
FIGURE_WIDTH = 720
# A figure up to the first height stays whole. A taller one is broken into pieces, two to a page.
_WHOLE, _PIECE = 640, 440
# The text's width in points, and what a table's cell adds to its words.
_TEXT_WIDTH, _CELL_PADDING = 480, 10

Json = dict[str, Any]


def _text(text: MarkedText) -> Json:
    """What the model did not read is never printed."""
    runs: list[tuple[str, str]] = []
    for mark, same in groupby((run for run in text.runs if run[0]), key=lambda run: run[1]):
        runs += [(" […] ", mark)] if mark == "left-out" else same
    return {"title": text.title, "runs": runs, "legend": legend_of(text)}


def _figures(chart: Chart) -> list[str]:
    figure = chart.layout(FIGURE_WIDTH, chart.height)
    scale = figure.width / FIGURE_WIDTH
    pieces = [figure] if figure.height <= _WHOLE * scale else in_pieces(figure, _PIECE * scale)
    return list(map(as_svg, pieces))


def _column_widths(columns: Sequence[Column], rows: Sequence[Sequence[str]], size: int) -> list[float]:
    """A column asks for its widest line, within reason, or else for the longest word of its title."""
    widths = []
    for column, cells in zip(columns, zip(*rows, strict=True), strict=True):
        widest = max(measured_width(line, size, False) for cell in cells for line in cell.split("\n"))
        # A minus sign may come from another font than was measured, and a figure must not be wrapped.
        widest *= 1 if column.kind == "text" else 1.1
        title = max(measured_width(word, size, True) for word in (*column.title.split(), ""))
        widths.append(_CELL_PADDING + max(min(widest, _TEXT_WIDTH / 2), min(title, 60)))
    return widths


def _on_two_lines(column: Column, cell: str) -> str:
    """An interval that must be wrapped goes under its value, and is not broken in the middle."""
    return cell if column.kind == "text" else re.sub(r" ?([(（])", r"\n\1", cell, count=1)


def _table(table: Table) -> Json | None:
    if not (rows := printed_rows(table)):
        return None
    columns = [column for _, column in shown_columns(table)]
    size = 9 if len(columns) < 6 else 8
    if sum(_column_widths(columns, rows, size)) > _TEXT_WIDTH:
        rows = [list(map(_on_two_lines, columns, row)) for row in rows]
    return {
        "header": [column.title for column in columns],
        "numeric": [column.kind != "text" for column in columns],
        "widths": _shared_out(_column_widths(columns, rows, size)),
        "size": size,
        "rows": rows,
        "note": omission_note(table),
    }


def _shared_out(widths: list[float]) -> list[float]:
    """Where the columns do not fit, the widest give way, so that short figures are not wrapped."""
    room, count = float(_TEXT_WIDTH), len(widths)
    for width in sorted(widths):
        if width * count > room:
            return [min(one, room / count) for one in widths]
        room, count = room - width, count - 1
    return widths


def _section(section: Section) -> Json:
    # Neighbouring sentences with labels are set as one grid, so that they line up.
    groups = groupby(
        section.sentences, key=lambda sentence: bool(sentence.label) and sentence.style != "headline"
    )
    return {
        "key": section.key,
        "title": section.title,
        "place": section.place,
        "groups": [
            [{"text": one.text, "style": one.style, "label": one.label} for one in same] for _, same in groups
        ],
        "text": section.text and _text(section.text),
        "figures": _figures(section.chart) if section.chart else [],
        "table": section.drawn_table and _table(section.drawn_table),
    }


def _placed(sections: Iterable[Section], *places: str) -> list[Json]:
    own = sorted((one for one in sections if one.place in places), key=lambda one: places.index(one.place))
    return [
        one for one in map(_section, own) if any(one[part] for part in ("groups", "text", "figures", "table"))
    ]


def as_pdf(
    title: str,
    sections: Sequence[Section],
    paper: str = "a4",
    running: str = "",
    author: str = "",
    parts: Sequence[Sequence[Section]] = (),
) -> bytes:
    """The summaries, then the details. Each of `parts` follows in the same way, from a new page.

    All appendices come last, and one that several parts share is printed once.
    """
    language, appendices = current_language(), list[Json]()
    for appendix in _placed(chain(sections, *parts), "appendix"):
        appendices += [appendix] * (appendix not in appendices)
    data = {
        "title": title,
        "running": running,
        "author": author,
        "paper": {"a4": "a4", "letter": "us-letter"}[paper],
        "language": language,
        "fonts": (*CHINESE_FONTS, *LATIN_FONTS) if language == "zh" else (*LATIN_FONTS, *CHINESE_FONTS),
        "colours": LIGHT,
        "page": tr("Page {page} of {pages}"),
        "parts": [_placed(part, "summary", "detail") for part in (sections, *parts)],
        "appendix": tr("Appendix"),
        "appendices": appendices,
    }
    # The archival standard also refuses a missing glyph, which would otherwise print as an empty box.
    return compiled("report.typ", data, pdf_standards=["a-2b"])
