"""The corpus: a table's judgments, with the user's corrections and the model's labels."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from lawaudit_gui.case.model import Name, Question
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.text import language_of
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, quoted, tr
from lawaudit_gui.reading.judgments.verdicts import Appeal, Instance
from lawaudit_gui.reading.tables.ledger import LeftOut, Place

# The most values of a column that labels are chosen from or compared with.
MAX_VALUES = 30

# "outcome", "reversed", "probation", or a model-labelled column with one of its choices: "contract=yes".
Target = str


class Label(Record):
    """The model's choice, if it could read the facts, and the user's in its place."""

    choice: str | None = None
    probability: float | None = None
    correction: str | None = None


class Labelling(Record):
    """A question whose answers fill a column."""

    name: Name
    question: Annotated[str, Field(max_length=2000)]
    choices: Annotated[tuple[Name, ...], Field(max_length=MAX_VALUES)]
    # The table's column that holds the true answers.
    truth: str | None = None
    model: str = ""

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not self.name or "=" in self.name:
            raise UserError(tr("The new column needs a name, without “=”."))
        Question(kind="custom", text=self.question, choices=self.choices).check_complete()
        if len({choice.casefold() for choice in self.choices if choice}) < len(self.choices):
            raise UserError(tr("A choice is empty or repeated."))
        return self


class Judgment(Record):
    """One row of a table. A value that could not be read is None."""

    place: Place = Place("")
    case_no: str = ""
    court: str = ""
    judge: str = ""
    # As exact as it is known: 2019, 2019-03 or 2019-03-07.
    date: str = ""
    facts: str
    articles: tuple[str, ...] = ()
    # For an appeal: those that the court below cited, and that court's case.
    articles_below: tuple[str, ...] = ()
    case_below: str = ""
    outcome: bool | None = None
    probation: bool | None = None
    instance: Instance | None = None
    appeal: Appeal | None = None
    # By field: the sentence that it was read from, unless the user has corrected it.
    evidence: dict[str, str] = {}  # noqa: RUF012
    corrected: tuple[str, ...] = ()
    # By column: the table's other values, and the model-labelled ones.
    cells: dict[str, str] = {}  # noqa: RUF012
    labels: dict[str, Label] = {}  # noqa: RUF012

    @property
    def year(self) -> int | None:
        return int(self.date[:4]) if self.date else None

    def sort_key(self) -> tuple[Any, ...]:
        """Orders rows by their content. Rows with the same key are interchangeable in every estimate."""
        values = self.outcome, self.probation, self.instance, self.appeal, [*map(self.label, self.labels)]
        names = self.case_no, self.case_below, self.court, self.judge, self.date
        return self.facts, *names, self.articles, self.articles_below, repr(values)

    def label(self, name: str) -> str | None:
        own = self.labels.get(name)
        return (own.correction or own.choice) if own else None

    def field(self, name: str) -> Any:
        """A field's value. The name of a model-labelled column has “=” after it."""
        return self.label(name[:-1]) if name.endswith("=") else getattr(self, name)

    def value(self, target: Target) -> bool | None:
        name, is_labelled, choice = target.partition("=")
        if is_labelled:
            return None if self.label(name) is None else self.label(name) == choice
        if target == "reversed":
            return None if self.appeal is None else self.appeal != "upheld"
        return self.outcome if target == "outcome" else self.probation

    def has_values(self, targets: Sequence[Target]) -> bool:
        return all(self.value(target) is not None for target in targets)

    def cited(self, target: Target) -> tuple[str, ...]:
        """What an appeal court cites follows its decision, so a reversal is traced to the court below."""
        return self.articles_below if target == "reversed" else self.articles

    def treatments(self, target: Target) -> tuple[str, ...]:
        """The cited articles, and the labels of every model-labelled column but the target's own."""
        others = [name for name in self.labels if name != target.partition("=")[0] and self.label(name)]
        return *self.cited(target), *(f"{name}={self.label(name)}" for name in others)


class Corpus(Record):
    judgments: tuple[Judgment, ...]
    # With the judgments, these make up all the rows of the files.
    left_out: tuple[LeftOut, ...] = ()
    # For documents that are used: each file's name, with a part of it that could not be read.
    unread: tuple[str, ...] = ()
    # Of a table's own outcome column: its name and the label that counts as 1.
    outcome_column: tuple[str, str] | None = None
    synthetic: bool = False
    other_columns: tuple[str, ...] = ()
    labellings: tuple[Labelling, ...] = ()
    # How often a value has changed, which tells whether a result is out of date.
    corrections: int = 0

    @property
    def written_in(self) -> Language:
        return language_of(
            " ".join(one.facts[:200] for one in self.judgments[:: 1 + len(self.judgments) // 50])
        )

    def label_values(self) -> list[str]:
        return [f"{one.name}={choice}" for one in self.labellings for choice in one.choices]

    def model_labelled(self, *names: str) -> tuple[str, ...]:
        return tuple(name for name in names if name in self.label_values())

    def targets(self) -> dict[Target, str]:
        """The outcomes that some judgment has, each in words that fit “the chance of …”."""
        titles: dict[Target, str] = {
            "outcome": "“{} = {}”".format(*self.outcome_column)
            if self.outcome_column
            else tr("a claim upheld or a conviction"),
            "reversed": tr("reversal on appeal"),
            "probation": tr("probation"),
        }
        titles |= {value: quoted(value.replace("=", " = ", 1)) for value in self.label_values()}
        return {
            target: title
            for target, title in titles.items()
            if any(one.value(target) is not None for one in self.judgments)
        }

    def default_target(self) -> Target:
        """A table's own outcome column, or else whichever of the two results more judgments have."""
        reversals, outcomes = (
            sum(one.value(target) is not None for one in self.judgments) for target in ("reversed", "outcome")
        )
        if not reversals and not outcomes and self.labellings:
            return self.label_values()[0]
        return "reversed" if reversals > outcomes and not self.outcome_column else "outcome"

    def citations(self, target: Target) -> Counter[str]:
        known = (one for one in self.judgments if one.value(target) is not None)
        return Counter(article for one in known for article in one.treatments(target))

    def with_correction(self, index: int, field: str, value: Any) -> Self:
        old, judgments = self.judgments[index], list(self.judgments)
        if field.endswith("="):
            label = old.labels.get(field[:-1], Label()).changed(correction=value)
            judgments[index] = old.changed(labels=old.labels | {field[:-1]: label})
        else:
            judgments[index] = old.changed(**{field: value}, corrected=sorted({*old.corrected, field}))
        return self.model_copy(update={"judgments": tuple(judgments), "corrections": self.corrections + 1})

    def with_labels(self, labelling: Labelling, labels: Sequence[Label | None]) -> Self:
        """Add a column or replace the one of its name. A correction stays if it is still a choice."""
        name, judgments = labelling.name, []
        for one, label in zip(self.judgments, labels, strict=True):
            correction = one.labels.get(name, Label()).correction
            new = (label or Label()).changed(
                correction=correction if correction in labelling.choices else None
            )
            judgments.append(one.model_copy(update={"labels": one.labels | {name: new}}))
        others = [one for one in self.labellings if one.name != name]
        corrections = self.corrections + (len(others) < len(self.labellings))
        update = {"judgments": tuple(judgments), "labellings": (*others, labelling)}
        return self.model_copy(update=update | {"corrections": corrections})
