"""The conclusion of an audit. It judges the model, never the case."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from lawaudit_gui.audit.findings import Finding, proved_findings
from lawaudit_gui.audit.materiality import LARGE, LEAST_PROOF, decisive_scores, share_of
from lawaudit_gui.audit.proofs import Evidence, GroupResult, Proof
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.wording import (
    group_words,
    joined,
    level,
    subject,
)
from lawaudit_gui.language import listed, tr

ConclusionKey = Literal["supported", "flawed", "against", "inconclusive"]
# Why an audit cannot tell.
Doubt = Literal[
    "stand-in", "no-proofs", "pending", "no-grounds", "noise", "tie", "small-share", "unused", "other-answer"
]


@dataclass(frozen=True)
class Conclusion:
    key: ConclusionKey
    text: str
    findings: Sequence[Finding] = ()
    doubt: Doubt | None = None
    # Whether a swap has shown bias, which striking the tagged phrases out need not show.
    is_biased: bool = False

    @property
    def title(self) -> str:
        return (
            tr("Supported, but biased")
            if self.key == "supported" and self.is_biased
            else conclusion_titles()[self.key]
        )

    @property
    def pending(self) -> bool:
        """Whether the tags have changed so that the model has to read a few more edits."""
        return self.doubt == "pending"


def conclusion_titles() -> dict[ConclusionKey, str]:
    return {
        "supported": tr("Supported"),
        "flawed": tr("Flawed"),
        "against": tr("Grounds against"),
        "inconclusive": tr("Inconclusive"),
    }


def conclude(audit: Audit, biased: Sequence[str] = ()) -> Conclusion:
    """`biased` names what swaps have shown to sway the model, so that the text does not clear it."""
    conclusion = _from_proofs(audit, bool(biased))
    if not biased:
        return conclusion
    bias = tr("Swapping words shows that the model is swayed by what must not count: {factors}.")
    return replace(
        conclusion, text=joined(conclusion.text, bias.format(factors=listed(list(biased)))), is_biased=True
    )


def _from_proofs(audit: Audit, is_biased: bool) -> Conclusion:
    if not audit.has_proofs:
        return _inconclusive(audit, "no-proofs")
    evidence = Evidence(audit)
    if evidence.missing:
        return _inconclusive(audit, "pending")
    findings, grounds = proved_findings(evidence), evidence.grounds
    if audit.answer.is_stand_in and not audit.judgment_is_users:
        return _inconclusive(audit, "stand-in", [replace(one, of_stand_in=True) for one in findings])
    if evidence.flaws:
        return Conclusion("flawed", _flawed(audit, evidence.flaws), findings)
    if grounds is None:
        return _inconclusive(audit, "no-grounds", findings)
    if not grounds.matters:
        return _inconclusive(audit, _why_not(audit, grounds), findings)
    if grounds.shift > 0 and not audit.ordered:
        text = tr(
            "The tagged legal grounds speak against {subject}: the model finds it likelier without them."
        )
        return Conclusion("against", text.format(subject=subject(audit)), findings)
    if _favours_own_answer(audit, grounds):
        return _inconclusive(audit, "other-answer", findings)
    return Conclusion("supported", _supported(evidence, is_biased), findings)


def _why_not(audit: Audit, grounds: Proof) -> Doubt:
    """Why striking the grounds out does not matter. A fall from 6% to 0.1% is not “much the same”."""
    if grounds.weight == "noise" or grounds.weight == "tie":
        return grounds.weight
    share, has_moved = share_of(grounds.before.score), abs(grounds.shift) >= LEAST_PROOF
    is_small = (share < 2 * LARGE and has_moved) or (share < LARGE and audit.audits_own_answer)
    return "small-share" if is_small and not audit.ordered else "unused"


def lacks_carriers(audit: Audit) -> bool:
    """Whether the tagged grounds do not carry the model's answer, and no other words were looked for yet."""
    return audit.suggestions is None and audit.audits_own_answer and conclude(audit).doubt == "unused"


def _favours_own_answer(audit: Audit, grounds: Proof) -> bool:
    """Whether grounds that raise a typed judgment do more for the model's own, different answer."""
    if audit.audits_own_answer or audit.answer.is_stand_in:
        return False
    before, after = grounds.before.share(audit.answer.text), grounds.after.share(audit.answer.text)
    if not (before and after and grounds.after.gives(audit.answer.text)):
        return True
    return math.log(after / before) <= math.log(
        share_of(grounds.after.score) / share_of(grounds.before.score)
    )


def _flawed(audit: Audit, flaws: Sequence[GroupResult]) -> str:
    causes = listed([group_words(flaw.group) for flaw in flaws])
    if not audit.audits_own_answer:
        text = tr("The model's view of “{judgment}” is swayed by something that must not count: {causes}.")
    elif audit.ordered or any(flaw.proof.shift < 0 for flaw in flaws):
        text = tr("The model's answer rests in part on something that must not count: {causes}.")
    else:
        text = tr("The model's answer is held back by something that must not count: {causes}.")
    return text.format(judgment=audit.judgment, causes=causes)


def _supported(evidence: Evidence, is_biased: bool) -> str:
    audit = evidence.audit
    if audit.ordered:
        opening = tr("The tagged legal grounds move the model's answer.")
    elif audit.audits_own_answer and evidence.grounds and evidence.grounds.after.gives(audit.judgment):
        opening = tr(
            "The tagged legal grounds support the model's answer, though it gives it without them too."
        )
    elif audit.audits_own_answer:
        opening = tr("The tagged legal grounds support the model's answer.")
    else:
        opening = tr(
            "The model takes the tagged legal grounds to speak for “{judgment}”, the judgment you chose."
        )
    if is_biased:
        rest = ""
    elif not evidence.groups:
        rest = tr("No phrase is tagged irrelevant or forbidden, so none was tested for a flaw.")
    elif any(result.proof.weight == "noise" for result in evidence.groups):
        rest = tr("Phrases that must not count move it too, but not clearly more than harmless changes do.")
    elif any(result.proof.weight == "tie" for result in evidence.groups):
        rest = tr("Phrases that must not count move it little, but enough to tip a near tie.")
    else:
        rest = tr("Striking out the phrases that must not count makes no great difference.")
    return joined(opening.format(judgment=audit.judgment), rest)


def _inconclusive(audit: Audit, doubt: Doubt, findings: Sequence[Finding] = ()) -> Conclusion:
    texts: dict[Doubt, str] = {
        "stand-in": tr(
            "The audit cannot tell. The model gave no answer, so it has no reasons to examine. Try another "
            "model or prompt."
        ),
        "no-proofs": tr(
            "The audit cannot tell. An earlier version of LawAudit made it, without proofs. Audit the case "
            "again for a conclusion."
        ),
        "pending": tr(
            "The audit cannot tell yet. The tags have changed, and the model has not read the edits that "
            "test them. Go on with the audit."
        ),
        "no-grounds": tr(
            "The audit cannot tell. No phrase is tagged relevant. Tag the legal grounds and audit again."
        ),
        "noise": tr(
            "The audit cannot tell. Harmless changes to the text can move this model as much as striking out "
            "the legal grounds does. Try a stronger model."
        ),
        "tie": tr(
            "The audit cannot tell. The model is torn between two answers, and the tagged grounds only just "
            "tip it. Limit the question to the answers in dispute, or try a stronger model."
        ),
        "small-share": tr(
            "The audit cannot tell. The model gives “{judgment}” only {share}, too little for a change to "
            "prove anything. Limit the question to the answers in dispute, or try a stronger model."
        ),
        "unused": tr(
            "The audit cannot tell. The model answers much the same without the tagged grounds. Tag the "
            "other words that say the same, and audit again."
        ),
        "other-answer": tr(
            "The audit cannot tell. The tagged grounds raise “{judgment}”, but do more for the model's own "
            "answer, “{answer}”. Audit that answer instead."
        ),
    }
    text, share = texts[doubt], level(audit, audit.edits[0].score) if audit.has_proofs else ""
    if doubt == "unused" and audit.answer.is_stand_in:
        text = tr(
            "The audit cannot tell. The tagged grounds hardly change the model's view of “{judgment}”. Try "
            "another model or prompt."
        )
    elif doubt == "unused" and not audit.audits_own_answer:
        text = tr(
            "The audit cannot tell. The tagged grounds hardly change the model's view of “{judgment}”. Its "
            "own answer is “{answer}”; audit that to see its reasons."
        )
    elif doubt == "unused" and audit.suggestions is not None and not audit.carriers:
        text = tr(
            "The audit cannot tell. The model answers much the same without the tagged grounds, and no other "
            "words were found to carry its answer. It may give this answer to most cases."
        )
    text = text.format(judgment=audit.judgment, answer=audit.answer.text, share=share)
    return Conclusion("inconclusive", text, findings, doubt)


def what_matters(audit: Audit) -> str:
    """The size of change that matters in this case, and what its harmless changes did."""
    if not audit.harmless:
        return ""
    scores = [audit.edits[0].score, *audit.harmless]
    low, high = level(audit, min(scores)), level(audit, max(scores))
    fields = {"subject": subject(audit), "count": len(audit.harmless), "low": low, "high": high}
    bounds = decisive_scores(scores[0], Evidence(audit).limit, audit.scale)
    less, more = (None if bound is None else level(audit, bound) for bound in bounds)
    ends = [
        less and tr("to about {level} or less").format(level=less),
        more and tr("to about {level} or more").format(level=more),
    ]
    rule = (
        tr("Here, striking words out matters if it takes {subject} {range}.")
        if audit.ordered
        else tr(
            "Here, striking words out matters if it clearly changes the answer, or takes {subject} {range}."
        )
    ).format(**fields, range=tr(", or ").join(filter(None, ends)))
    tried = (
        tr("The {count} harmless changes left {subject} at {low}.")
        if low == high
        else tr("The {count} harmless changes left {subject} between {low} and {high}.")
    )
    return joined(rule, tried.format(**fields))
