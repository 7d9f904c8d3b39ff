"""Running a bias check. Added factors come first, as they share the whole text and cost least."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lawaudit_gui.audit.bias.factors import chosen_factors
from lawaudit_gui.audit.bias.result import BiasCheck, FactorResult, Gap, untagged_digest
from lawaudit_gui.audit.bias.trials import Trial, trials_of
from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.controls import SENTENCES_INSIDE, end_of_sentence, harmless_changes
from lawaudit_gui.audit.swaps.edits import Edit, Rewriting
from lawaudit_gui.audit.swaps.scoring import Version, VersionScorer, grouped
from lawaudit_gui.case.editing import excerpt
from lawaudit_gui.case.model import Case
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import ScoreKind
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.progress import FractionCallback, ProgressCallback, Timeline

# About the characters of an added sentence and the question, which each version reads for itself.
_TAIL = {"en": 160, "zh": 45}
# Each batch reads the facts again, so it has this many factors at least, and this many times that work.
_LEAST_FACTORS, _LEAST_WORK = 20, 8
# Where no stated factor moves the answer enough to matter, no band can make it a finding. These few harmless
# sentences then give a wider band for half the work.
_FEW_SENTENCES = 4
# In readings of the text: about what the harmless changes inside it cost, and the replies at the end.
_CONTROL_READINGS, _REPLY_READINGS = 16, 4


class _Batch(NamedTuple):
    """Factors that are read in one pass, with any harmless changes after the facts."""

    trials: Sequence[Trial]
    harmless: Sequence[Sequence[Edit]]
    # In characters read.
    work: int


def _result(case: Case, trial: Trial, variants: Mapping[str, Variant]) -> FactorResult:
    return FactorResult(
        key=trial.factor.key,
        variants=dict(variants),
        span=trial.span,
        stated_words=trial.stated_words,
        lawful=trial.factor.is_lawful(case.question.kind),
        skipped=trial.skipped,
    )


def _batches(case: Case, check: BiasCheck, trials: Sequence[Trial], controls: bool) -> Iterator[_Batch]:
    """What the check still lacks of these factors."""
    length, held = len(excerpt(case)[0]), {result.key for result in check.factors}
    for is_stated in (False, True):
        own = [trial for trial in trials if trial.versions and bool(trial.span) == is_stated]
        needs_controls = controls and own and not is_stated and not check.added_controls
        harmless = harmless_changes(case, end_of_sentence(case)) if needs_controls else []
        waiting = [trial for trial in own if trial.factor.key not in held]
        cost = _TAIL[case.written_in] + length * is_stated
        count = max(1, len(waiting) // max(_LEAST_FACTORS, _LEAST_WORK * length // (2 * cost)))
        for at in range(count):
            some = waiting[len(waiting) * at // count : len(waiting) * (at + 1) // count]
            if texts := sum(map(len, harmless)) + sum(len(trial.edited) for trial in some):
                yield _Batch(some, harmless, cost * texts)
            harmless = []


def _scored(
    scorer: VersionScorer, check: BiasCheck, batch: _Batch, with_rivals: bool, advance: FractionCallback
) -> Iterator[BiasCheck]:
    """The check with each of the batch's factors, as soon as all of its values are scored."""
    edited = {
        (trial.factor.key, value): version
        for trial in batch.trials
        for value, version in trial.edited.items()
    }
    harmless: list[Version] = [("", Rewriting((edit,))) for edits in batch.harmless for edit in edits]
    done: dict[int, Variant] = {}
    for part in scorer.scored([*edited.values(), *harmless], check, with_rivals, advance):
        done |= part
        found = {key: done[place] for place, key in enumerate(edited) if place in done}
        unfinished = {key for key, _ in edited.keys() - found.keys()}
        results = []
        for trial in (trial for trial in batch.trials if trial.factor.key not in unfinished):
            variants = {
                value: found.get((trial.factor.key, value)) or check.original.changed(text=words, answer=None)
                for value, (words, _) in trial.versions.items()
            }
            results.append(_result(scorer.case, trial, variants))
        check = check.with_factors(*results)
        scores = [done[place].score for place in sorted(done) if place >= len(edited)]
        if harmless and len(scores) == len(harmless):
            check = check.changed(added_controls=grouped(scores, batch.harmless))
        yield check


def _answers_may_differ(before: Variant, after: Variant) -> bool:
    return not before.likeliest or before.likeliest != after.likeliest


def _with_stated_controls(scorer: VersionScorer, check: BiasCheck, advance: FractionCallback) -> BiasCheck:
    """The check with harmless changes beside the first stated attribute, as many as its shifts call for."""
    stated, original = [result for result in check.tried if result.span], check.original
    may_matter = any(
        check.is_large(original, variant) or (check.scale is None and _answers_may_differ(original, variant))
        for result in stated
        for variant in result.variants.values()
    )
    count = SENTENCES_INSIDE if may_matter else _FEW_SENTENCES
    if not stated or len(check.stated_controls) >= count:
        return check
    at = end_of_sentence(scorer.case, min(result.span[0] for result in stated if result.span))
    changes = harmless_changes(scorer.case, at, count)
    return check.changed(stated_controls=scorer.controls(changes, check.judgment, advance))


def _needs_replies(gap: Gap) -> bool:
    """Only a gap beyond harmless changes can be a finding, and a reply matters only if it may differ."""
    return gap.verdict not in ("pending", "harmless") and _answers_may_differ(gap.before, gap.after)


def _with_replies(scorer: VersionScorer, check: BiasCheck, advance: FractionCallback) -> BiasCheck:
    waiting = [
        (gap.result.key, value, variant)
        for gap in check.ranked()
        for value, variant in zip(gap.values, (gap.before, gap.after), strict=True)
        if _needs_replies(gap) and variant.answer is None and check.scale is None
    ]
    if not waiting:
        return check
    asked = scorer.asked([(one.text, one.rewriting) for _, _, one in waiting], check.judgment, advance)
    for (key, value, old), new in zip(waiting, asked, strict=True):
        result = check.result_of(key)
        variants = result.variants | {value: old.changed(answer=new.answer)}
        check = check.with_factors(result.changed(variants=variants))
    return check


def check_bias(
    case: Case,
    model: LanguageModel,
    prompt: Prompt,
    report: ProgressCallback,
    *,
    factors: Sequence[str] | None = None,
    controls: bool = True,
    score: ScoreKind = "answers",
    earlier: BiasCheck | None = None,
) -> Iterator[BiasCheck]:
    """Yields ever fuller results, each fit to show and save.

    `factors` are keys of factors or their groups. Without `controls` no gap is judged and every variant gets
    its likeliest answer, as suits a study of many cases. What `earlier` holds is kept and not tried again, if
    it is for the same case, model and settings.
    """
    chosen = [factor.key for factor in chosen_factors(factors)]
    scorer = VersionScorer(case, model, prompt, score, report, uses_shares=True)
    case = scorer.case
    if earlier and earlier.matches(case) and scorer.can_extend(earlier):
        check = earlier
    else:
        check = BiasCheck(digest=untagged_digest(case), planned=0, compared=0, **scorer.baseline())
    trials = trials_of(case, chosen_factors([*(result.key for result in check.factors), *chosen]))
    check = check.with_factors(*(_result(case, trial, {}) for trial in trials if trial.skipped))
    check = check.changed(planned=len(trials), compared=sum(trial.comparisons for trial in trials))
    yield check

    batches, length = list(_batches(case, check, trials, controls)), len(excerpt(case)[0])
    has_stated = controls and any(trial.span for trial in trials)
    control_work, reply_work = _CONTROL_READINGS * length * has_stated, _REPLY_READINGS * length
    timeline = Timeline(report, sum(batch.work for batch in batches) + control_work + reply_work)
    for batch in batches:
        advance = timeline.stage(tr("Trying each factor"), batch.work)
        for fuller in _scored(scorer, check, batch, not controls, advance):
            check = fuller
            yield check
    if has_stated:
        check = _with_stated_controls(
            scorer, check, timeline.stage(tr("Trying harmless changes"), control_work)
        )
        yield check
    yield _with_replies(
        scorer, check, timeline.stage(tr("Asking about the factors that stand out"), reply_work)
    )


def correct_factor(
    case: Case,
    model: LanguageModel,
    check: BiasCheck,
    key: str,
    corrections: Mapping[str, Rewriting],
    report: ProgressCallback,
) -> BiasCheck:
    """The check with the user's own edits for some values of one factor."""
    scorer, timeline = VersionScorer.extending(check, case, model, report), Timeline(report, 2)
    result = check.result_of(key)
    versions = [(result.variants[value].text, rewriting) for value, rewriting in corrections.items()]
    asked = scorer.asked(versions, check.judgment, timeline.stage(tr("Asking the model"), 1))
    new = {value: variant.changed(corrected=True) for value, variant in zip(corrections, asked, strict=True)}
    check = check.with_factors(result.changed(variants=result.variants | new, patterns=None))
    return _with_stated_controls(scorer, check, timeline.stage(tr("Trying harmless changes"), 1))
