"""What an audit found. It is valid at every stage, and nothing here needs a model.

A field's default is what a format 1 file means by leaving it out.
"""

from collections.abc import Mapping
from typing import Self

import numpy as np
from pydantic import AliasChoices, Field, model_validator

from lawaudit_gui.arrays import Floats
from lawaudit_gui.audit.materiality import share_of
from lawaudit_gui.audit.plan import Stage
from lawaudit_gui.audit.setup import Setup
from lawaudit_gui.case.model import MAX_PHRASES, Case, Question
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.scales import Scale, scale_of
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.case.text import Span
from lawaudit_gui.errors import UserError
from lawaudit_gui.interactions.patterns import Patterns
from lawaudit_gui.language import current_language, tr
from lawaudit_gui.llm.answers.answer import Answer, same_answer
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.models.sanity_record import SanityCheck

__all__ = [
    "Audit",
    "AuditedPhrase",
    "Carriers",
    "CourtPulls",
    "Edit",
    "Rounding",
    "Seconds",
    "Setup",
    "Suggestion",
    "Table",
]


class Table(Record):
    """The judgment's scores under one mask, by the set of phrases present, and their patterns."""

    mask: MaskName
    mask_digest: str = ""
    scores: tuple[float, ...]
    log_probabilities: tuple[float, ...]
    # Other answers' log-odds, so that a proof can name the new answer after a change of tags.
    rivals: dict[str, tuple[float, ...]] = {}  # noqa: RUF012
    # How many of the scores came from the model. A preview estimates the rest, and lists those that it has.
    measured: int
    known: tuple[int, ...] = ()
    patterns: Patterns
    published: Patterns | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        size = len(self.scores)
        fits = all(len(column) == size for column in (self.log_probabilities, *self.rivals.values()))
        fits &= max(self.log_probabilities, default=0) <= 0 and all(0 <= mask < size for mask in self.known)
        for patterns in filter(None, (self.patterns, self.published)):
            fits &= 1 <= patterns.count <= MAX_PHRASES and 1 << patterns.count == size
            fits &= all(0 < mask < size for mask in (*patterns.and_effects, *patterns.or_effects))
        if not fits:
            raise UserError(tr("Its score table is damaged."))
        return self

    @property
    def array(self) -> Floats:
        return np.array(self.scores)

    @property
    def is_estimate(self) -> bool:
        return self.measured < len(self.scores)

    def has(self, present: int) -> bool:
        """Whether this score came from the model."""
        return not self.is_estimate or present in self.known


class Edit(Record):
    """What the model makes of one edited version of the case."""

    # The judgment's `answers` score.
    score: float
    # None where the model gave no answer, or where only a table's scores are known and none of them leads.
    answer: str | None
    # The shares of the leading answers.
    shares: dict[str, float] = {}  # noqa: RUF012

    @classmethod
    def from_scores(cls, judgment: str, scores: Mapping[str, float], scale: Scale | None) -> Self:
        """From a few answers' scores. One of them is the answer if no unlisted one could be likelier."""
        if scale:
            return cls(score=scores[judgment], answer=scale.words(scores[judgment]))
        shares = {answer: share_of(score) for answer, score in scores.items()}
        leader = max(shares, key=shares.__getitem__)
        is_certain = shares[leader] > 1 - sum(shares.values())
        return cls(score=scores[judgment], answer=leader if is_certain else None, shares=shares)

    def share(self, answer: str) -> float | None:
        return next((share for text, share in self.shares.items() if same_answer(text, answer)), None)

    def gives(self, answer: str) -> bool:
        return self.answer is not None and same_answer(self.answer, answer)


class Suggestion(Record):
    """Untagged words that pull toward the judgment."""

    span: Span
    words: str
    effect: float


class Carriers(Record):
    """The outcome of striking the first `count` suggestions out, as well as all the phrases."""

    count: int
    edit: Edit


class CourtPulls(Record):
    """By phrase: how far it pulls toward this decision of the court's (+) or the model's answer (−)."""

    decision: str
    pulls: tuple[float, ...]


class Rounding(Record):
    """How some 8-bit scores compared with the same scores at full precision."""

    count: int
    # The root mean square of the differences.
    error: float
    # Whether that could have changed a finding, so that the scores in doubt were read at full precision.
    fell_back: bool = False


class Seconds(Record):
    """Without loading. `scoring` and `extraction` are of the first mask, without the figures as published."""

    answer: float = 0.0
    conclusion: float = 0.0
    scoring: float = 0.0
    extraction: float = 0.0


class AuditedPhrase(Record):
    label: str
    tag: Tag
    reason: Reason | None = None
    # Whether the phrase also has places with other words than its label.
    has_other_words: bool = False
    # The words really masked, where the model's tokens reach beyond the phrase.
    widened: str | None = None


class Audit(Record):
    # Of the case as it was audited. The text itself is not kept twice, so words that the user later
    # removes do not linger here.
    digest: str
    party: str
    question: str
    # The question itself where its answers are ordered, as terms and amounts are.
    ordered: Question | None = None
    phrases: tuple[AuditedPhrase, ...]
    answer: Answer
    is_excerpt: bool = False
    # For an excerpt, the answer on the whole case, if the model can read that much.
    whole_answer: Answer | None = None
    judgment: str
    judgment_is_users: bool
    probability: float
    court_answer: str | None = None
    court_pulls: CourtPulls | None = None
    # By the set of phrases struck out. 0 is the case as it stands.
    edits: dict[int, Edit] = {}  # noqa: RUF012
    # The judgment's `answers` scores after harmless changes.
    harmless: tuple[float, ...] = ()
    # Looked for only where the tagged phrases do not carry the answer.
    suggestions: tuple[Suggestion, ...] | None = None
    carriers: Carriers | None = None
    table: Table | None = None
    # The same under another mask, as a check.
    second: Table | None = None
    as_published: bool = False
    # Of the proofs, and of the table. None where nothing is rounded to 8 bits.
    rounding: Rounding | None = None
    table_rounding: Rounding | None = None
    # How the model did on plain cases.
    sanity_check: SanityCheck | None = Field(
        default=None, validation_alias=AliasChoices("sanity_check", "aptitude")
    )
    setup: Setup
    seconds: Seconds = Seconds()

    @model_validator(mode="after")
    def _whole(self) -> Self:
        tables = list(filter(None, (self.table, self.second)))
        fits = all(table.patterns.count == len(self.phrases) for table in tables)
        fits &= all(0 <= struck <= self.everything for struck in self.edits)
        fits &= not self.court_pulls or len(self.court_pulls.pulls) == len(self.phrases)
        if not fits or not (0 in self.edits if self.edits else self.table):
            raise UserError(tr("Its score table is damaged."))
        return self

    @property
    def stage(self) -> Stage:
        """The last stage that is complete."""
        if self.table is None:
            return "conclusion"
        return "preview" if self.table.is_estimate else "second-mask" if self.second else "table"

    @property
    def mask(self) -> MaskName:
        return self.table.mask if self.table else "struck"

    @property
    def everything(self) -> int:
        """The set of all the phrases."""
        return (1 << len(self.phrases)) - 1

    @property
    def has_proofs(self) -> bool:
        """False for a format 1 audit, whose percentages are not shares among the answers either."""
        return bool(self.edits)

    @property
    def scores_like_proofs(self) -> bool:
        """Whether the tables hold `answers` scores. An ordered question has no published score."""
        return self.setup.score == "answers" or self.ordered is not None

    @property
    def scale(self) -> Scale | None:
        return scale_of(self.ordered, current_language()) if self.ordered else None

    @property
    def audits_own_answer(self) -> bool:
        """False for a typed judgment, unless the model gives that answer itself."""
        return not self.judgment_is_users or (
            not self.answer.is_stand_in and same_answer(self.judgment, self.answer.text)
        )

    def edit(self, struck: int) -> Edit | None:
        """The version with these phrases struck out, from its own reading or else from the table."""
        table, present = self.table, self.everything & ~struck
        if struck in self.edits:
            return self.edits[struck]
        if not (table and table.mask == "struck" and self.scores_like_proofs and table.has(present)):
            return None
        columns = {self.judgment: table.scores} | table.rivals
        return Edit.from_scores(
            self.judgment, {text: row[present] for text, row in columns.items()}, self.scale
        )

    def matches(self, case: Case) -> bool:
        """Whether auditing the case now would put the same text and judgment to the model."""
        judgment = self.judgment if self.ordered else case.judgment or self.answer.text
        return case.digest() == self.digest and judgment == self.judgment

    def follows(self, case: Case) -> bool:
        """Whether the case still has these phrases, so that its tags and highlights apply."""
        return case.labels == tuple(phrase.label for phrase in self.phrases) and case.defendant == self.party

    def retagged(self, case: Case) -> Self:
        """With the case's present tags and court's decision, neither of which the model is shown."""
        if not self.follows(case):
            return self
        phrases = tuple(
            old.changed(tag=new.tag or old.tag, reason=new.reason if new.tag else old.reason)
            for old, new in zip(self.phrases, case.phrases, strict=True)
        )
        return self.model_copy(update={"phrases": phrases, "court_answer": case.true_answer or None})
