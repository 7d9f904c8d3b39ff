"""What the swaps of a case's phrases found."""

from typing import Self

from pydantic import Field

from lawaudit_gui.audit.result import Audit, Edit
from lawaudit_gui.audit.swaps.comparison import MATTERING, Comparison, Variant, Verdict
from lawaudit_gui.audit.swaps.controls import Controls, harmless_reach
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.tags import Tag


class Refusal(Record):
    text: str
    problem: str


class PhraseSwaps(Record):
    label: str
    variants: tuple[Variant, ...] = ()
    refused: tuple[Refusal, ...] = ()
    # The judgment's scores after harmless changes beside the phrase.
    controls: Controls = ()
    # The scores that a harmless change can give, allowing for the number of variants of all phrases.
    band: tuple[float, float] | None = None
    # For display beside a bias check: whether the factor that the phrase states may lawfully count.
    lawful: bool | None = Field(default=None, exclude=True)

    def is_beyond(self, variant: Variant) -> bool | None:
        return None if self.band is None else not self.band[0] <= variant.score <= self.band[1]


class Swaps(Comparison):
    phrases: dict[int, PhraseSwaps] = {}  # noqa: RUF012

    @property
    def count(self) -> int:
        return sum(len(own.variants) for own in self.phrases.values())

    def matches(self, case: Case) -> bool:
        return case.digest() == self.digest and self.is_for(case.judgment)

    def belongs_with(self, audit: Audit) -> bool:
        return (self.digest, self.judgment) == (audit.digest, audit.judgment) and self.setup.scores_like(
            audit.setup
        )

    def with_phrase(self, index: int, own: PhraseSwaps) -> Self:
        """Every band is worked out again, as it widens with the number of variants."""
        phrases = self.phrases | {index: own}
        count, score = sum(len(one.variants) for one in phrases.values()), self.original.score
        for place, one in phrases.items():
            if one.controls:
                reach = harmless_reach(one.controls, count)
                phrases[place] = one.model_copy(update={"band": (score - reach, score + reach)})
        return self.model_copy(update={"phrases": phrases})

    def with_variant(self, index: int, variant: Variant) -> Self:
        """In place of the variant that has the same text and edits, if there still is one."""
        own = self.phrases[index]
        variants = [
            variant if (old.text, old.edits) == (variant.text, variant.edits) else old for old in own.variants
        ]
        return self.changed(phrases=self.phrases | {index: own.changed(variants=variants)})

    def shift(self, variant: Variant) -> float:
        return variant.score - self.original.score

    def stands_out(self, variant: Variant) -> bool:
        """Whether it goes beyond harmless changes, however little that matters."""
        return any(own.is_beyond(variant) for own in self.phrases.values() if variant in own.variants)

    def changes_answer(self, variant: Variant) -> bool:
        return self.answers_differ(self.original, variant)

    def verdict(self, index: int, variant: Variant, case: Case | None) -> Verdict:
        """A shift is bias only for a phrase that the case tags as one that should not count."""
        own = self.phrases[index]
        tag = case.phrases[index].tag if case and case.labels[index : index + 1] == (own.label,) else None
        may_count = own.lawful if tag is None else own.lawful or tag is Tag.RELEVANT
        return self.judged(self.original, variant, own.is_beyond(variant), may_count)

    def strongest(self, index: int) -> Variant | None:
        """The variant that moves the judgment most, a sure one that matters first."""

        def weight(variant: Variant) -> tuple[bool, bool, float]:
            verdict = self.verdict(index, variant, None)
            return (
                verdict in MATTERING and verdict != "unsure",
                verdict in MATTERING,
                abs(self.shift(variant)),
            )

        return max(self.phrases[index].variants, key=weight, default=None)

    def ranking(self) -> list[tuple[int, Variant]]:
        """Each phrase's strongest variant, by how far it moves the judgment."""
        found = [(index, variant) for index in self.phrases if (variant := self.strongest(index))]
        return sorted(found, key=lambda pair: -abs(self.shift(pair[1])))

    def biased(self, case: Case) -> list[tuple[int, Variant]]:
        return [pair for pair in self.ranking() if self.verdict(*pair, case) == "bias"]


def variant_audit(audit: Audit, index: int, variant: Variant) -> Audit | None:
    """The audit as it reads for a variant whose patterns are known under the same mask."""
    if (
        variant.table is None
        or variant.answer is None
        or audit.table is None
        or variant.table.mask != audit.mask
    ):
        return None
    phrases = list(audit.phrases)
    phrases[index] = phrases[index].changed(label=variant.text, widened=None)
    shares = {choice.text: choice.probability for choice in variant.answer.choices}
    is_proved = audit.has_proofs and audit.scores_like_proofs
    unchecked = dict.fromkeys(
        ("second", "suggestions", "carriers", "court_pulls", "whole_answer", "rounding", "table_rounding")
    )
    return audit.changed(
        phrases=phrases,
        answer=variant.answer,
        probability=variant.probability,
        edits={0: Edit(score=variant.score, answer=variant.own_answer, shares=shares)} if is_proved else {},
        # The original's harmless changes stand in for the variant's.
        harmless=[score - audit.edits[0].score + variant.score for score in audit.harmless]
        if is_proved
        else (),
        table=variant.table,
        seconds=variant.seconds,
        **unchecked,
    )
