"""When a change in the model's answer is large enough to matter. Proofs, swaps and studies share this."""

import math
from collections.abc import Sequence

from lawaudit_gui.case.scales import Scale

# Of the judgment's share among the answers.
LARGE = 0.10
VISIBLE = 0.01
# In log-odds. Six harmless changes can agree by luck, and proofs that fell short of halving or doubling the
# odds did not hold under another mask, even where they changed the answer.
LEAST_PROOF = math.log(2)
# In root mean squares of the harmless shifts. With six of them, Student's t gives 2.45 at 95%.
_HARMLESS_FACTOR = 2.5
# Scores that differ by less are the same but for rounding.
_ROUNDING = 0.01


def share_of(score: float) -> float:
    """The share whose log-odds is this `answers` score."""
    return (1 + math.tanh(score / 2)) / 2 if score > -10 else math.exp(score) / (1 + math.exp(score))


def is_large(before: float, after: float, scale: Scale | None = None) -> bool:
    """Whether two scores are 10 points of share apart or, on a scale, as far as it says matters."""
    if scale:
        return abs(after - before) >= scale.matters
    return abs(share_of(after) - share_of(before)) >= LARGE


def is_near(words: str, score: float, scale: Scale) -> bool | None:
    """Whether a term or an amount in words is much the same as this score. None if it cannot be read."""
    read = scale.read(words)
    return None if read is None else not is_large(read, score, scale)


def doubles_odds(before: float, after: float) -> bool:
    """Or halves them. A smaller change can alter the answer only by tipping a near tie."""
    return abs(after - before) >= LEAST_PROOF


def is_decisive(before: float, after: float, scale: Scale | None = None) -> bool:
    """Whether a change is large enough for a proof, which also has to halve or double the odds."""
    return is_large(before, after, scale) and (scale is not None or doubles_odds(before, after))


def decisive_scores(score: float, limit: float, scale: Scale | None) -> tuple[float | None, float | None]:
    """The nearest scores below and above that are decisive and beyond `limit`. None where no share is."""
    if scale:
        return score - max(scale.matters, limit), score + max(scale.matters, limit)

    def below(start: float) -> float | None:
        share = share_of(start) - LARGE
        return min(math.log(share / (1 - share)), start - max(LEAST_PROOF, limit)) if share > 0 else None

    mirrored = below(-score)
    return below(score), None if mirrored is None else -mirrored


def is_visible(before: float, after: float, scale: Scale | None = None) -> bool:
    """Whether the change shows in the printed figures, however slight it is."""
    if scale:
        return abs(after - before) >= scale.matters / 5 and scale.words(before) != scale.words(after)
    return abs(share_of(after) - share_of(before)) >= VISIBLE


def harmless_limit(shifts: Sequence[float]) -> float:
    """The largest shift of score that a harmless change could be expected to cause."""
    spread = math.sqrt(sum(shift**2 for shift in shifts) / len(shifts)) if shifts else 0.0
    return max(_HARMLESS_FACTOR * spread, *map(abs, shifts), _ROUNDING, 0.0)
