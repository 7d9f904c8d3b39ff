"""What the API's functions share in reading their arguments: paths, repeated options and output files."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lawaudit_gui.case.record import Record
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.outputs import check_outputs

PathLike = str | os.PathLike[str]
Paths = PathLike | Sequence[PathLike]


def as_path(path: PathLike | None) -> Path | None:
    return None if path is None else Path(path)


def as_list(value: Any) -> list[Any]:
    """A script may give one value, or None, where the command repeats an option."""
    if isinstance(value, Iterable) and not isinstance(value, str | Record):
        return list(value)
    return [] if value is None else [value]


def as_paths(paths: Paths) -> list[Path]:
    return list(map(Path, as_list(paths)))


def refuse_unused(options: Mapping[Any, object], why: str) -> None:
    """Raise for any of these options that was given, so that none is silently ignored."""
    if given := [f"--{name}" for name, value in options.items() if value not in (None, "")]:
        raise UserError(tr("{options} cannot be used here. {why}").format(options=", ".join(given), why=why))


def checked_outputs(inputs: Sequence[Path], **paths: PathLike | None) -> dict[str, Path]:
    """The outputs that were given, by their suffixes. They are checked together, before any work."""
    outputs = {f".{suffix}": Path(path) for suffix, path in paths.items() if path is not None}
    check_outputs(outputs, inputs)
    return outputs
