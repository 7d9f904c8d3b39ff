"""A study or a report card as sections, JSON, CSV and PDF."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from lawaudit_gui import __version__
from lawaudit_gui.audit.sections import audit_sections
from lawaudit_gui.casefile.file import open_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.report.pdf import as_pdf
from lawaudit_gui.sections.model import Column, Section, Sentence, Table
from lawaudit_gui.settings import Paper
from lawaudit_gui.storage import write_file
from lawaudit_gui.study.entries import Entry, FigureKind
from lawaudit_gui.study.sections import json_output
from lawaudit_gui.study.sections.audits import study_sections
from lawaudit_gui.study.sections.card import card_sections
from lawaudit_gui.study.snapshot import Snapshot
from lawaudit_gui.study.statistics import Statistics


@dataclass(frozen=True)
class StudyResult:
    """A study or a report card, with the choice of which figures lead and which cases count."""

    snapshot: Snapshot
    figures: FigureKind = "default"
    correct_only: bool = False

    @property
    def is_card(self) -> bool:
        return self.snapshot.folders.task == "card"

    @property
    def warnings(self) -> list[str]:
        return [failure.sentence for failure in self.snapshot.failures]

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(self.snapshot.entries, self.figures, self.correct_only)

    def sections(self) -> list[Section]:
        return (
            card_sections(self.snapshot) if self.is_card else study_sections(self.snapshot, self.statistics)
        )

    def to_dict(self) -> dict[str, Any]:
        if self.is_card:
            return json_output.card_json(self.snapshot)
        return json_output.study_json(self.snapshot, self.correct_only)

    def table(self) -> Table:
        """A row for each audit or, in a report card, for each model and factor."""
        audits = map(json_output.entry_fields, self.snapshot.entries)
        rows = json_output.factor_rows(self.snapshot) if self.is_card else list(audits)
        return Table([Column(key) for key in (rows[0] if rows else ())], [list(row.values()) for row in rows])

    def save_pdf(self, path: Path, paper: Paper = "a4") -> None:
        write_file(path, self.pdf(paper))

    def pdf(self, paper: Paper = "a4") -> bytes:
        if not self.snapshot.entries:
            raise UserError(tr("The study has no audits yet, so there is nothing to report."))
        card, study = tr("A report card of language models"), tr("A study of language models' judgments")
        note = Sentence(tr("This report examines language models. It is not advice on any case."), "note")
        sections = [Section("scope", sentences=[note], place="summary"), *self.sections()]
        return as_pdf(card if self.is_card else study, sections, paper, f"LawAudit {__version__}")

    def open_entry(self, entry: Entry) -> SavedCase:
        """An entry's result as a case of its own, with the tags that the study's case has now."""
        question = open_case(self.snapshot.folders.results / entry.file).questions[0]
        case = next(
            (one.case for one in self.snapshot.cases if one.name == entry.case and one.case), question.case
        )
        return SavedCase(questions=(question.changed(case=case),))

    def entry_sections(self, entry: Entry) -> list[Section]:
        """One audit's conclusion and graph, to stand beside another model's."""
        question = self.open_entry(entry).questions[0]
        audit = question.results[0].current(question.case).audit
        sections = audit_sections(audit, question.case) if audit else []
        brief = [
            replace(one, sentences=[own for own in one.sentences if not own.detail and own.style != "note"])
            for one in sections
            if one.key == "conclusion"
        ]
        return [*brief, *(one for one in sections if one.key == "graph")]
