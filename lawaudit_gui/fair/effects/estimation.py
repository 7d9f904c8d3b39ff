"""From the facts and the articles to each article's effect, with its checks."""

from typing import Any

import numpy as np
from sklearn.metrics import f1_score

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.bootstrap import group_sums
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.effects.adjustment import doubly_robust
from lawaudit_gui.fair.effects.facts import predict_from_facts
from lawaudit_gui.fair.effects.instruments import two_stage
from lawaudit_gui.fair.effects.refuters import refuter_draws
from lawaudit_gui.fair.effects.result import MIN_FIRST_STAGE_F, Effect, EffectOptions
from lawaudit_gui.fair.effects.sample import MIN_EACH, Sample
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, Timeline
from lawaudit_gui.sections.interval import Interval

# With more possible bias than this from the articles that have no instrument, an estimate would mislead.
_MAX_BIAS = 0.15


def is_independent(columns: Floats, chosen: list[int], index: int) -> bool:
    """Whether a column varies in a way that the chosen ones do not."""
    part = columns[:, [*chosen, index]]
    return bool(np.linalg.matrix_rank(part - part.mean(0), tol=1e-6) > len(chosen))


def _citation_rates(sample: Sample, cited: Any, role: str) -> tuple[Floats, Ints]:
    """How often a row's court or judge cites each article in other cases, and the benches to cluster on."""
    names = [
        one.court if role == "court" else one.judge and one.court + one.judge for one in sample.judgments
    ]
    if len(set(names) - {""}) < MIN_EACH:
        text = tr("This instrument needs a column that names at least {least} courts or judges.")
        raise UserError(text.format(least=MIN_EACH))
    # Each row with no name is a bench of its own, and gets the overall rate.
    labels = [name or f"\n{group}" for name, group in zip(names, sample.groups, strict=True)]
    benches = np.unique(labels, return_inverse=True)[1]
    cases = np.unique(np.column_stack([benches, sample.groups]), axis=0, return_inverse=True)[1]
    counts = np.column_stack([cited, np.ones(len(cited))])
    others = group_sums(counts, benches)[benches] - group_sums(counts, cases)[cases]
    # A few imaginary average cases keep a small bench from looking extreme.
    return (others[:, :-1] + 5 * cited.mean(0)) / (others[:, -1:] + 5), benches


def _adjusted(sample: Sample, cited: Any, index: int, covariates: Floats) -> Interval | None:
    """One article's doubly robust estimate on the mean predictions, widened by the single repeats' spread."""
    others = np.delete(cited, index, axis=1)
    main, *repeats = (
        doubly_robust(sample.outcome, cited[:, index], np.column_stack([own, others]), sample.groups)
        for own in (covariates.mean(0), *covariates)
    )
    reach = main.critical * np.sqrt(
        main.error**2 + np.mean([(one.value - main.value) ** 2 for one in repeats])
    )
    found = Interval(main.value - reach, main.value, main.value + reach)
    return found if main.error > 0 and -1 <= found.low <= found.high <= 1 else None


def _strong_instruments(
    y: Floats, t: Floats, z: Floats, clusters: Ints
) -> tuple[list[int], dict[int, float]]:
    """The articles whose instruments are strong together, and every article's first-stage F.

    An article with no instrument would leave the others with no bound, so the weakest go in turn.
    """
    strong, scores = list[int](), dict[int, float]()
    for index in range(t.shape[1]):
        # An instrument that points away from its article is noise, however large its F.
        if np.cov(z[:, index], t[:, index])[0, 1] > 0 and is_independent(z, strong, index):
            strong.append(index)
    while strong:
        estimates = two_stage(y, t[:, strong], z[:, strong], clusters)
        scores |= {index: min(one.first_stage_f, 1e6) for index, one in zip(strong, estimates, strict=True)}
        if scores[weakest := min(strong, key=scores.__getitem__)] >= MIN_FIRST_STAGE_F:
            break
        strong.remove(weakest)
    return strong, scores


def _instrumented(
    y: Floats, cited: Floats, instruments: Floats, clusters: Ints, causes: Floats
) -> list[dict[str, Any]]:
    """Each article's fields of an Effect, from `instruments`, [repeat, row, article].

    `causes`, [row, article], is what the instruments stand for, which might act on the outcome directly.
    """
    strong, scores = _strong_instruments(y, cited, instruments.mean(0), clusters)
    fields = [{"obstacle": "weak", "first_stage_f": scores.get(at, 0.0)} for at in range(cited.shape[1])]
    if not strong:
        return fields
    t, repeats = cited[:, strong], instruments[..., strong]
    # Every repeat's instrument is blind to the row's own fold, so their mean is too, and it is steadier.
    z = repeats.mean(0)
    estimates, draws = two_stage(y, t, z, clusters), refuter_draws(y, t, z, clusters)
    residuals = y - t @ [one.effect for one in estimates]
    first_stage = z.T @ (t - t.mean(0))
    # To first order, how far each repeat's own instruments would move the estimates.
    shifts = np.linalg.solve(first_stage, ((residuals - residuals.mean()) @ repeats).T)
    spreads = 1.96 * np.sqrt((shifts**2).mean(1))
    # How far each estimate would move if a column added 1 to the outcome.
    by_article, by_cause = (
        np.linalg.solve(first_stage, z.T @ (own - own.mean(0))) for own in (cited, causes)
    )
    # A dropped article's effect lies within ±1, which bounds the bias from leaving it out.
    biases = np.abs(np.delete(by_article, strong, axis=1)).sum(1)
    for place, (index, found) in enumerate(zip(strong, estimates, strict=True)):
        below, above = np.hypot(np.subtract(found.interval, found.effect), spreads[place]) + biases[place]
        estimate = Interval(found.effect - below, found.effect, found.effect + above)
        if biases[place] > _MAX_BIAS or not np.isfinite(above):
            fields[index]["obstacle"] = "entangled"
        elif max(-estimate.low, estimate.high) > 1:
            fields[index]["obstacle"] = "impossible"
        else:
            fields[index] |= {
                "obstacle": None,
                "estimate": estimate,
                "error": np.hypot(found.error, spreads[place] / 1.96),
                "cancelling": found.effect / by_cause[place, index],
                "refuters": {
                    name: np.percentile(own[:, place], [2.5, 50, 97.5]).tolist()
                    for name, own in draws.items()
                },
            }
    return fields


def estimate_effects(
    effects: list[Effect], sample: Sample, cited: Any, options: EffectOptions, report: ProgressCallback
) -> list[Effect]:
    """Fill in the estimates of articles that have no obstacle so far. `cited` is [row, effect]."""
    benches = None if options.instrument == "facts" else _citation_rates(sample, cited, options.instrument)
    timeline = Timeline(report, 205 if options.encoder else 9)
    predictions = predict_from_facts(sample, cited, options, timeline)
    advance, covariates = timeline.stage(tr("Estimating and refuting"), 1), predictions.covariates()
    if benches:
        causes, clusters = benches
        z = causes[None]
    else:
        causes, clusters = predictions.called_for(cited).mean(0), sample.groups
        z = predictions.instruments(cited)
    found = []
    for index, fields in enumerate(_instrumented(1.0 * sample.outcome, 1.0 * cited, z, clusters, causes)):
        advance(index / len(effects))
        f1 = f1_score(cited[:, index], predictions.logits[..., index].mean(0) > 0)
        adjusted = _adjusted(sample, cited, index, covariates)
        found.append(effects[index].changed(**fields, f1=f1, doubly_robust=adjusted))
    return found
