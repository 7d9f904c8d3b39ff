"""The lock that a window or a command holds on a file from reading it to saving it."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lawaudit_gui.language import tr
from lawaudit_gui.storage import file_lock

# In seconds. The lock is held for one save.
_PATIENCE = 120


def _lock_name(path: Path) -> str:
    """Files share 256 locks, so that a study's thousands of cases do not leave a lock file each."""
    return "file-" + hashlib.sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:2]


@contextmanager
def locked(*paths: Path) -> Iterator[None]:
    """Wait until no other LawAudit of this user is saving these files, and keep the others waiting."""
    with ExitStack() as stack:
        # Taken in one order, so that two programs never wait for each other.
        for name, path in sorted({_lock_name(path): path for path in paths}.items()):
            refusal = tr("Another LawAudit is still saving {path}. Try again.").format(path=path)
            stack.enter_context(file_lock(name, _PATIENCE, refusal))
        yield
