"""The analysis that the FAIR panel has open, and the jobs that change it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.fair import analysis as fair
from lawaudit_gui.api.fair import predictors
from lawaudit_gui.casefile.open_file import OpenFile
from lawaudit_gui.fair.corpus.model import Corpus, Labelling
from lawaudit_gui.fair.corpus.synthetic import example_corpus
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.fair.file import SUFFIX, SavedAnalysis, encode_analysis, open_analysis, open_predictor
from lawaudit_gui.fair.predictors.result import SUFFIX as PREDICTOR
from lawaudit_gui.fair.predictors.result import Curve, Predictor, Training, TrainingOptions
from lawaudit_gui.language import current_language, tr
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.ui.document_dialogs import choose_folder
from lawaudit_gui.ui.documents import DocumentFiles
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.fair.dialogs import LabelDialog, TrainDialog
from lawaudit_gui.ui.fair.predictor_dialog import PredictorDialog
from lawaudit_gui.ui.fair.table_dialog import choose_tables, read_tables
from lawaudit_gui.ui.jobs import Background
from lawaudit_gui.ui.state import State

# The lanes of the jobs whose results belong to the corpus that is open.
_LANES = ("effects", "train", "train-model", "label")


class Session(QObject):
    changed = Signal()
    # Another corpus has taken the place of the last.
    loaded = Signal()
    # A UserError, or None when a new job begins.
    failed = Signal(object)
    # The key of the view that a job has just filled.
    view_wanted = Signal(str)
    labelled = Signal()

    def __init__(self, parent: QWidget, state: State, engine: Engine) -> None:
        super().__init__(parent)
        self._parent, self._state, self._engine, self._runner = parent, state, engine, engine.runner
        self._file = OpenFile(
            SavedAnalysis(corpus=Corpus(judgments=())), SUFFIX, open_analysis, encode_analysis
        )
        self.files = DocumentFiles(parent, self._file, self._runner, tr("Save this analysis?"))
        self.may_leave = self.files.may_leave
        # The tables that the judgments came from, which no export may replace.
        self.tables: Sequence[Path] = ()
        # The loss curves of the training that is running.
        self.curves: list[Curve] = []
        self._unfinished: Labelling | None = None
        self._is_new = False
        self.files.name = lambda: self.tables[0].stem if self.tables else "FAIR"
        self.files.replacing.connect(self._replacing)
        self.files.failed.connect(self.failed)
        self._file.listeners.append(self._file_changed)
        self._runner.ended.connect(self._ended)

    @property
    def saved(self) -> SavedAnalysis:
        return self._file.content

    @property
    def path(self) -> Path | None:
        return self._file.path

    @property
    def is_modified(self) -> bool:
        return self._file.is_modified

    def _replacing(self) -> None:
        self._runner.cancel(*_LANES)
        self._is_new, self.tables = True, ()

    def _file_changed(self) -> None:
        if self._is_new:
            self._is_new = False
            self.loaded.emit()
        self.changed.emit()

    def _update(self, **parts: Any) -> None:
        self._file.set(self.saved.model_copy(update=parts))

    def _ended(self, lane: str) -> None:
        if lane == "train" and self.curves:
            self.curves = []
            self.changed.emit()

    def _start(
        self,
        lane: str,
        work: Callable[[ProgressCallback], Iterable[Any]],
        on_result: Callable[[Any], object],
        background: Background = "pause",
    ) -> None:
        self.failed.emit(None)
        self._runner.start(lane, work, on_result, self.failed.emit, background=background)  # type: ignore[arg-type]

    def _corpus(self) -> Corpus:
        """The corpus with any correction that is still being typed."""
        self.files.committing.emit()
        return self.saved.corpus

    def choose(self) -> None:
        self.open(choose_tables(self._parent, SUFFIX, PREDICTOR))

    def choose_folder(self) -> None:
        if folder := choose_folder(self._parent):
            self.open([folder])

    def open(self, paths: Sequence[Path]) -> None:
        def start(saved: SavedAnalysis) -> None:
            if self.files.start(saved):
                self.tables = paths

        def take(sheet: Any, columns: Any) -> None:
            self._start("tables", lambda report: [fair.load_sheet(sheet, columns, report)], start)

        suffixes = {path.suffix.lower() for path in paths}
        self.failed.emit(None)
        if SUFFIX in suffixes:
            self.files.open(paths[0], lambda _: fair.open_saved(paths, {}, None) or self.saved)
        elif suffixes == {PREDICTOR}:
            self._start("tables", lambda _: map(open_predictor, paths), self.use)
        else:
            read_tables(self._parent, self._state, self._runner, "tables", paths, take, self.failed.emit)

    def open_example(self) -> None:
        language = current_language()
        self._start("tables", lambda _: [SavedAnalysis(corpus=example_corpus(language))], self.files.start)

    def correct(self, index: int, field: str, value: Any) -> None:
        """A job that is running goes on, and its result is marked as out of date."""
        if self.saved.corpus.judgments[index].field(field) != value:
            self._update(corpus=self.saved.corpus.with_correction(index, field, value))

    def estimate(self, options: EffectOptions) -> None:
        def arrived(analysis: Any) -> None:
            self._update(analysis=analysis)
            self.view_wanted.emit("effects")

        corpus = self._corpus()
        self._start("effects", lambda report: [fair.estimate(corpus, options, report)], arrived)

    def offer_training(self, effects: EffectOptions) -> None:
        last = self.saved.training.options if self.saved.training else TrainingOptions()
        TrainDialog(self._parent, last.changed(effects=effects), self.train).open()

    def _ask_model(
        self, lane: str, corpus: Corpus, job: Callable[..., Any], on_result: Callable[[Any], object]
    ) -> None:
        """Run `job(asked, report)` once the user has chosen a model for the corpus's language."""

        def work(report: ProgressCallback) -> list[Any]:
            return [job(predictors.open_model(corpus, self._state.workspace), report)]

        self._engine.ensure_model(corpus.written_in, partial(self._start, lane, work, on_result, "restart"))

    def train(self, options: TrainingOptions, with_model: bool = False) -> None:
        def arrived(result: Training | list[Curve]) -> None:
            if isinstance(result, list):
                self.curves = result
                self.changed.emit()
                return
            self.curves = []
            self._update(training=result)
            if with_model and len(result.predictors) == len({*options.predictors}):
                job = partial(predictors.add_model, corpus, result)
                self._ask_model("train-model", corpus, job, lambda whole: self._update(training=whole))

        corpus = self._corpus()
        self._runner.cancel("train-model")
        self._start("train", partial(predictors.training_steps, corpus, options), arrived)
        self.view_wanted.emit("predictors")

    def use(self, predictor: Predictor) -> None:
        PredictorDialog(self._parent, self._state, self._runner, predictor).open()

    def offer_labelling(self) -> None:
        LabelDialog(self._parent, self.saved.corpus, self._unfinished, self.label).open()

    def label(self, labelling: Labelling) -> None:
        def arrived(found: Any) -> None:
            # Into the corpus as it is now, with whatever was corrected meanwhile.
            self._unfinished = None
            self._update(corpus=self.saved.corpus.with_labels(*found))
            self.labelled.emit()
            self.view_wanted.emit("judgments")

        corpus, self._unfinished = self._corpus(), labelling
        self._ask_model("label", corpus, partial(predictors.label_rows, corpus, labelling), arrived)

    def save(self, choose: bool = False) -> bool:
        return bool(self.saved.corpus.judgments) and self.files.save(choose)
