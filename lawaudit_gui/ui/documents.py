"""Opening, saving and recovering what a tab has open. No file is read or written on the window's thread."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.stored_data import remember_folder
from lawaudit_gui.casefile.open_file import OpenFile
from lawaudit_gui.casefile.recovery import Recovery
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.storage import stamp
from lawaudit_gui.ui.document_dialogs import choose_output, wait_for
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.widgets import forms

T = TypeVar("T")
# Milliseconds from a change to its recovery copy.
_KEEP_AFTER = 1000


class DocumentFiles(QObject, Generic[T]):
    # Half-typed edits must be put into the content now, as it is about to be saved or given up.
    committing = Signal()
    # Other content is about to take its place.
    replacing = Signal()
    # It has done so.
    loaded = Signal()
    # The path that the content was read from or written to, if it is the content's own file.
    stored = Signal(object)
    failed = Signal(object)
    told = Signal(str)

    def __init__(self, window: QWidget, file: OpenFile[T], runner: Runner, save_question: str) -> None:
        """`save_question` asks whether to save the changes."""
        super().__init__(window)
        self._window, self.file, self._runner, self._save_question = window, file, runner, save_question
        # What the save dialog proposes for content that has no file yet, without the suffix.
        self.name: Callable[[], str] = lambda: tr("Untitled")
        self._recovery, self._has_copy, self._stopped = Recovery(file.suffix), False, False
        # One thread, so that a copy is never written after it was discarded.
        self._keeper = ThreadPoolExecutor(1)
        self._writing: Any = None
        self._keeping = QTimer(self, singleShot=True, interval=_KEEP_AFTER)
        self._keeping.timeout.connect(self._keep)
        file.listeners.append(self._changed)

    def stop(self) -> None:
        """For when the user has saved the work, or let it go."""
        self.drop_recovery()
        self._stopped = True
        self._keeper.shutdown()

    def drop_recovery(self) -> None:
        self._keeping.stop()
        if self._has_copy:
            self._keeper.submit(self._recovery.discard)
        self._has_copy = False

    def _changed(self) -> None:
        if not self.file.is_modified:
            self.drop_recovery()
        elif not (self._keeping.isActive() or self._stopped):
            self._keeping.start()

    def _keep(self) -> None:
        content, recovery = self.file.content, self._recovery
        if self._writing and not self._writing.done():
            self._keeping.start()
        else:
            self._has_copy = True
            self._writing = self._keeper.submit(
                self.attempt, lambda: recovery.keep(self.file.encode(content))
            )

    def attempt(self, step: Callable[[], object]) -> bool:
        try:
            step()
        except UserError as error:
            self.failed.emit(error)
            return False
        return True

    def _load(
        self, content: T, path: Path | None = None, unsaved: bool = False, read_at: object = None
    ) -> None:
        self.replacing.emit()
        self.file.load(content, path, unsaved, read_at)
        self.loaded.emit()
        if path:
            self.stored.emit(path)

    def may_leave(self) -> bool:
        """Asks about unsaved changes, and saves them if the user says so."""
        self.committing.emit()
        if not self.file.is_modified:
            return True
        answer = forms.ask(self._window, self._save_question, tr("Save"), tr("Discard"), tr("Cancel"))
        return self.save() if answer == 0 else answer == 1

    def start(self, content: T, unsaved: bool = False) -> bool:
        """Put content that has no file in place of what is open."""
        if leaving := self.may_leave():
            self._load(content, unsaved=unsaved)
        return leaving

    def open(
        self,
        path: Path,
        read: Callable[[Path], T] | None = None,
        then: Callable[[], object] | None = None,
        own: bool | None = None,
    ) -> None:
        """The file is read before what is open is given up, so a bad one loses nothing.

        `own` is whether saving goes back into the file. By default its suffix decides.
        """
        reader = read or self.file.read
        is_own = path.suffix.lower() == self.file.suffix if own is None else own

        def stamped() -> tuple[object, T]:
            return stamp(path), reader(path)

        def work(_: ProgressCallback) -> Iterator[tuple[object, T]]:
            found = stamped()
            remember_folder(path.absolute().parent)
            yield found

        def take(found: tuple[object, T]) -> None:
            # The user may just have saved into the very file.
            read_at, content = wait_for(lambda: found if stamp(path) == found[0] else stamped())
            self._load(content, path if is_own else None, read_at=read_at)

        def arrived(found: tuple[object, T]) -> None:
            if self.may_leave() and self.attempt(lambda: take(found)) and then:
                then()

        self._runner.start(f"open{self.file.suffix}", work, arrived, self.failed.emit)

    def save(self, choose: bool = False) -> bool:
        """What another program added to the file is taken in, and the user is asked about other changes."""
        self.committing.emit()
        own, replace = self.file.path, choose
        if own and not choose and not self._take_in_other_save():
            text = tr("{name} has been saved from elsewhere since it was opened here.").format(name=own.name)
            answer = forms.ask(self._window, text, tr("Save as…"), tr("Replace"), tr("Cancel"))
            if answer == 2:
                return False
            choose, replace = answer == 0, True
        name = own.stem if own else self.name()
        path = own if own and not choose else choose_output(self._window, name, self.file.suffix)
        return path is not None and self.attempt(lambda: self._write(path, replace))

    def _take_in_other_save(self) -> bool:
        """False if saving now would lose something that another program wrote."""
        if other := wait_for(self.file.read_other_save):
            self.file.merge(*other)
        return not wait_for(lambda: self.file.was_saved_elsewhere)

    def _write(self, path: Path, replace: bool) -> None:
        content = self.file.content
        self.file.mark_saved(path, content, wait_for(lambda: self.file.write(path, content, replace)))
        self.stored.emit(path)
        self.told.emit(tr("Saved {path}").format(path=path))

    def recover(self) -> bool:
        """Offers what a crash left behind. True if the user took it."""
        copies = Recovery.left_behind(self.file.suffix)
        while left := wait_for(lambda: next(copies, None)):
            text = tr("LawAudit did not close properly, and there is unsaved work.")
            answer = forms.ask(self._window, text, tr("Restore it"), tr("Discard it"), tr("Later"))
            if answer == 0 and self.attempt(lambda: self._restore(left)):
                return True
            wait_for(left.discard if answer == 1 else left.release)
        return False

    def _restore(self, left: Recovery) -> None:
        content = wait_for(lambda: self.file.read(left.path))
        self.drop_recovery()
        self._recovery, self._has_copy = left, True
        self._load(content, unsaved=True)
