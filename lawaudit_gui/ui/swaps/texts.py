"""A variant's whole text: looking at it beside its patterns, and correcting it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QSplitter, QTextEdit, QWidget

from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.edits import Edit, Rewriting, edits_to, marked, shown_text
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, overlap
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Section
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets.controls import CheckList, Label, button, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import column, container
from lawaudit_gui.ui.widgets.sections import SectionsView

# The characters on either side of a doubt that show where it is.
_CONTEXT = {"en": 28, "zh": 12}


class TextsDialog(Form):
    """The texts on the left, each scrolled to its first change, and all else on the right."""

    def __init__(self, parent: QWidget, state: State, title: str, on_correct: Callable[[], None]) -> None:
        super().__init__(parent, title, closes_only=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.texts = [SectionsView(state, tr("First text")), SectionsView(state, tr("Second text"))]
        self.about = SectionsView(state, tr("Patterns"))
        left = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        both = QSplitter(childrenCollapsible=False)
        # Outside the views, so that they stay in sight when a text is scrolled.
        self.headings = [Label(bold=True), Label(bold=True)]
        self._panes = [
            container(column(heading, (view, 1)))
            for heading, view in zip(self.headings, self.texts, strict=True)
        ]
        for pane in self._panes:
            left.addWidget(pane)
        both.addWidget(left)
        both.addWidget(self.about)
        both.setSizes([440, 580])
        self.correct_button = button(tr("Correct the text…"), on_correct)
        self.buttons.addButton(self.correct_button, self.buttons.ButtonRole.ActionRole)
        self.arrange((both, 1))
        self.resize(1040, 600)

    def display(self, sections: Sequence[Section]) -> None:
        texts = [section for section in sections if section.text]
        self.about.display([section for section in sections if not section.text])
        self.correct_button.setEnabled(bool(texts))
        for place, view in enumerate(self.texts):
            own = [replace(section, title="") for section in texts[place : place + 1]]
            self._panes[place].setVisible(bool(own))
            self.headings[place].say(texts[place].title if own else "")
            if list(view.sections) != own:
                view.display(own)
                QTimer.singleShot(60, view, lambda view=view: _scroll_to_change(view))


def _scroll_to_change(view: SectionsView) -> None:
    runs = text.runs if view.sections and (text := view.sections[0].text) else ()
    first = next((place for place, (_, mark) in enumerate(runs) if mark), 0)
    lengths, bar = [len(words) for words, _ in runs], view.verticalScrollBar()
    height = bar.maximum() + bar.pageStep()
    bar.setValue(round(height * sum(lengths[:first]) / max(sum(lengths), 1) - bar.pageStep() / 2))


class CorrectionDialog(Form):
    """Asks about each doubt, and lets the user retype the text. The answers also go to the other variants."""

    def __init__(
        self,
        parent: QWidget,
        case: Case,
        variants: Mapping[str, Variant],
        chosen: str,
        on_corrected: Callable[[dict[str, Rewriting]], None],
    ) -> None:
        super().__init__(parent, tr("Correct the text"))
        self._case, self._variants, self._chosen, self._on_corrected = case, variants, chosen, on_corrected
        rewriting = variants[chosen].rewriting
        self._questions = [doubt for doubt in rewriting.doubts if doubt.words != case.words(doubt.span)]
        self.questions = CheckList(tr("Changes to decide"), Qt.TextElideMode.ElideRight)
        for doubt in self._questions:
            self.questions.offer(words := self._question(doubt), words, doubt in rewriting.edits)
        self.questions.setMaximumHeight(8 + self.questions.sizeHintForRow(0) * min(len(self._questions), 6))
        self.editor = named(QTextEdit(acceptRichText=False, tabChangesFocus=True), tr("Text"))
        self._show(rewriting)
        self.questions.itemChanged.connect(
            lambda item: self._decide(self._questions[self.questions.row(item)])
        )
        asking = (
            [Label(tr("Tick each change that should be made.")), self.questions] if self._questions else []
        )
        hint = tr(
            "This is what the model reads. Changed words are blue, and words in doubt yellow. Type to "
            "correct it."
        )
        self.arrange(*asking, Label(hint), (self.editor, 1), width=720)
        self.resize(760, 520)
        QTimer.singleShot(0, self, self.editor.ensureCursorVisible)

    def _question(self, doubt: Edit) -> str:
        text, reach = self._case.text, _CONTEXT[self._case.written_in]
        before, after = text[max(0, doubt.start - reach) : doubt.start], text[doubt.end : doubt.end + reach]
        return " ".join(f"…{before}[{self._case.words(doubt.span)} → {doubt.words}]{after}…".split())

    def _show(self, rewriting: Rewriting) -> None:
        scrolled = self.editor.verticalScrollBar().value()
        self.editor.clear()
        cursor, first = self.editor.textCursor(), None
        for words, mark in marked(self._case, rewriting).runs:
            style = QTextCharFormat()
            if mark:
                style.setBackground(colour("lit" if mark == "unsure" else "relevant-tint"))
                style.setFontUnderline(True)
            cursor.insertText(words if mark != "struck" else "", style)
            if mark and first is None:
                first = cursor.position()
        cursor.setPosition(first or 0)
        self.editor.setTextCursor(cursor)
        self.editor.verticalScrollBar().setValue(scrolled)

    @property
    def _decisions(self) -> dict[Span, bool]:
        ticks = (
            self.questions.item(place).checkState() == Qt.CheckState.Checked
            for place in range(self.questions.count())
        )
        left = dict.fromkeys((doubt.span for doubt in self._variants[self._chosen].doubts), False)
        return left | {doubt.span: tick for doubt, tick in zip(self._questions, ticks, strict=True)}

    def _decide(self, doubt: Edit) -> None:
        """Shows the text with this doubt as it is now ticked, and with all that the user typed elsewhere."""
        try:
            edits = [
                edit
                for edit in edits_to(self._case, self.editor.toPlainText())
                if not overlap(edit.span, doubt.span)
            ]
        except UserError as error:
            self.notice.warn(error)
        else:
            self._show(Rewriting(tuple(sorted(edits + [doubt] * self._decisions[doubt.span]))))

    def apply(self) -> None:
        decisions, text = self._decisions, self.editor.toPlainText()
        corrections = {
            key: one.rewriting.decided(decisions) for key, one in self._variants.items() if one.doubts
        }
        own = self._variants[self._chosen].rewriting.decided(decisions)
        is_typed = text.rstrip() != shown_text(self._case, own.edits).rstrip()
        self._on_corrected(
            corrections | {self._chosen: Rewriting(edits_to(self._case, text)) if is_typed else own}
        )
