"""From a table and its columns to a corpus of judgments. Every row is kept or accounted for."""

import re
from typing import Any

from lawaudit_gui.case.model import MAX_NAME
from lawaudit_gui.case.text import normalised
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.model import MAX_VALUES, Corpus, Judgment
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, Timeline
from lawaudit_gui.reading.judgments.citations import articles_in
from lawaudit_gui.reading.judgments.verdicts import Instance, case_number, read_verdict
from lawaudit_gui.reading.tables.columns import Columns, check_complete
from lawaudit_gui.reading.tables.dates import dates
from lawaudit_gui.reading.tables.ledger import Ledger
from lawaudit_gui.reading.tables.outcomes import is_unknown, label, outcome_labels
from lawaudit_gui.reading.tables.reader import Sheet
from lawaudit_gui.reading.tables.texts import judgment_parts

# With no case number, shorter facts may be the same by chance, so both rows stay.
_MIN_DUPLICATE_LENGTH = 200
_INSTANCES: dict[Instance, str] = {
    "retrial": "再审|retrial",
    "appeal": "二审|appe|second|^2",
    "first": "一审|first|trial|^1",
}


def _categorical_columns(sheet: Sheet) -> list[str]:
    """The columns with a few short values, which a model's labels could be compared with."""
    short = [name for name in sheet.columns if max(map(len, sheet.column(name))) <= MAX_NAME]
    return [name for name in short if 1 < len({*map(label, {*sheet.column(name)})}) <= MAX_VALUES + 1]


def _read_row(row: dict[str, str], columns: Columns, meanings: dict[str, bool]) -> dict[str, Any]:
    """A Judgment's fields. A filled cell wins over what is read from the whole judgment."""
    own = {
        role: row[name].strip() for role, name in columns.roles.items() if not is_unknown(row.get(name, ""))
    }
    number = case_number(own.get("case_no", "")) or own.get("case_no", "")
    fields: dict[str, Any] = {"case_no": number, "facts": "", "evidence": {}}
    if parts := judgment_parts(row, columns):
        # OpenLaw's first two parts are the procedure and the facts.
        facts_end = len(parts[0]) + len(parts[1]) + 1 if len(parts) > 1 else None
        fields |= read_verdict("\n".join(parts), number, facts_end)
    fields |= {role: normalised(own[role]) for role in ("facts", "court", "judge") if role in own}
    if stated := own.get("instance", "").lower():
        instance = next((name for name, signs in _INSTANCES.items() if re.search(signs, stated)), None)
        fields["instance"] = instance or fields.get("instance")
    if "articles" in own:
        fields["articles"], fields["evidence"]["articles"] = articles_in(own["articles"]), own["articles"]
    if (cell := row.get(columns.roles.get("outcome", ""))) is not None:
        fields["outcome"], fields["evidence"]["outcome"] = meanings.get(label(cell)), cell.strip()
    return fields


def _linked(judgments: list[Judgment]) -> list[Judgment]:
    """Give each appeal its first instance's articles, and its outcome too if the appeal upheld it."""
    # Sorted so that, where rows share a number, the order of the rows does not decide between them.
    numbered = sorted((one for one in judgments if one.case_no), key=Judgment.sort_key)
    by_number, linked = {one.case_no: one for one in numbered}, []
    for one in judgments:
        if below := by_number.get(one.case_below):
            taken = {"articles_below": "articles"}
            if one.appeal == "upheld" and one.outcome is None:
                taken["outcome"] = "outcome"
            evidence = {own: f"{below.case_no} {below.evidence.get(its, '')}" for own, its in taken.items()}
            values = {own: getattr(below, its) for own, its in taken.items()}
            one = one.changed(**values, evidence=one.evidence | evidence)
        linked.append(one)
    return linked


def load_corpus(sheet: Sheet, columns: Columns, report: ProgressCallback) -> Corpus:
    check_complete(columns, sheet.columns)
    roles, outcome = columns.roles, columns.roles.get("outcome")
    meanings = outcome_labels(sheet.column(outcome), outcome, columns.positive) if outcome else {}
    advance, others = Timeline(report, 1).stage(tr("Reading the judgments"), 1), _categorical_columns(sheet)
    days = dates(sheet.column(roles["date"])) if "date" in roles else [""] * len(sheet)
    needed = [roles.get("facts"), *([] if columns.facts_suffice else [roles.get("articles")])]
    kept, left_out = dict[object, Judgment](), Ledger(sheet.left_out)
    for done, (row, place, day) in enumerate(zip(sheet.rows(), sheet.places, days, strict=True)):
        advance(done / len(sheet))
        fields, is_whole = _read_row(row, columns, meanings), roles.get("text") in row
        if not is_whole and not all(name in row for name in needed):
            left_out.add(place, "no_column")
            continue
        # A whole judgment whose facts the export lacks still has its articles and its result.
        if not fields["facts"] and not (is_whole and fields.get("articles")):
            left_out.add(place, "no_facts")
            continue
        cells = {name: row.get(name, "").strip() for name in others}
        day = day or case_number(fields["case_no"])[1:5]
        one = Judgment.checked(fields | {"place": place, "date": day, "cells": cells})
        letters = "".join(one.facts.split())
        can_repeat = one.case_no or len(letters) >= _MIN_DUPLICATE_LENGTH
        key = (one.case_no, hash(letters), frozenset(one.articles), one.outcome) if can_repeat else done
        if key in kept:
            # Copies may differ in their other cells, so their order must not decide which one stays.
            copy, one = sorted((one, kept[key]), key=Judgment.sort_key)
            left_out.add(copy.place, "duplicate", str(one.place))
        kept[key] = one
    if not kept:
        raise UserError(
            tr(
                "No row has any facts. Whole judgments can be read in Chinese only; otherwise choose "
                "the columns."
            )
        )
    positive = " / ".join([one for one, counts in meanings.items() if counts][:3]) or "1"
    return Corpus(
        judgments=tuple(_linked(list(kept.values()))),
        left_out=tuple(sorted(left_out)),
        unread=sheet.unread,
        other_columns=tuple(others),
        outcome_column=(outcome, positive) if outcome else None,
    )


def facts_in(sheet: Sheet, columns: Columns, report: ProgressCallback) -> list[tuple[str, str]]:
    """Every row's case number and facts, from a table that needs no other column."""
    check_complete(columns.changed(facts_suffice=True), sheet.columns)
    advance, found = Timeline(report, 1).stage(tr("Reading the judgments"), 1), []
    for done, row in enumerate(sheet.rows()):
        advance(done / len(sheet))
        fields = _read_row(row, columns, {})
        found.append((row.get(columns.roles.get("case_no", ""), fields["case_no"]).strip(), fields["facts"]))
    return found
