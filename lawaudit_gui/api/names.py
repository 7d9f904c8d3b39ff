"""The names in a report: finding them, and previewing the text with them replaced."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lawaudit_gui.case.model import Case
from lawaudit_gui.case.striking import struck_text
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.report.names.renamer import Problem, Renamer
from lawaudit_gui.report.names.rules import parse_names
from lawaudit_gui.report.names.suggest import suggest_names


@dataclass(frozen=True)
class NamesPreview:
    # Each name with its replacement.
    names: dict[str, str] = field(default_factory=dict)
    # The printed text, as words with their marks.
    runs: list[tuple[str, str]] = field(default_factory=list)
    # Where part of a replaced name would be left.
    problems: list[Problem] = field(default_factory=list)
    # Why the list of names cannot be used.
    error: UserError | None = None


def preview_names(lines: Sequence[str], cases: Sequence[Case], notes: str) -> NamesPreview:
    """All of the user's text that a report would print, under lines of "name = replacement"."""
    try:
        names = parse_names(lines)
        renamer = Renamer(names, cases)
    except UserError as error:
        return NamesPreview(error=error)
    parties = [f"{tr('Party')}: {case.defendant}" for case in cases if case.defendant]
    questions, texts = [case.question.text for case in cases], [struck_text(case, ()) for case in cases]
    shown = [text for text in dict.fromkeys([*parties, *questions, *texts, notes]) if text]
    return NamesPreview(names, renamer.marked("\n\n".join(shown)), renamer.problems(shown))


def further_names(
    preview: NamesPreview, cases: Sequence[Case], notes: str, language: Language | None
) -> dict[str, str]:
    """A replacement for each name that the previewed list lacks."""
    return suggest_names(cases, language, notes, given=preview.names)
