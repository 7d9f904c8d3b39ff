"""Asking a model about a case, and auditing its answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from lawaudit_gui.api.arguments import PathLike
from lawaudit_gui.api.opened_model import OpenedModel, open_model
from lawaudit_gui.api.questions import CaseSource, open_question
from lawaudit_gui.api.reports import write_report
from lawaudit_gui.api.workspace import Notice, Workspace, check_choice, shared_workspace
from lawaudit_gui.audit.cautions import decision_caution
from lawaudit_gui.audit.conclusion import Conclusion, conclude
from lawaudit_gui.audit.json_output import answer_summary, audit_summary
from lawaudit_gui.audit.plan import STAGES, Plan, Stage
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.sections import answer_sections
from lawaudit_gui.audit.setup import Setup, setup_of
from lawaudit_gui.case.model import Case, QuestionKind
from lawaudit_gui.casefile.model import Results, SavedCase, SavedQuestion
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import Answer
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.models.sanity_record import sanity_check_of
from lawaudit_gui.progress import ProgressCallback, Timeline, duration, silent
from lawaudit_gui.report.parts import biased_by, results_sections
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.settings import ScoreName

if TYPE_CHECKING:
    from lawaudit_gui.audit.run import Forecast


@dataclass(frozen=True)
class AskResult:
    case: Case
    answer: Answer
    setup: Setup
    cautions: Sequence[str] = ()

    @property
    def question(self) -> str:
        return SavedQuestion(case=self.case.changed(judgment=None)).title

    def to_dict(self) -> dict[str, Any]:
        return answer_summary(self.answer, self.case.question) | {
            "question": self.question,
            "remarks": list(self.cautions),
            "setup": self.setup.model_dump(mode="json"),
        }

    def sections(self) -> list[Section]:
        sections = answer_sections(self.answer, self.question, self.case.true_answer)
        cautions = [Sentence(text, "caution") for text in self.cautions]
        return [replace(sections[0], sentences=[*sections[0].sentences, *cautions]), *sections[1:]]


@dataclass(frozen=True)
class AuditResult:
    case: Case
    audit: Audit
    # The whole case with this audit added, as `report` takes it.
    saved: SavedCase
    threshold: float = 0.0

    @property
    def _results(self) -> Results:
        """With the swaps and the bias check that the file holds for the same model."""
        question = self.saved.question_for(self.case)
        place = question.place_of(self.audit)
        return Results(audit=self.audit) if place is None else question.results[place].current(self.case)

    @property
    def conclusion(self) -> Conclusion:
        return conclude(self.audit, biased_by(self.case, self._results))

    def to_dict(self) -> dict[str, Any]:
        return audit_summary(self.audit, self.case, self.threshold, biased_by(self.case, self._results))

    def sections(self) -> list[Section]:
        return results_sections(self.case, self._results, self.threshold)


def _stages(
    case: Case, opened: OpenedModel, plan: Plan, held: Iterable[Results], report: ProgressCallback
) -> Iterator[Answer | Audit]:
    """Goes on from the furthest audit in `held` that was made in the same way."""
    from lawaudit_gui.audit.run import run_audit

    setup = setup_of(opened.model, plan.prompt, plan.score)

    def worth(audit: Audit) -> tuple[bool, int]:
        has_same_table = audit.setup.scores_like(setup) and audit.mask == (plan.mask or "struck")
        return has_same_table, STAGES.index(audit.stage)

    current = (results.current(case).audit for results in held)
    alike = (audit for audit in current if audit and audit.setup.asks_like(setup))
    return run_audit(case, opened.model, plan, report, max(alike, key=worth, default=None))


def auditing(
    workspace: Workspace,
    case: Case,
    held: Iterable[Results] = (),
    report: ProgressCallback = silent,
    until: Stage = "second-mask",
) -> Iterator[Answer | Audit]:
    """The answer, and then ever fuller audits, by the model and the method that the settings name."""
    case.check_ready()
    opened = open_model(workspace, case)
    yield from _stages(case, opened, opened.plan(until, first_picture=True), held, report)


def forecasting(workspace: Workspace, case: Case) -> "Forecast":
    """How long `auditing` would take. The weights are not loaded."""
    opened = open_model(workspace, case)
    from lawaudit_gui.audit.run import forecast

    return forecast(case, opened.model, opened.plan("second-mask", first_picture=True))


def preparing(workspace: Workspace, case: Case, report: ProgressCallback = silent) -> tuple[()]:
    """A job with no results. It gets the model ready while the user tags, so that `auditing` need not."""
    open_model(workspace, case).model.prepare(report)
    return ()


def asking(workspace: Workspace, case: Case, report: ProgressCallback = silent, **options: Any) -> AskResult:
    """The answer alone. `options` are those of `open_model`."""
    model, method = open_model(workspace, case, report, **options)
    from lawaudit_gui.llm.answers.questioner import Questioner

    questioner = Questioner(model, method.prompt, case.question, report=report)
    asked = questioner.answer(case, advance=Timeline(report, 1).stage(tr("Asking the model"), 1))
    check = sanity_check_of(model.folder)
    cautions = [check.warning(case.written_in) if check else "", decision_caution(case)]
    return AskResult(case, asked.answer, setup_of(model, method.prompt), list(filter(None, cautions)))


def ask(
    case: CaseSource,
    model: PathLike | None = None,
    *,
    question: int | None = None,
    party: str | None = None,
    kind: QuestionKind | None = None,
    prompt: str | None = None,
    excerpt: bool = False,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    download: bool = False,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> AskResult:
    """Show the model's answer alone. The case needs no phrases."""
    job = open_question(case, question, excerpt=excerpt, party=party, kind=kind)
    options = {
        "model": model,
        "prompt": prompt,
        "precision": precision,
        "device": device,
        "download": download,
    }
    result = asking(workspace or shared_workspace(), job.case, progress, **options)
    return replace(result, cautions=[*result.cautions, job.caution]) if job.caution else result


def _last_stage(stop_at: Stage | None, preview: bool, second_mask: bool) -> Stage:
    check_choice("stop_at", stop_at, Stage)
    if (preview and stop_at not in (None, "preview")) or (not second_mask and stop_at == "second-mask"):
        raise UserError(tr("--stop-at contradicts --preview or --no-second-mask. Give only one of them."))
    return stop_at or ("preview" if preview else "second-mask" if second_mask else "table")


def audit(
    case: CaseSource,
    model: PathLike | None = None,
    *,
    question: int | None = None,
    prompt: str | None = None,
    score: ScoreName | None = None,
    mask: MaskName | None = None,
    as_published: bool | None = None,
    judgment: str | None = None,
    stop_at: Stage | None = None,
    preview: bool = False,
    second_mask: bool = True,
    excerpt: bool = False,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    threshold: float | None = None,
    download: bool = False,
    out: PathLike | None = None,
    pdf: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> AuditResult:
    """Audit the reasons for a model's answer to one question.

    `out` is saved after every stage, and a later call goes on from what it holds.
    """
    workspace, job = workspace or shared_workspace(), open_question(case, question, judgment, excerpt)
    asked, until = job.case, _last_stage(stop_at, preview, second_mask)
    asked.check_ready()
    if until == "conclusion" and (score or mask or threshold is not None):
        text = tr("--score, --mask and --threshold apply only to the table, not to the conclusion.")
        progress(Notice(text))
    job.check_out(out, pdf)
    if threshold is not None and (workspace.settings.as_published if as_published is None else as_published):
        text = tr("The figures as published have the paper's own threshold, so --threshold cannot apply.")
        raise UserError(text)
    if decision_caution(asked):
        # Without the words themselves, as progress may be logged.
        text = tr("The text seems to hold the court's decision. Leave it out, or the model may repeat it.")
        progress(Notice(text))
    method = {"prompt": prompt, "score": score, "mask": mask, "as_published": as_published}
    opened = open_model(
        workspace, asked, progress, model, precision, device, download, threshold=threshold, **method
    )
    plan, threshold = opened.plan(until), opened.method.threshold
    from lawaudit_gui.audit.run import forecast

    expected = forecast(asked, opened.model, plan)
    seconds = {"conclusion": expected.conclusion, "preview": expected.preview}.get(until, expected.exact)
    text = tr("The model fits on {device}. The audit takes about {time}.")
    progress(Notice(text.format(device=opened.model.device_name, time=duration(seconds))))
    for found in _stages(asked, opened, plan, job.held(out), progress):
        if isinstance(found, Audit):
            job.save(out, progress, latest := found)
    write_report(pdf, job, latest, workspace=workspace, threshold=threshold)
    return AuditResult(asked, latest, job.with_result(latest), threshold)
