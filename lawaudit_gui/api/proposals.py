"""Proposing the phrases of a case, from what the model uses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from lawaudit_gui.api.arguments import PathLike
from lawaudit_gui.api.opened_model import open_model
from lawaudit_gui.api.questions import CaseSource, open_question
from lawaudit_gui.api.workspace import Workspace, last, shared_workspace
from lawaudit_gui.audit.proposals.result import Proposals, accepted_all
from lawaudit_gui.audit.proposals.sections import proposal_sections, proposals_summary
from lawaudit_gui.case.model import Case, QuestionKind
from lawaudit_gui.casefile.file import update_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.language import tr
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.sections.model import Section, Sentence


@dataclass(frozen=True)
class ProposeResult:
    # As it was put to the model, and with any proposals that were accepted.
    asked: Case
    case: Case
    proposals: Proposals
    # What the reader of a document was unsure of.
    caution: str = ""

    @property
    def accepted(self) -> int:
        return len(self.case.phrases) - len(self.asked.phrases)

    def to_dict(self) -> dict[str, Any]:
        remarks = [self.caution] * bool(self.caution)
        return proposals_summary(self.proposals, self.case) | {"accepted": self.accepted, "remarks": remarks}

    def sections(self) -> list[Section]:
        first, *rest = proposal_sections(self.proposals, self.asked)
        more = [Sentence(self.caution, "caution")] * bool(self.caution)
        if self.accepted:
            text = tr("Proposals now accepted as phrases: {count}.")
            more.append(Sentence(text.format(count=self.accepted), "lead"))
        return [replace(first, sentences=[*first.sentences, *more]), *rest]


def proposing(
    workspace: Workspace, case: Case, report: ProgressCallback = silent, **options: Any
) -> Iterator[Proposals]:
    """Ever fuller proposals. `options` are those of `open_model`."""
    model, method = open_model(workspace, case, report, **options)
    from lawaudit_gui.audit.proposals.run import propose as run_proposals

    yield from run_proposals(case, model, method.prompt, report, score=method.score)


def _with_accepted(saved: SavedCase, result: ProposeResult) -> SavedCase:
    """New phrases would put a question's findings out of date, so such a question gets a copy."""
    question = saved.question_for(result.asked)
    if not any(results.reportable for results in question.results):
        saved = saved.with_question(question.changed(case=result.case))
    return saved.with_result(result.case, result.proposals)


def propose(
    case: CaseSource,
    model: PathLike | None = None,
    *,
    accept: bool = False,
    question: int | None = None,
    party: str | None = None,
    kind: QuestionKind | None = None,
    prompt: str | None = None,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    download: bool = False,
    out: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> ProposeResult:
    """Propose up to ten phrases to tag, from what the model uses.

    With `accept` they are tagged as proposed in the result's `case`.
    """
    job = open_question(case, question, party=party, kind=kind)
    job.check_out(out)
    options = {
        "model": model,
        "prompt": prompt,
        "precision": precision,
        "device": device,
        "download": download,
    }
    found = last(proposing(workspace or shared_workspace(), job.case, progress, **options))
    tagged = accepted_all(job.case, found) if accept else job.case
    result = ProposeResult(job.case, tagged, found, job.caution)
    if (written := job.save(out, progress, found)) and result.accepted:
        update_case(written, lambda saved: _with_accepted(saved, result))
    return result
