"""Several cases audited unattended, each with its PDF."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from lawaudit_gui.api.queue import queueing
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.ui.case.files import CaseFiles, case_filters
from lawaudit_gui.ui.document_dialogs import choose_inputs
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Label, button, checkbox, main_button, named, tooltip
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
        self.paths: list[Path] = []
        self.list, self.view, self.notice = (
            named(QListWidget(), tr("Cases")),
            SectionsView(state, first_title=False),
            Notice(),
        )
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setMaximumHeight(150)
        self.bias = checkbox(tr("Also check each for bias"), False)
        self.anonymise = checkbox(tr("Replace names in the PDFs"), False)
        self.caution = Label(
            tr("A name can be missed. Read each PDF before you pass it on."),
            "warning",
        )
        self.caution.hide()
        self.anonymise.toggled.connect(self.caution.setVisible)
        self.add_button, self.remove_button = (
            button(tr("Add cases…"), self._browse),
            button(tr("Remove"), self._remove),
        )
        self.start_button = main_button(tr("Start"), self._start_or_stop)
        hint = tr(
            "Each tagged case is audited and saved, and its PDF is written beside it. You can close this "
            "window and go on working: your own audits come first."
        )
        self.setLayout(
            column(
                Label(hint),
                row((self.list, 1), column(self.add_button, self.remove_button, None)),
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
        engine.runner.ended.connect(lambda _: self._refresh())
        self._refresh()

    def add(self, paths: list[Path]) -> None:
        for path in paths:
            if path not in self.paths:
                self.paths.append(path)
                QListWidgetItem(path.name, self.list).setToolTip(tooltip(str(path)))
        self._refresh()

    def _browse(self) -> None:
        self.add(choose_inputs(self, case_filters(), many=True))

    def _remove(self) -> None:
        if (place := self.list.currentRow()) >= 0:
            self.list.takeItem(place)
            del self.paths[place]
        self._refresh()

    def _start_or_stop(self) -> None:
        if self._engine.runner.is_running(_LANE):
            self._engine.runner.cancel(_LANE)
        # The queue reads the open case from its file, and saves into it.
        elif self._files.path not in self.paths or self._files.may_leave():
            self._engine.ensure_model(self._state.case.written_in, self._start)

    def _start(self) -> None:
        workspace = self._state.workspace_snapshot()
        paths, bias, anonymise = list(self.paths), self.bias.isChecked(), self.anonymise.isChecked()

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
        self.start_button.setEnabled(bool(self.paths))
        for control in (self.add_button, self.remove_button, self.bias, self.anonymise):
            control.setEnabled(not is_running)
