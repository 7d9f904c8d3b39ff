"""The main window: the three tabs, the model in use, and progress."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QTabWidget

from lawaudit_gui.api import stored_data
from lawaudit_gui.audit.sections import how_to_read
from lawaudit_gui.case.files import example
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import shortened
from lawaudit_gui.casefile.file import SUFFIX as CASE
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.doctor import Check, checks
from lawaudit_gui.errors import ModelError, UserError
from lawaudit_gui.fair.file import SUFFIX as ANALYSIS
from lawaudit_gui.fair.predictors.result import SUFFIX as PREDICTOR
from lawaudit_gui.language import Language, current_language, tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.settings import Settings
from lawaudit_gui.study.cases import INDEX
from lawaudit_gui.ui.case.files import CaseFiles
from lawaudit_gui.ui.case.queue_dialog import QueueDialog
from lawaudit_gui.ui.case.tab import CaseTab
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.fair.panel import FairPanel
from lawaudit_gui.ui.fair.table_dialog import TABLES
from lawaudit_gui.ui.menus import Menus
from lawaudit_gui.ui.models.jobs import Models
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.study.panel import StudyPanel
from lawaudit_gui.ui.view_memory import ViewMemory
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import Label, caption, link_button, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import column, scroll_area
from lawaudit_gui.ui.widgets.sections import SectionsView
from lawaudit_gui.ui.widgets.status import Status


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.state = state = State(self, SavedCase.of(example("market", current_language())), settings)
        self.engine, self.files = Engine(state), CaseFiles(self, state)
        self.models = Models(state, self.engine)
        # The device with its precision, and the model and settings for which that precision holds.
        self._device: tuple[str, object] = "", None
        self.case_tab = CaseTab(state, self.engine, self.files)
        self.case_pane, self.results = self.case_tab.pane, self.case_tab.results
        self.study, self.fair = (
            StudyPanel(state, self.files, self.engine),
            FairPanel(state, self.engine),
        )
        self.case_tab.stack.insertWidget(0, self.study.queue)
        self.tabs = named(QTabWidget(documentMode=True), tr("Panels"))
        self.tabs.tabBar().setObjectName("panels")
        for panel, title in ((self.case_tab, tr("Case")), (self.study, tr("Study")), (self.fair, "FAIR")):
            self.tabs.addTab(panel, title)
        self.model_button = link_button("", self.choose_model)
        self.model_button.setToolTip(tr("Choose a model…"))
        self.model_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setCornerWidget(self.model_button)
        self.status = Status(self.files.runner, self.engine.runner)
        self.setCentralWidget(self.tabs)
        self.setStatusBar(self.status)
        self._menus = Menus(self)
        self._memory = ViewMemory(self, {"case": self.case_tab, "study": self.study, "fair": self.fair})
        self._connect()
        self.case_pane.editor.set_zoom(self._memory.restore())
        self._refresh()
        self.case_pane.editor.setFocus()

    def _connect(self) -> None:
        state, engine = self.state, self.engine
        for changed in (state.changed, self.fair.session.changed, self.study.session.changed):
            changed.connect(self._refresh)
        self.tabs.currentChanged.connect(lambda _: self._refresh())
        state.replacing.connect(partial(self.tabs.setCurrentWidget, self.case_tab))
        engine.device_known.connect(self._show_device)
        engine.runner.progressed.connect(lambda _: self._show_model())
        engine.model_needed.connect(self.choose_model)
        self.models.choice_needed.connect(self.choose_model)
        for source in (engine, self.files):
            source.failed.connect(self._failed)
        engine.told.connect(lambda text: self.panel.notice.tell(text))
        self.files.told.connect(self.status.tell)
        self.study.queue.committing.connect(self.case_pane.form.commit)
        self.study.queue.finished.connect(partial(self.tabs.setCurrentWidget, self.study))
        for panel in (self.case_tab, self.study, self.fair):
            self.case_pane.editor.zoomed.connect(panel.page.set_zoom)
            panel.page.report_wanted.connect(panel.export_report)
        self.fair.judgments.case_wanted.connect(self.files.start_text)

    def begin(self, file: Path | None = None) -> None:
        """What waits until the window is on the screen."""
        self.files.warm_up()
        recovered = self.files.recover()
        if self.fair.session.files.recover():
            self.tabs.setCurrentWidget(self.fair)
        elif not (file or recovered):
            self.files.reopen_last()
        if file and not recovered:
            self.open([file])
        self.files.runner.ended.connect(self._warm_up_engine)
        self._warm_up_engine()

    def _warm_up_engine(self) -> None:
        """Once the first case is drawn, which takes twice as long while torch is being imported."""
        if not self.files.runner.lanes:
            self.files.runner.ended.disconnect(self._warm_up_engine)
            self.engine.warm_up()

    @property
    def panel(self) -> CaseTab | StudyPanel | FairPanel:
        """The tab in front, which Open, Save and Export act on."""
        return (self.case_tab, self.study, self.fair)[self.tabs.currentIndex()]

    @cached_property
    def queue(self) -> QueueDialog:
        return QueueDialog(self, self.state, self.engine, self.files)

    def open(self, paths: list[Path]) -> None:
        """A folder, table or .txt file could be meant for several tabs, so the one in front decides."""
        first, suffixes = paths[0], {path.suffix.lower() for path in paths}
        is_folder, is_fairs = wait_for(first.is_dir), bool(suffixes & {ANALYSIS, PREDICTOR})
        is_case = len(paths) == 1 and (
            CASE in suffixes or (".json" in suffixes and self.panel is not self.fair)
        )
        is_table = is_folder or bool(suffixes & ({*TABLES} - {".txt", ".json"}))
        if first.name == INDEX or (is_folder and self.panel is self.study):
            self.tabs.setCurrentWidget(self.study)
            self.study.session.open(first)
        elif is_case:
            self.files.open(first)
        elif not is_fairs and (
            self.panel is self.study or (self.panel is self.case_tab and suffixes & {".jsonl", ".parquet"})
        ):
            self.tabs.setCurrentWidget(self.study)
            self.study.ask_import(paths)
        elif is_fairs or is_table or self.panel is self.fair:
            self.tabs.setCurrentWidget(self.fair)
            self.fair.session.open(paths)
        elif len(paths) > 1:
            self.queue.cases.add(paths)
            self.show_queue()
        else:
            self.files.open(first)

    def export_report(self) -> None:
        self.panel.export_report()

    def reset_view(self) -> None:
        self.case_pane.editor.set_zoom(0)
        for panel in (self.case_tab, self.study, self.fair):
            panel.page.reset_dividers()

    def new_case(self) -> None:
        if self.files.start_case(Case(text="")):
            self.edit_case()

    def edit_case(self) -> None:
        self.tabs.setCurrentWidget(self.case_tab)
        self.case_pane.editor.setFocus()

    def show_view(self, index: int) -> None:
        self.panel.page.tabs.setCurrentIndex(index)

    def show_queue(self) -> None:
        self.queue.show()
        self.queue.raise_()

    def choose_model(self, needed: Language | None = None) -> None:
        """`needed` is the language of a request that waits for a model."""
        language = needed or self.state.case.written_in
        if needed is None:
            self.engine.forget_request()
        self.models.choose(self, language)

    def forget_cases(self) -> None:
        text = tr(
            "Clear everything that LawAudit has stored about cases? That is cached scores, recovery copies "
            "of unsaved work, the list of recent cases, and remembered folders and columns. Your own "
            "files stay."
        )
        if forms.ask(self, text, tr("Clear"), tr("Cancel")) == 0:
            self.state.configure(wait_for(partial(stored_data.forget_cases, self.state.settings)))
            self.files.drop_recovery()
            self.fair.session.files.drop_recovery()
            self.panel.notice.tell(stored_data.forgotten())

    def explain(self) -> None:
        section, view = how_to_read(), SectionsView(self.state, first_title=False)
        form = Form(self, section.title, closes_only=True)
        form.arrange((view, 1))
        view.display([replace(section, place="summary")])
        form.resize(720, 380)
        form.open()

    def check_machine(self) -> None:
        def show(found: list[Check]) -> None:
            form = Form(self, tr("This machine"), closes_only=True)
            lines = (Label(check.line, "warning" if check.mend else "ink") for check in found)
            form.arrange((scroll_area(column(*lines, None, margin=8), tr("This machine")), 1), width=680)
            form.resize(720, 420)
            form.open()

        self.engine.runner.start("doctor", lambda _: [checks()], show, self._failed)

    def _failed(self, error: UserError | None) -> None:
        offers = [(tr("Choose a model…"), self.choose_model)] * isinstance(error, ModelError)
        self.panel.notice.warn(error, *offers)

    @property
    def _placed(self) -> object:
        return self.engine.model_name, self.state.settings.precision, self.state.settings.device

    def _show_device(self, device: str) -> None:
        self._device = device or self._device[0], self._placed
        self._show_model()

    def _show_model(self) -> None:
        name = self.engine.model_name
        parts = [
            shortened(short_name(name), 48) if name else tr("No model yet"),
            tr("as the paper does") * self.state.settings.as_published,
            self._device[0] if self._device[1] == self._placed else self._device[0].partition(", ")[0],
            tr("downloading") if self.engine.runner.is_running("download") else tr("offline"),
        ]
        self.model_button.setText(caption(" · ".join(filter(None, parts))))

    def _refresh(self) -> None:
        front = self.panel.session
        untitled = self.files.name() if self.panel is self.case_tab else tr("Untitled")
        name = (front.path.name if front.path else untitled).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – LawAudit")
        self.setWindowModified(front.is_modified)
        self._menus.refresh()
        self._show_model()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self.files.may_leave() and self.fair.session.may_leave()):
            event.ignore()
            return
        self._memory.save(self.case_pane.editor.zoom)
        # Loading a model cannot be interrupted, and the user need not watch the wait.
        self.hide()
        self.results.stop()
        self.files.stop()
        self.fair.session.files.stop()
        self.engine.stop()
        self.closed.emit()
