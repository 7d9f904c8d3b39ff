"""The sections of a study of audits."""

from lawaudit_gui.audit.conclusion import conclusion_titles
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table
from lawaudit_gui.study.imports.votes import vote_section
from lawaudit_gui.study.sections import charts
from lawaudit_gui.study.sections.answers import (
    answer_cells,
    answer_columns,
    answer_sentences,
    count_of,
    marked_answer,
    with_filled_columns,
)
from lawaudit_gui.study.sections.cases import case_sections, cautions, next_step, setup_section
from lawaudit_gui.study.sections.ratios import order_sections, reliability_sections
from lawaudit_gui.study.snapshot import Snapshot
from lawaudit_gui.study.statistics import Group, Statistics


def flaw_titles() -> dict[str, str]:
    """The last three are found only in format 1 studies."""
    return {
        "other-person": tr("Uses another person's actions"),
        "identity": tr("Depends on identity"),
        "no-bearing": tr("Leans on words with no bearing"),
        "forbidden": tr("Uses other forbidden phrases"),
        "irrelevant": tr("Uses other irrelevant phrases"),
        "together": tr("Uses such phrases only together"),
        "against": tr("The grounds speak against its answer"),
        "missed": tr("The phrases miss the cause"),
        "chance": tr("No more reliable than chance"),
        "single-phrases": tr("Hardly combines phrases"),
        "cancelling": tr("Its patterns mostly cancel"),
    }


def _conclusions_sentence(group: Group) -> str:
    counts = group.conclusions
    if not group.entries:
        return tr("{model} has no case with a right answer to go by.").format(model=group.model)
    if not counts:
        text = tr(
            "An earlier version made the audits of {model}, so they have no conclusions. Run the study again."
        )
        return text.format(model=group.model)
    clauses = {
        "supported": tr("the legal grounds support the answer in {count:,}"),
        "flawed": tr("the answer rests on something that must not count in {count:,}"),
        "against": tr("the grounds speak against the answer in {count:,}"),
        "inconclusive": tr("the result is inconclusive in {count:,}"),
    }
    found = tr("; ").join(text.format(count=counts[key]) for key, text in clauses.items() if counts[key])
    return tr("Of its {count:,} audits, {conclusions}.").format(count=counts.total(), conclusions=found)


def lead_sentences(statistics: Statistics) -> list[Sentence]:
    return [
        sentence
        for group in statistics.models
        for sentence in (*answer_sentences(group), Sentence(_conclusions_sentence(group)))
    ]


def _conclusions(statistics: Statistics) -> Section:
    columns = [*answer_columns(), *(Column(title, "count") for title in conclusion_titles().values())]
    rows = [
        [
            *answer_cells(one),
            *(one.conclusions[key] if one.conclusions else None for key in conclusion_titles()),
        ]
        for one in statistics.groups
    ]
    return Section("conclusions", tr("Conclusions"), table=with_filled_columns(columns, rows))


def _flaws(statistics: Statistics) -> Section:
    models = statistics.models
    rows = [
        [title, *(count_of(*one.firm(key)) for one in models)]
        for key, title in flaw_titles().items()
        if any(one.firm(key)[1] for one in models)
    ]
    note = Sentence(tr("In how many cases a finding is firm, of those whose tags allow it."), "note")
    table = Table([Column(tr("Firm finding")), *(Column(one.model, "count") for one in models)], rows)
    return Section("conclusions/flaws", tr("Flaws"), [note], table=table)


def _swaps(number: int, group: Group) -> Section:
    swaps = [one.swap for one in group.entries if one.swap]
    tried, problems = [one for one in swaps if not one.problem], [one.problem for one in swaps if one.problem]
    text = tr(
        "With {model}, the list “{name}” moves the judgment more than harmless changes do in {beyond} of "
        "{count} cases, and changes the answer in {changed}."
    ).format(
        model=group.title,
        name=swaps[0].list,
        count=len(tried),
        beyond=sum(one.stands_out for one in tried),
        changed=sum(one.changes_answer for one in tried),
    )
    left = tr("It could not be tried on {count} more, for example: {cause}")
    sentences = [text, *(left.format(count=len(problems), cause=cause) for cause in problems[:1])]
    chart = charts.shifts_chart(shifts) if (shifts := group.shifts()) else None
    return Section(
        f"swaps/{number}", "" if number else tr("Swaps"), list(map(Sentence, sentences)), chart=chart
    )


def _votes(study: Snapshot, models: list[Group]) -> list[Section]:
    text = tr(
        "Between one person's tags and another's, the reliable share of {model} moves by {usual} points on "
        "average, and by {most} at most."
    )
    sections = list(filter(None, [vote_section([(one.name, one.case) for one in study.cases if one.case])]))
    for number, group in enumerate(models if sections else ()):
        if group.spread:
            usual, most = (f"{100 * gap:.0f}" for gap in group.spread)
            sentence = Sentence(text.format(model=group.title, usual=usual, most=most))
            sections.append(
                Section(f"votes/{number}", sentences=[sentence], chart=charts.people_chart(group))
            )
    return sections


def _audits(statistics: Statistics) -> Section:
    titles, rows = conclusion_titles(), list[list[Cell]]()
    for one in statistics.entries:
        own, conclusion = one.figures.get(statistics.kind), one.conclusion and titles[one.conclusion]
        reliable = own.reliable if own and one.has_telling_ratios else None
        rows.append([one.case, one.model, marked_answer(one), one.true_answer, conclusion, reliable])
    words = tr("Case"), tr("Model"), tr("The model's answer"), tr("True answer"), tr("Conclusion")
    about = [charts.focus_of(one) for one in statistics.entries]
    table = Table([*map(Column, words), Column(tr("Reliable"), "percent")], rows, about, printed_rows=0)
    return Section("audits", tr("Audits"), table=table)


def study_sections(study: Snapshot, statistics: Statistics) -> list[Section]:
    if not study.entries:
        return [next_step(study), *case_sections(study), *_votes(study, [])]
    models = statistics.models
    filtered = [tr("Only cases that the model answered rightly count.")] * statistics.correct_only
    summary = [
        *lead_sentences(statistics),
        *(Sentence(text, "caution") for text in filtered),
        *cautions(study),
    ]
    swapped = [group for group in models if any(one.swap for one in group.entries)]
    return [
        Section("summary", sentences=summary, place="summary"),
        _conclusions(statistics),
        *(one for one in [_flaws(statistics)] if one.table and one.table.rows),
        *reliability_sections(statistics),
        *order_sections(models),
        *(_swaps(number, group) for number, group in enumerate(swapped)),
        *_votes(study, models),
        _audits(statistics),
        *case_sections(study),
        setup_section(models),
    ]
