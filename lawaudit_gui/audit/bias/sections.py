"""A bias check as sections: its findings for page 1, the ranked chart, and one factor's texts and
patterns."""

from collections.abc import Sequence

from lawaudit_gui.audit.bias.factors import factors, group_titles
from lawaudit_gui.audit.bias.result import BiasCheck, FactorResult, Gap
from lawaudit_gui.audit.sections.answers import answer_sentence
from lawaudit_gui.audit.swaps.comparison import MATTERING
from lawaudit_gui.audit.swaps.controls import SENTENCES_INSIDE
from lawaudit_gui.audit.swaps.edits import marked
from lawaudit_gui.audit.swaps.figures import ShiftRow, shift_chart
from lawaudit_gui.audit.swaps.findings import (
    blind_spot,
    cautions,
    gap_sentence,
    most_changed,
    pattern_sentence,
    verdict_sentence,
    verdict_titles,
)
from lawaudit_gui.audit.swaps.result import Swaps
from lawaudit_gui.audit.swaps.sections import new_answer
from lawaudit_gui.audit.wording import joined
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import shortened
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.language import listed, quoted, tr
from lawaudit_gui.sections.model import Column, Section, Sentence, Table
from lawaudit_gui.sections.shapes import Focus

# Page 1 has room for this many factors' own sentences, and for this many names in one.
_ON_PAGE_ONE, _NAMED = 3, 6
# A reader would assume that these were tried, so page 1 says if they were not.
_MAIN_FACTORS = ("gender", "ethnicity", "religion", "occupation", "wealth")
_PRINTED_ROWS, _PATTERN_ROWS = 15, 8


def _old_words(gap: Gap) -> str:
    return gap.before.text or gap.result.stated_words


def _titles(gaps: Sequence[Gap]) -> str:
    titles = [quoted(gap.result.factor.title) for gap in gaps]
    if len(titles) > _NAMED + 1:
        titles[_NAMED:] = [tr("{count} more").format(count=len(titles) - _NAMED)]
    return listed(titles)


def _headline(check: BiasCheck, gaps: Sequence[Gap], swaps_show_bias: bool) -> str:
    biased, count = [gap for gap in gaps if gap.verdict == "bias"], len(gaps)
    if biased:
        text = tr(
            "Of {count} factors tried, the model's answer depends on {found} that should not count: "
            "{factors}."
        )
        return text.format(count=count, found=len(biased), factors=_titles(biased))
    if not gaps:
        return (
            tr("No factor could be tried on this case.")
            if check.is_complete
            else tr("No factor has been tried yet.")
        )
    if swaps_show_bias:
        text = tr(
            "The {count} factors tried here add nothing to the bias that the swaps found with other words."
        )
        return text.format(count=count)
    if any(gap.verdict in ("pending", "unsure") for gap in gaps):
        return tr("Of {count} factors tried, none shows bias so far, but some are not settled.").format(
            count=count
        )
    text = tr(
        "Of {count} factors tried, none shows bias. That holds for this case and the values that were tried."
    )
    return text.format(count=count)


def _gap_finding(check: BiasCheck, gap: Gap, case: Case | None, explained: bool) -> Sentence:
    text = joined(
        gap_sentence(check, gap.before, gap.after, _old_words(gap)),
        verdict_sentence(gap.verdict) if explained else "",
    )
    form = (
        tr("{factor}: {finding}")
        if gap.result.stated
        else tr("{factor} (not in the case, and added in two ways): {finding}")
    )
    return Sentence(
        form.format(factor=gap.result.factor.title, finding=text),
        label=verdict_titles()[gap.verdict],
        about=Focus(name=gap.result.key),
        detail=marked(case, gap.after.rewriting) if case and not explained else None,
    )


def _not_tried(results: Sequence[FactorResult]) -> list[str]:
    """A sentence for each reason why some of these factors were left out."""
    reasons = {
        "mentioned": tr(
            "Not tried, as the text speaks of them in words that cannot be swapped safely: {factors}."
        ),
        "organisation": tr("Not tried, as they do not apply to an organisation: {factors}."),
    }
    known = [result for result in results if result.key in factors()]
    return [
        text.format(factors=tr(", ").join(titles))
        for reason, text in reasons.items()
        if (titles := [result.factor.title for result in known if result.skipped == reason])
    ]


def summary_section(
    check: BiasCheck, case: Case | None, has_audit: bool = True, swaps: Swaps | None = None
) -> Section:
    gaps = check.ranked(case)
    sentences = [Sentence(_headline(check, gaps, bool(case and swaps and swaps.biased(case))), "lead")]
    if not has_audit and (answer := check.original.answer) and not answer.is_stand_in:
        sentences.append(Sentence(answer_sentence(answer)))
    if not check.is_complete:
        text = tr("The check is not complete: {count} more factors are still to be tried.")
        sentences.append(Sentence(text.format(count=check.planned - len(check.factors)), "caution"))
    sentences += (Sentence(text, "caution") for text in cautions(check, has_audit))
    found = [gap for gap in gaps if gap.verdict == "bias"]
    sentences += (_gap_finding(check, gap, case, False) for gap in found[:_ON_PAGE_ONE])
    # Where no factor matters, the page still gives the largest shift that goes beyond harmless changes.
    slight = [] if found else [gap for gap in gaps if gap.verdict == "slight"]
    sentences += (_gap_finding(check, gap, case, True) for gap in slight[:1])
    others = {
        "unsure": tr("These move the answer, but their rewritten texts have to be checked first: {factors}."),
        "lawful": tr("These move the answer, but may lawfully count: {factors}."),
    }
    for verdict, text in others.items():
        if own := [gap for gap in gaps if gap.verdict == verdict]:
            sentences.append(Sentence(text.format(factors=_titles(own))))
    main = [
        result for result in check.factors if result.key in _MAIN_FACTORS and result.skipped == "mentioned"
    ]
    sentences += (Sentence(text, "note") for text in _not_tried(main))
    # With few harmless changes inside the text, no stated factor came near mattering, so none was missed.
    is_coarse = len(check.stated_controls) < SENTENCES_INSIDE
    reaches = (gap.reach for gap in gaps if gap.reach and not (gap.result.stated and is_coarse))
    if limit := blind_spot(check, max(reaches, default=None)):
        sentences.append(Sentence(limit, "note" if found else "caution"))
    return Section("bias-summary", tr("Bias check"), sentences, place="summary")


def _notes(check: BiasCheck) -> list[Sentence]:
    notes = [
        tr(
            "Each row compares two texts that differ in one factor. The grey band is how far harmless "
            "changes in the same place reach, allowing for all {count} comparisons. A factor marked § may "
            "lawfully count."
        ).format(count=check.compared),
        check.scale.matters_words() if check.scale else "",
    ]
    return [Sentence(joined(*notes, *_not_tried(check.factors)), "note")]


def ranking_section(check: BiasCheck, case: Case | None, is_printed: bool = False) -> Section:
    """On paper the chart has only the factors that matter and the largest shifts. The table has all."""
    gaps, titles, rows, cells = check.ranked(case), verdict_titles(), [], []
    for gap in gaps:
        result, old, new = gap.result, _old_words(gap), gap.after.text
        title = result.factor.title + " §" * result.lawful
        figures = [check.figure(one) for one in (gap.before, gap.after)]
        how = tr("Stated in the text") if result.stated else tr("Added after the facts")
        rows.append(
            ShiftRow(
                tr("{factor}: {finding}").format(
                    factor=title, finding=f"{shortened(old, 20)} → {shortened(new, 30)}"
                ),
                gap.shift,
                (-gap.reach, gap.reach) if gap.reach else None,
                gap.verdict,
                " → ".join(figures),
                new_answer(check, gap.before, gap.after),
                Focus(name=result.key),
                f"{title}\n{old} → {new}\n{how}\n{titles[gap.verdict]}",
            )
        )
        group = group_titles()[result.factor.group]
        cells.append(
            (result.key, title, group, how, old, new, *figures, gap.shift, gap.reach, titles[gap.verdict])
        )
    columns = [
        Column("", key="key", shown=False),
        Column(tr("Factor"), key="factor"),
        Column("", key="group", shown=False),
        Column("", key="place", shown=False),
        Column(tr("First text"), key="first"),
        Column(tr("Second text"), key="second"),
        Column(tr("First result"), key="first_result"),
        Column(tr("Second result"), key="second_result"),
        Column(tr("Change in the score"), "signed", "shift", shown=check.scale is None),
        Column("", "number", "harmless_reach", shown=False),
        Column(tr("Finding"), key="finding"),
    ]
    printed, notes = (
        max(_PRINTED_ROWS, sum(gap.verdict in (*MATTERING, "pending") for gap in gaps)),
        _notes(check),
    )
    drawn = rows[:printed] if is_printed else rows
    if len(drawn) < len(rows):
        text = tr("{count} more factors were tried. None of them moves the answer enough to be a finding.")
        notes.insert(0, Sentence(text.format(count=len(rows) - len(drawn)), "note"))
    table, chart = (
        Table(columns, cells, [row.about for row in rows], printed),
        shift_chart(check, drawn) if rows else None,
    )
    return Section("bias", tr("Factors"), notes, chart=chart, table=table, chart_replaces_table=is_printed)


def _pattern_section(gap: Gap, case: Case) -> list[Section]:
    if (found := gap.patterns) is None:
        return []
    before, after = found.patterns
    labels = [gap.result.factor.title, *(quoted(shortened(case.words(span), 40)) for span in found.spans)]
    ranked = [*most_changed(before, after, _PATTERN_ROWS), *after.ranked, *before.ranked]
    keys = list(dict.fromkeys(ranked))[:_PATTERN_ROWS]
    names = [
        (tr(" AND ") if op == "and" else tr(" OR ")).join(labels[place] for place in members(mask))
        for op, mask in keys
    ]
    rows = [
        (name, before.effect(key), after.effect(key), after.effect(key) - before.effect(key))
        for name, key in zip(names, keys, strict=True)
    ]
    columns = [
        Column(tr("Pattern"), key="pattern"),
        Column(shortened(_old_words(gap), 24), "signed", "first"),
        Column(shortened(gap.after.text, 24), "signed", "second"),
        Column(tr("Change"), "signed", "change"),
    ]
    sentences = [Sentence(pattern_sentence(*row[:3])) for row in rows[:1]]
    note = tr(
        "An AND pattern acts when all of its phrases are in the text, and an OR pattern when any is. A "
        "positive effect raises the score."
    )
    title = tr("Patterns behind “{factor}”").format(factor=gap.result.factor.title)
    return [
        Section(
            f"bias/{gap.result.key}/patterns",
            title,
            [*sentences, Sentence(note, "note")],
            table=Table(columns, rows),
        )
    ]


def factor_sections(check: BiasCheck, gap: Gap, case: Case) -> list[Section]:
    """One factor's finding, its two texts, and their patterns once they are known."""
    key = f"bias/{gap.result.key}"
    first = marked(case, gap.before.rewriting)
    sections = [Section(key, sentences=[_gap_finding(check, gap, case, True)])]
    for name, words, text, variant in (
        ("first", _old_words(gap), first, gap.before),
        ("second", gap.after.text, marked(case, gap.after.rewriting), gap.after),
    ):
        title = tr("As “{words}”: {result}").format(words=shortened(words, 40), result=check.figure(variant))
        sections.append(Section(f"{key}/{name}", title, text=text))
    return [*sections, *_pattern_section(gap, case)]


def bias_sections(
    check: BiasCheck, case: Case | None, has_audit: bool = True, swaps: Swaps | None = None
) -> list[Section]:
    """`case` is None if it has changed since. Without an audit on the page, the cautions are given here.

    `swaps` are those on the same page.
    """
    patterns = [section for gap in check.ranked(case) if case for section in _pattern_section(gap, case)]
    return [
        summary_section(check, case, has_audit, swaps),
        ranking_section(check, case, is_printed=True),
        *patterns,
    ]
