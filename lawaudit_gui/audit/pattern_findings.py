"""What the table's patterns say, in sentences. They describe the reasoning; only proofs decide the
conclusion."""

import math

import numpy as np

from lawaudit_gui.audit.findings import Finding
from lawaudit_gui.audit.materiality import is_large
from lawaudit_gui.audit.proofs import Evidence, grouped
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.wording import direction, group_words, joined, phrase_words, subject
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.interactions.metrics import tagged
from lawaudit_gui.language import tr
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.numbers import percent

# Without proofs, a group of phrases is named when it has this share of all influence for each, up to the cap.
_SHARE_EACH, _SHARE_CAP = 0.12, 0.2
_SINGLE_PHRASES = 0.85
_MOSTLY_CANCELS = 0.6
# The strongest phrase against the next.
_STANDS_OUT = 1.5
# Of the tags' rearrangements: at most this many do as well, or at least this many do.
_ABOVE_CHANCE, _AT_CHANCE = 0.05, 0.25
# A few phrases have so few rearrangements that even the best does not stand out among them.
_CLEAR_LEAD = 0.15
# In log-odds: the odds move by less than a third.
_HARDLY = 0.3


def phrases_hardly_matter(reading: Reading) -> bool:
    """Whether no edit that tests the tags matters, nor striking all the phrases out."""
    audit, scores = reading.audit, reading.table.array
    if audit.has_proofs and not (evidence := Evidence(audit)).missing:
        proofs = evidence.grounds, evidence.proof(audit.everything)
        return not (evidence.flaws or any(proof and proof.matters for proof in proofs))
    if audit.scores_like_proofs:
        return not is_large(scores.min(), scores.max(), audit.scale)
    return bool(max(abs(scores[-1] - scores[0]), 2 * scores.std()) < _HARDLY)


def _grounds_pull(reading: Reading) -> float:
    """From the proof where there is one, so that the ratio cannot contradict the conclusion."""
    if reading.audit.has_proofs and (grounds := Evidence(reading.audit).grounds):
        return -grounds.shift if grounds.weight in ("matters", "slight") else 0.0
    return float(reading.table.scores[-1] - reading.table.scores[-1 - tagged(reading.tags, Tag.RELEVANT)])


def _ratio(value: float | None, interval: Interval | None) -> str:
    return tr("about {estimate}").format(estimate=interval.worded(percent)) if interval else percent(value)


def ratio_sentence(reading: Reading) -> str:
    """The reliable ratio, its chance level, and which way the grounds pull."""
    audit, first, pull = reading.audit, reading.metrics, _grounds_pull(reading)
    if first.reliable_ratio is None:
        return tr("The phrases have no effect at all on this judgment.")
    if phrases_hardly_matter(reading):
        text = tr(
            "The tagged phrases hardly move {subject}, so their patterns say little about the model's "
            "reasons. Of that small influence, {ratio} involves the legal grounds."
        )
    elif pull < 0 and not audit.ordered:
        text = tr(
            "The legal grounds make up {ratio} of the phrases' influence, but they pull {direction}, so this "
            "is no support for it. Tags placed at random would give {chance}."
        )
    elif pull == 0:
        text = tr(
            "The legal grounds make up {ratio} of the phrases' influence, but on balance they pull neither "
            "way. Tags placed at random would give {chance}."
        )
    else:
        text = tr(
            "Of the phrases' influence, {ratio} is reliable: it comes from the legal grounds, which pull "
            "{direction}. Tags placed at random would give {chance}."
        )
    text = text.format(
        subject=subject(audit),
        ratio=_ratio(first.reliable_ratio, reading.reliable_interval),
        chance=percent(first.chance_ratio),
        direction=direction(audit, pull),
    )
    if reading.second is None or reading.second.reliable_ratio is None:
        return text
    second = _ratio(reading.second.reliable_ratio, reading.second_interval)
    return joined(text, tr("Under a second mask the grounds' part is {ratio}.").format(ratio=second))


def _indications(reading: Reading) -> list[Finding]:
    """For an audit without proofs: the groups that must not count and hold much of the influence."""
    audit, table, found = reading.audit, reading.table, []
    weights = np.abs(reading.contributions) / np.abs(reading.contributions).sum()
    for group, phrases in grouped(audit).items():
        share = float(weights[list(members(phrases))].sum())
        if group and share >= min(_SHARE_CAP, _SHARE_EACH * phrases.bit_count()):
            text = tr(
                "Not proved: {share} of the phrases' influence comes from {cause} ({phrases}). Masking them "
                "moves the chance that the reply begins with “{judgment}” from {before} to {after}."
            ).format(
                share=percent(share),
                cause=group_words(group),
                phrases=phrase_words(audit, phrases),
                judgment=audit.judgment,
                before=percent(math.exp(table.log_probabilities[-1])),
                after=percent(math.exp(table.log_probabilities[-1 - phrases])),
            )
            found.append(Finding(group.value, text, phrases))
    return found


def _strongest(reading: Reading) -> list[Finding]:
    pulls = reading.contributions
    top, weights = int(np.argmax(np.abs(pulls))), np.sort(np.abs(pulls))
    margin = float(reading.margins.contributions.max()) if reading.margins else 0.0
    if len(pulls) < 2 or weights[-1] - margin <= _STANDS_OUT * weights[-2]:
        return []
    text = tr(
        "On average over all the masked versions, the strongest phrase is “{phrase}”, which pulls "
        "{direction}."
    ).format(phrase=reading.labels[top], direction=direction(reading.audit, pulls[top]))
    return [Finding(f"strongest-{top + 1}-{'toward' if pulls[top] > 0 else 'away'}", text, 1 << top)]


def _against_chance(reading: Reading) -> list[Finding]:
    metrics = reading.metrics
    # With one kind of tag every rearrangement is the same.
    if metrics.chance_share is None or len(set(reading.tags)) < 2:
        return []
    share, lead = percent(metrics.chance_share), (metrics.reliable_ratio or 0) - (metrics.chance_ratio or 0)
    if metrics.chance_share <= _ABOVE_CHANCE:
        text = tr("The grounds' part is larger than chance: only {share} of random taggings give as much.")
        return [Finding("above-chance", text.format(share=share))]
    if metrics.chance_share >= _AT_CHANCE and lead < _CLEAR_LEAD:
        text = tr("The grounds' part is not clearly above chance: {share} of random taggings give as much.")
        return [Finding("chance", text.format(share=share))]
    return []


def _habits(reading: Reading) -> list[Finding]:
    found, metrics = [], reading.metrics
    strength = np.abs(metrics.by_order[0]).sum(axis=0)
    if len(reading.tags) > 1 and strength[0] >= _SINGLE_PHRASES * strength.sum():
        text = tr(
            "The model weighs the phrases one by one and hardly combines them: single phrases are {share} "
            "of its reasoning."
        )
        found.append(Finding("single-phrases", text.format(share=percent(strength[0] / strength.sum()))))
    if (metrics.conflict_ratio or 0) >= _MOSTLY_CANCELS:
        text = tr(
            "The model's patterns mostly cancel: {share} of their strength is spent against one another."
        )
        found.append(Finding("cancelling", text.format(share=percent(metrics.conflict_ratio))))
    return found


def _widened(reading: Reading) -> list[Finding]:
    text = tr("This model cannot mask “{phrase}” by itself, so “{widened}” was masked.")
    return [
        Finding(f"widened-{i + 1}", text.format(phrase=reading.labels[i], widened=phrase.widened), 1 << i)
        for i, phrase in enumerate(reading.audit.phrases)
        if phrase.widened
    ]


def pattern_findings(reading: Reading) -> list[Finding]:
    if reading.metrics.reliable_ratio is None or not reading.contributions.any():
        return _widened(reading)
    if phrases_hardly_matter(reading):
        return _widened(reading)
    found = ([] if reading.audit.has_proofs else _indications(reading)) + _strongest(reading)
    # These compare figures that an estimate does not give closely enough.
    if not reading.table.is_estimate:
        found += _against_chance(reading) + _habits(reading)
    return found + _widened(reading)
