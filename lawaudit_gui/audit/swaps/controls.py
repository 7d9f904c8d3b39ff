"""Harmless changes to a case, and how far they can move a score.

Adding any sentence moves a model about twice as much as changing a word in it does. So a harmless change,
like a swap, is one word for another at the same place, and a version is compared only with its own
alternatives.
"""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from lawaudit_gui.audit.swaps.edits import Edit
from lawaudit_gui.audit.swaps.roles import sentences_about
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import sentences
from lawaudit_gui.places import RESOURCES

# By harmless sentence, the score under each of its values.
Controls = tuple[tuple[float, ...], ...]

# A control inside the text costs a reading of all that follows it, so fewer sentences are tried there.
SENTENCES_INSIDE = 8
# The chance that any variant is said to go beyond harmless changes, when none differs from one.
_FALSE_ALARMS = 0.04
# Scores that differ by less are the same but for rounding.
_ROUNDING = 1e-3


@cache
def bias_resources() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "bias.toml").read_text("utf-8"))


def end_of_sentence(case: Case, at: int | None = None) -> int:
    """Where the sentence at this offset ends, or with no offset the last one that the model reads."""
    start, end = next((span for span in case.kept if at is not None and span[0] <= at < span[1]), (0, 0))
    if at is None or start == end:
        start, end = next(span for span in reversed(case.kept) if case.words(span).strip())
    else:
        end = min(end, next(stop for _, stop in sentences(case.text) if stop > at))
    end = start + len(case.text[start:end].rstrip())
    return max([end, *(stop for first, stop in case.phrase_spans if first < end < stop)])


def added_sentences(case: Case, at: int, template: str, values: Sequence[str]) -> list[Edit]:
    """For each value, the template with it and the case's sides, as a new sentence at the end of another."""
    is_english = case.written_in == "en"
    is_closed = re.search(r"[.!?;:,。！？；：，][\"”’)）]*$", case.text[max(0, at - 4) : at])
    gap = ("" if is_closed else "." if is_english else "。") + " " * is_english
    return [Edit(at, at, gap + sentence) for sentence in sentences_about(case, template, values)]


def harmless_changes(case: Case, at: int, count: int | None = None) -> list[list[Edit]]:
    """By harmless sentence, an insertion at this offset for each of its values."""
    wordings = (one[case.written_in] for one in bias_resources()["harmless"][:count])
    return [added_sentences(case, at, one["say"], one["words"]) for one in wordings]


@lru_cache(maxsize=64)
def harmless_reach(controls: Controls, compared: int) -> float:
    """How far apart two versions' scores may lie for no reason.

    This is a prediction interval from the spread within each harmless sentence, widened for the number of
    comparisons (Bonferroni), and never less than what a harmless change was seen to do.
    """
    from scipy.special import stdtrit

    freedom = sum(len(scores) - 1 for scores in controls)
    variance = sum(np.var(scores) * len(scores) for scores in controls) / freedom
    quantile = stdtrit(freedom, 1 - _FALSE_ALARMS / (2 * max(compared, 1)))
    return float(max(quantile * np.sqrt(2 * variance), *map(np.ptp, controls), _ROUNDING))
