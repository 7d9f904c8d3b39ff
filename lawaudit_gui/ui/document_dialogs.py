"""The file dialogs of every tab, and waiting for a file without freezing the window."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from lawaudit_gui.api.stored_data import last_folder, remember_folder
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.outputs import check_outputs
from lawaudit_gui.ui.widgets import forms

T = TypeVar("T")


def wait_for(work: Callable[[], T]) -> T:
    """Run `work` on another thread. The window is still drawn meanwhile, but takes no input."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    thread = threading.Thread(target=run)
    thread.start()
    thread.join(0.01)
    if thread.is_alive():
        loop = QEventLoop()
        poll = QTimer(loop, interval=10)
        poll.timeout.connect(lambda: None if thread.is_alive() else loop.quit())
        poll.start()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        poll.stop()
    return future.result()


def choose_inputs(parent: QWidget, filters: str, many: bool = False) -> list[Path]:
    """Empty if the user cancels."""
    start = parent, "", str(wait_for(last_folder)), filters
    names = QFileDialog.getOpenFileNames(*start)[0] if many else [QFileDialog.getOpenFileName(*start)[0]]
    paths = [Path(name) for name in names if name]
    if paths:
        wait_for(partial(remember_folder, paths[0].parent))
    return paths


def choose_folder(parent: QWidget, title: str = "") -> Path | None:
    if name := QFileDialog.getExistingDirectory(parent, title, str(wait_for(last_folder))):
        wait_for(partial(remember_folder, Path(name).parent))
    return Path(name) if name else None


def choose_output(
    parent: QWidget, name: str, *suffixes: str, inputs: Iterable[Path | None] = ()
) -> Path | None:
    """A file that the rule for outputs allows, or None if the user cancels. `name` has no suffix."""
    start, sources = wait_for(last_folder) / (name + suffixes[0]), list(inputs)
    filters = ";;".join(f"*{suffix}" for suffix in suffixes)
    while (answer := QFileDialog.getSaveFileName(parent, "", str(start), filters))[0]:
        chosen = Path(answer[0])
        has_suffix = chosen.suffix.lower() in suffixes
        path = start = (
            chosen if has_suffix else chosen.with_name(chosen.name + (answer[1][1:] or suffixes[0]))
        )
        try:
            wait_for(partial(check_outputs, {path.suffix.lower(): path}, sources))
        except UserError as error:
            if forms.ask(parent, str(error), tr("Choose another name"), tr("Cancel")):
                break
            continue
        # The dialog asked only about replacing the name without its suffix.
        question = tr("Replace {name}?").format(name=path.name)
        if (
            not has_suffix
            and wait_for(path.exists)
            and forms.ask(parent, question, tr("Replace"), tr("Cancel"))
        ):
            break
        wait_for(partial(remember_folder, path.parent))
        return path
    return None


def tell_saved(notice: forms.Notice, path: Path) -> None:
    """LawAudit's own files are not offered for opening, as that would start a second window."""
    offer = tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    notice.tell(tr("Saved {path}").format(path=path), *[offer] * (not path.suffix.startswith(".law")))


def save_output(
    notice: forms.Notice,
    name: str,
    write: Callable[[Path], object],
    *suffixes: str,
    inputs: Iterable[Path | None] = (),
) -> None:
    """Ask for a file, write it on another thread, and say in `notice` how that went."""
    if path := choose_output(notice.window(), name, *suffixes, inputs=inputs):
        try:
            wait_for(partial(write, path))
        except UserError as error:
            notice.warn(error)
        else:
            tell_saved(notice, path)
