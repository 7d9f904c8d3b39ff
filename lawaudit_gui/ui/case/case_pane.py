"""The left of the Case tab: the document, its tagging, the question, and the Audit button."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from lawaudit_gui.api.documents import read_judgment
from lawaudit_gui.case import editing
from lawaudit_gui.case.model import MAX_PHRASES, Case
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.case.text import Span, shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import duration
from lawaudit_gui.reading.judgments.parser import ParsedJudgment, decision_in
from lawaudit_gui.sections.shapes import TINTS
from lawaudit_gui.ui.case.files import CaseFiles
from lawaudit_gui.ui.case.question_form import QuestionForm
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.text.editor import Editor
from lawaudit_gui.ui.text.find_bar import FindBar
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import ElidedLabel, action, button, main_button
from lawaudit_gui.ui.widgets.forms import Notice
from lawaudit_gui.ui.widgets.layouts import column, row

# An audit that takes longer, in seconds, is worth shortening.
_LONG = 600


class CasePane(QWidget):
    bias_wanted = Signal()

    def __init__(self, state: State, engine: Engine, files: CaseFiles) -> None:
        super().__init__()
        self._state, self._engine = state, engine
        # The words that give the decision away, which the user has chosen to show the model all the same.
        self._allowed: set[str] = set()
        # Takes a tag's shortcut where a row of the list of phrases has the keyboard, and says whether it did.
        self.tag_elsewhere: Callable[[Tag], bool] = lambda _: False
        self.editor, self.notice, self.form = Editor(state), Notice(), QuestionForm(state, files)
        self.find_bar, self.count, self.forecast = FindBar(self.editor), ElidedLabel(), ElidedLabel("faint")
        self.audit_button = main_button(tr("Audit"), self.audit)
        self.bias_button = button(tr("Check for bias"), self.check_bias)
        self.bias_button.setToolTip(
            tr("Would the model answer differently for another kind of person? This needs no tags.")
        )
        self.propose_button = button(tr("Propose phrases"), self.propose)
        self.propose_button.setToolTip(
            tr("Shade each clause by how much it moves the answer, and propose up to ten phrases.")
        )
        # Bare keys would collide with Chinese input methods.
        self.tag_actions = [
            action(
                self, f"{tag.mark} {tag.label}  –  {tag.meaning}", partial(self.tag, tag), f"Ctrl+{number}"
            )
            for number, tag in enumerate(Tag, 1)
        ]
        self.tag_buttons = {tag: self._tag_button(tag, number) for number, tag in enumerate(Tag)}
        self.untag_action = action(self, tr("Remove the phrase"), self._untag, "Ctrl+0")
        self.excerpt_actions = [
            action(self, tr("Leave the selection out"), partial(self._cut, editing.leave_out), "Ctrl+L"),
            action(self, tr("Put the selection back"), partial(self._cut, editing.put_back), "Ctrl+Shift+L"),
            action(self, tr("Keep only the selection"), partial(self._cut, editing.keep_only)),
            action(self, tr("Keep only the sentences with a phrase"), self._keep_phrases),
            action(self, tr("Keep only the facts"), self._keep_facts),
            action(
                self,
                tr("Use the whole case"),
                lambda: state.edit_text(lambda case: case.changed(left_out=())),
            ),
        ]
        standing = column(self.count, self.forecast)
        standing.setSpacing(0)
        self.forecast.hide()
        self.setLayout(
            column(
                row(*self.tag_buttons.values(), None, self.propose_button),
                (self.editor, 1),
                self.find_bar,
                self.notice,
                self.form,
                row((standing, 1), self.bias_button, self.audit_button),
            )
        )
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(self._context_menu)
        self.editor.document_pasted.connect(files.paste)
        self.editor.left_out_clicked.connect(self._put_back)
        files.imported.connect(self._introduce)
        files.loaded.connect(self._show_facts)
        files.committing.connect(self.form.commit)
        state.refused.connect(self.notice.warn)
        state.replacing.connect(self.notice.hide)
        state.replacing.connect(self._allowed.clear)
        state.changed.connect(self._refresh)
        engine.forecast_made.connect(self._show_forecast)
        engine.check_needed.connect(self._warn_of_decision)
        self._refresh()

    def _tag_button(self, tag: Tag, number: int) -> QPushButton:
        command = self.tag_actions[number]
        result = button(f"{tag.mark} {tag.label}", command.trigger)
        result.setStyleSheet(f"QPushButton {{ background: {colour(TINTS[tag]).name()} }}")
        result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        result.setToolTip(
            f"{tag.meaning} ({command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
        result.setAccessibleDescription(tag.meaning)
        return result

    def _refresh(self) -> None:
        self.count.say(
            tr("Phrases {count}/{limit}").format(count=len(self._state.case.phrases), limit=MAX_PHRASES)
        )

    def audit(self) -> None:
        if not self.form.commit():
            return
        case = self._state.case
        if case.text.strip() and case.defendant and not case.phrases:
            self.notice.warn(
                UserError(tr("The case has no phrases. Select some words and tag them.")),
                (tr("Propose phrases"), self.propose),
                (tr("Only ask"), self._engine.ask),
            )
        else:
            self._engine.audit()

    def propose(self) -> None:
        if self.form.commit():
            self._engine.propose()

    def check_bias(self) -> None:
        if self.form.commit():
            self._engine.when_fit_to_ask(self.bias_wanted.emit)

    def tag(self, tag: Tag) -> None:
        span = self.editor.selection
        if self.tag_elsewhere(tag) or not self._state.edit(lambda case: editing.tag_span(case, span, tag)):
            return
        case = self._state.case
        self.editor.select((span[1], span[1]))
        index = case.phrase_at(span)
        if index is not None and (repeats := editing.repeats(case, index)):
            text = tr("“{phrase}” also stands in other places ({count}), where the model would still see it.")
            offer = (
                tr("Mask them all"),
                lambda: self._state.edit(
                    lambda now: editing.join_repeats(now, index) if now == case else now
                ),
            )
            self.notice.tell(text.format(phrase=shortened(case.labels[index], 40), count=len(repeats)), offer)

    def _untag(self) -> None:
        self._state.edit(lambda case: editing.untag_span(case, self.editor.selection))

    def _cut(self, change: Callable[[Case, Span], Case]) -> None:
        span = self.editor.selection
        if span[0] == span[1]:
            self.notice.warn(UserError(tr("Select the words first.")))
        else:
            self._state.edit_text(lambda case: change(case, span))
            self.editor.select((span[0], span[0]))

    def _keep_phrases(self) -> None:
        """For the question in front alone, as each has its own phrases."""
        if self._state.case.phrases:
            self._state.edit(editing.keep_only)
        else:
            self.notice.warn(UserError(tr("Tag a phrase first.")))

    def _keep_facts(self) -> None:
        text = self._state.case.text
        parsed = wait_for(lambda: read_judgment(text))
        spans = [part[:2] for part in parsed.left_out]
        self._state.edit_text(
            lambda case: editing.leave_out(
                case.changed(left_out=(), left_out_reasons=parsed.left_out), *spans
            )
        )
        self._introduce(parsed)

    def _put_back(self, span: Span) -> None:
        if self._state.edit_text(lambda case: editing.put_back(case, span)):
            text = tr("The model will now read “{words}”.").format(
                words=shortened(self._state.case.words(span), 40)
            )
            self.notice.tell(text, (tr("Undo"), self._state.document.undo))

    def _show_facts(self) -> None:
        """Scroll past a document's heading, to its first phrase or else to the longest part that is read."""
        case = self._state.case
        if case.left_out and case.kept:
            longest = max(case.kept, key=lambda span: span[1] - span[0])
            self.editor.reveal(min(case.phrase_spans, default=longest), at_top=True)

    def _introduce(self, parsed: ParsedJudgment) -> None:
        """Show the start of what the model will read, and say what the reader did or doubts."""
        self._show_facts()
        if parsed.caution:
            self.notice.warn(UserError(parsed.caution))
        elif parsed.left_out:
            self.notice.tell(
                tr("The model will not read what is struck through. Click a part to put it back.")
            )

    def _warn_of_decision(self, go_on: Callable[[], object]) -> None:
        case = self._state.case
        places = [
            span for span in wait_for(lambda: decision_in(case)) if case.words(span) not in self._allowed
        ]
        if not places:
            go_on()
            return
        self.editor.reveal(places[0])
        text = tr(
            "The model would read what seems to be the court's decision or its reasons:\n\n“{words}”\n\n"
            "It may then only repeat them."
        ).format(words=shortened(" … ".join(map(case.words, places)), 200))
        answer = forms.ask(self, text, tr("Leave it out"), tr("Keep it"), tr("Cancel"))
        if answer == 1:
            self._allowed.update(map(case.words, places))
            go_on()
        elif answer == 0 and self._state.edit_text(lambda one: editing.leave_out(one, *places)):
            if any(self._state.case.phrase_at(span) is not None for span in places):
                self.notice.warn(UserError(tr("A tagged phrase lies in that part. Remove the phrase first.")))
            else:
                go_on()

    def _context_menu(self, point: QPoint) -> None:
        start, end = self.editor.selection
        if start == end:
            self.editor.select((self.editor.offset_at(point),) * 2)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([*self.tag_actions, self.untag_action])
        menu.addSeparator()
        menu.addActions(self.excerpt_actions[:3])
        menu.addSeparator()
        for text, command in (
            (tr("Cut"), self.editor.cut),
            (tr("Copy"), self.editor.copy),
            (tr("Paste"), self.editor.paste),
        ):
            menu.addAction(text, command)
        menu.popup(self.editor.viewport().mapToGlobal(point))

    def _show_forecast(self, forecast: Any) -> None:
        self.forecast.setVisible(forecast is not None)
        if forecast is None or isinstance(forecast, UserError):
            self.forecast.say(f"⚠ {forecast}" if forecast else "")
            return
        times = {"conclusion": duration(forecast.conclusion), "all": duration(forecast.exact)}
        is_quick = forecast.exact < max(5, 2 * forecast.conclusion)
        sentences = [
            tr("About {time}.").format(time=times["all"])
            if is_quick
            else tr("Conclusion in {conclusion}, all in {all}.").format(**times),
            tr("An excerpt is quicker: see the Case menu.") * (forecast.exact > _LONG),
        ]
        self.forecast.say(" ".join(sentences))
