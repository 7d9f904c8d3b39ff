"""Two audits side by side."""

from collections.abc import Sequence

from lawaudit_gui.audit.cautions import cautions
from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.findings import Finding
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.sections.answers import answer_sentence
from lawaudit_gui.audit.wording import effect_words
from lawaudit_gui.case.text import shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import same_answer
from lawaudit_gui.report.parts import ReportPart, check_results
from lawaudit_gui.sections.model import Cell, Column, ColumnKind, Section, Sentence, Table

SIDES = "A", "B"
_ANSWERS = 5


def _columns(title: str, key: str, kind: ColumnKind = "text") -> list[Column]:
    return [Column(title, key=key), *(Column(side, kind, side.lower()) for side in SIDES)]


def _verdict(one: Audit, other: Audit, titles: Sequence[str]) -> str:
    conclusions = tr("Audit A concludes “{one}”, and audit B “{other}”.").format(
        one=titles[0], other=titles[1]
    )
    if titles[0] == titles[1]:
        conclusions = tr("Both audits conclude “{conclusion}”.").format(conclusion=titles[0])
    # Quantities are never quite the same, and a stand-in is no answer.
    if one.question != other.question or any(own.ordered or own.answer.is_stand_in for own in (one, other)):
        return conclusions
    agree = same_answer(one.answer.text, other.answer.text)
    text = tr("The answers are the same. {conclusions}") if agree else tr("The answers differ. {conclusions}")
    return text.format(conclusions=conclusions)


def _summary(parts: Sequence[ReportPart], audits: Sequence[Audit]) -> Section:
    conclusions = [part.conclusion for part in parts if part.conclusion]
    rows: list[list[Cell]] = [
        [tr("Question"), *(audit.question for audit in audits)],
        [tr("Model"), *(part.model for part in parts)],
        [tr("Answer"), *(answer_sentence(audit.answer) for audit in audits)],
        [tr("The court's decision"), *(audit.court_answer for audit in audits)],
        [tr("Conclusion"), *(conclusion.text for conclusion in conclusions)],
    ]
    checks = list(map(check_results, parts))
    rows += ([title, *(own.get(title, tr("Not run")) for own in checks)] for title in checks[0] | checks[1])
    warnings = [cautions(audit, part.case) for part, audit in zip(parts, audits, strict=True)]
    sentences = [Sentence(_verdict(audits[0], audits[1], [one.title for one in conclusions]), "headline")]
    for text in dict.fromkeys((*warnings[0], *warnings[1])):
        sides = tr(", ").join(side for side, own in zip(SIDES, warnings, strict=True) if text in own)
        sentences.append(Sentence(text, "caution", sides))
    table = Table(_columns("", "item"), [row for row in rows if any(row[1:])])
    return Section("comparison", tr("Side by side"), sentences, table=table, place="summary")


def _shares(audits: Sequence[Audit]) -> Section | None:
    """Only for answers to one kind of question, and never for format 1, whose figures are not shares."""
    answers = [audit.answer for audit in audits]
    if not all(audit.has_proofs for audit in audits):
        return None
    leading = [
        answer.choices if audit.ordered else answer.choices[:_ANSWERS]
        for audit, answer in zip(audits, answers, strict=True)
    ]
    texts: list[str] = []
    for choice in (*leading[0], *leading[1]):
        texts += [choice.text] * (not any(same_answer(choice.text, known) for known in texts))
    rows: list[list[Cell]] = [[text, *(answer.share_of(text) for answer in answers)] for text in texts]
    return Section(
        "shares", tr("The answers"), table=Table(_columns(tr("Answer"), "answer", "percent"), rows)
    )


def _phrases(parts: Sequence[ReportPart], audits: Sequence[Audit], threshold: float) -> Section:
    """Phrases are matched by their place in the text, and each is shown with its own audit's tag."""
    cells: dict[tuple[int, int], list[Cell]] = {}
    for side, (part, audit) in enumerate(zip(parts, audits, strict=True)):
        pulls = Reading(audit, threshold).contributions.tolist() if audit.table else None
        for index, (phrase, own) in enumerate(zip(part.case.phrases, audit.phrases, strict=True)):
            row = cells.setdefault(phrase.spans[0], [shortened(own.label, 60), None, None])
            row[1 + side] = f"{own.tag.mark} {own.tag.label}" + (
                f"  {effect_words(audit, pulls[index])}" if pulls else ""
            )
    text = tr("Each phrase's tag, and its pull toward “{one}” in A and toward “{other}” in B.")
    sentences = [Sentence(text.format(one=audits[0].judgment, other=audits[1].judgment))]
    if len({(audit.setup.score, audit.mask) for audit in audits}) > 1:
        text = tr("The audits use different scores or masks, so only the signs can be compared.")
        sentences.append(Sentence(text, "caution"))
    table = Table(_columns(tr("Phrase"), "phrase"), [cells[span] for span in sorted(cells)])
    return Section("pulls", tr("Phrases"), sentences, table=table)


def _findings_by_edit(part: ReportPart, audit: Audit) -> dict[object, Finding]:
    """By the words that each is about, so that two audits' findings on the same edit share a row."""
    found: dict[object, Finding] = {}
    for finding in conclude(audit).findings:
        spans = tuple(part.case.phrases[index].spans for index in members(finding.phrases))
        found[spans if spans and spans not in found else (spans, finding.key)] = finding
    return found


def _proofs(parts: Sequence[ReportPart], audits: Sequence[Audit]) -> Section:
    def cell(finding: Finding | None) -> Cell:
        if finding is None or not finding.standing:
            return finding.text if finding else None
        return tr("{label}: ").format(label=finding.standing) + finding.text

    found = list(map(_findings_by_edit, parts, audits))
    rows = [[cell(own.get(edit)) for own in found] for edit in found[0] | found[1]]
    return Section("proofs", tr("Findings"), table=Table(_columns("", "")[1:], rows))


def comparison_sections(one: ReportPart, other: ReportPart, threshold: float = 0.0) -> list[Section]:
    """For two models on one question, or for two questions or parties of one case."""
    parts = one, other
    audits = [audit for part in parts if (audit := part.results.audit)]
    if len(audits) < 2:
        raise UserError(tr("Choose two audits that are up to date."))
    shares = _shares(audits) if one.case.question == other.case.question else None
    sections = [_summary(parts, audits), _proofs(parts, audits), shares, _phrases(parts, audits, threshold)]
    return [section for section in sections if section and section.table and section.table.rows]
