"""The words that an audit's sentences share: phrases, percentages, terms and proofs."""

import math
from collections.abc import Container, Sequence

from lawaudit_gui.audit.materiality import share_of
from lawaudit_gui.audit.proofs import Group, Proof
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.case.text import shortened
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.language import listed, quoted, tr
from lawaudit_gui.sections.numbers import percent, signed

_QUOTED = 4


def quotations(words: Sequence[str], partial: Container[str] = ()) -> str:
    """The first few in quotation marks, and a count of the rest. Those in `partial` stand for more words."""
    shown = words if len(words) <= _QUOTED else words[: _QUOTED - 1]
    items = [quoted(shortened(one, 60 if len(words) < 3 else 44)) for one in shown]
    items = [
        tr("{words} etc.").format(words=item) if one in partial else item
        for one, item in zip(shown, items, strict=True)
    ]
    if len(shown) < len(words):
        items.append(tr("{count} more phrases").format(count=len(words) - len(shown)))
    return listed(items)


def phrase_words(audit: Audit, phrases: int) -> str:
    chosen = [audit.phrases[index] for index in members(phrases)]
    return quotations([one.label for one in chosen], {one.label for one in chosen if one.has_other_words})


def group_words(group: Group) -> str:
    names: dict[Group, str] = {
        Reason.OTHER_PERSON: tr("another person's actions"),
        Reason.IDENTITY: tr("a person's identity"),
        Reason.NO_BEARING: tr("words with no legal bearing"),
        Tag.FORBIDDEN: tr("words tagged forbidden"),
        Tag.IRRELEVANT: tr("words tagged irrelevant"),
        None: tr("the irrelevant and forbidden phrases together"),
    }
    return names[group]


def level(audit: Audit, score: float) -> str:
    """An `answers` score as the user knows it: a share, or a term or an amount."""
    return audit.scale.words(score) if audit.scale else percent(share_of(score))


def effect_words(audit: Audit, effect: float) -> str:
    """A difference of scores. On a logarithmic scale it is a factor, printed as a change in per cent."""
    scale = audit.scale
    if scale and scale.is_logarithmic:
        change = 100 * math.expm1(effect)
        return f"{change:+.{int(abs(change) < 9.5)}f}%".replace("-", "−") if abs(change) >= 0.05 else "0"
    return signed(effect)


def subject(audit: Audit) -> str:
    """What is audited, to stand in a sentence: the judgment in quotation marks, or “the term”."""
    if audit.ordered is None:
        return quoted(audit.judgment)
    return {"sentence": tr("the term"), "amount": tr("the amount")}.get(audit.ordered.kind, tr("the answer"))


def direction(audit: Audit, effect: float) -> str:
    """Which way an effect pulls, to follow “pulls”."""
    if audit.ordered is None:
        words = tr("toward “{judgment}”") if effect > 0 else tr("away from “{judgment}”")
        return words.format(judgment=audit.judgment)
    return (tr("{subject} up") if effect > 0 else tr("{subject} down")).format(subject=subject(audit))


def outcome(audit: Audit, proof: Proof) -> str:
    """What an edit does, as the end of a sentence that says what was struck out."""
    before, after = proof.before, proof.after
    fields = {
        "subject": subject(audit),
        "before": level(audit, before.score),
        "after": level(audit, after.score),
    }
    if fields["before"] == fields["after"]:
        change = tr("{subject} stays at {after}")
    elif proof.shift < 0:
        change = tr("{subject} falls from {before} to {after}")
    else:
        change = tr("{subject} rises from {before} to {after}")
    change = change.format(**fields)
    if audit.ordered or after.answer is None or before.answer is None or before.gives(after.answer):
        return change
    if after.gives(audit.judgment):
        return tr(
            "the model answers {subject} instead of “{old}”, at {after} against {before} before"
        ).format(**fields, old=before.answer)
    return tr("the model answers “{answer}” ({share}), and {change}").format(
        answer=after.answer, share=percent(after.share(after.answer)), change=change
    )


def proof_sentence(audit: Audit, proof: Proof) -> str:
    """Such as: With “drew a knife” struck out, the model answers “assault” (71%), and “robbery” falls…"""
    fields = {"phrases": phrase_words(audit, proof.struck & ~proof.base), "outcome": outcome(audit, proof)}
    if proof.base:
        return tr(
            "Without the legal grounds the model keeps its answer. With {phrases} struck out too, {outcome}."
        ).format(**fields)
    return tr("With {phrases} struck out, {outcome}.").format(**fields)


def joined(*sentences: str) -> str:
    """Sentences in a row. Chinese puts no space between them."""
    return "".join(one if one.endswith("。") else f"{one} " for one in sentences if one).rstrip()
