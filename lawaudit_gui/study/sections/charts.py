"""The charts of a study and of a report card."""

from collections.abc import Sequence
from functools import partial

from lawaudit_gui.audit.figures.charts import order_bars
from lawaudit_gui.language import tr
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.interval_chart import Row, Series, interval_chart
from lawaudit_gui.sections.model import Chart
from lawaudit_gui.sections.numbers import percent, points
from lawaudit_gui.sections.shapes import Figure, Focus
from lawaudit_gui.study.entries import Entry
from lawaudit_gui.study.statistics import Group

# A change is drawn up to this, as a few cases give intervals that would dwarf the rest. Its label is whole.
_LARGEST_DRAWN = 3.0


def _share(found: Interval | None) -> str:
    return found.worded(percent) if found else "–"


def change_words(change: float) -> str:
    """A relative change, such as +12%."""
    return ">+999%" if change > 9.99 else points(change, 1 if abs(change) < 0.095 else 0) + "%"


def focus_of(entry: Entry) -> Focus:
    """The name by which the window finds the result that was clicked."""
    return Focus(name=f"{entry.file}/{entry.case}")


def drawn(change: Interval) -> Interval:
    return Interval(*(min(end, _LARGEST_DRAWN) for end in change))


def _reliability(groups: Sequence[Group], width: float, height: float) -> Figure:
    rows = []
    for group in groups:
        audits = [
            (own.reliable, focus_of(one), f"{one.case}\n{one.answer}: {percent(own.reliable)}")
            for one, own in group.ratios.values()
        ]
        rows.append(Row(group.title, _share(group.ratio("reliable")), points=audits))
    series = [
        Series(tr("Relevant phrases"), "square", "reliable", [group.ratio("reliable") for group in groups]),
        Series(tr("By chance"), "diamond", "unreliable", [group.ratio("chance") for group in groups]),
    ]
    return interval_chart(
        rows, series, tr("Share of the phrases' influence, in percent"), (0, 100), width, height
    )


def reliability_chart(groups: Sequence[Group]) -> Chart:
    """The paper's figure 2, with a point for each audit."""
    return Chart(partial(_reliability, groups), 70 + 56 * len(groups))


def orders_chart(group: Group) -> Chart:
    """The paper's figure 3."""
    return Chart(lambda width, height: order_bars(group.orders[None], width, height), 190)


def shifts_chart(shifts: dict[str, Interval]) -> Chart:
    rows = [Row(value, found.worded(change_words)) for value, found in shifts.items()]
    series = [Series(tr("Mean over the cases"), "square", "reliable", list(map(drawn, shifts.values())))]
    title = tr("Change in the judgment's odds, or the term, from the list's average, in percent")
    return Chart(partial(interval_chart, rows, series, title, (-5, 5)), 0)


def people_chart(group: Group) -> Chart:
    people = group.by_person() | {tr("The final tags"): group.ratio("reliable")}
    rows = [Row(person, _share(found)) for person, found in people.items()]
    series = [Series(tr("Relevant phrases"), "square", "reliable", list(people.values()))]
    title = tr("Share of the phrases' influence, in percent")
    return Chart(partial(interval_chart, rows, series, title, (0, 100)), 0)
