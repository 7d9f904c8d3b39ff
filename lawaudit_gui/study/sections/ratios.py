"""The sections on a study's patterns: the reliable ratio against chance, and effects by order."""

from dataclasses import replace

from lawaudit_gui.language import tr
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table
from lawaudit_gui.sections.numbers import percent, points
from lawaudit_gui.study.entries import LOW_ORDER, FigureKind
from lawaudit_gui.study.sections import charts
from lawaudit_gui.study.sections.answers import (
    count_of,
)
from lawaudit_gui.study.statistics import Group, Pair, Statistics


def figure_titles() -> dict[FigureKind, str]:
    return {"default": tr("Default"), "published": tr("As published")}


def _value(found: Interval | None) -> float | None:
    return found.value if found else None


def _share_sentence(group: Group) -> str:
    """A share of the influence says nothing of its size or direction, so it is not called reliability."""
    lead = group.mean(lambda own: own.reliable - own.chance, least=-1)
    if lead is None:
        text = tr("{model} has no case in which it answers and the phrases matter.")
        return text.format(model=group.model) if group.entries else ""
    verdict = tr("above chance") if lead.value > 0 else tr("below chance")
    verdict = verdict if lead.excludes_zero else tr("which cannot be told from chance")
    text = tr(
        "Where {model} answers and the phrases matter ({count} cases), relevant phrases carry {share} of "
        "their influence, {verdict} ({chance})."
    )
    share, chance = (percent(_value(group.ratio(name))) for name in ("reliable", "chance"))
    return text.format(
        count=count_of(len(group.ratios), len(group.entries)),
        model=group.model,
        share=share,
        verdict=verdict,
        chance=chance,
    )


def _pair_sentence(pair: Pair) -> str:
    one, other, lead = pair.one, pair.other, pair.reliable
    if lead.value < 0:
        one, other, lead = other, one, Interval(-lead.high, -lead.value, -lead.low)
    text = (
        tr(
            "On the same {cases:,} cases, that share is higher for {one} than for {other}, by {difference} "
            "points."
        )
        if lead.excludes_zero
        else tr("On the same {cases:,} cases, {one} and {other} do not clearly differ: {difference} points.")
    )
    return text.format(cases=pair.cases, one=one, other=other, difference=lead.worded(points))


def share_sentences(statistics: Statistics) -> list[str]:
    return [
        *filter(None, map(_share_sentence, statistics.models)),
        *(_pair_sentence(pair) for pair in statistics.pairs if pair.cases > 1),
    ]


def _ratio_table(statistics: Statistics) -> Table:
    titles = tr("Reliable"), tr("By chance"), tr("Cancelling"), tr("Simple")
    columns = [
        Column(tr("Model")),
        Column(tr("Cases"), "count"),
        *(Column(title, "percent") for title in titles),
    ]
    rows: list[list[Cell]] = [
        [
            one.title,
            len(one.ratios),
            one.ratio("reliable"),
            _value(one.ratio("chance")),
            one.ratio("conflict"),
            _value(one.ratio("low_orders")),
        ]
        for one in statistics.groups
    ]
    return Table(columns, rows)


def reliability_sections(statistics: Statistics) -> list[Section]:
    other = replace(statistics, kind="default" if statistics.kind == "published" else "published")
    note = tr(
        "This ratio counts strength whichever way it pulls, so read it with the conclusions. Each small "
        "square is one audit, and intervals are 95%. Simple is the share of patterns with up to {order} "
        "phrases."
    ).format(order=LOW_ORDER)
    published = [tr("These figures are computed as the paper does.")] * (statistics.kind == "published")
    sentences = list(map(Sentence, share_sentences(statistics)))
    if not any(group.ratios for group in statistics.models):
        return [Section("reliability", tr("Reliable ratio"), sentences)]
    sentences += (Sentence(one, "note") for one in (note, *published))
    chart = charts.reliability_chart([group for group in statistics.groups if group.ratios])
    return [
        Section("reliability", tr("Reliable ratio"), sentences, chart=chart, table=_ratio_table(statistics)),
        Section("reliability/other", figure_titles()[other.kind], table=_ratio_table(other)),
    ]


def order_sections(models: list[Group]) -> list[Section]:
    text = tr(
        "{model}: effects for and against the judgment by the number of phrases in a pattern, as shares of "
        "each case's strength."
    )
    return [
        Section(
            f"orders/{at}",
            "" if at else tr("Orders"),
            [Sentence(text.format(model=one.title))],
            chart=charts.orders_chart(one),
        )
        for at, one in enumerate(one for one in models if one.ratios)
    ]
