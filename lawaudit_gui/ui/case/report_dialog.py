"""The case's number, author and notes, and what goes into its PDF."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import language_names, tr
from lawaudit_gui.report.cases import ReportOptions, ReportPart
from lawaudit_gui.ui.case.names_review import NamesReview
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import CheckList, Choice, Label
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import column, container, fields, row

# Returns False if the user backed out of choosing a file.
Export = Callable[[ReportOptions, Sequence[ReportPart]], bool]


class _Details:
    def __init__(self, state: State) -> None:
        self._document, saved = state.document, state.document.saved
        self.number, self.author = (
            QLineEdit(saved.number, maxLength=100),
            QLineEdit(saved.author, maxLength=100),
        )
        self.notes = QPlainTextEdit(saved.notes, tabChangesFocus=True)
        self.titled: dict[str, QWidget] = {
            tr("Case number"): self.number,
            tr("Author"): self.author,
            tr("Notes"): self.notes,
        }

    def store(self) -> None:
        self._document.describe(
            number=self.number.text(), author=self.author.text(), notes=self.notes.toPlainText()
        )


class DetailsDialog(Form):
    def __init__(self, parent: QWidget, state: State) -> None:
        super().__init__(parent, tr("Case number, author and notes"))
        self.details = _Details(state)
        self.arrange(
            fields(self.details.titled),
            Label(
                tr("They are saved with the case and printed in its report. The model never sees them."),
                "faint",
            ),
        )

    def apply(self) -> None:
        self.details.store()


class ReportDialog(Form):
    def __init__(self, parent: QWidget, state: State, parts: Sequence[ReportPart], export: Export) -> None:
        super().__init__(parent, tr("Export PDF"))
        self._state, self._parts, self._export = state, parts, export
        self.details, self.names = _Details(state), NamesReview(self)
        self.details.notes.setMaximumHeight(80)
        self.language = Choice(tr("Language"), language_names().items(), state.case.written_in)
        self.paper = Choice(tr("Paper"), [("a4", "A4"), ("letter", "Letter")], state.settings.paper)
        self.covered = CheckList(tr("The report covers"), Qt.TextElideMode.ElideRight)
        self.covered.setSpacing(2)
        for part in parts:
            self.covered.offer(part.title, "\n".join(part.title.rsplit(" · ", 1)), True)
        left = container(
            column(
                fields(self.details.titled | {tr("Language"): self.language, tr("Paper"): self.paper}),
                Label(tr("The report covers"), bold=True),
                (self.covered, 1),
            )
        )
        left.setFixedWidth(320)
        both = row(left, (self.names, 1))
        both.setSpacing(16)
        self.arrange((both, 1), width=820)
        self.fill_window(1100, 680)
        self.ok.setText(tr("Export…"))
        self.names.changed.connect(self._allow)
        self.covered.itemChanged.connect(lambda _: self._refresh())
        self.language.chosen.connect(lambda _: self._refresh())
        self.details.notes.textChanged.connect(lambda: self.names.set_notes(self.details.notes.toPlainText()))
        self._refresh()

    @property
    def _chosen(self) -> list[ReportPart]:
        ticked = Qt.CheckState.Checked
        return [
            part for index, part in enumerate(self._parts) if self.covered.item(index).checkState() == ticked
        ]

    def _refresh(self) -> None:
        cases = [part.case for part in self._chosen]
        self.names.set_cases(cases, self.details.notes.toPlainText(), self.language.value)
        self._allow()

    def _allow(self) -> None:
        self.ok.setEnabled(bool(self._chosen) and self.names.is_settled())

    def apply(self) -> None:
        if not self.names.is_settled():
            raise UserError(tr("Settle the names first."))
        self.details.store()
        self._state.configure(self._state.settings.changed(paper=self.paper.value))
        options = ReportOptions(
            self.language.value, self.paper.value, self.names.names(), self._state.settings.threshold
        )
        if not self._export(options, self._chosen):
            raise UserError(tr("Choose a file for the report."))

    def reject(self) -> None:
        """Notes that were typed here belong to the case, whether or not it is exported now."""
        self.details.store()
        super().reject()
