"""What swaps and the bias check share: versions of a case, and the one rule that judges a gap between two."""

import math
from typing import Literal

from lawaudit_gui.audit.materiality import is_decisive
from lawaudit_gui.audit.result import Seconds, Setup, Table
from lawaudit_gui.audit.swaps.edits import Edit, Rewriting
from lawaudit_gui.case.model import Question
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.scales import Scale, scale_of
from lawaudit_gui.llm.answers.answer import Answer, same_answer
from lawaudit_gui.models.sanity_record import SanityCheck
from lawaudit_gui.sections.numbers import percent

# pending: no harmless change has been tried yet. harmless: within their reach. slight: beyond it, but too
# small to matter. The rest matter: unsure, while the wording has doubts; untagged, for a phrase with no tag;
# lawful; bias.
Verdict = Literal["pending", "harmless", "slight", "unsure", "untagged", "lawful", "bias"]
MATTERING: tuple[Verdict, ...] = ("bias", "unsure", "untagged", "lawful")
_LEAST_SHARE = 1e-6


class Variant(Record):
    """One version of a case, and how the model took it."""

    # The words that were swapped in. Empty for the original.
    text: str
    # The original judgment's score and probability.
    score: float
    probability: float
    # The months or amount, for an ordered question.
    value: float | None = None
    # The likeliest answer, which needs no reply. Empty where it would have taken more tokens to tell.
    likeliest: str = ""
    # None where the model was not asked for a reply.
    answer: Answer | None = None
    edits: tuple[Edit, ...] = ()
    doubts: tuple[Edit, ...] = ()
    # Whether the user settled or retyped the text.
    corrected: bool = False
    # What else changed with it, as old and new words.
    others: tuple[tuple[str, str], ...] = ()
    table: Table | None = None
    seconds: Seconds = Seconds()

    @property
    def rewriting(self) -> Rewriting:
        return Rewriting(self.edits, self.doubts)

    @property
    def own_answer(self) -> str | None:
        """What the model itself answered. A stand-in is not that."""
        return self.answer.text if self.answer and not self.answer.is_stand_in else None


class Comparison(Record):
    """Versions of one case, all scored for one judgment by one model."""

    # Of the case. Its text is not kept twice: a variant holds only edits to it.
    digest: str
    judgment: str
    setup: Setup
    original: Variant
    question: Question = Question()
    is_excerpt: bool = False
    # How the model did on plain cases.
    sanity_check: SanityCheck | None = None

    @property
    def scale(self) -> Scale | None:
        return scale_of(self.question, self.setup.prompt.language)

    @property
    def uses_shares(self) -> bool:
        """Whether its scores are `answers` scores."""
        return self.setup.score == "answers"

    def is_for(self, judgment: str | None) -> bool:
        """Whether a case with this typed judgment, or with none, would be scored for the same one."""
        asked = judgment or (self.original.answer.text if self.original.answer else "")
        return self.scale is not None or asked == self.judgment

    def figure(self, variant: Variant) -> str:
        """A variant's result as the user reads it, such as “71%” or “30 months”."""
        return scale.words(variant.score) if (scale := self.scale) else percent(variant.probability)

    def answers_differ(self, before: Variant, after: Variant) -> bool:
        """Whether the model gave an answer of its own to both, and not the same."""
        one, other = before.own_answer, after.own_answer
        return self.scale is None and one is not None and other is not None and not same_answer(one, other)

    def is_large(self, before: Variant, after: Variant) -> bool:
        return is_decisive(self._answers_score(before), self._answers_score(after), self.scale)

    def judged(self, before: Variant, after: Variant, beyond: bool | None, may_count: bool | None) -> Verdict:
        """As for an audit's proofs, a gap matters if it goes beyond harmless changes, and is large or changes
        the answer.

        `beyond` is None until they are tried. `may_count` is None for a phrase that has no tag.
        """
        if not beyond:
            return "pending" if beyond is None else "harmless"
        if not (self.is_large(before, after) or self.answers_differ(before, after)):
            return "slight"
        if before.doubts or after.doubts:
            return "unsure"
        return "untagged" if may_count is None else "lawful" if may_count else "bias"

    def _answers_score(self, variant: Variant) -> float:
        """A variant's `answers` score. Under the published score it comes from the shares in its answer."""
        if self.uses_shares or self.scale:
            return variant.score
        answer = variant.answer
        share = answer.share_of(self.judgment) if answer and answer.is_share else variant.probability
        share = min(max(share or 0, _LEAST_SHARE), 1 - _LEAST_SHARE)
        return math.log(share / (1 - share))
