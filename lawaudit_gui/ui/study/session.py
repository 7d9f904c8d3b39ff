"""The study that the tab has open, and the jobs that change it. Everything in it is saved as it goes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.studies.cases import ImportResult, import_cases
from lawaudit_gui.api.studies.result import StudyResult
from lawaudit_gui.api.studies.run import RunOptions, open_study, study_steps
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.places import RESOURCES
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.sections.model import Section
from lawaudit_gui.study.cases import StudyCase, Task
from lawaudit_gui.study.entries import FigureKind
from lawaudit_gui.study.snapshot import Folders, Snapshot
from lawaudit_gui.ui.document_dialogs import choose_folder
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.state import State

# Brings cases into a folder.
Importer = Callable[[Path, ProgressCallback], ImportResult]
# How many of an import's problems the notice lists.
_LISTED_PROBLEMS = 3


@dataclass(frozen=True)
class Shown:
    """A result with its sections, which are built off the window's thread."""

    result: StudyResult
    sections: Sequence[Section]


class StudySession(QObject):
    changed = Signal()
    failed = Signal(object)
    told = Signal(str)
    is_modified = False

    def __init__(self, parent: QWidget, state: State, file_runner: Runner, model_runner: Runner) -> None:
        super().__init__(parent)
        self._parent, self._state = parent, state
        self.file_runner, self._model_runner = file_runner, model_runner
        self.task: Task = "audit"
        self.figures: FigureKind = "default"
        self.correct_only = False
        # Of the study that is open.
        self.folders: Folders | None = None
        self.shown = self._prepared(Snapshot(Folders("audit", None, Path()), (), (), (), ()))
        model_runner.ended.connect(lambda lane: self.refresh() if lane == "study" else None)

    @property
    def path(self) -> Path | None:
        return (self.folders.cases or self.folders.results) if self.folders else None

    @property
    def snapshot(self) -> Snapshot:
        return self.shown.result.snapshot

    @property
    def cases(self) -> Sequence[StudyCase]:
        return self.snapshot.cases

    @property
    def is_running(self) -> bool:
        return self._model_runner.is_running("study")

    def _prepared(self, snapshot: Snapshot) -> Shown:
        result = StudyResult(snapshot, self.figures, self.correct_only)
        return Shown(result, result.sections())

    def _show(self, shown: Shown) -> None:
        self.shown, self.folders = shown, shown.result.snapshot.folders
        self.task = self.folders.task
        self.changed.emit()

    def _load(self, read: Callable[[ProgressCallback], Snapshot], quiet: bool = False) -> None:
        # A refresh must not cancel an import.
        if not (quiet and self.file_runner.is_running("study")):
            self.file_runner.cancel("study-refresh")
            lane = "study-refresh" if quiet else "study"
            self.file_runner.start(
                lane, lambda report: [self._prepared(read(report))], self._show, self.failed.emit, quiet
            )

    def show_figures(self, figures: FigureKind, correct_only: bool) -> None:
        self.figures, self.correct_only, snapshot = figures, correct_only, self.snapshot
        if self.folders:
            self._load(lambda _: snapshot, quiet=True)

    def choose(self) -> None:
        if folder := choose_folder(self._parent, tr("A folder of cases, or of a study's audits")):
            self.open(folder)

    def open(self, chosen: Path, task: Task | None = None) -> None:
        """A folder of results opens as its own kind of study, unless `task` asks for the other."""
        self._model_runner.cancel("study")
        self.failed.emit(None)
        usual = self.task
        self._load(lambda report: open_study(chosen, task, usual, report))

    def switch(self, task: Task) -> None:
        """Between the audits and the report card of the same cases."""
        self.task = task
        if self.path:
            self.open(self.path, task)
        self.changed.emit()

    def refresh(self) -> None:
        """The cases may have been edited meanwhile. A running study brings its own results."""
        if (folders := self.folders) and not self.is_running:
            self._load(lambda report: open_study(folders, progress=report), quiet=True)

    def import_into(self, importer: Importer) -> None:
        """Into the open study, or else into a folder that the user chooses."""
        if self.folders and self.folders.cases:
            cases, where = self.folders.cases, self.folders
        elif chosen := choose_folder(self._parent, tr("A folder for the study's cases")):
            cases, where = chosen, None
        else:
            raise UserError(tr("Choose a folder for the study's cases."))
        task = self.task

        def work(report: ProgressCallback) -> Iterator[tuple[ImportResult, Shown]]:
            yield importer(cases, report), self._prepared(open_study(where or cases, task, progress=report))

        def arrived(found: tuple[ImportResult, Shown]) -> None:
            problems = list(found[0].problems)
            if (rest := len(problems) - _LISTED_PROBLEMS) > 0:
                problems[_LISTED_PROBLEMS:] = [tr("Further problems: {count:,}.").format(count=rest)]
            self._show(found[1])
            self.told.emit("\n".join([" ".join(found[0].sentences), *problems]))

        self.failed.emit(None)
        self.file_runner.cancel("study-refresh")
        self.file_runner.start("study", work, arrived, self.failed.emit)

    def open_example(self) -> None:
        try:
            self.import_into(
                lambda folder, report: import_cases(
                    sorted((RESOURCES / "study").iterdir()), folder, progress=report
                )
            )
        except UserError as error:
            self.failed.emit(error)

    def run(self, models: Sequence[str], options: RunOptions) -> None:
        """It gives way to an audit, and then goes on from its saved results."""
        if not (self.folders and self.folders.cases and models):
            self.failed.emit(UserError(tr("Open a folder of cases, and tick at least one model.")))
            return
        # Settings that change while the study waits must not start it afresh under others.
        folders, workspace = self.folders, self._state.workspace_snapshot()

        def work(report: ProgressCallback) -> Iterator[Shown]:
            return map(self._prepared, study_steps(folders, models, options, workspace, report))

        self.failed.emit(None)
        self.file_runner.cancel("study-refresh")
        self._model_runner.start("study", work, self._show, self.failed.emit, background="restart")

    def save(self, choose: bool = False) -> bool:
        self.told.emit(tr("A study is saved as it goes, in its own folder."))
        return True
