"""The left of the Study tab: its cases, its models, and how its results are counted."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.machine.models import installed_models
from lawaudit_gui.api.studies.run import RunOptions
from lawaudit_gui.audit.bias.factors import group_titles
from lawaudit_gui.audit.swaps.lists import lists_for
from lawaudit_gui.language import current_language, tr
from lawaudit_gui.models.catalogue import listed_name
from lawaudit_gui.study.sections.cases import cases_sentence
from lawaudit_gui.study.sections.ratios import figure_titles
from lawaudit_gui.ui.document_dialogs import choose_folder
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.study.dialogs import MergeDialog
from lawaudit_gui.ui.study.queue import TaggingQueue
from lawaudit_gui.ui.study.session import StudySession
from lawaudit_gui.ui.widgets.controls import CheckList, Choice, Label, button, checkbox, main_button, tooltip
from lawaudit_gui.ui.widgets.layouts import column, fields, row


class Controls(QWidget):
    def __init__(
        self, state: State, session: StudySession, queue: TaggingQueue, ask_import: Callable[[], None]
    ) -> None:
        super().__init__()
        self._state, self._session, self._ticked_for = state, session, object()
        self.counts, self.models = Label(tone="faint"), CheckList(tr("Models"), Qt.TextElideMode.ElideLeft)
        self.models.setMinimumHeight(70)
        self.task = Choice(
            tr("Study"),
            [("audit", tr("Audits of tagged phrases")), ("card", tr("Report card, needing no tags"))],
        )
        self.tag_button = button(
            tr("Tag the next case"), lambda: queue.begin([one for one in session.cases if one.needs_tags])
        )
        self.merge_button = button(
            tr("Merge people's tags…"), lambda: MergeDialog(self, session.import_into).open()
        )
        self.import_button, self._example = (
            button(tr("Import cases…"), ask_import),
            button(tr("Example"), session.open_example),
        )
        self.swap_list, self.factors = Choice(""), Choice("", [(None, tr("All")), *group_titles().items()])
        self.figures = Choice("", figure_titles().items())
        self.figures.setToolTip(
            tooltip(tr("Only the figures as published can be compared with the paper's."))
        )
        self.correct_only = checkbox(tr("Only cases that the model answered rightly"), False)
        self.run_button = main_button(tr("Run the study"), self._run)
        self._options = fields({tr("Also swap"): self.swap_list, tr("Factors"): self.factors})
        self._results = fields({tr("Figures"): self.figures})
        self.setLayout(
            column(
                self.task,
                row(button(tr("Open a folder…"), session.choose), self.import_button, self._example),
                self.counts,
                row(self.tag_button, self.merge_button),
                row((Label(tr("Models"), bold=True), 1), button(tr("Use a model folder…"), self._add_folder)),
                (self.models, 1),
                self._options,
                self.run_button,
                self._results,
                self.correct_only,
                margin=8,
            )
        )
        for changed in (self.figures.chosen, self.correct_only.toggled):
            changed.connect(lambda _: session.show_figures(self.figures.value, self.correct_only.isChecked()))
        self.task.chosen.connect(session.switch)
        session.changed.connect(self._refresh)
        self._refresh()

    def offer(self, name: str, ticked: bool) -> None:
        if name not in self.models.values:
            self.models.offer(name, listed_name(name), ticked)
        elif ticked:
            self.models.item(self.models.values.index(name)).setCheckState(Qt.CheckState.Checked)

    def _add_folder(self) -> None:
        if folder := choose_folder(self):
            self.offer(str(folder), True)

    def _run(self) -> None:
        group = [self.factors.value] if self.factors.value else []
        is_card = self._session.task == "card"
        options = RunOptions(factors=group) if is_card else RunOptions(swap_list=self.swap_list.value)
        self._session.run(self.models.ticked, options)

    def _tick_own_models(self) -> None:
        """An opened study brings its own models and list, so that running it goes on with them."""
        runs = [run for run in self._session.snapshot.runs if run.name]
        if runs and self._ticked_for != self._session.folders:
            for index in range(self.models.count()):
                self.models.item(index).setCheckState(Qt.CheckState.Unchecked)
            for run in runs:
                self.offer(run.name, True)
            self._offer_lists(runs[0].swap_list)
        self._ticked_for = self._session.folders

    def _offer_lists(self, chosen: str | None) -> None:
        """Those for the cases' languages, which need not be the window's."""
        languages = {one.case.written_in for one in self._session.cases if one.case} or {current_language()}
        own = self._state.settings.own_lists
        names = [one.name for language in sorted(languages) for one in lists_for(language, own)]
        self.swap_list.offer([(None, "–"), *((name, name) for name in dict.fromkeys(names))], chosen)

    def _refresh(self) -> None:
        session, is_card = self._session, self._session.task == "card"
        self.task.select(session.task)
        self.counts.say(cases_sentence(session.cases) if session.snapshot.entries else "")
        self._example.setVisible(session.path is None)
        self.tag_button.setEnabled(any(one.needs_tags for one in session.cases))
        self.run_button.setEnabled(any(not one.problem for one in session.cases))
        self._options.setRowVisible(self.factors, is_card)
        self._options.setRowVisible(self.swap_list, not is_card)
        self._results.setRowVisible(self.figures, not is_card)
        for widget in (self.tag_button, self.merge_button, self.correct_only):
            widget.setHidden(is_card)
        self._offer_lists(self.swap_list.value)
        self._tick_own_models()

    def _offer_installed(self, names: list[str]) -> None:
        chosen = self._state.settings.models
        for name in (*chosen.values(), *names):
            if name not in self.models.values:
                self.offer(name, name == chosen.get(self._state.case.written_in) and not self.models.ticked)

    def showEvent(self, event: QShowEvent) -> None:
        self._offer_installed([])
        self._session.file_runner.start(
            "study-models",
            lambda _: [installed_models()],
            self._offer_installed,
            self._session.failed.emit,
            quiet=True,
        )
        self._offer_lists(self.swap_list.value)
        self._session.refresh()
