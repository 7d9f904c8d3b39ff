"""How a case comes into the window: from its own file, from a document, or pasted."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.documents import open_document, read_judgment, read_pasted
from lawaudit_gui.api.stored_data import recent_cases, remember_case
from lawaudit_gui.case.charges import find_charge
from lawaudit_gui.case.files import example
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import wording
from lawaudit_gui.casefile.file import SUFFIX, open_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import language_names, tr
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.reading.documents.files import SUFFIXES, UNREAD_SUFFIXES
from lawaudit_gui.reading.judgments.parser import ParsedJudgment
from lawaudit_gui.reading.offsets import shift_caution
from lawaudit_gui.report.parts import audits_of, results_sections
from lawaudit_gui.ui.document_dialogs import choose_inputs, wait_for
from lawaudit_gui.ui.documents import DocumentFiles
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.state import State

# Milliseconds from the last change of the text to reading it again.
_READ_AFTER = 800
_UNFIT_FOR_NAMES = str.maketrans(dict.fromkeys('/\\:*?"<>|', "-"))


def case_filters() -> str:
    patterns = " ".join(f"*{suffix}" for suffix in (SUFFIX, ".json", *SUFFIXES))
    return tr("Cases and documents") + f" ({patterns});;" + tr("All files") + " (*)"


def _saved(parsed: ParsedJudgment) -> SavedCase:
    return SavedCase.of(parsed.case()).changed(number=parsed.case_number)


def _open_for_showing(path: Path) -> SavedCase:
    """Building its first page here loads the resources that would otherwise pause the window."""
    saved = open_case(path)
    for part in audits_of(saved)[:1]:
        results_sections(part.case, part.results)
    return saved


class CaseFiles(DocumentFiles[SavedCase]):
    # The ParsedJudgment of a document that was just pasted or opened.
    imported = Signal(object)

    def __init__(self, window: QWidget, state: State) -> None:
        # A thread of its own, so that a file does not wait for a running audit.
        self.runner = runner = Runner(window)
        super().__init__(window, state.document, runner, tr("Save the changes to this case?"))
        self._state, self._document = state, state.document
        self._parsed: ParsedJudgment | None = None
        self._had_text = False
        self.name = self._proposed_name
        self._pause = QTimer(self, singleShot=True, interval=_READ_AFTER)
        self._pause.timeout.connect(self._read_again)
        state.changed.connect(self._refresh)
        self.replacing.connect(lambda: setattr(self, "_had_text", False))
        self.replacing.connect(state.replacing)
        self.stored.connect(self._remember)
        self._refresh()

    def stop(self) -> None:
        self._pause.stop()
        self.runner.stop()
        super().stop()

    @property
    def path(self) -> Path | None:
        return self._document.path

    @property
    def is_modified(self) -> bool:
        return self._document.is_modified

    @property
    def parsed(self) -> ParsedJudgment | None:
        """What the reader makes of the text as it is now, if that is known yet."""
        return self._parsed if self._parsed and self._parsed.text == self._state.case.text else None

    def _refresh(self) -> None:
        self._had_text |= bool(self._state.case.text.strip())
        if self.parsed is None:
            self._pause.start()

    def _proposed_name(self) -> str:
        name = self._document.saved.number or self._state.case.defendant
        return name.translate(_UNFIT_FOR_NAMES)[:80].strip(" .") or tr("Untitled")

    def _remember(self, path: Path) -> None:
        saved = self._document.saved
        wait_for(lambda: remember_case(path, saved))

    def _take_parsed(self, parsed: ParsedJudgment) -> None:
        # The text may have been replaced while it was being read.
        if parsed.text == self._state.case.text:
            self._parsed = parsed

    def _introduce(self, parsed: ParsedJudgment) -> None:
        self._take_parsed(parsed)
        self.imported.emit(parsed)

    def _read_again(self) -> None:
        text = self._state.case.text
        self.runner.start(
            "read", lambda _: [read_judgment(text)], self._take_parsed, lambda _: None, quiet=True
        )

    def start_case(self, case: Case, unsaved: bool = False) -> bool:
        return self.start(SavedCase.of(case), unsaved)

    def start_text(self, text: str) -> None:
        """A new case from a judgment that another tab holds."""

        def start() -> None:
            parsed = wait_for(lambda: read_pasted(text))
            if self.start(_saved(parsed)):
                self._introduce(parsed)

        self.attempt(start)

    def choose(self) -> None:
        for path in choose_inputs(self._window, case_filters()):
            self.open(path)

    def open(
        self,
        path: Path,
        read: Callable[[Path], SavedCase] | None = None,
        then: Callable[[], object] | None = None,
        own: bool | None = None,
    ) -> None:
        if read or path.suffix.lower() not in (*SUFFIXES, *UNREAD_SUFFIXES):
            super().open(path, read or _open_for_showing, then or partial(self._check_offsets, path), own)
            return
        found: list[ParsedJudgment] = []

        def read_document(path: Path) -> SavedCase:
            found.append(open_document(path))
            return _saved(found[-1])

        def opened() -> None:
            self._introduce(found[-1])
            if then:
                then()

        super().open(path, read_document, opened, own=False)

    def _check_offsets(self, path: Path) -> None:
        """A JSON case is often written by hand, and its text may have been edited under its phrases."""
        case = self._state.case
        if path.suffix.lower() == ".json" and (caution := shift_caution(case.text, case.phrase_spans)):
            self._state.refused.emit(UserError(caution))

    def warm_up(self) -> None:
        """Load what showing a result needs now, as its first use would pause the window."""

        def work(_: ProgressCallback) -> Iterator[object]:
            yield from map(import_module, ("cn2an", "scipy.special"))
            for language in language_names():
                yield find_charge(wording(example("market", language), language).choices[0])

        self.runner.start("warm-up", work, lambda _: None, self.failed.emit, quiet=True)

    def reopen_last(self) -> None:
        for recent in wait_for(recent_cases)[:1]:
            self.open(recent.path)

    def paste(self, text: str) -> None:
        """Take a whole document. It never goes into the file, or under the results, of another case."""
        self._state.attempt(lambda: self._take_pasted(wait_for(lambda: read_pasted(text))))

    def _take_pasted(self, parsed: ParsedJudgment) -> None:
        document, case = self._document, parsed.case()
        saved = document.saved
        kept = document.path, saved.number, saved.notes, saved.questions[1:], saved.questions[0].results
        if self._had_text and any(kept):
            # A text that was deleted to make room is not a change to offer for saving.
            while not document.case.text.strip() and document.can_undo:
                document.undo()
            if not self.start(_saved(parsed), unsaved=True):
                return
        else:
            if not document.case.text and document.case.defendant:
                # What the user entered before pasting stands.
                case = case.changed(
                    defendant=document.case.defendant,
                    question=document.case.question,
                    true_answer=document.case.true_answer,
                )
            document.edit_all(lambda _: case)
            if parsed.case_number:
                document.describe(number=parsed.case_number)
        self._introduce(parsed)
