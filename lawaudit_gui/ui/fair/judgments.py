"""The judgments in a table: where each value came from, its correction, and the way to the Case tab."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTableView, QWidget

from lawaudit_gui.case.text import shortened
from lawaudit_gui.fair.corpus.model import Corpus, Judgment, Target
from lawaudit_gui.language import tr
from lawaudit_gui.reading.judgments.citations import articles_in
from lawaudit_gui.ui.fair.session import Session
from lawaudit_gui.ui.widgets.controls import Choice, Index, Label, button, named, plain_table
from lawaudit_gui.ui.widgets.layouts import column, row

# Milliseconds from the last key to the correction.
_COMMIT_AFTER = 600


def _titles() -> dict[str, str]:
    return {
        "case_no": tr("Case number"),
        "articles": tr("Articles"),
        "outcome": tr("Outcome"),
        "instance": tr("Instance"),
        "appeal": tr("Appeal"),
        "articles_below": tr("Articles below"),
        "probation": tr("Probation"),
        "facts": tr("Facts"),
    }


def _options(corpus: Corpus, field: str) -> dict[Any, str]:
    """The values that a field may be corrected to, with their titles. Empty for a field that is typed."""
    yes_no = {None: "–", True: tr("Yes"), False: tr("No")}
    options: dict[str, dict[Any, str]] = {
        "outcome": yes_no,
        "probation": yes_no,
        "instance": {
            None: "–",
            "first": tr("First instance"),
            "appeal": tr("Appeal"),
            "retrial": tr("Retrial"),
        },
        "appeal": {None: "–", "upheld": tr("Upheld"), "varied": tr("Varied"), "remanded": tr("Remanded")},
    }
    options |= {
        f"{one.name}=": {None: "–"} | {choice: choice for choice in one.choices} for one in corpus.labellings
    }
    return options.get(field, {})


def _shown(corpus: Corpus, judgment: Judgment, field: str) -> str:
    value = judgment.field(field)
    words = _options(corpus, field).get(value) or ("; ".join(value) if isinstance(value, tuple) else value)
    label = judgment.labels.get(field[:-1]) if field.endswith("=") else None
    if field in judgment.corrected or (label and label.correction):
        return f"✎ {words}"
    return f"{words} {label.probability:.0%}" if label and label.choice else words


def _source(corpus: Corpus, judgment: Judgment, field: str) -> str:
    if field in ("facts", "case_no"):
        return str(judgment.field(field))
    asked = next((one for one in corpus.labellings if field == f"{one.name}="), None)
    return (
        f"{asked.question}\n\n{judgment.facts}"
        if asked
        else judgment.evidence.get(field) or tr("No sentence gave this value.")
    )


class _Judgments(QAbstractTableModel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.rows: list[int] = []
        self.fields: list[str] = []

    @property
    def corpus(self) -> Corpus:
        return self._session.saved.corpus

    def judgment(self, row: int) -> Judgment:
        return self.corpus.judgments[self.rows[row]]

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.fields)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        if not wanted:
            return None
        return _titles().get(self.fields[section]) or tr("{name} (model-labelled)").format(
            name=self.fields[section][:-1]
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        judgment, field = self.judgment(index.row()), self.fields[index.column()]
        return shortened(_shown(self.corpus, judgment, field)[:300], 120)


class JudgmentsPage(QWidget):
    case_wanted = Signal(str)
    export_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.judgments = session, _Judgments(session)
        self.caption, self.all_button = Label(), button(tr("Show all"), self.show_citing)
        self.export_button = button(tr("Export CSV…"), self.export_wanted.emit)
        # The row and field that `typed` stands for, which the table's current cell may already have left.
        self._typed_for: tuple[int, str] | None = None
        self.table = plain_table(QTableView(), tr("Judgments"))
        self.table.setModel(self.judgments)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.source = named(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Where the value came from")
        )
        self.source.setPlaceholderText(tr("Click a value to see the sentence that it came from."))
        self.source.setMaximumHeight(84)
        self.choice, self.typed = Choice(tr("Correct it")), named(QLineEdit(), tr("Correct it"))
        self._correcting = Label(tr("Correct it"), wrap=False)
        self.open_button = button(tr("Open in the Case tab"), self._open)
        tools = row(self._correcting, self.choice, (self.typed, 3), None, self.open_button)
        self.setLayout(
            column(
                row((self.caption, 1), self.all_button, self.export_button),
                (self.table, 1),
                self.source,
                tools,
                margin=10,
            )
        )
        self.table.selectionModel().currentChanged.connect(self._describe)
        self.choice.chosen.connect(self._correct)
        # What is typed takes effect by itself, so that the recovery copy has it too.
        self._typing = QTimer(self, singleShot=True, interval=_COMMIT_AFTER)
        self._typing.timeout.connect(self._commit)
        self.typed.textEdited.connect(lambda _: self._typing.start())
        self.typed.editingFinished.connect(self._commit)
        session.files.committing.connect(self._commit)
        session.files.replacing.connect(lambda: self.typed.setModified(False))
        session.loaded.connect(self.show_citing)
        session.labelled.connect(self.show_citing)
        self.show_citing()

    def show_citing(self, article: str | None = None, target: Target = "outcome") -> None:
        """List the judgments that cite an article, or all of them."""
        corpus = self.judgments.corpus
        judgments = corpus.judgments
        is_read = any(one.instance for one in judgments)
        self.judgments.beginResetModel()
        self.judgments.rows = [
            at for at, one in enumerate(judgments) if article is None or article in one.treatments(target)
        ]
        self.judgments.fields = list(_titles()) if is_read else ["case_no", "articles", "outcome", "facts"]
        self.judgments.fields[-1:-1] = [f"{one.name}=" for one in corpus.labellings]
        self.judgments.endResetModel()
        for place, field in enumerate(self.judgments.fields[:-1]):
            self.table.setColumnWidth(place, 88 if _options(corpus, field) and field in _titles() else 180)
        text = tr("{count:,} judgments cite {article}.") if article else tr("{count:,} judgments.")
        self.caption.setText(text.format(count=len(self.judgments.rows), article=article))
        self.all_button.setVisible(article is not None)
        self.export_button.setEnabled(bool(judgments))
        self._describe()

    def _current(self) -> tuple[Judgment, str] | None:
        index = self.table.currentIndex()
        return (
            (self.judgments.judgment(index.row()), self.judgments.fields[index.column()])
            if index.isValid()
            else None
        )

    def _describe(self) -> None:
        self._commit()
        judgment, field = self._current() or (None, "")
        self.open_button.setEnabled(judgment is not None)
        options = _options(self.judgments.corpus, field)
        self.choice.setVisible(bool(options))
        self.typed.setVisible(field.startswith("articles"))
        self._correcting.setVisible(bool(options) or field.startswith("articles"))
        if judgment is None:
            self.source.clear()
            return
        self._typed_for = self.judgments.rows[self.table.currentIndex().row()], field
        self.source.setPlainText(_source(self.judgments.corpus, judgment, field))
        self.choice.offer(options.items(), judgment.field(field))
        self.typed.setText("; ".join(judgment.field(field)) if field.startswith("articles") else "")
        self.typed.setCursorPosition(0)

    def _commit(self) -> None:
        if self._typed_for and self.typed.isModified():
            self.typed.setModified(False)
            self._session.correct(*self._typed_for, articles_in(self.typed.text()))
            self.table.viewport().update()

    def _correct(self, value: Any) -> None:
        if current := self._current():
            self._session.correct(self.judgments.rows[self.table.currentIndex().row()], current[1], value)
            self.table.viewport().update()
            self._describe()

    def _open(self) -> None:
        if current := self._current():
            self.case_wanted.emit(current[0].facts)
