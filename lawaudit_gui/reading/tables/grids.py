"""CSV, TSV and workbooks as rows of text cells, and the table below their header."""

import csv
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from lawaudit_gui.errors import UserError, first_line
from lawaudit_gui.language import tr
from lawaudit_gui.progress import size
from lawaudit_gui.reading.offsets import composed
from lawaudit_gui.reading.tables.ledger import Ledger, Place
from lawaudit_gui.reading.tables.records import MAX_BYTES, cell_text
from lawaudit_gui.storage import read_text

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_ROWS = 200_000
# A title and notes above the header take no more rows than this.
HEAD = 30
_LONGEST_NAME = 80

# A row's line number and its cells.
_Line = tuple[int, list[str]]
# Tells whether a cell is a column name that the caller expects.
NameTest = Callable[[str], bool]


@dataclass
class Grid:
    """One file's or sheet's table. Column names are in lower case, and every row is as wide as they are."""

    source: str
    columns: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    left_out: Ledger = field(default_factory=Ledger)
    # What a document shows and its text lacks, such as pictures.
    unread: tuple[str, ...] = ()


def too_large() -> UserError:
    return UserError(
        tr("The limit is {rows:,} judgments and {size} in all.").format(rows=MAX_ROWS, size=size(MAX_BYTES))
    )


def text_lines(text: str) -> Iterator[str]:
    """The lines of a text, without a second copy of it. Only CR and LF end a line."""
    return (match[0] for match in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))


def _separator(text: str, candidates: str, is_name: NameTest) -> str:
    """The candidate that gives the most expected column names, and then the most rows of one width."""

    def fit(separator: str) -> tuple[int, int, int]:
        parsed = csv.reader(text_lines(text[:500_000]), delimiter=separator, skipinitialspace=True)
        rows = list(islice(filter(any, parsed), 2 * HEAD))
        header = max(rows[:HEAD], key=lambda row: sum(map(is_name, row)), default=[])
        names = sum(map(is_name, header))
        widths = Counter(len(row) for row in rows if (len(row) == len(header) if names else len(row) > 1))
        width, count = next(iter(widths.most_common(1)), (0, 0))
        return names, count, width

    return max(candidates, key=fit)


def _delimited(text: str, separator: str, source: str) -> Iterator[_Line]:
    """A stray quotation mark is borne within a line, but never allowed to swallow the lines after it."""
    taken: list[str] = []
    lines = (taken.append(line) or line for line in text_lines(text))  # type: ignore[func-returns-value]
    # Cells keep their spaces, as offsets may count them, unless spaces stand before the quotation marks.
    padded = separator == " " or re.search(f'[{separator}] +"[^"{separator}\r\n]', text[:500_000]) is not None

    def reader(own: Iterable[str], strict: bool) -> Iterator[list[str]]:
        return csv.reader(own, delimiter=separator, skipinitialspace=padded, strict=strict)

    number, rows = 1, reader(lines, True)
    while True:
        try:
            row = next(rows, None)
        except csv.Error:
            row = next(reader(chain(list(taken), lines), False))
            unpadded = re.sub(r'" +', '"', "".join(taken))
            try:
                list(reader(text_lines(unpadded), len(taken) > 1 or unpadded.count('"') % 2 == 1))
            except csv.Error:
                message = tr(
                    "{name}, line {line}: a quotation mark opens a cell and is not closed. Close it, or "
                    "save the table again from a spreadsheet."
                )
                raise UserError(message.format(name=source, line=number)) from None
        if row is None:
            return
        yield number, row
        number += len(taken)
        taken.clear()


def _check_unmerged(path: Path) -> None:
    """The library cannot tell which cells of an ODS file are merged, and would leave their rows empty."""
    with zipfile.ZipFile(path) as archive, archive.open("content.xml") as content:
        if re.search(rb'number-rows-spanned="(?!1")', content.read(MAX_BYTES)):
            message = tr("{name} has cells that are merged over several rows. Save it as .xlsx.")
            raise UserError(message.format(name=path.name))


def _sheets(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sheet's name and cells. A cell merged over several rows has its value in all of them."""
    from python_calamine import CalamineError, CalamineWorkbook

    has_merges = path.suffix.lower() != ".ods"
    try:
        if not has_merges:
            _check_unmerged(path)
        with CalamineWorkbook.from_path(path) as book:
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=has_merges)
                rows = [composed(list(map(cell_text, row))) for row in sheet.to_python(skip_empty_area=False)]
                for (top, column), (bottom, _) in (sheet.merged_cell_ranges or ()) if has_merges else ():
                    for row in rows[top + 1 : bottom + 1]:
                        row[column : column + 1] = rows[top][column : column + 1]
                yield (f"{path.name} [{name}]" if len(book.sheet_names) > 1 else path.name), rows
    except (CalamineError, OSError, zipfile.BadZipFile, KeyError) as error:
        message = tr("{name} cannot be read. It may be damaged or need a password: {cause}")
        raise UserError(message.format(name=path.name, cause=first_line(error))) from error


def column_name(cell: str) -> str:
    return " ".join(cell.split()).lower()


def _distinct_names(header: list[str]) -> list[str]:
    """A repeated name gets its count, and a missing one the column's number, in brackets."""
    seen, names = Counter[str](), []
    for number, name in enumerate(map(column_name, header), 1):
        seen[name] += 1
        names.append(f"{name} ({seen[name]})" if name and seen[name] > 1 else name or f"({number})")
    return names


def _header_rank(row: list[str], is_name: NameTest) -> tuple[bool, bool, int, int]:
    """How much a row looks like the header: by its expected names, short cells and filled cells."""
    names, is_short = sum(map(is_name, row)), max(map(len, row)) <= _LONGEST_NAME
    filled = sum(map(bool, map(str.strip, row)))
    return names > 1, is_short or names > 1, min(names, 1), filled


def _grid(source: str, lines: Iterable[_Line], is_name: NameTest) -> Grid:
    grid, filled = Grid(source), list[_Line]()
    for number, row in lines:
        if any(map(str.strip, row)):
            filled.append((number, row))
        else:
            grid.left_out.add(Place(source, number), "blank")
        if len(filled) > MAX_ROWS + HEAD:
            raise too_large()
    if not filled:
        return grid
    ranks = [_header_rank(row, is_name) for _, row in filled[:HEAD]]
    top = ranks.index(max(ranks))
    header, grid.columns = filled[top][1], _distinct_names(filled[top][1])
    named = [at for at, cell in enumerate(header) if cell.strip()]
    for number, _ in filled[:top]:
        grid.left_out.add(Place(source, number), "title")
    for number, row in filled[top + 1 :]:
        if any(map(str.strip, row[len(header) :])):
            message = tr(
                "{name}, line {line}: there are more cells than the header has. Check its separators and "
                "quotation marks."
            )
            raise UserError(message.format(name=source, line=number))
        cells = row[: len(header)] + [""] * (len(header) - len(row))
        if all(cells[at].strip(" \ufeff") == header[at].strip() for at in named):
            grid.left_out.add(Place(source, number), "header")
        else:
            grid.rows.append(cells)
            grid.lines.append(number)
    return grid


def read_grids(
    path: Path, is_name: NameTest, separators: str = ",\t;|", limit: int = MAX_BYTES
) -> list[Grid]:
    """The table of a delimited file, or of each sheet of a workbook. A .tsv file is separated by tabs."""
    if path.suffix.lower() in WORKBOOKS:
        return [_grid(source, enumerate(rows, 1), is_name) for source, rows in _sheets(path)]
    text = composed(read_text(path, limit).replace("\x00", ""))
    csv.field_size_limit(MAX_BYTES)
    separator = "\t" if path.suffix.lower() == ".tsv" else _separator(text, separators, is_name)
    grid = _grid(path.name, _delimited(text, separator, path.name), is_name)
    if path.suffix.lower() == ".tsv" and len(grid.columns) == 1 and re.search("[,;|]", grid.columns[0]):
        message = tr("{name} is not separated by tabs. If it uses commas or semicolons, name it .csv.")
        raise UserError(message.format(name=path.name))
    return [grid]
