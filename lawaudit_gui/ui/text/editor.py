"""The whole document, with its phrases, its proposals, and what the model is not shown."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QResizeEvent, QTextCharFormat, QWheelEvent
from PySide6.QtWidgets import QTextEdit, QToolTip

from lawaudit_gui.case.editing import Typing, left_out_parts, typed
from lawaudit_gui.case.model import MAX_CHARACTERS, Case
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.case.text import Span
from lawaudit_gui.language import tr
from lawaudit_gui.reading.documents.files import pasted
from lawaudit_gui.sections.shapes import TINTS, Colour, Focus
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.text.margin import ReasonMargin, reason_title
from lawaudit_gui.ui.text.span_edit import SpanEdit
from lawaudit_gui.ui.theme import colour, font_for, shade
from lawaudit_gui.ui.widgets.controls import tooltip

_Style = QTextCharFormat.UnderlineStyle
_UNDERLINES = {
    Tag.RELEVANT: _Style.SingleUnderline,
    Tag.IRRELEVANT: _Style.DotLine,
    Tag.FORBIDDEN: _Style.WaveUnderline,
    None: _Style.DashDotLine,
}
_ZOOMS, _ZOOM_STEP, _TEXT_SCALE = range(-3, 11), 1.1, 1.15
# Marking more matches than this would slow every repaint.
_MOST_MATCHES = 500


def _background(tint: QColor) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setBackground(tint)
    return style


def _underlined(style: QTextCharFormat, line: _Style, tone: Colour) -> QTextCharFormat:
    style.setUnderlineStyle(line)
    style.setUnderlineColor(colour(tone))
    return style


class Editor(SpanEdit):
    # The text that is to take the whole document's place.
    document_pasted = Signal(str)
    # A span that the model is not shown.
    left_out_clicked = Signal(object)
    # The size of the text, as a factor on the usual one.
    zoomed = Signal(float)

    def __init__(self, state: State) -> None:
        super().__init__()
        self.setAccessibleName(tr("The facts of the case"))
        self.setPlaceholderText(
            tr("Paste a judgment, an indictment or the facts here, or drop a .txt, .docx or .pdf file.")
        )
        self.setAcceptDrops(False)
        self.setMouseTracking(True)
        self.document().setDocumentMargin(10)
        self._state, self._shown = state, Case(text="")
        # The run of keystrokes that is under way, and the case that it has made so far.
        self._typing: tuple[Typing, Case] | None = None
        self._pressed: QPoint | None = None
        self._layers: dict[str, list[QTextEdit.ExtraSelection]] = {
            name: [] for name in ("shades", "proposed", "case", "lit", "marked", "matches")
        }
        self.margin = ReasonMargin(self)
        self.margin.clicked.connect(self.left_out_clicked)
        self.set_zoom(0)
        self.replaced.connect(self._type)
        self.cursor_moved.connect(lambda: setattr(self, "_typing", None))
        state.changed.connect(self._refresh)
        state.pointed.connect(self._light)
        self._refresh()

    def set_zoom(self, steps: int) -> None:
        self.zoom = min(max(steps, _ZOOMS[0]), _ZOOMS[-1])
        self._choose_font()
        self.zoomed.emit(_ZOOM_STEP**self.zoom)

    def _choose_font(self) -> None:
        """The case's language need not be the window's."""
        font = font_for(self._state.case.written_in)
        font.setPointSizeF(font.pointSizeF() * _TEXT_SCALE * _ZOOM_STEP**self.zoom)
        self.setFont(font)

    def _type(self, span: Span, words: str) -> None:
        case = self._state.case
        going_on = self._typing[0].extended(span, words) if self._typing and self._typing[1] is case else None
        run = going_on or Typing(case, span, words)
        accepted = self._state.edit_text(run.apply, amend=going_on is not None)
        self._typing = (run, self._state.case) if accepted else None

    def insertFromMimeData(self, source: QMimeData) -> None:
        text, span = source.text(), self.selection
        if not text:
            return
        if not (self.text[: span[0]] + self.text[span[1] :]).strip():
            self.document_pasted.emit(text)
        elif len(text) > MAX_CHARACTERS:
            # It is refused on its length, and laying it out first would take long.
            self._state.edit(lambda case: typed(case, span, text))
        else:
            self.textCursor().insertText(pasted(text))

    def _set_layer(self, name: str, styled: Sequence[tuple[Span, QTextCharFormat]]) -> None:
        if not styled and not self._layers[name]:
            return
        self._layers[name] = marks = [QTextEdit.ExtraSelection() for _ in styled]
        for mark, (span, style) in zip(marks, styled, strict=True):
            mark.cursor, mark.format = self.cursor_over(span), style
        self.setExtraSelections([mark for layer in self._layers.values() for mark in layer])

    def _refresh(self) -> None:
        case = self._state.case
        if case is self._shown and case.text == self.text:
            return
        self._shown = case
        self._choose_font()
        self.show_text(case.text)
        struck = QTextCharFormat()
        struck.setForeground(colour("faint"))
        struck.setFontStrikeOut(True)
        styled = [(span, struck) for span in case.left_out]
        for phrase in case.phrases:
            tint: Colour = TINTS[phrase.tag] if phrase.tag else "grid"
            style = _underlined(
                _background(colour(tint)), _UNDERLINES[phrase.tag], phrase.tag.value if phrase.tag else "ink"
            )
            styled += [(span, style) for span in phrase.spans]
        self._set_layer("case", styled)
        self._light(self._state.focus)
        self.margin.display(left_out_parts(case))
        self.setViewportMargins(self.margin.width(), 0, 0, 0)

    def _light(self, focus: Focus | None) -> None:
        phrases = self._state.case.phrases if focus and self._state.is_linked else ()
        lit = [one for index, one in enumerate(phrases) if focus and focus.lights(Focus(1 << index))]
        self._set_layer("lit", [(span, _background(colour("lit"))) for one in lit for span in one.spans])

    def show_matches(self, matches: Sequence[Span]) -> None:
        style = _background(colour("lit"))
        self._set_layer("matches", [(span, style) for span in matches[:_MOST_MATCHES]])

    def mark(self, spans: Sequence[Span]) -> None:
        """Light words that are no phrase yet."""
        self._set_layer("marked", [(span, _background(colour("lit"))) for span in spans])

    def show_proposals(self, shades: Sequence[tuple[Span, float]], proposed: Sequence[Span]) -> None:
        """Each shade has its strength, from 0 to 1."""
        self._set_layer("shades", [(span, _background(shade(part))) for span, part in shades])
        style = _underlined(QTextCharFormat(), _Style.DashUnderline, "ink")
        self._set_layer("proposed", [(span, style) for span in proposed])

    def _left_out_at(self, point: QPoint) -> tuple[Span, str] | None:
        at = self.character_at(point)
        return next(
            (part for part in self.margin.parts if at is not None and part[0][0] <= at < part[0][1]), None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        self._pressed = event.position().toPoint() if is_plain else None
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, None
        if pressed and not self.textCursor().hasSelection() and (part := self._left_out_at(pressed)):
            self.left_out_clicked.emit(part[0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point, shapes = event.position().toPoint(), Qt.CursorShape
        at = self.character_at(point) if self._state.is_linked else None
        index = None if at is None else self._state.case.phrase_at((at, at + 1))
        self._state.point_at(None if index is None else Focus(1 << index))
        self.viewport().setCursor(
            shapes.PointingHandCursor if self._left_out_at(point) else shapes.IBeamCursor
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            part = self._left_out_at(event.pos())
            text = tr("Not shown to the model ({reason}). Click to put it back.")
            QToolTip.showText(
                event.globalPos(), tooltip(text.format(reason=reason_title(part[1])) if part else ""), self
            )
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.zoom + round(event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.margin.fit()

    def leaveEvent(self, event: QEvent) -> None:
        self._state.point_at(None)
