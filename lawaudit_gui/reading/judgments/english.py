"""The parts of an English judgment: by its headings where it has them, and otherwise sentence by sentence."""

import re
from bisect import bisect_right
from dataclasses import replace

from lawaudit_gui.case.model import LeftOutReason
from lawaudit_gui.case.text import sentences
from lawaudit_gui.reading.judgments.english_headings import Heading, find_headings, sections
from lawaudit_gui.reading.judgments.english_sentences import (
    HINT,
    names_charge,
    reason_for,
    summarises_decision,
)
from lawaudit_gui.reading.judgments.parts import Doubt, Outline, Part

_CAPTION = re.compile(
    r"\A[^\n.]{0,40}\bCourt\b[^\n.]{0,40}$|"
    r"^\W*(?:IN THE [A-Z ]*(?:COURT|TRIBUNAL)|[A-Z ]*(?:COURT OF|DISTRICT COURT|SUPREME COURT|TRIBUNAL)"
    r"|(?i:neutral citation|citation nr|in the matter of:|case of .* v\. |"
    r"(?:case|claim|docket|appeal|application) (?:no|number)|before ?:|coram|between ?:?$|[- ]*"
    r"(?:v|vs|versus)\.?[- ]*$)"
    r"|R\.? v\.? \w+$)",
    re.MULTILINE,
)
_CRIMINAL = re.compile(
    r"\bCrim\b|CRIMINAL|Criminal (?:Division|Case|Appeal)|(?i:crown court)|^R\.? v\b", re.M
)
_WARNING = re.compile(r"(?:\s*(?:WARNING|This Transcript is Crown Copyright)[^\n]*\n)+")
# A line of running prose: several lower-case words in a row, and a full stop.
_PROSE = re.compile(r"^(?=[^\n]*(?:\b[a-z]+,? ){2})(?=[^\n]*[a-z\d)][.:](?:\s|$))[^\n]+", re.MULTILINE)
_NOT_PROSE = re.compile(
    r"instructed by|with whom|on (?:the )?brief|for (?:the )?\w*"
    r"(?:appell|plaintiff|defendant|respondent)[\w-]*\.$|handed down|crown copyright|, Esq\.|; pro se"
    r"|editorial revision|^(?:present|offences?|before|coram) ?:|^\(\d\) [^.]*$|transcript|shorthand",
    re.IGNORECASE,
)
_LONGEST_NOTICE = 700
_CHARGE_HEADING = re.compile(
    r"^[ \t]*STATEMENT OF OFFEN[CS]E[ \t]*\n+[^\n]+\n*", re.MULTILINE | re.IGNORECASE
)
# Longer than this, a text with the court's own voice in it is taken for a judgment and not a summary.
_SUMMARY_LENGTH = 2500


def _caption_end(text: str, headings: list[Heading]) -> int:
    """Where the running text begins, after the court, the parties, any warning and the list of counsel."""
    warning = _WARNING.match(text)
    start = warning.end() if warning else 0
    openings = (one.start for one in headings if one.kind in ("facts", "opening", "story"))
    first_heading = next(openings, len(text))
    counsel = [one.end for one in headings if one.kind == "counsel" and one.end < min(first_heading, 3000)]
    has_title = bool(headings) and text[: headings[0].start].isupper()
    if not (has_title or counsel or _CAPTION.search(text, start, start + 600)):
        return 0
    lines = _PROSE.finditer(text, max(counsel, default=start), 8000)
    prose = (
        line.start() for line in lines if len(line[0]) > _LONGEST_NOTICE or not _NOT_PROSE.search(line[0])
    )
    return min(next(prose, 0), first_heading)


def _sentence_parts(text: str, start: int, end: int) -> list[Part]:
    if not HINT.search(text, start, end):
        return [(start, end, None)]
    parts: list[Part] = []
    quotes = [match.start() for match in re.finditer("[“”]", text[start:end])]
    for a, b in sentences(text[start:end]):
        # A witness's “I agree” is not the court's.
        last = bisect_right(quotes, a - 1) - 1
        is_quoted = last >= 0 and text[start + quotes[last]] == "“" and a - quotes[last] < 1500
        parts.append((start + a, start + b, None if is_quoted else reason_for(text[start + a : start + b])))
    return parts


def _without_charge(text: str, part: Part) -> list[Part]:
    """Less the sentences that say of what the defendant stands accused or convicted."""
    start, end, reason = part
    if reason or not names_charge(text[start:end]):
        return [part]
    return [
        (start + a, start + b, "charge" if names_charge(text[start + a : start + b]) else None)
        for a, b in sentences(text[start:end])
    ]


def _with_closing(parts: list[Part], length: int, last_section: int) -> list[Part]:
    """With no heading, the closing reasons and the order run from their first sentence to the end."""

    def first(reasons: tuple[LeftOutReason, ...], within: float) -> int:
        return next(
            (a for a, b, reason in parts if reason in reasons and b > max(length - within, last_section)),
            length,
        )

    order = first(("order",), min(max(0.06 * length, 300), 2500))
    reasoning = first(("order", "reasoning"), 0.12 * length) if length > _SUMMARY_LENGTH else length
    return [
        (a, b, reason or ("order" if a >= order else "reasoning" if a >= reasoning else None))
        for a, b, reason in parts
    ]


def outline(text: str) -> Outline:
    """A judgment's footnotes, which the document readers put after its end, are left out."""
    notes = text.rfind("\n\n¹ ")
    if notes > 0 and (body := _body_outline(text[:notes])).is_judgment:
        return replace(body, parts=[*body.parts, (notes, len(text), "procedure")])
    return _body_outline(text)


def _body_outline(text: str) -> Outline:
    headings = find_headings(text)
    kinds = {heading.kind for heading in headings}
    start = _caption_end(text, headings)
    is_headed = bool(
        kinds & {"facts", "story", "opening"} and kinds & {"discussion", "order", "title", "law"}
    ) or bool(start and kinds)
    divided = sections(text, start, headings) if is_headed else [(start, len(text), None)]
    parts: list[Part] = [(0, start, "procedure")]
    for begin, end, reason in divided:
        parts += [(begin, end, reason)] if reason else _sentence_parts(text, begin, end)
    for charge in _CHARGE_HEADING.finditer(text):
        parts = [(a, b, "charge" if charge.start() <= a < charge.end() else reason) for a, b, reason in parts]
    if _CRIMINAL.search(text, 0, start):
        parts = [piece for part in parts for piece in _without_charge(text, part)]
    speaks = any(reason in ("order", "reasoning") for _, _, reason in parts)
    if not (is_headed or start or (speaks and len(text) > _SUMMARY_LENGTH)):
        is_short = len(text) <= _SUMMARY_LENGTH
        return Outline(
            [
                (a, b, reason or ("order" if is_short and summarises_decision(text[a:b]) else None))
                for a, b, reason in parts
            ]
        )
    parts = _with_closing(parts, len(text), divided[-1][0] if divided[-1][2] is None else len(text))
    # An order that stands among the reasons is out already, but the court's decision is read from it.
    closing = max(len(text) - 4000, start)
    orders = [(a, b) for a, b, reason in parts if reason == "order" and b > closing] or [
        (a, b) for a, b, reason in _sentence_parts(text, closing, len(text)) if reason == "order"
    ]
    is_divided = any(reason in ("reasoning", "order") for _, _, reason in divided)
    read = sum(b - a for a, b, reason in parts if reason is None)
    doubt: Doubt | None = None
    if not read:
        doubt = "no-facts"
    elif "INDICTMENT" in text[:start]:
        doubt = None
    elif not is_divided or "facts" not in kinds or (read > 0.7 * len(text) > _SUMMARY_LENGTH):
        doubt = "mixed" if orders or is_divided else "no-order"
    return Outline(parts, True, doubt, start, (orders[0][0], orders[-1][1]) if orders else (0, 0))
