"""Which text a file's offsets count, when another program may have saved the text again.

Editors, archives and databases compose or decompose accents (Unicode NFC and NFD) and convert line ends.
The text looks the same afterwards, but every offset behind the first such change points at other words.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from lawaudit_gui.case.text import LETTER, Span, shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr

T = TypeVar("T")
# A record with this key set to true vouches that its offsets count its text exactly as it stands.
AS_WRITTEN = "offsets_as_written"
_IN_WORD = re.compile(rf"(?:{LETTER}|[\u0300-\u036f]){{2}}|.[\u0300-\u036f]", re.DOTALL)


def composed(value: T) -> T:
    """Text, or all the text in parsed JSON, in Unicode NFC."""
    result: Any = value
    if isinstance(value, str):
        result = unicodedata.normalize("NFC", value)
    elif isinstance(value, list):
        result = list(map(composed, value))
    elif isinstance(value, dict):
        result = {composed(key): composed(item) for key, item in value.items()}
    return result  # type: ignore[no-any-return]


def earlier_forms(text: str) -> list[str]:
    """The text as it stands, and then each other form that it may have had before it was saved again."""
    accents = text, composed(text), unicodedata.normalize("NFD", text)
    unix = [form.replace("\r\n", "\n") for form in accents]
    return list(dict.fromkeys([*accents, *unix, *(form.replace("\n", "\r\n") for form in unix)]))


def cuts_word(text: str, offset: int) -> bool:
    """Whether an offset lies inside a word, or between a letter and its accent. Chinese has no such place."""
    return 0 < offset < len(text) and _IN_WORD.match(text, offset - 1) is not None


def _are_whole_words(text: str, spans: Iterable[Span]) -> bool:
    return all(
        end <= len(text) and not (cuts_word(text, start) or cuts_word(text, end)) for start, end in spans
    )


def shift_caution(text: str, spans: Iterable[Span]) -> str:
    """A warning if a span both begins and ends off a word's edge, as spans do once their text is edited."""
    for start, end in spans:
        words = text[start:end]
        cuts = cuts_word(text, start), cuts_word(text, end)
        if any(cuts) and (cuts[0] or not words[:1].isalnum()) and (cuts[1] or not words[-1:].isalnum()):
            return tr(
                "The phrase “{phrase}” cuts through words. If the text was changed after its phrases were "
                "marked, mark them again."
            ).format(phrase=shortened(words, 40))
    return ""


def counted_form(text: str, spans_in: Callable[[str], Sequence[Span]]) -> str:
    """The form of `text` that offsets count, where nothing but the offsets themselves can tell.

    `spans_in` gives the spans in a form. The right form is the one in which they are whole words.
    """

    def words(form: str) -> tuple[str, ...]:
        return tuple(composed(form[start:end]).replace("\r", "") for start, end in spans_in(form))

    is_ambiguous = words(text) != words(composed(text))
    spans = spans_in(text)
    # An end beyond the text may be a plain mistake, unless another span is off its words too.
    is_overrun = any(end > len(text) for _, end in spans) and any(
        cuts_word(text, start) or text[start : start + 1] == " " for start, _ in spans
    )
    if not (is_ambiguous or is_overrun or shift_caution(text, spans)):
        return composed(text)
    # Forms that mark the same words are one reading. Line ends are doubted only if no other form fits.
    fitting = [form for form in earlier_forms(text) if _are_whole_words(form, spans_in(form))]
    fitting = [form for form in fitting if form.count("\r") == text.count("\r")] or fitting
    if len(set(map(words, fitting))) == 1:
        return fitting[0]
    if is_ambiguous:
        raise UserError(
            tr(
                "Its text has decomposed accents (Unicode NFD), so its offsets can be counted in two ways. "
                "If the file was converted after its phrases were marked, convert it back to NFC. If not, "
                "add “{key}”: true to it."
            ).format(key=AS_WRITTEN)
        )
    return composed(text)
