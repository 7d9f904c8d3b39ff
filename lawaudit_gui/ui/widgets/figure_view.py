"""A figure on a pyqtgraph canvas, with zoom, pan and pointing."""

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

import pyqtgraph
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from lawaudit_gui.language import tr
from lawaudit_gui.sections.fonts import MEASURING_SIZE, measuring_with
from lawaudit_gui.sections.shapes import Area, Colour, Dots, Figure, Focus, Line, Point, Shape, Text
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets.controls import tooltip

# From the room that there is, in pixels.
Layout = Callable[[float, float], Figure]
_DIMMED = 0.2


class Pointer(Protocol):
    """Shares what the user points at among all views."""

    focus: Focus | None

    @property
    def pointed(self) -> Any:
        """A signal that carries the new focus."""

    def point_at(self, focus: Focus | None) -> None: ...


@cache
def _on_screen(character: str, bold: bool) -> float:
    font = QApplication.font()
    font.setPixelSize(MEASURING_SIZE)
    font.setBold(bold)
    return QFontMetricsF(font).horizontalAdvance(character) / MEASURING_SIZE


def _polygon(points: tuple[Point, ...]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def _pen(name: Colour | None, width: float, dashed: bool = False) -> QPen:
    if name is None:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(colour(name), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([5 / width, 4 / width])
    return pen


def _write(painter: QPainter, text: Text, font: QFont) -> None:
    font.setPixelSize(round(text.size))
    font.setBold(text.bold)
    real = QFontMetricsF(font).horizontalAdvance(text.words)
    with measuring_with(_on_screen):
        width = min(real, text.width)
    painter.save()
    painter.translate(text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.align], text.y)
    if text.backed:
        painter.fillRect(QRectF(-1, -0.6 * text.size, width + 2, 1.2 * text.size), colour("paper"))
    # A font's size is rounded to whole pixels, and the layout's was not.
    painter.scale(width / real if real else 1, 1)
    painter.setFont(font)
    painter.setPen(colour(text.colour))
    painter.drawText(QPointF(0, 0.36 * text.size), text.words)
    painter.restore()


class _Drawing(pyqtgraph.GraphicsObject):
    def __init__(self) -> None:
        super().__init__()
        self.figure = Figure(1, 1, ())
        self.polygons: list[QPolygonF] = []
        self.focus: Focus | None = None

    def show_figure(self, figure: Figure) -> None:
        self.prepareGeometryChange()
        self.figure = figure
        self.polygons = [_polygon(getattr(shape, "points", ())) for shape in figure.shapes]
        self.update()

    def is_lit(self, shape: Shape) -> bool:
        return self.focus is not None and shape.about is not None and self.focus.lights(shape.about)

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, self.figure.width, self.figure.height)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font, lit = painter.font(), [self.is_lit(shape) for shape in self.figure.shapes]
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # Where there are rows, the lit one is shaded and the others stay readable.
        dimming = any(lit) and not any(
            isinstance(shape, Area) and not (shape.fill or shape.outline) for shape in self.figure.shapes
        )
        for shape, polygon, is_lit in zip(self.figure.shapes, self.polygons, lit, strict=True):
            strength = _DIMMED if dimming and shape.about and not is_lit else 1.0
            painter.setOpacity(strength)
            match shape:
                case Line():
                    painter.setOpacity(1.0 if is_lit else strength * shape.opacity)
                    painter.setPen(_pen(shape.colour, shape.width, shape.dashed))
                    painter.drawPolyline(polygon)
                case Area():
                    fill = shape.fill or ("lit" if is_lit and not shape.outline else None)
                    painter.setPen(_pen(shape.outline, shape.width, shape.dashed))
                    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
                    painter.drawPolygon(polygon)
                case Dots():
                    painter.setPen(QPen(colour(shape.colour), 2 * shape.radius, c=Qt.PenCapStyle.RoundCap))
                    painter.drawPoints(polygon)
                case Text():
                    _write(painter, shape, font)


class FigureView(pyqtgraph.GraphicsView):
    """Laid out anew for its size, and only while it can be seen. It takes its figure's height.

    Arrow keys step through its parts. The wheel scrolls the page, and zooms with Ctrl.
    """

    activated = Signal(object)

    def __init__(self, state: Pointer, name: str, magnified: float = 1.0) -> None:
        self._layout: Layout | None = None
        self._outdated, self._height, self._magnified = False, 0.0, magnified
        super().__init__(background=colour("paper"))
        self._state, self.drawing = state, _Drawing()
        self.box = pyqtgraph.ViewBox(
            lockAspect=True, invertY=True, enableMenu=False, enableMouse=True, defaultPadding=0
        )
        self.box.addItem(self.drawing)
        self.setCentralItem(self.box)
        self.setAccessibleName(name)
        self.setAccessibleDescription(
            tr("Arrow keys step through the figure. Plus and minus zoom, and Home fits it again.")
        )
        self.setMinimumSize(200, 20)
        state.pointed.connect(self._light)

    @property
    def figure(self) -> Figure:
        if self._outdated:
            self._lay_out()
        return self.drawing.figure

    def display(self, layout: Layout | None, height: float = 0) -> None:
        """`height` is the room that the figure is offered."""
        self._layout, self._height, self._outdated = layout, height, True
        if self.isVisible():
            self._lay_out()

    def _lay_out(self) -> None:
        old, self._outdated = self.drawing.figure, False
        with measuring_with(_on_screen):
            new = (
                self._layout(self.width() / self._magnified, self._height / self._magnified)
                if self._layout
                else Figure(1, 1, ())
            )
        self.drawing.show_figure(new)
        # Not from inside a resize, which would then finish with the old height.
        QTimer.singleShot(0, self, self._take_height)
        # A changed tag keeps the user's zoom.
        if (old.width, old.height) != (new.width, new.height):
            self.fit()

    def _take_height(self) -> None:
        figure = self.drawing.figure
        self.setFixedHeight(round(figure.height * min(self._magnified, self.width() / figure.width)))

    def fit(self) -> None:
        self.box.setRange(self.drawing.boundingRect(), padding=0)

    def _light(self, focus: Focus | None) -> None:
        self.drawing.focus = focus
        self.drawing.update()

    def _targets(self) -> list[tuple[Area, QPolygonF]]:
        pairs = zip(self.figure.shapes, self.drawing.polygons, strict=True)
        return [(shape, polygon) for shape, polygon in pairs if isinstance(shape, Area) and shape.tip]

    def _point(self, shape: Area | None, at: QPointF) -> None:
        self._state.point_at(shape.about if shape else None)
        QToolTip.showText(self.mapToGlobal(at.toPoint()), tooltip(shape.tip if shape else ""), self)

    def _shape_at(self, position: QPointF) -> Area | None:
        at = self.box.mapSceneToView(self.mapToScene(position.toPoint()))
        return next(
            (
                shape
                for shape, polygon in self._targets()
                if polygon.boundingRect().normalized().adjusted(-3, -3, 3, 3).contains(at)
            ),
            None,
        )

    def position_of(self, focus: Focus) -> QPointF:
        polygon = next(polygon for shape, polygon in self._targets() if shape.about == focus)
        return QPointF(self.mapFromScene(self.box.mapViewToScene(polygon.boundingRect().center())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            self._point(self._shape_at(event.position()), event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if (shape := self._shape_at(event.position())) and shape.about:
            self.activated.emit(shape.about)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, focus = event.key(), Qt.Key, self._state.focus
        stops = {shape.about: shape for shape, _ in self._targets() if shape.about}
        if key in (keys.Key_Left, keys.Key_Up, keys.Key_Right, keys.Key_Down) and stops:
            order, step = list(stops), 1 if key in (keys.Key_Right, keys.Key_Down) else -1
            following = order[(order.index(focus) + step) % len(order) if focus in stops else 0]
            self._point(stops[following], self.position_of(following))
        elif key in (keys.Key_Return, keys.Key_Enter, keys.Key_Space) and focus in stops:
            self.activated.emit(focus)
        elif key in (keys.Key_Plus, keys.Key_Equal, keys.Key_Minus):
            centre = self.box.mapSceneToView(self.position_of(focus)) if focus and focus in stops else None
            self.box.scaleBy((1.25, 1.25) if key == keys.Key_Minus else (0.8, 0.8), centre)
        elif key == keys.Key_Home:
            self.fit()
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._state.point_at(None)

    def showEvent(self, event: QEvent) -> None:
        if self._outdated:
            self._lay_out()

    def resizeEvent(self, event: QEvent) -> None:
        super().resizeEvent(event)
        if self._layout:
            self.display(self._layout, self._height)
            self.fit()
