"""Choosing tables, and saying in a preview which of their columns is which."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout, QTableWidget, QTableWidgetItem, QWidget

from lawaudit_gui.api.fair.analysis import open_sheet
from lawaudit_gui.case.text import shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.reading.tables.columns import (
    Columns,
    check_complete,
    header_key,
    role_titles,
)
from lawaudit_gui.reading.tables.outcomes import outcome_labels
from lawaudit_gui.ui.document_dialogs import choose_inputs
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, Label, checkbox, plain_table
from lawaudit_gui.ui.widgets.forms import Form

if TYPE_CHECKING:
    from lawaudit_gui.reading.tables.reader import Sheet

TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".jsonl", ".ndjson", ".parquet", ".txt")
_PREVIEW = 12


class ColumnsDialog(Form):
    def __init__(
        self, parent: QWidget, sheet: "Sheet", columns: Columns, on_chosen: Callable[["Sheet", Columns], None]
    ) -> None:
        super().__init__(parent, tr("Which column is which?"))
        self._sheet, self._on_chosen, self._names = sheet, on_chosen, sheet.columns
        head = sheet.cells.head(_PREVIEW).fillna("").to_numpy().tolist()
        self.preview = plain_table(QTableWidget(len(head), len(self._names)), tr("Preview"))
        self.preview.setHorizontalHeaderLabels(self._names)
        self.preview.setMinimumHeight(220)
        for row, cells in enumerate(head):
            for place, cell in enumerate(cells):
                self.preview.setItem(row, place, QTableWidgetItem(shortened(cell[:200], 24)))
        self.preview.resizeColumnsToContents()
        self.preview.horizontalHeader().setStretchLastSection(True)
        options = [(None, "–"), *((name, shortened(name, 30)) for name in self._names)]
        self.roles = {
            role: Choice(title, options, columns.roles.get(role)) for role, title in role_titles().items()
        }
        self.positive = Choice(tr("The outcome that counts"))
        self.facts_suffice = checkbox(
            tr("The table has no articles or no outcome: the model will label them"), columns.facts_suffice
        )
        grid = QGridLayout()
        for place, choice in enumerate([*self.roles.values(), self.positive]):
            grid.addWidget(Label(choice.accessibleName(), wrap=False), place // 3, place % 3 * 2)
            grid.addWidget(choice, place // 3, place % 3 * 2 + 1)
            grid.setColumnStretch(place % 3 * 2 + 1, 1)
        self.roles["outcome"].chosen.connect(lambda _: self._offer_labels(None))
        about = tr(
            "{rows:,} rows. With a column of whole Chinese judgments, whatever has no column of its own is "
            "read from it."
        )
        self.arrange(
            Label(about.format(rows=len(sheet))), (self.preview, 1), grid, self.facts_suffice, width=860
        )
        self.fill_window(1100, 600)
        self._offer_labels(columns.positive)
        self.facts_suffice.setHidden(columns.facts_suffice)

    def _labels(self, positive: str | None) -> dict[str, bool]:
        name = self.roles["outcome"].value
        return outcome_labels(self._sheet.column(name), name, positive) if name else {}

    def _offer_labels(self, positive: str | None) -> None:
        try:
            labels = self._labels(None)
            self.notice.hide()
        except UserError as error:
            labels = {}
            self.notice.warn(error)
        self.positive.offer(
            ((one, one) for one in labels),
            positive or next((one for one, value in labels.items() if value), None),
        )
        self.positive.setEnabled(bool(labels))

    def apply(self) -> None:
        columns = Columns(
            roles={role: choice.value for role, choice in self.roles.items() if choice.value},
            positive=self.positive.value,
            facts_suffice=self.facts_suffice.isChecked(),
        )
        check_complete(columns, self._names)
        self._labels(columns.positive)
        self._on_chosen(self._sheet, columns)


def choose_tables(parent: QWidget, *also: str) -> list[Path]:
    patterns = " ".join(f"*{suffix}" for suffix in (*TABLES, ".json", *also))
    filters = tr("Tables and analyses") + f" ({patterns});;" + tr("All files") + " (*)"
    return choose_inputs(parent, filters, many=True)


def read_tables(
    parent: QWidget,
    state: State,
    runner: Runner,
    lane: str,
    paths: Sequence[Path],
    take: Callable[["Sheet", Columns], None],
    on_error: Callable[[UserError], None],
    facts_suffice: bool = False,
) -> None:
    """Read the cells, let the user check the columns, and remember the choice."""

    def check(found: tuple["Sheet", Columns]) -> None:
        ColumnsDialog(parent, found[0], found[1].changed(facts_suffice=facts_suffice), chosen).open()

    def chosen(sheet: "Sheet", columns: Columns) -> None:
        remembered = state.settings.columns | {header_key(sheet.columns): columns}
        state.configure(state.settings.changed(columns=remembered))
        take(sheet, columns)

    if paths:
        runner.start(
            lane,
            lambda report: [open_sheet(paths, state.workspace, report)],
            check,
            on_error,
            background="pause",
        )
