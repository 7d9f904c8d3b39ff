"""The Study tab: its controls, beside the sections of the open study."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.case.files import CaseFiles
from lawaudit_gui.ui.document_dialogs import save_output
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.study.comparison import Comparison
from lawaudit_gui.ui.study.controls import Controls
from lawaudit_gui.ui.study.dialogs import ImportDialog
from lawaudit_gui.ui.study.queue import TaggingQueue
from lawaudit_gui.ui.study.session import StudySession
from lawaudit_gui.ui.widgets.layouts import column
from lawaudit_gui.ui.widgets.sections import SectionsPage, beside


class StudyPanel(QWidget):
    def __init__(self, state: State, files: CaseFiles, engine: Engine) -> None:
        super().__init__()
        self._state, self._files = state, files
        self.session = session = StudySession(self, state, files.runner, engine.runner)
        self.queue, self.page = TaggingQueue(state, files, engine), SectionsPage(state)
        self.controls, self.comparison = (
            Controls(state, session, self.queue, self.ask_import),
            Comparison(state, session),
        )
        self.notice = self.page.notice
        self.page.activated.connect(self._open)
        self.page.add_view("comparison", tr("Side by side"), self.comparison)
        session.failed.connect(self.notice.warn)
        session.told.connect(self.notice.tell)
        session.changed.connect(self._refresh)
        self.setLayout(column(beside(self.controls, self.page)))
        self._refresh()

    def ask_import(self, paths: Sequence[Path] = ()) -> None:
        ImportDialog(self, paths, self.session.import_into).open()

    def export_report(self) -> None:
        result = self.session.shown.result
        if result.snapshot.entries:
            write = partial(result.save_pdf, paper=self._state.settings.paper)
            save_output(self.notice, tr("Report card") if result.is_card else tr("Study"), write, ".pdf")
        else:
            self.notice.warn(UserError(tr("The study has no audits yet, so there is nothing to report.")))

    def _refresh(self) -> None:
        self.page.display(
            self.session.shown.sections, without=() if self.comparison.has_pairs else ["comparison"]
        )

    def _open(self, focus: Focus) -> None:
        """A row or point is named "FILE/CASE" for a result, and "/CASE" for a case."""
        file, _, name = (focus.name or "").partition("/")
        result = self.session.shown.result
        if entry := next(
            (one for one in result.snapshot.entries if (one.file, one.case) == (file, name)), None
        ):
            # As a copy: tags are changed in the study's case, for all the models at once.
            self._files.open(
                result.snapshot.folders.results / file, read=lambda _: result.open_entry(entry), own=False
            )
        elif cases := [one for one in self.session.cases if one.name == name and not file]:
            self.queue.begin(cases)
