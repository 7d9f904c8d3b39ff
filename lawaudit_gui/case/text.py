"""Plain text and spans of it. Offsets count Unicode code points."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import pairwise

from lawaudit_gui.language import Language

Span = tuple[int, int]

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"

# Each of these keeps the length. U+FDD0 and U+FDD1 are Qt's own frame marks.
_PLAIN = str.maketrans(
    dict.fromkeys("\r\v\f\x85\u2028\u2029\ufdd0\ufdd1", "\n")
    | dict.fromkeys("\x00\xa0\u2007\u202f\ufffc", " ")
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "\ufffd")
)
# Digits and the Latin, Greek and Cyrillic scripts. A wider class takes milliseconds to compile, each time.
LETTER = "[0-9A-Za-zÀ-ÖØ-öø-ӿ]"
_ABBREVIATIONS = (
    "[A-Z]|v",
    "Mr|Ms|Dr|No|no|Rs|St|Sh|vs|Vs|Lt",
    "Mrs|Art|Nos|Smt|Sec|Sgt|Hon|Pvt",
    "Prof|Capt",
)
_NOT_ABBREVIATED = "".join(rf"(?<!\b(?:{words})\.)" for words in _ABBREVIATIONS)
# A paragraph's number belongs to its first sentence.
_NOT_A_NUMBER = r"(?<!^\d\.)(?<!^\d\d\.)(?<!^\d\d\d\.)"
_SENTENCE_END = re.compile(
    rf"(?:[.!?]{_NOT_ABBREVIATED}(?m:{_NOT_A_NUMBER})"
    rf"[.!?]{{0,5}}[\"”’)]*(?=\s+[^a-z\s])|[。！？]+[”’）]*|\n)\s*"
)
# A comma before three digits is inside a number, as in 49，000元.
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|[,;:]\s+|(?!(?<=\d)，\d{{3}}(?![\d年]))[，；：]\s*")
_print_filter: ContextVar[Callable[[str], str] | None] = ContextVar("print_filter", default=None)


def normalised(text: str) -> str:
    return text.replace("\r\n", "\n").translate(_PLAIN)


def normalised_offset(text: str, offset: int) -> int:
    """Where an offset into `text` lies in `normalised(text)`."""
    return offset - text.count("\r\n", 0, offset)


@lru_cache(maxsize=2)
def language_of(text: str) -> Language:
    """Chinese when its characters outnumber the Latin words."""
    characters = 0 if text.isascii() else sum(map(len, re.findall(f"[{HAN}]+", text)))
    return "zh" if characters and characters > len(re.findall("[A-Za-z]+", text)) else "en"


def trimmed(text: str, span: Span) -> Span:
    words = text[span[0] : span[1]]
    start = span[0] + len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The same characters as the fewest spans, in order."""
    result: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return tuple(result)


def complement(spans: Iterable[Span], length: int) -> tuple[Span, ...]:
    edges = [0, *(edge for span in merged(spans) for edge in span), length]
    return merged(zip(edges[::2], edges[1::2], strict=True))


def whole_words(words: str) -> str:
    """A pattern for these words that does not match inside a longer word. Chinese has no such edge."""
    before = f"(?<!{LETTER})" if re.match(LETTER, words[0]) else ""
    after = f"(?!{LETTER})" if re.match(LETTER, words[-1]) else ""
    return before + re.escape(words) + after


def occurrences(text: str, words: str) -> list[Span]:
    return [match.span() for match in re.finditer(whole_words(words), text, re.IGNORECASE)]


def _pieces(text: str, ends: re.Pattern[str]) -> list[Span]:
    edges = sorted({0, len(text), *(match.end() for match in ends.finditer(text))})
    return list(pairwise(edges))


def sentences(text: str) -> list[Span]:
    """Spans that cover the text, each with the white space after it."""
    return _pieces(text, _SENTENCE_END)


def clauses(text: str) -> list[Span]:
    return _pieces(text, _CLAUSE_END)


@contextmanager
def print_filter(replace: Callable[[str], str]) -> Iterator[None]:
    """Make `printed` apply `replace` on this thread. Applying it twice must change nothing more."""
    token = _print_filter.set(replace)
    try:
        yield
    finally:
        _print_filter.reset(token)


def printed(text: str) -> str:
    """The text with a report's names replaced. Call it before cutting or wrapping, which can split a name."""
    replace = _print_filter.get()
    return replace(text) if replace else text


def shortened(text: str, length: int) -> str:
    """One line of at most `length` characters, cut between words where that keeps over half of it."""
    line = " ".join(printed(text).split())
    if len(line) <= length:
        return line
    space = line.rfind(" ", length // 2, length)
    is_inside_word = space > 0 and line[space:length].isascii()
    return line[: space if is_inside_word else length - 1].rstrip() + "…"


def _common_prefix(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def difference(old: str, new: str, selected: Span = (0, 0), cursor: int = -1) -> tuple[Span, str]:
    """What was replaced, and by what. Where letters repeat, only the selection before the edit or the
    cursor after it tells which of them changed."""
    growth = len(new) - len(old)
    at = cursor - max(growth, 0)
    for start, end in ([selected] if selected[0] < selected[1] else []) + [(at, at + max(-growth, 0))]:
        if 0 <= start <= end + growth and new.startswith(old[:start]) and new[end + growth :] == old[end:]:
            return (start, end), new[start : end + growth]
    start = _common_prefix(old, new)
    end = len(old) - _common_prefix(old[start:][::-1], new[start:][::-1])
    return (start, end), new[start : end + growth]


def to_utf16(text: str, offset: int) -> int:
    """Qt counts UTF-16 units."""
    return len(text[:offset].encode("utf-16-le")) // 2


def from_utf16(text: str, units: int) -> int:
    return len(text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore"))
