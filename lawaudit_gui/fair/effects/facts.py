"""What the facts predict of the articles and the outcome, and the instruments that are made from that."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit, logit

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.fair.corpus.duplicates import folds_of
from lawaudit_gui.fair.corpus.terms import Vocabulary, term_counts, word_terms
from lawaudit_gui.fair.effects import encoder
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.fair.effects.sample import Sample
from lawaudit_gui.language import tr
from lawaudit_gui.progress import Timeline

_TERMS = 30_000
# The step's slope on an article's logit, and its place between a chance of a half (0) and the usual rate (1).
_STEP_SLOPE, _STEP_PLACE = 2.5, 0.7
# No row's instrument goes beyond this many standard deviations.
_MAX_LEVERAGE = 1.5
# A row counts half where its facts move the outcome's log-odds this far from the average.
_HALF_WEIGHT = 2.0


def repeat_count(rows: int, options: EffectOptions) -> int:
    """How often the cross-fitting is repeated. The split matters less as the table grows."""
    return 2 if options.encoder else int(np.clip(30_000 // rows, 2, 10))


@dataclass(frozen=True, eq=False)
class FactPredictions:
    """Logits as [repeat, row, column]: a column for each article, and then the outcome's."""

    logits: Floats
    folds: Ints

    def _centred(self, values: Floats, weights: Floats | None = None) -> Floats:
        """A fold's own rate runs against that of the rows its model saw, which would pass for a signal."""
        centred = values.copy()
        for own, folds in zip(centred, self.folds, strict=True):
            for rows in folds == np.unique(folds)[:, None]:
                own[rows] -= np.average(own[rows], 0, None if weights is None else weights[rows])
        return centred

    def called_for(self, cited: Any) -> Floats:
        """A soft step that is 1 higher where the facts make an article clearly likelier than usual.

        The predicted chance itself would do, but for a rare article it is large in a few rows only.
        """
        threshold = _STEP_PLACE * logit(cited.mean(0))
        return self._centred(expit(_STEP_SLOPE * (self.logits[..., :-1] - threshold)))

    def instruments(self, cited: Any) -> Floats:
        """`called_for`, with each row's influence on the effects bounded.

        Any function of the facts is as valid an instrument as any other, so this costs only some precision.
        """
        steps = self.called_for(cited)
        # An effect rests on the part of its step that the other articles' steps do not explain.
        parts = steps @ np.linalg.pinv(np.atleast_2d(np.cov(steps.mean(0).T)), hermitian=True)
        bounded = np.tanh(parts / (_MAX_LEVERAGE * parts.std((0, 1)) + 1e-12))
        # Where the facts all but decide the outcome, a small error in the instrument moves the effect most.
        foretold = self._centred(self.logits[..., -1:]).mean(0)
        weights = 1 / (1 + (foretold / _HALF_WEIGHT) ** 2)
        return np.asarray(weights * self._centred(bounded, weights[:, 0]))

    def covariates(self) -> Floats:
        return self._centred(np.concatenate([self.logits, expit(self.logits)], axis=-1))


def predict_from_facts(
    sample: Sample, cited: Any, options: EffectOptions, timeline: Timeline
) -> FactPredictions:
    texts, folds = sample.texts, folds_of(sample.group_ids, repeat_count(len(cited), options))
    counts = term_counts(texts, word_terms, timeline.stage(tr("Encoding the facts"), 2))
    x = Vocabulary.most_frequent(counts, _TERMS).features(counts)
    del counts
    advance = timeline.stage(tr("Training the encoder"), 200 if options.encoder else 4)
    if options.encoder:
        from lawaudit_gui.fair.predictors.tuning import cross_tune

        articles = cross_tune(options.encoder, texts, cited, folds, advance)
    else:
        articles = encoder.cross_fit(x, cited, folds, advance, sample.outcome)
    advance = timeline.stage(tr("Adjusting for the facts"), 2)
    outcome = encoder.cross_fit(x, sample.outcome[:, None], folds, advance)
    return FactPredictions(np.concatenate([articles, outcome], axis=-1), folds)
