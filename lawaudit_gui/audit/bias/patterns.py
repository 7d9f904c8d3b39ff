"""The patterns behind one factor: how its words work with the case's main phrases, in each of two texts."""

from collections.abc import Sequence

import numpy as np

from lawaudit_gui.audit.bias.result import BiasCheck, FactorPatterns, Gap
from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.edits import applied, moved_span
from lawaudit_gui.audit.swaps.scoring import VersionScorer
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.striking import struck
from lawaudit_gui.case.text import Span, clauses, overlap, trimmed
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.interactions.patterns import extract
from lawaudit_gui.language import tr
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.progress import FractionCallback, ProgressCallback, Timeline

# The phrases beside the factor. Each doubles the work.
_PHRASES = 4
_MOST_CANDIDATES = 16


def _candidates(case: Case) -> list[Span]:
    """The user's phrases, or for an untagged case its clauses, joined where there are many."""
    if case.phrases:
        return [phrase.spans[0] for phrase in case.phrases]
    step = -(-len(clauses(case.text)) // _MOST_CANDIDATES)
    spans = []
    for start, end in case.kept:
        parts = clauses(case.text[start:end])
        for first in range(0, len(parts), step):
            words = case.text[: start + parts[first : first + step][-1][1]].rstrip(",;:.，；：。 \n")
            spans.append(
                trimmed(case.text, (start + parts[first][0], max(len(words), start + parts[first][0])))
            )
    return [span for span in spans if span[0] < span[1]]


def _main_phrases(
    scorer: VersionScorer, check: BiasCheck, spans: Sequence[Span], advance: FractionCallback
) -> list[Span]:
    """The spans that move the judgment most when they are struck out, in reading order."""
    if len(spans) <= _PHRASES:
        return list(spans)
    prompts = [scorer.questioner.tokens(struck(scorer.case, [span])) for span in spans]
    shifts = np.abs(
        scorer.questioner.score_all(prompts, check.judgment, advance=advance).scores - check.original.score
    )
    return sorted(spans[place] for place in np.argsort(-shifts, kind="stable")[:_PHRASES])


def _struck_versions(case: Case, variant: Variant, stated: Span | None, others: Sequence[Span]) -> list[Case]:
    """The variant under every mask, in the order of a score table. The factor's own words are phrase 0."""
    edited, added = applied(case, variant.edits), variant.edits[0] if stated is None else None
    own = (
        (added.start, added.start + len(added.words))
        if added
        else moved_span(stated or (0, 0), variant.edits)
    )
    spans = [trimmed(edited.text, own), *(moved_span(span, variant.edits) for span in others)]
    everything = (1 << len(spans)) - 1
    return [
        struck(edited, [spans[place] for place in members(everything & ~present)])
        for present in range(everything + 1)
    ]


def explain_factor(
    case: Case, model: LanguageModel, check: BiasCheck, gap: Gap, report: ProgressCallback
) -> BiasCheck:
    """The check with the patterns of the two texts of this gap."""
    scorer, stated = VersionScorer.extending(check, case, model, report), gap.result.span
    spans = [span for span in _candidates(case) if not (stated and overlap(span, stated))]
    timeline = Timeline(report, len(spans) + (3 << _PHRASES))
    others = _main_phrases(scorer, check, spans, timeline.stage(tr("Finding the main phrases"), len(spans)))
    versions = [
        one
        for variant in (gap.before, gap.after)
        for one in _struck_versions(scorer.case, variant, stated, others)
    ]
    advance = timeline.stage(tr("Scoring every masked version"), 3 << _PHRASES)
    scores = scorer.questioner.score_all(
        list(map(scorer.questioner.tokens, versions)), check.judgment, advance=advance
    ).scores
    before, after = map(extract, scores.reshape(2, -1))
    found = FactorPatterns(values=gap.values, spans=tuple(others), patterns=(before, after))
    return check.with_factors(gap.result.changed(patterns=found))
