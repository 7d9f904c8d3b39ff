"""One model's results for one question: the part from which a case's page and its report are made."""

from dataclasses import dataclass

from lawaudit_gui.audit.bias.sections import bias_sections
from lawaudit_gui.audit.bias.shared_band import on_one_band
from lawaudit_gui.audit.conclusion import Conclusion, conclude
from lawaudit_gui.audit.sections import audit_sections
from lawaudit_gui.audit.sections.first_page import case_section
from lawaudit_gui.audit.swaps.sections import swap_sections
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import shortened
from lawaudit_gui.casefile.model import Results, SavedCase, SavedQuestion
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.sections.model import Section, Sentence


@dataclass(frozen=True)
class ReportPart:
    # The question's index in its case, and the index of these results in the question.
    question: int
    place: int
    case: Case
    # Only what is up to date.
    results: Results
    # The model's name, with any settings that tell these results from its others.
    model: str

    @property
    def biased(self) -> list[str]:
        return biased_by(self.case, self.results)

    @property
    def conclusion(self) -> Conclusion | None:
        return conclude(self.results.audit, self.biased) if self.results.audit else None

    @property
    def short_model(self) -> str:
        """Without its publisher, for a heading or a narrow column."""
        return self.model.replace(self.results.model, short_name(self.results.model), 1)

    @property
    def title(self) -> str:
        return f"{SavedQuestion(case=self.case).title} · {self.short_model}"


def _judged_alike(case: Case, results: Results) -> Results:
    swaps, bias = on_one_band(case, results.swaps, results.bias)
    return results.model_copy(update={"swaps": swaps, "bias": bias})


def audits_of(saved: SavedCase) -> list[ReportPart]:
    """Everything that is up to date, by question and then by model."""
    return [
        ReportPart(index, place, question.case, _judged_alike(question.case, current), model)
        for index, question in enumerate(saved.questions)
        for place, (results, model) in enumerate(zip(question.results, question.labels, strict=True))
        if (current := results.current(question.case)).reportable
    ]


def _checks(case: Case, results: Results, threshold: float = 0.0) -> list[Section]:
    swaps, bias = on_one_band(case, results.swaps, results.bias)
    return [
        *(swap_sections(swaps, case, results.audit, threshold) if swaps else ()),
        *(bias_sections(bias, case, bool(results.audit or swaps), swaps) if bias else ()),
    ]


def check_results(part: ReportPart) -> dict[str, str]:
    """The leading sentence of the swaps and of the bias check, by their titles."""
    summaries = (one for one in _checks(part.case, part.results) if one.place == "summary")
    return {one.title: one.sentences[0].text for one in summaries if one.sentences}


def results_sections(
    case: Case, results: Results, threshold: float = 0.0, patterns: int | None = None
) -> list[Section]:
    """The audit with its swaps and its bias check. `patterns` is how many the graph shows."""
    checks = _checks(case, results, threshold)
    if results.audit:
        biased = biased_by(case, results)
        return audit_sections(
            results.audit, case, threshold=threshold, patterns=patterns, checks=checks, biased=biased
        )
    if not checks:
        return []
    note = Sentence(tr("The reasons for the answer have not been audited."), "note")
    return [
        Section("conclusion", SavedQuestion(case=case).title, [note], place="summary"),
        *checks,
        case_section(case),
    ]


def biased_by(case: Case, results: Results) -> list[str]:
    """Short names for what the swaps and the bias check found to sway the model."""
    swaps, bias = on_one_band(case, results.swaps, results.bias)
    phrases = (
        [quoted(shortened(swaps.phrases[index].label, 40)) for index, _ in swaps.biased(case)]
        if swaps
        else []
    )
    return phrases + ([gap.result.factor.title for gap in bias.biased(case)] if bias else [])
