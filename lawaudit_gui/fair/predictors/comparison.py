"""The paper's table 1 for one corpus: each predictor under each kind of label, over several seeds."""

import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any, get_args

import numpy as np
import torch

from lawaudit_gui import __version__
from lawaudit_gui.arrays import Floats
from lawaudit_gui.fair.corpus.model import Corpus
from lawaudit_gui.fair.corpus.terms import Vocabulary, ngram_terms, term_counts
from lawaudit_gui.fair.effects import encoder
from lawaudit_gui.fair.effects.analysis import effects_in
from lawaudit_gui.fair.effects.sample import select_sample
from lawaudit_gui.fair.predictors import loop, scores
from lawaudit_gui.fair.predictors.findings import predictor_title, smoothing_titles
from lawaudit_gui.fair.predictors.predictor import IDF, NETWORK, pack_weights
from lawaudit_gui.fair.predictors.readers import Inputs, inputs_for, training_context
from lawaudit_gui.fair.predictors.result import (
    BILSTM,
    LINEAR,
    MAJORITY,
    Curve,
    Gain,
    Predictor,
    Result,
    Scores,
    Smoothing,
    Training,
    TrainingOptions,
)
from lawaudit_gui.fair.predictors.smoothing import causal_epsilon, soft_labels
from lawaudit_gui.fair.predictors.splits import split_rows
from lawaudit_gui.language import tr
from lawaudit_gui.models.machine import this_machine
from lawaudit_gui.progress import FractionCallback, ProgressCallback, Timeline, within

_TERMS, _PLOTTED_ROWS = 100_000, 400
_SECONDS_BETWEEN_CURVES = 0.5


@dataclass
class _BestRun:
    """The run with the least validation loss so far."""

    loss: float = np.inf
    smoothing: Smoothing = "hard"
    chances: Any = None
    state: dict[str, Any] = field(default_factory=dict)


class _Comparison:
    """What all the predictors of a training share, and their results so far."""

    def __init__(self, corpus: Corpus, options: TrainingOptions, report: ProgressCallback) -> None:
        self._corpus, self._options, self._report = corpus, options, report
        self._sample = sample = select_sample(corpus, options.effects, report)
        self._outcome = corpus.targets()[options.effects.target]
        self._rows = rows = split_rows(sample, options.split, self._outcome)
        training, self._test = sample.subset(rows.training), sample.subset(rows.test)
        self._effects = tuple(effects_in(training, options.effects, report)[0])
        cited = training.citing([one.article for one in self._effects], options.effects.target)
        sizes = [one.estimate.value if one.estimate else 0.0 for one in self._effects]
        self._epsilon, self._rate = np.zeros(len(sample.outcome)), float(training.outcome.mean())
        self._epsilon[rows.training] = causal_epsilon(cited, sizes, options.omega, options.absolute)
        self._plotted = np.sort(np.random.default_rng(0).permutation(len(rows.test))[:_PLOTTED_ROWS])
        timeline = Timeline(report, 2)
        counts = term_counts(sample.texts, ngram_terms, timeline.stage(tr("Encoding the facts"), 1))
        terms = Vocabulary.most_frequent(counts[rows.training], _TERMS)
        self._features, advance = terms.features(counts), timeline.stage(tr("Training the encoder"), 1)
        # A little under what nearly all unseen facts of this table have.
        unseen = counts[np.concatenate([rows.validation, rows.test])]
        self._least_known_share = 0.9 * np.percentile(terms.known_shares(unseen), 2)
        weights, intercepts = (
            encoder.fit(self._features[rows.training], cited, advance)
            if self._effects
            else (np.zeros((len(terms.buckets), 0)), np.zeros(0))
        )
        self._arrays = {
            "buckets": terms.buckets,
            IDF: terms.idf,
            "articles": weights,
            "intercepts": intercepts,
        }
        self._results = [
            Result(predictor=MAJORITY, scores=self._score([np.full(len(rows.test), self._rate)]))
        ]
        self._gains, self._curves, self._predictors = list[Gain](), list[Curve](), list[Predictor]()
        self._curves_sent = 0.0

    def _score(self, chances: Any) -> Scores:
        return scores.score(np.array(chances, np.float64), self._test.outcome, self._test.groups)

    def _run(
        self, curve: Curve, inputs: Inputs, seed: int, best: _BestRun, advance: FractionCallback
    ) -> Generator[list[Curve], None, tuple[Floats, Floats]]:
        """Train once. Returns the test rows' chances, and the plotted ones' last hidden layer."""
        rows, outcome, idle = self._rows, self._sample.outcome, within(advance, 1, 0, 1)
        epsilon: dict[Smoothing, Any] = {"hard": 0.0, "label": self._options.epsilon, "causal": self._epsilon}
        torch.manual_seed(seed)
        network, loss = inputs.network(), loop.soft_loss(soft_labels(outcome, epsilon[curve.smoothing]))
        validation = rows.validation, loop.soft_loss(outcome)
        for losses in loop.train(network, inputs.rows, rows.training, loss, validation, seed, advance):
            curve = curve.changed(losses=(*curve.losses, losses))
            if time.monotonic() - self._curves_sent > _SECONDS_BETWEEN_CURVES:
                yield [*self._curves, curve]
                self._curves_sent = time.monotonic()
        self._curves.append(curve)
        chances = loop.evaluate(network, network, inputs.rows, rows.test, idle)[:, 0].sigmoid().numpy()
        if (least := min(checked for _, checked in curve.losses)) < best.loss:
            best.loss, best.smoothing, best.chances = least, curve.smoothing, chances
            best.state = {NETWORK + key: part.cpu().numpy() for key, part in network.state_dict().items()}
        return chances, loop.evaluate(
            network, network.hidden, inputs.rows, rows.test[self._plotted], idle
        ).numpy()

    def train(self, name: str) -> Iterator[list[Curve]]:
        options, test, best = self._options, self._test, _BestRun()
        wanted = this_machine().device != "cpu" if options.fine_tune is None else options.fine_tune
        fine_tune = wanted and name not in (LINEAR, BILSTM)
        advance = Timeline(self._report, 1).stage(tr("Encoding the facts"), 1)
        inputs = inputs_for(
            name, fine_tune, self._sample.texts, self._features, self._rows.training, self._rate, advance
        )
        # Where every ε is zero the causal labels are the hard ones, and so is every result.
        kinds: list[Smoothing] = [
            kind for kind in get_args(Smoothing) if kind != "causal" or self._epsilon.any()
        ]
        timeline = Timeline(self._report, len(kinds) * options.seeds)
        draws, plotted = {}, test.outcome[self._plotted]
        for kind in kinds:
            runs, curve = [], Curve(predictor=name, smoothing=kind, losses=())
            for seed in range(options.seeds):
                advance = timeline.stage(f"{predictor_title(name)}: {smoothing_titles()[kind]}", 1)
                runs.append((yield from self._run(curve, inputs, seed, best, advance)))
            chances, hidden = zip(*runs, strict=True)
            result = Result(
                predictor=name,
                smoothing=kind,
                scores=self._score(chances),
                separation=np.mean([scores.separation(own, plotted) for own in hidden]),
                points=tuple(scores.tsne_points(hidden[0], plotted)),
            )
            self._results.append(result)
            draws[kind] = scores.score_draws(np.array(chances), test.outcome, test.groups)
        if "causal" in draws:
            for other in kinds[:-1]:
                _, _, f1, accuracy = scores.intervals(draws["causal"] - draws[other])
                self._gains.append(Gain(predictor=name, over=other, f1=f1, accuracy=accuracy))
        else:
            self._results.append(self._results[-2].changed(smoothing="causal"))
        signature = {} if inputs.signature is None else {"signature": inputs.signature}
        predictor = Predictor(
            name=name,
            fine_tuned=fine_tune,
            smoothing=best.smoothing,
            outcome=self._outcome,
            language=self._corpus.written_in,
            keep_leaks=options.effects.keep_leaks,
            training_rows=len(self._rows.training),
            usual_rate=self._rate,
            scores=self._score([best.chances]),
            baseline=self._results[0].scores.accuracy.value,
            effects=self._effects,
            date=date.today().isoformat(),
            least_known_share=self._least_known_share,
            weights=pack_weights(self._arrays | best.state | signature),
        )
        self._predictors.append(predictor)

    def so_far(self) -> Training:
        rows = self._rows
        return Training(
            options=self._options,
            corrections=self._corpus.corrections,
            outcome=self._outcome,
            model_labelled=self._corpus.model_labelled(self._options.effects.target, *self._sample.named),
            rows=(len(rows.training), len(rows.validation), len(rows.test)),
            set_aside=len(self._sample.outcome) - sum(map(len, rows)),
            effects=self._effects,
            smoothed=int(np.count_nonzero(self._epsilon)),
            largest_epsilon=self._epsilon.max(),
            results=tuple(self._results),
            gains=tuple(self._gains),
            curves=tuple(self._curves),
            predictors=tuple(self._predictors),
            version=__version__,
            date=date.today().isoformat(),
        )


def compare(
    corpus: Corpus, options: TrainingOptions, report: ProgressCallback
) -> Iterator[list[Curve] | Training]:
    """Yields the loss curves as they grow, and the results so far after each predictor."""
    contexts = {name: training_context(name) for name in options.predictors}
    comparison = _Comparison(corpus, options, report)
    for name, context in contexts.items():
        with context:
            yield from comparison.train(name)
        yield comparison.so_far()
