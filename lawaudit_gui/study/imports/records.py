"""A case from one text of a data set, a table or an annotation export."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lawaudit_gui.case.model import Case, Question
from lawaudit_gui.case.questions import wording, yes_and_no
from lawaudit_gui.case.scales import scale_of
from lawaudit_gui.case.text import language_of, normalised
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.reading.judgments.parser import parse_judgment
from lawaudit_gui.reading.offsets import AS_WRITTEN, composed
from lawaudit_gui.reading.tables.columns import column_named
from lawaudit_gui.reading.tables.outcomes import is_unknown, meaning
from lawaudit_gui.reading.tables.records import cell_text
from lawaudit_gui.study.imports.annotations import Fields, annotated_text, marked_form, marks_in, phrases_of
from lawaudit_gui.study.imports.datasets import labels_as_choices
from lawaudit_gui.study.imports.sources import SourceText
from lawaudit_gui.study.imports.votes import majority, merged_phrases, with_phrases

# Anything shorter is a table's total or a placeholder.
_SHORTEST_FACTS = 6
# The usual names of each column, likeliest first.
_FACTS = ("facts", "fact", "ajjbqk", "q", "content", "text", "data", "事实", "案情")
_PARTIES = ("defendant", "criminals", "party", "被告人")
_NAMES = ("case_no", "case_id", "ridx", "ajid", "pid", "id", "index", "案号")
_CHARGES = ("accusation", "charges", "charge", "crime", "罪名")
_LABELS = ("answer", "clause_type", "label", "labels", "cats")
_ANSWERS = {
    "charge": (*_CHARGES, "answer"),
    "sentence": ("sentence", "imprisonment", "months", "刑期"),
    "bail": ("granted", "bail", "answer", "outcome"),
    "custom": _LABELS,
    "scale": _LABELS,
}


@dataclass(frozen=True)
class ImportOptions:
    """Columns that have no usual name, and the question. None leaves each to the file."""

    facts: str | None = None
    answer: str | None = None
    party: str | None = None
    # A question of the user's own that has no choices takes the file's labels, or else yes and no.
    question: Question | None = None
    # How many texts to draw from each source.
    sample: int | None = None


def _items(value: Any) -> list[str]:
    """A field's words: its one value, the items of its list, or the sentences of LEVEN's `content`."""
    parts = value if isinstance(value, list) else [value]
    words = (part.get("sentence") if isinstance(part, dict) else part for part in parts)
    return [cell_text(one) for one in words if one is not None and not isinstance(one, list)]


def _field(fields: Fields, chosen: str | None, usual: tuple[str, ...]) -> list[str]:
    """The chosen field, or the first of the usual ones that is filled in."""
    if chosen and column_named(chosen, fields) is None:
        text = tr("There is no column “{name}”. The columns are: {names}.")
        raise UserError(text.format(name=chosen, names=tr(", ").join(list(fields)[:40])))
    keys = filter(None, (column_named(name, fields) for name in ([chosen] if chosen else usual)))
    found = (_items(fields[key]) for key in keys)
    return next((items for items in found if items == ["none"] or not is_unknown("".join(items))), [])


def name_of(text: SourceText) -> str:
    return next(iter(_field(text.fields, None, _NAMES)), "")


def _facts(fields: Fields, chosen: str | None) -> str:
    parts = _field(fields, chosen, _FACTS)
    if not parts and "annotator" in fields:
        parts = [annotated_text(fields)]
    if len("".join(parts).strip()) < _SHORTEST_FACTS:
        names = tr(", ").join(list(fields)[:40])
        raise UserError(tr("It has no facts. Its columns are: {names}.").format(names=names))
    are_sentences = isinstance(fields.get("content"), list) or language_of(parts[0]) == "zh"
    return ("" if are_sentences else "\n").join(parts)


def labels_of(texts: Iterable[SourceText], options: ImportOptions) -> list[str]:
    """The choices that a file's own labels make, for a question that comes without any."""
    labels = [one.strip() for text in texts for one in _field(text.fields, options.answer, _LABELS)]
    return labels_as_choices(labels)


def _question(fields: Fields, options: ImportOptions, labels: list[str], proposed: Question) -> Question:
    """The user's question, the data set's own, the one that a column answers, or the reader's proposal."""
    asked = options.question
    if asked and asked.kind == "custom" and not asked.choices:
        are_yes_or_no = {one.casefold() for one in labels} <= {"yes", "no", "是", "否"}
        return asked.changed(choices=yes_and_no(language_of(asked.text)) if are_yes_or_no else labels)
    if asked and asked.kind == "sentence" and not asked.charge:
        return asked.changed(charge="、".join(map(_plain_charge, _field(fields, None, _CHARGES))))
    if asked or "asks" in fields:
        return asked or Question.checked(fields["asks"])
    if _field(fields, None, _CHARGES) or (options.answer and not labels):
        return Question(kind="charge")
    return Question(kind="bail") if column_named("granted", fields) else proposed


def _plain_charge(charge: str) -> str:
    """CAIL brackets the limbs of a selective charge."""
    return re.sub(r"[\[\]]", "", charge).replace(";", "、")


def _term(cell: str, case: Case) -> str:
    """A bare number is months."""
    with suppress(ValueError):
        months = float(re.sub(r",(?=\d\d?$)", ".", unicodedata.normalize("NFKC", cell)))
        return f"{months:g}" + ("个月" if case.written_in == "zh" else " months")
    return cell


def _true_answer(fields: Fields, options: ImportOptions, case: Case) -> str | None:
    kind = case.question.kind
    answers = [
        one.strip()
        for one in _field(fields, options.answer, ("true_answer", *_ANSWERS.get(kind, ("answer", "outcome"))))
    ]
    if kind == "sentence":
        if fields.get("death_penalty") is True or fields.get("life_imprisonment") is True:
            return "死刑" if fields.get("death_penalty") is True else "无期徒刑"
        answers = [_term(one, case) for one in answers]
    elif kind == "charge":
        # Neither a yes nor a label's number says what the charge is.
        answers = [one for one in answers if not re.fullmatch(r"(?i)yes|no|true|false|是|否|\d+", one)]
    else:
        choices = [
            one for one in wording(case, case.written_in).choices if one not in ("not mentioned", "未提及")
        ]
        # A ready question lists the applicant's success first, and its failure last.
        sides = (
            {meaning(one): one for one in choices}
            if case.question.own_choices
            else {"yes": choices[0], "no": choices[-1]}
        )
        answers = [
            one if one in choices or kind == "amount" else sides.get(meaning(one), one) for one in answers
        ]
    return "; ".join(answers) or None


def has_unused_answer(text: SourceText, case: Case) -> bool:
    """Whether the file gives a label that does not answer the case's question."""
    return case.true_answer is None and bool(_field(text.fields, None, _LABELS))


def case_of(text: SourceText, options: ImportOptions, labels: list[str], problems: list[str]) -> Case:
    """The whole text. What would give the answer away is left out for the model, not cut."""
    fields, raw = composed(text.fields), _facts(text.fields, options.facts)
    marks = {person: marks_in(composed(row)) for person, row in text.rows.items()}
    if fields.get(AS_WRITTEN) is not True:
        raw = marked_form(raw, [mark for own in marks.values() for mark in own])
    parsed = parse_judgment(normalised(raw))
    read = parsed.case()
    question = _question(fields, options, labels, read.question)
    usual = "被告人" if read.written_in == "zh" else "the defendant"
    case = read.changed(
        question=question,
        defendant=next(iter(_field(fields, options.party, _PARTIES)), read.defendant or usual).strip(),
    )
    # A passage with a question of its own, such as "Was the appeal allowed?", is all evidence.
    if not case.kept or (question.kind == "custom" and ("asks" in fields or not parsed.is_judgment)):
        case = case.changed(left_out=(), left_out_reasons=())
    elif parsed.caution:
        problems.append(parsed.caution)
    decided = parsed.decision_for(case.defendant) if question.kind == parsed.question else None
    if question.kind == "sentence":
        decided = parsed.term_for(case.defendant)
    given = [answer for row in text.rows.values() if (answer := _true_answer(composed(row), options, case))]
    if given and majority(given) is None:
        problems.append(tr("The votes on its true answer are tied, so none was kept."))
    case = case.changed(true_answer=majority(given) if given else decided)
    scale = scale_of(question, case.written_in)
    if scale and case.true_answer and scale.read(case.true_answer) is None:
        problems.append(
            tr("Its true answer, “{answer}”, cannot be read, so it was not kept.").format(
                answer=case.true_answer
            )
        )
        case = case.changed(true_answer=None)
    tagged = {person: phrases_of(raw, own, problems) for person, own in marks.items()}
    return with_phrases(case, merged_phrases(tagged) if len(tagged) > 1 else next(iter(tagged.values())))
