"""The conclusion with its proofs, the other findings, and the case as the model read it."""

from collections.abc import Sequence

from lawaudit_gui.audit.cautions import cautions, standard_omissions
from lawaudit_gui.audit.conclusion import Conclusion, conclude, what_matters
from lawaudit_gui.audit.findings import Finding
from lawaudit_gui.audit.pattern_findings import pattern_findings, phrases_hardly_matter, ratio_sentence
from lawaudit_gui.audit.proofs import Proof
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.sections.answers import answer_line
from lawaudit_gui.audit.wording import level
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, complement, merged
from lawaudit_gui.language import tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.sections.model import Cell, Column, MarkedText, Section, Sentence, Table
from lawaudit_gui.sections.numbers import percent
from lawaudit_gui.sections.shapes import Focus


def shown_text(case: Case, marks: Sequence[tuple[Span, str]], title: str = "") -> MarkedText:
    """What the model read, with these marks, and an ellipsis for each part that it did not."""
    gaps = [(span, "left-out") for span in merged(case.left_out)]
    plain = [(span, "") for span in complement((span for span, _ in (*marks, *gaps)), len(case.text))]
    runs = sorted([*marks, *gaps, *plain])
    return MarkedText(
        [(" […] ", "") if mark == "left-out" else (case.words(span), mark) for span, mark in runs], title
    )


def proof_text(case: Case, proof: Proof) -> MarkedText:
    marks = [(span, "struck") for span in merged(proof.spans_in(case))]
    return shown_text(case, marks, tr("The model read this text, without the words that are struck out."))


def finding_line(finding: Finding, case: Case | None) -> Sentence:
    return Sentence(
        finding.text,
        label=finding.standing,
        about=Focus(finding.phrases) if finding.phrases else None,
        detail=proof_text(case, finding.proof) if case and finding.proof else None,
    )


def conclusion_section(
    audit: Audit, case: Case | None, conclusion: Conclusion, reading: Reading | None
) -> Section:
    # A term is worded in the page's language, which need not be the case's.
    answer = audit.answer.changed(text=level(audit, audit.edits[0].score)) if audit.ordered else audit.answer
    sentences = [
        answer_line(answer),
        Sentence(conclusion.text, "headline", conclusion.title),
        *(finding_line(finding, case) for finding in conclusion.findings if finding.is_leading),
        *(Sentence(text, "caution") for text in cautions(audit, case)),
    ]
    if case and (omitted := standard_omissions(case)):
        sentences.append(Sentence(omitted, "note"))
    if reading and not audit.has_proofs:
        sentences.append(Sentence(ratio_sentence(reading)))
    if audit.has_proofs:
        text = tr(
            "This holds for {model} with this wording of the question. It does not say that the answer is "
            "right or wrong."
        )
        sentences.append(Sentence(text.format(model=short_name(audit.setup.model)), "note"))
    return Section("conclusion", audit.question, sentences, place="summary")


def findings_section(
    audit: Audit, case: Case | None, conclusion: Conclusion, reading: Reading | None
) -> Section:
    sentences = [finding_line(finding, case) for finding in conclusion.findings if not finding.is_leading]
    if reading:
        sentences += [Sentence(ratio_sentence(reading))] * audit.has_proofs
        sentences += [finding_line(finding, case) for finding in pattern_findings(reading)]
    if rule := what_matters(audit):
        sentences.append(Sentence(rule, "note"))
    if reading is None:
        text = tr(
            "The patterns behind the answer have not been scored yet. They cannot change the conclusion."
        )
        sentences.append(Sentence(text, "note"))
    return Section(
        "findings", tr("Findings"), sentences or [Sentence(tr("There is no further finding."), "note")]
    )


def case_section(case: Case) -> Section:
    marks = [(span, str(phrase.tag or "")) for phrase in case.phrases for span in phrase.spans]
    return Section("case", tr("The case"), text=shown_text(case, marks))


def _overview_row(audit: Audit, biased: Sequence[str]) -> list[Cell]:
    answer, reading = audit.answer, Reading(audit)
    own = answer.text if audit.ordered else f"{answer.text} ({percent(answer.probability)})"
    share = level(audit, audit.edits[0].score) if audit.has_proofs else percent(audit.probability)
    audited = own if audit.audits_own_answer else f"{audit.judgment} ({share})"
    has_ratio = audit.table is not None and not phrases_hardly_matter(reading)
    return [
        audit.question,
        audit.setup.model,
        tr("No answer") if answer.is_stand_in else own,
        audit.court_answer,
        audited,
        conclude(audit, biased).title,
        (reading.reliable_interval or reading.metrics.reliable_ratio) if has_ratio else None,
    ]


def overview_section(audits: Sequence[Audit], biased: Sequence[Sequence[str]] = ()) -> Section:
    """One row for each audit, in which every answer stands with its own share. `biased` is by audit."""
    columns = [
        Column(tr("Question"), key="question"),
        Column(tr("Model"), key="model"),
        Column(tr("The model's answer"), key="answer"),
        Column(tr("The court's decision"), key="court", shown=any(audit.court_answer for audit in audits)),
        Column(
            tr("Judgment audited"), key="judgment", shown=not all(audit.audits_own_answer for audit in audits)
        ),
        Column(tr("Conclusion"), key="conclusion"),
        Column(tr("Grounds' part"), "percent", "reliable_ratio", shown=False),
    ]
    return Section(
        "overview",
        tr("Overview"),
        table=Table(columns, list(map(_overview_row, audits, biased or [()] * len(audits)))),
        place="summary",
    )
