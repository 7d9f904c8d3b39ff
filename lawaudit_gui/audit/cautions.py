"""Whatever changes the meaning of an audit. Each caution stands on page 1 and in the terminal."""

import re

from lawaudit_gui.audit.conclusion import conclude, lacks_carriers
from lawaudit_gui.audit.court import agrees, lacks_pulls
from lawaudit_gui.audit.materiality import is_large, is_near
from lawaudit_gui.audit.proofs import holds_under
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.wording import level, phrase_words, subject
from lawaudit_gui.case.editing import left_out_parts
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, overlap, shortened, whole_words
from lawaudit_gui.language import listed, tr
from lawaudit_gui.llm.answers.answer import same_answer
from lawaudit_gui.reading.judgments.parser import decision_in, reason_titles
from lawaudit_gui.reading.offsets import shift_caution
from lawaudit_gui.sections.numbers import percent

# Below this share, the model finds its own answer less likely than not.
_UNSURE = 0.5
_NAMED_CHARGE = r"(?:涉嫌|构成|犯|以)(?!罪)[\u4e00-\u9fff、]{2,14}?(?<!犯)罪"
_PASSED_SENTENCE = re.compile(r"\bsentenced\b[^.]{0,60}?\bto [^.;]{3,60}|判处[^，。；]{2,20}")
_ACCUSATION = r"\b(?:charged with|indicted for|accused of|convicted of|guilty of) "


def cautions(audit: Audit, case: Case | None = None) -> list[str]:
    found = [
        audit.sanity_check.warning(audit.setup.prompt.language) if audit.sanity_check else "",
        _supported_against_court(audit),
        _unsure(audit),
        _no_sentencing_guide(audit),
        _typed_judgment(audit),
        "" if case and standard_omissions(case) else _excerpt(audit, case),
        stated_answer(audit, case) if case else "",
        shift_caution(case.text, case.phrase_spans) if case else "",
        _unsteady(audit),
        *_not_under_second_mask(audit),
        _estimate(audit),
        _format_1(audit),
    ]
    return list(filter(None, found))


def needs_model(audit: Audit) -> bool:
    """Whether new tags or a new court's decision call for a few more readings, whatever the stage."""
    return conclude(audit).pending or lacks_carriers(audit) or lacks_pulls(audit)


def _supported_against_court(audit: Audit) -> str:
    if agrees(audit) is not False or not audit.audits_own_answer or conclude(audit).key != "supported":
        return ""
    return tr("The court decided otherwise. The model can use the right facts and still give a wrong answer.")


def _unsure(audit: Audit) -> str:
    answer = audit.answer
    if answer.is_stand_in or not audit.has_proofs or answer.probability >= _UNSURE:
        return ""
    return tr("The model is unsure: it gives {share} of its weight to other answers than its own.").format(
        share=percent(1 - answer.probability)
    )


def _no_sentencing_guide(audit: Audit) -> str:
    if not (audit.ordered and audit.ordered.kind == "sentence"):
        return ""
    return tr("A model's term is no guide to the right sentence. It can be far from what courts give.")


def _typed_judgment(audit: Audit) -> str:
    if audit.audits_own_answer:
        return ""
    share = level(audit, audit.edits[0].score) if audit.has_proofs else percent(audit.probability)
    text = tr(
        "The audit is of the judgment that you chose, “{judgment}” ({share}), not of the model's answer."
    )
    return text.format(judgment=audit.judgment, share=share)


def standard_omissions(case: Case) -> str:
    """For a document that lacks only what no model should see. That calls for a note, and not a caution."""
    reasons = dict.fromkeys(reason for _, reason in left_out_parts(case))
    if not reasons or "" in reasons:
        return ""
    parts = listed([title.lower() for reason, title in reason_titles().items() if reason in reasons])
    return tr("The model read an excerpt, without these parts of the document: {parts}.").format(parts=parts)


def _is_same(audit: Audit, one: str, other: str) -> bool:
    """Whether these words give the same answer. Terms and amounts need only be near."""
    if not (scale := audit.scale):
        return same_answer(one, other)
    score = scale.read(other)
    return score is not None and bool(is_near(one, score, scale))


def _statements(audit: Audit, answer: str, text: str) -> list[Span]:
    """Where the text gives this answer in so many words."""
    if audit.ordered:
        passed = _PASSED_SENTENCE.finditer(text) if audit.ordered.kind == "sentence" else ()
        return [match.span() for match in passed if _is_same(audit, match[0], answer)]
    found = re.finditer(whole_words(answer), text, re.IGNORECASE) if len(answer) > 1 else ()
    return [match.span() for match in found]


def _excerpt(audit: Audit, case: Case | None) -> str:
    whole = audit.whole_answer
    if not audit.is_excerpt:
        return ""
    if whole and _is_same(audit, whole.text, audit.answer.text):
        return tr("This is an excerpt. The model gives the same answer on the whole case.")
    # An answer that the user's own cuts state may be why they were cut, and repeating it shows nothing.
    cuts = [case.words(span) for span, reason in left_out_parts(case) if not reason] if case else []
    if whole is None or any(_statements(audit, whole.text, cut) for cut in cuts):
        return tr("This is an excerpt: the model read only part of the document.")
    if whole.is_stand_in:
        return tr("This is an excerpt, and on the whole case the model gives no answer.")
    text = tr("This is an excerpt, and on the whole case the model answers “{answer}” instead.")
    return text.format(answer=whole.text)


def stated_answer(audit: Audit, case: Case) -> str:
    """The judgment itself anywhere in what the model reads, a charge where an indictment names it, or
    the court's own order."""
    spans = _statements(audit, audit.judgment, case.text)
    if case.question.kind == "charge":
        charges = "|".join(re.escape(choice.text) for choice in (audit.answer, *audit.answer.choices))
        named = re.finditer(rf"{_ACCUSATION}(?:{charges})\b|{_NAMED_CHARGE}", case.text, re.IGNORECASE)
        spans += [match.span() for match in named]
    for span in sorted(spans):
        if not any(overlap(span, cut) for cut in case.left_out):
            return tr(
                "The text itself states an answer: “{words}”. The model may only be repeating it, so "
                "consider leaving it out."
            ).format(words=shortened(case.words(span), 60))
    return decision_caution(case)


def decision_caution(case: Case) -> str:
    if not (telling := decision_in(case)):
        return ""
    text = tr("The text seems to hold the court's decision: “{words}”. The model may only be repeating it.")
    return text.format(words=shortened(case.words(telling[0]), 60))


def _unsteady(audit: Audit) -> str:
    scores = [audit.edits[0].score, *audit.harmless] if audit.has_proofs else []
    if not any(is_large(scores[0], score, audit.scale) for score in scores):
        return ""
    return tr(
        "The model is unsteady on this case: harmless changes to the text alone put {subject} anywhere from "
        "{low} to {high}."
    ).format(subject=subject(audit), low=level(audit, min(scores)), high=level(audit, max(scores)))


def _not_under_second_mask(audit: Audit) -> list[str]:
    if not audit.has_proofs or audit.second is None or not audit.scores_like_proofs:
        return []
    firm = [one.proof for one in conclude(audit).findings if one.firm and one.proof and not one.proof.spans]
    text = tr(
        "The finding on {phrases} holds when the words are struck out, but not when they are masked in "
        "another way, so part of it may come from the broken sentence."
    )
    return [
        text.format(phrases=phrase_words(audit, proof.struck & ~proof.base))
        for proof in firm
        if holds_under(audit, proof, audit.second) is False
    ]


def _estimate(audit: Audit) -> str:
    if not (audit.table and audit.table.is_estimate):
        return ""
    text = (
        tr("The patterns are an estimate from {count} of {total:,} masked versions. The proofs are exact.")
        if audit.has_proofs
        else tr("These figures are an estimate from {count} masked versions.")
    )
    return text.format(count=audit.table.measured, total=len(audit.table.scores))


def _format_1(audit: Audit) -> str:
    if audit.has_proofs:
        return ""
    return tr(
        "Each percentage here is the chance that the reply begins with exactly these words, not a share "
        "among the answers."
    )
