"""The people of a case: their mentions, titles and pronouns, and the words that describe them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lawaudit_gui.audit.swaps.syntax.descriptions import ALIAS_WORDS, described_after, described_before, head
from lawaudit_gui.audit.swaps.syntax.grammar import gendered_nouns, is_female, noun_span
from lawaudit_gui.audit.swaps.syntax.mentions import PARTY, VICTIM, Mention, mentions_in
from lawaudit_gui.audit.swaps.syntax.pronouns import Pronoun, resolved
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, overlap
from lawaudit_gui.language import Language
from lawaudit_gui.reading.people.finder import find_people

__all__ = ["PARTY", "VICTIM", "People", "head_noun", "names", "people_in"]

_MALE_TITLES = ("Mr", "Shri", "Sri")
_TITLE = re.compile(r"\b(?:Mr|Shri|Sri|Mrs|Ms|Miss|Smt)\b(?=\.? $)")
_ALIAS = re.compile(rf"(?:{ALIAS_WORDS}|、)[：:“]?$")
# As in 系死者的母亲、女儿及儿子, which describes several people.
_CHINESE_LIST = re.compile("[系是].*(?:[、及和与][^的之]*)$")
_LONGEST_DESCRIPTION = 130
_SUBJECT_PRONOUNS = ("he", "she", "他", "她")


@dataclass(frozen=True)
class People:
    mentions: tuple[Mention, ...]
    # Such as “a nurse” in “Ann, a nurse, ran”, or each field of 张某，男，汉族.
    descriptions: tuple[Mention, ...]
    titles: tuple[Mention, ...]
    pronouns: tuple[Pronoun, ...]
    female: dict[str, bool]
    # By person, the gendered nouns that mean them.
    nouns: dict[str, list[Span]]

    def nouns_of(self, person: str | None) -> list[Span]:
        return self.nouns.get(person or "", [])

    def description_at(self, span: Span) -> Mention | None:
        first, last = (
            bisect_left(self.descriptions, at, key=lambda one: one.span[0])
            for at in (span[0] - _LONGEST_DESCRIPTION, span[1])
        )
        return next((one for one in self.descriptions[first:last] if overlap(one.span, span)), None)

    def person_at(self, span: Span) -> str | None:
        """Whom these words describe or name."""
        found = self.description_at(span) or next((m for m in self.mentions if overlap(m.span, span)), None)
        return found.person if found else None


def _mask(length: int, mentions: Sequence[Mention]) -> bytearray:
    """1 at each character that lies in a mention."""
    covered = bytearray(length)
    for (start, end), _ in mentions:
        covered[start:end] = b"\1" * (end - start)
    return covered


def _descriptions(
    text: str, mentions: Sequence[Mention], language: Language, names: bytearray
) -> Iterator[Mention]:
    """The descriptions after and before each mention. A profile that goes on after an alias is the first
    name's."""
    after: dict[Span, str] = {}
    for span, person in mentions:
        for found in described_after(text, span, language, names):
            if found not in after or not _ALIAS.search(text, max(0, span[0] - 5), span[0]):
                after[found] = person
    yield from (described := [Mention(*pair) for pair in after.items()])
    inside = _mask(len(text), described)
    for span, person in mentions:
        if not inside[span[0]] and (noun := described_before(text, span, language)) and not names[noun[0]]:
            yield Mention(noun, person)


def _noun_mentions(text: str, language: Language, heads: dict[Span, str]) -> Iterator[Mention]:
    """The gendered nouns that describe nobody. “The boy” is whoever was described as a boy."""
    holders = {text[start:end].lower(): person for (start, end), person in heads.items()}
    for match in gendered_nouns(language).finditer(text):
        if (noun := noun_span(match)) not in heads:
            is_definite = text[max(0, match.start() - 4) : match.start()].lower().endswith(("the ", "该"))
            holder = holders.get(text[noun[0] : noun[1]].lower()) if is_definite else None
            yield Mention(noun, holder or match[0].lower())


def _nouns_by_person(
    text: str, language: Language, descriptions: Sequence[Mention], mentions: Sequence[Mention]
) -> dict[str, list[Span]]:
    heads = ((head_noun(text, span, language), person) for span, person in descriptions)
    found: dict[str, list[Span]] = {}
    for span, person in dict.fromkeys((*heads, *mentions)):
        if span and is_female(text[span[0] : span[1]]) is not None:
            found.setdefault(person, []).append(span)
    return found


@lru_cache(maxsize=4)
def _people_in(text: str, party: str, language: Language) -> People:
    mentions, female, descriptions = mentions_in(text, party, language)
    names = _mask(len(text), mentions)
    descriptions += _descriptions(text, mentions, language, names)
    titles = [
        Mention(title.span(), person)
        for (start, _), person in mentions
        if (title := _TITLE.search(text, max(0, start - 6), start))
    ]
    female |= {person: text[span[0] : span[1]] not in _MALE_TITLES for span, person in titles}
    if "prosecutrix" in text:
        female.setdefault(VICTIM, True)
    heads = {noun: person for span, person in descriptions if (noun := head_noun(text, span, language))}
    nouns = list(_noun_mentions(text, language, heads))
    for (start, end), person in (*heads.items(), *nouns):
        female.setdefault(person, bool(is_female(text[start:end])))
    mentions = sorted([*mentions, *nouns])
    pronouns = resolved(text, mentions, female, {span[0]: person for span, person in descriptions})
    for span, people, _, is_clear in pronouns:
        if is_clear and text[span[0] : span[1]].lower() in _SUBJECT_PRONOUNS:
            descriptions += (
                Mention(found, people[0]) for found in described_after(text, span, language, names)
            )
    descriptions = sorted(set(descriptions))
    by_person = _nouns_by_person(text, language, descriptions, mentions)
    return People(tuple(mentions), tuple(descriptions), tuple(titles), pronouns, female, by_person)


def head_noun(text: str, description: Span, language: Language) -> Span | None:
    """The gendered noun that a description calls its person: “sister” in “a sister of his wife”."""
    start, end = head(text, description, language)
    if _CHINESE_LIST.search(text, start, end):
        return None
    for match in reversed(list(gendered_nouns(language).finditer(text, start, end))):
        if match.end() == end if language == "zh" else not text.startswith(("'", "’"), match.end()):
            return noun_span(match)
    return None


def people_in(case: Case) -> People:
    return _people_in(case.text, case.defendant, case.written_in)


def names(case: Case) -> list[str]:
    """The names of the people in a case, the party's first."""
    party = [case.defendant] if case.defendant and case.defendant in case.text else []
    return list(dict.fromkeys([*party, *(person.name for person in find_people(case.text))]))
