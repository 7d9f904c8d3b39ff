"""The figures of a FAIR analysis."""

from collections.abc import Sequence

import numpy as np

from lawaudit_gui.fair.effects.evidence import support
from lawaudit_gui.fair.effects.findings import instrument_titles, refuter_titles
from lawaudit_gui.fair.effects.result import Analysis, RateKind
from lawaudit_gui.language import tr
from lawaudit_gui.sections.axes import SMALL, Marker, Scale, legend, stroke
from lawaudit_gui.sections.interval_chart import Row, Series, interval_chart
from lawaudit_gui.sections.numbers import points
from lawaudit_gui.sections.shapes import (
    Area,
    Colour,
    Figure,
    Focus,
    Line,
    Point,
    Shape,
    Text,
    box,
    text_lines,
    text_width,
    wrapped,
)


def article_lines(article: str, width: float, most: int, size: float = 12) -> list[str]:
    """Wrap an article's name. A long title loses its start, so the article's number is always seen."""
    law, colon, number = article.rpartition(":")
    while (lines := wrapped(law + colon + number, width, most, size))[-1].endswith("…") and len(law) > 3:
        law = "…" + law[2:]
    return lines


def _by_article(analysis: Analysis, series: Sequence[Series], width: float, height: float) -> Figure:
    notes = {one.article: one.estimate and one.estimate.worded(points) for one in analysis.effects}
    rows = [Row(name, note or tr("cannot be estimated"), Focus(name=name)) for name, note in notes.items()]
    title = tr("Change in the chance, in percentage points")
    return interval_chart(rows, series, title, (-5, 5), width, height, article_lines)


def forest_plot(analysis: Analysis, width: float, height: float) -> Figure:
    effects = analysis.effects
    raw = [None if one.raw_difference is None else (one.raw_difference,) * 3 for one in effects]
    series = [
        Series(tr("Effect"), "square", "reliable", [one.estimate for one in effects]),
        Series(tr("Adjusted for the facts"), "diamond", "unreliable", [one.doubly_robust for one in effects]),
        Series(tr("Raw"), "triangle", "paper", raw),
    ]
    return _by_article(analysis, series, width, height)


def refuters_plot(analysis: Analysis, width: float, height: float) -> Figure:
    looks: list[tuple[Marker, Colour]] = [
        ("diamond", "reliable"),
        ("diamond", "unreliable"),
        ("triangle", "paper"),
    ]
    series = [Series(tr("Effect"), "square", "reliable", [one.estimate for one in analysis.effects])]
    series += [
        Series(title, *look, [one.refuters.get(name) for one in analysis.effects])
        for (name, title), look in zip(refuter_titles().items(), looks, strict=True)
    ]
    return _by_article(analysis, series, width, height)


def _arrow(
    start: Point, end: Point, colour: Colour, dashed: bool = False, about: Focus | None = None
) -> list[Shape]:
    along = np.subtract(end, start) / np.hypot(*np.subtract(end, start))
    across, neck = np.array([-along[1], along[0]]), end - 9 * along
    head = tuple((float(x), float(y)) for x, y in (end, neck + 4 * across, neck - 4 * across))
    return [
        Line((start, (float(neck[0]), float(neck[1]))), colour, 1.4, dashed, about=about),
        Area(head, colour, about=about),
    ]


def _node(
    x: float, y: float, width: float, lines: list[str], about: Focus | None = None, hidden: bool = False
) -> list[Shape]:
    fill: Colour = "relevant-tint" if about else "paper"
    outline, tip = box(x - width / 2, y - 21, width, 42), (about and about.name) or ""
    return [
        Area(outline, fill, "ink", dashed=hidden, about=about, tip=tip),
        *text_lines(x, y, lines, about, size=SMALL),
    ]


def causal_graph(analysis: Analysis, outcome: str, width: float, height: float) -> Figure:
    width, effects = max(width, 620), analysis.effects
    height = max(height, 160 + 48 * len(effects))
    side, middle = min(width * 0.2, 190), min(width * 0.26, 250)
    source, hidden, sink = (side / 2 + 8, height / 2), (width * 0.72, 26), (width - side / 2 - 8, height / 2)
    pitch = min((height - 160) / max(len(effects), 1), 70)
    lines: list[Shape] = _arrow((hidden[0] + 30, 47), (sink[0], sink[1] - 21), "faint", dashed=True)
    instrument, unrecorded = instrument_titles()[analysis.options.instrument], tr("Whatever is not recorded")
    nodes = list[Shape]()
    for (x, y), title in ((source, instrument), (sink, outcome), (hidden, unrecorded)):
        nodes += _node(x, y, side, wrapped(title, side - 10, 2, SMALL), hidden=(x, y) == hidden)
    for index, effect in enumerate(effects):
        offset, about, x = index - (len(effects) - 1) / 2, Focus(name=effect.article), width * 0.45
        y, is_cause = height / 2 + offset * pitch, support(effect, len(effects)) == "cause"
        lines += _arrow((source[0] + side / 2, source[1]), (x - middle / 2, y), "ink", about=about)
        end = sink[0] - side / 2, sink[1] + offset * 30 / len(effects)
        lines += _arrow((x + middle / 2, y), end, "reliable" if is_cause else "faint", about=about)
        nodes += _node(x, y, middle, article_lines(effect.article, middle - 10, 2, SMALL), about)
        words = points(effect.estimate.value) if effect.estimate else "?"
        beside = x + middle / 2 + 24, y - offset * pitch * 0.15
        nodes.append(Text(*beside, words, bold=is_cause, backed=True, about=about))
        if index == 0:
            lines += _arrow((hidden[0] - side / 2, 36), (x, y - 21), "faint", dashed=True)
    floor = height - 50
    detour = (source[0], source[1] + 21), (source[0], floor), (sink[0], floor), (sink[0], sink[1] + 21)
    lines.append(Line(detour, "forbidden", 1.2, dashed=True))
    nodes.append(Text(width / 2, floor + 12, tr("Assumed absent: a direct effect"), colour="warning"))
    key, _ = legend(
        [(stroke(False), tr("Measured")), (stroke(True), tr("Not measured"))], 8, height - 24, width
    )
    return Figure(width, height, (*lines, *nodes, *key))


def rate_titles() -> dict[RateKind, str]:
    return {"article": tr("By article"), "court": tr("By court"), "year": tr("By year")}


def rates_chart(analysis: Analysis, width: float, height: float) -> Figure:
    """The plain rates side by side, each against the overall one."""
    panels = {kind: rates for kind, rates in analysis.rates.items() if rates}
    width, most = max(width, 640), max(map(len, panels.values()), default=1)
    row, shapes, left = float(np.clip((height - 70) / most, 20, 30)), list[Shape](), 0.0
    shares = {kind: 0.65 if kind == "year" else 1.0 for kind in panels}
    top = max(rate.events / rate.rows for rates in panels.values() for rate in rates) if panels else 1
    for kind, rates in panels.items():
        room = width * shares[kind] / sum(shares.values())
        labels = [article_lines(rate.name, room * 0.42, 1, SMALL)[0] for rate in rates]
        start = left + 14 + max(text_width(words, SMALL) for words in labels)
        x = Scale(0, max(top, analysis.events / analysis.rows), start, left + room - 84)
        shapes.append(Text(left + 8, 12, rate_titles()[kind], "start", bold=True))
        for index, (rate, words) in enumerate(zip(rates, labels, strict=True)):
            y = 28 + (index + 0.5) * row
            share = rate.events / rate.rows
            about = Focus(name=rate.name) if kind == "article" else None
            tip = f"{rate.name}\n{rate.events:,} / {rate.rows:,}"
            shapes += [
                Area(box(left, y - row / 2, room, row), None, about=about, tip=tip),
                Text(left + 8, y, words, "start", size=SMALL, about=about),
                Area(box(start, y - 6, x(share) - start, 12), "relevant-tint", "reliable", about=about),
                Text(x.end + 32, y, f"{share:.0%}", "end", size=SMALL, about=about),
                Text(x.end + 36, y, f"({rate.rows:,})", "start", "faint", 10, about=about),
            ]
        overall = x(analysis.events / analysis.rows)
        shapes.append(Line(((overall, 26), (overall, 30 + row * len(rates))), "ink", 1, dashed=True))
        left += room
    title = tr("All the judgments. The number in each row is in brackets.")
    key, foot = legend([(stroke(True), title)], 8, 36 + row * most, width)
    return Figure(width, max(height, foot + 4), (*shapes, *key))
