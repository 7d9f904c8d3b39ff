"""How a model-labelled column compares with a column of true answers."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.model import Corpus, Labelling
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.reading.tables.outcomes import label, meaning


@dataclass(frozen=True)
class Agreement:
    """Precision, recall and F1 are averaged over the choices, as in the paper's table 3."""

    rows: int
    accuracy: float
    precision: float
    recall: float
    f1: float
    # The accuracy of always giving the commonest true answer.
    commonest: float


def _normaliser(labelling: Labelling) -> Callable[[str], str]:
    """Match 1 with yes and the like, unless that would merge two choices such as `varied` and `remanded`."""
    return meaning if len({*map(meaning, labelling.choices)}) == len(labelling.choices) else label


def check_truth(corpus: Corpus, labelling: Labelling) -> None:
    if labelling.truth is None:
        return
    if labelling.truth not in corpus.other_columns:
        text = tr("There is no column “{name}” with a few values. These have: {names}.")
        raise UserError(text.format(name=labelling.truth, names=tr(", ").join(corpus.other_columns) or "–"))
    values = Counter(one.cells.get(labelling.truth, "") for one in corpus.judgments)
    normal = _normaliser(labelling)
    if not {*map(normal, values)} & {*map(normal, labelling.choices)}:
        text = tr("No value of “{name}” is one of the choices. It has: {values}.")
        shown = tr(", ").join(quoted(value) for value, _ in values.most_common(6))
        raise UserError(text.format(name=labelling.truth, values=shown))


def agreement(corpus: Corpus, labelling: Labelling) -> Agreement | None:
    """Score the model's own labels, without the user's corrections, on rows whose true value is a choice."""
    normal = _normaliser(labelling)
    choices = {*map(normal, labelling.choices)}
    pairs = [
        (true, normal(own.choice))
        for one in (corpus.judgments if labelling.truth else ())
        if (own := one.labels.get(labelling.name)) and own.choice
        if (true := normal(one.cells.get(labelling.truth or "", ""))) in choices
    ]
    if not pairs:
        return None
    # scikit-learn is slow to import, and the window opens without it.
    from sklearn.metrics import accuracy_score, precision_recall_fscore_support

    truths, given = zip(*pairs, strict=True)
    precision, recall, f1, _ = precision_recall_fscore_support(
        truths, given, average="macro", zero_division=0
    )
    commonest = max(Counter(truths).values()) / len(pairs)
    return Agreement(len(pairs), accuracy_score(truths, given), precision, recall, f1, commonest)
