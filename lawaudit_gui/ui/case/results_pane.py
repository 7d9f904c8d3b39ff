"""The right of the Case tab: which question and model is shown, its conclusion, and the views."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from lawaudit_gui.audit.cautions import needs_model
from lawaudit_gui.audit.figures.graph import MOST_PATTERNS, opening_count
from lawaudit_gui.audit.proposals.result import digest_without_phrases
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.sections import answer_sections, audit_sections
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import wording
from lawaudit_gui.casefile.model import Results
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import Answer, same_answer
from lawaudit_gui.report.parts import results_sections
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.case.phrase_list import PhraseList
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.swaps.bias_view import BiasView
from lawaudit_gui.ui.swaps.view import SwapsView
from lawaudit_gui.ui.widgets.controls import Label, button, named
from lawaudit_gui.ui.widgets.layouts import column, container, row
from lawaudit_gui.ui.widgets.sections import SectionsPage

# The sections that have a place of their own in the window.
_SHOWN_ELSEWHERE = ("case", "swaps", "bias", "proposals")


def _next_step(case: Case, has_proposals: bool) -> str:
    if not case.text.strip():
        return tr(
            "Paste a judgment or the facts on the left, or open a file. The case never leaves this machine."
        )
    if not case.defendant:
        return tr("Name the party, and choose the question.")
    if has_proposals and not case.phrases:
        return tr("Accept, change or reject the proposed phrases, then press Audit.")
    if not case.phrases:
        return tr(
            "Press Propose phrases, or select words in the text and tag them. Check for bias needs no tags."
        )
    if len(case.tags) < len(case.phrases):
        return tr("Give every phrase its tag, then press Audit.")
    return tr("Check the tags, then press Audit. The case never leaves this machine.")


def _for_window(sections: list[Section]) -> list[Section]:
    """The question stands above the page already, and on a laptop every line counts."""
    return [
        replace(one, title="") if one.key in ("conclusion", "answers") else one
        for one in sections
        if one.place == "summary" or not one.key.startswith(_SHOWN_ELSEWHERE)
    ]


class ResultsPane(QWidget):
    audit_wanted = Signal()

    def __init__(self, state: State, engine: Engine) -> None:
        super().__init__()
        self._state, self._engine = state, engine
        self._drawn: object = None
        self._stale: Audit | None = None
        # Whether the document has been replaced since the page was drawn.
        self._is_new = False
        # The digest of what was asked, and the answer.
        self._answered: tuple[str, Answer] | None = None
        self._patterns: int | None = None
        # That the chosen model may not handle the case's language.
        self._warning = ""
        self.page = SectionsPage(state)
        self.notice = self.page.notice
        self.phrases, self.swaps, self.bias = (
            PhraseList(state),
            SwapsView(state, engine),
            BiasView(state, engine),
        )
        self.page.add_view("tags", tr("Tags"), self.phrases, first=True, need=340)
        self.page.add_view("swaps", tr("Swaps"), self.swaps, need=440)
        self.page.add_view("bias", tr("Bias"), self.bias, need=440)
        self.count = named(QSpinBox(minimum=1, maximum=MOST_PATTERNS), tr("Patterns shown"))
        self.count.setKeyboardTracking(False)
        self.count.valueChanged.connect(self._choose_count)
        hint = Label(tr("Point at a pattern to read it as a sentence."), "faint")
        self.page.add_controls(
            "graph", container(row((hint, 1), Label(tr("Patterns shown"), "faint", wrap=False), self.count))
        )
        self.standing, self.go_on_button = Label(), button("", self._go_on)
        self._banner = container(row((self.standing, 1), self.go_on_button))
        self.setLayout(column(self._banner, (self.page, 1)))
        self.page.activated.connect(self._offer_answer)
        state.changed.connect(self._refresh)
        state.replacing.connect(self._forget)
        engine.forecast_made.connect(self._take_forecast)
        engine.answered.connect(self._take_answer)
        engine.audit_begun.connect(self._audit_begun)
        engine.proposals_begun.connect(lambda: self.page.show_view("tags"))
        engine.runner.ended.connect(self._ended)
        self._refresh()

    def stop(self) -> None:
        self.swaps.stop()
        self.bias.stop()

    def check_bias(self) -> None:
        self.page.show_view("bias")
        self.bias.start()

    def _go_on(self) -> None:
        if self._stale:
            self.audit_wanted.emit()
        else:
            self._engine.go_on()

    def _forget(self) -> None:
        self.notice.hide()
        self._answered, self._patterns, self._warning = None, None, ""
        self._is_new = True

    def _take_answer(self, case: Case, answer: Answer) -> None:
        self._answered = digest_without_phrases(case), answer
        self._refresh()

    def _take_forecast(self, forecast: object) -> None:
        if forecast is not None and not self._is_new:
            self._warning = getattr(forecast, "warning", "")
            self._refresh()

    def _audit_begun(self) -> None:
        if self.page.current_key == "tags":
            self.page.show_view("findings")
        self._refresh()

    def _ended(self, lane: str) -> None:
        if not self._is_new:
            self._refresh()
        if lane == "propose" and self.phrases.isVisible() and self._state.document.current.proposals:
            self.phrases.focus_row()

    def _choose_count(self, count: int) -> None:
        self._patterns = count
        self._refresh()

    def _offer_answer(self, focus: Focus) -> None:
        """After a click on an answer's bar."""
        audit, name = self._state.document.current.audit, focus.name
        if not (audit and name) or audit.scale or same_answer(name, audit.judgment):
            return
        if audit.answer.share_of(name) is not None:
            take = partial(self._audit_answer, None if same_answer(name, audit.answer.text) else name)
            self.notice.tell(
                tr("What speaks for “{answer}”?").format(answer=name), (tr("Audit that answer"), take)
            )

    def _audit_answer(self, judgment: str | None) -> None:
        """As another question of the case, so that the audit that is there stays."""
        document, case = self._state.document, self._state.case.changed(judgment=judgment)
        cases = [one.case for one in document.questions]
        if case in cases:
            document.select(cases.index(case))
        elif not self._state.attempt(lambda: document.add_question(case)):
            return
        self.audit_wanted.emit()

    def _answer(self, case: Case, current: Results) -> Answer | None:
        """One that has come before its audit, or with the proposals."""
        digest, answer = self._answered or ("", None)
        if answer and digest == digest_without_phrases(case):
            return answer
        return current.proposals.answer if current.proposals else None

    def _refresh(self) -> None:
        state, case = self._state, self._state.case
        current = state.document.current.model_copy(update={"proposals": None})
        answer = None if current.audit else self._answer(case, state.document.current)
        is_superseded = current.audit is not None or (answer is not None and self._engine.is_auditing)
        self._stale = stale = None if is_superseded else state.document.results.audit
        # Neither a stale audit nor the next step depends on the text, so typing redraws nothing.
        about, advice = stale or (case if current.all or answer else None), self._advice(current)
        if (
            drawn := (about, current, answer, advice, state.settings.threshold, self._patterns)
        ) != self._drawn:
            self._drawn = drawn
            self.page.display(_for_window(self._sections(case, current, answer, advice)))
            self._show_count(current.audit or stale)
        if self._is_new:
            self._is_new = False
            self.page.show_view("findings" if current.audit or stale else "tags")
        self._show_standing()

    def _advice(self, current: Results) -> list[Sentence]:
        """What to do next, until there is an audit."""
        if current.audit or self._stale:
            return []
        step = _next_step(self._state.case, self._state.document.current.proposals is not None)
        step = tr("Its reasons are being worked out.") if self._engine.is_auditing else step
        return [*[Sentence(self._warning, "caution")] * bool(self._warning), Sentence(step, "note")]

    def _sections(
        self, case: Case, current: Results, answer: Answer | None, advice: list[Sentence]
    ) -> list[Section]:
        threshold = self._state.settings.threshold
        if self._stale:
            return audit_sections(self._stale, None, threshold=threshold, patterns=self._patterns)
        sections = results_sections(case, current, threshold, self._patterns)
        if current.audit and current.audit.suggestions:
            offer = Sentence(tr("The untagged words that pull hardest are offered under Tags."), "note")
            return [replace(sections[0], sentences=[*sections[0].sentences, offer]), *sections[1:]]
        if current.audit or (sections and not answer):
            return sections
        if answer is None:
            question = Sentence(tr("What does the model answer, and why?"), "headline")
            return [Section("next", sentences=[question, *advice], place="summary")]
        first, *bars = answer_sections(answer, wording(case, case.written_in).ask, case.true_answer)
        # While phrases are being chosen, the room is better spent on them than on the other answers.
        bars = [] if self._state.document.current.proposals and not self._engine.is_auditing else bars
        checks = [one for one in sections if one.key not in ("conclusion", "answers")]
        return [replace(first, sentences=[*first.sentences, *advice]), *bars, *checks]

    def _show_count(self, audit: Audit | None) -> None:
        if audit and audit.table and self._patterns is None:
            self.count.blockSignals(True)
            self.count.setValue(opening_count(Reading(audit, self._state.settings.threshold)))
            self.count.blockSignals(False)

    def _show_standing(self) -> None:
        current, is_running = self._state.document.current.audit, self._engine.is_auditing
        text, command = "", tr("Go on")
        if self._stale:
            text, command = tr("⚠ Out of date: the case has changed since this audit."), tr("Audit again")
        elif current and not is_running:
            text = {
                "conclusion": tr("Stopped after the conclusion. The graph needs the rest."),
                "preview": tr("Stopped after the first picture, which is an estimate."),
                "table": tr("Stopped before the check under a second mask."),
                "second-mask": tr("Some of this page needs the model again.") * needs_model(current),
            }[current.stage]
        self.standing.setText(text)
        self.standing.set_tone("warning" if self._stale else "faint")
        self.go_on_button.setText(command)
        self.go_on_button.setVisible(not is_running)
        self._banner.setVisible(bool(text))
