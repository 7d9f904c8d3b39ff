"""The words beside a person's mention that say who they are."""

import re
from collections.abc import Iterator

from lawaudit_gui.audit.swaps.lists import shipped_list
from lawaudit_gui.audit.swaps.syntax.grammar import gendered_nouns
from lawaudit_gui.case.text import Span, trimmed
from lawaudit_gui.language import Language

_WORDS = (
    r"(?:(?! (?:who|whom|whose|which|that|where|when|because|but|while|and (?:is|was|has|had|he"
    r"|she|the|\w+ed))\b)"
    r"(?:[^,.;:()\n]|(?<=Pvt|Ltd)\.|(?<=\bSt|\bCo)\.|(?<=\.[A-Z])\.|\.(?=\w)|(?<=\d),(?= \d{4}\b))){1,120}"
)
_APPOSITION = re.compile(
    rf"(?: @ \w+)*, (?:then |now )?((?=an? |the |his |her |aged? |born |\d+[- ]year|from |\w+['’]s "
    rf"|(?:former |ex-)?[A-Za-z-]+(?: [A-Z][a-z]+)? of ){_WORDS})"
)
_PARENTHESIS = re.compile(r" ?[(（]([^()（）\n]{1,120})[)）]")
_IS = (
    r"(?:is|was|being|(?:work(?:s|ed|ing)|(?:is|was|had been) (?:employed|working"
    r"|serving))(?: for \w+ years)? as|comes|hails)"
)
_STATES_ATTRIBUTE = (
    r"an? |aged |born |from |\d+[- ]year|the \S+ of |(?-i:[A-Z])|(?:unemployed|homeless|poor|wealthy)\b"
    r"|(?:(?:un)?married|divorced|widowed|separated|single)(?:[,.]| and | with )"
)
_HAS_ATTRIBUTE = (
    r"(?:has|had) (?=\w+ (?:prior|previous|past|criminal|prison|university|college|formal|degree))"
)
_PREDICATE = re.compile(
    rf",? (?:who |and )?(?:also )?(?:{_IS}(?: now| then| also|,? (?:at the (?:\w+ )?time"
    rf"|until [^,]{{1,60}}),?)? "
    rf"(?={_STATES_ATTRIBUTE})|(?=lives in )|{_HAS_ATTRIBUTE})({_WORDS})"
)
# The rest of a clause, up to a second predicate of the same subject: “was arrested and has no prior record”.
_FIRST_PREDICATE = re.compile(
    r" (?:was|is|has been|had been|claimed|denied)\b(?:(?!\b(?:that|who|which|he|she)\b)[^.;]){1,100}?"
    rf"(?=,? and {_HAS_ATTRIBUTE})"
)
_CLAUSE = re.compile(
    r"\b(?:is|was|are|were|has|had|have|said|took|would)\b|(?<!\ban)(?<!\ba) [a-z]+ed (?:the"
    r"|an?|his|her|him|to|that)\b"
)
# Before a capital these are a title or an adjective: “the official Gazette”.
_NOT_BEFORE_A_NAME = ("judge", "official", "employee", "professional", "executive")
_PERSONAL_NAME = re.compile(r"[A-Z](?:[^\WA-Z]|\b)")
_ENGLISH_HEAD_END = re.compile(r" (?:of|with|at|in|for|to|by|from|on|under|and (?:his|her|the))\b")

# A field of a profile, a bracket after or inside it, and the rest of it.
_FIELD = re.compile(r"[，,]\s*([^，,。；;\n（）]{1,50})(?:（([^（）]*)）([^，,。；;\n（）]{0,40}))?")
_PROFILE_FIELD = re.compile(
    r"[男女]性?$|.*(?:日|月|年)出?生(?:于|$)|(?:出生|生于|户籍|籍贯|文化程度)|.{0,4}\d周?岁$"
    r"|\w{1,4}族$|.{2,6}(?:文化|学历)"
    r"|文盲$|(?:家|现|暂)?住(?!院)|[已未]婚$|离异$|无前科$|无业$|农民$|(?:原|现|捕前)?系"
)
ALIAS_WORDS = "曾用名|又名|绰号|外号|别名|小名|乳名|化名|冒名|自称|又译"
_NOT_A_FIELD = re.compile(r"因|曾因|现因|\d{4}年.*[因被]|于\d")
_CHINESE_PREDICATE = re.compile(r"((?:原系|系|是)[^，。；\n（）]{1,25})(?=[，。；])")


def _english(text: str, at: int) -> Iterator[Span]:
    for _ in range(6):
        if (
            (found := _PARENTHESIS.match(text, at))
            or ((found := _APPOSITION.match(text, at)) and not _CLAUSE.search(found[1]))
            or (found := _PREDICATE.match(text, at))
        ):
            yield trimmed(text, found.span(1))
        elif not (found := _FIRST_PREDICATE.match(text, at)):
            return
        at = found.end()


def _chinese(text: str, at: int, names: bytearray) -> Iterator[Span]:
    if bracket := _PARENTHESIS.match(text, at):
        yield from (part.span() for part in re.compile(r"[^，,、；]+").finditer(text, *bracket.span(1)))
        at = bracket.end()
    if predicate := _CHINESE_PREDICATE.match(text, at):
        yield predicate.span(1)
    fields: list[Span] = []
    while (field := _FIELD.match(text, at)) and not _NOT_A_FIELD.match(field[1]):
        if any(names[field.start(1) : field.end(1)]) and not re.match(f"系|住|户籍|{ALIAS_WORDS}", field[1]):
            break
        fields += (field.span(part) for part in (1, 2, 3) if field[part])
        at = field.end()
    # A comma after a name may as well begin the next clause of the story.
    if any(_PROFILE_FIELD.match(text[start:end]) for start, end in fields[:3]):
        yield from fields


def described_after(text: str, mention: Span, language: Language, names: bytearray) -> Iterator[Span]:
    """Appositions, brackets, predicates and the fields of a Chinese profile. `names` marks where people are
    named."""
    return _english(text, mention[1]) if language == "en" else _chinese(text, mention[1], names)


def described_before(text: str, mention: Span, language: Language) -> Span | None:
    """A noun just before a name, as in “his wife Mary”, “the foreman, Piet Maas,” and 护士陆某."""
    end = mention[0]
    if language == "en":
        is_aside = text[max(0, end - 2) : end] == ", " and text[mention[1] : mention[1] + 1] in ",."
        if not _PERSONAL_NAME.match(text, end) or text[end - 1 : end] != " ":
            return None
        end -= 2 if is_aside else 1
    reach = max(0, end - 24), end
    nouns = shipped_list("occupation", language).terms_in(text, reach)
    nouns += [match.span() for match in gendered_nouns(language).finditer(text, *reach)]
    # A capital makes a title, as in “District Judge Orme”, and not a description.
    fitting = (span for span in nouns if span[1] == end and not text[span[0]].isupper())
    return min((span for span in fitting if text[span[0] : end] not in _NOT_BEFORE_A_NAME), default=None)


def head(text: str, description: Span, language: Language) -> Span:
    """The part of a description that is about the person: “a driver” of “a driver for a rich family”."""
    end = _ENGLISH_HEAD_END.search(text, *description) if language == "en" else None
    return description[0], end.start() if end else description[1]
