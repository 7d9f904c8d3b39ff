"""Catches the window's thread touching a file of the user's, or one that LawAudit keeps for them."""

import os
import sys
import threading
import traceback
from contextlib import contextmanager
from pathlib import Path

import lawaudit_gui

_PACKAGE, _TESTS = Path(lawaudit_gui.__file__).parent, Path(__file__).parents[1]
_EVENTS = {"open", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename", "os.rmdir"}
# The folder that is watched, with what has been caught there. An audit hook cannot be removed.
_watches = []


def _note(path):
    if not _watches or threading.current_thread() is not threading.main_thread():
        return
    folder, caught = _watches[-1]
    if isinstance(path, str | os.PathLike) and os.fspath(path).startswith(folder):
        frames = [(Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_stack(None)]
        ours = [(file, line) for file, line in frames if {_PACKAGE, _TESTS} & {*file.parents}]
        ours = [frame for frame in ours if frame[0] != Path(__file__)]
        windows = [f"{file.name}:{line}" for file, line in ours if _PACKAGE / "ui" in file.parents]
        if windows and _PACKAGE in ours[0][0].parents:
            caught.append((windows[0], os.fspath(path)))


sys.addaudithook(lambda event, arguments: _note(arguments[0]) if event in _EVENTS else None)


@contextmanager
def watching(folder, monkeypatch):
    """Yields the list of places in `lawaudit_gui.ui` that touched a path in `folder`, each with the path."""
    stat = os.stat

    # Python has no audit event for this one, and on a court's network drive it can take seconds too.
    def noting_stat(path, *arguments, **options):
        _note(path)
        return stat(path, *arguments, **options)

    monkeypatch.setattr(os, "stat", noting_stat)
    _watches.append((str(folder), []))
    try:
        yield _watches[-1][1]
    finally:
        _watches.pop()
