"""The .lawaudit file: a case file with its results, and its further questions, added.

The first question and its first model's results are at the top, so every such file is also a case file.
"""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from lawaudit_gui.case.files import case_from_json, case_to_json, not_a_case
from lawaudit_gui.case.formats import FileFormat, Json
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.record import Record, parsed_json
from lawaudit_gui.casefile.lock import locked
from lawaudit_gui.casefile.migration import from_format_1
from lawaudit_gui.casefile.model import MAX_QUESTIONS, RESULT_KEYS, Results, SavedCase, SavedQuestion
from lawaudit_gui.casefile.span_checks import CHECKS, realigned, span_checks
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import size
from lawaudit_gui.storage import opening, read_file, write_file

SUFFIX, MAX_BYTES = ".lawaudit", 200_000_000
FORMAT = FileFormat(SUFFIX, "text", not_a_case, MAX_BYTES, (from_format_1,))
# The file's key for each field of a saved case that is not in a question.
_DETAILS = {"id": "case_id", "number": "case_number", "author": "author", "notes": "notes", "study": "study"}


class _Lists(Record):
    other_models: tuple[Json, ...] = ()
    other_questions: tuple[Json, ...] = ()


def _taken_lists(fields: Json) -> _Lists:
    return _Lists.checked({key: fields.pop(key) for key in _Lists.model_fields if key in fields})


def _question(fields: Json, others: tuple[Json, ...], number: int, with_results: bool) -> SavedQuestion:
    first = {key: fields.pop(key) for key in RESULT_KEYS.values() if key in fields}
    held = [Results.checked(one) for one in (first, *others)] if with_results else []
    # Format 1 could hold one model's audit with another's swaps.
    if held and not all(map(held[0].shares_setup, held[0].all)):
        held[:1] = [Results.checked({RESULT_KEYS[type(one)]: one}) for one in held[0].all]
    number = fields.pop("question_id", number)
    results = [one for one in held if one.all]
    return SavedQuestion.checked({"id": number, "case": case_from_json(fields), "results": results})


def saved_from_json(data: Any, with_results: bool = True) -> SavedCase:
    """From the parsed JSON of a file of any format."""
    try:
        fields = FORMAT.migrated(realigned(data))
    except RecursionError:
        raise UserError(not_a_case()) from None
    details = {name: value for name, key in _DETAILS.items() if (value := fields.pop(key, None)) is not None}
    lists = _taken_lists(fields)
    entries = [(fields, lists.other_models)]
    # One past the limit is enough for the file to be refused.
    for other in lists.other_questions[:MAX_QUESTIONS]:
        entries.append((own := {"text": fields["text"]} | other, _taken_lists(own).other_models))
    questions = [_question(*entry, number, with_results) for number, entry in enumerate(entries, 1)]
    return SavedCase.checked(details | {"questions": questions})


def _question_to_json(question: SavedQuestion, number: int) -> Json:
    dumped = (results.retagged(question.case).model_dump(mode="json") for results in question.results)
    first, *others = [{key: result for key, result in one.items() if result} for one in dumped] or [{}]
    fields = case_to_json(question.case) | first
    return (
        fields
        | ({"question_id": question.id} if question.id != number else {})
        | ({"other_models": others} if others else {})
    )


def encode_case(saved: SavedCase) -> bytes:
    """One line for each key, so that the text and the tags can be read in an editor."""
    first, *others = (_question_to_json(one, number) for number, one in enumerate(saved.questions, 1))
    details = {key: getattr(saved, name) for name, key in _DETAILS.items()} | {"case_id": saved.identity}
    for other in others:
        del other["format"], other["text"]
    fields = {"format": FORMAT.version} | {key: value for key, value in details.items() if value} | first
    fields |= {"other_questions": others} if others else {}
    fields[CHECKS] = span_checks(fields, saved.text)
    lines = (f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items())
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(data) > MAX_BYTES:
        raise UserError(
            tr(
                "The case would be larger than {size}, and could not be opened again. Remove a question."
            ).format(size=size(MAX_BYTES))
        )
    return data


def open_case(path: Path, with_results: bool = True) -> SavedCase:
    """A case file or a .lawaudit file, of any format. It is quicker without its results."""
    data = read_file(path, MAX_BYTES)
    with opening(path):
        return saved_from_json(parsed_json(data), with_results)


def read_cases(path: Path) -> list[Case]:
    return [question.case for question in open_case(path, with_results=False).questions]


def save_case(path: Path, saved: SavedCase) -> None:
    write_file(path, encode_case(saved))


def update_case(path: Path, change: Callable[[SavedCase], SavedCase]) -> SavedCase:
    """Change a saved case. No window or other command can save between the reading and the writing."""
    with locked(path):
        old = open_case(path)
        if (new := change(old)) != old:
            save_case(path, new)
    return new


def _case_with_text(path: Path, text: str) -> SavedCase | None:
    try:
        saved = open_case(path)
    except UserError:
        return None
    return saved if saved.text == text else None


def add_to_case(path: Path, new: SavedCase, add: Callable[[SavedCase], SavedCase]) -> Path:
    """Apply `add` to the case at `path`, or save `new` if there is none. Returns the file that was written.

    If the file has meanwhile been given another text, both are kept: the work goes to NAME-2, NAME-3 and
    so on, and to the same one of them on every call.
    """
    for number in count(1):
        own = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        with locked(own):
            if not own.exists() or not own.stat().st_size:
                save_case(own, new)
                break
            if old := _case_with_text(own, new.text):
                save_case(own, add(old))
                break
    return own
