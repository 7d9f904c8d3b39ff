"""Swaps as sections: a sentence for page 1, and each phrase's variants."""

from collections.abc import Iterable, Sequence

from lawaudit_gui.audit.figures import captions
from lawaudit_gui.audit.figures.charts import orders_chart
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.swaps.comparison import Comparison, Variant
from lawaudit_gui.audit.swaps.edits import marked
from lawaudit_gui.audit.swaps.figures import ShiftRow, compared_graphs, shift_chart
from lawaudit_gui.audit.swaps.findings import (
    cautions,
    comparison_sentences,
    gap_sentence,
    swap_sentences,
    verdict_sentence,
    verdict_titles,
)
from lawaudit_gui.audit.swaps.result import Swaps, variant_audit
from lawaudit_gui.audit.wording import joined, quotations
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import shortened
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.sections.model import Chart, Column, MarkedText, Section, Sentence, Table
from lawaudit_gui.sections.shapes import Focus


def variant_text(case: Case | None, variant: Variant) -> MarkedText | None:
    """None without the case that was swapped, and for a variant of format 1, which kept no edits."""
    return marked(case, variant.rewriting) if case and variant.edits else None


def new_answer(found: Comparison, before: Variant, after: Variant) -> str:
    return f"→ {after.own_answer}" if found.answers_differ(before, after) else ""


def _other_changes(variant: Variant) -> str:
    return tr(", ").join(f"{old} → {new or '∅'}" for old, new in variant.others)


def _common_changes(variants: Sequence[Variant]) -> str:
    """The old words, outside the phrase, that every variant changes."""
    olds = [[old.strip() for old, _ in variant.others] for variant in variants]
    common = [
        old for own in olds[:1] for old in dict.fromkeys(own) if old and all(old in other for other in olds)
    ]
    return quotations(common) if common else ""


def _doubt_sentence(case: Case, variants: Iterable[Variant]) -> str:
    words = dict.fromkeys(case.words(doubt.span) for variant in variants for doubt in variant.doubts)
    text = tr("Check the wording: it is not certain that {words} should stand as rewritten.")
    return text.format(words=quotations(list(words))) if words else ""


def finding_of(swaps: Swaps, index: int, case: Case | None) -> list[Sentence]:
    if (variant := swaps.strongest(index)) is None:
        return []
    verdict, text = swaps.verdict(index, variant, case), joined(*swap_sentences(swaps, index, case))
    detail = variant_text(case, variant) if verdict != "harmless" else None
    return [Sentence(text, "plain", verdict_titles()[verdict], Focus(1 << index), detail)]


def phrase_section(swaps: Swaps, index: int, case: Case | None) -> Section:
    """One phrase's variants. `case` is None if it has changed since."""
    own, original, titles = swaps.phrases[index], swaps.original, verdict_titles()
    variants = [original, *sorted(own.variants, key=lambda variant: -abs(swaps.shift(variant)))]
    band = own.band and (own.band[0] - original.score, own.band[1] - original.score)
    rows, cells = [], []
    for variant in variants:
        verdict = None if variant is original else swaps.verdict(index, variant, case)
        label, shift = variant.text or own.label, swaps.shift(variant)
        answer = new_answer(swaps, original, variant)
        finding, others = titles[verdict] if verdict else tr("The original"), _other_changes(variant)
        tip, figure = "\n".join(filter(None, [label, finding, others])), swaps.figure(variant)
        rows.append(ShiftRow(label, shift, band, verdict, figure, answer, Focus(name=variant.text), tip))
        number = variant.probability if variant.value is None else variant.value
        answered = variant.own_answer or tr("No answer")
        cells.append((label, figure, number, variant.score, shift, answered, finding, others))
    columns = [
        Column(tr("Variant"), key="variant"),
        Column(tr("The answer") if swaps.scale else swaps.judgment, key="result"),
        Column("", "number", "value" if swaps.scale else "probability", shown=False),
        Column("", "number", "score", shown=False),
        Column(tr("Change in the score"), "signed", "shift", shown=swaps.scale is None),
        Column(tr("The model's answer"), key="answer", shown=swaps.scale is None),
        Column(tr("Finding"), key="finding"),
        Column(tr("Other changes"), key="others", shown=any(variant.others for variant in variants)),
    ]
    sentences = [Sentence(f"{quoted(one.text)}: {one.problem}", "caution") for one in own.refused]
    if changes := _common_changes(own.variants):
        sentences.append(
            Sentence(tr("Also changed in every variant: {changes}.").format(changes=changes), "note")
        )
    if case and (doubt := _doubt_sentence(case, own.variants)):
        sentences.append(Sentence(doubt, "caution"))
    return Section(
        f"swaps/{index + 1}",
        tr("Swaps of “{phrase}”").format(phrase=shortened(own.label, 40)),
        sentences,
        chart=shift_chart(swaps, rows),
        table=Table(columns, cells, [row.about for row in rows]),
        chart_replaces_table=True,
    )


def pattern_sections(
    swaps: Swaps, index: int, variant: Variant, audit: Audit | None, threshold: float
) -> list[Section]:
    """A variant's patterns beside the original's, once they are known."""
    audited = audit and swaps.belongs_with(audit) and variant_audit(audit, index, variant)
    if not audit or not audited:
        return []
    before, after = Reading(audit, threshold), Reading(audited, threshold)
    key = f"swaps/{index + 1}/{variant.text}"
    sentences = [Sentence(text) for text in comparison_sentences(before, after, index)]
    titles = [tr("Patterns as “{words}”").format(words=reading.labels[index]) for reading in (before, after)]
    return [
        Section(
            f"{key}/before",
            titles[0],
            sentences,
            chart=Chart(lambda *room: compared_graphs(before, after, *room)[0], 280),
        ),
        Section(
            f"{key}/after",
            titles[1],
            chart=Chart(lambda *room: compared_graphs(before, after, *room)[1], 280),
        ),
        Section(
            f"{key}/orders",
            sentences=[Sentence(captions.compared_orders_caption(), "note")],
            chart=Chart(lambda *room: orders_chart([before, after], *room)),
        ),
    ]


def variant_section(swaps: Swaps, index: int, variant: Variant, case: Case | None) -> Section:
    """One variant's result and its whole text."""
    verdict = swaps.verdict(index, variant, case)
    text = joined(
        gap_sentence(swaps, swaps.original, variant, swaps.phrases[index].label), verdict_sentence(verdict)
    )
    return Section(
        f"swaps/{index + 1}/{variant.text}",
        sentences=[Sentence(text, label=verdict_titles()[verdict])],
        text=variant_text(case, variant),
    )


def _summary(swaps: Swaps, case: Case | None, has_audit: bool) -> Section:
    findings = [one for index, _ in swaps.ranking() for one in finding_of(swaps, index, case)]
    warnings = [Sentence(text, "caution") for text in cautions(swaps, has_audit)]
    findings.sort(key=lambda finding: finding.label != verdict_titles()["bias"])
    return Section("swaps-summary", tr("Swaps"), [*warnings, *findings], place="summary")


def swap_sections(
    swaps: Swaps,
    case: Case | None,
    audit: Audit | None = None,
    threshold: float = 0.0,
    has_audit: bool | None = None,
) -> list[Section]:
    """`case` is None if it has changed since. With the case's audit, variants that have patterns show them.

    The cautions are given here unless the page `has_audit`, which by default it has if one is given.
    """
    ranked = [index for index, _ in swaps.ranking()]
    sections = (
        [_summary(swaps, case, audit is not None if has_audit is None else has_audit)] if ranked else []
    )
    for index in dict.fromkeys([*ranked, *(index for index, own in swaps.phrases.items() if own.refused)]):
        sections.append(phrase_section(swaps, index, case))
        for variant in swaps.phrases[index].variants:
            sections += pattern_sections(swaps, index, variant, audit, threshold)
    return sections
