"""The Case tab: the document and its question on the left, the results on the right."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSplitter, QWidget

from lawaudit_gui.api.reports import save_report
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.report.cases import ReportOptions, ReportPart, audits_of, nothing_to_report
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.case.case_bar import CaseBar
from lawaudit_gui.ui.case.case_pane import CasePane
from lawaudit_gui.ui.case.comparison_dialog import ComparisonDialog
from lawaudit_gui.ui.case.files import CaseFiles
from lawaudit_gui.ui.case.report_dialog import ReportDialog
from lawaudit_gui.ui.case.results_pane import ResultsPane
from lawaudit_gui.ui.document_dialogs import choose_output, tell_saved, wait_for
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import action
from lawaudit_gui.ui.widgets.layouts import column, container


class CaseTab(QWidget):
    def __init__(self, state: State, engine: Engine, files: CaseFiles) -> None:
        super().__init__()
        self._state, self.session = state, files
        self.pane, self.results = CasePane(state, engine, files), ResultsPane(state, engine)
        self.page, self.notice = self.results.page, self.results.notice
        self.page.inputs = lambda: [files.path]
        self.ask_action = action(
            self, tr("Ask another question…"), self.pane.form.ask_another, "Ctrl+Shift+N"
        )
        self.compare_action = action(self, tr("Side by side…"), self.compare)
        self.bar = CaseBar(state, self.ask_action, self.compare_action, action(self, "", self.export_report))
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
        self.splitter.addWidget(self.pane)
        self.splitter.addWidget(container(column(self.bar, (self.results, 1))))
        self.splitter.setSizes([4100, 5900])
        self.stack = column((self.splitter, 1))
        self.stack.setContentsMargins(8, 8, 8, 0)
        self.setLayout(self.stack)
        self.pane.tag_elsewhere = self._tag_row
        self.pane.bias_wanted.connect(self.results.check_bias)
        self.results.audit_wanted.connect(self.pane.audit)
        self.results.phrases.shown.connect(self.pane.editor.reveal)
        self.results.phrases.marked.connect(self.pane.editor.mark)
        self.results.phrases.shaded.connect(self.pane.editor.show_proposals)
        self.page.activated.connect(self._reveal)
        files.imported.connect(lambda _: self.page.show_view("tags"))

    def _reveal(self, focus: Focus) -> None:
        """In a long document the words of what was clicked may be out of sight."""
        phrases = self._state.case.phrases if self._state.is_linked else ()
        for phrase in [one for index, one in enumerate(phrases) if focus.phrases >> index & 1][:1]:
            self.pane.editor.reveal(phrase.spans[0])

    def _tag_row(self, tag: Tag) -> bool:
        if row := self.results.phrases.focused:
            row.set_tag(tag)
        return row is not None

    def remove_question(self) -> None:
        document = self._state.document
        question = document.questions[document.question]
        text = tr("Remove this question and its results?\n\n{question}").format(question=question.title)
        is_sure = len(document.questions) == 1 or not question.results
        if is_sure or forms.ask(self, text, tr("Remove"), tr("Cancel")) == 0:
            self._state.attempt(lambda: document.remove_question(document.question))

    def compare(self) -> None:
        parts = [part for part in audits_of(self._state.document.saved) if part.results.audit]
        if len(parts) < 2:
            text = tr(
                "There must be two audits that are up to date. Audit another question, party or model first."
            )
            self.notice.warn(UserError(text))
        else:
            ComparisonDialog(self, self._state, parts).open()

    def export_report(self) -> None:
        self.pane.form.commit()
        if parts := audits_of(saved := self._state.document.saved):
            ReportDialog(self, self._state, parts, self._write_report).open()
        else:
            self.notice.warn(nothing_to_report(saved))

    def _write_report(self, options: ReportOptions, parts: Sequence[ReportPart]) -> bool:
        saved, own = self._state.document.saved, self.session.path
        # The file's name must not give away a name that the report replaces.
        name = tr("Report") if options.names else own.stem if own else self.session.name()
        if path := choose_output(self, name, ".pdf", inputs=[own]):
            # A report of everything also says what it had to leave out as out of date.
            chosen = None if len(parts) == len(audits_of(saved)) else parts
            wait_for(lambda: save_report(path, saved, options, chosen))
            tell_saved(self.notice, path)
        return path is not None
