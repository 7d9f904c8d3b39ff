"""Several cases audited unattended, each saved with its PDF."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from lawaudit_gui.api.arguments import PathLike, as_path
from lawaudit_gui.api.audits import audit
from lawaudit_gui.api.bias_check import bias as check_bias
from lawaudit_gui.api.questions import open_question
from lawaudit_gui.api.reports import report as write_pdf
from lawaudit_gui.api.stored_data import remember_case
from lawaudit_gui.api.workspace import Notice, Workspace, last, shared_workspace
from lawaudit_gui.audit.conclusion import Conclusion
from lawaudit_gui.audit.plan import Stage
from lawaudit_gui.casefile.file import SUFFIX, open_case
from lawaudit_gui.errors import UserError, own_fault
from lawaudit_gui.language import Language, tr
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.outputs import FOLDER, check_outputs
from lawaudit_gui.progress import Progress, ProgressCallback, silent
from lawaudit_gui.report.parts import audits_of
from lawaudit_gui.sections.model import Column, Section, Sentence, Table
from lawaudit_gui.settings import ScoreName
from lawaudit_gui.storage import make_folder

Status = Literal["waiting", "running", "done", "failed"]


@dataclass(frozen=True)
class QueueEntry:
    source: Path
    saved: Path
    pdf: Path
    status: Status = "waiting"
    # Of each audit in its report, and what the swaps and bias checks there found to sway the model.
    conclusions: tuple[Conclusion, ...] = ()
    biased: tuple[str, ...] = ()
    problem: str = ""

    @property
    def status_title(self) -> str:
        return {
            "waiting": tr("Waiting"),
            "running": tr("Running"),
            "done": tr("Done"),
            "failed": tr("Failed"),
        }[self.status]


@dataclass(frozen=True)
class QueueResult:
    entries: tuple[QueueEntry, ...]

    @property
    def failures(self) -> int:
        return sum(entry.status == "failed" for entry in self.entries)

    def to_dict(self) -> dict[str, Any]:
        cases = [
            {
                "case": str(one.source),
                "status": one.status,
                "conclusions": [conclusion.key for conclusion in one.conclusions],
                "biased": list(one.biased),
                "problem": one.problem or None,
            }
            | {
                key: str(path) if one.status == "done" else None
                for key, path in (("out", one.saved), ("pdf", one.pdf))
            }
            for one in self.entries
        ]
        return {"cases": cases, "failures": self.failures}

    def sections(self) -> list[Section]:
        done = sum(entry.status == "done" for entry in self.entries)
        sentences = [
            Sentence(
                tr("{done} of {count} cases are done.").format(done=done, count=len(self.entries)), "lead"
            )
        ]
        sentences += [
            Sentence(one.problem, "caution", one.source.name) for one in self.entries if one.problem
        ]
        columns = [
            Column(tr("Case")),
            Column(tr("Status")),
            Column(tr("Conclusion")),
            Column(tr("Bias"), shown=any(one.biased for one in self.entries)),
            Column(tr("Report")),
        ]
        rows = [
            (
                one.source.name,
                one.status_title,
                tr(", ").join(conclusion.title for conclusion in one.conclusions),
                tr(", ").join(one.biased),
                str(one.pdf) * (one.status == "done"),
            )
            for one in self.entries
        ]
        return [Section("queue", tr("Queue"), sentences, table=Table(columns, rows), place="summary")]


def _entries(paths: Sequence[Path], out: Path | None, anonymise: bool) -> list[QueueEntry]:
    """A file that is named twice runs once."""
    entries = []
    for source in {path.resolve(): path for path in paths}.values():
        home, pdf = out or source.parent, f"{source.stem}-report.pdf"
        if anonymise:
            # A case's file is often named after its party. The path makes a guessed name hard to confirm.
            pdf = f"report-{hashlib.sha256(bytes(source.resolve())).hexdigest()[:8]}.pdf"
        entries.append(QueueEntry(source, home / (source.stem + SUFFIX), home / pdf))
    return entries


def _check(
    entry: QueueEntry,
    entries: Sequence[QueueEntry],
    names: Counter[str],
    bias: bool,
    model_for: Callable[[Language], str],
) -> None:
    """What can be known to fail without a model, so that the user learns of it before leaving."""
    if names[str(entry.saved.resolve()).casefold()] > 1:
        raise UserError(
            tr("Two outputs would both be {path}. Give each its own name.").format(path=entry.saved)
        )
    job = open_question(entry.source, 1)
    job.check_out(entry.saved, entry.pdf)
    check_outputs({".pdf": entry.pdf}, [one.source for one in entries])
    for question in job.saved.questions:
        try:
            if bias and not question.case.phrases:
                question.case.check_askable()
            else:
                question.case.check_ready()
            model_for(question.case.written_in)
        except UserError as error:
            raise UserError(f"{question.title} {error}" if job.saved.questions[1:] else str(error)) from None


def _audit(
    entry: QueueEntry, workspace: Workspace, report: ProgressCallback, bias: bool, options: dict[str, Any]
) -> None:
    for number, question in enumerate(open_question(entry.source, 1).saved.questions, 1):
        shared: dict[str, Any] = {
            "question": number,
            "out": entry.saved,
            "workspace": workspace,
            "progress": report,
        }
        if question.case.phrases:
            audit(entry.source, **shared, **options)
        if bias:
            # A bias check has no table, so the options of one are not for it.
            own = {key: value for key, value in options.items() if key not in ("score", "mask", "stop_at")}
            check_bias(entry.source, **shared, **own)


def _report(entry: QueueEntry, workspace: Workspace, anonymise: bool) -> QueueEntry:
    remember_case(entry.saved, saved := open_case(entry.saved))
    try:
        write_pdf(entry.saved, entry.pdf, anonymise=anonymise, workspace=workspace)
    except UserError as error:
        text = tr("The audit is saved, but its PDF was not written. {cause}")
        raise UserError(text.format(cause=error)) from None
    parts = audits_of(saved)
    conclusions = tuple(filter(None, (part.conclusion for part in parts)))
    biased = tuple(dict.fromkeys(name for part in parts for name in part.biased))
    return replace(entry, status="done", conclusions=conclusions, biased=biased)


def queueing(
    workspace: Workspace,
    paths: Sequence[Path],
    report: ProgressCallback = silent,
    out: Path | None = None,
    bias: bool = False,
    anonymise: bool = False,
    **options: Any,
) -> Iterator[QueueResult]:
    """The state of the queue whenever it changes. `options` are those of `audit`.

    Every stage is saved, so the same call goes on after a stop. One case's failure does not stop the rest.
    """
    check_outputs({FOLDER: out})
    if out:
        make_folder(out)
    entries = _entries(paths, out, anonymise)
    names = Counter(str(entry.saved.resolve()).casefold() for entry in entries)
    for index, entry in enumerate(entries):
        try:
            _check(entry, entries, names, bias, partial(workspace.model_name, options.get("model")))
        except UserError as error:
            entries[index] = replace(entry, status="failed", problem=str(error))
            report(Notice(f"{entry.source.name}: {error}"))
    yield QueueResult(tuple(entries))
    for index, entry in enumerate(entries):
        if entry.status == "failed":
            continue

        def numbered(progress: Progress, index: int = index) -> None:
            text = tr("Case {number} of {count}: {stage}")
            report(
                replace(
                    progress, stage=text.format(number=index + 1, count=len(entries), stage=progress.stage)
                )
            )

        entries[index] = replace(entry, status="running")
        yield QueueResult(tuple(entries))
        try:
            _audit(entry, workspace, numbered, bias, options)
            entries[index] = _report(entry, workspace, anonymise)
        except Exception as error:
            problem = error if isinstance(error, UserError) else own_fault(error)
            entries[index] = replace(entry, status="failed", problem=str(problem))
        yield QueueResult(tuple(entries))


def run_queue(
    cases: Sequence[PathLike],
    model: PathLike | None = None,
    *,
    out: PathLike | None = None,
    bias: bool = False,
    anonymise: bool = False,
    prompt: str | None = None,
    score: ScoreName | None = None,
    mask: MaskName | None = None,
    stop_at: Stage | None = None,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> QueueResult:
    """Audit every question of several cases unattended, and write each case's PDF.

    The files are NAME.lawaudit and NAME-report.pdf, beside the case or in `out`. With `anonymise`, the names
    that are found are replaced in each PDF, which is then not named after its case.
    """
    options = {"model": model, "prompt": prompt, "score": score, "mask": mask, "stop_at": stop_at}
    options |= {"precision": precision, "device": device}
    paths = [Path(case) for case in cases]
    return last(
        queueing(workspace or shared_workspace(), paths, progress, as_path(out), bias, anonymise, **options)
    )
