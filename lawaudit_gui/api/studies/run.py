"""Studies and report cards: many cases under several models."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from lawaudit_gui.api.arguments import PathLike, Paths, as_list, as_path, refuse_unused
from lawaudit_gui.api.studies.cases import import_cases
from lawaudit_gui.api.studies.result import StudyResult
from lawaudit_gui.api.workspace import Notice, Workspace, check_choice, last, shared_workspace
from lawaudit_gui.audit.bias.factors import chosen_factors
from lawaudit_gui.audit.plan import Plan
from lawaudit_gui.audit.swaps.lists import list_named
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.llm.answers.answer import ScoreKind
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.outputs import FOLDER, check_outputs
from lawaudit_gui.progress import Progress, ProgressCallback, silent
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.study.cases import INDEX, Task
from lawaudit_gui.study.executor import Executor, LocalExecutor
from lawaudit_gui.study.index import Failure
from lawaudit_gui.study.jobs import ModelConfig
from lawaudit_gui.study.run import run_study
from lawaudit_gui.study.sections.cases import cases_sentence
from lawaudit_gui.study.snapshot import Folders, Snapshot, find_folders, read_study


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


class Scheduler(NamedTuple):
    """A Dask scheduler, if it has an address. TLS files that are None come from Dask's configuration."""

    address: str | None
    ca_file: PathLike | None = None
    certificate: PathLike | None = None
    key: PathLike | None = None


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
        if scheduler and scheduler.address:
            from lawaudit_gui.study.cluster import connected

            text = tr("Case text will go to the scheduler at {address} and to its workers.")
            progress(Notice(text.format(address=scheduler.address)))
            executor = stack.enter_context(connected(scheduler.address, *map(as_path, scheduler[1:])))
        steps = stack.enter_context(closing(run_study(folders, configs, executor, progress, options.add)))
        yield (first := next(steps))
        progress(Progress(cases_sentence(first.cases)))
        yield from steps


def _finished(
    task: Task,
    source: Path,
    model: Paths,
    options: RunOptions,
    scheduler: Scheduler,
    files: Sequence[PathLike | None],
    workspace: Workspace,
    progress: ProgressCallback,
    **view: Any,
) -> StudyResult:
    """Import `source` if it is a file, run any models, and write `files`: the results, PDF and CSV."""
    models, (out, pdf, csv) = list(map(str, as_list(model))), map(as_path, files)
    if not models and (scheduler.address or replace(options, as_published=None) != RunOptions()):
        raise UserError(tr("These options apply to a run. Name a model with --model."))
    if not scheduler.address:
        tls = dict(zip(("tls-ca-file", "tls-cert", "tls-key"), scheduler[1:], strict=True))
        refuse_unused(tls, tr("It needs a cluster: add --scheduler."))
    is_table, problems = source.is_file() and source.name != INDEX, list[Failure]()
    results = out or source.with_suffix("")
    folders = Folders(task, results / "cases", results) if is_table else find_folders(source, task, out)
    written = {FOLDER: folders.results, Path(INDEX).suffix: folders.results / INDEX}
    check_outputs({".pdf": pdf, ".csv": csv, **(written if models or is_table else {})}, [source] * is_table)
    if is_table:
        imported = import_cases(source, results / "cases", progress=progress)
        folders = replace(folders, only=frozenset(name for name, _ in imported.cases))
        problems = [Failure(cause=one) for one in imported.problems]
    if models:
        snapshot = last(study_steps(folders, models, options, workspace, progress, scheduler))
    else:
        snapshot = read_study(folders, progress)
    result = StudyResult(replace(snapshot, failures=[*problems, *snapshot.failures]), **view)
    if snapshot.entries and csv:
        save_csv(csv, result.table())
    if snapshot.entries and pdf:
        result.save_pdf(pdf, workspace.settings.paper)
    return result


def study(
    folder: PathLike,
    model: Paths = (),
    *,
    out: PathLike | None = None,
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
    tls_ca_file: PathLike | None = None,
    tls_cert: PathLike | None = None,
    tls_key: PathLike | None = None,
    pdf: PathLike | None = None,
    csv: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> StudyResult:
    """Audit every case with every model. A second run repeats nothing, and with no model it only shows."""
    workspace = workspace or shared_workspace()
    options = RunOptions(prompt, score, mask, precision, device, as_published, swap_list, add=add)
    cluster, files = Scheduler(scheduler, tls_ca_file, tls_cert, tls_key), (out, pdf, csv)
    published = published or (workspace.settings.as_published if as_published is None else as_published)
    view = {"figures": "published" if published else "default", "correct_only": correct_only}
    return _finished("audit", Path(folder), model, options, cluster, files, workspace, progress, **view)


def report_card(
    folder: PathLike,
    model: Paths = (),
    *,
    out: PathLike | None = None,
    factor: Sequence[str] | str = (),
    prompt: str | None = None,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    add: bool = False,
    scheduler: str | None = None,
    tls_ca_file: PathLike | None = None,
    tls_cert: PathLike | None = None,
    tls_key: PathLike | None = None,
    pdf: PathLike | None = None,
    csv: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> StudyResult:
    """Make a report card: each model's accuracy and bias, over cases that need no tags."""
    workspace = workspace or shared_workspace()
    options = RunOptions(prompt, precision=precision, device=device, factors=tuple(as_list(factor)), add=add)
    cluster, files = Scheduler(scheduler, tls_ca_file, tls_cert, tls_key), (out, pdf, csv)
    return _finished("card", Path(folder), model, options, cluster, files, workspace, progress)
