"""The default encoder: a linear model on TF-IDF, trained with the ZLPR loss. It needs no download.

Cross-fitting needs dozens of models that differ only in their training rows. They are trained side by side,
so that one pass over the sparse features serves them all. Arrays here are [label, model, row].
"""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.progress import FractionCallback

# The L2 penalty on the weights, for rows of unit length.
_PENALTY = 0.2
_STEPS = 20
# A Newton step is shortened where it would move a logit further, as the curvature changes on the way.
_MAX_MOVE = 4.0
# A term's χ² with the outcome may reach this by chance. The floor keeps a rare term's χ² small.
_CHANCE_CHI_SQUARE, _VARIANCE_FLOOR = 4.0, 0.02


def zlpr_slopes(logits: Any, labels: Any) -> tuple[Any, Any]:
    """How fast the paper's equation 3 falls with each true label's logit, and rises with each false one's.

    Labels are on the first axis. For one label the loss is the logistic one.
    """
    terms = np.exp(np.minimum(logits * np.where(labels, np.float32(-1), np.float32(1)), 50))
    true, false = terms * labels, terms * ~labels
    return true / (1 + true.sum(0)), false / (1 + false.sum(0))


def _dot(one: Any, other: Any) -> Any:
    """[model, 1]"""
    return np.einsum("lmr,lmr->m", one, other)[:, None]


def _by_column(values: Any) -> Any:
    """[label, model, row] as the contiguous [row, label × model] that a sparse product wants."""
    return np.ascontiguousarray(values.reshape(-1, values.shape[-1]).T)


def term_weights(x: Any, labels: Any, outcome: Any, training: Any) -> Any:
    """[term, label × model]: near 0 for a term that tells far more of the outcome than of the label, else 1.

    Such words, as “co-accused already granted bail”, act on the outcome directly. If the encoder could use
    them, one row that has them and cites a rare article would bring their effect into its instrument.
    """
    training = training.astype(np.float32)
    values = np.column_stack([labels, outcome]).T[:, None]
    rates = (values * training).sum(-1, keepdims=True) / training.sum(-1, keepdims=True).clip(1)
    sums = (x.T @ _by_column((values - rates) * training)).reshape(-1, *rates.shape[:2])
    squares = sparse.csr_array((x.data**2, x.indices, x.indptr), x.shape).T @ training.T
    chi_squares = sums**2 / (squares[:, None] * (rates * (1 - rates))[..., 0] + _VARIANCE_FLOOR)
    excess = chi_squares[:, -1:] / (chi_squares[:, :-1] + _CHANCE_CHI_SQUARE)
    return (1 / (1 + excess**2)).reshape(len(sums), -1)


def _train(
    x: Any, labels: Any, training: Any, advance: FractionCallback, weights: Any = 1
) -> tuple[Any, Any, Any]:
    """Nonlinear conjugate gradients, for a model on each set of rows in `training`, [model, row].

    Each term's penalty is divided by its weight. The coefficients are always `weights * (x.T @ dual)`, so a
    step needs one product with `x @ x.T` and its line search none. The number of steps is fixed, which makes
    the result a smooth function of the rows. Returns `dual`, the intercepts and every row's logits.
    """
    labels, training = labels.T[:, None], training.astype(np.float32)
    rates = ((labels * training).sum(-1, keepdims=True) + 0.5) / (training.sum(-1, keepdims=True) + 1)
    intercepts = np.log(rates / (1 - rates))
    logits = intercepts + np.zeros_like(training)
    dual, direction, moves, last_kernel = (np.zeros_like(logits) for _ in range(4))
    last_norm = np.float32(np.inf)
    for step in range(_STEPS):
        advance(step / _STEPS)
        falls, rises = (slopes * training for slopes in zlpr_slopes(logits, labels))
        gradient = rises - falls + _PENALTY * dual
        kernel = x @ (weights * (x.T @ _by_column(gradient)))
        kernel = np.ascontiguousarray(kernel.T).reshape(gradient.shape)
        # Polak and Ribière's rule. `moves` is what a unit step along `direction` does to the logits.
        momentum = np.maximum(_dot(gradient, kernel - last_kernel) / last_norm, 0)
        direction, moves = momentum * direction - gradient, momentum * moves - kernel
        last_kernel, last_norm = kernel, _dot(gradient, kernel) + 1e-12
        # Each side of the loss is a log-sum-exp, whose curvature is the variance of the moves.
        means = np.array([(falls * moves).sum(0), (rises * moves).sum(0)])
        curvature = _dot((falls + rises) * moves, moves) - _dot(means, means)
        length = -_dot(gradient, moves) / (curvature + _PENALTY * np.abs(_dot(direction, moves)) + 1e-12)
        longest = _MAX_MOVE / (np.abs(moves).max((0, 2))[:, None] + 1e-12)
        length = np.clip(length, -longest, longest)
        dual += length * direction
        logits += length * moves
    return dual, intercepts, logits


def fit(x: Any, labels: Any, advance: FractionCallback) -> tuple[Any, Any]:
    """Train one model on `labels`, [row, label]. Returns its weights, [term, label], and intercepts."""
    dual, intercepts, _ = _train(x, labels, np.ones((1, len(labels))), advance)
    return x.T @ dual[:, 0].T, intercepts.ravel()


def cross_fit(x: Any, labels: Any, folds: Ints, advance: FractionCallback, outcome: Any = None) -> Floats:
    """[repeat, row, label] from `folds`, [repeat, row]: logits from a model that never saw the row's fold.

    With `outcome`, the models avoid the terms that foretell it: see `term_weights`.
    """
    done = np.zeros(len(folds))

    def repeat(index: int) -> Any:
        def own_advance(part: float) -> None:
            done[index] = part
            advance(done.mean())

        training = folds[index] != np.arange(folds.max() + 1)[:, None]
        weights = 1 if outcome is None else term_weights(x, labels, outcome, training)
        logits = _train(x, labels, training, own_advance, weights)[2]
        return logits[:, folds[index], np.arange(len(labels))].T

    # SciPy's sparse products release the GIL, and BLAS's own threads would only spin beside them.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(os.cpu_count()) as pool:
        return np.array(list(pool.map(repeat, range(len(folds)))), np.float64)
