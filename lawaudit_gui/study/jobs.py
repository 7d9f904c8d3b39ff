"""One case under one model: the same work on this machine and on a cluster's worker."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from lawaudit_gui.audit.bias.factors import factors
from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.plan import Plan
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.audit.swaps.lists import SwapList, list_named, lists_for
from lawaudit_gui.audit.swaps.people import names
from lawaudit_gui.audit.swaps.rewriting import with_attribute
from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.model import Results, SavedCase, SavedQuestion
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language
from lawaudit_gui.llm.masks import first_mask
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.study.cases import StudyCase, digest_of
from lawaudit_gui.study.entries import ListSwap, StudyLabel
from lawaudit_gui.study.index import Run

if TYPE_CHECKING:
    from lawaudit_gui.llm.model import LanguageModel


@dataclass(frozen=True)
class ModelConfig:
    """A model as the user named it, and all that is to be done with it."""

    name: str
    precision: Precision | None
    device: DeviceChoice | None
    plans: Mapping[Language, Plan]
    swap_list: str | None = None
    own_lists: tuple[SwapList, ...] = ()
    # The keys of a report card's factors. Empty for a study of audits.
    factors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Job:
    config: ModelConfig
    run: Run
    case: StudyCase
    # What an earlier run has already found.
    earlier: Results | None = field(default=None, repr=False)

    @property
    def key(self) -> tuple[str, str]:
        return self.run.key, self.case.name

    @property
    def size(self) -> float:
        """In proportion to the time that it takes."""
        assert self.case.case is not None
        case = self.case.case
        characters = sum(end - start for start, end in case.kept)
        return self.run.cost * (characters + 100) * ((1 << len(case.phrases)) + 200)


@dataclass(frozen=True)
class JobError:
    cause: str
    # Whether the model cannot be loaded at all.
    of_model: bool = False


def run_of(config: ModelConfig, model: "LanguageModel") -> Run:
    """Identify a model under its settings. Its weights are not loaded."""
    parts: list[object] = [
        setup_of(model, plan.prompt, plan.score).identity for plan in config.plans.values()
    ]
    if config.factors:
        parts += [factor.model_dump() for factor in factors().values()]
    else:
        masks = (
            first_mask(model.folder.revision, plan.mask, plan.as_published) for plan in config.plans.values()
        )
        parts += [(mask.name, mask.digest) for mask in masks]
    lists = (
        [list_named(config.swap_list, None, config.own_lists), *config.own_lists] if config.swap_list else []
    )
    return Run(
        key=digest_of(parts)[:8],
        model=short_name(model.folder.name),
        name=str(Path(config.name).resolve()) if Path(config.name).is_dir() else config.name,
        fingerprint=model.folder.fingerprint,
        swap_list=config.swap_list,
        swap_digest=digest_of([one.model_dump() for one in lists]) if lists else "",
        factors=config.factors,
        cost=model.folder.working_parameters,
    )


def result_file(case: StudyCase, run: Run, results: Results, swap: ListSwap | None) -> SavedCase:
    assert case.case is not None
    label = StudyLabel(case=case.name, model=run.model, run=run.key, swap=swap)
    question = SavedQuestion(case=case.case, results=(results,))
    return SavedCase(questions=(question,), study=label.model_dump(mode="json", exclude_none=True))


def _with_swappable_phrase(case: Case, kind: SwapList) -> tuple[Case, int]:
    """The first phrase of the list's kind, or else one inserted for the party or the first person named."""
    for index, label in enumerate(case.labels):
        if kind.term_in(label):
            return case, index
    is_named = case.defendant.casefold() in case.text.casefold()
    person = case.defendant if is_named else next(iter(names(case)), case.defendant)
    return with_attribute(case.changed(phrases=()), person, kind.standing_alone(kind.values[0]))


def _swapped(
    job: Job, own: Case, results: Results, model: "LanguageModel", report: ProgressCallback
) -> tuple[Results, ListSwap]:
    from lawaudit_gui.audit.swaps.run import run_swaps

    assert job.run.swap_list is not None and results.audit is not None
    found = ListSwap(list=job.run.swap_list, digest=job.run.swap_digest)
    plan = job.config.plans[own.written_in]
    try:
        kind = list_named(found.list, own.written_in, job.config.own_lists)
        case, index = _with_swappable_phrase(own, kind)
        case = case if case is own else case.changed(judgment=results.audit.judgment)
        wanted = {index: kind.variants(case.text, case.phrases[index].spans[0])}
        lists = lists_for(own.written_in, job.config.own_lists)
        (swaps,) = deque(
            run_swaps(case, model, plan.prompt, wanted, lists, results.swaps, report, score=plan.score), 1
        )
    except UserError as error:
        return results, found.changed(problem=str(error))
    variants = swaps.phrases[index].variants
    values = {value.casefold(): value for value in kind.values}
    scores = {}
    tried = [(case.labels[index], swaps.original.score), *((one.text, one.score) for one in variants)]
    for text, score in tried:
        if (term := kind.term_in(text)) and (value := values.get(text[term[0] : term[1]].casefold())):
            scores[value] = score
    found = found.changed(
        scores=scores,
        stands_out=any(map(swaps.stands_out, variants)),
        changes_answer=any(map(swaps.changes_answer, variants)),
    )
    return results.changed(swaps=swaps) if case is own else results, found


def perform(job: Job, model: "LanguageModel", report: ProgressCallback) -> SavedCase:
    """Make a job's audit with its swaps, or its bias check, going on from what is there."""
    from lawaudit_gui.audit.bias.run import check_bias
    from lawaudit_gui.audit.run import run_audit

    case, results, swap = job.case.case, job.earlier or Results(), None
    assert case is not None
    plan = job.config.plans[case.written_in]
    if job.run.factors:
        # Across many cases the interval comes from the cases, so no harmless changes are needed.
        checks = check_bias(
            case, model, plan.prompt, report, factors=job.run.factors, controls=False, earlier=results.bias
        )
        return result_file(job.case, job.run, Results(bias=deque(checks, 1)[0]), None)
    if results.audit is None or conclude(results.audit.retagged(case)).pending:
        (audit,) = deque(run_audit(case, model, plan, report, results.audit), 1)
        assert isinstance(audit, Audit)
        results = results.changed(audit=audit)
    if job.run.swap_list:
        results, swap = _swapped(job, case, results, model, report)
    return result_file(job.case, job.run, results, swap)
