"""The texts that a file or folder holds, each with the rows of everyone who annotated it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lawaudit_gui.case.text import normalised
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.reading.offsets import composed
from lawaudit_gui.reading.tables.columns import guess_columns, with_roles
from lawaudit_gui.reading.tables.ledger import Place, reason_titles
from lawaudit_gui.reading.tables.reader import files_in, read_table
from lawaudit_gui.reading.tables.records import RECORD_FILES, flattened, read_records
from lawaudit_gui.reading.tables.texts import text_of
from lawaudit_gui.study.imports.annotations import (
    Fields,
    annotated_text,
    as_list_of_spans,
    one_per_annotation,
)
from lawaudit_gui.study.imports.datasets import with_questions


@dataclass
class SourceText:
    path: Path
    # Its line in the file, or its place in a JSON list.
    number: int
    # By annotator. A text that nobody is named for has one row, under "".
    rows: dict[str, Fields] = field(repr=False)

    @property
    def fields(self) -> Fields:
        return next(iter(self.rows.values()))


def is_case_file(record: Fields) -> bool:
    return "text" in record and ("phrases" in record or "questions" in record or "format" in record)


def _json_rows(path: Path, problems: list[str]) -> list[tuple[int, Fields]]:
    rows = []
    for number, parse in read_records(path):
        try:
            if not isinstance(record := parse(), dict):
                raise UserError(tr("It is not a JSON object."))
        except UserError as error:
            problems.append(f"{path.name}, {number}: {error}")
            continue
        # CAIL keeps its term two levels down.
        own = (
            [record]
            if is_case_file(record)
            else [flattened(flattened(row)) for row in one_per_annotation(record)]
        )
        rows += [(number, row) for row in own]
    return rows


def _decoded(cell: str) -> Any:
    """Spans, or another list, that were saved in a cell as JSON, as Label Studio's CSV saves them."""
    if cell.lstrip().startswith(("[", '{"start"')) and cell.rstrip().endswith(("]", "}")):
        with suppress(ValueError, RecursionError):
            return as_list_of_spans(json.loads(cell.replace("\xa0", " "), strict=False))
    return cell


def _table_rows(
    path: Path, facts: str | None, problems: list[str], report: ProgressCallback
) -> list[tuple[int, Fields]]:
    sheet = read_table([path], report)
    for one in (one for one in sheet.left_out if one.reason not in ("blank", "title", "header")):
        cause = one.detail or reason_titles()[one.reason]
        problems.append(
            tr("{place}: {count:,} rows were left out: {cause}").format(
                place=Place(one.source, one.line), count=one.rows, cause=cause
            )
        )
    problems += sheet.unread
    columns, rows = with_roles(guess_columns(sheet), sheet.columns, {"facts": facts}), []
    for place, cells in zip(sheet.places, sheet.rows(), strict=True):
        row = {name: _decoded(cell) for name, cell in cells.items()}
        rows.append((place.line, row))
        # Spans count the cell's own characters, so an annotated text is not tidied.
        if (
            "annotator" not in row
            and not {"index", "answer"} <= row.keys()
            and not isinstance(row.get(columns.roles.get("facts", "")), list)
        ):
            row["facts"] = text_of(cells, columns)
    return rows


def read_texts(
    source: Path, facts: str | None, problems: list[str], report: ProgressCallback
) -> list[SourceText]:
    """Rows with one id and one text are one text, when they come from different annotators.

    Label Studio names the annotator in each row. doccano exports a file for each.
    """
    texts: list[SourceText] = []
    annotated: dict[tuple[str, str], SourceText] = {}
    paths = files_in([source])
    # A LegalBench task's folder also holds its prompts, which are not cases.
    tasks = {path.parent for path in paths if path.name == "base_prompt.txt"}
    for path in (one for one in paths if one.parent not in tasks or one.suffix == ".tsv"):
        try:
            is_json = path.suffix.lower() in RECORD_FILES
            numbered = _json_rows(path, problems) if is_json else _table_rows(path, facts, problems, report)
            rows = with_questions([row for _, row in numbered], path)
        except UserError as error:
            if path == source:
                raise
            name = path.relative_to(source).as_posix()
            problems.append(str(error) if str(error).startswith(name) else f"{name}: {error}")
            continue
        for (number, _), row in zip(numbered, rows, strict=True):
            own = SourceText(path, number, {})
            person = str(row.get("annotator") or "")
            if "annotator" in row or ("id" in row and row.keys() & {"label", "entities"}):
                person = person or path.stem
                words = composed(normalised(annotated_text(row)))
                # Someone who annotated a text twice has one vote, the later.
                own = annotated.setdefault((str(row.get("id")), words), own)
            if not own.rows:
                texts.append(own)
            own.rows[person] = row
    return texts
