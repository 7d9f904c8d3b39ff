"""Instrumental variables with an intercept and one instrument for each article.

Errors are clustered on `groups`; where every row is its own, they are the robust ones.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.bootstrap import group_sums

Bounds = tuple[float, float]
UNBOUNDED = -np.inf, np.inf
_CRITICAL = chdtri(1, 0.05)


@dataclass(frozen=True)
class Estimate:
    effect: float
    error: float
    # Stays valid when the instruments are weak.
    interval: Bounds
    # Sanderson and Windmeijer's F: of the instruments for this article, given the other articles.
    first_stage_f: float


def _between_roots(a: float, b: float, c: float) -> Bounds:
    """Where a·x² − 2b·x + c is not positive, if that is an interval."""
    if a <= 0:
        return UNBOUNDED
    reach = np.sqrt(max(b * b - a * c, 0))
    return float((b - reach) / a), float((b + reach) / a)


def anderson_rubin(y: Floats, t: Floats, z: Floats, index: int) -> Bounds:
    """The subvector interval of Guggenberger and others, for centred data. It allows the other articles'
    instruments to be weak too, and assumes equal variances."""
    both, spare = np.column_stack([y, t[:, index], np.delete(t, index, axis=1)]), len(y) - z.shape[1] - 1
    explained = both.T @ z @ np.linalg.solve(z.T @ z, z.T @ both)
    form = explained - _CRITICAL / spare * (both.T @ both - explained)
    if t.shape[1] > 1 and np.linalg.eigvalsh(form[2:, 2:])[0] <= 0:
        return UNBOUNDED
    own = form[:2, :2] - form[:2, 2:] @ np.linalg.solve(form[2:, 2:], form[2:, :2])
    return _between_roots(own[1, 1], own[0, 1], own[0, 0])


def _clustered_interval(y: Floats, t: Floats, z: Floats, own: Floats, index: int, groups: Ints) -> Bounds:
    """The same test with clustered errors. `own` mixes the instruments to be unrelated to other articles."""
    others, their = np.delete(t, index, axis=1), np.delete(z, index, axis=1)
    both = np.column_stack([y, t[:, index]])
    moments = group_sums(
        own[:, None] * (both - others @ np.linalg.lstsq(their.T @ others, their.T @ both)[0]), groups
    )
    form = np.outer(moments.sum(0), moments.sum(0)) - _CRITICAL * moments.T @ moments
    return _between_roots(form[1, 1], form[0, 1], form[0, 0])


def _first_stage_f(t: Floats, z: Floats, index: int, groups: Ints) -> float:
    first = np.linalg.solve(z.T @ z, z.T @ t)
    shares = np.linalg.lstsq(z @ np.delete(first, index, axis=1), t[:, index])[0]
    rest = t[:, index] - np.delete(t, index, axis=1) @ shares
    moments = group_sums(z * (rest - z @ np.linalg.solve(z.T @ z, z.T @ rest))[:, None], groups)
    # An instrument that is the article itself leaves no error at all.
    spread = moments.T @ moments + 1e-12 * z.T @ z
    return float(rest @ z @ np.linalg.solve(spread, z.T @ rest))


def two_stage(outcome: Floats, treatments: Floats, instruments: Floats, groups: Ints) -> list[Estimate]:
    """Estimate all articles together. Each interval spans both forms of Anderson and Rubin's."""
    y, t, z = (
        np.asarray(part - part.mean(axis=0), np.float64) for part in (outcome, treatments, instruments)
    )
    # Column j is unrelated to every article but j, and effect j is its product with the outcome.
    mixes = z @ np.linalg.inv(t.T @ z)
    effects = mixes.T @ y
    errors = np.sqrt((group_sums(mixes * (y - t @ effects)[:, None], groups) ** 2).sum(0))
    estimates = []
    for index, own in enumerate(mixes.T):
        lows, highs = zip(
            anderson_rubin(y, t, z, index), _clustered_interval(y, t, z, own, index, groups), strict=True
        )
        strength = _first_stage_f(t, z, index, groups)
        estimates.append(
            Estimate(float(effects[index]), float(errors[index]), (min(lows), max(highs)), strength)
        )
    return estimates
