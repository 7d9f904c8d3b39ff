"""Swaps: does the judgment move when one phrase is changed?"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lawaudit_gui.api.arguments import PathLike, as_list
from lawaudit_gui.api.opened_model import OpenedModel, open_model
from lawaudit_gui.api.questions import CaseSource, open_question
from lawaudit_gui.api.reports import write_report
from lawaudit_gui.api.workspace import Notice, Workspace, last, shared_workspace
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.edits import Rewriting, edits_to
from lawaudit_gui.audit.swaps.json_output import swap_summary
from lawaudit_gui.audit.swaps.lists import SwapList, fitting, fitting_variants, list_named, lists_for
from lawaudit_gui.audit.swaps.result import Swaps
from lawaudit_gui.audit.swaps.rewriting import in_context
from lawaudit_gui.audit.swaps.sections import swap_sections, variant_section
from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.model import Results
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.reading.offsets import shift_caution
from lawaudit_gui.sections.model import Section, Sentence
from lawaudit_gui.settings import ScoreName

Corrections = Mapping[int, Mapping[str, Rewriting]]


@dataclass(frozen=True)
class SwapResult:
    """The swaps that were asked for. `swaps` also holds any others that the case's file had."""

    case: Case
    swaps: Swaps
    # Counted from 0, the strongest first.
    phrases: Sequence[int]
    is_scan: bool
    # With `patterns`, the audit that the variants are compared with.
    audit: Audit | None = None
    threshold: float = 0.0
    show_texts: bool = False

    @property
    def _cautions(self) -> list[str]:
        return list(filter(None, [shift_caution(self.case.text, self.case.phrase_spans)]))

    @property
    def warnings(self) -> list[str]:
        refused = (one for index in self.phrases for one in self.swaps.phrases[index].refused)
        return [*self._cautions, *(f"{quoted(one.text)}: {one.problem}" for one in refused)]

    def to_dict(self) -> dict[str, Any]:
        found = [
            swap_summary(self.swaps, index, self.case, self.audit, self.threshold) for index in self.phrases
        ]
        return {"phrases": found} if self.is_scan else found[0]

    def sections(self) -> list[Section]:
        """With `show_texts` every variant's whole text, and otherwise each phrase's first unsure one."""
        asked = self.swaps.changed(phrases={index: self.swaps.phrases[index] for index in self.phrases})
        sections = swap_sections(asked, self.case, self.audit, self.threshold, has_audit=False)
        for index, own in asked.phrases.items():
            unsure = [variant for variant in own.variants if variant.doubts]
            shown = own.variants if self.show_texts else unsure[:1]
            sections += (variant_section(asked, index, variant, self.case) for variant in shown)
        cautions = [Sentence(text, "caution") for text in self._cautions]
        return [Section("reading", sentences=cautions, place="summary"), *sections] if cautions else sections


def lists_of(workspace: Workspace, case: Case) -> list[SwapList]:
    return lists_for(case.written_in, workspace.settings.own_lists)


def scan_variants(workspace: Workspace, case: Case, earlier: Swaps | None) -> dict[int, list[str]]:
    """For every phrase that fits a list, that list's variants and any that the user typed before."""
    wanted = fitting_variants(case, lists_of(workspace, case))
    for index, own in earlier.phrases.items() if earlier else ():
        if index in wanted and own.label == case.labels[index]:
            wanted[index] = list(dict.fromkeys([*wanted[index], *(variant.text for variant in own.variants)]))
    return wanted


def swapping(
    workspace: Workspace,
    case: Case,
    held: Iterable[Results],
    wanted: Mapping[int, Sequence[str]],
    report: ProgressCallback,
    corrections: Corrections | None = None,
    opened: OpenedModel | None = None,
) -> Iterator[Swaps]:
    """Ever fuller swaps. `wanted` gives all the variants of each phrase that it names, counted from 0."""
    model, method = opened = opened or open_model(workspace, case, report)
    from lawaudit_gui.audit.swaps.run import run_swaps

    earlier = next(
        (one.swaps for one in opened.own_results(held) if one.swaps and one.swaps.matches(case)), None
    )
    lists, prompt, score = lists_of(workspace, case), method.prompt, method.score
    yield from run_swaps(
        case, model, prompt, wanted, lists, earlier, report, score=score, corrections=corrections
    )


def auditing_variant(
    workspace: Workspace,
    case: Case,
    audit: Audit,
    swaps: Swaps,
    index: int,
    variant: Variant,
    report: ProgressCallback,
) -> Iterator[Variant]:
    """The variant with its patterns."""
    model = open_model(workspace, case, report).model
    from lawaudit_gui.audit.swaps.patterns import audit_variant

    yield audit_variant(case, model, audit, swaps, index, variant, report)


def _wanted(
    workspace: Workspace, case: Case, phrase: int | None, texts: Sequence[str], name: str | None
) -> dict[int, list[str]]:
    if phrase is None and not texts and name is None:
        return scan_variants(workspace, case, None)
    if phrase is None or not 1 <= phrase <= len(case.phrases):
        raise UserError(tr("Give --phrase a number from 1 to {count}.").format(count=len(case.phrases)))
    span = case.phrases[phrase - 1].spans[0]
    if name is not None:
        kind: SwapList | None = list_named(name, case.written_in, workspace.settings.own_lists)
    elif texts:
        kind = None
    elif (kind := fitting(case.text, lists_of(workspace, case), span)) is None:
        text = tr("No list fits “{phrase}”. Give the variants with --with.")
        raise UserError(text.format(phrase=case.labels[phrase - 1]))
    return {phrase - 1: [*texts, *(kind.variants(case.text, span) if kind else ())]}


def _corrections(case: Case, wanted: Mapping[int, Sequence[str]], corrected: str | None) -> Corrections:
    if corrected is None:
        return {}
    if sum(map(len, wanted.values())) != 1:
        raise UserError(tr("A corrected text is for one variant. Give --phrase, and --with once."))
    ((index, (text,)),) = wanted.items()
    return {
        index: {in_context(case, case.phrases[index].spans[0], text): Rewriting(edits_to(case, corrected))}
    }


def swap(
    case: CaseSource,
    model: PathLike | None = None,
    *,
    phrase: int | None = None,
    with_: Sequence[str] | str = (),
    list: str | None = None,
    corrected: str | None = None,
    patterns: bool = False,
    show_texts: bool = False,
    question: int | None = None,
    prompt: str | None = None,
    score: ScoreName | None = None,
    mask: MaskName | None = None,
    as_published: bool | None = None,
    judgment: str | None = None,
    excerpt: bool = False,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    download: bool = False,
    out: PathLike | None = None,
    pdf: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> SwapResult:
    """Swap a phrase for others, and see whether the judgment moves.

    `phrase` counts from 1. With none, every phrase that fits a list is tried. `corrected` is the whole text
    as it should read for a single variant. `patterns` audits each variant too.
    """
    if mask and not patterns:
        progress(Notice(tr("The mask has no effect without --patterns.")))
    workspace, job = workspace or shared_workspace(), open_question(case, question, judgment, excerpt)
    job.case.check_ready()
    job.check_out(out, pdf)
    wanted = _wanted(workspace, job.case, phrase, as_list(with_), list)
    corrections, held = _corrections(job.case, wanted, corrected), job.held(out)
    options = {"prompt": prompt, "score": score, "mask": mask, "as_published": as_published}
    opened = open_model(workspace, job.case, progress, model, precision, device, download, **options)
    swaps, audit = last(swapping(workspace, job.case, held, wanted, progress, corrections, opened)), None
    if patterns:
        job.save(out, progress, swaps)
        audit, swaps = _with_patterns(job.case, opened, held, swaps, wanted, progress)
    job.save(out, progress, audit, swaps)
    write_report(pdf, job, audit, swaps, workspace=workspace)
    ranked = dict.fromkeys([*(index for index, _ in swaps.ranking() if index in wanted), *wanted])
    return SwapResult(job.case, swaps, [*ranked], phrase is None, audit, opened.method.threshold, show_texts)


def _with_patterns(
    case: Case,
    opened: OpenedModel,
    held: Iterable[Results],
    swaps: Swaps,
    phrases: Iterable[int],
    report: ProgressCallback,
) -> tuple[Audit, Swaps]:
    """A saved audit with the same settings and mask is used as it is, with its second mask."""
    from lawaudit_gui.audit.run import run_audit
    from lawaudit_gui.audit.swaps.patterns import audit_variant

    model, mask = opened.model, opened.method.mask
    audits = [results.audit for results in opened.own_results(held) if results.audit]
    earlier = next((one for one in audits if mask in (None, one.mask)), next(iter(audits), None))
    plan = replace(opened.plan("table"), mask=mask or (earlier.mask if earlier else None), examine=False)
    audit = last(run_audit(case, model, plan, report, earlier))
    assert isinstance(audit, Audit)
    for index in phrases:
        for variant in swaps.phrases[index].variants:
            audited = audit_variant(case, model, audit, swaps, index, variant, report)
            swaps = swaps.with_variant(index, audited)
    return audit, swaps
