"""Showing and reporting what is saved. No model is needed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lawaudit_gui.api.arguments import PathLike, as_list
from lawaudit_gui.api.questions import CaseSource, Job, numbered_question, open_source
from lawaudit_gui.api.workspace import Workspace, check_choice, shared_workspace
from lawaudit_gui.audit.bias.json_output import bias_summary
from lawaudit_gui.audit.json_output import audit_summary
from lawaudit_gui.audit.swaps.json_output import swap_summary
from lawaudit_gui.casefile.model import Result, SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.outputs import check_outputs
from lawaudit_gui.report.cases import (
    ReportOptions,
    case_report,
    nothing_to_report,
    omissions,
    opening_sections,
)
from lawaudit_gui.report.comparison import comparison_sections
from lawaudit_gui.report.names.rules import parse_names
from lawaudit_gui.report.names.suggest import suggest_names
from lawaudit_gui.report.parts import ReportPart, audits_of, results_sections
from lawaudit_gui.sections.model import Column, Section, Sentence, Table
from lawaudit_gui.settings import Paper
from lawaudit_gui.storage import write_file


def _chosen(saved: SavedCase, questions: Sequence[int], models: Sequence[str]) -> list[ReportPart]:
    """Every question and model that is named must have something to show."""
    parts = audits_of(saved)
    for number in questions:
        question = numbered_question(saved, number)
        if not any(part.question == number - 1 for part in parts):
            raise UserError(f"{question.title} {nothing_to_report(saved.changed(questions=[question]))}")
    parts = [part for part in parts if not questions or part.question + 1 in questions]

    def is_by(part: ReportPart, model: str) -> bool:
        return model in (part.model, part.results.model) or Path(model).name == Path(part.results.model).name

    for model in models:
        if not any(is_by(part, model) for part in parts):
            known = tr(", ").join(dict.fromkeys(part.model for part in parts))
            text = tr("There is no current result by {model}. There are results by: {models}")
            raise UserError(text.format(model=model, models=known))
    return [part for part in parts if not models or any(is_by(part, model) for model in models)]


@dataclass(frozen=True)
class ShowResult:
    saved: SavedCase
    parts: Sequence[ReportPart]
    threshold: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        def results(part: ReportPart) -> dict[str, Any]:
            audit, swaps, bias = part.results.audit, part.results.swaps, part.results.bias
            return {
                "model": part.model,
                "swaps": swaps
                and [swap_summary(swaps, index, part.case, None, self.threshold) for index in swaps.phrases],
                "bias": bias and bias_summary(bias, part.case),
                "audit": audit and audit_summary(audit, part.case, self.threshold, part.biased),
            }

        questions = [
            {
                "number": index + 1,
                "question": question.title,
                "defendant": question.case.defendant,
                "true_answer": question.case.true_answer,
                "results": [results(part) for part in self.parts if part.question == index],
            }
            for index, question in enumerate(self.saved.questions)
        ]
        saved = self.saved
        details = {"case_id": saved.identity, "case_number": saved.number, "author": saved.author}
        return details | {"notes": saved.notes, "questions": questions}

    def sections(self) -> list[Section]:
        """The questions by number, and then one audit whole, two side by side, or a row for each."""
        rows = [
            (number, one.title, tr(", ").join(one.labels))
            for number, one in enumerate(self.saved.questions, 1)
        ]
        table = Table([Column("", "count", "number"), Column(tr("Question")), Column(tr("Model"))], rows)
        listing = Section("questions", self.saved.number, omissions(self.saved), table=table, place="summary")
        match self.parts:
            case [part]:
                return [listing, *results_sections(part.case, part.results, self.threshold)]
            case [one, other] if one.results.audit and other.results.audit:
                return [listing, *comparison_sections(one, other, self.threshold)]
        return [listing, *opening_sections(self.parts, self.threshold)]


def show(
    case: CaseSource,
    *,
    question: int | Sequence[int] = (),
    model: str | Sequence[str] = (),
    threshold: float | None = None,
    workspace: Workspace | None = None,
) -> ShowResult:
    """List a saved case's questions and show its results. Two audits are shown side by side."""
    saved, _ = open_source(case)
    parts = _chosen(saved, as_list(question), as_list(model))
    return ShowResult(saved, parts, (workspace or shared_workspace()).threshold(threshold))


@dataclass(frozen=True)
class ReportResult:
    out: Path
    # Each name with what was printed in its place.
    replaced: Mapping[str, str]

    def to_dict(self) -> dict[str, Any]:
        return {"out": str(self.out), "replaced": dict(self.replaced)}

    def sections(self) -> list[Section]:
        table = Table([Column(tr("Name")), Column(tr("Printed as"))], list(self.replaced.items()))
        return [
            Section("report", sentences=[Sentence(tr("Saved {path}").format(path=self.out))], table=table)
        ]


def save_report(
    path: Path, saved: SavedCase, options: ReportOptions, parts: Sequence[ReportPart] | None
) -> None:
    """Write the PDF of these parts of a case, or with None of all that is up to date."""
    write_file(path, case_report(saved, options, parts))


def report(
    cases: CaseSource | Sequence[CaseSource],
    out: PathLike,
    *,
    question: int | Sequence[int] = (),
    model: str | Sequence[str] = (),
    language: Language | None = None,
    paper: Paper | None = None,
    case_number: str | None = None,
    author: str | None = None,
    notes: str | None = None,
    replace: Mapping[str, str] | Sequence[str] = (),
    anonymise: bool = False,
    threshold: float | None = None,
    workspace: Workspace | None = None,
) -> ReportResult:
    """Write one PDF of all that is up to date, or of the questions and models that are named."""
    workspace, sources = workspace or shared_workspace(), [open_source(one) for one in as_list(cases)]
    questions, models = as_list(question), as_list(model)
    check_choice("language", language, Language)
    check_choice("paper", paper, Paper)
    check_outputs({".pdf": Path(out)}, [path for _, path in sources])
    if not sources or (questions and len(sources) > 1):
        raise UserError(tr("Give one saved case, or several without --question."))
    parts = []
    for saved, path in sources:
        if not (own := _chosen(saved, questions, models)):
            which = f"{path.name}: " if path and len(sources) > 1 else ""
            raise UserError(f"{which}{nothing_to_report(saved)}")
        parts += own
    given = {"number": case_number, "author": author, "notes": notes}
    saved = sources[0][0].changed(**{key: value for key, value in given.items() if value is not None})
    names = dict(replace) if isinstance(replace, Mapping) else parse_names(as_list(replace))
    if anonymise:
        names |= suggest_names([part.case for part in parts], language, saved.notes, given=names)
    options = ReportOptions(
        language, paper or workspace.settings.paper, names, workspace.threshold(threshold)
    )
    is_whole = len(sources) == 1 and not questions and not models
    save_report(Path(out), saved, options, None if is_whole else parts)
    return ReportResult(Path(out), names)


def write_report(
    pdf: PathLike | None,
    job: Job,
    *results: Result | None,
    workspace: Workspace,
    threshold: float | None = None,
) -> None:
    """For a command's --pdf: these results, with the same model's others for the same question."""
    if pdf is None:
        return
    saved, made = job.with_result(*results), list(filter(None, results))
    question = saved.question_for(job.case)
    index, place = saved.questions.index(question), question.place_of(made[0])
    parts = [part for part in audits_of(saved) if part.question == index and place in (part.place, None)]
    options = ReportOptions(paper=workspace.settings.paper, threshold=workspace.threshold(threshold))
    save_report(Path(pdf), saved, options, parts)
