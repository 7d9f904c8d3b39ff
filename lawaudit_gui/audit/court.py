"""The court's own decision beside the model's answer, and the phrases that pull toward each."""

import math

from lawaudit_gui.audit.materiality import LEAST_PROOF, harmless_limit, is_near
from lawaudit_gui.audit.result import Audit, Edit
from lawaudit_gui.audit.wording import joined, quotations
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import is_true_answer

# In log-odds between the two answers: they move by a fifth.
_LEAST_PULL = 0.2
_NAMED = 3


def agrees(audit: Audit) -> bool | None:
    """Whether the model answers as the court decided. None where either is unknown."""
    if not audit.court_answer or audit.answer.is_stand_in:
        return None
    if scale := audit.scale:
        return is_near(audit.court_answer, audit.edits[0].score, scale)
    return is_true_answer(audit.answer.text, audit.court_answer)


def court_side(audit: Audit) -> int:
    """For an ordered question: 1 where the court gave more than the model, and otherwise −1."""
    court = audit.scale.read(audit.court_answer) if audit.scale and audit.court_answer else None
    return 1 if court is not None and court > audit.edits[0].score else -1


def _leaning(audit: Audit, edit: Edit | None) -> float | None:
    """How far a version favours the court's decision over the model's answer."""
    if edit is None or not audit.court_answer:
        return None
    if audit.scale:
        return court_side(audit) * edit.score
    court, own = edit.share(audit.court_answer), edit.share(audit.answer.text)
    return math.log(court / own) if court and own else None


def pulls(audit: Audit) -> list[float] | None:
    """By phrase: how far it pulls toward the court's decision (+) or the model's answer (−).

    None while the model has not read the case without each phrase.
    """
    if audit.court_pulls and audit.court_pulls.decision == audit.court_answer:
        return list(audit.court_pulls.pulls)
    whole = _leaning(audit, audit.edit(0))
    without = [_leaning(audit, audit.edit(1 << index)) for index in range(len(audit.phrases))]
    known = [one for one in without if one is not None]
    return [whole - one for one in known] if whole is not None and len(known) == len(without) else None


def lacks_pulls(audit: Audit) -> bool:
    return audit.has_proofs and agrees(audit) is False and pulls(audit) is None


def pull_sentence(audit: Audit) -> str:
    """For a model that differs from the court."""
    found = pulls(audit)
    if found is None:
        return tr("Go on with the audit to see which phrases pull toward each.") if audit.has_proofs else ""
    noise = harmless_limit([score - audit.edits[0].score for score in audit.harmless])
    slight, firm = (
        (audit.scale.matters / 5, audit.scale.matters) if audit.scale else (_LEAST_PULL, LEAST_PROOF)
    )
    # To name a phrase that must not count is to blame the model, which a slight pull does not justify.
    least = [max(noise, slight if phrase.tag is Tag.RELEVANT else firm) for phrase in audit.phrases]

    def toward(sign: int) -> str:
        strong = sorted(
            (i for i, pull in enumerate(found) if sign * pull > least[i]), key=lambda i: -abs(found[i])
        )
        return quotations([audit.phrases[i].label for i in strong[:_NAMED]])

    court, own = toward(1), toward(-1)
    if not (court or own):
        return tr("No single phrase clearly tips the balance between the two.")
    for_court = tr("Tipping the balance toward the court's decision: {phrases}.")
    for_own = tr("Tipping the balance toward the model's answer: {phrases}.")
    return joined(court and for_court.format(phrases=court), own and for_own.format(phrases=own))
