"""The views of an audit's table: the graph, the orders, the phrases, the patterns and the fit."""

import math
from functools import partial

from lawaudit_gui.audit.figures import captions
from lawaudit_gui.audit.figures.charts import contributions_chart, fit_chart, orders_chart
from lawaudit_gui.audit.figures.graph import and_or_graph, by_side, opening_count
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.language import tr
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.model import Cell, Chart, Column, Section, Sentence, Table
from lawaudit_gui.sections.shapes import Focus

_PRINTED_PATTERNS = 12


def _effect_columns(reading: Reading, key: str) -> list[Column]:
    """An effect on a logarithmic scale is shown as a change in per cent, and exported as it is too."""
    scale = reading.audit.scale
    if scale and scale.is_logarithmic:
        return [Column(tr("Effect"), "signed", key, shown=False), Column(tr("Change, %"), "points", "change")]
    return [Column(tr("Effect"), "signed", key)]


def _effect_cells(reading: Reading, effect: float) -> list[Cell]:
    scale = reading.audit.scale
    return [effect, math.expm1(effect)] if scale and scale.is_logarithmic else [effect]


def pattern_table(reading: Reading) -> Table:
    metrics, keys = reading.metrics, reading.metrics.patterns.ranked
    columns = [
        Column(tr("Pattern"), key="pattern"),
        Column(tr("Kind"), key="op", shown=False),
        Column(tr("Phrases"), key="phrases", shown=False),
        Column(tr("Order"), "count", "order"),
        *_effect_columns(reading, "effect"),
        Column(tr("Reliable"), "percent", "reliable_share"),
    ]
    rows = [
        [
            reading.pattern_words(key),
            key[0],
            " ".join(str(index + 1) for index in members(key[1])),
            key[1].bit_count(),
            *_effect_cells(reading, metrics.patterns.effect(key)),
            metrics.share(key),
        ]
        for key in keys
    ]
    return Table(columns, rows, [Focus.on(key) for key in keys], _PRINTED_PATTERNS)


def _contribution_table(reading: Reading) -> Table:
    columns = [
        Column(tr("Phrase"), key="phrase"),
        Column(tr("Tag"), key="tag"),
        *_effect_columns(reading, "contribution"),
    ]
    rows = [
        [label, tag.label, *_effect_cells(reading, pull)]
        for label, tag, pull in zip(reading.labels, reading.tags, reading.contributions.tolist(), strict=True)
    ]
    for row, interval in zip(rows, reading.contribution_intervals or (), strict=False):
        row[2:] = [interval, Interval(*map(math.expm1, interval))][: len(row) - 2]
    return Table(columns, rows, [Focus(1 << index) for index in range(len(rows))])


def view_sections(reading: Reading, count: int | None) -> list[Section]:
    keys = by_side(reading, reading.metrics.patterns.ranked[: count or opening_count(reading)])
    return [
        Section(
            "graph",
            tr("AND-OR graph"),
            [Sentence(captions.graph_caption(reading, len(keys)))],
            chart=Chart(partial(and_or_graph, reading, keys), 340),
        ),
        Section(
            "orders",
            tr("Orders"),
            [Sentence(captions.orders_caption(reading))],
            chart=Chart(partial(orders_chart, [reading])),
        ),
        Section(
            "contributions",
            tr("Phrases"),
            [Sentence(captions.contributions_caption(reading))],
            chart=Chart(partial(contributions_chart, reading), 50 + 20 * len(reading.labels)),
            table=_contribution_table(reading),
            # Only the table has an estimate's intervals.
            chart_replaces_table=reading.margins is None,
        ),
        Section(
            "patterns",
            tr("Patterns"),
            [Sentence(captions.table_caption(reading))],
            table=pattern_table(reading),
        ),
        Section(
            "fit",
            tr("Fit"),
            [Sentence(captions.fit_caption(reading))],
            chart=Chart(partial(fit_chart, reading)),
        ),
    ]
