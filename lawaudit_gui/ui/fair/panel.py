"""The FAIR panel: its controls, beside the sections of the analysis and the list of judgments."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.fair.analysis import analysis_sections, save_report
from lawaudit_gui.fair.corpus.sections import corpus_cautions, judgments_table
from lawaudit_gui.fair.file import SavedAnalysis
from lawaudit_gui.fair.predictors.findings import predictor_title
from lawaudit_gui.fair.predictors.sections import loss_section
from lawaudit_gui.language import tr
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.document_dialogs import save_output
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.fair.controls import Controls
from lawaudit_gui.ui.fair.judgments import JudgmentsPage
from lawaudit_gui.ui.fair.session import Session
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, button
from lawaudit_gui.ui.widgets.layouts import column, container, row
from lawaudit_gui.ui.widgets.sections import SectionsPage, beside


class FairPanel(QWidget):
    def __init__(self, state: State, engine: Engine) -> None:
        super().__init__()
        self._state = state
        self.session = session = Session(self, state, engine)
        self.controls, self.judgments, self.page = (
            Controls(session),
            JudgmentsPage(session),
            SectionsPage(state),
        )
        self.notice, self.predictor = self.page.notice, Choice(tr("Predictor"))
        self.use_button = button(tr("Use this predictor…"), self._use)
        self._predictor_tools = container(row(None, self.predictor, self.use_button))
        self.page.add_controls("predictors", self._predictor_tools)
        self.page.add_view("judgments", tr("Judgments"), self.judgments)
        self.page.inputs = lambda: [session.path, *session.tables]
        self.setLayout(column(beside(self.controls, self.page)))
        self.page.activated.connect(self._list_citing)
        self.judgments.export_wanted.connect(self._export_judgments)
        session.failed.connect(self.notice.warn)
        session.files.told.connect(self.notice.tell)
        session.changed.connect(self._display)
        session.view_wanted.connect(self.page.show_view)
        session.loaded.connect(self._loaded)
        self._display()

    def _export(self, suffix: str, write: Callable[[Path, SavedAnalysis], None]) -> None:
        session = self.session
        session.files.committing.emit()
        saved, name = session.saved, session.path.stem if session.path else f"{session.files.name()}-FAIR"
        save_output(self.notice, name, lambda path: write(path, saved), suffix, inputs=self.page.inputs())

    def export_report(self) -> None:
        self._export(".pdf", partial(save_report, paper=self._state.settings.paper))

    def _export_judgments(self) -> None:
        self._export(".csv", lambda path, saved: save_csv(path, judgments_table(saved.corpus)))

    def _loaded(self) -> None:
        saved = self.session.saved
        self.page.show_view("effects" if saved.analysis else "predictors" if saved.training else "judgments")

    def _list_citing(self, focus: Focus) -> None:
        if focus.name and (analysis := self.session.saved.analysis):
            self.judgments.show_citing(focus.name, analysis.options.target)
            self.page.show_view("judgments")

    def _use(self) -> None:
        if training := self.session.saved.training:
            self.session.use(training.predictors[self.predictor.currentIndex()])

    def _display(self) -> None:
        saved, curves = self.session.saved, self.session.curves
        has_rows, training = bool(saved.corpus.judgments), None if curves else saved.training
        sections = analysis_sections(saved.model_copy(update={"training": training})) if has_rows else []
        if curves:
            sections.append(replace(loss_section(curves, curves[-1].predictor), title=tr("Predictors")))
        if not saved.analysis:
            advice = (
                tr("Check the judgments, then press Estimate.")
                if has_rows
                else tr("Load a table of judgments, or try the synthetic example.")
            )
            opening = [Sentence(tr("Which law articles drive the outcome?"), "headline"), Sentence(advice)]
            sections.insert(
                0, Section("advice", sentences=opening + corpus_cautions(saved.corpus), place="summary")
            )
        names = [one.name for one in training.predictors] if training else []
        self.predictor.offer([(name, predictor_title(name)) for name in names], self.predictor.value)
        self._predictor_tools.setVisible(bool(names))
        self.page.display(sections, without=() if has_rows else ["judgments"])
