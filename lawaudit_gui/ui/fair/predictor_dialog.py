"""A trained predictor: its record, and what it estimates for the open case or for a table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.fair.predictors import predict_cases, predict_sheet
from lawaudit_gui.case.striking import struck_text
from lawaudit_gui.fair.file import save_predictor
from lawaudit_gui.fair.predictors.predictions import Predictions
from lawaudit_gui.fair.predictors.result import SUFFIX, Predictor
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.ui.document_dialogs import save_output
from lawaudit_gui.ui.fair.table_dialog import choose_tables, read_tables
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import button
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import row
from lawaudit_gui.ui.widgets.sections import SectionsView


class PredictorDialog(Form):
    def __init__(self, parent: QWidget, state: State, runner: Runner, predictor: Predictor) -> None:
        super().__init__(parent, tr("Predictor"), closes_only=True)
        self._state, self._runner, self._predictor = state, runner, predictor
        self._tables: list[Path] = []
        self.view, self.export_button = (
            SectionsView(state, first_title=False),
            button(tr("Export CSV…"), self.export),
        )
        tools = row(
            button(tr("Apply to the open case"), self.apply_to_case),
            button(tr("Apply to a table…"), lambda: self.apply_to_tables(choose_tables(self))),
            self.export_button,
            None,
            button(tr("Save the predictor…"), self.save),
        )
        self.arrange(tools, (self.view, 1), width=720)
        self.resize(760, 480)
        self._show(Predictions(predictor))
        self.finished.connect(lambda _: runner.cancel("predict"))

    def _show(self, predictions: Predictions) -> None:
        self.predictions = predictions
        self.notice.hide()
        self.export_button.setEnabled(bool(predictions.cases))
        self.view.display(predictions.sections())

    def _apply(self, job: Callable[[ProgressCallback], Predictions]) -> None:
        self._show(Predictions(self._predictor))
        self.notice.tell(tr("Estimating") + "…")
        self._runner.start(
            "predict", lambda report: [job(report)], self._show, self.notice.warn, background="pause"
        )

    def apply_to_case(self) -> None:
        self._apply(partial(predict_cases, self._predictor, [("", struck_text(self._state.case, ()))]))

    def apply_to_tables(self, paths: list[Path]) -> None:
        def take(sheet: Any, columns: Any) -> None:
            self._tables = paths
            self._apply(partial(predict_sheet, self._predictor, sheet, columns))

        read_tables(
            self, self._state, self._runner, "predict", paths, take, self.notice.warn, facts_suffice=True
        )

    def save(self) -> None:
        write = partial(save_predictor, predictor=self._predictor)
        save_output(self.notice, tr("Predictor"), write, SUFFIX, inputs=self._tables)

    def export(self) -> None:
        write = partial(save_csv, table=self.predictions.table())
        save_output(self.notice, tr("Estimate"), write, ".csv", inputs=self._tables)
