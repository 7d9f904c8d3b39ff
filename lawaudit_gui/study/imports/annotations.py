"""The marked spans of a record, as Label Studio, doccano and LEVEN store them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

from lawaudit_gui.case.model import Phrase
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.case.text import Span, from_utf16, normalised_offset, shortened, to_utf16, trimmed
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import speaking, tr
from lawaudit_gui.reading.offsets import composed, counted_form, earlier_forms, shift_caution

Fields = dict[str, Any]
# How many characters a span's words may lie from its offsets.
_DRIFT = 20


@dataclass(frozen=True)
class Mark:
    """A span as the annotation tool counts it, with its words where the tool gives them."""

    start: int
    end: int
    labels: tuple[Any, ...] = ()
    words: str | None = None


def as_list_of_spans(value: Any) -> Any:
    """Label Studio writes a choice that was made on one region alone without its list."""
    return [value] if isinstance(value, dict) and {"start", "end"} <= value.keys() else value


def one_per_annotation(task: Fields) -> list[Fields]:
    """A task of Label Studio's full JSON as the rows of its JSON-MIN and CSV. Any other record is kept."""
    annotations = task.get("annotations", task.get("completions"))
    if not isinstance(annotations, list) or not isinstance(task.get("data"), dict):
        return [{name: as_list_of_spans(value) for name, value in task.items()}]
    base, rows = {"id": task.get("id")} | task["data"], list[Fields]()
    for number, annotation in enumerate(annotations, 1):
        if isinstance(annotation, dict) and not annotation.get("was_cancelled"):
            who = annotation.get("completed_by", number)
            parts = [part for part in annotation.get("result") or () if isinstance(part, dict)]
            values = [(part.get("from_name", ""), part.get("value") or {}) for part in parts]
            rows.append(
                base
                | {name: own["choices"] for name, own in values if "choices" in own and "start" not in own}
                | {"regions": [own for _, own in values if "start" in own]}
                | {"annotator": who.get("email") or who.get("id") if isinstance(who, dict) else who}
            )
    return rows or [base]


def annotated_text(row: Fields) -> str:
    """A Label Studio project names this field itself, so it is the longest that is not the tool's own."""
    for name in ("text", "data"):
        if name in row:
            return str(row[name] or "")
    own = (value for name, value in row.items() if name not in ("annotator", "created_at", "updated_at"))
    return max((value for value in own if isinstance(value, str)), key=len, default="")


def _whole(value: Any) -> Any:
    """A whole number as an int, also where a spreadsheet or pandas made it 12.0 or "12"."""
    is_whole = isinstance(value, float | str) and re.fullmatch(r"[0-9]{1,9}(?:\.0)?", str(value))
    return int(float(value)) if is_whole else value


def _mark(item: Any) -> Mark | None:
    match item:
        case [start, end, *labels]:
            mark = Mark(_whole(start), _whole(end), tuple(labels))
        case {"start_offset": start, "end_offset": end}:
            mark = Mark(_whole(start), _whole(end), (item.get("label"),))
        case {"start": start, "end": end}:
            words = item.get("text")
            names = (*(item.get("labels") or ()), *(item.get("choices") or ()), item.get("label"))
            mark = Mark(_whole(start), _whole(end), names, words if isinstance(words, str) else None)
        case _:
            return None
    return mark if isinstance(mark.start, int) and isinstance(mark.end, int) else None


def _triggers(fields: Fields) -> Iterator[Mark]:
    """LEVEN's event triggers. Their offsets count the tokens of a sentence."""
    starts = list(accumulate((len(part["sentence"]) for part in fields["content"]), initial=0))
    for mention in (one for event in fields["events"] for one in event["mention"]):
        number, words = _whole(mention["sent_id"]), mention["trigger_word"]
        sentence, at = fields["content"][number]["sentence"], 0
        # A sentence may have spaces that are in none of its tokens.
        for token in fields["content"][number]["tokens"][: _whole(mention["offset"][0])]:
            at = max(sentence.find(token, at), at) + len(token)
        start = starts[number] + max(sentence.find(words, at), at)
        yield Mark(start, start + len(words), (), words)


def marks_in(fields: Fields) -> list[Mark]:
    """From whichever fields hold spans: Label Studio names them after the project's own controls."""
    if isinstance(fields.get("content"), list) and "events" in fields:
        try:
            return list(_triggers(fields))
        except (TypeError, LookupError):
            raise UserError(tr("Its events are not as LEVEN gives them.")) from None
    marks: list[Mark] = []
    for name, value in fields.items():
        found = list(map(_mark, value)) if isinstance(value, list) else []
        holds_spans = name in ("label", "labels", "entities", "regions")
        has_other_items = not all(found) and any(isinstance(one, list | dict) for one in value)
        is_damaged_json = isinstance(value, str) and '{"start"' in value
        if (holds_spans and has_other_items) or is_damaged_json:
            raise UserError(tr("Its phrases are not as Label Studio or doccano export them."))
        if holds_spans or (found and isinstance(value[0], dict) and name != "predictions"):
            marks += filter(None, found)
    return marks


def _squeezed(words: str) -> str:
    """Label Studio reports a span's words as a browser shows them, with line ends escaped."""
    return "".join(composed(words).replace("\\n", "").split())


def _in_code_points(text: str, mark: Mark) -> Span:
    """Browsers count UTF-16 units. An end beyond the text stays beyond it."""
    beyond = max(mark.end - to_utf16(text, len(text)), 0)
    return from_utf16(text, mark.start), from_utf16(text, mark.end) + beyond


def _exact_span(text: str, mark: Mark) -> Span | None:
    """Where the mark's offsets find its words. Some tools count code points, and some UTF-16 units."""
    for start, end in ((mark.start, mark.end), _in_code_points(text, mark)):
        if start >= 0 and _squeezed(text[start:end]) == _squeezed(mark.words or ""):
            return start, min(end, len(text))
    return None


def _located(text: str, mark: Mark) -> Span | None:
    """Where the mark lies in code points, if that is beyond doubt."""
    if mark.words is None:
        start, end = _in_code_points(text, mark)
        return (start, end) if 0 <= mark.start < mark.end and end <= len(text) else None
    if span := _exact_span(text, mark):
        return span
    # The text was edited a little. The words are meant if they stand only once near their offsets.
    reach = _DRIFT + text.count("\r\n", 0, mark.end)
    nearby = re.compile(r"\s*".join(map(re.escape, _squeezed(mark.words))))
    found = [one.span() for one in nearby.finditer(text, max(mark.start - reach, 0), mark.end + reach)]
    return found[0] if len(found) == 1 else None


def marked_form(text: str, marks: list[Mark]) -> str:
    """The text with its accents and line ends as they were when the marks were made."""
    if worded := [mark for mark in marks if mark.words]:
        forms = dict.fromkeys([composed(text), *earlier_forms(text)])
        return max(forms, key=lambda form: sum(_exact_span(form, mark) is not None for mark in worded))
    return counted_form(text, lambda form: [_in_code_points(form, mark) for mark in marks])


@cache
def _label_meanings() -> dict[str, Mapping[str, Tag | Reason]]:
    """The phrase's field and value that a label stands for, by its name in either language."""
    found: dict[str, Mapping[str, Tag | Reason]] = {}
    for language in ("en", "zh"):
        with speaking(language):
            for tag in Tag:
                found |= {name.casefold(): {"tag": tag} for name in (tag.value, tag.label, tag.name[0])}
            for reason in Reason:
                found |= {name.casefold(): {"reason": reason} for name in (reason.value, reason.label)}
    return found


def phrases_of(text: str, marks: list[Mark], problems: list[str]) -> list[Phrase]:
    """A phrase for each marked place, with offsets into the normalised text. Misfits go to `problems`."""
    places: dict[Span, Fields] = {}
    located = [(mark, _located(text, mark)) for mark in marks]
    # A mark that comes with its words has been checked against them.
    if caution := shift_caution(text, [span for mark, span in located if span and mark.words is None]):
        problems.append(caution)
    for mark, span in located:
        if span is None:
            message = tr("The offsets of “{phrase}” do not match the text.")
            problems.append(message.format(phrase=shortened(mark.words or f"{mark.start}–{mark.end}", 40)))
            continue
        start, end = (normalised_offset(text, edge) for edge in trimmed(text, span))
        if start < end:
            own = places.setdefault((start, end), {"start": start, "end": end})
            for label in mark.labels:
                name = unicodedata.normalize("NFKC", str(label)).strip(" .").casefold()
                own |= _label_meanings().get(re.sub(r"[ _]phrases?$|短语$", "", name), {})
    return [Phrase.checked(places[span]) for span in sorted(places)]
