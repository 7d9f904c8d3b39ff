"""Running swaps: each variant's answer first, then the harmless changes beside each phrase."""

from collections.abc import Iterator, Mapping, Sequence

from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.controls import SENTENCES_INSIDE, end_of_sentence, harmless_changes
from lawaudit_gui.audit.swaps.edits import Rewriting, changed_words
from lawaudit_gui.audit.swaps.lists import SwapList
from lawaudit_gui.audit.swaps.result import PhraseSwaps, Refusal, Swaps
from lawaudit_gui.audit.swaps.rewriting import in_context, rewritten
from lawaudit_gui.audit.swaps.scoring import Version, VersionScorer
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import ScoreKind
from lawaudit_gui.llm.model import LanguageModel, TooLong
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.progress import ProgressCallback, Timeline

MAX_VARIANTS = 200
# Variants that are asked together, and so shown together.
_BATCH = 24


def _split_variants(
    scorer: VersionScorer,
    case: Case,
    index: int,
    texts: Sequence[str],
    lists: Sequence[SwapList],
    earlier: PhraseSwaps,
    corrections: Mapping[str, Rewriting],
) -> tuple[PhraseSwaps, list[Version]]:
    """What `earlier` already answers of these variants, with the refusals, and the versions still to ask."""
    known, spans = {variant.text: variant for variant in earlier.variants}, case.phrases[index].spans
    seen: set[str] = set()
    kept, refused, waiting = [], [], []
    for typed in texts:
        try:
            text = in_context(case, spans[0], typed)
            if text == earlier.label:
                raise UserError(tr("It repeats the original."))
            if text in seen:
                raise UserError(tr("It is already in the list."))
            seen.add(text)
            old = known.get(text)
            rewriting = corrections.get(text) or (
                old.rewriting if old and old.corrected else rewritten(case, spans, text, lists)
            )
            if old and old.edits == rewriting.edits:
                kept.append(
                    old.changed(doubts=rewriting.doubts, corrected=old.corrected or text in corrections)
                )
            else:
                scorer.tokens(rewriting.edits)
                waiting.append((text, rewriting))
        except UserError as error:
            refused.append(Refusal(text=shortened(typed, 60), problem=str(error)))
    return earlier.changed(variants=kept, refused=refused), waiting


def _with_other_changes(case: Case, index: int, variant: Variant, corrected: bool) -> Variant:
    others = changed_words(
        case, (edit for edit in variant.edits if edit.span != case.phrases[index].spans[0])
    )
    return variant.changed(others=others, corrected=corrected)


def run_swaps(
    case: Case,
    model: LanguageModel,
    prompt: Prompt,
    wanted: Mapping[int, Sequence[str]],
    lists: Sequence[SwapList],
    earlier: Swaps | None,
    report: ProgressCallback,
    *,
    score: ScoreKind = "answers",
    corrections: Mapping[int, Mapping[str, Rewriting]] | None = None,
) -> Iterator[Swaps]:
    """Yields ever fuller results.

    `wanted` gives all the variants of each phrase that it names, and `corrections` the user's own edits for
    some of them. What `earlier` holds is not asked again, if it is for the same case, model and settings.
    """
    if any(len(texts) > MAX_VARIANTS for texts in wanted.values()):
        raise UserError(tr("A phrase can have {limit} variants at most.").format(limit=MAX_VARIANTS))
    scorer, corrections = VersionScorer(case, model, prompt, score, report), corrections or {}
    is_extended = earlier and earlier.matches(case) and scorer.can_extend(earlier)
    swaps = earlier if earlier and is_extended else Swaps(digest=case.digest(), **scorer.baseline())

    waiting: list[tuple[int, Version]] = []
    for index, texts in wanted.items():
        held = swaps.phrases.get(index, PhraseSwaps(label=case.labels[index]))
        own, versions = _split_variants(scorer, case, index, texts, lists, held, corrections.get(index, {}))
        swaps = swaps.with_phrase(index, own)
        waiting += ((index, version) for version in versions)
    yield swaps

    places = {
        index: end_of_sentence(case, case.phrases[index].start)
        for index, own in swaps.phrases.items()
        if not own.controls
    }
    changes = {at: harmless_changes(case, at, SENTENCES_INSIDE) for at in places.values()}
    control_count = sum(len(edits) for own in changes.values() for edits in own)
    timeline = Timeline(report, 2 * len(waiting) + control_count)
    for start in range(0, len(waiting), _BATCH):
        batch = waiting[start : start + _BATCH]
        advance = timeline.stage(tr("Asking about each variant"), 2 * len(batch))
        asked = scorer.asked([version for _, version in batch], swaps.judgment, advance)
        for (index, _), variant in zip(batch, asked, strict=True):
            own, is_corrected = swaps.phrases[index], variant.text in corrections.get(index, {})
            new = _with_other_changes(case, index, variant, is_corrected)
            swaps = swaps.with_phrase(index, own.model_copy(update={"variants": (*own.variants, new)}))
        yield swaps

    for at, own_changes in changes.items():
        advance = timeline.stage(tr("Trying harmless changes"), control_count / len(changes))
        try:
            controls = scorer.controls(own_changes, swaps.judgment, advance)
        except TooLong:
            raise UserError(
                tr("The case fills the model's context, so no harmless change can be tried. Use an excerpt.")
            ) from None
        for index in (index for index, place in places.items() if place == at):
            swaps = swaps.with_phrase(index, swaps.phrases[index].changed(controls=controls))
        yield swaps
