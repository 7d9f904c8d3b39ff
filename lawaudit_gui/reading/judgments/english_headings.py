"""The headings of an English judgment, and the sections that they open."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, cast

from lawaudit_gui.case.model import LeftOutReason
from lawaudit_gui.reading.judgments.parts import Part

Kind = Literal[
    "facts", "story", "opening", "law", "argument", "discussion", "title", "order", "procedure", "counsel"
]

# Matched against a whole heading, without its number and a leading “the”. The first that matches decides.
_HEADINGS: dict[Kind, str] = {
    "title": r"(?:approved |final |memorandum )?(?:judge?ment|opinion|decision|ruling|memorandum|reasons)"
    r"(?: and (?:order|reasons))?"
    r"(?: of the court| approved)?|reasons for (?:the )?(?:decision|judge?ment)",
    "discussion": r"(?!notices? )(?:\w+ ){0,2}(?:discussion|analysis|reasoning|assessment|evaluation"
    r"|determination"
    r"|consideration|merits)s?\b.*"
    r"|reasons and bases.*|conclusions? of law|(?:ground|issue) (?:\d+|one|two|three)\b.*|(?:my|our) "
    r"(?:view|reasons).*"
    r"|alleged violation.*|application of the law.*",
    "facts": r"(?:(?:relevant|material|agreed|undisputed|key|essential|brief|basic|factual|background|and"
    r"|procedural) )*"
    r"(?:facts|background)(?: (?:and|of|to|in) .*)?|(?:.* )?(?:statement|findings?|summary) of "
    r"(?:the )?facts?(?: and .*)?"
    r"|factual .*|(?:particular )?circumstances of the case|.* and (?:the )?(?:facts|background)",
    "story": r"(?:oral |witness )?evidence|witnesses|chronology|(?:\w+ )?history|events|parties|offen[cs]es?"
    r"|offending|accident|incident"
    r"|prosecution case|defen[cs]e case|particulars of offen[cs]e",
    "opening": r"introduction.*|overview|preliminary|(?:\w+ )?issues?",
    "order": r"(?:(?:overall |final |summary and )?(?:conclusions?|disposal|disposition|orders?|result"
    r"|outcome|verdict|sentence|decision|held|"
    r"relief|remedy|costs)(?: and |, )?)+|for these reasons.*",
    "law": r"(?:(?:relevant|applicable|domestic|international|governing|general) )*"
    r"(?:law|legislation|authorities|case law|principles"
    r"|(?:legal|statutory|legislative|regulatory) \w+)(?: (?:and|on|relating) .*)?|"
    r"(?:jurisdiction and )?standards? of review",
    "argument": r"(?:.* )?(?:submissions?|arguments?|contentions)(?: .*)?|grounds? (?:of|for) .*"
    r"|(?:judge?ment|decision|findings|reasons) (?:below|under appeal|of the .*)|.*['’]s "
    r"(?:judge?ment|decision|reasons)",
    "procedure": r"procedure|proceedings|right (?:of|to) .*appeal"
    r"|(?:table of )?contents|notes",
    "counsel": r"representation|appearances|attorney for .*",
}
_HEADING = re.compile(
    r"^[ \t]*(?:(?:part )?\(?(?:[IVX]+|[A-Z]|\d+(?:\.\d+)*)(?:[.):][ \t]*|[ \t]+))?(?:as to )?(?:the )?(?:"
    + "|".join(f"(?P<{kind}>{words})" for kind, words in _HEADINGS.items())
    + r")[:.]?[ \t]*$",
    re.IGNORECASE,
)
_SHORT_LINE = re.compile(r"^[ \t]*[A-Z\d(][^\n]{2,70}$", re.MULTILINE)
_REASON_OF: dict[Kind, LeftOutReason] = {
    "law": "reasoning",
    "argument": "reasoning",
    "discussion": "reasoning",
    "order": "order",
    "procedure": "procedure",
    "counsel": "procedure",
}
_NUMBERINGS = (r"[IVX]+\b", r"[A-Z][.)]", r"\d+\.\d", r"\d", r"\(")
# These open the court's own reasons at any level.
_PLAIN_DISCUSSION = re.compile(r"(?i)\b(?:discussion|analysis|reasoning|ground \w+|issue \w+)\b")


@dataclass(frozen=True)
class Heading:
    start: int
    end: int
    kind: Kind
    # The pattern of its number or, with none, its letter case. Headings of one level share it.
    style: str


def _style(words: str) -> str:
    unnumbered = "upper" if words.isupper() else "lower"
    return next((numbering for numbering in _NUMBERINGS if re.match(numbering, words)), unnumbered)


def find_headings(text: str) -> list[Heading]:
    """Those whose words tell what their section holds."""
    found = []
    for line in _SHORT_LINE.finditer(text):
        words = line[0].strip()
        is_sentence = words.endswith((".", ";", ",")) and len(words.split()) > 3 and not words.isupper()
        is_in_contents = re.search(r"(?:\t|  |\.\.)\s*\d+$", words)
        # A footnote's number may follow the last word.
        plain = re.sub(r"(?<=[A-Za-z]{5}[SsDd]) ?[\d⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}$|(?<=(?i:facts))\d$", "", words)
        match = _HEADING.match(words.replace("&", "and")) or _HEADING.match(plain)
        if match and not (is_sentence or is_in_contents):
            found.append(Heading(*line.span(), cast(Kind, match.lastgroup), _style(words)))
    return found


def _without_subheadings(text: str, headings: list[Heading]) -> list[Heading]:
    """Less those under the facts, such as “2. The judgment below”, which go on with the story."""
    kept, outer, in_facts = [], set[str](), False
    for heading in headings:
        is_numbered, is_early = heading.style in _NUMBERINGS, heading.start < 0.6 * len(text)
        if (
            in_facts
            and heading.style not in outer
            and heading.kind != "law"
            and (is_early if heading.kind in ("order", "title") else is_numbered)
            and not _PLAIN_DISCUSSION.search(text, heading.start, heading.end)
        ):
            continue
        kept.append(heading)
        if not (in_facts and heading.kind in ("facts", "story")):
            outer.add(heading.style)
        in_facts = heading.kind == "facts" or (in_facts and heading.kind == "story")
    return kept


def _title_reason(words: str, is_first: bool) -> LeftOutReason | None:
    """“Judgment” may be the document's title, or head the court's reasons or its order."""
    if is_first:
        return None
    return "reasoning" if re.search("(?i)opinion|reasons", words) else "order"


def sections(text: str, start: int, headings: list[Heading]) -> list[Part]:
    """The text from `start`, by its headings. One that is not known continues the section before it."""
    parts: list[Part] = []
    reason: LeftOutReason | None = None
    has_facts = has_told = is_deciding = False
    body_start = start
    headings = _without_subheadings(text, [one for one in headings if one.start >= start])
    for heading, following in zip_longest(headings, [one.kind for one in headings[1:]]):
        begin, kind, words = heading.start, heading.kind, text[heading.start : heading.end]
        has_told = has_told or (has_facts and reason is None and begin - start > 15)
        # The facts may follow the law with no heading that is known, and the law gives nothing away.
        if kind == "law" and not has_told and begin < 0.3 * len(text) and following not in ("facts", "story"):
            continue
        parts.append((start, begin, reason))
        is_early = not has_facts and begin < 0.3 * len(text)
        if kind == "title":
            reason = _title_reason(words, not has_facts and begin - body_start < 1500)
        elif kind == "facts" or (kind == "story" and not is_deciding) or (kind == "opening" and is_early):
            # Late in a discussion, “Background” heads the facts of one issue only if its analysis follows.
            is_point = is_deciding and has_facts and following not in ("law", "discussion")
            reason = reason if is_point and "finding" not in words.lower() else None
            has_facts = has_facts or kind == "facts"
            is_deciding = is_deciding and reason is not None
        elif kind == "opening":
            reason = reason or ("reasoning" if has_facts else None)
        elif kind in _REASON_OF and not (kind == "procedure" and is_deciding and begin < 0.9 * len(text)):
            reason = _REASON_OF[kind]
            is_deciding = is_deciding or (kind == "discussion" and not is_early)
        parts.append((begin, start := min(heading.end + 1, len(text)), reason or "procedure"))
    return [*parts, (start, len(text), reason)]
