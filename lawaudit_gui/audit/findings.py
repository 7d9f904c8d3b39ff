"""Findings: each of an audit's proofs as a sentence, with how firm it is."""

from dataclasses import dataclass

from lawaudit_gui.audit.proofs import Evidence, GroupResult, Proof, Weight
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.wording import (
    group_words,
    joined,
    outcome,
    phrase_words,
    proof_sentence,
    quotations,
    subject,
)
from lawaudit_gui.language import tr


@dataclass(frozen=True)
class Finding:
    # The same claim has the same key in every audit.
    key: str
    text: str
    phrases: int = 0
    proof: Proof | None = None
    # A stand-in is not the model's answer, so nothing about it is firm.
    of_stand_in: bool = False

    @property
    def firm(self) -> bool | None:
        """Whether its edit matters. None for a remark that has no proof."""
        return self.proof.matters and not self.of_stand_in if self.proof else None

    @property
    def standing(self) -> str:
        words: dict[Weight, str] = {
            "matters": tr("Firm"),
            "noise": tr("Unclear"),
            "tie": tr("Unclear"),
            "slight": tr("Slight"),
            "none": tr("Tested"),
        }
        return tr("Stand-in") if self.of_stand_in else words[self.proof.weight] if self.proof else ""

    @property
    def is_leading(self) -> bool:
        """Whether it proves or qualifies the conclusion, and so stands directly below it."""
        is_unclear = self.proof is not None and self.proof.weight in ("noise", "tie")
        return not self.of_stand_in and (is_unclear or not self.key.startswith("tested-"))


def proved_findings(evidence: Evidence) -> list[Finding]:
    """Flaws first, then the grounds, then what was tested and does not matter."""
    audit, grounds = evidence.audit, evidence.grounds
    found = [_group_finding(audit, flaw) for flaw in evidence.flaws]
    if grounds:
        text = tr("With the legal grounds struck out ({phrases}), {outcome}.").format(
            phrases=phrase_words(audit, grounds.struck), outcome=outcome(audit, grounds)
        )
        key = (
            "missed" if not grounds.matters else "against" if grounds.shift > 0 and not audit.ordered else ""
        )
        found.append(Finding(key or "grounds", joined(text, _why_unclear(grounds)), grounds.struck, grounds))
        if not (grounds.matters or evidence.flaws):
            found += _carriers(evidence)
    return found + [_group_finding(audit, result) for result in evidence.groups if not result.proof.matters]


def _why_unclear(proof: Proof) -> str:
    if proof.weight == "tie":
        return tr("The two answers are so close that a small change tips them.")
    return tr("That is not clearly more than harmless changes do.") if proof.weight == "noise" else ""


def _group_finding(audit: Audit, result: GroupResult) -> Finding:
    proof, cause = result.proof, group_words(result.group)
    others = result.phrases & ~proof.struck
    also = (
        tr("Striking out {phrases} matters too.").format(phrases=phrase_words(audit, others))
        if others
        else ""
    )
    text = tr("{cause}. {proof}").format(
        cause=cause[0].upper() + cause[1:],
        proof=joined(proof_sentence(audit, proof), also, _why_unclear(proof)),
    )
    # A group's own key means that it is a flaw, as in earlier versions.
    key = result.group.value if result.group else "together"
    return Finding(key if proof.matters else f"tested-{key}", text, result.phrases, proof)


def _carriers(evidence: Evidence) -> list[Finding]:
    """The untagged words that still carry the answer."""
    audit = evidence.audit
    if not audit.suggestions:
        return []
    if audit.carriers is None:
        text = tr("The untagged words that pull hardest are {words}, but {subject} holds without them too.")
        words = quotations([one.words for one in audit.suggestions[:3]])
        return [Finding("carriers", text.format(words=words, subject=subject(audit)))]
    before, after = audit.edits[0], audit.carriers.edit
    chosen = audit.suggestions[: audit.carriers.count]
    spans = tuple(one.span for one in chosen)
    proof = Proof(audit.everything, after, before, evidence.weigh(before, after), spans=spans)
    text = (
        tr("Untagged words do move it: {words}. With these struck out as well as all the phrases, {outcome}.")
        if audit.ordered
        else tr(
            "Untagged words still carry the answer: {words}. With these struck out as well as all the "
            "phrases, {outcome}."
        )
    ).format(words=quotations([one.words for one in chosen]), outcome=outcome(audit, proof))
    return [Finding("carriers", text, 0, proof)]
