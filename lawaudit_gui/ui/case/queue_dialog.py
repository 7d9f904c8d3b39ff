"""Several cases audited unattended, each with its PDF."""

from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from lawaudit_gui.api.queue import queueing
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.ui.case.files import CaseFiles, case_filters
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Label, button, checkbox, main_button
from lawaudit_gui.ui.widgets.file_list import FileList
from lawaudit_gui.ui.widgets.forms import Notice
from lawaudit_gui.ui.widgets.layouts import column, row
from lawaudit_gui.ui.widgets.sections import SectionsView

_LANE = "queue"


class QueueDialog(QDialog):
    """Closing it does not stop the queue, and opening it again shows how far that is."""

    def __init__(self, parent: QWidget, state: State, engine: Engine, files: CaseFiles) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Run several cases"))
        self._state, self._engine, self._files = state, engine, files
        self.cases = FileList(filters=case_filters(), folders=False)
        self.view, self.notice = SectionsView(state, first_title=False), Notice()
        self.bias = checkbox(tr("Also check each for bias"), False)
        self.anonymise = checkbox(tr("Replace names in the PDFs"), False)
        self.caution = Label(
            tr("A name can be missed. Read each PDF before you pass it on."),
            "warning",
        )
        self.caution.hide()
        self.anonymise.toggled.connect(self.caution.setVisible)
        self.start_button = main_button(tr("Start"), self._start_or_stop)
        hint = tr(
            "Each tagged case is audited and saved, and its PDF is written beside it. You can close this "
            "window and go on working: your own audits come first."
        )
        self.setLayout(
            column(
                Label(hint),
                self.cases,
                (self.view, 1),
                self.notice,
                self.caution,
                row(self.bias, self.anonymise, None, button(tr("Close"), self.hide), self.start_button),
                margin=12,
            )
        )
        self.resize(820, 520)
        waiting = Sentence(tr("Add saved cases that have their tags, and press Start."), "note")
        self.view.display([Section("queue", sentences=[waiting])])
        self.cases.changed.connect(self._refresh)
        engine.runner.ended.connect(lambda _: self._refresh())
        self._refresh()

    def _start_or_stop(self) -> None:
        if self._engine.runner.is_running(_LANE):
            self._engine.runner.cancel(_LANE)
        # The queue reads the open case from its file, and saves into it.
        elif self._files.path not in self.cases.paths or self._files.may_leave():
            self._engine.ensure_model(self._state.case.written_in, self._start)

    def _start(self) -> None:
        workspace = self._state.workspace_snapshot()
        paths, bias, anonymise = list(self.cases.paths), self.bias.isChecked(), self.anonymise.isChecked()

        def arrived(result: Any) -> None:
            self.view.display(result.sections())

        self.notice.hide()
        self._engine.runner.start(
            _LANE,
            lambda report: queueing(workspace, paths, report, bias=bias, anonymise=anonymise),
            arrived,
            self.notice.warn,
            background="restart",
        )
        self._refresh()

    def _refresh(self) -> None:
        is_running = self._engine.runner.is_running(_LANE)
        self.start_button.setText(tr("Stop") if is_running else tr("Start"))
        self.start_button.setEnabled(bool(self.cases.paths))
        for control in (self.cases, self.bias, self.anonymise):
            control.setEnabled(not is_running)
