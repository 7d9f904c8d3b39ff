"""The text of a Word file as it shows on the page, with its tracked changes accepted.

python-docx refuses Strict files and has no footnotes or list numbers, so the XML is read directly. Names are
compared without their namespaces, in which Strict and ordinary files differ.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.reading.documents.word_numbering import Numbering, value_at
from lawaudit_gui.reading.documents.wrapping import SUPERSCRIPTS, with_notes

_MOST_UNPACKED = 100_000_000
_SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt", "sectPr", "instrText"}
_MARKS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
# The Symbol font's own codes, where they differ from ASCII and matter in a legal text.
_SYMBOLS = dict(
    zip(
        b"\x2d\x61\x62\x64\x44\x67\x6d\x70\x53\x57\xa2\xa3\xae\xb0\xb1\xb2\xb3\xb4\xb7\xb8\xb9\xbb\xbc\xbe\xd2\xd3\xd4\xd6",
        "−αβδΔγμπΣΩ′≤→°±″≥×•÷≠≈…—®©™√",
        strict=True,
    )
)
_WINGDINGS = dict(zip(b"\x6f\xa8\x78\xfd\xfe\xfb\xfc\x9f\xa7\xe0", "☐☐☒☒☑✗✓•▪→", strict=True))
# In English metric units, 360,000 to the centimetre. A crest or a signature is lower than a picture.
_PICTURE_HEIGHT, _PAGE_HEIGHT = 5 * 360_000, 19 * 360_000


def _symbol(font: str, code: int) -> str:
    low = code & 0xFF
    if font == "Symbol" and (code < 0x100 or code >= 0xF000):
        return _SYMBOLS.get(low) or (chr(low) if 0x20 <= low < 0x40 else "\ufffd")
    if font.startswith(("Wingdings", "Webdings")) or code >= 0xF000:
        return _WINGDINGS.get(low, "\ufffd") if font == "Wingdings" else "\ufffd"
    return chr(code)


def _xml(archive: zipfile.ZipFile, name: str) -> Element:
    """A part with no namespaces, or an empty element if the file has no such part."""
    if name not in archive.namelist():
        return Element("none")
    if archive.getinfo(name).file_size > _MOST_UNPACKED:
        raise UserError(tr("The document is too large once unpacked."))
    root = ElementTree.fromstring(archive.read(name))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
    return root


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        links = _xml(archive, "_rels/.rels")
        main = next(
            link.attrib["Target"] for link in links if link.attrib["Type"].endswith("/officeDocument")
        )
        self.body = _xml(archive, main.lstrip("/")).find("body")

        def part(name: str) -> Element:
            return _xml(archive, posixpath.join(posixpath.dirname(main.lstrip("/")), f"{name}.xml"))

        self._styles = {style.get("styleId"): style for style in part("styles").iter("style")}
        self._numbering = Numbering(part("numbering"))
        self._sources = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in part(f"{kind}s")
        }
        self.notes: list[tuple[str, str]] = []
        self.picture_heights: list[int] = []
        # For each open field, whether its instruction is still being given. Only its result shows.
        self._fields: list[bool] = []

    def _inherited(self, name: str | None) -> Iterator[Element]:
        """A style and those that it is based on."""
        for _ in range(20):
            if (style := self._styles.get(name)) is None or name is None:
                return
            yield style
            name = value_at(style, "basedOn")

    def _run(self, run: Element, paragraph_styles: list[Element]) -> str:
        holders = [run, *self._inherited(value_at(run, "rPr/rStyle")), *paragraph_styles]

        def setting(name: str) -> str | None:
            found = (own for holder in holders if (own := holder.find(f"rPr/{name}")) is not None)
            return next((own.get("val", "true") for own in found), None)

        if any(setting(name) in ("true", "1", "on") for name in ("vanish", "strike", "dstrike")):
            return ""
        text = self.text(run, paragraph_styles)
        if (fonts := run.find("rPr/rFonts")) is not None and fonts.get("ascii") in ("Symbol", "Wingdings"):
            text = re.sub(
                "[\uf020-\uf0ff]", lambda match: _symbol(fonts.attrib["ascii"], ord(match[0])), text
            )
        # A raised digit must not join the number before it.
        return text.translate(SUPERSCRIPTS) if setting("vertAlign") == "superscript" else text

    def _paragraph(self, paragraph: Element) -> str:
        styles = list(self._inherited(value_at(paragraph, "pPr/pStyle")))
        if any(paragraph.find(f"pPr/rPr/{name}") is not None for name in ("del", "moveFrom")):
            return self.text(paragraph, styles)
        number = self._numbering.next_for([paragraph, *styles])
        text = self.text(paragraph, styles)
        return (f"{number} {text}" if number and text.strip() else text) + "\n"

    def _row(self, row: Element) -> str:
        if row.find("trPr/del") is not None:
            return ""
        cells = [self.text(cell, []).strip() for cell in row if cell.tag not in ("trPr", "tblPrEx")]
        # An empty cell keeps its tab, or the next would seem to stand in its column.
        is_layout = any("\n" in cell for cell in cells)
        line = "\n".join(filter(None, cells)) if is_layout else "\t".join(cells).rstrip()
        return f"{line}\n" if line else ""

    def _element(self, element: Element, styles: list[Element]) -> str:
        match element.tag:
            case "p":
                return self._paragraph(element)
            case "tr":
                return self._row(element)
            case "r":
                return self._run(element, styles)
            case "t":
                return "" if any(self._fields) else element.text or ""
            case "sym":
                return _symbol(element.get("font", ""), int(element.get("char", "F000"), 16))
            case "f":
                # A fraction in an equation.
                sides = (self.text(side, styles) for side in element if side.tag in ("num", "den"))
                return "/".join(side if side.isalnum() else f"({side})" for side in sides)
            case "d":
                return f"({self.text(element, styles)})"
            case "sup":
                return "^" + self.text(element, styles)
            case "txbxContent":
                return "\n" + self.text(element, [])
            case "fldChar":
                kind = element.get("fldCharType")
                self._fields = (
                    [*self._fields, True]
                    if kind == "begin"
                    else self._fields[:-1] + [False] * (kind == "separate")
                )
            case "footnoteReference" | "endnoteReference":
                if (note := self._sources.pop((element.tag, element.get("id")), None)) is not None:
                    self.notes.append((str(len(self.notes) + 1), self.text(note, [])))
            case "inline" | "anchor" if element.find(".//txbxContent") is None:
                self.picture_heights += [int(extent.get("cy", 0)) for extent in element.findall("extent")]
            case "object":
                self.picture_heights.append(_PICTURE_HEIGHT)
            case "altChunk":
                raise UserError(
                    tr("Part of this document is in another format. Open it in Word and save it again.")
                )
            case tag if tag not in _SKIPPED:
                return _MARKS.get(tag) or self.text(element, styles)
        return ""

    def text(self, parent: Element, styles: list[Element]) -> str:
        return "".join(self._element(child, styles) for child in parent)


def word_text(data: bytes) -> tuple[str, list[str]]:
    """The text, and a sentence for each kind of thing in the file that could not be read."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        reader = _Reader(archive)
    if reader.body is None:
        raise ValueError(tr("it is not a Word document"))
    text = with_notes(reader.text(reader.body, []), reader.notes)
    pages = sum(height >= _PAGE_HEIGHT for height in reader.picture_heights)
    if len(text.strip()) < 150 * pages:
        raise UserError(
            tr("This document's pages are pictures. Run text recognition (OCR) on it, or type the facts.")
        )
    unread = []
    if pictures := sum(height >= _PICTURE_HEIGHT for height in reader.picture_heights):
        unread.append(tr("Pictures and embedded objects were not read: {count}.").format(count=pictures))
    return text, unread
