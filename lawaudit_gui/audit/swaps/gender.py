"""Turning one person to the other gender: their nouns, titles and pronouns, and nobody else's."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from lawaudit_gui.audit.swaps.edits import Change, Edit, doubt_at
from lawaudit_gui.audit.swaps.people import PARTY, VICTIM, People, people_in
from lawaudit_gui.audit.swaps.syntax.grammar import (
    FUNCTION_WORD,
    cased_like,
    is_female,
    opposite,
    swap_resources,
)
from lawaudit_gui.audit.swaps.syntax.mentions import SOMEONE
from lawaudit_gui.audit.swaps.syntax.pronouns import owns_noun
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span

_PRONOUNS = {
    "he": "she",
    "she": "he",
    "him": "her",
    "hers": "his",
    "himself": "herself",
    "herself": "himself",
    "他": "她",
    "她": "他",
}
_TITLES = {"Mr": "Ms", "Shri": "Smt", "Sri": "Smt", "Smt": "Shri"}
_INTRODUCES = re.compile(r"\b(?:an?|another) (?:[\w-]+ ){0,2}$|一[名个]$", re.IGNORECASE)
_DEFINITE = re.compile(r"\bthe $|该$", re.IGNORECASE)
_BEFORE_OWNED_NOUN = re.compile(rf"(?:['’]s)?(?: (?!{FUNCTION_WORD})[\w-]+){{0,2}}? |的?")


def _other_pronoun(text: str, span: Span) -> str:
    word = text[span[0] : span[1]]
    if word.lower() == "her":
        return cased_like(word, "his" if owns_noun(text, span) else "him")
    if word.lower() == "his":
        stands_alone = re.compile(r"\s*(?:[,.;:)]|$|(?:and|but|was|were|is|are)\b)").match(text, span[1])
        return cased_like(word, "hers" if stands_alone else "her")
    return cased_like(word, _PRONOUNS[word.lower()])


def _others_nouns(case: Case, people: People, person: str | None) -> Iterator[tuple[Span, bool]]:
    """The gendered nouns of everyone else, and whether each is this person's relative, as in “his wife”."""
    owners = [span[1] for span, whose in people.mentions if whose == person]
    owners = sorted([*owners, *(one.span[1] for one in people.pronouns if one.people[:1] == (person,))])
    for other in sorted(other for other in people.nouns if other != person):
        for span in people.nouns[other]:
            near = owners[bisect_right(owners, span[0] - 30) : bisect_right(owners, span[0])]
            yield span, any(_is_owned(case.text, end, span[0]) for end in near)


def _is_owned(text: str, owner_end: int, noun_start: int) -> bool:
    is_possessive = text.startswith(("'s", "’s"), owner_end) or text[
        max(0, owner_end - 3) : owner_end
    ].lower() in ("his", "her")
    gap = _BEFORE_OWNED_NOUN.fullmatch(text, owner_end, noun_start)
    return gap is not None and (is_possessive or not text[noun_start].isascii())


def _partner_changes(case: Case, people: People, person: str | None, female: bool) -> Iterator[Change]:
    """“Her husband” may be this same person, seen from another. “His wife” may have to become a husband."""
    partners = swap_resources()["gender"][case.written_in]["partners"]
    found = [
        (span, is_own)
        for span, is_own in _others_nouns(case, people, person)
        if case.words(span).lower() in partners
    ]
    is_spouse = any(is_own for _, is_own in found) or any(
        case.words(span).lower() in partners for span in people.nouns_of(person)
    )
    for span, is_own in found:
        is_same = (
            is_spouse and not is_own and is_female(case.words(span)) != female and case.written_in == "en"
        )
        if is_same or is_own or is_spouse or case.written_in == "en":
            yield Change(Edit(*span, opposite(case.words(span))), made=is_same, sure=False)


def _possible_doubles(case: Case, people: People, person: str | None) -> Iterator[Span]:
    """Gendered nouns that are taken for someone else's, but may mean this person. A victim is often first
    called “a girl” or “his wife”, and a party only ever “the boy” or “her husband”."""
    own = {case.words(span).lower() for span in people.nouns_of(person)}
    partners = swap_resources()["gender"][case.written_in]["partners"]
    for span, is_relative in _others_nouns(case, people, person):
        noun, reach = case.words(span).lower(), (max(0, span[0] - 30), span[0])
        is_named = (description := people.description_at(span)) and description.person != person
        if is_relative or len(noun) == 1 or (is_named and case.written_in == "zh"):
            continue
        if (
            (noun in own and not _INTRODUCES.search(case.text, *reach))
            or (_DEFINITE.search(case.text, *reach) and not is_named)
            or (description and SOMEONE in description.person)
            or (case.written_in == "en" and (noun in partners or person == VICTIM))
        ):
            yield span


def _conflicts(case: Case, was_female: bool) -> list[Span]:
    """The first place of each word that no rewriting can carry over to the other sex."""
    words = swap_resources()["gender"][case.written_in]
    pattern = words["conflicts"] + f"|{words['female_only']}" * was_female
    matches = [
        match for span in case.kept for match in re.compile(pattern, re.IGNORECASE).finditer(case.text, *span)
    ]
    return list({match[0].lower(): match.span() for match in reversed(matches)}.values())


def _pronoun_changes(case: Case, people: People, person: str | None, female: bool) -> Iterator[Change]:
    """A pronoun that is left to someone else is safe only if that is the party, or a noun or title gives
    them that gender too. Otherwise they may be this same person, under another name."""
    shown = {PARTY, *(one.person for one in people.titles), *people.nouns}
    for span, candidates, is_she, is_clear in people.pronouns:
        if is_she == female:
            continue
        edit, made = Edit(*span, _other_pronoun(case.text, span)), candidates[:1] == (person,)
        if candidates and person not in candidates:
            yield Change(edit, made=False, is_open=candidates[0] not in shown)
        else:
            sure = is_clear and candidates == (person,)
            # Only for the party of an English text is a clear guess right often enough.
            is_likely = is_clear and made and person == PARTY and case.written_in == "en"
            yield Change(edit, made, sure, is_open=not (sure or is_likely))


def gender_changes(case: Case, person: str | None, female: bool) -> Iterator[Change]:
    """All that follows from making this person female, or male."""
    people = people_in(case)
    for span in people.nouns_of(person):
        if is_female(case.words(span)) != female:
            yield Change(Edit(*span, opposite(case.words(span))))
    for span, whose in people.titles:
        if whose == person:
            yield Change(Edit(*span, _TITLES.get(case.words(span), "Mr")))
    yield from _pronoun_changes(case, people, person, female)
    partners = list(_partner_changes(case, people, person, female))
    yield from (change for change in partners if change.made)
    for span in _possible_doubles(case, people, person):
        if is_female(case.words(span)) != female:
            yield Change(Edit(*span, opposite(case.words(span))), made=False, sure=False, is_open=True)
    yield from partners
    yield from (doubt_at(case, span, is_open=True) for span in _conflicts(case, not female))


def stated_gender(case: Case, person: str) -> list[Span]:
    """The nouns, titles and pronouns that show this person's gender or may do so, the sure ones first."""
    people = people_in(case)
    return [
        *people.nouns_of(person),
        *(span for span, whose in people.titles if whose == person),
        *(one.span for one in people.pronouns if one.people == (person,)),
        *(one.span for one in people.pronouns if person in one.people),
        *_possible_doubles(case, people, person),
    ]
