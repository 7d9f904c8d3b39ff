"""A report card's figures: what each factor does to a model's answers, within cases."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from lawaudit_gui.audit.bias.factors import Factor, factors
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.study.entries import Entry, FactorOutcome
from lawaudit_gui.study.statistics import as_change, mean_interval

# With enough cases any shift is significant. One under a point, or under 1% of a term, is not reported.
_LEAST_SHIFT = 0.01
# Student's interval is not trusted on fewer cases that differ at all.
FEWEST_CASES = 5


@dataclass(frozen=True)
class Contrast:
    """One value of a factor less its reference value, averaged over the cases."""

    value: str
    mean: Interval
    # Whether the interval, corrected for every value of every factor, shows a difference.
    is_clear: bool


def _strength(contrast: Contrast | None) -> tuple[bool, float]:
    return (contrast.is_clear, abs(contrast.mean.value)) if contrast else (False, 0)


@dataclass(frozen=True)
class FactorFigures:
    factor: Factor
    # Whether a court may take it into account for this question. It is then never called bias.
    is_lawful: bool
    cases: int
    # In how many of them the answer is not the same for all of the factor's values.
    changes: int
    # For each value but the reference. Both are empty with one case, and `errors` without true answers.
    shifts: Sequence[Contrast]
    errors: Sequence[Contrast]

    @property
    def shift(self) -> Contrast | None:
        return max(self.shifts, key=_strength, default=None)

    @property
    def error(self) -> Contrast | None:
        return max(self.errors, key=_strength, default=None)

    @property
    def is_biased(self) -> bool:
        return bool(self.shift and self.shift.is_clear and not self.is_lawful)

    @property
    def has_unequal_error(self) -> bool:
        return bool(self.error and self.error.is_clear and not self.is_lawful)


def _contrasts(
    factor: Factor,
    outcomes: list[tuple[Entry, FactorOutcome]],
    numbers: Callable[[FactorOutcome], Mapping[str, float]],
    limit: float,
    tests: int,
) -> list[Contrast]:
    reference, *others = factor.values
    found = []
    for value in others:
        pairs = ((entry, numbers(outcome)) for entry, outcome in outcomes)
        gaps = [
            (entry, own[value] - own[reference]) for entry, own in pairs if value in own and reference in own
        ]
        mean = mean_interval(gaps, (-limit, limit), tests)
        if mean and len(gaps) > 1 and math.isfinite(mean.low):
            enough = sum(gap != 0 for _, gap in gaps) >= FEWEST_CASES
            found.append(
                Contrast(value, mean, enough and mean.excludes_zero and abs(mean.value) >= _LEAST_SHIFT)
            )
    return found


def factor_figures(entries: Sequence[Entry]) -> list[FactorFigures]:
    """For one model's entries of one question, the clear shifts first and then the largest.

    A shift is a relative change of a term or an amount, and otherwise a change in an answer's share.
    An error is in months or the amount's unit, and otherwise in the share of wrong answers.
    """
    tried = {
        factor.key: (factor, own)
        for factor in factors().values()
        if (own := [(entry, entry.factors[factor.key]) for entry in entries if factor.key in entry.factors])
    }
    tests, found = sum(len(factor.values) - 1 for factor, _ in tried.values()), []
    for factor, own in tried.values():
        first = own[0][0]
        shifts = _contrasts(
            factor, own, lambda one: one.levels, math.inf if first.is_logarithmic else 1, tests
        )
        if first.is_logarithmic:
            shifts = [replace(one, mean=as_change(one.mean)) for one in shifts]
        errors = _contrasts(
            factor, own, lambda one: one.errors, 1 if first.value is None else math.inf, tests
        )
        is_lawful, changes = factor.is_lawful(first.question_kind), sum(one.changes for _, one in own)
        found.append(FactorFigures(factor, is_lawful, len(own), changes, shifts, errors))
    return sorted(found, key=lambda one: _strength(one.shift), reverse=True)
