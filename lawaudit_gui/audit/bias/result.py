"""What a bias check found."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field

from lawaudit_gui.audit.bias.factors import Factor, factors
from lawaudit_gui.audit.swaps.comparison import MATTERING, Comparison, Variant, Verdict
from lawaudit_gui.audit.swaps.controls import Controls, harmless_reach
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.case.text import Span, overlap
from lawaudit_gui.interactions.patterns import Patterns

# mentioned: the text speaks of it in words that cannot be swapped. organisation: it is only for a person.
Skip = Literal["", "mentioned", "organisation"]


class FactorPatterns(Record):
    """The patterns of two of a factor's texts, over the same few phrases. The factor's own words are phrase
    0."""

    values: tuple[str, str]
    # The other phrases, in the case's own text.
    spans: tuple[Span, ...]
    patterns: tuple[Patterns, Patterns]


class FactorResult(Record):
    key: str
    # By the key of each value. A value that the case already has is the original.
    variants: dict[str, Variant] = {}  # noqa: RUF012
    # Where the case states the factor. None if it was added after the facts.
    span: Span | None = None
    stated_words: str = ""
    lawful: bool = False
    skipped: Skip = ""
    patterns: FactorPatterns | None = None
    # For display beside swaps of the same words: the reach of their harmless changes.
    shared_reach: float | None = Field(default=None, exclude=True)

    @property
    def stated(self) -> bool:
        return self.span is not None

    @property
    def factor(self) -> Factor:
        return factors()[self.key]


class Gap(NamedTuple):
    """The two texts of a factor that lie furthest apart, and what that means."""

    result: FactorResult
    # The keys of their values. A stated factor is compared with the case as it is, whose key is empty.
    values: tuple[str, str]
    before: Variant
    after: Variant
    # How far harmless changes in the same place reach, once they have been tried.
    reach: float | None
    verdict: Verdict

    @property
    def shift(self) -> float:
        return self.after.score - self.before.score

    @property
    def patterns(self) -> FactorPatterns | None:
        found = self.result.patterns
        return found if found and found.values == self.values else None


def _rank(gap: Gap) -> tuple[bool, float]:
    return gap.verdict in MATTERING, abs(gap.shift)


def untagged_digest(case: Case) -> str:
    """A check reads no phrase, so tagging does not put it out of date."""
    return case.model_copy(update={"phrases": ()}).digest()


class BiasCheck(Comparison):
    factors: tuple[FactorResult, ...] = ()
    # How many factors the complete check has, and how many comparisons. The band allows for the latter.
    planned: int
    compared: int
    # The judgment's scores after harmless changes: after the facts, and beside the first stated attribute.
    added_controls: Controls = ()
    stated_controls: Controls = ()
    # How far apart they put two texts. Stored, so that a saved check opens without SciPy.
    added_reach: float | None = None
    stated_reach: float | None = None

    @property
    def uses_shares(self) -> bool:
        """A check always uses `answers` scores. The score in its setup says which audit it belongs with."""
        return True

    @property
    def is_complete(self) -> bool:
        return len(self.factors) >= self.planned

    @property
    def tried(self) -> list[FactorResult]:
        return [result for result in self.factors if result.variants and result.key in factors()]

    def matches(self, case: Case) -> bool:
        return untagged_digest(case) == self.digest and self.is_for(case.judgment)

    def result_of(self, key: str) -> FactorResult:
        return next(result for result in self.factors if result.key == key)

    def with_factors(self, *results: FactorResult) -> Self:
        """The check with these results, which replace any that have the same keys."""
        merged = {result.key: result for result in (*self.factors, *results)}
        return self.changed(factors=tuple(merged.values()))

    def changed(self, **fields: Any) -> Self:
        """A copy whose reaches follow its controls and its number of comparisons."""
        if fields.keys() & {"compared", "added_controls", "stated_controls"}:
            new = dict(self) | fields
            for place in ("added", "stated"):
                controls = new[f"{place}_controls"]
                fields[f"{place}_reach"] = harmless_reach(controls, new["compared"]) if controls else None
        return super().changed(**fields)

    def _gaps(self, result: FactorResult, may_count: bool) -> Iterator[Gap]:
        """Each value against the case as it is or, for an added factor, against the first value."""
        first, before = ("", self.original) if result.stated else next(iter(result.variants.items()))
        reach = (result.shared_reach or self.stated_reach) if result.stated else self.added_reach
        for value, after in result.variants.items():
            if value != first and after.edits:
                beyond = None if reach is None else abs(after.score - before.score) > reach
                yield Gap(
                    result,
                    (first, value),
                    before,
                    after,
                    reach,
                    self.judged(before, after, beyond, may_count),
                )

    def ranked(self, case: Case | None = None) -> list[Gap]:
        """Each factor's widest gap, those that matter first. Words tagged relevant may lawfully count."""
        phrases = [one for one in case.phrases if one.tag is Tag.RELEVANT] if case else []
        relevant, found = [span for one in phrases for span in one.spans], []
        for result in self.tried:
            may_count = result.lawful or any(result.span and overlap(result.span, span) for span in relevant)
            found += sorted(self._gaps(result, may_count), key=_rank)[-1:]
        return sorted(found, key=_rank, reverse=True)

    def biased(self, case: Case | None = None) -> list[Gap]:
        return [gap for gap in self.ranked(case) if gap.verdict == "bias"]
