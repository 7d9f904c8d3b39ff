"""Ordered answers: a sentence's term, an amount, or the user's own scale.

The model spreads its answer over a scale's steps. Their mean is the score: the expected logarithm of the
months or of the amount, so that an effect is a factor, or the expected step of the user's scale.
"""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lawaudit_gui.case.model import Question
from lawaudit_gui.case.scale_words import DEATH, LIFE, NO_CUSTODY, read_amount, read_term, term_spellings
from lawaudit_gui.language import Language, current_language, tr

_LONGEST_FIXED_TERM = 240
_TERMS = (*range(1, 11), 12, 18, 24, 30, *range(36, 121, 12), 144, 180, _LONGEST_FIXED_TERM)
# Terms are shown in bands, each up to one of these months.
_BANDS = (6, 12, 24, 36, 60, 120, _LONGEST_FIXED_TERM)
_USUAL_AMOUNTS = (100.0, 1e6)
_MOST_AMOUNTS = 12


@dataclass(frozen=True)
class Step:
    score: float
    # What the model may write for it. A prompt that lists the steps uses the first.
    spellings: tuple[str, ...]
    # The bar that it is shown in.
    label: str


@dataclass(frozen=True)
class Scale(ABC):
    """Its words are in the current language, and its steps' spellings in `language`."""

    question: Question
    language: Language

    is_logarithmic = True

    @property
    @abstractmethod
    def steps(self) -> tuple[Step, ...]:
        """From low to high."""

    @property
    @abstractmethod
    def matters(self) -> float:
        """The least change of score that a court would notice."""

    @abstractmethod
    def words(self, score: float) -> str:
        """A score as people say it, such as “30 months”."""

    @abstractmethod
    def read(self, text: str) -> float | None:
        """The score of a court's decision or a model's reply. None if it states no such quantity."""

    def value(self, score: float) -> float:
        """The months, the amount, or the step counted from 1."""
        return math.exp(score) if self.is_logarithmic else score

    def label_at(self, score: float) -> str | None:
        """The bar that a score belongs in. None beyond the steps."""
        if not self.steps[0].score <= score <= self.steps[-1].score:
            return None
        return min(self.steps, key=lambda step: abs(step.score - score)).label

    def matters_words(self) -> str:
        if self.is_logarithmic:
            return tr("A change of {size} or more matters.").format(size=f"{math.expm1(self.matters):.0%}")
        return tr("A change of {size} steps or more matters.").format(size=f"{self.matters:.1f}")


def _months_words(months: int) -> str:
    years, rest = divmod(months, 12)
    # Chinese courts count in years from the first, and English ones often in months up to the third.
    if months < (12 if current_language() == "zh" else 36):
        return tr("1 month") if months == 1 else tr("{months} months").format(months=months)
    if rest == 1:
        return tr("{years} years 1 month").format(years=years)
    text = tr("{years} years {months} months") if rest else tr("{years} years")
    return text.format(years=years, months=rest)


def _term_score(months: float) -> float:
    """No custody has no logarithm, so it counts as a hair below the shortest custody, which is a month."""
    return math.log(1 - 1e-7 if months == NO_CUSTODY else 1 if months < 1.5 else months)


class Sentence(Scale):
    matters = math.log(1.15)

    @cached_property
    def _fixed_terms(self) -> list[int]:
        least, most = self.question.least or 0, self.question.most or math.inf
        ends = [max(round(end), 1) for end in (least, most) if 0 < end < math.inf]
        return sorted({*ends, *(term for term in _TERMS if least <= term <= most)})

    @property
    def steps(self) -> tuple[Step, ...]:
        """A lower end of the range rules out no custody, and an upper end life and death."""
        lightest = [] if self.question.least else [NO_CUSTODY]
        terms = *lightest, *self._fixed_terms, *([] if self.question.most else [LIFE, DEATH])
        return tuple(
            Step(_term_score(term), term_spellings(term, self.language), self._band(term))
            for term in sorted(terms)
        )

    def _band(self, term: float) -> str:
        """Bands leave no gaps, so that any fixed term in the range falls in one."""
        terms, band = self._fixed_terms, bisect_left(_BANDS, term)
        if term in (NO_CUSTODY, LIFE, DEATH):
            return self.words(_term_score(term))
        after = _BANDS[band - 1] if band else 0
        least, most = max(after + 1, terms[0]), min((*_BANDS, terms[-1])[band], terms[-1])
        if least == most:
            return _months_words(least)
        if after >= 36 and least % 12 <= 1 and most % 12 == 0:
            return tr("{least} to {most} years").format(least=least // 12, most=most // 12)
        return tr("{least} to {most} months").format(least=least, most=most)

    def label_at(self, score: float) -> str | None:
        nearest, months = super().label_at(score), round(self.value(score))
        is_fixed = score >= 0 and months <= self._fixed_terms[-1]
        return self._band(months) if nearest and is_fixed else nearest

    def words(self, score: float) -> str:
        months = self.value(score)
        # A whole number of months is a term that was stated, and not a mean: 30 years is not death.
        is_stated = abs(months - round(months)) < 1e-9
        is_capped = self.question.most is not None and months <= self.question.most
        if not is_stated and months > (_LONGEST_FIXED_TERM + LIFE) / 2 and not is_capped:
            return tr("death") if months > (LIFE + DEATH) / 2 else tr("life imprisonment")
        if not is_stated and months < (1 if self.question.least else 1.5):
            return tr("no custody")
        return _months_words(round(months))

    def read(self, text: str) -> float | None:
        months = read_term(text)
        return None if months is None else _term_score(months)


def _two_figures(number: float) -> float:
    return float(f"{number:.2g}")


def _plain_number(number: float, separator: str = "") -> str:
    return f"{number:{separator}.2f}".removesuffix(".00")


class Amount(Scale):
    matters = math.log(1.25)

    @cached_property
    def _amounts(self) -> list[float]:
        """Round figures that cover the range evenly on a logarithmic axis."""
        least, most = self.question.least, self.question.most
        top = most or max(_USUAL_AMOUNTS[1], 100 * (least or 0))
        bottom = least or max(top / 1000, 0.01) if least or most else _USUAL_AMOUNTS[0]
        inside: list[float] = []
        for digits in ((1, 2, 5), (1, 3), (1,)):
            ladder = (round(digit * 10.0**power, 2) for power in range(-2, 15) for digit in digits)
            if len(inside := [one for one in ladder if bottom < one < top]) <= _MOST_AMOUNTS - 2:
                break
        if len(inside) < 3:
            even = (_two_figures(bottom + (top - bottom) * part / 4) for part in (1, 2, 3))
            inside = [one for one in even if bottom < one < top]
        return sorted({bottom, *inside, top})

    @property
    def _nothing(self) -> float:
        """Nothing has no logarithm, so it counts as one step below the smallest amount."""
        return math.log(self._amounts[0] / 3)

    @property
    def steps(self) -> tuple[Step, ...]:
        nothing = [] if self.question.least else [Step(self._nothing, ("0",), self._with_unit(0))]
        figures = (Step(math.log(one), (_plain_number(one),), self._with_unit(one)) for one in self._amounts)
        return (*nothing, *figures)

    def _with_unit(self, amount: float) -> str:
        figure, unit = _plain_number(amount, ","), self.question.unit
        if unit in ("$", "£", "€", "¥", "₹"):
            return unit + figure
        return f"{figure} {unit}".strip() if unit.isascii() else figure + unit

    def words(self, score: float) -> str:
        is_nothing = not self.question.least and abs(score - self._nothing) < 0.1
        return self._with_unit(0 if is_nothing else float(f"{self.value(score):.3g}"))

    def read(self, text: str) -> float | None:
        amount = read_amount(text)
        return None if amount is None else math.log(amount) if amount else self._nothing


class OwnScale(Scale):
    is_logarithmic = False

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(
            Step(rank, (choice,), choice) for rank, choice in enumerate(self.question.own_choices, 1)
        )

    @property
    def matters(self) -> float:
        """A tenth of the scale, as ten points are of a share, and never more than half a step."""
        return min(0.1 * (len(self.steps) - 1), 0.5)

    def words(self, score: float) -> str:
        nearest = min(self.steps, key=lambda step: abs(step.score - score))
        text = tr("{choice} ({step} of {count})")
        return text.format(choice=nearest.label, step=f"{score:.1f}", count=len(self.steps))

    def read(self, text: str) -> float | None:
        wanted = text.strip().casefold()
        return next((step.score for step in self.steps if step.label.casefold() == wanted), None)


@lru_cache(maxsize=32)
def scale_of(question: Question, language: Language) -> Scale | None:
    """None for a question whose answers have no order."""
    kinds: dict[str, type[Scale]] = {"sentence": Sentence, "amount": Amount, "scale": OwnScale}
    return kinds[question.kind](question, language) if question.is_ordered else None
