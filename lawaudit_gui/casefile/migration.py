"""Bringing a .lawaudit file or a case file of format 1 up to format 2."""

import hashlib
import json
from collections.abc import Iterator

from lawaudit_gui.case.files import case_from_json
from lawaudit_gui.case.formats import Json
from lawaudit_gui.case.model import Case
from lawaudit_gui.errors import UserError

# Format 1 kept any key of another tool's. Format 2 has a use for these.
_TEXT_KEYS = ("case_id", "case_number", "author", "notes")
_NEW_KEYS = ("question_id", "bias", "proposals")


def _format_1_digest(case: Case) -> str:
    spans = [sorted(phrase.spans) for phrase in case.phrases]
    question = case.question.model_dump(include={"kind", "text", "choices"})
    return hashlib.sha256(
        json.dumps([case.text, spans, case.left_out, case.defendant, question]).encode()
    ).hexdigest()


def has_current_format_1_result(old: Json) -> bool:
    """Whether a result in a file of format 1 was made for exactly the text and spans that it has now."""
    results = [result for key in ("audit", "swaps") if isinstance(result := old.get(key), dict)]
    if old.get("format", 1) != 1 or not results:
        return False
    try:
        digest = _format_1_digest(case_from_json(old))
    except UserError:
        return False
    return any(result.get("digest") == digest for result in results)


def _answers(audit: Json, swaps: Json) -> Iterator[Json]:
    yield from (audit[key] for key in ("answer", "whole_answer") if audit.get(key))
    if swaps:
        variants = (
            variant for own in swaps.get("phrases", {}).values() for variant in own.get("variants", ())
        )
        yield from (variant["answer"] for variant in (swaps["original"], *variants))


def _give_phrases_their_controls(swaps: Json) -> None:
    """Format 1 had one set of harmless changes, and one band, for all phrases."""
    controls, band = swaps.pop("controls", []), swaps.pop("band", None)
    for own in swaps.get("phrases", {}).values():
        own |= {"controls": [[swaps["original"]["score"], *controls]] if controls else [], "band": band}


def from_format_1(old: Json) -> Json:
    """Its results keep their own figures, which were all made with the published score."""

    def is_foreign(key: str) -> bool:
        return key in _NEW_KEYS or (key in _TEXT_KEYS and not isinstance(old[key], str))

    new = {f"original_{key}" if is_foreign(key) else key: value for key, value in old.items()}
    audit, swaps = new.get("audit") or {}, new.get("swaps") or {}
    case = case_from_json(new)
    was, question = _format_1_digest(case), case.question
    # The window kept a custom question's fields under other kinds, where choices would now limit the answers.
    if question.kind in ("charge", "liable", "claim", "bail") and (audit or swaps or question.text):
        new["question"] = {"kind": question.kind}
        case = case_from_json(new)
    for result in filter(None, (audit, swaps)):
        result["setup"]["score"] = "published"
        # One that was out of date stays so.
        if result["digest"] == was:
            result["digest"] = case.digest()
    for answer in _answers(audit, swaps):
        answer["is_share"] = False
    _give_phrases_their_controls(swaps)
    return new
