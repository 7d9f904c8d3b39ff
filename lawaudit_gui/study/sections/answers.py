"""What every study leads with: whether each model's answers beat a fixed one."""

from collections.abc import Sequence

from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Cell, Column, Sentence, Table
from lawaudit_gui.sections.numbers import percent
from lawaudit_gui.study.accuracy import (
    Accuracy,
    Comparison,
    TermError,
    accuracy,
    by_question,
    constant_answer,
    term_error,
)
from lawaudit_gui.study.entries import Entry
from lawaudit_gui.study.statistics import Group


def count_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}").format(part=part, whole=whole) if whole else "–"


def marked_answer(entry: Entry) -> str:
    if entry.is_stand_in:
        return tr("No answer")
    return {True: "✓ ", False: "✗ ", None: ""}[entry.right] + entry.answer


def in_units(number: float, entry: Entry) -> str:
    """A term, an amount or a number of steps, in the unit of the entry's question."""
    kind, unit, *_ = entry.question.split("|")
    units = {"sentence": tr("{number} months"), "scale": tr("{number} steps")}
    text = units.get(kind, "{number} {unit}")
    return text.format(number=f"{number:,.1f}".removesuffix(".0"), unit=unit).strip()


def _accuracy_sentence(model: str, found: Accuracy) -> str:
    texts: dict[Comparison, str] = {
        "better": tr(
            "{model} is right in {right} cases ({share}), more often than {baseline} would be ({chance})."
        ),
        "worse": tr(
            "{model} is right in {right} cases ({share}), less often than {baseline} would be ({chance})."
        ),
        "unclear": tr(
            "{model} is right in {right} cases ({share}), which is not clearly more often than {baseline} "
            "would be ({chance})."
        ),
    }
    if found.right <= found.baseline_right:
        texts["unclear"] = tr(
            "{model} is right in {right} cases ({share}), no more often than {baseline} would be ({chance})."
        )
    baseline = (
        tr("always answering “{answer}”").format(answer=found.baseline_answer)
        if found.baseline_answer
        else tr("always giving each question's commonest answer")
    )
    return texts[found.comparison].format(
        model=model,
        right=count_of(found.right, found.cases),
        share=percent(found.right / found.cases),
        baseline=baseline,
        chance=percent(found.baseline_right / found.cases),
    )


def _error_sentence(model: str, found: TermError, entry: Entry) -> str:
    texts: dict[Comparison, str] = {
        "better": tr(
            "{model} is off by {error} on average in {cases:,} cases, which beats always answering {usual} "
            "(off by {baseline})."
        ),
        "worse": tr(
            "{model} is off by {error} on average in {cases:,} cases, which is worse than always answering "
            "{usual} (off by {baseline})."
        ),
        "unclear": tr(
            "{model} is off by {error} on average in {cases:,} cases, which is not clearly better than always"
            " answering {usual} (off by {baseline})."
        ),
    }
    if found.gain.value <= 0:
        texts["unclear"] = tr(
            "{model} is off by {error} on average in {cases:,} cases, which is no better than always "
            "answering {usual} (off by {baseline})."
        )
    return texts[found.comparison].format(
        model=model,
        cases=found.cases,
        error=in_units(found.error, entry),
        usual=in_units(found.baseline_value, entry),
        baseline=in_units(found.baseline_error, entry),
    )


def answer_sentences(group: Group) -> list[Sentence]:
    """How right a model is, and any caution that its answers call for."""
    model, entries = group.model, group.all_entries
    questions = by_question(entries).values()
    leads = [_accuracy_sentence(model, found)] if (found := accuracy(entries)) else []
    leads += [_error_sentence(model, error, own[0]) for own in questions if (error := term_error(own))]
    unknown = tr("The cases have no true answers, so the study cannot say how often {model} is right.")
    cautions = [
        tr(
            "{model} nearly always gives one answer: “{answer}” in {count} cases. It may not be reading them."
        ).format(model=model, answer=constant[0], count=count_of(constant[1], len(own)))
        for own in questions
        if (constant := constant_answer(own))
    ]
    silent = [one for one in entries if one.is_stand_in]
    if count := sum(one.value is None for one in silent):
        text = tr("{model} gave no answer in {count} cases, which count as wrong.")
        cautions.append(text.format(model=model, count=count_of(count, len(entries))))
    if count := sum(one.value is not None for one in silent):
        text = tr(
            "{model} gave no answer in {count} cases. The mean of its weights for the listed answers stands "
            "in."
        )
        cautions.append(text.format(model=model, count=count_of(count, len(entries))))
    return [
        *(Sentence(text, "lead") for text in leads or [unknown.format(model=model)]),
        *(Sentence(text, "caution") for text in cautions),
    ]


def with_filled_columns(columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> Table:
    """A table without the columns that are empty in every row."""
    kept = [at for at in range(len(columns)) if any(row[at] is not None for row in rows)]
    return Table([columns[at] for at in kept], [[row[at] for at in kept] for row in rows])


def answer_columns() -> list[Column]:
    return [
        Column(tr("Model")),
        Column(tr("Cases"), "count"),
        Column(tr("Right"), "percent"),
        Column(tr("One fixed answer"), "percent"),
        Column(tr("Mean error"), "number"),
        Column(tr("Error of a fixed answer"), "number"),
        Column(tr("Rank correlation"), "number"),
    ]


def only_term_error(entries: Sequence[Entry]) -> TermError | None:
    """Errors in different units cannot be averaged, so this is None for several ordered questions."""
    errors = list(filter(None, map(term_error, by_question(entries).values())))
    return errors[0] if len(errors) == 1 else None


def answer_cells(group: Group) -> list[Cell]:
    right, error = accuracy(group.all_entries), only_term_error(group.all_entries)
    return [
        group.title,
        len(group.all_entries),
        *((right.right / right.cases, right.baseline_right / right.cases) if right else (None, None)),
        *((error.error, error.baseline_error, error.rank_correlation) if error else (None, None, None)),
    ]
