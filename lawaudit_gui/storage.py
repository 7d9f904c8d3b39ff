"""How a file is read and written."""

import errno
import hashlib
import os
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.places import cache_dir
from lawaudit_gui.progress import size

_PARTIAL = ".lawaudit-{}.partial"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5", "cp1252")


def read_file(path: Path, limit: int) -> bytes:
    """The bytes of a user's file, refused past `limit` without reading the rest."""
    try:
        with path.open("rb") as file:
            # A pipe has no size. Asking for the whole limit would reserve that much memory.
            known = os.fstat(file.fileno()).st_size
            data = b"" if known > limit else file.read(known or limit + 1)
    except OSError as error:
        raise UserError(tr("Cannot read {path}: {cause}.").format(path=path, cause=error.strerror)) from error
    if max(known, len(data)) > limit:
        text = tr("{name} is larger than {size}, the limit for this kind of file.")
        raise UserError(text.format(name=path.name, size=size(limit)))
    return data


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Add the file's name to any UserError that its content causes."""
    try:
        yield
    except UserError as error:
        raise UserError(tr("{name} cannot be opened. {cause}").format(name=path.name, cause=error)) from None


def read_text(path: Path, limit: int) -> str:
    """A user's text file, in whichever of the encodings that courts use it was saved."""
    import chardet

    data = read_file(path, limit)
    # The whole file is examined, as chardet promises only that what it examined can be decoded.
    found = chardet.detect(data, max_bytes=limit, include_encodings=_ENCODINGS, no_match_encoding=None)
    if found["encoding"] is None:
        raise UserError(tr("{name} is not a text file.").format(name=path.name))
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError as error:
        raise UserError(
            tr("{name} is cut off or damaged at byte {place:,}.").format(name=path.name, place=error.start)
        ) from None


def unwritable(path: Path, error: OSError) -> UserError:
    return UserError(
        tr("Cannot write {path}: {cause}. Nothing there was changed.").format(path=path, cause=error.strerror)
    )


def is_read_only(path: Path) -> bool:
    """An administrator may write to anything, so the file's own mark counts too."""
    return not os.access(path, os.W_OK) or not path.stat().st_mode & stat.S_IWUSR


def write_file(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all. A new file is readable by its owner alone."""
    target = path.resolve()
    partial = target.with_name(_PARTIAL.format(secrets.token_hex(6)))
    try:
        # Renaming onto a file needs no right to write to it.
        if target.exists() and is_read_only(target):
            raise PermissionError(errno.EACCES, tr("the file is read-only"))
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # A FAT drive has no permissions to keep, and says so.
        with suppress(OSError):
            partial.chmod(target.stat().st_mode)
        partial.replace(target)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def stamp(path: Path) -> tuple[int, int, int] | None:
    """The file's inode, size and time, which change whenever it is saved. None if it is missing."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def sweep(folder: Path, older_than: float = 60) -> None:
    """Delete what a killed save left half written. A newer file may be another program's save going on."""
    with suppress(OSError):
        for left in folder.glob(_PARTIAL.format("*")):
            if time.time() - left.stat().st_mtime >= older_than:
                left.unlink()


def make_folder(path: Path) -> None:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def write_own_file(path: Path, data: bytes) -> None:
    """Write into one of the product's own folders, making the folder if need be."""
    make_folder(path.parent)
    write_file(path, data)


@contextmanager
def file_lock(name: str, patience: float, refusal: str) -> Iterator[None]:
    """Hold a lock that all of this user's LawAudits share. The system frees it if its holder is killed."""
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(cache_dir() / "locks" / name, timeout=patience))
        except Timeout:
            raise UserError(refusal) from None
        except OSError:
            # A cache that cannot be written must not stop the work.
            pass
        yield


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Lock a folder against other runs, and delete the partial files that a killed one left."""
    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    with file_lock(name, 0, tr("Another LawAudit is already at work in {path}.").format(path=folder)):
        sweep(folder, 0)
        yield
