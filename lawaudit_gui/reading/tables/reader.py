"""The one reader of tables: CSV, TSV, Excel, JSON, JSON Lines, Parquet, and folders of judgments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, Timeline, silent
from lawaudit_gui.reading.documents.files import SUFFIXES as DOCUMENTS
from lawaudit_gui.reading.documents.files import UNREAD_SUFFIXES, extract_text
from lawaudit_gui.reading.offsets import composed
from lawaudit_gui.reading.tables import grids
from lawaudit_gui.reading.tables.columns import WHOLE_TEXT, is_known_column, named_roles
from lawaudit_gui.reading.tables.grids import HEAD, WORKBOOKS, Grid, column_name, text_lines, too_large
from lawaudit_gui.reading.tables.ledger import Ledger, Place
from lawaudit_gui.reading.tables.records import MAX_BYTES, RECORD_FILES, cell_text, flattened, read_records
from lawaudit_gui.storage import read_text

if TYPE_CHECKING:
    import pandas

TABLE_FILES = (".csv", ".tsv", *WORKBOOKS, *RECORD_FILES)


@dataclass(frozen=True, eq=False)
class Sheet:
    """The rows of some files as one table. Apart from the headers, each is in `cells` or in `left_out`."""

    # Text, under column names in lower case. A cell is missing where its row's file lacks the column.
    cells: "pandas.DataFrame"
    places: list[Place]
    left_out: Ledger
    # For each document that was read in part: its name, and what could not be read.
    unread: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.places)

    @property
    def columns(self) -> list[str]:
        return list(self.cells.columns)

    def column(self, name: str) -> list[str]:
        return list(self.cells[name].fillna(""))

    def row(self, index: int) -> dict[str, str]:
        """A row's cells by column name, without the columns that its own file lacks."""
        return dict(self.cells.iloc[index].dropna())

    def rows(self) -> Iterator[dict[str, str]]:
        names = self.columns
        for cells in self.cells.itertuples(index=False, name=None):
            yield {name: cell for name, cell in zip(names, cells, strict=True) if isinstance(cell, str)}


def is_document(path: Path) -> bool:
    """Whether a file is one judgment and not a table. A spreadsheet also saves tabbed text as .txt."""
    if path.suffix.lower() != ".txt":
        return path.suffix.lower() in (*DOCUMENTS, *UNREAD_SUFFIXES)
    lines = islice(text_lines(read_text(path, MAX_BYTES)), HEAD)
    return not any(sum(map(is_known_column, line.split("\t"))) > 1 for line in lines)


def _record_grid(path: Path) -> Grid:
    grid, records = Grid(path.name), []
    if len(lazy := read_records(path)) > grids.MAX_ROWS:
        raise too_large()
    for number, parse in lazy:
        try:
            if not isinstance(record := parse(), dict):
                raise UserError(tr("It is not a JSON object."))
        except UserError as error:
            grid.left_out.add(Place(path.name, number), "unreadable", str(error))
            continue
        records.append(
            composed({column_name(key): cell_text(value) for key, value in flattened(record).items()})
        )
        grid.lines.append(number)
    grid.columns = list(dict.fromkeys(name for record in records for name in record))
    grid.rows = [[record.get(name, "") for name in grid.columns] for record in records]
    return grid


def _without_notes(sheets: list[Grid]) -> list[Grid]:
    """Leave out the sheets of a workbook that share neither the main one's text nor half of its columns."""
    main = max(sheets, key=lambda one: (min(len(named_roles(one.columns)), 2), len(one.rows)))
    text = {"facts", "text"} & named_roles(main.columns).keys()
    for sheet in sheets:
        shared = len({*sheet.columns} & {*main.columns})
        if not text & named_roles(sheet.columns).keys() and 2 * shared <= len(main.columns):
            for line in sheet.lines:
                sheet.left_out.add(Place(sheet.source, line), "other_sheet")
            sheet.columns, sheet.rows, sheet.lines = [], [], []
    return sheets


def _file_grids(path: Path) -> list[Grid]:
    if path.suffix.lower() in RECORD_FILES:
        return [_record_grid(path)]
    if is_document(path):
        document = extract_text(path)
        return [Grid(path.name, [WHOLE_TEXT], [[document.text]], [0], unread=document.unread)]
    return _without_notes(grids.read_grids(path, is_known_column))


def _joined(parts: list[Grid], left_out: Ledger) -> Sheet:
    """Columns are matched by name, or by role where files name one differently: `articles`, `sections`."""
    import pandas

    usual = named_roles(parts[0].columns)
    by_header: dict[tuple[str, ...], list[list[str]]] = {}
    positions: dict[tuple[str, ...], list[int]] = {}
    places: list[Place] = []
    for part in parts:
        own = named_roles(part.columns)
        usual = own | usual
        renamed = {name: usual[role] for role, name in own.items() if usual[role] not in part.columns}
        header = tuple(renamed.get(name, name) for name in part.columns)
        by_header.setdefault(header, []).extend(part.rows)
        positions.setdefault(header, []).extend(range(len(places), len(places) + len(part.rows)))
        places += [Place(part.source, line) for line in part.lines]
    frames = [pandas.DataFrame(rows, positions[names], names, object) for names, rows in by_header.items()]
    cells = pandas.concat(frames).sort_index()
    unused = [name for name in cells.columns if name.startswith("(") and not cells[name].any()]
    unread = tuple(f"{part.source}: {' '.join(part.unread)}" for part in parts if part.unread)
    return Sheet(cells.drop(columns=unused), places, left_out, unread)


def files_in(paths: Sequence[Path]) -> list[Path]:
    """The files that are named, and those that are read from the folders that are named."""
    readable = (*DOCUMENTS, *UNREAD_SUFFIXES, *TABLE_FILES)
    return [
        file
        for path in paths
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file == path or (file.suffix.lower() in readable and file.name[0] not in ".~" and file.is_file())
    ]


def read_table(paths: Sequence[Path], report: ProgressCallback = silent) -> Sheet:
    """Read files and folders as one table. A document is one row, with its text under WHOLE_TEXT."""
    files, parts, left_out, rows = files_in(paths), list[Grid](), Ledger(), 0
    if (
        len(files) > grids.MAX_ROWS
        or sum(file.stat().st_size for file in files if file.is_file()) > MAX_BYTES
    ):
        raise too_large()
    timeline, named = Timeline(report, len(files)), set(paths)
    for file in files:
        timeline.stage(tr("Reading the files"), 1)
        try:
            own = _file_grids(file)
        except UserError as error:
            # One bad document among thousands is a row left out. A bad table may hide any number of rows.
            if file in named or file.suffix.lower() in TABLE_FILES:
                raise
            own = []
            left_out.add(Place(file.name), "unreadable", str(error))
        for grid in own:
            left_out += sorted(grid.left_out)
            parts += [grid] if grid.rows else []
            if (rows := rows + len(grid.rows)) > grids.MAX_ROWS:
                raise too_large()
    if not parts:
        causes = [f"{Place(one.source, one.line)}: {one.detail}" for one in left_out if one.detail]
        raise UserError(
            " ".join([tr("There are no rows below a header, and no judgments as text."), *causes[:1]])
        )
    return _joined(parts, left_out)
