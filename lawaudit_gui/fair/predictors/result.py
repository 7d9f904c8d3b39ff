"""The options of a training, and what it found."""

from typing import Annotated, Literal

from pydantic import Field

from lawaudit_gui.case.record import Record
from lawaudit_gui.fair.effects.result import Effect, EffectOptions
from lawaudit_gui.language import Language
from lawaudit_gui.sections.interval import Interval

SUFFIX = ".lawpredictor"
LINEAR, BILSTM, MAJORITY = "linear", "bilstm", "majority"
MAX_SEEDS = 50

Smoothing = Literal["hard", "label", "causal"]
Split = Literal["stratified", "date", "appeals"]
Prior = Literal["none", "named", "ordered"]


class TrainingOptions(Record):
    effects: EffectOptions = Field(EffectOptions(), serialization_alias="choices")
    # Each is LINEAR, BILSTM, or a transformers encoder's folder or name.
    predictors: Annotated[tuple[str, ...], Field(min_length=1)] = (LINEAR,)
    split: Split = "stratified"
    seeds: Annotated[int, Field(ge=1, le=MAX_SEEDS)] = 5
    epsilon: Annotated[float, Field(ge=0, le=1)] = 0.1
    omega: Annotated[float, Field(ge=0, le=100)] = 0.1
    absolute: bool = False
    # Whether an encoder's own weights are trained too. None means only on a GPU.
    fine_tune: bool | None = None
    # For the language model, in place of the usual one.
    question: Annotated[str, Field(max_length=1000)] = ""


class Scores(Record):
    """Scores on the test rows, averaged over the seeds, with 95% intervals over both."""

    rows: int
    precision: Interval
    recall: Interval
    f1: Interval
    accuracy: Interval
    auc: float
    calibration_error: float
    brier: float
    # For each band of estimates: their mean, the outcome's real rate, and the band's share of the rows.
    bands: tuple[tuple[float, float, float], ...]


class Curve(Record):
    predictor: str
    smoothing: Smoothing
    # By epoch: the loss on the training rows, and that of the hard labels on the validation rows.
    losses: tuple[tuple[float, float], ...]


class Result(Record):
    predictor: str
    # None for the baseline and the language model.
    smoothing: Smoothing | None = None
    prior: Prior | None = None
    scores: Scores
    # The silhouette of the two classes in the last hidden layer, from −1 to 1.
    separation: float | None = None
    # Of the first seed: some test rows after t-SNE, each with its outcome.
    points: tuple[tuple[float, float, bool], ...] = ()


class Gain(Record):
    """The scores with causal smoothing minus those with another kind of label, on the same rows and seeds."""

    predictor: str
    over: Smoothing
    f1: Interval
    accuracy: Interval


class Predictor(Record):
    """The run with the least validation loss, with all that is needed to use and to judge it."""

    name: str
    fine_tuned: bool
    smoothing: Smoothing
    outcome: str
    language: Language
    keep_leaks: bool
    training_rows: int
    usual_rate: float
    scores: Scores
    baseline: float
    effects: tuple[Effect, ...]
    date: str
    # Facts with a smaller share of terms that it knows are of another kind, and get no estimate.
    least_known_share: float = 0.0
    # Safetensors, in base 64.
    weights: str = Field(repr=False)


class Estimate(Record):
    """What a predictor makes of one case."""

    chance: float
    # The articles that the encoder expects to be cited.
    expected: tuple[Effect, ...]


class Training(Record):
    options: TrainingOptions = Field(serialization_alias="recipe")
    corrections: int
    outcome: str
    model_labelled: tuple[str, ...] = ()
    # For training, validation and testing; and those that the split could not use.
    rows: tuple[int, int, int]
    set_aside: int
    # From the training rows alone.
    effects: tuple[Effect, ...]
    # The training rows whose ε is above zero, and the largest ε.
    smoothed: int
    largest_epsilon: float
    results: tuple[Result, ...]
    gains: tuple[Gain, ...]
    curves: tuple[Curve, ...]
    predictors: tuple[Predictor, ...]
    version: str
    date: str
