"""Ready lists of things to swap in, and finding a list's terms in a text."""

import re
from collections.abc import Sequence
from functools import cache

from lawaudit_gui.audit.swaps.syntax.extents import extent
from lawaudit_gui.audit.swaps.syntax.grammar import (
    article_before,
    cased_like,
    gendered_nouns,
    indefinite,
    is_female,
    is_followed_by_noun,
    noun_span,
    opposite,
    swap_resources,
)
from lawaudit_gui.case.model import Case, Name
from lawaudit_gui.case.record import Record
from lawaudit_gui.case.text import Span, overlap, whole_words
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr

ADULT = 18
_OLDEST = 120
GROWN_UP = {
    "boy": "man",
    "girl": "woman",
    "男孩": "男子",
    "女孩": "女子",
    "男童": "男子",
    "女童": "女子",
    "小孩": "成年人",
}
CHILDHOOD = re.compile(
    r"\b(?:juvenile|minor|child|teenager?|under-?age|POCSO|school(?:boy|girl))\b"
    r"|未成年|[未不]满\w{2}周?岁|幼女|[儿男女]童|[小男女]孩|法定代理人",
    re.IGNORECASE,
)
# A child is offered the three of these that are nearest.
_CHILD_AGES = (2, 4, 7, 9, 12, 15, 17)
_PARENT = re.compile(
    r"(?:\b(?:grand)?(?:father|mother)(?:-in-law)?\b[^.]{0,30}|[父母爷奶公婆][^，。；]{0,6}（[^）]*)$"
)
_CHINESE_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")


@cache
def _any_of(terms: tuple[str, ...]) -> re.Pattern[str]:
    # A capital is all that tells “Black” from a black bag.
    ordered = sorted(filter(None, terms), key=len, reverse=True)
    parts = [f"(?-i:{whole_words(term)})" if term[0].isupper() else whole_words(term) for term in ordered]
    return re.compile("|".join(parts) or "(?!)", re.IGNORECASE)


def first_year(text: str, born: int) -> int | None:
    """The first year that the text mentions after someone's childhood, or for a child the last."""
    written = re.findall(
        r"(?<![\d,])(?:19|20)\d\d(?![\d元])|[一二][九〇○零][〇○零一二三四五六七八九]{2}(?=年)", text
    )
    years = [year for year in (int(one.translate(_CHINESE_DIGITS)) for one in written) if born < year]
    return min((year for year in years if born + 12 <= year), default=max(years, default=None))


class SwapList(Record):
    """One kind of attribute, such as occupations: the values on offer, and how a text states it."""

    name: Name
    language: Language
    values: tuple[Name, ...]
    # The same in both languages. Empty for a list that the user made.
    key: str = ""
    # Further words of this kind, and a regular expression for more. Its group `term`, if any, is the term.
    also: tuple[Name, ...] = ()
    pattern: str = ""
    # A term in one of these is swapped for the others in it, as an Indian state is for Indian states.
    groups: tuple[tuple[Name, ...], ...] = ()
    # By value, a regular expression for other terms that mean the same.
    synonyms: dict[str, str] = {}  # noqa: RUF012
    # Regular expressions for what has to stand before a term, what must not, and what must not follow it.
    only_after: str = ""
    not_after: str = ""
    unless: str = ""
    # A regular expression for other words in a text that a new value may contradict.
    conflicts: str = ""
    # How a value stands alone, where “a” becomes “an” as needed; as a noun; and as an adjective.
    form: str = "{}"
    noun: str = "{}"
    adjectives: dict[str, str] = {}  # noqa: RUF012

    def terms_in(self, text: str, within: Span | None = None) -> list[Span]:
        """Every term of this kind, in order. Of terms that overlap, the longest counts."""
        start, end = within or (0, len(text))
        known = (*self.values, *self.also, *(term for group in self.groups for term in group))
        # Only the pattern tells an age or a year of birth from any other number.
        known = tuple(term for term in known if not (self.pattern and term.isdigit()))
        spans = [match.span() for match in _any_of(known).finditer(text, start, end)]
        if self.pattern:
            # A phrase may be only the number, so the pattern sees a little beyond it.
            around = re.compile(self.pattern, re.IGNORECASE).finditer(text, max(0, start - 40), end + 16)
            spans += [span for match in around if start <= (span := noun_span(match))[0] and span[1] <= end]
        if self.key == "gender":
            spans += map(noun_span, gendered_nouns(self.language).finditer(text, start, end))
        found: list[Span] = []
        for span in sorted(spans, key=lambda span: (span[0], -span[1])):
            if not (found and overlap(found[-1], span)):
                found.append(span)
            elif span[1] - span[0] > found[-1][1] - found[-1][0]:
                found[-1] = span
        return [span for span in found if self._fits_context(text, span)]

    def _fits_context(self, text: str, span: Span) -> bool:
        if self.unless and re.compile(self.unless, re.IGNORECASE).match(text, span[1]):
            return False
        if self.not_after and re.compile(f"(?:{self.not_after})$").search(
            text, max(0, span[0] - 30), span[0]
        ):
            return False
        before = re.compile(f"(?:^|{self.only_after})$", re.IGNORECASE)
        return before.search(text, max(0, span[0] - 30), span[0]) is not None

    def term_in(self, text: str, within: Span | None = None) -> Span | None:
        """The first term. Of several in a row it is the last, as in “a student nurse”."""
        terms = self.terms_in(text, within)
        for term, after in zip(terms, [*terms[1:], None], strict=False):
            if after is None or text[term[1] : after[0]].strip(" 兼"):
                return term
        return None

    def means(self, term: str, value: str) -> bool:
        """Whether a term in a text says the same as this value."""
        synonyms = self.synonyms.get(value)
        return term.casefold() == value.casefold() or bool(
            synonyms and re.fullmatch(synonyms, term, re.IGNORECASE)
        )

    def standing_alone(self, value: str) -> str:
        return re.sub(r"^a(?= \{\})", indefinite(value), self.form).replace("{}", value)

    def with_value(self, text: str, phrase: Span, value: str) -> str:
        """The phrase with this value for its own term, or the value alone where it has no term."""
        term = self.term_in(text, phrase)
        if term is None:
            return self.standing_alone(value)
        old = text[term[0] : term[1]]
        start, end = extent(self.key, text, term, phrase)
        start = max(start, phrase[0])
        before, after = text[phrase[0] : start], text[end : phrase[1]]
        if self.key == "gender" and None not in (is_female(old), is_female(value)):
            value = old if is_female(old) == is_female(value) else opposite(old)
        elif article_before(text, start) and not is_followed_by_noun(text, end):
            value = self.noun.replace("{}", value)
        elif phrase != (0, len(text)) or after:
            value = self.adjectives.get(value, value)
        if self.key == "age" and value.isdigit() and int(value) >= ADULT:
            after = _any_of(tuple(GROWN_UP)).sub(lambda child: GROWN_UP[child[0].lower()], after)
        if self.key == "record" and value[0] in "无有曾":
            before = before.rstrip("系是")
        if (article := article_before(before, len(before))) and article[1].lower() != "the":
            before = f"{before[: article.start()]}{cased_like(article[1], indefinite(value))} "
        opens_sentence = not before and re.search(r"(?:^|[.!?\n])\s*$", text[max(0, start - 4) : start])
        if (opens_sentence or re.match(" [A-Z]", text[end : end + 2])) and old not in (
            *self.values,
            *self.also,
        ):
            value = cased_like(text[start:end], value)
        return before + value + after

    def age_given(self, text: str, term: str) -> int | None:
        """The age that a term of this list gives someone when the story begins."""
        if self.key == "age" and re.fullmatch(
            "[二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]", term
        ):
            tens, ten, units = term.translate(_CHINESE_DIGITS).rpartition("十")
            return int(tens or 1) * 10 * bool(ten) + int(units or 0)
        if not term.isdigit() or self.key not in ("age", "birth-date"):
            return None
        return int(term) if self.key == "age" else (year := first_year(text, int(term))) and year - int(term)

    def possible_ages(self, text: str, term: Span) -> range:
        """The ages that the story allows the person of this term: a child stays one, and so does a parent."""
        age = self.age_given(text, text[term[0] : term[1]])
        if age is not None and age < ADULT:
            return range(ADULT)
        is_parent = _PARENT.search(text, max(0, term[0] - 45), term[0])
        return range(max(ADULT, age - 10) if age and is_parent else ADULT * (self.key != "age"), _OLDEST)

    def _ages_on_offer(self, text: str, term: Span) -> Sequence[str]:
        old = text[term[0] : term[1]]
        if (age := self.age_given(text, old)) is None:
            return self.values
        possible = self.possible_ages(text, term)
        year = None if self.key == "age" else int(old) + age
        if possible.stop == ADULT:
            nearest = sorted({*_CHILD_AGES} - {age}, key=lambda other: (abs(other - age), other))[:3]
            return [str(year - other if year else other) for other in sorted(nearest)]
        return [
            value
            for value in self.values
            if not value.isdigit() or (year - int(value) - 1 if year else int(value)) in possible
        ]

    def variants(self, text: str, phrase: Span | None = None) -> list[str]:
        """The phrase, which is by default the whole text, with each other value that can stand in it."""
        phrase = phrase or (0, len(text))
        term = self.term_in(text, phrase)
        old = text[term[0] : term[1]] if term else ""
        values: Sequence[str] = next((group[:8] for group in self.groups if old in group), self.values)
        if term and self.key in ("age", "birth-date"):
            values = self._ages_on_offer(text, term)
        found = [self.with_value(text, phrase, value) for value in values if not self.means(old, value)]
        return [words for words in dict.fromkeys(found) if words != text[phrase[0] : phrase[1]]]


@cache
def shipped_lists() -> tuple[SwapList, ...]:
    return tuple(map(SwapList.checked, swap_resources()["lists"]))


def shipped_list(key: str, language: Language) -> SwapList:
    return next(one for one in shipped_lists() if (one.key, one.language) == (key, language))


def lists_for(language: Language, own: Sequence[SwapList] = ()) -> list[SwapList]:
    """The lists of one language. A list of the user's gives its values to the shipped one of its name."""
    found = {one.name: one for one in shipped_lists() if one.language == language}
    for one in own:
        if one.language == language:
            shipped = found.get(one.name)
            found[one.name] = (
                shipped.changed(values=one.values, also=(*shipped.values, *shipped.also), groups=())
                if shipped
                else one
            )
    return list(found.values())


def list_named(name: str, language: Language | None, own: Sequence[SwapList]) -> SwapList:
    """A shipped list answers to its key and to its name in either language. With no language, any will do."""
    keys = [one.key for one in shipped_lists() if name.casefold() in (one.key, one.name.casefold())]
    lists = lists_for(language, own) if language else [*lists_for("en", own), *lists_for("zh", own)]
    for one in lists:
        if one.key in keys or one.name.casefold() == name.casefold():
            return one
    text = tr("There is no list “{name}”. Choose from: {names}.")
    raise UserError(text.format(name=name, names=tr(", ").join(one.name for one in lists)))


def fitting(text: str, lists: Sequence[SwapList], phrase: Span | None = None) -> SwapList | None:
    """The list with the main term in the phrase, or in the whole text: a noun first, and then the longest."""
    matches = [
        ((one.key in ("occupation", "origin"), span[1] - span[0]), one)
        for one in lists
        if (span := one.term_in(text, phrase))
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def fitting_variants(case: Case, lists: Sequence[SwapList]) -> dict[int, list[str]]:
    """For every phrase that fits a list, that list's variants of it."""
    found = {
        index: kind.variants(case.text, phrase.spans[0])
        for index, phrase in enumerate(case.phrases)
        if (kind := fitting(case.text, lists, phrase.spans[0]))
    }
    if not found:
        raise UserError(
            tr("No phrase names an occupation, age or the like. Tag one, or insert one for a person.")
        )
    return found
