"""The words that belong to an attribute and go with it: the school of a teacher, the town in a province."""

import re

from lawaudit_gui.audit.swaps.syntax.grammar import FUNCTION_WORD, swap_resources
from lawaudit_gui.audit.swaps.syntax.posts import title_start
from lawaudit_gui.case.text import Span

# Words before an occupation that are true of the person, whatever the work.
_PERSONAL = re.compile(
    r"(?:\S*years?-old|old|retired|former|young|elderly|middle-aged|local|successful|well-known|prominent"
    r"|respected|part-time|full-time|his|her|their|\S+['’]s)",
    re.IGNORECASE,
)
# Participles that belong to an occupation. Any other is taken for the verb before it.
_QUALIFIED = re.compile(
    r"(?:un|self-)employed|chartered|registered|licensed|qualified|certified|(?:un)?skilled", re.IGNORECASE
)
_RANK = re.compile(
    r"\b(?:(?:sub|head|chief|senior|junior|assistant|deputy|police|school|bank|bus|taxi|truck) )+$",
    re.IGNORECASE,
)
_WORKPLACE = re.compile(
    r" (?!at the time|in \d|for \S+ (?:years|months)|in [A-Z][a-z]+$)"
    r"(?:at|of|in|with(?= (?:the )?[A-Z])|for) "
    r"(?:(?! (?:[a-z]+(?:ed|ing)|at the time|since|from|until)\b).)+?(?=$| (?:at the time|since"
    r"|from|until)\b)"
)
_SECOND_POST = re.compile(
    r" (?:and|cum) (?:[a-z]+ )?(?:director|proprietor|owner|partner|manager|founder|[a-z]+(?:er"
    r"|or|ist|ant))\b",
    re.IGNORECASE,
)
_RELATIVE_CLAUSE = re.compile(r" (?:that|which|where)\b")
_FROM_PLACE = re.compile(r" from (?:the )?[A-Z][\w-]+(?: [A-Z][\w-]+)*")
_CHINESE_ADDRESS = re.compile(
    r"[^，。；（）()\s]*?(?=人?(?:[，。；（）()\s]|、(?![\d一二三四五六七八九])|$))"
)
_ADDRESS_PART = re.compile(r"(?:\w{1,8}?(?:市|自治州|盟|地区|县|区|旗|镇|乡|街道|村))+")


def _is_personal(word: str) -> bool:
    kinds = ("gender", "ethnicity", "religion", "nationality", "wealth", "marital-status")
    if _QUALIFIED.match(word):
        return False
    return bool(_PERSONAL.fullmatch(word)) or any(
        word in (*one["values"], *one.get("also", ()))
        for one in swap_resources()["lists"]
        if one["key"] in kinds
    )


def _modifiers_start(text: str, term: Span, limits: Span) -> int:
    """Where “school” starts in “a retired school teacher”. The term's own start if there is no such word."""
    start = term[0] - 4 * text.endswith("sub-", 0, term[0])
    if re.compile(r" [A-Z]").match(text, term[1]) and start <= limits[0]:
        rank = _RANK.search(text, max(0, start - 30), start)
        return rank.start() if rank else start
    for _ in range(5):
        word = re.compile(r"(?<![\w&'’-])([\w&'’-]+) $").search(text, max(0, start - 30), start)
        if word is None:
            return start if start >= limits[0] else term[0]
        if word[1].lower() in ("a", "an", "the", "and") or _is_personal(word[1]):
            return start
        if re.match(FUNCTION_WORD, word[1]) or (word[1].endswith("ed") and not _QUALIFIED.match(word[1])):
            return max(start, limits[0]) if limits[0] <= term[0] else term[0]
        start = word.start()
    return term[0]


def _occupation(text: str, term: Span, limits: Span) -> Span:
    if not text[term[0]].isascii():
        start = title_start(text, term, limits)
        return term[0] if start is None else start, term[1]
    second = _SECOND_POST.match(text, term[1], limits[1])
    end = second.end() if second else term[1]
    workplace = _WORKPLACE.match(text, end, limits[1])
    goes_on = _RELATIVE_CLAUSE.match(text, limits[1])
    return _modifiers_start(text, term, limits), workplace.end() if workplace and not goes_on else end


def extent(kind: str, text: str, term: Span, limits: Span) -> Span:
    """The term of a list with this key, and the words around it that another value would make untrue.

    `limits` is the part of the text that is known to describe the person. Only the words that lead up to an
    occupation are followed beyond it.
    """
    if kind == "occupation":
        return _occupation(text, term, limits)
    if kind == "origin":
        adjective = re.compile(r"(?<= )[A-Z][a-z]+ $").search(text, max(limits[0], term[0] - 20), term[0])
        place = _FROM_PLACE.match(text, term[1], limits[1])
        return adjective.start() if adjective else term[0], place.end() if place else term[1]
    if kind == "province" and not text[term[0]].isascii():
        is_field = not text[limits[1] : limits[1] + 1].isalnum() and limits[1] - term[1] <= 50
        address = (_CHINESE_ADDRESS if is_field else _ADDRESS_PART).match(text, term[1], limits[1])
        return term[0], address.end() if address else term[1]
    return term
