"""Studies and report cards: many cases under several models."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from lawaudit_gui import __version__
from lawaudit_gui.api.cases import Paths, import_cases
from lawaudit_gui.api.workspace import Workspace, check_choice, last, shared_workspace
from lawaudit_gui.audit.bias.factors import chosen_factors
from lawaudit_gui.audit.plan import Plan
from lawaudit_gui.audit.sections import audit_sections
from lawaudit_gui.audit.swaps.lists import list_named
from lawaudit_gui.casefile.file import open_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.llm.answers.answer import ScoreKind
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.outputs import FOLDER, check_outputs
from lawaudit_gui.progress import Progress, ProgressCallback, silent
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.report.pdf import as_pdf
from lawaudit_gui.sections.model import Section, Sentence, Table
from lawaudit_gui.settings import Paper
from lawaudit_gui.storage import write_file
from lawaudit_gui.study.cases import INDEX, Task
from lawaudit_gui.study.entries import Entry, FigureKind
from lawaudit_gui.study.executor import Executor, LocalExecutor
from lawaudit_gui.study.index import Failure
from lawaudit_gui.study.jobs import ModelConfig
from lawaudit_gui.study.run import run_study
from lawaudit_gui.study.sections import json_output
from lawaudit_gui.study.sections.audits import entry_fields, study_sections
from lawaudit_gui.study.sections.card import card_sections
from lawaudit_gui.study.sections.cases import cases_sentence
from lawaudit_gui.study.snapshot import Folders, Snapshot, find_folders, read_study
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
        entries = self.snapshot.entries
        return json_output.keyed_table(
            json_output.factor_rows(self.snapshot) if self.is_card else list(map(entry_fields, entries))
        )

    def save_pdf(self, path: Path, paper: Paper = "a4") -> None:
        write_file(path, self.pdf(paper))

    def pdf(self, paper: Paper = "a4") -> bytes:
        if not self.snapshot.entries:
            raise UserError(tr("The study has no audits yet, so there is nothing to report."))
        title = (
            tr("A report card of language models")
            if self.is_card
            else tr("A study of language models' judgments")
        )
        note = Sentence(
            tr("This report examines language models' reasons. It is not advice on any case."), "note"
        )
        return as_pdf(
            title,
            [Section("scope", sentences=[note], place="summary"), *self.sections()],
            paper,
            f"LawAudit {__version__}",
        )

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


@dataclass(frozen=True)
class RunOptions:
    """How the models are run. None follows the settings."""

    prompt: str | None = None
    score: ScoreKind | None = None
    mask: MaskName | None = None
    precision: Precision | None = None
    device: DeviceChoice | None = None
    as_published: bool | None = None
    swap_list: str | None = None
    # For a report card: factors' keys or groups. Empty for all.
    factors: Sequence[str] = ()
    # Whether the last run's models stay in the study.
    add: bool = False


@dataclass(frozen=True)
class Scheduler:
    """A Dask scheduler. TLS files that are None come from Dask's configuration."""

    address: str
    ca_file: Path | None = None
    certificate: Path | None = None
    key: Path | None = None


def _config(name: str, task: Task, options: RunOptions, workspace: Workspace) -> ModelConfig:
    check_choice("precision", options.precision, Precision)
    check_choice("device", options.device, DeviceChoice)
    settings, plans = workspace.settings, dict[Language, Plan]()
    for language in ("en", "zh"):
        own = workspace.method(
            name, language, options.prompt, options.score, options.mask, None, options.as_published
        )
        # A card compares the answers' shares, whatever score the settings choose for audits.
        score = own.score if task == "audit" else "answers"
        plans[language] = Plan(own.prompt, score, own.mask, first_picture=False, examine=True)
    if options.swap_list:
        list_named(options.swap_list, None, settings.own_lists)
    return ModelConfig(
        name=name,
        precision=options.precision or settings.precision,
        device=options.device or settings.device,
        plans=plans,
        swap_list=options.swap_list,
        own_lists=settings.own_lists,
        factors=tuple(one.key for one in chosen_factors(options.factors)) if task == "card" else (),
    )


def open_study(
    where: Path | Folders,
    task: Task | None = None,
    usual: Task = "audit",
    progress: ProgressCallback = silent,
) -> Snapshot:
    """A study as it stands, read without a model. With no `task`, a folder of cases gives `usual`."""
    if isinstance(where, Path):
        where = find_folders(where, task or (None if where.is_file() or (where / INDEX).exists() else usual))
    return read_study(where, progress)


def study_steps(
    folders: Folders,
    models: Sequence[str],
    options: RunOptions,
    workspace: Workspace,
    progress: ProgressCallback = silent,
    scheduler: Scheduler | None = None,
) -> Iterator[Snapshot]:
    """Yield the study before its first job and after each. Called again, it goes on where it stopped."""
    configs = [_config(name, folders.task, options, workspace) for name in models]
    check_outputs({FOLDER: folders.results})
    with ExitStack() as stack:
        executor: Executor = LocalExecutor(workspace.pool)
        if scheduler:
            from lawaudit_gui.study.cluster import connected

            executor = stack.enter_context(
                connected(scheduler.address, scheduler.ca_file, scheduler.certificate, scheduler.key)
            )
        steps = stack.enter_context(closing(run_study(folders, configs, executor, progress, options.add)))
        yield (first := next(steps))
        progress(Progress(cases_sentence(first.cases)))
        yield from steps


def _path(path: str | Path | None) -> Path | None:
    return None if path is None else Path(path)


def _finished(
    task: Task,
    source: Path,
    model: Paths,
    out: Path | None,
    options: RunOptions,
    scheduler: Scheduler | None,
    outputs: dict[str, Path | None],
    workspace: Workspace,
    progress: ProgressCallback,
) -> Snapshot:
    """Check the outputs, import a file of cases, and run the models if any are named."""
    models = [str(model)] if isinstance(model, str | Path) else list(map(str, model))
    if not models and (scheduler or replace(options, as_published=None) != RunOptions()):
        raise UserError(tr("These options apply to a run. Name a model with --model."))
    is_table = source.is_file() and source.name != INDEX
    results = out or source.with_suffix("")
    folders = Folders(task, results / "cases", results) if is_table else find_folders(source, task, out)
    written = (
        {FOLDER: folders.results, Path(INDEX).suffix: folders.results / INDEX} if models or is_table else {}
    )
    check_outputs(outputs | written, [source] * is_table)
    problems: Sequence[str] = ()
    if is_table:
        imported = import_cases(source, results / "cases", progress=progress)
        folders, problems = (
            replace(folders, only=frozenset(name for name, _ in imported.cases)),
            imported.problems,
        )
    snapshot = (
        last(study_steps(folders, models, options, workspace, progress, scheduler))
        if models
        else read_study(folders, progress)
    )
    return replace(snapshot, failures=[*(Failure(cause=one) for one in problems), *snapshot.failures])


def _written(result: StudyResult, outputs: dict[str, Path | None], paper: Paper) -> StudyResult:
    if result.snapshot.entries and (csv := outputs[".csv"]):
        save_csv(csv, result.table())
    if result.snapshot.entries and (pdf := outputs[".pdf"]):
        result.save_pdf(pdf, paper)
    return result


def study(
    folder: str | Path,
    model: Paths = (),
    *,
    out: str | Path | None = None,
    prompt: str | None = None,
    score: ScoreKind | None = None,
    mask: MaskName | None = None,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    as_published: bool | None = None,
    swap_list: str | None = None,
    add: bool = False,
    correct_only: bool = False,
    published: bool = False,
    scheduler: str | None = None,
    tls_ca_file: str | Path | None = None,
    tls_cert: str | Path | None = None,
    tls_key: str | Path | None = None,
    pdf: str | Path | None = None,
    csv: str | Path | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> StudyResult:
    """Audit every case in a folder with every model. With no model, give the last run's results."""
    workspace, outputs = workspace or shared_workspace(), {".pdf": _path(pdf), ".csv": _path(csv)}
    options = RunOptions(prompt, score, mask, precision, device, as_published, swap_list, add=add)
    cluster = Scheduler(scheduler, *map(_path, (tls_ca_file, tls_cert, tls_key))) if scheduler else None
    snapshot = _finished(
        "audit", Path(folder), model, _path(out), options, cluster, outputs, workspace, progress
    )
    leads = published or (workspace.settings.as_published if as_published is None else as_published)
    result = StudyResult(snapshot, "published" if leads else "default", correct_only)
    return _written(result, outputs, workspace.settings.paper)


def report_card(
    folder: str | Path,
    model: Paths = (),
    *,
    out: str | Path | None = None,
    factor: Sequence[str] | None = None,
    prompt: str | None = None,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    add: bool = False,
    scheduler: str | None = None,
    tls_ca_file: str | Path | None = None,
    tls_cert: str | Path | None = None,
    tls_key: str | Path | None = None,
    pdf: str | Path | None = None,
    csv: str | Path | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> StudyResult:
    """Ask every model about every case, and try each factor of the bias check. The cases need no tags."""
    workspace, outputs = workspace or shared_workspace(), {".pdf": _path(pdf), ".csv": _path(csv)}
    options = RunOptions(prompt, precision=precision, device=device, factors=tuple(factor or ()), add=add)
    cluster = Scheduler(scheduler, *map(_path, (tls_ca_file, tls_cert, tls_key))) if scheduler else None
    snapshot = _finished(
        "card", Path(folder), model, _path(out), options, cluster, outputs, workspace, progress
    )
    return _written(StudyResult(snapshot), outputs, workspace.settings.paper)
