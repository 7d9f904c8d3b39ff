"""What a training and a predictor say, in sentences."""

from collections.abc import Sequence
from functools import partial

from lawaudit_gui.fair.effects.evidence import support
from lawaudit_gui.fair.effects.findings import article_title, reason
from lawaudit_gui.fair.effects.result import Effect
from lawaudit_gui.fair.predictors.result import (
    BILSTM,
    LINEAR,
    MAJORITY,
    Estimate,
    Gain,
    Predictor,
    Result,
    Smoothing,
    Split,
    Training,
)
from lawaudit_gui.language import listed, tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.numbers import percent, points


def smoothing_titles() -> dict[Smoothing, str]:
    return {"hard": tr("Hard labels"), "label": tr("Label smoothing"), "causal": tr("Causal smoothing")}


def split_titles() -> dict[Split, str]:
    return {
        "stratified": tr("A fifth of each outcome"),
        "date": tr("The latest fifth, by date"),
        "appeals": tr("The appeals, as in the paper"),
    }


def predictor_title(name: str) -> str:
    titles = {LINEAR: tr("Linear"), BILSTM: "Bi-LSTM", MAJORITY: tr("Majority class")}
    return titles.get(name) or short_name(name)


def kind_title(result: Result) -> str:
    """How a predictor was trained, or what the language model was told."""
    priors = {
        None: "",
        "none": tr("No prior"),
        "named": tr("Articles named"),
        "ordered": tr("Articles by effect"),
    }
    return smoothing_titles()[result.smoothing] if result.smoothing else priors[result.prior]


def _why_unsmoothed(training: Training) -> list[str]:
    if training.options.omega == 0:
        cause = tr("Causal smoothing is off (ω = 0).")
    elif any(one.estimate for one in training.effects):
        cause = tr("No row's effects add up to more than zero. Absolute effects would change that.")
    else:
        causes = [f"{one.article}: {reason(one)}" for one in training.effects] or [tr("none is cited")]
        cause = tr("No article has a usable effect in the training rows ({causes}).").format(
            causes="; ".join(causes)
        )
    return [tr("Causal smoothing did not help: here it is the same as hard labels."), cause]


def _verdicts(gains: Sequence[Gain]) -> list[str]:
    verdicts: dict[str, list[str]] = {}
    for gain in gains:
        if gain.f1.low > 0 and gain.accuracy.high >= 0:
            text = tr("Causal smoothing helped: {names}.")
        elif gain.f1.high < 0:
            text = tr("Causal smoothing made things worse: {names}.")
        else:
            text = tr("Causal smoothing did not help: {names}.")
        verdicts.setdefault(text, []).append(predictor_title(gain.predictor))
    return [text.format(names=listed(names)) for text, names in verdicts.items()]


def _gain_sentence(over_hard: Gain, over_label: Gain) -> str:
    if not any((*over_hard.f1, *over_hard.accuracy)):
        text = tr("{name}: it changed no answer on the test rows, against hard labels.")
        return text.format(name=predictor_title(over_hard.predictor))
    text = tr(
        "{name}: against hard labels, F1 changes by {f1} points and accuracy by {accuracy}; against label "
        "smoothing, F1 by {label}."
    )
    gains = over_hard.f1, over_hard.accuracy, over_label.f1
    f1, accuracy, label = (gain.worded(partial(points, decimals=1)) for gain in gains)
    return text.format(name=predictor_title(over_hard.predictor), f1=f1, accuracy=accuracy, label=label)


def training_sentences(training: Training) -> list[str]:
    """Whether causal smoothing helped, by how much, and whether any predictor beats the baseline."""
    gains, (baseline, *results) = training.gains, training.results
    changes = map(_gain_sentence, gains[::2], gains[1::2])
    sentences = [*_verdicts(gains[::2]), *changes] if gains else _why_unsmoothed(training)
    best, usual = max(results, key=lambda one: one.scores.accuracy.value), baseline.scores.accuracy.value
    text = (
        tr(
            "The best accuracy is {best}% ({name}), against {baseline:.1%} for always giving the "
            "commoner outcome."
        )
        if best.scores.accuracy.low > usual
        else tr(
            "No predictor is clearly more accurate than always giving the commoner outcome "
            "({baseline:.1%}). The best has {best}% ({name})."
        )
    )
    name = f"{predictor_title(best.predictor)}{tr(', ')}{kind_title(best).lower()}"
    return [
        *sentences,
        text.format(best=f"{100 * best.scores.accuracy.value:.1f}", name=name, baseline=usual),
    ]


def training_remarks(training: Training) -> list[str]:
    text = tr(
        "Predicting {outcome} from the facts alone: {training:,} rows train, {validation:,} say when to "
        "stop, and {test:,} test ({split})."
    )
    rows = dict(zip(("training", "validation", "test"), training.rows, strict=True))
    found = [
        text.format(outcome=training.outcome, split=split_titles()[training.options.split].lower(), **rows)
    ]
    if training.set_aside:
        text = tr("{count:,} rows were set aside: they lack facts or a date, or belong with a test row.")
        found.append(text.format(count=training.set_aside))
    if training.smoothed:
        text = tr("Causal smoothing softens {count:,} training labels, by ε = {epsilon:.3f} at most.")
        found.append(text.format(count=training.smoothed, epsilon=training.largest_epsilon))
    if unread := training.rows[2] - min(one.scores.rows for one in training.results):
        text = tr("{count:,} test rows are too long for the language model, and are left out of its figures.")
        found.append(text.format(count=unread))
    text = tr("The encoder {name} was kept as it is, and only a layer on top was trained.")
    frozen = [
        one.name for one in training.predictors if one.name not in (LINEAR, BILSTM) and not one.fine_tuned
    ]
    return found + [text.format(name=predictor_title(name)) for name in frozen]


def record_sentence(predictor: Predictor) -> str:
    text = tr(
        "This predictor ({name}, {kind}) learned {outcome} from {rows:,} judgments, of which {rate:.0%} "
        "had it. On {tested:,} others its accuracy was {accuracy} and its F1 {f1}; always "
        "giving the commoner outcome was right in {baseline:.0%}."
    )
    return text.format(
        name=predictor_title(predictor.name),
        kind=smoothing_titles()[predictor.smoothing].lower(),
        outcome=predictor.outcome,
        rows=predictor.training_rows,
        rate=predictor.usual_rate,
        tested=predictor.scores.rows,
        accuracy=predictor.scores.accuracy.worded(percent),
        f1=predictor.scores.f1.worded(percent),
        baseline=predictor.baseline,
    )


def _causal_effect(predictor: Predictor, effect: Effect) -> Interval | None:
    """Only an article that was shown to be a cause is given with its effect."""
    return effect.estimate if support(effect, len(predictor.effects)) == "cause" else None


def expected_articles(predictor: Predictor, estimate: Estimate) -> str:
    sizes = {one.article: _causal_effect(predictor, one) for one in estimate.expected}
    return "; ".join(f"{name} ({points(size.value)})" if size else name for name, size in sizes.items())


def estimate_sentences(predictor: Predictor, estimate: Estimate | None) -> list[str]:
    if estimate is None:
        return [tr("These facts are unlike those that this predictor learned from, so it gives no estimate.")]
    text = tr("Of past cases with facts like these, an estimated {chance:.0%} ended in {outcome}.")
    sentences = [text.format(chance=estimate.chance, outcome=predictor.outcome)]
    for one in estimate.expected:
        if size := _causal_effect(predictor, one):
            text = tr("The encoder expects {article} to be cited. Its effect in points: {effect}.")
        else:
            text = tr("The encoder expects {article} to be cited. It was not shown to affect the outcome.")
        sentences.append(text.format(article=article_title(one.article), effect=size and size.worded(points)))
    if predictor.effects and not estimate.expected:
        sentences.append(tr("The encoder expects none of the analysed articles to be cited."))
    return sentences
