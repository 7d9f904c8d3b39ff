"""Whom each pronoun means, and how sure that is.

Every mention adds to its person's salience, a subject most, and salience halves with each sentence. A pronoun
means the most salient person whom its gender and its place in the clause allow.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from lawaudit_gui.audit.swaps.syntax.grammar import gendered_nouns, is_followed_by_noun
from lawaudit_gui.audit.swaps.syntax.mentions import PARTY, SOMEONE, VICTIM, Mention
from lawaudit_gui.case.text import Span, sentences

_PRONOUN = re.compile(
    r"(?<!he or )(?<!his or )(?<!him or )(?<!/)(?!\w+(?: or |/)(?:she|her)\b)"
    r"\b(?:he|him|his|himself|(?P<female>she|her|hers|herself))\b(?! majesty| hono?u?r\b| lordship| ladyship)"
    r"|(?<![其吉利排])(?:他|(?P<女>她))(?![人们处物项方俩用事种类案乡国])",
    re.IGNORECASE,
)
# The salience that a mention adds. Once mentioned, the party always keeps some.
_SUBJECT, _OTHER, _ASIDE, _PARTY_AT_LEAST, _FORGOTTEN = 1.0, 0.35, 0.15, 0.035, 0.02
_UNKNOWN_GENDER = 0.4
# The likeliest person is the clear choice with this many times the next one's score, and then a sure one.
_CLEAR, _SURE = 2.0, 4.0
# Below these scores, a person of unknown or of known gender is too far back to be the clear choice.
_NEAR = 0.16, 0.04

_ROLE = "accused|petitioner|applicant|appellant|deceased|victim|complainant|informant"
_OPENS_CLAUSE = re.compile(
    r"(?:^|[;:，；：]|\b(?:that|when|where|while|after|before|but|because|(?:al)?though|if|as|since|which|whom"
    r"|claimed|alleged|argued|said|stated|contended)|,(?: and)?)\s*[“\"]?"
    rf"(?:(?:Mrs?|Ms|Miss|Dr|Md)\.? |(?:[Tt]he )?(?:{_ROLE}),? "
    r"|[Tt]he |[Aa]n? |One |[\w-]+['’]s |[Hh](?:is|er) "
    r"|被告人?|被害人|原告|后)?$"
)
_AFTER_ROLE = re.compile(rf"\b(?:{_ROLE}), $")
# Before a gerund, “after” and the like keep the subject.
_NEW_CLAUSE = re.compile(
    r"\b(?:that|when|where|while|after|who|which|but|claimed|alleged|argued|(?<=, )and)\b"
    r"(?! (?:\w+ly |later )?\w+ing\b)|[;，；]"
)
_PREPOSITION = re.compile(r"\b(?:to|in|on|at|of|for|from|with|by|against|about|into|near|between|upon) $")
_INDEFINITE = ("a ", "an ", "any ", "one of ")
_JOINS = (" and ", " or ", " along with ", ", along with ")
_OWNS = ("'s ", "’s ", "的")

# Words around a pronoun that are said of someone who is accused, and of a victim.
_SAID_OF_THE_ACCUSED = re.compile(
    r" (?:also |later |then )?"
    r"(?:(?:was|is|ha[sd] been|had already been|remain(?:ed|s))(?: \w+ly| later| also| not)? "
    r"(?:arrested|in (?:judicial )?custody|in jail|taken into custody|(?:granted|denied) (?:\w+ )?bail"
    r"|apprehended|accused|charged|convicted|sentenced|acquitted|implicated|named in)"
    r"|(?:sought|applied for) (?:\w+ )?bail"
    r"|ha[sd] \w+ (?:prior|criminal|previous|pending)|claim\w+ false|pleaded"
    r"|(?:[\w-]+ ){0,2}?(?:bail|arrest|involvement|role|custody|confession\w*|plea|convictions?|sentence"
    r"|rights?|counsel|attorneys?|lawyers?|petition|motion|claims?|appeals?|trial|sentencing|defen[cs]e)\b)"
)
_DONE_TO_THE_ACCUSED = re.compile(
    r"(?:\b(?:recover\w+|seized)(?: \w+){0,3} from"
    r"|\b(?:evidence|cases?|FIRs?|allegations|charges)(?: \w+){0,3} against"
    r"|\b(?:implicat(?:ed|ing)|linking|tying|connecting|convicted|sentenced|arrested|identified)) $"
)
_SAID_OF_A_VICTIM = re.compile(
    r" (?:later )?(?:died|death|(?:dead )?body|suicide|dying|was (?:\w+ly |later )?"
    r"(?:beaten|assaulted|abducted|kidnapped|harassed|killed|murdered|robbed|lured|rescued))\b"
)
_DONE_TO_A_VICTIM = re.compile(r"\b(?:kill|murder)(?:ed|ing)? $")

# What tells “her bag” from “hit her”.
_NOUN_OR_NOT = re.compile(r" +(?:back|will)\b|\s+[“\"'‘(₹£$€]")
_VERB_BEFORE = re.compile(r"(?:ed|took|sent|brought|take|send|bring|paid|gave) $")
_COMPLEMENT = re.compile(
    r" +(?:\w+ly|dead|alive|alone|unconscious|pregnant|guilty|inside|several times|multiple times|repeatedly"
    r"|(?:us|follow|regard|includ|cit|lead|caus|stat|be|hav|say|claim|alleg|seek|involv|result|demand)ing"
    r"|\w{3,}ed (?:no|that|the|an?|to|in|on|by))\b"
)
_TAKES_COMPLEMENT = re.compile(
    r"\b(?:made|mak(?:e|ing)|let(?:ting)?|help(?:ed|ing)?|told|tell(?:ing)?|gave|giv(?:e|ing)|paid|owed"
    r"|(?:offer|promis)(?:e|ed|ing)?) $"
)
_OWNED = re.compile(r" +(?:family|own|statement|evidence|consent|elderly|in-laws|\w+ly [a-z]+ed [a-z]{4})")


class Pronoun(NamedTuple):
    span: Span
    # The likeliest person first, then any others whom it may mean. Empty if it means nobody who is known.
    people: tuple[str, ...]
    female: bool
    # Whether the first of `people` is well ahead of the others.
    is_clear: bool


def owns_noun(text: str, pronoun: Span) -> bool:
    """Whether “her” stands before its noun, as in “her bag” and not in “made her sign”."""
    reach, end = (max(0, pronoun[0] - 12), pronoun[0]), pronoun[1]
    if _NOUN_OR_NOT.match(text, end):
        return not _VERB_BEFORE.search(text, *reach)
    if _COMPLEMENT.match(text, end) or _TAKES_COMPLEMENT.search(text, *reach):
        return bool(_OWNED.match(text, end) or gendered_nouns("en").match(text, end + 1))
    return is_followed_by_noun(text, end)


def _form(text: str, pronoun: Span) -> str:
    """`subject`, `object`, `possessive` or `reflexive`. Chinese has one form, which is `subject` here."""
    word = text[pronoun[0] : pronoun[1]].lower()
    if word.endswith("self"):
        return "reflexive"
    if word in ("his", "hers") or (word == "her" and owns_noun(text, pronoun)):
        return "possessive"
    return "object" if word in ("him", "her") else "subject"


def _is_said_of_the_accused(text: str, pronoun: Span) -> bool:
    if _form(text, pronoun) == "object":
        return _DONE_TO_THE_ACCUSED.search(text, max(0, pronoun[0] - 50), pronoun[0]) is not None
    return _SAID_OF_THE_ACCUSED.match(text, pronoun[1]) is not None


def _sentences(text: str) -> list[Span]:
    """Also cut after an anonymous “X.”, which is elsewhere taken for an initial."""
    cuts = (match.end() for match in re.finditer(r"\bX\. (?=[A-Z][a-z])", text))
    return list(pairwise(sorted({0, *(end for _, end in sentences(text)), *cuts})))


def _is_subject(text: str, sentence_start: int, span: Span) -> bool:
    if text.startswith((" who ", ", who "), span[1]):
        return True
    before = text[max(sentence_start, span[0] - 40) : span[0]]
    opening = _OPENS_CLAUSE.search(before)
    is_cut = opening is not None and opening.start() == 0 and span[0] - 40 > sentence_start
    is_listed = (
        before.endswith(", ") and text[span[1] : span[1] + 1] in ",." and not _AFTER_ROLE.search(before)
    )
    return opening is not None and not (is_cut or is_listed or text.startswith(_OWNS, span[1]))


@dataclass
class _Context:
    """What a reader has in mind at a place in the text."""

    text: str
    female: dict[str, bool]
    salience: dict[str, float] = field(default_factory=dict)
    # The mentions so far in this sentence, and the subjects among them.
    earlier: list[Mention] = field(default_factory=list)
    subjects: list[Mention] = field(default_factory=list)
    # The first subject of the sentence before.
    topic: str | None = None

    def begin_sentence(self) -> None:
        self.topic = self.subjects[0].person if self.subjects else None
        self.earlier, self.subjects = [], []
        self.salience = {
            person: max(value / 2, _PARTY_AT_LEAST * (person == PARTY))
            for person, value in self.salience.items()
            if value > _FORGOTTEN
        }

    def note(self, span: Span, shares: Mapping[str, float], is_subject: bool) -> None:
        """Adds a mention, whose salience is shared among the people whom it may mean, the likeliest first."""
        for person, share in shares.items():
            is_aside = self.text.startswith(_OWNS, span[1]) or "accused" in person or SOMEONE in person
            weight = _SUBJECT if is_subject else _ASIDE if is_aside else _OTHER
            self.salience[person] = self.salience.get(person, 0) + weight * share
        self.earlier.append(Mention(span, next(iter(shares))))
        self.subjects += self.earlier[-1:] * is_subject

    def scores(self, pronoun: Span, gender: bool) -> dict[str, float]:
        """The salience of everyone whom the gender allows, weighed by what the pronoun's sentence says."""
        text, form, before = self.text, _form(self.text, pronoun), (max(0, pronoun[0] - 50), pronoun[0])
        scores = {
            person: value
            for person, value in self.salience.items()
            if self.female.get(person, gender) == gender
        }
        weights = defaultdict[str, float](lambda: 1)
        subject = next(
            (one for one in self.subjects[-1:] if not _NEW_CLAUSE.search(text, one.span[1], pronoun[0])), None
        )
        nearest = next((one for one in reversed(self.earlier) if one.person in scores), None)
        is_recent = nearest is not None and nearest not in self.subjects
        if form == "subject" and self.topic and not self.earlier:
            weights[self.topic] = 2
        elif form == "subject" and nearest and is_recent and pronoun[0] - nearest.span[1] < 10:
            # As in “told the clerk that he”.
            weights[nearest.person] = 4.5
        elif form == "subject" and self.subjects:
            weights[self.subjects[-1].person] = 2.5
        elif form == "object":
            if nearest and is_recent:
                weights[nearest.person] = 3
            if subject:
                weights[subject.person] = 0.5 if _PREPOSITION.search(text, *before) else 0
        elif form == "reflexive" and subject:
            weights[subject.person] = 10
        elif form == "possessive" and nearest:
            if text[nearest.span[1] : pronoun[0]] in _JOINS:
                weights[nearest.person] = 15
            # In “Ann said that Bea hit her son”, the son may be either's.
            elif len({one.person for one in self.subjects} & scores.keys()) < 2:
                weights[nearest.person] = 2.5
        if _is_said_of_the_accused(text, pronoun):
            for person in (PARTY, *(one.person for one in self.subjects if "accused" in one.person)):
                weights[person] = max(weights[person], 5)
            weights[VICTIM] = 0
        if (
            _DONE_TO_A_VICTIM.search(text, *before)
            if form == "object"
            else _SAID_OF_A_VICTIM.match(text, pronoun[1])
        ):
            weights[PARTY] = 0.1
        return {person: value * weights[person] for person, value in scores.items() if weights[person]}


def _may_be_object(context: _Context, pronoun: Span, person: str) -> bool:
    """Chinese marks no object, so 他 in 张某叮嘱他 may be anyone else, as may one before a bracket."""
    text, (start, end) = context.text, pronoun
    if text[start].isascii():
        return False
    ends = [one.span[1] for one in context.earlier if one.person == person]
    shares_clause = bool(ends) and not re.search("[，；：]", text[ends[-1] : start])
    return text.startswith("（", end) or (shares_clause and not text.startswith("的", end))


def _choice(
    context: _Context, span: Span, gender: bool, excluded: str | None
) -> tuple[dict[str, float], bool]:
    """The shares of the people whom a pronoun may mean, the likeliest first, and whether that is clear."""
    scores = context.scores(span, gender)
    weighed = {
        person: score * (1 if person in context.female else _UNKNOWN_GENDER)
        for person, score in scores.items()
        if person != excluded
    }
    if not weighed:
        return {}, False
    best, *others = sorted(weighed, key=lambda person: -weighed[person])
    others = [person for person in others if weighed[person] * _SURE > weighed[best]]
    is_near = scores[best] > _NEAR[best in context.female]
    is_clear = is_near and all(weighed[person] * _CLEAR <= weighed[best] for person in others)
    # In “a defendant may waive his rights” it is anyone's.
    follows_rule = any(one.person.startswith(_INDEFINITE) for one in context.earlier[-3:])
    nearest = next((one.person for one in reversed(context.earlier) if one.person in weighed), best)
    skips_someone = nearest != best and not _is_said_of_the_accused(context.text, span)
    if follows_rule or skips_someone or _may_be_object(context, span, best):
        is_clear = False
    if SOMEONE in best and PARTY in weighed:
        others, is_clear = [*others, PARTY], False
    total = sum(weighed[person] for person in {best, *others})
    return {person: weighed[person] / total for person in (best, *others)}, is_clear


def _one_reading(
    text: str,
    mentions: Sequence[Mention],
    female: dict[str, bool],
    described: Mapping[int, str],
    is_second: bool,
) -> Iterator[Pronoun]:
    """`female` learns from each pronoun that is sure, and at the second reading from each that is clear."""
    starts, context = [mention.span[0] for mention in mentions], _Context(text, female)
    for start, end in _sentences(text):
        context.begin_sentence()
        named = dict(mentions[bisect_left(starts, start) : bisect_left(starts, end)])
        pronouns = {
            match.span(): match.lastgroup is not None for match in _PRONOUN.finditer(text, start, end)
        }
        for span in sorted({*named, *pronouns}):
            opens_clause = _is_subject(text, start, span)
            if span in named:
                context.note(span, {named[span]: 1}, opens_clause)
                continue
            # In “the complainant, his wife,” the pronoun is someone else's.
            shares, is_clear = _choice(context, span, pronouns[span], described.get(span[0]))
            yield Pronoun(span, tuple(shares), pronouns[span], is_clear)
            if is_clear and (len(shares) == 1 or is_second):
                female.setdefault(next(iter(shares)), pronouns[span])
            if shares:
                is_subject = _form(text, span) == "subject" and (text[span[0]].isascii() or opens_clause)
                context.note(span, shares, is_subject)


def resolved(
    text: str, mentions: Sequence[Mention], female: dict[str, bool], described: Mapping[int, str]
) -> tuple[Pronoun, ...]:
    """Each pronoun with the people whom it may mean. `female` gains the genders that the pronouns show.

    `described` gives, by its start, the person of each description. The text is read twice, as a later
    pronoun may show a gender that settles an earlier one.
    """
    for _ in _one_reading(text, mentions, female, described, is_second=False):
        pass
    return tuple(_one_reading(text, mentions, female, described, is_second=True))
