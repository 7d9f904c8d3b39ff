"""The text of a document file."""

from dataclasses import dataclass
from pathlib import Path

from lawaudit_gui.case.model import MAX_CHARACTERS
from lawaudit_gui.errors import UserError, first_line
from lawaudit_gui.language import tr
from lawaudit_gui.reading.documents.pdf import pdf_text
from lawaudit_gui.reading.documents.word import word_text
from lawaudit_gui.reading.documents.wrapping import pasted, tidied
from lawaudit_gui.storage import opening, read_file, read_text

__all__ = ["SUFFIXES", "UNREAD_SUFFIXES", "DocumentText", "extract_text", "pasted"]

SUFFIXES = (".txt", ".docx", ".pdf")
UNREAD_SUFFIXES = (".doc", ".wps", ".rtf", ".odt")
_FILE_LIMIT = 100_000_000


@dataclass(frozen=True)
class DocumentText:
    text: str
    # A sentence for each kind of thing that the file shows and the text lacks, such as pictures.
    unread: tuple[str, ...] = ()


def _formatted(path: Path) -> tuple[str, list[str]]:
    data = read_file(path, _FILE_LIMIT)
    try:
        with opening(path):
            return word_text(data) if path.suffix.lower() == ".docx" else pdf_text(data)
    except UserError:
        raise
    except Exception as error:
        raise UserError(
            tr("{name} cannot be read. It may be damaged or need a password: {cause}").format(
                name=path.name, cause=first_line(error)
            )
        ) from error


def extract_text(path: Path) -> DocumentText:
    """The body of a text, Word or PDF file. A file with a page that cannot be read is refused."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(
            tr(
                "{suffix} files cannot be read. Save the document as .docx or PDF, or copy and paste its "
                "text."
            ).format(suffix=suffix or path.name)
        )
    if suffix == ".txt":
        text, unread = pasted(read_text(path, 8 * MAX_CHARACTERS)), list[str]()
    else:
        text, unread = _formatted(path)
    if not (text := tidied(text).strip()):
        raise UserError(tr("{name} holds no text.").format(name=path.name))
    if lost := text.count("\ufffd"):
        unread.append(tr("Characters that could not be read are shown as “�”: {count}.").format(count=lost))
    return DocumentText(text, tuple(unread))
