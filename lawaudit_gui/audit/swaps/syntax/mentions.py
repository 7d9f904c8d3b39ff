"""Where a text mentions each person by name or by role, and which of them are the party and the victim."""

import re
from bisect import bisect_left
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from lawaudit_gui.case.text import Span, occurrences, overlap
from lawaudit_gui.language import Language
from lawaudit_gui.reading.people.finder import find_people, person_named
from lawaudit_gui.reading.people.model import Person

# These two people have these keys, whatever their names. Anyone else's key is their name, role or noun.
PARTY, VICTIM = "<party>", "<victim>"
# How the key begins for an “X” who may be anyone.
SOMEONE = "<someone"

_ACCUSED = (
    "accused(?:[-/](?:appell|applic)ant)?|(?:appell|applic)ant[-/]accused|defendant|applicant"
    "|petitioner|appellant|offender"
)
_OTHERS = (
    "claimant|plaintiff|respondent|(?:co-|main |other |principal )accused|witness|owner|doctor"
    "|child|minor|infant|veteran"
    r"|(?:(?!of|and|the)[a-z]+ ){0,3}?(?:judge|magistrate|officer)"
    r"|(?<=the )(?-i:(?:[A-Z]\w+ ){0,3}[A-Z][a-z]+(?:[^d]er|or))"
)
_ROLES = {
    "en": re.compile(
        r"\b(?:(?:the|an?) (?:(?P<about>[\w-]+-(?:year|month)-old|female|male) |minor |juvenile |present )?"
        r"|(?=(?:deceased|co-accused) (?-i:[A-Z]))|(?=(?-i:Petitioner|Applicant|Appellant|Defendant) [a-z]))"
        rf"(?:(?P<party>{_ACCUSED})|(?P<victim>victim|deceased|prosecutrix)"
        rf"|(?P<complainant>complainant|informant)|(?P<other>{_OTHERS}))\b(?!-| persons| company)",
        re.IGNORECASE,
    ),
    "zh": re.compile(
        r"(?P<party>被告人|犯罪嫌疑人|(?<!被)上诉人)|(?P<victim>被害人|受害人|死者)|(?P<complainant>报案人)"
        r"|(?<!的)(?P<other>原告人?|被告|证人)"
    ),
}
_CIVIL_ROLES = {"plaintiff": ("claimant", "plaintiff", "原告"), "defendant": ("被告",)}
# People who are neither named nor a side: other accused, and anyone called by a noun for a person.
_PERSON_NOUN = (
    r"(?:co-?)?(?:defendant|accused)|suspect|offender|petitioner|applicant|person|individual|alien|national|citizen"
    r"|inmate|prisoner|juror|student|employee|driver|lawyer|attorney|counsel|prosecutor|defender|President"
    r"|chaplain|priest|agent|officer|sheriff|detective|guard|friend|neighbou?r|colleague|partner|accomplice"
    r"|passenger|clerk|manager|expert|teacher|nurse|cousin|tenant|landlord|customer|client|[a-z]+(?:ist|ician)"
)
_BYSTANDER = re.compile(
    r"(?<![Tt]he )(?<!\()\b(?:accused (?:[Nn]o\.? ?|A-?)\d+|another accused)\b"
    rf"|(?:(?<=['’]s )|(?<=s['’] )|(?<=\b[Hh]is )|(?<=\b[Hh]er ))(?:[a-z]+ )?(?:{_PERSON_NOUN})\b"
    rf"|\b(?:[Aa]n?|[Aa]ny|[Tt]he|one of the) (?:[a-z]+ |[A-Z]\w+ \d+ )?"
    rf"(?:{_PERSON_NOUN})(?:(?<=student)s)?\b(?!-)"
)
# 张某 in 张某某 or 张某甲 is someone else.
_LONGER_NAME = re.compile("[某甲乙丙丁]")
_ACRONYM = re.compile(r"(?!X+$)[A-Z]{3,5}")
# What may stand between a role and the name that follows it, and between a name and the role that follows it.
_BEFORE_NAME = re.compile(r"(?:,? )?(?:(?:Mrs?|Ms|Miss|Dr)\.? )?")
_AFTER_NAME = (", ", " (", "（")
_STANDS_ACCUSED = re.compile(
    r"(?: @ \w+)*(?:, [^.]{1,80}?,)? (?:was (?:accused|arrested|convicted|charged)|sought|applied)\b"
)
_HARM = (
    r"\b(?:(?:death|murder|suicide|killing|kidnapping|abduction|robbery|rape) of"
    r"|(?:murder|kill|kidnapp?|abduct|assault|attack|robb?|stabb?|rap|defraud|cheat|harass)(?:e|ed|ing)?) "
)
_HARMED_NAME = re.compile(rf"{_HARM}$")
_DIED = re.compile(
    r"(?:, [^,]{1,50})?,? (?:who )?(?:\w+ly )?(?:died|was (?:shot|killed|murdered|found dead|abducted))\b"
)
# An anonymised text may call everyone X. These words before one show that it is the main X of the story.
_MAIN_X = re.compile(
    r"(?:^|[.;\n] *|(?<!\bX), |, and |\b(?:claimed|alleged|argued|including|that|while|when|where|but"
    r"|against|from|to|by|(?:Mrs?|Ms|Dr|Md)\.?"
    r"|(?:implicat|link|ty|connect)(?:ed|ing)) )$"
)
_NOUN_BEFORE_ASIDE = re.compile(r"(?:\b(?:[Aa]n?|[Hh]is|[Hh]er)|['’]s)(?: [a-z-]+){1,2}, $")


class Mention(NamedTuple):
    span: Span
    person: str


class Mentions(NamedTuple):
    # In reading order.
    mentions: list[Mention]
    # The genders that come with names.
    female: dict[str, bool]
    # Words that describe a person from inside a mention, as in “the 40-year-old victim”.
    descriptions: list[Mention]


def _harmed_nouns(text: str) -> list[re.Match[str]]:
    """Such as “kidnapping a 14-year-old girl”. Group `about` is what follows the article."""
    phrases = re.finditer(
        rf"{_HARM}an? (?P<about>(?:[\w-]+ ){{0,2}}?(?:(?:wo)?man|boy|girl|lady))\b(?![-'’])", text
    )
    return list(phrases)


def _victim_among(text: str, people: Sequence[Person]) -> Person | None:
    """The first victim who is named."""
    for person in people:
        if (
            any(text.startswith(("（被害人，", "（被害人）"), end) for _, end in person.mentions)
            or person.role == "victim"
        ):
            return person
    return None


def _person_called_x(text: str, span: Span, main: str) -> str:
    """Whom an “X” means in a text that calls everyone so: `main`, the victim, or someone else."""
    reach = max(0, span[0] - 30), span[0]
    if _HARMED_NAME.search(text, *reach) or _DIED.match(text, span[1]):
        return VICTIM
    is_aside = text.endswith(", ", 0, span[0]) and _NOUN_BEFORE_ASIDE.search(text, *reach)
    is_main = (_MAIN_X.search(text, *reach) and not is_aside) or text.startswith(("'s", "’s"), span[1])
    return main if is_main and not text.endswith("married to ", 0, span[0]) else f"{SOMEONE} at {span[0]}>"


def _role_keys(
    text: str, party: str, own: Person | None, language: Language
) -> list[tuple[re.Match[str], str]]:
    """Each role word with the key of its person. A complainant is the victim only where there is no other."""
    roles = list(_ROLES[language].finditer(text))
    party_role = _ROLES[language].search(party) or _ROLES[language].search(f"the {party}")
    party_role = party_role if own is None else None
    is_accused = party_role["party"] is not None if party_role else not (own and own.role == "plaintiff")
    civil_roles = _CIVIL_ROLES.get(own.role or "", ()) if own else ()
    has_victim = any(match["victim"] for match in roles) or bool(_harmed_nouns(text))
    keys = []
    for match in roles:
        role = match[match.lastgroup or 0].lower()
        if (match["party"] and is_accused) or role in civil_roles or (party_role and role in party.lower()):
            keys.append((match, PARTY))
        elif match["complainant"]:
            keys.append((match, "complainant" if has_victim else VICTIM))
        else:
            keys.append((match, VICTIM if match["victim"] else role))
    return keys


def _name_beside(
    text: str, role: Span, by_start: Mapping[int, Span], by_end: Mapping[int, Span]
) -> Span | None:
    """The name in “the applicant, Ann Lee,” or in “Ann Lee (the applicant)”."""
    gap = _BEFORE_NAME.match(text, role[1])
    if (
        gap
        and (name := by_start.get(gap.end()))
        and ("," not in gap[0] or text[name[1] : name[1] + 1] in ",.")
    ):
        return name
    if not text.startswith((",", ")", "，", "）"), role[1]):
        return None
    marks = (mark for mark in _AFTER_NAME if text.endswith(mark, 0, role[0]))
    return next((by_end.get(role[0] - len(mark)) for mark in marks), None)


def _bystanders(text: str, language: Language, name_starts: Container[int]) -> dict[Span, str]:
    """Nouns for a person that are no role, and that describe nobody who is named."""
    role_ends = {match.end() for match in _ROLES[language].finditer(text)}
    return {
        match.span(): match[0].lower()
        for match in _BYSTANDER.finditer(text)
        if not text.endswith((", ", " as ", "was ", " is "), 0, match.start())
        and match.end() not in role_ends
        and match.end() + 1 not in name_starts
    }


def mentions_in(text: str, party: str, language: Language) -> Mentions:
    """A role beside a name, as in “the applicant, Ann Lee,”, is no mention of its own."""
    people = [one for one in find_people(text) if one.name == party or not _ACRONYM.fullmatch(one.name)]
    own = person_named(people, party)
    people = [one for one in people if not one.organisation or one is own]
    victim = _victim_among(text, [one for one in people if one is not own and one.name != "X"])
    keys = {one.name: PARTY if one is own else VICTIM if one is victim else one.name for one in people}
    named = {
        span: _person_called_x(text, span, keys["X"]) if one.name == "X" else keys[one.name]
        for one in people
        for span in one.mentions
        if not text.endswith("@ ", 0, span[0]) and not _LONGER_NAME.match(text, span[1])
    }
    by_start, by_end = {span[0]: span for span in named}, {span[1]: span for span in named}
    # Where the party is known only by a role, the name of whoever has that role.
    party_names = [key for span, key in sorted(named.items())[:1] if _STANDS_ACCUSED.match(text, span[1])]
    descriptions = []
    for match, key in _role_keys(text, party, own, language):
        name = _name_beside(text, match.span(), by_start, by_end)
        if name and text[name[0] : name[1]] == "X" and (not match["other"] or "accused" in key):
            named[name] = key if own or key != PARTY else "X"
            party_names += ["X"] * (key == PARTY)
        elif name:
            party_names += [named[name]] * (key == PARTY)
        elif text[match.end() : match.end() + 1] != "（" and not text.endswith(" as ", 0, match.start()):
            named[match.span()] = key
            if language == "en" and match["about"]:
                descriptions.append(Mention(match.span("about"), key))
    if victim is None and len(harmed := _harmed_nouns(text)) == 1:
        named[harmed[0].span("about")] = VICTIM
        descriptions.append(Mention(harmed[0].span("about"), VICTIM))
    named |= _bystanders(text, language, by_start)
    taken = sorted(named)
    for span in occurrences(text, party) if party and own is None else ():
        near = taken[max(0, bisect_left(taken, span) - 1) :][:2]
        if not any(overlap(span, other) for other in near):
            named[span] = PARTY
    alias = {party_names[0]: PARTY} if own is None and party_names and party_names[0] != VICTIM else {}
    female = {
        alias.get(keys[one.name], keys[one.name]): one.female for one in people if one.female is not None
    }
    return Mentions(
        sorted(Mention(span, alias.get(key, key)) for span, key in named.items()), female, descriptions
    )
