"""A training as sections, and as JSON."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lawaudit_gui.fair.effects.findings import labelled_caution
from lawaudit_gui.fair.predictors import figures, findings
from lawaudit_gui.fair.predictors.result import Curve, Result, Training
from lawaudit_gui.language import tr
from lawaudit_gui.sections.interval import interval_fields
from lawaudit_gui.sections.model import Chart, Column, Section, Sentence, Table, labelled
from lawaudit_gui.sections.numbers import points
from lawaudit_gui.sections.shapes import Figure

_MEASURES = ("precision", "recall", "f1", "accuracy")


def _result_json(result: Result) -> dict[str, Any]:
    fields = result.model_dump(exclude={"scores", "points"}) | result.scores.model_dump(exclude={"bands"})
    for name in _MEASURES:
        fields |= interval_fields(name, getattr(result.scores, name))
    return fields


def scores_table(training: Training) -> Table:
    titles = tr("Precision (P)"), tr("Recall"), "F1", tr("Accuracy")
    hidden = "predictor", "smoothing", "prior", "separation", "rows", "brier"
    columns = [
        Column(tr("Predictor"), key="name"),
        Column(tr("Training"), key="training"),
        *(Column(title, "percent", key) for title, key in zip(titles, _MEASURES, strict=True)),
        Column("AUC", "number", "auc"),
        Column(tr("Miscalibration"), "percent", "calibration_error"),
        *(Column(key, shown=False) for key in hidden),
    ]
    rows = [
        [
            *(findings.predictor_title(one.predictor), findings.kind_title(one)),
            *(getattr(one.scores, key) for key in (*_MEASURES, "auc", "calibration_error")),
            *map(_result_json(one).get, hidden),
        ]
        for one in training.results
    ]
    return Table(columns, rows)


def _view(key: str, name: str, title: str, caption: str, layout: Callable[[float, float], Figure]) -> Section:
    title = f"{findings.predictor_title(name)}: {title}"
    return Section(key, title, [Sentence(caption, "note")], chart=Chart(layout, 240))


def loss_section(curves: Sequence[Curve], name: str, key: str = "predictors") -> Section:
    """Also drawn while the training runs."""
    text = tr("Each line is one seed. The network is kept as it was where its validation loss was least.")
    return _view(key, name, tr("Loss"), text, partial(figures.loss_chart, curves, name))


def _predictor_sections(training: Training, name: str) -> list[Section]:
    classes = tr(
        "Test rows as the predictor's last hidden layer sees them, flattened by t-SNE. Separation is "
        "the silhouette of the two outcomes: 0 where they mix, and 1 where they lie far apart."
    )
    calibration = tr(
        "Where the line follows the diagonal, an estimate of 70% comes true seven times in ten. Bands "
        "with under 2% of the rows are not drawn."
    )
    views = [
        ("classes", tr("Classes (t-SNE)"), classes, figures.classes_chart),
        ("calibration", tr("Calibration"), calibration, figures.calibration_chart),
    ]
    sections = [
        _view(f"predictors/{name}/{key}", name, title, caption, partial(layout, training, name))
        for key, title, caption, layout in views
    ]
    return [*sections, loss_section(training.curves, name, f"predictors/{name}/loss")]


def _method(training: Training) -> Section:
    options = training.options
    effects = (
        f"{one.article} {one.estimate.worded(points) if one.estimate else '–'}" for one in training.effects
    )
    smoothing = [
        f"ε = {options.epsilon:g}",
        f"ω = {options.omega:g}",
        *[tr("Absolute effects")] * options.absolute,
    ]
    lines = {
        tr("Effects in the training rows"): "; ".join(effects),
        tr("Smoothing"): tr(", ").join(smoothing),
        tr("Question"): options.question,
        tr("Date"): f"{training.date}, LawAudit {training.version}",
    }
    return Section("training", tr("To repeat the training"), labelled(lines.items()), place="appendix")


def training_sections(training: Training) -> list[Section]:
    first, *rest = findings.training_sentences(training)
    sentences = [
        *(Sentence(first, "lead"), *map(Sentence, rest), *labelled_caution(training.model_labelled)),
        Sentence(" ".join(findings.training_remarks(training)), "note"),
    ]
    note = tr(
        "Scores on the test rows, averaged over {seeds} seeds, with 95% intervals over rows and seeds. "
        "Miscalibration is how far the estimated chances lie from the real rates."
    ).format(seeds=training.options.seeds)
    chart = Chart(partial(figures.scores_plot, training), 80 + 36 * len(training.results))
    return [
        Section("predictors", tr("Predictors"), sentences, chart=chart),
        Section("predictors/scores", sentences=[Sentence(note, "note")], table=scores_table(training)),
        *(section for one in training.predictors for section in _predictor_sections(training, one.name)),
        _method(training),
    ]


def training_json(training: Training) -> dict[str, Any]:
    cautions = [one.text for one in labelled_caution(training.model_labelled)]
    return training.model_dump(
        mode="json", by_alias=True, exclude={"results", "curves", "predictors", "corrections"}
    ) | {
        "results": list(map(_result_json, training.results)),
        "findings": [*findings.training_sentences(training), *findings.training_remarks(training), *cautions],
    }
