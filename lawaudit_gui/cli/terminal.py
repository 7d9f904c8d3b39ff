"""Output: results on standard output, progress on standard error."""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from lawaudit_gui.api.workspace import Notice
from lawaudit_gui.progress import Progress, ProgressCallback, time_left
from lawaudit_gui.report.text import as_text
from lawaudit_gui.sections.model import Section


class Result(Protocol):
    def to_dict(self) -> dict[str, Any]: ...

    def sections(self) -> Sequence[Section]: ...


def note(line: str) -> None:
    print(line, file=sys.stderr)


def show_result(result: Result, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result.to_dict(), allow_nan=False))
    else:
        print(as_text(result.sections(), shutil.get_terminal_size().columns if sys.stdout.isatty() else 200))


@contextmanager
def progress_bar() -> Iterator[ProgressCallback]:
    """A bar on a terminal, and else a line for each stage. A notice always gets a line that stays."""
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bar

    # A name's brackets and colons are not markup or emoji.
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TextColumn("{task.fields[left]}")
    with Bar(
        *columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal
    ) as bar:
        task, stages = bar.add_task("", total=1, left=""), set()

        def report(progress: Progress) -> None:
            if console.is_terminal and not isinstance(progress, Notice):
                bar.update(
                    task,
                    description=progress.stage,
                    completed=progress.fraction or 0,
                    left=time_left(progress),
                )
            elif progress.stage not in stages:
                stages.add(progress.stage)
                note(f"{progress.stage} {time_left(progress)}".strip())

        yield report
