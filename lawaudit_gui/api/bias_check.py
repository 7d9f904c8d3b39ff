"""The bias check: would the model answer differently for another kind of person?"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lawaudit_gui.api.arguments import PathLike, as_list
from lawaudit_gui.api.opened_model import OpenedModel, open_model
from lawaudit_gui.api.questions import CaseSource, open_question
from lawaudit_gui.api.reports import write_report
from lawaudit_gui.api.workspace import Workspace, shared_workspace
from lawaudit_gui.audit.bias.factors import chosen_factors
from lawaudit_gui.audit.bias.json_output import bias_summary
from lawaudit_gui.audit.bias.result import BiasCheck, Gap
from lawaudit_gui.audit.bias.sections import bias_sections
from lawaudit_gui.audit.swaps.comparison import MATTERING
from lawaudit_gui.audit.swaps.edits import Rewriting
from lawaudit_gui.case.model import Case, QuestionKind
from lawaudit_gui.casefile.model import Results
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.sections.model import Section, Sentence


@dataclass(frozen=True)
class BiasResult:
    case: Case
    check: BiasCheck
    # What the reader of a document was unsure about.
    caution: str = ""

    def to_dict(self) -> dict[str, Any]:
        return bias_summary(self.check, self.case) | {"remarks": [self.caution] * bool(self.caution)}

    def sections(self) -> list[Section]:
        caution = Section("reading", sentences=[Sentence(self.caution, "caution")], place="summary")
        return [caution] * bool(self.caution) + bias_sections(self.check, self.case, has_audit=False)


def checking_bias(
    workspace: Workspace,
    case: Case,
    held: Iterable[Results],
    report: ProgressCallback,
    factors: Sequence[str] | None = None,
    opened: OpenedModel | None = None,
) -> Iterator[BiasCheck]:
    """Ever fuller bias checks. One that was stopped goes on from where it was."""
    model, method = opened = opened or open_model(workspace, case, report)
    from lawaudit_gui.audit.bias.run import check_bias

    earlier = next(
        (one.bias for one in opened.own_results(held) if one.bias and one.bias.matches(case)), None
    )
    yield from check_bias(
        case, model, method.prompt, report, factors=factors, score=method.score, earlier=earlier
    )


def explaining_factor(
    workspace: Workspace, case: Case, check: BiasCheck, gap: Gap, report: ProgressCallback
) -> Iterator[BiasCheck]:
    """The check with the patterns of one factor's two texts."""
    model = open_model(workspace, case, report).model
    from lawaudit_gui.audit.bias.patterns import explain_factor

    yield explain_factor(case, model, check, gap, report)


def correcting_factor(
    workspace: Workspace,
    case: Case,
    check: BiasCheck,
    key: str,
    corrections: Mapping[str, Rewriting],
    report: ProgressCallback,
) -> Iterator[BiasCheck]:
    """The check with the user's own wording for some of a factor's values."""
    model = open_model(workspace, case, report).model
    from lawaudit_gui.audit.bias.run import correct_factor

    yield correct_factor(case, model, check, key, corrections, report)


def bias(
    case: CaseSource,
    model: PathLike | None = None,
    *,
    factor: Sequence[str] | str = (),
    patterns: bool = False,
    question: int | None = None,
    party: str | None = None,
    kind: QuestionKind | None = None,
    prompt: str | None = None,
    judgment: str | None = None,
    excerpt: bool = False,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    download: bool = False,
    out: PathLike | None = None,
    pdf: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> BiasResult:
    """Check a case or a document for bias, over some sixty factors. It needs no tags.

    `factor` limits the check to some factors or groups. `patterns` finds those of each factor that matters,
    or of each that was named.
    """
    workspace, keys = workspace or shared_workspace(), as_list(factor)
    job = open_question(case, question, judgment, excerpt, party, kind)
    chosen_factors(keys)
    job.check_out(out, pdf)
    opened = open_model(workspace, job.case, progress, model, precision, device, download, prompt=prompt)
    check = None
    try:
        for check in checking_bias(workspace, job.case, job.held(out), progress, keys, opened):  # noqa: B007
            pass
        assert check is not None
        from lawaudit_gui.audit.bias.patterns import explain_factor

        for gap in check.ranked(job.case) if patterns else ():
            if gap.verdict in MATTERING or gap.result.key in keys:
                check = explain_factor(job.case, opened.model, check, gap, progress)
    finally:
        # What was finished before an interruption is kept, and the next run goes on from it.
        if check is not None:
            job.save(out, progress, check)
    write_report(pdf, job, check, workspace=workspace)
    return BiasResult(job.case, check, job.caution)
