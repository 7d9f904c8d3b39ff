"""A saved case: one text, its questions, and what each model made of each question."""

import hashlib
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from lawaudit_gui.audit.bias.result import BiasCheck
from lawaudit_gui.audit.plan import STAGES
from lawaudit_gui.audit.proposals.result import Proposals
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.setup import Setup
from lawaudit_gui.audit.swaps.result import Swaps
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import wording
from lawaudit_gui.case.record import Record
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr

MAX_QUESTIONS = 100

Result = Audit | Swaps | BiasCheck | Proposals
# The field of `Results`, and the key in the file, that holds each kind of result.
RESULT_KEYS: dict[type[Result], str] = {
    Audit: "audit",
    Swaps: "swaps",
    BiasCheck: "bias",
    Proposals: "proposals",
}


class Results(Record):
    """What one model, under one prompt and score, made of one question. Any of it may be out of date."""

    audit: Audit | None = None
    swaps: Swaps | None = None
    bias: BiasCheck | None = None
    proposals: Proposals | None = None

    @property
    def all(self) -> list[Result]:
        return [result for key in RESULT_KEYS.values() if (result := getattr(self, key))]

    @property
    def reportable(self) -> list[Result]:
        """Proposals are a step in tagging, and no finding."""
        return [result for result in self.all if not isinstance(result, Proposals)]

    @property
    def setup(self) -> Setup | None:
        return self.all[0].setup if self.all else None

    @property
    def model(self) -> str:
        return self.setup.model if self.setup else ""

    def current(self, case: Case) -> "Results":
        """Only what is up to date for the case, under the tags that it has now."""
        kept = {RESULT_KEYS[type(result)]: result for result in self.all if result.matches(case)}
        return Results().model_copy(update=kept).retagged(case)

    def retagged(self, case: Case) -> Self:
        return self.model_copy(update={"audit": self.audit.retagged(case)}) if self.audit else self

    def shares_setup(self, result: Result) -> bool:
        return (
            self.setup is not None
            and self.model == result.setup.model
            and self.setup.scores_like(result.setup)
        )


class SavedQuestion(Record):
    """One question about one party, with its tags and the court's decision in `case`."""

    # Stays the same when other questions are added or removed.
    id: int = 1
    case: Case
    results: tuple[Results, ...] = ()

    @property
    def title(self) -> str:
        """The question as it is put, with what tells it from another that is put in the same words."""
        case = self.case
        asked = wording(case, case.written_in).ask if case.defendant else tr("No party yet")
        return (
            tr("{question} Audited for “{judgment}”.").format(question=asked, judgment=case.judgment)
            if case.judgment
            else asked
        )

    @property
    def labels(self) -> list[str]:
        """For each of `results`: its model, and the settings in which it differs from that model's others."""
        settings = [_settings(results) for results in self.results]
        labels = []
        for own in settings:
            rivals = [other for other in settings if other[0] == own[0]]
            differing = [
                value
                for place, value in enumerate(own)
                if value and any(other[place] != value for other in rivals)
            ]
            labels.append(f"{own[0]} ({', '.join(differing)})" if differing else own[0])
        return labels

    @property
    def all_results(self) -> list[Result]:
        return [result for results in self.results for result in results.all]

    def with_result(self, result: Result) -> Self:
        """A result replaces only an earlier one of its own kind, model and settings."""
        key, case = RESULT_KEYS[type(result)], self.case
        held = list(self.results)
        places = [place for place, results in enumerate(held) if results.shares_setup(result)]
        if isinstance(result, Audit) and places:
            # A table under another mask, or a fuller one, stays. Both get the swaps, which need no mask.
            free = [place for place in places if _may_replace(result, held[place].current(case).audit)]
            if not free:
                held.append(held[places[0]].model_copy(update={"audit": None}))
            places = free[:1] or [len(held) - 1]
        if not places:
            held.append(Results())
        for place in places or [len(held) - 1]:
            old = getattr(held[place], key)
            # A job that ends after its case was edited must not push out what is up to date.
            if old is None or result.matches(case) or not old.matches(case):
                held[place] = held[place].model_copy(update={key: result})
        return self.model_copy(update={"results": tuple(held)})

    def place_of(self, result: Result) -> int | None:
        return next(
            (place for place, own in enumerate(self.results) if any(one is result for one in own.all)), None
        )


def _may_replace(new: Audit, old: Audit | None) -> bool:
    if old is None or old.table is None:
        return True
    return old.mask == new.mask and STAGES.index(new.stage) >= min(
        STAGES.index(old.stage), STAGES.index("table")
    )


def _settings(results: Results) -> tuple[str, ...]:
    setup = results.setup
    assert setup is not None
    mask = results.audit.mask if results.audit else ""
    return (
        setup.model,
        setup.prompt.name,
        setup.score,
        mask,
        setup.precision,
        (setup.fingerprint or setup.revision)[:6],
    )


def _is_same_question(one: Case, other: Case) -> bool:
    def entered(case: Case) -> object:
        return case.digest(), case.judgment, case.phrases, case.true_answer

    return entered(one) == entered(other)


class SavedCase(Record):
    # Empty until the case is first saved.
    id: str = ""
    number: str = ""
    author: str = ""
    notes: str = ""
    questions: Annotated[tuple[SavedQuestion, ...], Field(min_length=1)]
    # A study's own record of an audit that it made.
    study: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(self.questions) > MAX_QUESTIONS:
            raise UserError(tr("A case can have {limit} questions at most.").format(limit=MAX_QUESTIONS))
        if any(question.case.text != self.text for question in self.questions):
            raise UserError(tr("The questions of a case must all have the same text."))
        if len({question.id for question in self.questions}) < len(self.questions):
            raise UserError(tr("Two questions have the same “question_id”."))
        return self

    @classmethod
    def of(cls, case: Case, *results: Result | None) -> "SavedCase":
        return cls(questions=(SavedQuestion(case=case),)).with_result(case, *results)

    @property
    def text(self) -> str:
        return self.questions[0].case.text

    @property
    def identity(self) -> str:
        """Survives renaming the file and, once the case has been saved, editing it."""
        return self.id or hashlib.sha256(self.text.encode()).hexdigest()[:32]

    def with_question(self, question: SavedQuestion) -> Self:
        """In place of the one with its id, or else after the others."""
        return self.changed(
            questions=tuple(({one.id: one for one in self.questions} | {question.id: question}).values())
        )

    def question_for(self, case: Case) -> SavedQuestion:
        """The saved question that is this case, tags and all, or else a new one."""
        found = (one for one in self.questions if _is_same_question(one.case, case))
        return next(found, None) or SavedQuestion(id=max(one.id for one in self.questions) + 1, case=case)

    def with_result(self, case: Case, *results: Result | None) -> Self:
        """Adds the question if it is new. No other question is touched."""
        question = self.question_for(case)
        for result in filter(None, results):
            question = question.with_result(result)
        return self.with_question(question)
