"""The sections and the PDF of a saved case: all of its audits, or those chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import chain

from lawaudit_gui import __version__
from lawaudit_gui.audit.sections import overview_section
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, speaking, tr
from lawaudit_gui.report.comparison import SIDES, comparison_sections
from lawaudit_gui.report.names.renamer import Renamer
from lawaudit_gui.report.parts import ReportPart, audits_of, check_results, results_sections
from lawaudit_gui.report.pdf import as_pdf
from lawaudit_gui.sections.model import Section, Sentence, labelled
from lawaudit_gui.settings import Paper

__all__ = ["ReportOptions", "ReportPart", "audits_of", "case_report", "opening_sections", "results_sections"]


@dataclass(frozen=True)
class ReportOptions:
    # None for the language of the case.
    language: Language | None = None
    paper: Paper = "a4"
    # Each name with what is printed in its place.
    names: Mapping[str, str] = field(default_factory=dict)
    threshold: float = 0.0


def nothing_to_report(saved: SavedCase) -> UserError:
    if any(results.reportable for question in saved.questions for results in question.results):
        return UserError(tr("The case has changed since it was audited. Audit it again before reporting."))
    return UserError(tr("This case has not been audited yet, so there is nothing to report."))


def omissions(saved: SavedCase) -> list[Sentence]:
    """What a report of the whole case cannot show, so that its reader does not take it for complete."""
    sentences = []
    for question in saved.questions:
        if not any(results.reportable for results in question.results):
            sentences.append(tr("Not audited yet: {question}").format(question=question.title))
        for results, model in zip(question.results, question.labels, strict=True):
            if len(results.current(question.case).reportable) < len(results.reportable):
                text = tr("Some results of {model} are left out, as the case has changed since: {question}")
                sentences.append(text.format(model=model, question=question.title))
    return [Sentence(text, "caution") for text in sentences]


def _is_pair(parts: Sequence[ReportPart]) -> bool:
    return len(parts) == 2 and parts[0].case == parts[1].case and all(part.results.audit for part in parts)


def _mark(parts: Sequence[ReportPart], index: int) -> str:
    return SIDES[index] if _is_pair(parts) else str(index + 1)


def _digest(parts: Sequence[ReportPart], index: int) -> Section:
    """One audit in brief: its conclusion and proofs, its cautions, and what its swaps found."""
    part, sentences = parts[index], []
    summaries = [one for one in results_sections(part.case, part.results) if one.place == "summary"]
    for section in summaries:
        for sentence in section.sentences:
            if sentence.style == "headline":
                sentences.append(replace(sentence, style="plain"))
            elif sentence.style == "caution" or (section.key == "conclusion" and sentence.detail):
                sentences.append(sentence)
    sentences += (Sentence(text, label=title) for title, text in check_results(part).items())
    return Section(f"digest/{index}", f"{_mark(parts, index)}. {part.title}", sentences, place="summary")


def opening_sections(parts: Sequence[ReportPart], threshold: float = 0.0) -> list[Section]:
    """What stands before several audits: a pair side by side, or else a row and a digest for each."""
    if _is_pair(parts):
        return comparison_sections(parts[0], parts[1], threshold)
    audits = [
        audit.model_copy(update={"setup": audit.setup.changed(model=part.short_model)})
        for part in parts
        if (audit := part.results.audit)
    ]
    biased = [part.biased for part in parts if part.results.audit]
    digests = [_digest(parts, index) for index in range(len(parts))]
    return [overview_section(audits, biased), *digests] if audits else digests


def _about(saved: SavedCase, parts: Sequence[ReportPart], cautions: Sequence[Sentence]) -> Section:
    fields = {
        tr("Case number"): saved.number,
        tr("Author"): saved.author,
        tr("Model"): tr(", ").join(dict.fromkeys(part.results.model for part in parts)),
        tr("Date"): date.today().isoformat(),
        tr("Notes"): saved.notes,
    }
    note = tr("This report examines a language model's reasons. It is not advice on the case.")
    return Section(
        "about", sentences=[*labelled(fields.items()), Sentence(note, "note"), *cautions], place="summary"
    )


def _own_sections(parts: Sequence[ReportPart], index: int, threshold: float) -> list[Section]:
    """One of several audits. It names its model, and a text that is marked as before is not printed again."""
    part = parts[index]
    first, *rest = results_sections(part.case, part.results, threshold)
    mark = _mark(parts, index)
    is_repeated = any(earlier.case == part.case for earlier in parts[:index])
    sections = [replace(first, title=f"{mark}. {first.title} · {part.short_model}")]
    for one in (one for one in rest if not (is_repeated and one.key == "case")):
        is_own_appendix = one.place == "appendix" and one.key != "how-to-read"
        sections.append(replace(one, title=f"{one.title} ({mark})") if is_own_appendix else one)
    return sections


def case_report(saved: SavedCase, options: ReportOptions, parts: Sequence[ReportPart] | None = None) -> bytes:
    """By default of all that is up to date. A name that would be left in part is refused."""
    chosen = audits_of(saved) if parts is None else parts
    if not chosen:
        raise nothing_to_report(saved)
    renamer = Renamer(options.names, [part.case for part in chosen])

    def front() -> list[Section]:
        about = _about(saved, chosen, omissions(saved) if parts is None else ())
        if len(chosen) == 1:
            return [about, *results_sections(chosen[0].case, chosen[0].results, options.threshold)]
        return [about, *opening_sections(chosen, options.threshold)]

    with speaking(options.language or chosen[0].case.written_in):
        sections = renamer.sections(front)
        following = [
            renamer.sections(partial(_own_sections, chosen, index, options.threshold))
            for index in range(len(chosen) if len(chosen) > 1 else 0)
        ]
        renamer.check([*sections, *chain(*following)])
        running = " · ".join(filter(None, [f"LawAudit {__version__}", renamer.text(saved.number)]))
        title = tr("Audit of a language model's judgment")
        return as_pdf(title, sections, options.paper, running, renamer.text(saved.author), following)
