"""A figure as SVG."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.sax.saxutils import escape

from lawaudit_gui.case.text import HAN
from lawaudit_gui.sections.fonts import CHINESE_FONTS, LATIN_FONTS
from lawaudit_gui.sections.shapes import LIGHT, Area, Colour, Dots, Figure, Line, Shape, Text, text_width

# What a Chinese font has, with the Latin letters.
_COMMON = rf"!-\u00ff{HAN}\u3001-\u303f\uff01-\uff5e“”‘’…—–−"
# Such words, or those of another script, with the spaces between them; or else one symbol.
_OTHER = rf"(?:[^\W{_COMMON}][^\s{_COMMON}]*)"
_RUN = re.compile(rf"[{_COMMON}]+(?: +[{_COMMON}]+)*|{_OTHER}(?: +{_OTHER})*|\S[\u0300-\u036f\ufe0f]*")


def printable(text: str) -> str:
    """Without the control characters that XML forbids and no font draws."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]", "", text)


def _tag(name: str, content: str = "", **attributes: object) -> str:
    values = {
        key: round(value, 2) if isinstance(value, float) else value for key, value in attributes.items()
    }
    written = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in values.items())
    return f"<{name} {written}>{content}</{name}>"


def _path(name: str, shape: Line | Area, fill: Colour | None, stroke: Colour | None, opacity: float) -> str:
    return _tag(
        name,
        points=" ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points),
        fill=LIGHT[fill] if fill else "none",
        stroke=LIGHT[stroke] if stroke else "none",
        stroke_width=shape.width,
        stroke_opacity=opacity,
        stroke_dasharray="5 4" if shape.dashed else "none",
    )


def _runs(text: Text) -> Iterator[Text]:
    """The line in parts that one font can draw. typst draws a whole <text> of an SVG with one fallback font,
    and gives up if none has, say, both an arrow and an ellipsis."""
    words, runs = text.words, list(_RUN.finditer(text.words))
    if len(runs) < 2:
        yield text
        return
    for run in runs:
        start, end = (text_width(words[:at], text.size, text.bold) for at in run.span())
        yield replace(text, x=text.bounds[0] + (start + end) / 2, words=run[0], align="middle")


def _text(text: Text) -> str:
    return _tag(
        "text",
        escape(printable(text.words)),
        x=text.x,
        y=text.y + 0.36 * text.size,
        text_anchor=text.align,
        font_size=text.size,
        font_weight=700 if text.bold else 400,
        fill=LIGHT[text.colour],
    )


def _element(shape: Shape) -> str:
    match shape:
        case Line():
            return _path("polyline", shape, None, shape.colour, shape.opacity)
        case Area() if shape.fill or shape.outline:
            return _path("polygon", shape, shape.fill, shape.outline, 1.0)
        case Dots():
            circles = "".join(_tag("circle", cx=x, cy=y, r=shape.radius) for x, y in shape.points)
            return _tag("g", circles, fill=LIGHT[shape.colour])
        case Text():
            left, top, width, height = shape.bounds
            paper = _tag("rect", x=left, y=top, width=width, height=height, fill="#fff")
            return paper * shape.backed + "".join(map(_text, _runs(shape)))
    return ""


def as_svg(figure: Figure) -> str:
    width, height = round(figure.width), round(figure.height)
    paper = _tag("rect", width=width, height=height, fill="#fff")
    return _tag(
        "svg",
        "\n".join([paper, *filter(None, map(_element, figure.shapes))]),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family=", ".join(f"'{name}'" for name in (*LATIN_FONTS, *CHINESE_FONTS)) + ", sans-serif",
    )
