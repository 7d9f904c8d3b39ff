"""The end of an audit's report: the proofs' texts, how to read it, and how to repeat it."""

from lawaudit_gui.audit.conclusion import Conclusion
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit, Rounding
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.striking import struck_text
from lawaudit_gui.language import tr
from lawaudit_gui.llm.masks import mask_meanings
from lawaudit_gui.sections.model import Section, Sentence

# A longer text would fill a page for each proof, and the struck words are quoted on page 1 in any case.
_LONGEST_PROOF = 2500


def proofs_section(audit: Audit, case: Case, conclusion: Conclusion) -> Section | None:
    sentences = []
    for finding in (one for one in conclusion.findings if one.is_leading):
        if finding.proof and len(text := struck_text(case, finding.proof.spans_in(case))) <= _LONGEST_PROOF:
            sentences += [Sentence(finding.text, label=finding.standing), Sentence(text, "note", tr("Text"))]
    if not sentences:
        return None
    opening = tr(
        "To check a proof, give its text to {model} in LawAudit as a case of its own, with the same question."
    )
    return Section(
        "proofs",
        tr("The proofs"),
        [Sentence(opening.format(model=audit.setup.model)), *sentences],
        place="appendix",
    )


def how_to_read() -> Section:
    guide = {
        tr("Share"): tr(
            "Each percentage is the weight that the model gives to one answer, out of all the answers to the "
            "question. It is not the chance that the answer is right."
        ),
        tr("Proof"): tr("The model's answer to the same case with some words struck out."),
        tr("Firm"): tr(
            "The edit changes the answer or moves it far, and further than harmless changes to the text do. "
            "A smaller change is called slight, and one that harmless changes can match is called unclear."
        ),
        tr("Pattern"): tr(
            "The model is asked again with every combination of phrases masked. A pattern is a set of "
            "phrases "
            "that together move its answer. An AND pattern acts when all its phrases are present, an OR "
            "pattern when any is."
        ),
        tr("Effect"): tr(
            "How hard a pattern or phrase pulls. +0.7 doubles the odds of the judgment and −0.7 halves them. "
            "For a term or an amount it is the change in per cent."
        ),
        tr("Reliable"): tr(
            "An AND pattern is reliable if it has a relevant phrase and no forbidden one. An OR "
            "pattern is reliable by its share of relevant phrases."
        ),
        tr("Limits"): tr(
            "The findings hold for this model, this prompt and these phrases. The tags are the author's own "
            "assessment. A flaw in words that were not tagged is not found. Sound reasons do not show that "
            "the answer is right."
        ),
    }
    sentences = [Sentence(text, label=label) for label, text in guide.items()]
    return Section("how-to-read", tr("How to read this"), sentences, place="appendix")


def _precision(rounding: Rounding | None) -> str:
    if rounding is None:
        return ""
    text = (
        tr(
            "8-bit scores were off by {error:.3f} on {count} versions. Those in doubt were read at full "
            "precision."
        )
        if rounding.fell_back
        else tr("8-bit scores were off by {error:.3f} on {count} versions, too little to change a finding.")
    )
    return text.format(error=rounding.error, count=rounding.count)


def to_repeat(audit: Audit, reading: Reading | None) -> Section:
    setup = audit.setup
    masks = [
        tr("{name}, {count:,} masked versions. {meaning}").format(
            name=f"{table.mask} {table.mask_digest}".strip(),
            count=table.measured,
            meaning=mask_meanings()[table.mask],
        )
        for table in filter(None, (audit.table, audit.second))
    ]
    rows = [
        (tr("Question"), audit.question),
        (tr("Model"), tr("{name}, revision {revision}").format(name=setup.model, revision=setup.revision)),
        (tr("Device"), f"{setup.device}, {setup.precision}"),
        (tr("Proofs"), _precision(audit.rounding)),
        (tr("Table"), _precision(audit.table_rounding)),
        (tr("Prompt"), f"{setup.prompt.name}: {setup.prompt.template_for(audit.ordered)}"),
        (tr("Score"), setup.score),
        *zip((tr("Mask"), tr("Second mask")), masks, strict=False),
    ]
    if reading:
        program = reading.metrics.patterns.program
        settings = tr(
            "Tolerance {tolerance:.0%} of the scores' range; extra cost {cost} a phrase; threshold "
            "{threshold:.0%} of the strongest pattern."
        ).format(tolerance=program.tolerance, cost=program.order_cost, threshold=program.threshold)
        rows.append((tr("Settings"), settings))
    rows.append((tr("Audited"), f"{setup.date}, LawAudit {setup.version}"))
    sentences = [Sentence(text, label=label) for label, text in rows if text]
    return Section("to-repeat", tr("To repeat it"), sentences, place="appendix")
