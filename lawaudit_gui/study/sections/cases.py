"""The sections that describe a study's cases, its votes and how it was run."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import question_titles
from lawaudit_gui.case.text import shortened
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table, labelled
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.study.cases import StudyCase
from lawaudit_gui.study.entries import Entry
from lawaudit_gui.study.snapshot import Snapshot
from lawaudit_gui.study.statistics import Group

# Of a long table in the PDF and the terminal.
PRINTED_ROWS = 30


def cases_sentence(cases: Sequence[StudyCase]) -> str:
    states = {
        tr("{count:,} ready"): sum(not one.problem for one in cases),
        tr("{count:,} to tag"): sum(one.needs_tags for one in cases),
        tr("{count:,} damaged"): sum(one.case is None for one in cases),
    }
    found = tr(", ").join(text.format(count=count) for text, count in states.items() if count)
    return tr("{count:,} cases: {states}.").format(count=len(cases), states=found)


def cautions(study: Snapshot) -> list[Sentence]:
    """What the figures leave out, and what may distort them."""
    texts = [one.sentence for one in study.failures if one.case is None]
    if len(texts) > 3:
        texts[3:] = [tr("Further problems: {count:,}.").format(count=len(texts) - 3)]
    if study.entries and (left_out := len({one.case for one in study.failures if one.case})):
        texts.append(tr("Cases left out for one model or for all: {count:,}.").format(count=left_out))
    if telling := sorted({one.case for one in study.entries if one.holds_decision}):
        text = tr(
            "Cases whose text seems to state the decision: {count:,}, such as {name}. The models may look "
            "more accurate than they are."
        )
        texts.append(text.format(count=len(telling), name=telling[0]))
    if study.entries and study.waiting:
        text = tr(
            "The study is not finished: {count:,} results are still to come, and its figures may change."
        )
        texts.append(text.format(count=study.waiting))
    return [Sentence(text, "caution") for text in texts]


def next_step(study: Snapshot) -> Section:
    """The summary of a study that has no results yet."""
    if not study.cases:
        text = tr("Open a folder of cases, or import some from a table.")
    elif any(not one.problem for one in study.cases):
        text = tr("Choose the models, and run the study.")
    else:
        text = tr("Tag the cases, or make a report card, which needs no tags.")
    title = cases_sentence(study.cases) if study.cases else tr("Which model judges for the right reasons?")
    return Section(
        "summary", sentences=[Sentence(title, "lead"), Sentence(text), *cautions(study)], place="summary"
    )


def case_sections(study: Snapshot) -> list[Section]:
    """Every case with its state. Once there are results, only those that were left out are printed."""
    done, titles = Counter(entry.case for entry in study.entries), question_titles()
    causes = {one.case: ": ".join(filter(None, (one.model, one.cause))) for one in study.failures if one.case}
    cases, rows = sorted(study.cases, key=lambda one: one.name not in causes), list[list[Cell]]()
    for one in cases:
        state = causes.get(one.name) or (
            tr("Done") if done[one.name] >= max(len(study.runs), 1) else tr("Ready")
        )
        case = one.case or Case(text="")
        asked = (shortened(case.question.text, 40) or titles[case.question.kind]) if one.case else None
        rows.append([one.name, case.defendant, asked, case.true_answer, len(case.phrases), state])
    columns = [
        Column(tr("Case"), key="case"),
        Column(tr("Party"), key="party"),
        Column(tr("Question"), key="question"),
        Column(tr("True answer"), key="true_answer"),
        Column(tr("Phrases"), "count", "phrases", shown=study.folders.task == "audit"),
        Column(tr("State"), key="state"),
    ]
    printed = min(len(causes) if study.entries else len(rows), PRINTED_ROWS)
    table = Table(columns, rows, [Focus(name=f"/{one.name}") for one in cases], printed)
    sentences = [Sentence(cases_sentence(cases))] if study.entries else []
    return [Section("cases", tr("Case list"), sentences, table=table)] if cases else []


def _setup_words(entry: Entry) -> str:
    setup = entry.setup
    named = {
        tr("Revision"): setup.revision,
        tr("Prompt"): setup.prompt.name,
        tr("Score"): setup.score,
        tr("Mask"): entry.mask,
    }
    parts = [f"{title} {value}" for title, value in named.items() if value]
    return " · ".join([*parts, setup.device, setup.precision, f"LawAudit {setup.version}"])


def setup_section(models: Sequence[Group]) -> Section:
    lines = [
        (group.model, way) for group in models for way in dict.fromkeys(map(_setup_words, group.all_entries))
    ]
    sentences = labelled([*lines, (tr("Date"), date.today().isoformat())])
    return Section("to-repeat", tr("To repeat it"), sentences, place="appendix")
