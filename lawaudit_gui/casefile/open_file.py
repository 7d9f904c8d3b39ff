"""What a tab has open: its content, its file, and whether the two differ."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from lawaudit_gui.casefile.lock import locked
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.storage import stamp, sweep, write_file

T = TypeVar("T")


class OpenFile(Generic[T]):
    """The content is immutable, so another thread may save it while the user goes on."""

    def __init__(
        self, content: T, suffix: str, read: Callable[[Path], T], encode: Callable[[T], bytes]
    ) -> None:
        self.suffix, self.read, self.encode = suffix, read, encode
        self.listeners: list[Callable[[], None]] = []
        self.load(content)

    def load(
        self, content: T, path: Path | None = None, unsaved: bool = False, read_at: object = None
    ) -> None:
        """`read_at` is the file's `stamp` from before it was read, where that was a while ago."""
        self.path, self._stamp = path, read_at or (path and stamp(path))
        self._saved: list[T] = [] if unsaved else [content]
        self.set(content)

    def set(self, content: T) -> None:
        self.content = content
        for listener in self.listeners:
            listener()

    def _is_same(self, one: T, other: T) -> bool:
        return one is other

    @property
    def is_modified(self) -> bool:
        return not any(self._is_same(saved, self.content) for saved in self._saved)

    @property
    def was_saved_elsewhere(self) -> bool:
        """Whether another program has written the file since it was opened or saved here."""
        return self.path is not None and stamp(self.path) not in (None, self._stamp)

    def read_other_save(self) -> tuple[T, object] | None:
        """What another program has saved in the file, with its `stamp`, for `merge`. For any thread."""
        if self.path is None or not self.was_saved_elsewhere:
            return None
        with locked(self.path):
            try:
                return self.read(self.path), stamp(self.path)
            except UserError:
                return None

    def merge(self, other: T, read_at: object) -> bool:
        """Take in what another program's save added, so that saving over it loses nothing.

        False, with nothing changed, if it did more than add.
        """
        if not (self._saved and self._take_additions(self._saved[0], other)):
            return False
        self._stamp, self._saved = read_at, [other]
        self.set(self.content)
        return True

    def _take_additions(self, base: T, other: T) -> bool:
        return False

    def write(self, path: Path, content: T, replace: bool = False) -> object:
        """The half of `save` that uses the disk, for any thread. Returns the new file's `stamp`.

        Another program's save of the open file is written over only with `replace`.
        """
        data = self.encode(content)
        with locked(path):
            if path == self.path and not replace and self.was_saved_elsewhere:
                raise UserError(
                    tr("{name} has just been saved from elsewhere. Save again.").format(name=path.name)
                )
            write_file(path, data)
            written_at = stamp(path)
        sweep(path.parent)
        return written_at

    def mark_saved(self, path: Path, content: T, written_at: object = None) -> None:
        self.path, self._stamp, self._saved = path, written_at or stamp(path), [content]
        self.set(self.content)

    def save(self, path: Path) -> None:
        self.mark_saved(path, self.content, self.write(path, self.content))
