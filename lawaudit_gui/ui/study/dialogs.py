"""Asking what to import, whose tags to merge, and which of a case's imported spans to audit."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from lawaudit_gui.api.studies.cases import import_cases, merge_cases, question_from
from lawaudit_gui.case.model import MAX_PHRASES, Case
from lawaudit_gui.case.questions import question_titles
from lawaudit_gui.case.text import shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.study.cases import MAX_CASES
from lawaudit_gui.study.imports.votes import with_chosen
from lawaudit_gui.ui.study.session import Importer
from lawaudit_gui.ui.widgets.controls import CheckList, Choice, Label
from lawaudit_gui.ui.widgets.file_list import FileList
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import fields

# The kinds of question that the user words.
_WORDED = ("custom", "scale", "amount")
# What may be only a part of an English word, at the outer ends of a span's surroundings.
_CUT_WORD_BEFORE, _CUT_WORD_AFTER = re.compile(r"^[A-Za-z]+"), re.compile(r"[A-Za-z]+$")


class ImportDialog(Form):
    def __init__(
        self, parent: QWidget, paths: Sequence[Path], start_import: Callable[[Importer], None]
    ) -> None:
        super().__init__(parent, tr("Import cases"))
        self._start_import, self.sources = start_import, FileList(paths)
        self.sample = QSpinBox(maximum=MAX_CASES)
        self.sample.setSpecialValueText(tr("All"))
        self.kind = Choice("", [(None, tr("The one that fits each file")), *question_titles().items()])
        self.question = QLineEdit()
        self.choices = QLineEdit(
            placeholderText=tr("Separated by semicolons. By default, the file's labels.")
        )
        self.facts, self.answer, self.party = (
            QLineEdit(placeholderText=tr("Found by its name")) for _ in range(3)
        )
        form = fields(
            {
                tr("Cases drawn from each"): self.sample,
                tr("Question"): self.kind,
                tr("Its wording"): self.question,
                tr("Its choices"): self.choices,
                tr("Column of facts"): self.facts,
                tr("Column with the true answers"): self.answer,
                tr("Column of parties"): self.party,
            }
        )

        def follow(kind: str | None) -> None:
            form.setRowVisible(self.question, kind in _WORDED)
            form.setRowVisible(self.choices, kind in ("custom", "scale"))

        follow(None)
        self.kind.chosen.connect(follow)
        about = tr(
            "Tables, JSON Lines and documents, or exports from Label Studio and doccano with their "
            "phrases. Each file or folder becomes a set of cases."
        )
        self.arrange(Label(about), self.sources, form, width=640)

    def apply(self) -> None:
        if not (paths := list(self.sources.paths)):
            raise UserError(tr("Add at least one file."))
        kind, sample = self.kind.value, self.sample.value() or None
        wording = self.question.text().strip() if kind in _WORDED else ""
        listed = self.choices.text().replace("；", ";").split(";") if kind in ("custom", "scale") else []
        choices = list(filter(None, map(str.strip, listed)))
        facts, answer, party = (
            field.text().strip() or None for field in (self.facts, self.answer, self.party)
        )
        question_from(kind, wording, choices)
        self._start_import(
            lambda folder, report: import_cases(
                paths,
                folder,
                facts=facts,
                answer=answer,
                party=party,
                sample=sample,
                ask=kind,
                question=wording,
                choice=choices,
                progress=report,
            )
        )


class MergeDialog(Form):
    def __init__(self, parent: QWidget, start_import: Callable[[Importer], None]) -> None:
        super().__init__(parent, tr("Merge people's tags"))
        self._start_import, self.sources = start_import, FileList()
        about = tr(
            "Add each person's copy of a case, or their folder of cases. Each phrase gets the majority's "
            "tag, and a tie is left for you to settle. The copies are not changed."
        )
        self.arrange(Label(about), self.sources, width=640)

    def apply(self) -> None:
        if len(paths := list(self.sources.paths)) < 2:
            raise UserError(tr("Merging needs at least two people's files or folders."))
        self._start_import(lambda folder, report: merge_cases(paths, folder, progress=report))


class SpansDialog(Form):
    """Ticks up to ten of a case's imported spans, each shown among the words around it."""

    def __init__(self, parent: QWidget, case: Case, on_chosen: Callable[[Case], object]) -> None:
        super().__init__(parent, tr("Choose the phrases"))
        self._case, self._on_chosen = case, on_chosen
        self.spans, self.count = CheckList(tr("Phrases"), Qt.TextElideMode.ElideRight), Label(tone="faint")
        chosen = {phrase.spans[0] for phrase in case.phrases}
        for number, phrase in enumerate(case.candidates, 1):
            start, end = span = phrase.spans[0]
            before, after = case.text[max(start - 16, 0) : start], case.text[end : end + 16]
            before, after = _CUT_WORD_BEFORE.sub("", before), _CUT_WORD_AFTER.sub("", after)
            notes = [
                phrase.tag.label if phrase.tag else "",
                tr("Votes") + f" {len(phrase.votes)}" if phrase.votes else "",
            ]
            line = " ".join(f"…{before}【{shortened(case.words(span), 50)}】{after}…".split())
            self.spans.offer(str(number), "  ·  ".join(filter(None, [*notes, line])), span in chosen)
        self.spans.setMinimumHeight(280)
        self.spans.itemChanged.connect(lambda _: self._refresh())
        self._refresh()
        about = tr(
            "An audit takes up to {limit} phrases that do not overlap. The other spans stay in the file."
        )
        self.arrange(Label(about.format(limit=MAX_PHRASES)), (self.spans, 1), self.count, width=720)

    def _refresh(self) -> None:
        self.count.setText(tr("{part} of {whole}").format(part=len(self.spans.ticked), whole=MAX_PHRASES))

    def apply(self) -> None:
        self._on_chosen(with_chosen(self._case, map(int, self.spans.ticked)))
