"""The one rule for where a command or a dialog may write. It is checked before the work begins."""

import mmap
import os
from collections.abc import Iterable, Mapping
from itertools import combinations
from pathlib import Path

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.storage import is_read_only, unwritable

# The kind of an output that is a folder. Every other kind is a suffix.
FOLDER = "folder"
# How a file of each kind starts, where that tells it from the others.
_SIGNATURES = {".pdf": b"%PDF", ".png": b"\x89PNG", ".svg": b"<svg"}
# Other names under which a file of each kind is kept.
_ALIASES = {".lawaudit": (".json",), ".csv": (".tsv",)}
# Saving these keeps all that was opened, so they may be written back to their own input.
_UPDATED_IN_PLACE = (".lawaudit", ".lawfair")


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse any output that would destroy something. `outputs` maps each kind to its path, if it has one.

    An output is never an input, an existing file in an input folder, another output, a file of another
    kind, or a read-only file. Links and letter case do not get around this.
    """
    wanted = [(kind, path) for kind, path in outputs.items() if path is not None]
    sources = [path for path in inputs if path is not None]
    for (_, one), (_, other) in combinations(wanted, 2):
        if _same_file(one, other) or _folded(one) == _folded(other):
            raise UserError(tr("Two outputs would both be {path}. Give each its own name.").format(path=one))
    # A command makes its output folder, so a file may be asked for inside one that is not there yet.
    made = [_folded(path) for kind, path in wanted if kind == FOLDER]
    for kind, path in wanted:
        try:
            if overlap := _overlap_problem(path, kind, sources):
                raise UserError(overlap)
            is_in_new_folder = kind != FOLDER and not path.parent.exists() and _folded(path.parent) in made
            if not is_in_new_folder and (problem := _target_problem(path, kind)):
                raise UserError(problem.format(path=path, kind=kind))
        except OSError as error:
            raise unwritable(path, error) from error


def _folded(path: Path) -> str:
    """The same for two names of one file that does not exist yet, on any file system."""
    return os.path.realpath(path).casefold()


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _is_inside(path: Path, folder: Path) -> bool:
    """Also where the folder only holds a link to the file."""
    parents = (*path.resolve().parents, *path.parent.resolve().joinpath(path.name).parents)
    return any(_same_file(parent, folder) for parent in parents) or any(
        _same_file(path, held) for held in folder.rglob("*")
    )


def _overlap_problem(path: Path, kind: str, inputs: list[Path]) -> str | None:
    for source in inputs:
        if _same_file(path, source) and not (kind in _UPDATED_IN_PLACE and _is_of_kind(source, kind)):
            return tr("That would overwrite {path}. Give the output another name.").format(path=path)
        if path.is_file() and source.is_dir() and _is_inside(path, source):
            text = tr("{path} is in the input folder {folder}. Give the output another name or place.")
            return text.format(path=path, folder=source)
    return None


def _is_of_kind(path: Path, kind: str) -> bool:
    """By its first bytes where they tell, and else by its name."""
    with path.open("rb") as file:
        start = file.read(4)
    if signed := next((own for own, signature in _SIGNATURES.items() if start == signature), None):
        return signed == kind
    return path.resolve().suffix.lower() in (kind, *_ALIASES.get(kind, ()))


def _is_users_pdf(path: Path) -> bool:
    """A whole PDF that typst did not set is no earlier report. It may be the judgment itself."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.rfind(b"%%EOF") >= 0 and data.rfind(b"<xmp:CreatorTool>Typst") < 0


def _target_problem(path: Path, kind: str) -> str:
    """A message with places for the path and the kind, or nothing if it may be written."""
    target = path.resolve()
    if kind == FOLDER:
        existing = next(one for one in (target, *target.parents) if one.exists())
        is_usable = existing.is_dir() and not is_read_only(existing)
        return "" if is_usable else tr("Cannot write {path}: it needs to be a folder that may be written to.")
    if (path.exists() and not path.is_file()) or not target.parent.is_dir() or is_read_only(target.parent):
        return tr("Cannot write {path}: it needs to be a file in a folder that exists and may be written to.")
    if path.exists() and is_read_only(path):
        return tr("{path} is read-only. Give the output another name.")
    if not path.exists() or not path.stat().st_size:
        return ""
    if not _is_of_kind(path, kind):
        return tr("{path} exists and is not a {kind} file. Give the output another name.")
    if kind == ".pdf" and _is_users_pdf(path):
        return tr("{path} is a PDF that LawAudit did not write. Give the output another name.")
    return ""
