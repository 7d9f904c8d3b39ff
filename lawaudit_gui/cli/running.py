"""Running a command: its options go to the API's function, and the result to the terminal."""

from collections.abc import Callable, Sequence
from inspect import signature
from pathlib import Path
from typing import Any

from typer import Exit

from lawaudit_gui.api.workspace import shared_workspace
from lawaudit_gui.cli.terminal import note, progress_bar, show_result
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import set_language, tr
from lawaudit_gui.storage import read_text

_MAX_CORRECTED_BYTES = 2_000_000


def run(
    name: str, function: Callable[..., Any], /, as_json: bool, more_models: Sequence[str] = (), **options: Any
) -> None:
    """A result may have `warnings`, which JSON leaves to standard error, and a count of `failures`."""
    workspace = shared_workspace()
    set_language(workspace.settings.language or "en")
    if more_models:
        options["model"] = [*options.get("model", ()), *more_models]
    if "corrected" in options:
        options["corrected"] = read_text(Path(options["corrected"]), _MAX_CORRECTED_BYTES)
    # A script can read the result, but a command that writes no file would have worked for nothing.
    if "out" not in options and options.get("accept"):
        raise UserError(tr("--accept needs --out, or the accepted phrases would not be kept."))
    with progress_bar() as progress:
        supplied = {"workspace": workspace, "progress": progress}
        wanted = supplied.keys() & signature(function).parameters.keys()
        result = function(**options, **{key: supplied[key] for key in wanted})
    for warning in getattr(result, "warnings", ()) if as_json else ():
        note(warning)
    is_empty = name in ("study", "card") and not result.snapshot.entries
    if not (is_empty and as_json):
        show_result(result, as_json)
    if is_empty and "model" in options:
        raise UserError(tr("No case could be audited."))
    if is_empty:
        raise UserError(tr("There are no audits yet. Name a model with --model."))
    raise Exit(int(bool(getattr(result, "failures", 0))))
