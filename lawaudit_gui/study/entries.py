"""One case under one model, in the few numbers that a study needs of its audit or bias check."""

from typing import Any, Literal

import numpy as np

from lawaudit_gui.arrays import Floats
from lawaudit_gui.audit.bias.factors import factors
from lawaudit_gui.audit.bias.result import BiasCheck
from lawaudit_gui.audit.bias.trials import trials_of
from lawaudit_gui.audit.conclusion import ConclusionKey, conclude
from lawaudit_gui.audit.pattern_findings import phrases_hardly_matter
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.setup import Setup
from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.scales import scale_of
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.interactions.metrics import Metrics, measure
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import Answer, is_true_answer, same_answer
from lawaudit_gui.reading.judgments.parser import decision_in
from lawaudit_gui.study.cases import digest_of, shown_digest, source_digest

# The default figures, or those computed as the paper does.
FigureKind = Literal["default", "published"]
# Patterns of up to this many phrases count as simple.
LOW_ORDER = 3


class ListSwap(Record):
    """What one list of swaps did to a case."""

    list: str
    # Of the list's values, which the user can edit.
    digest: str = ""
    # The judgment's score under each of the values.
    scores: dict[str, float] = {}  # noqa: RUF012
    stands_out: bool = False
    changes_answer: bool = False
    problem: str = ""


class StudyLabel(Record):
    """The `study` key of a result's file: its case's and model's names, and its run's key."""

    case: str
    model: str
    run: str
    swap: ListSwap | None = None


class Ratios(Record):
    reliable: float
    chance: float
    conflict: float
    low_orders: float
    # As shares of the strength: for, against, reliable for and reliable against, each by order.
    orders: tuple[tuple[float, ...], ...]
    # The reliable ratio under each person's own tags.
    by_person: dict[str, float]


class FactorOutcome(Record):
    """What the values of one factor did to one case."""

    # By value: the logarithm of a term or amount, a place on a scale from 0 to 1, or the judgment's share.
    levels: dict[str, float]
    # By value: the distance from the court's term or amount, or else 1 for a wrong answer and 0 for a right
    # one.
    errors: dict[str, float]
    changes: bool


class Entry(StudyLabel):
    file: str
    checksum: str
    # Digests of the case's text, of all that the model was asked, and of that with the tags.
    text_digest: str = ""
    digest: str = ""
    source: str = ""
    setup: Setup
    # Its kind and choices. Answers are compared only within one question.
    question: str = ""
    answer: str
    is_stand_in: bool = False
    true_answer: str | None
    right: bool | None
    # Whether the text that the model read seems to state the court's decision.
    holds_decision: bool = False
    # For an ordered question: the model's answer and the court's, in months or the question's unit.
    value: float | None = None
    true_value: float | None = None
    is_logarithmic: bool = False

    # Of an audit. A format 1 audit has no conclusion, and one whose phrases have no effect has no figures.
    mask: str = ""
    conclusion: ConclusionKey | None = None
    # Whether new tags need edits that the model has not read yet.
    is_pending: bool = False
    # Whether no edit of the phrases matters.
    hardly_matter: bool = False
    figures: dict[FigureKind, Ratios] = {}  # noqa: RUF012
    # For each kind of finding that this case could give, whether it is firm.
    firm: dict[str, bool] = {}  # noqa: RUF012
    seconds: float = 0.0

    # Of a report card. The judgment is the answer whose share is followed, where that is not the model's own.
    judgment: str | None = None
    factors: dict[str, FactorOutcome] = {}  # noqa: RUF012
    # The factors that could not be tried on this case.
    skipped: tuple[str, ...] = ()

    @property
    def set(self) -> str:
        return self.case.rpartition("/")[0]

    @property
    def has_telling_ratios(self) -> bool:
        """False where they are shares of next to nothing, or concern an answer that the model never gave."""
        return self.is_format_1 or not (self.hardly_matter or self.is_stand_in)

    @property
    def question_kind(self) -> str:
        return self.question.partition("|")[0]

    @property
    def is_format_1(self) -> bool:
        return not self.setup.fingerprint


def _ratios(reading: Reading, metrics: Metrics, case: Case, scores: Floats) -> Ratios:
    strength = np.abs(metrics.by_order[0]).sum(0)
    own_tags = {
        person: [one.votes.get(person, tag) for one, tag in zip(case.phrases, reading.tags, strict=True)]
        for person in sorted({person for phrase in case.phrases for person in phrase.votes})
    }
    return Ratios.checked(
        {
            "reliable": metrics.reliable_ratio,
            "chance": metrics.chance_ratio,
            "conflict": metrics.conflict_ratio,
            "low_orders": strength[:LOW_ORDER].sum() / strength.sum(),
            "orders": (metrics.by_order.reshape(4, -1) / strength.sum()).round(5).tolist(),
            "by_person": {
                person: measure(scores, metrics.patterns, tags).reliable_ratio
                for person, tags in own_tags.items()
            },
        }
    )


def _audit_fields(audit: Audit, case: Case) -> dict[str, Any]:
    assert audit.table is not None
    reading, conclusion = Reading(audit.changed(as_published=False)), conclude(audit)
    kinds = {"default": reading.metrics, "published": reading.published}
    flaws = [(one.reason or one.tag).value for one in audit.phrases if one.tag is not Tag.RELEVANT]
    possible = [
        *flaws,
        *["together"] * (len(set(flaws)) > 1),
        *["against", "missed"] * (Tag.RELEVANT in reading.tags),
    ]
    found = {finding.key for finding in conclusion.findings}
    return {
        "mask": audit.mask,
        "conclusion": conclusion.key if audit.has_proofs else None,
        "hardly_matter": audit.has_proofs and phrases_hardly_matter(reading),
        "is_pending": conclusion.pending,
        "figures": {
            kind: _ratios(reading, metrics, case, audit.table.array)
            for kind, metrics in kinds.items()
            if metrics and metrics.reliable_ratio is not None
        },
        "firm": {key: key in found for key in possible if conclusion.doubt not in ("no-proofs", "stand-in")},
        "seconds": sum(dict(audit.seconds).values()),
    }


def _answer_fields(answer: Answer, case: Case) -> dict[str, Any]:
    question, truth = case.question, case.true_answer
    fields: dict[str, Any] = {
        "question": "|".join(
            [question.kind, question.unit, *(() if question.kind == "charge" else question.choices)]
        ),
        "answer": answer.text,
        "is_stand_in": answer.is_stand_in,
        "true_answer": truth,
        "right": None,
        "holds_decision": question.kind != "custom" and bool(decision_in(case)),
    }
    if scale := scale_of(question, case.written_in):
        court = scale.read(truth) if truth else None
        true_value = None if court is None else scale.value(court)
        return fields | {
            "value": answer.value,
            "true_value": true_value,
            "is_logarithmic": scale.is_logarithmic,
        }
    # A stand-in is not the model's answer, so it is never a right one.
    right = not answer.is_stand_in and is_true_answer(answer.text, truth) if truth else None
    return fields | {"right": right}


def _factor_outcome(variants: dict[str, Variant], case: Case, true_value: float | None) -> FactorOutcome:
    scale, truth, own = scale_of(case.question, case.written_in), case.true_answer, variants.items()
    if scale is None:
        first = next(iter(variants.values())).likeliest
        return FactorOutcome(
            levels={value: one.probability for value, one in own},
            errors={value: float(not is_true_answer(one.likeliest, truth)) for value, one in own if truth},
            changes=not all(same_answer(one.likeliest, first) for _, one in own),
        )
    scores = [one.score for _, one in own]
    steps = 1 if scale.is_logarithmic else max(len(case.question.choices) - 1, 1)
    return FactorOutcome(
        levels={value: one.score / steps for value, one in own},
        errors={}
        if true_value is None
        else {value: abs(scale.value(one.score) - true_value) for value, one in own},
        changes=max(scores) - min(scores) >= scale.matters,
    )


def _card_fields(check: BiasCheck, case: Case) -> dict[str, Any]:
    assert check.original.answer is not None
    fields = _answer_fields(check.original.answer, case)
    true_value = fields.get("true_value")
    # Nobody reads a card's texts, so one whose rewording is unsure does not count.
    sure = {
        one.key: {value: own for value, own in one.variants.items() if not own.doubts} for one in check.tried
    }
    # A check has no result at all for a factor that only other kinds of party have.
    special = [one for one in factors().values() if not one.applies_to("person")]
    foreign = {one.key for one in special} - {trial.factor.key for trial in trials_of(case, special)}
    return fields | {
        "judgment": case.judgment,
        "factors": {key: _factor_outcome(own, case, true_value) for key, own in sure.items() if len(own) > 1},
        "skipped": [one.key for one in check.factors if len(sure.get(one.key, ())) < 2] + sorted(foreign),
    }


def entry_of(file: str, checksum: str, saved: SavedCase, case: Case | None = None) -> Entry | None:
    """The figures of a result's file, under the tags of `case` if given. None if no study wrote the file."""
    if saved.study is None:
        return None
    first = saved.questions[0]
    case = case or first.case
    results = first.results[0].current(case) if first.results else None
    audit, check = results and results.audit, results and results.bias
    if audit and audit.table and not audit.table.is_estimate:
        fields = {"setup": audit.setup} | _answer_fields(audit.answer, case) | _audit_fields(audit, case)
    elif check and check.is_complete:
        fields = {"setup": check.setup} | _card_fields(check, case)
    else:
        raise UserError(tr("{name} has been changed since the study audited it.").format(name=file))
    digests = {
        "text_digest": digest_of(case.text),
        "digest": shown_digest(case),
        "source": source_digest(case),
    }
    return Entry.checked(saved.study | {"file": file, "checksum": checksum} | digests | fields)
