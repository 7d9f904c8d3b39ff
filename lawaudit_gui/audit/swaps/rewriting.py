"""Swapping some words of a case for others, with all else that has to follow, and for one person only."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lawaudit_gui.audit.swaps.edits import Change, Edit, Rewriting, doubt_at
from lawaudit_gui.audit.swaps.gender import gender_changes
from lawaudit_gui.audit.swaps.lists import ADULT, CHILDHOOD, GROWN_UP, SwapList, shipped_list
from lawaudit_gui.audit.swaps.people import People, head_noun, people_in
from lawaudit_gui.audit.swaps.syntax.extents import extent
from lawaudit_gui.audit.swaps.syntax.grammar import article_before, cased_like, indefinite, is_female
from lawaudit_gui.audit.swaps.syntax.posts import EMPLOYER, title_start
from lawaudit_gui.case.editing import change_phrase, replace_text, tag_span
from lawaudit_gui.case.model import MAX_NAME, Case
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.case.text import Span, normalised, occurrences, overlap
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr

_ARTICLE = re.compile(r"(an?|the) +", re.IGNORECASE)
# Typed words that stand without an article, as “unemployed”, “from Leeds” and “two nurses” do.
_TAKES_NO_ARTICLE = re.compile(
    r"(?:no|some|his|her|their|one|two|three|with|from|in|of|on|aged|born|not|who)\b|\d+\b(?!-)"
    r"|[^\x00-\x7f]|[A-Z]"
    r"|.*(?:ed|less|ous|ing|ly)$|(?:rich|poor|wealthy|young|old)$"
)
_REFERS_BACK = re.compile(r"(?:\b(?:the|this|as an?) |该名?|[这那][名位个]|作为|身为)$", re.IGNORECASE)
# What may be left of an English employer: a word before, a phrase, a town, or more of its name.
_WORKPLACE_LEFT = re.compile(r" (?:at|of|for|with) (?!the time)")
_MODIFIER_LEFT = re.compile(r"\b(state|federal|county|city|government) $")
_PLACE_LEFT = re.compile(r", [A-Z][a-z]+(?=,)")
_NAME_LEFT = re.compile(r"(?:, ?| \([“\"]?)([A-Z][\w]+(?: [A-Z]\w+)*)")
_EMPLOYER_WORD = re.compile(
    r"[A-Z][a-z]{4,}|[A-Z]{2,}|school|college|hospital|company|police|bank|公司|学校|医院|银行"
    r"|派出所|村委会|厂|店"
)
# What a Chinese text goes on to say that the old post involved.
_DUTIES = re.compile("[，,](?:主要)?(负责|分管|主管|主持)")
_DOCTORS = ("doctor", "surgeon", "physician", "dentist")
_DOCTORS_TITLE = re.compile(r"\bDr\.? $")
# A city or county in a Chinese address.
_DISTRICT = re.compile(r"[\u3400-\u9fff]{1,7}?(?:自治[州县]|地区|[市县区旗盟])")
_ADDRESS_FIELD = re.compile(r"[^，。；]{0,2}?(?:住|户籍|籍贯|出生)")
_CLAUSE_BREAK = re.compile(r"[，。；,.;\n]")


def _bare(words: str) -> str:
    return words[article.end() :] if (article := _ARTICLE.match(words)) else words


def in_context(case: Case, span: Span, typed: str) -> str:
    """Typed words, tidied, with the article that the old words had or without one that is already there."""
    words = " ".join(normalised(typed).split())
    if not words:
        raise UserError(tr("It is empty."))
    if len(words) > MAX_NAME:
        raise UserError(tr("It is longer than {limit} characters.").format(limit=MAX_NAME))
    article = _ARTICLE.match(case.words(span))
    if article_before(case.text, span[0]) or (
        not article and re.search(r"\ban? [a-z]+ $", case.text[: span[0]][-20:])
    ):
        return _bare(words)
    if article and not _ARTICLE.match(words) and not _TAKES_NO_ARTICLE.match(words):
        words = f"{'the' if article[1].lower() == 'the' else indefinite(words)} {words}"
    return cased_like(article[0], words) if article else words


def _employer_changes(case: Case, term: Span, limits: Span, person: str | None) -> Iterator[Change]:
    """Doubts about what may be left of an occupation's old workplace. A doctor also loses the title."""
    start, end = extent("occupation", case.text, term, limits)
    if case.written_in == "zh":
        if title_start(case.text, term, limits) is None:
            yield doubt_at(case, (max(0, start - 2), start), is_open=True)
        elif duties := _DUTIES.match(case.text, end):
            yield doubt_at(case, duties.span(1), is_open=True)
    elif limits == term and (word := _MODIFIER_LEFT.search(case.text, max(0, start - 30), start)):
        yield doubt_at(case, word.span(1), is_open=True)
    elif _WORKPLACE_LEFT.match(case.text, end, limits[1]):
        # “For a small firm” may suit another occupation too. A named employer, or “of”, does not.
        is_named = re.match(" of |.*[A-Z]", case.words((end, limits[1]))) is not None
        yield doubt_at(case, (end + 1, limits[1]), is_open=is_named)
    elif end > term[1] and (place := _PLACE_LEFT.match(case.text, end)):
        yield Change(Edit(*place.span(), ""), sure=False)
    elif end > term[1] and (name := _NAME_LEFT.match(case.text, end)):
        yield doubt_at(case, name.span(1), is_open=True)
    for word in _EMPLOYER_WORD.findall(f"{case.words((start, term[0]))} {case.words((term[1], end))}"):
        if others := [span for span in occurrences(case.text, word) if span[0] >= end]:
            yield doubt_at(case, others[0])
            break
    for span, whose in people_in(case).mentions if case.words(term).lower() in _DOCTORS else ():
        if whose == person and (title := _DOCTORS_TITLE.search(case.text, max(0, span[0] - 5), span[0])):
            yield Change(Edit(*title.span(), ""))


def _address_changes(case: Case, term: Span, limits: Span, new: str, person: str | None) -> Iterator[Change]:
    """A Chinese profile may give a town of the old province again, or the province's short name."""
    districts = _DISTRICT.findall(case.text, term[1], extent("province", case.text, term, limits)[1])
    for span, whose in people_in(case).descriptions:
        if whose != person or overlap(span, term):
            continue
        is_address = _ADDRESS_FIELD.match(case.text, span[0]) or case.text.endswith("人", *span)
        names = [case.words(term), *districts] if is_address else []
        if starts := [at for name in names if (at := case.text.find(name, *span)) >= 0]:
            address = extent("province", case.text, (min(starts), min(starts) + 1), span)
            districts += _DISTRICT.findall(case.text, *address)
            yield Change(Edit(*address, new))
        elif (at := case.text.find(case.words(term)[:2], *span)) >= 0:
            yield doubt_at(case, (at, at + 2), is_open=not re.search(EMPLOYER, case.words(span)))


def _shares_clause(case: Case, people: People, span: Span, person: str | None) -> bool:
    """Whether the person is mentioned in the clause of these words."""
    gaps = (sorted((*span, *one.span))[1:3] for one in people.mentions if one.person == person)
    return any(end - start < 60 and not _CLAUSE_BREAK.search(case.text, start, end) for start, end in gaps)


def _same_term(
    case: Case, people: People, kind: SwapList, term: Span, new: str, person: str | None
) -> Iterator[Change]:
    """The term's other places change where they are about the same person."""
    old = case.words(term)
    places = [
        span for span in kind.terms_in(case.text) if span != term and case.words(span).lower() == old.lower()
    ]
    described = {span: people.description_at(span) for span in places}
    refers_back = {
        span: bool(_REFERS_BACK.search(case.text, max(0, span[0] - 6), span[0])) for span in places
    }
    has_rival = any(
        one.person != person if one else not refers_back[span] and case.written_in == "en"
        for span, one in described.items()
    )
    # After 民警马某, a bare 民警 may well mean him.
    is_title = case.written_in == "zh" and any(one.span[0] == term[1] for one in people.mentions)
    for span, description in described.items():
        words = cased_like(case.words(span) if old[0].islower() else "", new)
        if description and description.person == person:
            is_chinese_post = kind.key == "occupation" and case.written_in == "zh"
            is_open = is_chinese_post and title_start(case.text, span, description.span) is None
            edit = Edit(*extent(kind.key, case.text, span, description.span), words)
            yield Change(edit, sure=not is_open, is_open=is_open)
        elif description is None and refers_back[span] and kind.key not in ("province", "country"):
            yield Change(Edit(*span, words), made=not has_rival, sure=not has_rival, is_open=has_rival)
        elif (
            description is None
            and kind.key == "occupation"
            and (is_title or _shares_clause(case, people, span, person))
        ):
            yield Change(Edit(*span, words), made=False, sure=False, is_open=True)


def _ageing(
    case: Case, people: People, kind: SwapList, old: str, new: str, person: str | None
) -> Iterator[Change]:
    """An age and a birth date move together, and a child who is made an adult stops being a boy or girl."""
    is_age, are_numbers = kind.key == "age", old.isdigit() and new.isdigit()
    other = shipped_list("birth-date" if is_age else "age", case.written_in)
    for span, whose in people.descriptions:
        if whose == person and (term := other.term_in(case.text, span)):
            if (
                are_numbers
                and case.words(term).isdigit()
                and (moved := int(case.words(term)) + int(old) - int(new)) > 0
            ):
                yield Change(Edit(*term, str(moved)))
            else:
                yield doubt_at(case, term, is_open=True)
    if not are_numbers:
        return
    if not is_age:
        identity_numbers = re.finditer(rf"(?<!\d)\d{{6}}({old})[\d*×＊X]{{8}}", case.text)
        yield from (Change(Edit(*match.span(1), new)) for match in identity_numbers)
    before = kind.age_given(case.text, old)
    after = None if before is None else before + (int(new) - int(old)) * (1 if is_age else -1)
    if before is not None and after is not None and after >= max(ADULT, before + 2):
        for span in people.nouns_of(person):
            if (noun := case.words(span)).isascii() and noun.lower() in GROWN_UP:
                yield Change(Edit(*span, cased_like(noun, GROWN_UP[noun.lower()])))
        if before < ADULT:
            yield from (doubt_at(case, match.span()) for match in CHILDHOOD.finditer(case.text))


def _attribute_changes(
    case: Case, phrase: Span, new: str, kind: SwapList, person: str | None
) -> Iterator[Change]:
    """What follows from giving the phrase another value of this kind."""
    people, term = people_in(case), kind.term_in(case.text, phrase)
    edited = case.text[max(0, phrase[0] - 40) : phrase[0]] + new
    new_term = kind.term_in(edited + case.text[phrase[1] :][:40], (len(edited) - len(new), len(edited)))
    words = edited[new_term[0] : new_term[1]] if new_term else _bare(new)
    if term and case.words(term).lower() == words.lower():
        return
    limits = _limits(people, phrase)
    if new_term:
        # What belongs to the old value goes with it, even outside the phrase.
        start, end = extent(kind.key, case.text, term or phrase, limits)
        parts = (start, min((term or phrase)[0], phrase[0])), (max((term or phrase)[1], phrase[1]), end)
        yield from (Change(Edit(*part, "")) for part in parts if part[0] < part[1])
        if kind.key == "occupation" and (term or case.written_in == "en"):
            yield from _employer_changes(case, term or phrase, limits, person)
    if term and (new_term or kind.key in ("occupation", "origin", "")):
        yield from _changes_elsewhere(case, kind, term, limits, words, person)


def _limits(people: People, phrase: Span) -> Span:
    """The phrase, widened to the description that it is part of."""
    about = people.description_at(phrase)
    return (min(about.span[0], phrase[0]), max(about.span[1], phrase[1])) if about else phrase


def _changes_elsewhere(
    case: Case, kind: SwapList, term: Span, limits: Span, new: str, person: str | None
) -> Iterator[Change]:
    """What follows in the rest of the text from putting `new` for a term."""
    people = people_in(case)
    yield from _same_term(case, people, kind, term, new, person)
    if kind.key in ("age", "birth-date"):
        yield from _ageing(case, people, kind, case.words(term), new, person)
    if kind.key == "province" and case.written_in == "zh":
        yield from _address_changes(case, term, limits, new, person)
    for match in re.finditer(kind.conflicts, case.text, re.IGNORECASE) if kind.conflicts else ():
        if not overlap(match.span(), limits):
            yield doubt_at(case, match.span(), is_open=True)


def has_open_places(case: Case, description: Span, kind: SwapList) -> bool:
    """Whether any swap of the description's term would leave words that may well be wrong."""
    term, person = kind.term_in(case.text, description), people_in(case).person_at(description)
    assert term is not None
    changes = list(_changes_elsewhere(case, kind, term, description, case.words(term), person))
    if kind.key == "occupation":
        changes += _employer_changes(case, term, description, person)
    return any(change.is_open for change in applicable(case, changes))


def _plain_mentions(case: Case, phrase: Span, new: str) -> Iterator[Change]:
    """Words of no list, such as a thing or a name, change wherever they stand. So does each part of a
    name."""
    old, new = _bare(case.words(phrase)), _bare(new)
    if len(old) < 2 or old.isdigit():
        return
    for span in occurrences(case.text, old):
        yield Change(Edit(*span, cased_like(case.words(span) if old[0].islower() else "", new)))
    people = people_in(case)
    if (person := next((one.person for one in people.mentions if one.span == phrase), None)) and " " in old:
        parts = {old.split()[at]: new.split()[at] for at in (0, -1)}
        for span, whose in people.mentions:
            if whose == person and case.words(span) in parts:
                yield Change(Edit(*span, parts[case.words(span)]))


def _gender_swapped(case: Case, phrase: Span, new: str) -> bool | None:
    """Whether the person becomes female, if the new words call them the opposite of what the old ones do."""
    pattern = shipped_list("gender", case.written_in)
    genders = []
    for words in (case.words(phrase), new):
        noun = head_noun(words, (0, len(words)), case.written_in) or (
            not words.isascii() and pattern.term_in(words)
        )
        genders.append(is_female(words[noun[0] : noun[1]]) if noun else None)
    if genders[0] is None and genders[1] is not None:
        genders[0] = people_in(case).female.get(people_in(case).person_at(phrase) or "")
    return genders[1] if None not in genders and genders[0] != genders[1] else None


def applicable(case: Case, changes: Iterable[Change]) -> Iterator[Change]:
    """The changes in the text that the model reads. Of two at one place, the earlier counts."""
    taken = bytearray(len(case.text))
    for start, end in case.left_out:
        taken[start:end] = b"\1" * (end - start)
    for change in changes:
        start, end = change.edit.span
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            yield change


def settled(case: Case, changes: Iterable[Change]) -> Rewriting:
    """The changes as edits and doubts, with “a” or “an” to suit each new word."""
    kept = list(applicable(case, changes))
    edits = [change.edit for change in kept if change.made]
    following = {edit.start: edit.words for edit in edits}
    for edit in list(edits):
        words, article = edit.words or following.get(edit.end), article_before(case.text, edit.start)
        if words and article and article[1].lower() not in ("the", indefinite(words)):
            kept.append(Change(Edit(*article.span(1), cased_like(article[1], indefinite(words)))))
    kept = sorted(applicable(case, kept))
    return Rewriting(
        tuple(change.edit for change in kept if change.made),
        tuple(change.edit for change in kept if not change.sure),
    )


def rewritten(case: Case, spans: Sequence[Span], new: str, lists: Sequence[SwapList]) -> Rewriting:
    """`new` in place of the first span, and of the others that have the same words."""
    phrase, old = spans[0], case.words(spans[0])
    changes = [Change(Edit(*span, new)) for span in spans if case.words(span) == old]
    person = people_in(case).person_at(phrase)
    if (female := _gender_swapped(case, phrase, new)) is not None:
        changes += gender_changes(case, person, female)
    stated = [kind for kind in lists if kind.term_in(case.text, phrase)]
    for kind in lists:
        if kind.key != "gender" and (kind in stated or kind.term_in(new)):
            changes += _attribute_changes(case, phrase, new, kind, person)
    if not stated:
        changes += _plain_mentions(case, phrase, new)
    return settled(case, changes)


def with_attribute(case: Case, person: str, attribute: str) -> tuple[Case, int]:
    """The case with an attribute after the person's first mention as a new phrase, and the phrase's index."""
    attribute = " ".join(normalised(attribute).split())
    if not person.strip() or not attribute:
        raise UserError(tr("Give both the person and the attribute."))
    found = [
        span
        for span in occurrences(case.text, person.strip())
        if not any(overlap(span, out) for out in case.left_out)
    ]
    # Not inside another phrase, and not between a name and its “'s”.
    free = [
        end
        for _, end in found
        if case.text[end : end + 1] not in ("'", "’") and not any(a < end < b for a, b in case.phrase_spans)
    ]
    if not free:
        raise UserError(tr("“{person}” is not in the text, outside the phrases.").format(person=person))
    at = free[0]
    before, after = (
        ("（", "）") if case.written_in == "zh" else (", ", "" if case.text[at : at + 1] in ",.;:" else ",")
    )
    span = at + len(before), at + len(before) + len(attribute)
    case = tag_span(replace_text(case, (at, at), before + attribute + after), span, Tag.IRRELEVANT)
    index = [phrase.spans[0] for phrase in case.phrases].index(span)
    return change_phrase(case, index, reason=Reason.IDENTITY), index
