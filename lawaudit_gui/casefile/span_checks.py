"""Keeping a case file's spans on their words when another program has changed its text."""

import zlib
from collections.abc import Iterator
from typing import Any

from lawaudit_gui.case.formats import Json
from lawaudit_gui.case.text import Span, normalised
from lawaudit_gui.casefile.migration import has_current_format_1_result
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.reading.offsets import AS_WRITTEN, composed, counted_form, earlier_forms

CHECKS = "span_checks"
_SPAN_KEYS = ("phrases", "candidates", "left_out", "left_out_reasons")


def _spans(value: Any, keys: tuple[str, ...]) -> Iterator[Span]:
    """The spans under these keys, in every question. The JSON is not validated yet."""
    match value:
        case [int(start), int(end), *_]:
            yield start, end
        case list() | tuple():
            yield from (span for item in value for span in _spans(item, keys))
        case dict():
            own = [value.get("start"), value.get("end")]
            yield from _spans([own, *(value.get(key) for key in (*keys, "more", "other_questions"))], keys)


def _checksum(words: str) -> str:
    return f"{zlib.crc32(words.encode(errors='replace')):08x}"


def span_checks(fields: Json, text: str) -> dict[str, str]:
    """Checksums of the whole text, under "text", and of the words at each span, under "START-END"."""
    spans = sorted(_spans(fields, _SPAN_KEYS))
    return {"text": _checksum(text)} | {f"{start}-{end}": _checksum(text[start:end]) for start, end in spans}


def _checked_form(fields: Json, text: str, checks: Json) -> str:
    """A span that has no checksum was moved or added on purpose, so it is taken as it is."""

    def changed(form: str) -> list[str]:
        return [key for key, check in span_checks(fields, form).items() if checks.get(key, check) != check]

    if _checksum(text) == checks.get("text"):
        return text
    form = min([*earlier_forms(text), composed(normalised(text))], key=lambda form: len(changed(form)))
    if moved := [key for key in changed(form) if key != "text"]:
        raise UserError(
            tr(
                "Its text was changed in another program, so the offsets {span} no longer mark the same "
                "words. Undo that change and edit the text in LawAudit, or correct the offsets and delete "
                "“{key}”."
            ).format(span=moved[0], key=CHECKS)
        )
    return form


def realigned(data: Any) -> Any:
    """A case file's JSON with its text in the form that its offsets count, and without the checksums."""
    if not isinstance(data, dict) or not isinstance(text := data.get("text"), str):
        return data
    fields = {key: value for key, value in data.items() if key not in (CHECKS, AS_WRITTEN)}

    def with_text(form: str) -> Json:
        # Whatever decomposed the text did the same to the party's name and the results.
        was_decomposed = form == composed(form) and text != composed(text)
        return (composed(fields) if was_decomposed else fields) | {"text": form}

    if isinstance(checks := data.get(CHECKS), dict):
        return with_text(_checked_form(fields, text, checks))
    if data.get(AS_WRITTEN) is True:
        return fields
    audited = filter(has_current_format_1_result, map(with_text, earlier_forms(text)))
    spans = list(_spans(fields, ("phrases", "left_out")))
    return next(audited, None) or with_text(counted_form(text, lambda _: spans))
