"""One analysis: which articles take part, their effects, and the outcome's plain rates."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Any

import numpy as np

from lawaudit_gui import __version__
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.leaks import restates
from lawaudit_gui.fair.corpus.model import Corpus
from lawaudit_gui.fair.effects.adjustment import raw_difference
from lawaudit_gui.fair.effects.estimation import estimate_effects, is_independent
from lawaudit_gui.fair.effects.facts import repeat_count
from lawaudit_gui.fair.effects.result import Analysis, Effect, EffectOptions, Obstacle, Rate
from lawaudit_gui.fair.effects.sample import MIN_EACH, Sample, select_sample
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback

# As in the paper.
DEFAULT_ARTICLES = 4


def _rates(names: Iterable[Iterable[object]], outcome: Any, limit: int) -> list[Rate]:
    """The outcome's rate under the commonest names, from each row's names."""
    rows, events = Counter[str](), Counter[str]()
    for own, event in zip(names, outcome.tolist(), strict=True):
        for name in map(str, filter(None, own)):
            rows[name] += 1
            events[name] += event
    commonest = sorted(rows, key=lambda name: (-rows[name], name))[:limit]
    return [Rate(name=name, events=events[name], rows=rows[name]) for name in commonest]


def effects_in(
    sample: Sample, options: EffectOptions, report: ProgressCallback
) -> tuple[list[Effect], list[str]]:
    """The effects, and the articles that restate the outcome."""
    target, outcome = options.target, sample.outcome
    counts = Counter(article for one in sample.judgments for article in one.cited(target))
    common = sorted(counts, key=lambda article: (-counts[article], article))[: 3 * DEFAULT_ARTICLES]
    candidates = zip(sample.named or common, sample.citing(sample.named or common, target).T, strict=True)
    leaks = [
        name for name, own in candidates if not options.keep_leaks and restates(name, target, own, outcome)
    ]
    articles = sample.named or [article for article in common if article not in leaks][:DEFAULT_ARTICLES]
    cited, effects, usable = sample.citing(articles, target), [], list[int]()
    for index, (article, own) in enumerate(zip(articles, cited.T, strict=True)):
        obstacles: dict[Obstacle, bool] = {
            "leak": article in leaks,
            "rare": own.sum() < MIN_EACH,
            "everywhere": (~own).sum() < MIN_EACH,
            "inseparable": not is_independent(1.0 * cited, usable, index),
        }
        obstacle = next((name for name, holds in obstacles.items() if holds), None)
        effect = Effect(article=article, cited=int(own.sum()), obstacle=obstacle)
        if 0 < effect.cited < len(own):
            raw = raw_difference(outcome, own, sample.groups)
            effect = effect.changed(raw_difference=raw.value, raw_error=raw.error)
        effects.append(effect)
        usable += [index] * (obstacle is None)
    twins = [cited[:, index] for index, one in enumerate(effects) if one.obstacle == "inseparable"]
    chosen = [effects[index] for index in usable]
    found = estimate_effects(chosen, sample, cited[:, usable], options, report) if usable else []
    for index, effect in zip(usable, found, strict=True):
        # An article that always comes with this one has its effect mixed in.
        has_twin = any(abs(np.corrcoef(cited[:, index], twin)[0, 1]) > 0.999 for twin in twins)
        effects[index] = effects[index].changed(obstacle="inseparable") if has_twin else effect
    return effects, leaks


def analyse(corpus: Corpus, options: EffectOptions, report: ProgressCallback) -> Analysis:
    sample = select_sample(corpus, options, report)
    judgments, outcome = sample.judgments, sample.outcome
    if not any(one.treatments(options.target) for one in judgments):
        raise UserError(tr("No judgment cites an article. Check the column of articles."))
    effects, leaks = effects_in(sample, options, report)
    years = _rates(([one.year] for one in judgments), outcome, 16)
    return Analysis(
        options=options,
        corrections=corpus.corrections,
        rows=len(judgments),
        unknown=len(corpus.judgments) - len(judgments),
        events=int(outcome.sum()),
        effects=tuple(effects),
        leaking_articles=tuple(leaks),
        rows_with_orders=sample.rows_with_orders,
        model_labelled=corpus.model_labelled(options.target, *sample.named),
        rates={
            "article": tuple(_rates((one.treatments(options.target) for one in judgments), outcome, 12)),
            "court": tuple(_rates(([one.court] for one in judgments), outcome, 12)),
            "year": tuple(sorted(years, key=lambda rate: rate.name)),
        },
        repeats=repeat_count(len(judgments), options),
        version=__version__,
        date=date.today().isoformat(),
    )
