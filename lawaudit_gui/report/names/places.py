"""A place where a name may stand: whether the words are surely the name, and how to ask if not."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lawaudit_gui.case.text import Span
from lawaudit_gui.reading.people import chinese_names, english_names
from lawaudit_gui.reading.people.model import word_list
from lawaudit_gui.report.names.rules import Form
from lawaudit_gui.report.names.spelling import IS_HAN, comparable, key_of

_WORD_BEFORE = re.compile(r"([^\W\d_]+)\.? $")


class Place(NamedTuple):
    """Words to replace. With no replacement, the user has to say whose they are."""

    span: Span
    replacement: str | None
    candidates: tuple[str, ...] = ()


@dataclass(frozen=True)
class Problem:
    """A part of a replaced name that is left, or that could be two people's."""

    words: str
    # The words next to it. With them, a replacement applies to this place alone.
    before: str
    after: str
    # The words in brackets, in the text around them.
    context: str
    # The replacements of those whom it could mean.
    candidates: tuple[str, ...]

    def rule(self, replacement: str) -> tuple[str, str]:
        """The replacement that settles this place. Its own words leave it as it is."""
        return self.before + self.words + self.after, self.before + replacement + self.after


def is_other_word(form: Form, text: str, start: int, end: int) -> bool:
    """Will is a name and a will is not; nor is the month in “3 May”."""
    written = text[start:end]
    if not written.isalpha() or IS_HAN.match(written) or (form.is_given and form.words.islower()):
        return False
    word, before = english_names.plain(written), text[max(start - 12, 0) : start]
    if word in ("may", "june", "april", "august", "march"):
        return written.islower() or bool(
            re.search(r"\d(?:st|nd|rd|th)? $", before) or re.match(r" \d", text[end : end + 2])
        )
    is_word = word in word_list("en", "also_words") or word in word_list("en", "common") or len(word) < 3
    return written.islower() and (is_word or bool(re.search(r"\b(?:an?|the|his|her|their) $", before, re.I)))


def is_doubtful(form: Form, text: str, start: int, end: int) -> bool:
    """Whether the words could be a name here, but could as well be something else."""
    written = text[start:end]
    if IS_HAN.match(written):
        word = key_of(written)
        if form.is_part and chinese_names.is_ordinary_word(word):
            return True
        # 主张伟大 holds 张伟 by chance.
        return len(word) == 2 and chinese_names.lies_inside_word(
            comparable(text[max(start - 6, 0) : end + 4]), min(start, 6), 2
        )
    if written.isalpha() and written.islower() and not (form.is_given and form.words.islower()):
        return (
            english_names.plain(written) not in word_list("en", "given")
            and key_of(form.words) == key_of(written)
            and " " not in form.words
        )
    before = text[max(start - 12, 0) : start]
    if (
        form.is_part
        and re.search(r"\b(?:[Tt]he|an?) $", before)
        and english_names.plain(written) in word_list("en", "common")
    ):
        return True
    title = _WORD_BEFORE.search(before)
    female = english_names.title_is_female(title[1]) if title else None
    return None not in (female, form.female) and female != form.female


def problem_at(text: str, place: Place, free_from: int, free_to: int) -> Problem:
    """`free_from` and `free_to` bound the text around the place that holds no other name."""
    start, end = place.span
    left, right = text[max(free_from, start - 40) : start], text[end : min(free_to, end + 40)]
    if IS_HAN.match(text, start):
        before, after = re.search(r"\w{2}$", left), re.match(r"\w{2}", right)
    else:
        before, after = re.search(r"\b\w+\.? $", left), re.match(r"(?:['’]s)? [a-z]+", right)
        is_titled = before and english_names.is_title(before[0].strip())
        before, after = (before, None) if is_titled or not after else (None, after)
    reach = 12 if IS_HAN.match(text, start) else 30
    lead = "…" + re.sub(r"^[A-Za-z]* ?", "", text[start - reach : start]) if start > reach else text[:start]
    tail = (
        re.sub(r" ?[A-Za-z]*$", "", text[end : end + reach]) + "…" if end + reach < len(text) else text[end:]
    )
    context = " ".join(f"{lead}[{text[start:end]}]{tail}".split())
    return Problem(
        text[start:end], before[0] if before else "", after[0] if after else "", context, place.candidates
    )
