"""The Swaps tab: a phrase's variants, their answers, and a chosen variant's text and patterns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QPushButton, QWidget

from lawaudit_gui.api import swaps as api
from lawaudit_gui.audit.bias.shared_band import on_one_band
from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.edits import Rewriting
from lawaudit_gui.audit.swaps.lists import fitting
from lawaudit_gui.audit.swaps.result import Swaps
from lawaudit_gui.audit.swaps.sections import (
    finding_of,
    pattern_sections,
    phrase_section,
    variant_section,
)
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.swaps.dialogs import InsertAttribute, ListEditor
from lawaudit_gui.ui.swaps.texts import CorrectionDialog, TextsDialog
from lawaudit_gui.ui.widgets.controls import Choice, button, named
from lawaudit_gui.ui.widgets.forms import Notice
from lawaudit_gui.ui.widgets.layouts import column, row
from lawaudit_gui.ui.widgets.sections import SectionsView

_TYPING_PAUSE = 350


def message(*sentences: Sentence) -> Section:
    return Section("message", sentences=sentences)


class SwapsView(QWidget):
    def __init__(self, state: State, engine: Engine) -> None:
        super().__init__()
        self._state, self._engine = state, engine
        self._label: str | None = None
        self._chosen: str | None = None
        # What the last drawing was made from.
        self._drawn: object = None
        self.phrase, self.kind = Choice(tr("Phrase to swap")), Choice(tr("Ready list"))
        self.phrase.narrow(10)
        self.kind.narrow(9)
        self.variants = named(
            QPlainTextEdit(tabChangesFocus=True, placeholderText=tr("One variant on each line")),
            tr("Variants"),
        )
        self.variants.setFixedWidth(170)
        self.variants.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.notice, self.page = Notice(), SectionsView(state, tr("Swaps"))
        self.texts = TextsDialog(self, state, tr("Variant"), self.correct)
        self.try_button = button(tr("Try the list"), self.try_list)
        self.scan_button = button(tr("Scan all phrases"), self.scan)
        self.decide_button = button(tr("Check the wording…"), self.decide)
        more, menu = QPushButton(tr("More"), autoDefault=False), QMenu(self)
        menu.addAction(tr("Insert an attribute…"), self.insert)
        menu.addAction(tr("Edit this list…"), lambda: ListEditor(self, state, self.kind.value).open())
        more.setMenu(menu)
        tools = row((self.phrase, 2), (self.kind, 1), self.try_button, self.scan_button, more)
        left = column((self.variants, 1), self.decide_button)
        self.setLayout(column(tools, self.notice, (row(left, (self.page, 1)), 1), margin=6))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._run_typed)
        self.variants.textChanged.connect(self._typed)
        self.phrase.chosen.connect(lambda _: self.follow())
        self.page.activated.connect(self.choose)
        state.changed.connect(self.follow)
        state.replacing.connect(self._forget)
        self.follow()

    def stop(self) -> None:
        self._pause.stop()

    def _forget(self) -> None:
        self.stop()
        self.notice.hide()
        self.texts.hide()
        self._label = self._chosen = None

    @property
    def _swaps(self) -> Swaps | None:
        """The swaps as page 1 judges them, if they have the chosen phrase. They may be out of date."""
        document, index = self._state.document, self.phrase.value
        current = document.current
        swaps = on_one_band(self._state.case, current.swaps, current.bias)[0] or document.results.swaps
        return (
            swaps if swaps and index in swaps.phrases and swaps.phrases[index].label == self._label else None
        )

    @property
    def _variants(self) -> dict[str, Variant]:
        return (
            {one.text: one for one in self._swaps.phrases[self.phrase.value].variants} if self._swaps else {}
        )

    def follow(self) -> None:
        """Show the document as it is now."""
        case, swaps = self._state.case, self._state.document.results.swaps
        labels, lists, index = case.labels, api.lists_of(self._state.workspace, case), self.phrase.value
        if self._label is None or index is None or index >= len(labels):
            tried = (index for index, _ in (swaps.ranking() if swaps else ()) if index < len(labels))
            fit = (index for index, one in enumerate(case.phrases) if fitting(case.text, lists, one.spans[0]))
            index = next(tried, None)
            index = next(fit, 0) if index is None else index
        self.phrase.offer(((i, f"{i + 1}  {shortened(label, 40)}") for i, label in enumerate(labels)), index)
        label = labels[self.phrase.value] if labels else None
        is_new, self._label = label != self._label, label
        best = (
            fitting(case.text, lists, case.phrases[self.phrase.value].spans[0])
            if label and is_new
            else self.kind.value
        )
        self.kind.offer(((one, one.name) for one in lists), best)
        if is_new:
            self._fill(list(self._variants))
        for widget in (self.variants, self.try_button, self.scan_button):
            widget.setEnabled(label is not None)
        self._draw()

    def _fill(self, texts: list[str]) -> None:
        self.stop()
        self.variants.blockSignals(True)
        self.variants.setPlainText("\n".join(texts))
        self.variants.blockSignals(False)

    def _typed(self) -> None:
        # At once, so that the answer to what was there before cannot land while the user types.
        self._engine.runner.cancel("swap")
        self._pause.start()

    def _run(self, wanted: Mapping[int, Sequence[str]], corrections: api.Corrections | None = None) -> None:
        document = self._state.document
        held, question = document.questions[document.question].results, document.question_id
        work = partial(
            api.swapping, self._state.workspace, self._state.case, held, wanted, corrections=corrections
        )
        self.notice.hide()
        self._engine.runner.cancel("swap-patterns")
        self._engine.when_fit_to_ask(
            lambda: self._engine.run("swap", work, partial(document.add_result, question), self.notice.warn)
        )

    def _run_typed(self) -> None:
        if self._label is not None:
            self._run({self.phrase.value: self.variants.toPlainText().strip().splitlines()})

    def try_list(self) -> None:
        case = self._state.case
        self._fill(self.kind.value.variants(case.text, case.phrases[self.phrase.value].spans[0]))
        self._run_typed()

    def scan(self) -> None:
        try:
            wanted = api.scan_variants(
                self._state.workspace, self._state.case, self._state.document.results.swaps
            )
        except UserError as error:
            self.notice.warn(error, (tr("Insert an attribute…"), self.insert))
            return
        self.phrase.select(self.phrase.value if self.phrase.value in wanted else min(wanted))
        self.follow()
        self._fill(wanted[self.phrase.value])
        self._run(wanted)

    def insert(self) -> None:
        InsertAttribute(self, self._state, self._inserted).open()

    def _inserted(self, index: int) -> None:
        self.phrase.select(index)
        self.follow()
        self.try_list()

    def choose(self, focus: Focus) -> None:
        """Open a variant's text, and find its patterns if the case has been audited."""
        if (variant := self._variants.get(focus.name or "")) is None:
            return
        self._chosen, document, index = variant.text, self._state.document, self.phrase.value
        self.texts.notice.hide()
        self.texts.show()
        self._draw()
        audit, swaps, question = document.current.audit, document.current.swaps, document.question_id
        if not (audit and audit.table and swaps) or (variant.table and variant.table.mask == audit.mask):
            return

        def arrived(audited: Variant) -> None:
            now = document.results.swaps
            if now and document.question_id == question and now.belongs_with(audit) and index in now.phrases:
                document.add_result(question, now.with_variant(index, audited))

        work = partial(
            api.auditing_variant, self._state.workspace, self._state.case, audit, swaps, index, variant
        )
        self._engine.run("swap-patterns", work, arrived, self.texts.notice.warn)

    def decide(self) -> None:
        self._chosen = next((text for text, variant in self._variants.items() if variant.doubts), None)
        self.correct()

    def correct(self) -> None:
        variants, index = self._variants, self.phrase.value

        def corrected(corrections: dict[str, Rewriting]) -> None:
            self._run({index: list(variants)}, {index: corrections})

        if self._chosen in variants and self._state.document.current.swaps:
            parent = self.texts if self.texts.isVisible() else self
            CorrectionDialog(parent, self._state.case, variants, self._chosen, corrected).open()

    def _draw(self) -> None:
        swaps, current = self._swaps, self._state.document.current
        case, threshold = self._state.case if current.swaps else None, self._state.settings.threshold
        drawn = swaps, self.phrase.value, case and case.phrases, current.audit, self._chosen, threshold
        if self._drawn == drawn:
            return
        self._drawn, variants = drawn, self._variants
        self.decide_button.setVisible(case is not None and any(one.doubts for one in variants.values()))
        self.page.display([self._phrase_section(swaps, case)])
        if swaps and (variant := variants.get(self._chosen or "")):
            self.texts.display(self._variant_sections(swaps, variant, case))
        elif not self._engine.runner.is_running("swap"):
            self.texts.hide()

    def _phrase_section(self, swaps: Swaps | None, case: Case | None) -> Section:
        """`case` is None if it has changed since the swaps."""
        if swaps is None:
            lead = tr("Would the model answer differently for another kind of person?")
            hint = tr(
                "Choose a phrase, then try a list or type variants. With no phrase to swap, use Check for "
                "bias."
            )
            return message(Sentence(lead, "lead"), Sentence(hint, "note"))
        own = phrase_section(swaps, self.phrase.value, case)
        stale = tr("Out of date: the case has changed since these swaps. Try them again.")
        cautions = [] if case else [Sentence(stale, "caution")]
        click = Sentence(tr("Click a variant for its whole text and its patterns."), "note")
        finding = finding_of(swaps, self.phrase.value, case)
        # Unlike a page, the window has room for the table too, which a keyboard can reach.
        return replace(
            own, title="", sentences=[*cautions, *finding, *own.sentences, click], chart_replaces_table=False
        )

    def _variant_sections(self, swaps: Swaps, variant: Variant, case: Case | None) -> list[Section]:
        index, audit = self.phrase.value, self._state.document.current.audit
        own = variant_section(swaps, index, variant, case)
        patterns = pattern_sections(swaps, index, variant, audit, self._state.settings.threshold)
        is_audited = audit and audit.table
        waiting = tr("Finding its patterns…") if is_audited else tr("Audit the case to compare the patterns.")
        text = Section("text", text=own.text)
        return [text, replace(own, text=None), *(patterns or [message(Sentence(waiting, "note"))])]
