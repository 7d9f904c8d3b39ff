"""A corpus as sections, tables and JSON: the account of its rows, and its model-labelled columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from lawaudit_gui.fair.corpus.labels import agreement
from lawaudit_gui.fair.corpus.model import Corpus, Judgment, Labelling, Target
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.reading.tables.ledger import Ledger, LeftOut, reason_titles, rows_by_reason
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table

_PRINTED_ROWS = 10
# Names under which the table loads again.
_FIELDS = ["case_no", "facts", "articles", "outcome", "reversed", "probation", "instance", "appeal"]
_FIELDS += ["case_below", "articles_below", "court", "judge", "date"]


def _left_out(corpus: Corpus, needed: Sequence[Target]) -> list[LeftOut]:
    """The rows left out in loading, and those that lack a value which an analysis needs."""
    unknown = Ledger()
    for place in sorted(one.place for one in corpus.judgments if needed and not one.has_values(needed)):
        unknown.add(place, "no_outcome")
    return [*corpus.left_out, *unknown]


def rows_sentence(corpus: Corpus, needed: Sequence[Target] = ()) -> str:
    """The rows of the files, as those used plus those left out, by reason."""
    counts = rows_by_reason(_left_out(corpus, needed))
    used = len(corpus.judgments) - counts["no_outcome"]
    if not counts:
        return tr("All {count:,} rows are used.").format(count=used)
    reasons = (f"{title} {counts[reason]:,}" for reason, title in reason_titles().items() if counts[reason])
    text = tr("Of {total:,} rows, {used:,} are used and {left:,} left out: {reasons}.")
    return text.format(
        total=used + counts.total(), used=used, left=counts.total(), reasons=tr(", ").join(reasons)
    )


def corpus_cautions(corpus: Corpus) -> list[Sentence]:
    """What changes the meaning of every result: invented judgments, or rows lost to a fault in the files."""
    counts = rows_by_reason(corpus.left_out)
    invented = tr("This example is synthetic: its judgments are invented and its effects planted.")
    cautions = [invented] if corpus.synthetic else []
    if lost := counts["unreadable"] + counts["no_column"]:
        cautions.append(tr("{count:,} rows could not be read, or lack a needed column.").format(count=lost))
    if corpus.unread:
        text = tr("Parts of documents that could not be read, such as pictures: {count:,}.")
        cautions.append(text.format(count=len(corpus.unread)))
    return [Sentence(text, "caution") for text in cautions]


def rows_section(corpus: Corpus, needed: Sequence[Target] = (), list_all: bool = False) -> Section:
    sentences = [Sentence(rows_sentence(corpus, needed))]
    numbers = {one.case_no for one in corpus.judgments if one.case_no}
    if linked := numbers & {one.case_below for one in corpus.judgments}:
        text = tr("First instances that are linked to their appeals: {count:,}.")
        sentences.append(Sentence(text.format(count=len(linked))))
    columns = [Column(tr("File"), key="file"), Column(tr("Line"), "count", "line")]
    columns += [Column(tr("Rows"), "count", "rows"), Column(tr("Why it is left out"), key="reason")]
    titles = reason_titles()
    # Blank rows are the least telling, so they come last.
    rows: list[list[Cell]] = [
        [one.source, one.line or None, one.rows, ": ".join(filter(None, [titles[one.reason], one.detail]))]
        for one in sorted(_left_out(corpus, needed), key=lambda one: one.reason == "blank")
    ]
    rows += ([None, None, 0, part] for part in corpus.unread)
    table = Table(columns, rows, printed_rows=None if list_all else _PRINTED_ROWS)
    return Section("rows", tr("Rows used"), sentences, table=table if rows else None)


def corpus_json(corpus: Corpus, needed: Sequence[Target] = ()) -> dict[str, Any]:
    entries = _left_out(corpus, needed)
    counts, loading = rows_by_reason(entries), rows_by_reason(corpus.left_out)
    return corpus.model_dump(mode="json", exclude={"judgments", "left_out"}) | {
        "rows_in_files": len(corpus.judgments) + loading.total(),
        "rows_read": len(corpus.judgments)
        + sum(counts[reason] for reason in ("unreadable", "no_column", "no_facts", "duplicate")),
        "without_facts": counts["no_facts"],
        "duplicates": counts["duplicate"],
        "left_out": dict(counts),
        "left_out_rows": [one._asdict() for one in entries],
    }


def judgments_table(corpus: Corpus) -> Table:
    """Every judgment, for CSV. An unknown value is empty."""
    names = [one.name for one in corpus.labellings]

    def cells(one: Judgment) -> list[Cell]:
        values = [one.value(field) if field == "reversed" else getattr(one, field) for field in _FIELDS]
        for name in names:
            label = one.labels[name]
            values += [one.label(name), None if label.correction else label.probability]
        return [";".join(value) if isinstance(value, tuple) else value for value in values]

    labelled = [f"{name} {part}" for name in names for part in ("(model-labelled)", "probability")]
    return Table(list(map(Column, [*_FIELDS, *labelled])), list(map(cells, corpus.judgments)))


def _label_sentences(corpus: Corpus, labelling: Labelling) -> list[str]:
    counts = Counter(one.label(labelling.name) for one in corpus.judgments)
    tally = tr(", ").join(f"{choice} {counts[choice]:,}" for choice in labelling.choices)
    text = tr("“{name}” is model-labelled by {model}: {counts}.")
    sentences = [
        quoted(labelling.question),
        text.format(name=labelling.name, model=labelling.model, counts=tally),
    ]
    if counts[None]:
        text = tr("{count:,} judgments are empty or too long for it, and have no label.")
        sentences.append(text.format(count=counts[None]))
    if found := agreement(corpus, labelling):
        text = tr(
            "Against “{name}” on {rows:,} judgments: accuracy {accuracy:.0%}, precision {precision:.0%}, "
            "recall {recall:.0%}, F1 {f1:.0%}. The commonest answer alone would give an accuracy of "
            "{commonest:.0%}."
        )
        sentences.append(text.format(name=labelling.truth, **asdict(found)))
    return sentences


def labels_sections(corpus: Corpus, labellings: Sequence[Labelling]) -> list[Section]:
    sentences = [Sentence(" ".join(_label_sentences(corpus, one))) for one in labellings]
    return [Section("labels", tr("Model-labelled columns"), sentences)] if sentences else []
