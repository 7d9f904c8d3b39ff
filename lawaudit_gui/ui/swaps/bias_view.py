"""The Bias tab: every factor ranked against harmless changes, and a chosen factor's texts and patterns."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from lawaudit_gui.api import bias_check as api
from lawaudit_gui.audit.bias.result import BiasCheck, Gap
from lawaudit_gui.audit.bias.sections import factor_sections, ranking_section, summary_section
from lawaudit_gui.audit.bias.shared_band import on_one_band
from lawaudit_gui.audit.swaps.edits import Rewriting
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.swaps.texts import CorrectionDialog, TextsDialog
from lawaudit_gui.ui.swaps.view import message
from lawaudit_gui.ui.widgets.forms import Notice
from lawaudit_gui.ui.widgets.layouts import column
from lawaudit_gui.ui.widgets.sections import SectionsView


class BiasView(QWidget):
    def __init__(self, state: State, engine: Engine) -> None:
        super().__init__()
        self._state, self._engine = state, engine
        self._chosen: str | None = None
        # What the last drawing was made from.
        self._drawn: object = None
        self.notice, self.page = Notice(), SectionsView(state, tr("Bias check"))
        self.texts = TextsDialog(self, state, tr("Factor"), self.correct)
        self.setLayout(column(self.notice, (self.page, 1)))
        self.page.activated.connect(self.choose)
        state.changed.connect(self._draw)
        state.replacing.connect(self.stop)
        engine.runner.ended.connect(self._ended)
        self._draw()

    def stop(self) -> None:
        self._chosen = None
        self.notice.hide()
        self.texts.hide()

    def start(self) -> None:
        """Check the case for bias, or go on with a check that was stopped."""
        document = self._state.document
        held = document.questions[document.question].results
        self.notice.hide()
        self._engine.runner.cancel("bias-factor")
        self._run(
            "bias", partial(api.checking_bias, self._state.workspace, self._state.case, held), self.notice
        )

    def _run(self, lane: str, work: Callable[[ProgressCallback], Iterable[Any]], notice: Notice) -> None:
        document = self._state.document
        self._engine.run(lane, work, partial(document.add_result, document.question_id), notice.warn)

    def _chosen_gap(self) -> tuple[BiasCheck, Gap] | None:
        """The check as it is stored, and the chosen factor's gap in it."""
        check = self._state.document.current.bias
        gaps = check.ranked(self._state.case) if check and self._chosen else ()
        return next(((check, gap) for gap in gaps if check and gap.result.key == self._chosen), None)

    def _displayed(self) -> BiasCheck | None:
        """The check as page 1 judges it, or one that is out of date."""
        document = self._state.document
        current = document.current
        return on_one_band(self._state.case, current.swaps, current.bias)[1] or document.results.bias

    def choose(self, focus: Focus) -> None:
        """Open a factor's two texts, and find their patterns."""
        self._chosen = focus.name
        if self._chosen_gap():
            self.texts.notice.hide()
            self.texts.show()
            self._draw()
            self._explain()

    def _explain(self) -> None:
        """While the check runs, its next result would replace this one, so the patterns wait for its end."""
        if (
            (chosen := self._chosen_gap())
            and chosen[1].patterns is None
            and not self._engine.runner.is_running("bias")
        ):
            work = partial(api.explaining_factor, self._state.workspace, self._state.case, *chosen)
            self._run("bias-factor", work, self.texts.notice)

    def _ended(self, lane: str) -> None:
        if lane == "bias" and self.texts.isVisible():
            self._explain()
        self._draw()

    def correct(self) -> None:
        if (chosen := self._chosen_gap()) is None:
            return
        (check, gap), case = chosen, self._state.case

        def corrected(corrections: dict[str, Rewriting]) -> None:
            work = partial(
                api.correcting_factor, self._state.workspace, case, check, gap.result.key, corrections
            )
            self._run("bias", work, self.texts.notice)

        CorrectionDialog(self.texts, case, gap.result.variants, gap.values[1], corrected).open()

    def _sections(self) -> list[Section]:
        document = self._state.document
        check, case = self._displayed(), self._state.case if document.current.bias else None
        if check is None:
            question = tr(
                "Would the model answer differently for another kind of person, or in another court?"
            )
            step = tr("Press Check for bias. It needs no tags, and tries some sixty factors.")
            return [message(Sentence(question, "lead"), Sentence(step, "note"))]
        stale = Sentence(tr("Out of date: the case has changed since this check. Run it again."), "caution")
        ranking = ranking_section(check, case)
        lead = summary_section(check, case, swaps=document.current.swaps).sentences[0]
        hint = Sentence(
            tr("Click a factor for its two texts and their patterns. One marked § may lawfully count."),
            "note",
        )
        return [
            Section("bias", sentences=[lead, hint] if case else [stale], chart=ranking.chart),
            replace(ranking, key="bias/table", chart=None),
        ]

    def _draw(self) -> None:
        document, is_running = self._state.document, self._engine.runner.is_running("bias")
        case = self._state.case if document.current.bias else None
        drawn = (
            document.results.bias,
            document.results.swaps,
            case and case.phrases,
            self._chosen,
            is_running,
        )
        if self._drawn == drawn:
            return
        self._drawn = drawn
        self.page.display(self._sections())
        check = self._displayed() if case else None
        gaps = [gap for gap in check.ranked(case) if gap.result.key == self._chosen] if check else []
        if check and gaps:
            waiting = [] if gaps[0].patterns else [message(Sentence(tr("Finding its patterns…"), "note"))]
            self.texts.display([*factor_sections(check, gaps[0], self._state.case), *waiting])
            self.texts.correct_button.setEnabled(not is_running)
        else:
            self.texts.hide()
