"""Bringing cases into a study's folder: importing, merging people's tags, and choosing among spans."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lawaudit_gui.api.arguments import PathLike, Paths, as_list, as_paths
from lawaudit_gui.api.workspace import check_choice
from lawaudit_gui.case.model import MAX_PHRASES, Case, Question, QuestionKind
from lawaudit_gui.case.text import shortened
from lawaudit_gui.casefile.file import SUFFIX, open_case, update_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.outputs import FOLDER, check_outputs
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table
from lawaudit_gui.study.imports import folder, votes
from lawaudit_gui.study.imports.records import ImportOptions


@dataclass(frozen=True)
class ImportResult:
    # By their names in the folder, whether they are new or were there already.
    cases: Sequence[tuple[str, Case]]
    written: int
    problems: Sequence[str]

    @property
    def sentences(self) -> list[str]:
        text = tr("Cases written: {new:,}. Already there: {old:,}.")
        sentences = [text.format(new=self.written, old=len(self.cases) - self.written)]
        if count := sum(bool(case.candidates and not case.phrases) for _, case in self.cases):
            text = tr(
                "{count:,} have more than {limit} marked spans, or spans that overlap. Choose which to audit."
            )
            sentences.append(text.format(count=count, limit=MAX_PHRASES))
        if count := sum(bool(case.left_out) for _, case in self.cases):
            text = tr(
                "In {count:,}, the parts that are not facts are kept from the model. Open a case to see them."
            )
            sentences.append(text.format(count=count))
        return sentences

    @property
    def warnings(self) -> Sequence[str]:
        return self.problems

    def to_dict(self) -> dict[str, Any]:
        agreement = votes.agreement(case for _, case in self.cases)
        cases = [
            {
                "name": name,
                "tags": [phrase.tag for phrase in case.phrases],
                "candidates": len(case.candidates),
            }
            for name, case in self.cases
        ]
        return {
            "cases": cases,
            "written": self.written,
            "problems": self.problems,
            "agreement": agreement and asdict(agreement),
        }

    def sections(self) -> list[Section]:
        sentences = [*map(Sentence, self.sentences), *(Sentence(text, "caution") for text in self.problems)]
        summary = Section("summary", sentences=sentences, place="summary")
        return [summary, *filter(None, [votes.vote_section(self.cases)])]


def question_from(ask: QuestionKind | None, text: str, choices: Sequence[str]) -> Question | None:
    """The question that the options describe, or None to leave it to the files."""
    check_choice("ask", ask, QuestionKind)
    if text and ask not in (None, "custom", "amount", "scale"):
        raise UserError(tr("Give either a ready question or your own, and not both."))
    if not (ask or text or choices):
        return None
    question = Question.checked(
        {"kind": ask or ("custom" if text else "charge"), "text": text, "choices": choices}
    )
    # Missing choices come from the file's labels.
    question.changed(choices=choices or ("yes", "no") * (question.kind == "custom")).check_complete()
    return question


def import_cases(
    sources: Paths,
    out: PathLike,
    *,
    facts: str | None = None,
    answer: str | None = None,
    party: str | None = None,
    sample: int | None = None,
    ask: QuestionKind | None = None,
    question: str = "",
    choice: Sequence[str] = (),
    progress: ProgressCallback = silent,
) -> ImportResult:
    """Make a case file of each row or document. Each source becomes a set of cases."""
    if sample is not None and sample < 1:
        raise UserError(tr("A sample needs at least one case."))
    options = ImportOptions(facts, answer, party, question_from(ask, question, as_list(choice)), sample)
    check_outputs({FOLDER: Path(out)}, as_paths(sources))
    return ImportResult(**vars(folder.import_cases(as_paths(sources), Path(out), options, progress)))


def merge_cases(copies: Paths, out: PathLike, *, progress: ProgressCallback = silent) -> ImportResult:
    """Merge several people's tags: each phrase gets the one that most of them gave it."""
    # Merging into one person's folder adds files beside theirs, so it is allowed.
    check_outputs({FOLDER: Path(out)})
    return ImportResult(**vars(folder.merge_cases(as_paths(copies), Path(out), progress)))


@dataclass(frozen=True)
class SpanChoice:
    """The imported spans of a case, and which of them are its phrases."""

    case: Case

    def to_dict(self) -> dict[str, Any]:
        chosen = {phrase.spans[0] for phrase in self.case.phrases}
        spans = [
            {
                "number": number,
                "text": self.case.words(one.spans[0]),
                "tag": one.tag,
                "votes": len(one.votes),
                "chosen": one.spans[0] in chosen,
            }
            for number, one in enumerate(self.case.candidates, 1)
        ]
        return {"spans": spans}

    def sections(self) -> list[Section]:
        columns = [
            Column("#", "count"),
            Column(""),
            Column(tr("Phrase")),
            Column(tr("Tag")),
            Column(tr("Votes"), "count"),
        ]
        rows: list[list[Cell]] = [
            [
                one["number"],
                "✓" * one["chosen"],
                shortened(one["text"], 70),
                one["tag"] and one["tag"].label,
                one["votes"],
            ]
            for one in self.to_dict()["spans"]
        ]
        return [Section("spans", table=Table(columns, rows))]


def choose_spans(case: PathLike, numbers: Sequence[int] = (), *, question: int = 1) -> SpanChoice:
    """List a case's imported spans, or make up to ten of them its phrases."""
    saved, index = open_case(path := Path(case)), question - 1
    if not 0 <= index < len(saved.questions) or not saved.questions[index].case.candidates:
        raise UserError(tr("{name} has no imported spans to choose from.").format(name=path.name))

    def with_chosen(saved: SavedCase) -> SavedCase:
        own = saved.questions[index]
        return saved.with_question(own.changed(case=votes.with_chosen(own.case, numbers)))

    if numbers:
        check_outputs({SUFFIX: path})
        saved = update_case(path, with_chosen)
    return SpanChoice(saved.questions[index].case)
