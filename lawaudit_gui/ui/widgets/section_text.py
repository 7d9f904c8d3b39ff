"""A section's sentences and marked texts in the window."""

import html
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.sections.marks import legend_of
from lawaudit_gui.sections.model import MarkedText, Sentence, Style
from lawaudit_gui.sections.shapes import Colour, Focus
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets.controls import Label, Pointable, named
from lawaudit_gui.ui.widgets.figure_view import Pointer
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import row

# The colour, the size, and whether it is bold.
_STYLES: dict[Style, tuple[Colour, float, bool]] = {
    "headline": ("ink", 1.2, True),
    "lead": ("ink", 1.0, True),
    "plain": ("ink", 1.0, False),
    "caution": ("warning", 1.0, False),
    "note": ("faint", 1.0, False),
}
# The background, and what tells the mark apart without colour.
_MARKS: dict[str, tuple[Colour, str]] = {
    "relevant": ("relevant-tint", "text-decoration: underline"),
    "irrelevant": ("irrelevant-tint", "font-style: italic"),
    "forbidden": ("forbidden-tint", "text-decoration: underline overline"),
    "struck": ("forbidden-tint", "text-decoration: line-through"),
    "inserted": ("relevant-tint", "text-decoration: underline; font-weight: bold"),
    "unsure": ("lit", "font-style: italic"),
    "left-out": ("paper", "text-decoration: line-through; color: gray"),
}


def _run(words: str, mark: str) -> str:
    if mark not in _MARKS:
        return html.escape(words)
    background, style = _MARKS[mark]
    anchor = f'<a name="mark"></a><a name="{mark}"></a>' * (mark != "left-out")
    return (
        f'{anchor}<span style="background: {colour(background).name()}; {style}">{html.escape(words)}</span>'
    )


def runs_as_html(runs: Iterable[tuple[str, str]]) -> str:
    """Each marked run gets two anchors: "mark", and its mark's own name."""
    return f'<p style="white-space: pre-wrap; line-height: 125%">{"".join(_run(*run) for run in runs)}</p>'


def as_html(text: MarkedText) -> str:
    """Every word of the user's is escaped."""
    title = f"<p><b>{html.escape(text.title)}</b></p>" if text.title else ""
    legend = " &nbsp; ".join(
        f"{_run(sample, mark)} {html.escape(meaning)}" for mark, sample, meaning in legend_of(text)
    )
    return title + runs_as_html(text.runs) + (legend and f"<p>{legend}</p>")


class TextDialog(Form):
    """A whole marked text, opened at its first mark."""

    def __init__(self, parent: QWidget, sentence: str, text: MarkedText) -> None:
        super().__init__(parent, text.title or tr("The text"), closes_only=True)
        self.view = named(QTextBrowser(openLinks=False), tr("The text"))
        self.view.setHtml(as_html(text))
        self.arrange(Label(sentence, bold=True), (self.view, 1))
        self.resize(720, 480)
        self.show()
        # The first mark is the first anchor of that name.
        self.view.scrollToAnchor("mark")


class SentenceRow(Pointable):
    """One sentence. It is reused for the next, as making widgets is what makes a refresh slow."""

    activated = Signal(object)

    def __init__(self, pointer: Pointer, style: Style, zoom: float) -> None:
        super().__init__()
        tone, scale, bold = _STYLES[style]
        self.sentence, self._pointer = Sentence("", style), pointer
        self.margin, self.words = (
            Label(tone="faint", scale=zoom, bold=True),
            Label(tone=tone, scale=scale * zoom, bold=bold),
        )
        self.link = Label(tr("Show the text"), tone="reliable", scale=zoom, wrap=False)
        # A long word or path must not widen the page.
        self.words.setMinimumWidth(60)
        self.setLayout(layout := row(self.margin, (self.words, 1), self.link))
        layout.setContentsMargins(2, 1, 2, 1)
        for label in (self.margin, self.words, self.link):
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.pointed.connect(self._point)
        pointer.pointed.connect(self._light)

    def display(self, sentence: Sentence, margin: int) -> None:
        """`margin` is the width of its section's labels."""
        self.sentence, is_active = sentence, bool(sentence.detail or sentence.about)
        opening = "⚠ " * (sentence.style == "caution")
        if sentence.style == "headline" and sentence.label:
            opening = tr("{label}: ").format(label=sentence.label)
        self.words.setText(opening + sentence.text)
        self.margin.say(sentence.label * (sentence.style != "headline"))
        self.margin.setFixedWidth(margin)
        self.link.setVisible(sentence.detail is not None)
        self.setAccessibleName(f"{sentence.label} {sentence.text}".strip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_active else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if sentence.detail else Qt.CursorShape.ArrowCursor)
        flags = Qt.TextInteractionFlag
        self.words.setTextInteractionFlags(
            flags.NoTextInteraction if is_active else flags.TextSelectableByMouse
        )

    def activate(self) -> None:
        if self.sentence.detail:
            TextDialog(self.window(), self.sentence.text, self.sentence.detail)
        elif self.sentence.about:
            self.activated.emit(self.sentence.about)

    def _point(self, inside: bool) -> None:
        self._pointer.point_at(self.sentence.about if inside else None)
        self._light(self._pointer.focus)

    def _light(self, focus: Focus | None) -> None:
        about = self.sentence.about
        self.shade(self.hasFocus() or bool(focus and about and focus.lights(about)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.activate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.activate()
        else:
            super().keyPressEvent(event)
