"""A whole score table estimated from some of its masks, by a Gaussian process."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.interactions.lattice import orders, phrase_count, presence
from lawaudit_gui.interactions.metrics import shapley_weights

# For an estimate that is the result, and for one that is only shown until the exact table comes.
PREVIEW_MASKS, FIRST_PICTURE_MASKS = 128, 64
# Between the scores of two masks that are one phrase apart, before any score is known.
_USUAL_CORRELATION = 0.88
# Keeps the kernel invertible when a phrase does nothing.
_JITTER = 1e-6

# Margins that held 90% of the time with 128 masks of real tables, as tests/benchmarks/masks.py measures. A
# contribution's is a multiple of the process's own deviation. That says little about the ratios, whose
# margins follow the part of the table that is estimated. Fewer masks widen them all.
_CONTRIBUTION_FACTOR = 2.6
_RELIABLE_MARGIN = 0.14
_CONFLICT_MARGIN = 0.3


class Margins(NamedTuple):
    """Half the widths of the 90% intervals of an estimate's figures."""

    reliable_ratio: float
    conflict_ratio: float
    contributions: Floats


def preview_masks(n: int, count: int = PREVIEW_MASKS) -> Ints:
    """The masks to score for an estimate. A smaller count's are among a larger one's."""
    return np.arange(1 << n) if 1 << n <= PREVIEW_MASKS else np.sort(_best_first(n)[:count])


@cache
def _best_first(n: int) -> Ints:
    """After all the phrases and none, each mask is the one that tells most about the table for its tokens.

    Masks that agree on the first phrases share those tokens, so a mask costs only the stretches of text from
    the phrase at which it leaves every earlier one.
    """
    masks, depths = np.arange(1 << n), np.arange(n)
    prefixes, is_read = masks & (2 << depths[:, None]) - 1, np.zeros((n, 1 << n), bool)
    # The last stretch runs on through the prompt's end and the answer.
    lengths = np.append(np.ones(n - 1), 1.5)
    covariance, chosen = 1 + _USUAL_CORRELATION ** orders(n)[masks[:, None] ^ masks], []
    for first in (masks[-1], 0, *[None] * (PREVIEW_MASKS - 2)):
        cost = lengths @ ~np.take_along_axis(is_read, prefixes, 1)
        explained = np.einsum("ij,ij->i", covariance, covariance) / (covariance.diagonal() + _JITTER)
        worth = np.divide(explained, cost, out=np.zeros(len(masks)), where=cost > 0)
        # Rounded, so that every machine breaks a tie the same way.
        mask = int(np.round(worth / worth.max(), 6).argmax()) if first is None else first
        chosen.append(mask)
        is_read[depths, prefixes[:, mask]] = True
        covariance -= np.outer(covariance[mask], covariance[mask] / covariance[mask, mask])
    return np.array(chosen)


def _kernel(rates: Floats, masks: Ints, others: Ints) -> Floats:
    """Two masks' correlation falls at each phrase's own rate for every phrase that only one of them has."""
    apart = masks[:, None] ^ others
    return np.asarray(np.exp(presence(len(rates)) @ -rates)[apart] + _JITTER * (apart == 0))


def _fitted_rates(table: Floats, known: Ints) -> Floats:
    """The rates that best explain the known scores. In a real case many phrases do next to nothing."""
    n, centred = phrase_count(table), table[known] - table[known].mean()
    differs = presence(n)[known[:, None] ^ known].reshape(-1, n).astype(float)

    def misfit(log_rates: Floats) -> tuple[float, Floats]:
        """Twice the negative log-likelihood with the variance at its best, and its gradient. A prior keeps
        the rates near one another."""
        rates, spread = np.exp(log_rates), log_rates - log_rates.mean()
        kernel = _kernel(rates, known, known)
        inverse = np.linalg.inv(kernel)
        weights = inverse @ centred
        squares = centred @ weights
        slopes = (inverse - len(known) / squares * np.outer(weights, weights)) * kernel
        value = len(known) * np.log(squares) + np.linalg.slogdet(kernel)[1] + spread @ spread / 2
        return float(value), spread - rates * (slopes.ravel() @ differs)

    start = np.full(n, np.log(-np.log(_USUAL_CORRELATION)))
    best: Floats = minimize(misfit, start, jac=True, method="L-BFGS-B", bounds=[(-7, 1)] * n).x
    return np.exp(best)


def completed(table: Floats) -> Floats:
    """The table with an estimate in place of each NaN. The scores that it has stay as they are."""
    known = np.flatnonzero(~np.isnan(table))
    if len(known) == len(table) or np.ptp(table[known]) == 0:
        return np.nan_to_num(table, nan=table[known[0]])
    kernel, mean = _kernel(_fitted_rates(table, known), np.arange(len(table)), known), table[known].mean()
    return np.where(
        np.isnan(table), mean + kernel @ np.linalg.solve(kernel[known], table[known] - mean), table
    )


@lru_cache(maxsize=8)
def margins(scores: tuple[float, ...], measured: tuple[int, ...]) -> Margins:
    """For a completed table, of which these masks came from the model."""
    table, known, masks = np.array(scores), np.array(measured), np.arange(len(scores))
    n = phrase_count(table)
    if np.ptp(table[known]) == 0:
        return Margins(0.0, 0.0, np.zeros(n))
    kernel = _kernel(_fitted_rates(table, known), masks, masks)
    across, centred = kernel[known], table[known] - table[known].mean()
    inverse = np.linalg.inv(across[:, known])
    variance = centred @ inverse @ centred / len(known)
    # The posterior covariance is variance * (kernel - across' inverse across).
    weights = shapley_weights(n)
    seen = across @ weights.T
    pulls = np.sum(weights @ kernel * weights, axis=1) - np.sum(seen * (inverse @ seen), axis=0)
    estimated, widening = 1 - len(known) / len(table), (PREVIEW_MASKS / len(known)) ** 0.5
    return Margins(
        _RELIABLE_MARGIN * estimated * widening,
        _CONFLICT_MARGIN * estimated * widening,
        _CONTRIBUTION_FACTOR * widening * np.sqrt(variance * np.maximum(pulls, 0)),
    )
