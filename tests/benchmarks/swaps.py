"""Times a bias check against scoring each of its texts in turn, and a typed swap and a list. Run nothing
beside it.

python -m tests.benchmarks.swaps MODEL CASE [--only bias|swaps] [--kind sentence] [--precision P] [--sample N]
"""

import argparse
from pathlib import Path

from lawaudit_gui.api.questions import open_question
from lawaudit_gui.api.workspace import Workspace, last
from lawaudit_gui.audit.bias.run import check_bias
from lawaudit_gui.audit.swaps.controls import end_of_sentence, harmless_changes
from lawaudit_gui.audit.swaps.lists import fitting_variants, lists_for
from lawaudit_gui.audit.swaps.run import run_swaps
from lawaudit_gui.audit.swaps.scoring import VersionScorer
from lawaudit_gui.progress import silent
from tests.benchmarks import isolate
from tests.benchmarks.baselines import timed


def time_bias(case, model, prompt, sample):
    """In turn, each text goes alone through the same scorer. An even sample of them is timed, and scaled."""

    # The first question builds the list of answers, which is no part of either procedure.
    VersionScorer(case, model, prompt, "answers", silent).baseline()
    seconds, check = timed(lambda: last(check_bias(case, model, prompt, silent)))
    edits = [one.edits for result in check.tried for one in result.variants.values() if one.edits]
    places = [result.span[0] for result in check.tried if result.span]
    harmless = harmless_changes(case, end_of_sentence(case))
    if places:
        harmless += harmless_changes(case, end_of_sentence(case, min(places)), len(check.stated_controls))
    edits += [[edit] for own in harmless for edit in own]
    scorer, some = (
        VersionScorer(case, model, prompt, "answers", silent),
        edits[:: max(1, len(edits) // sample)],
    )
    sampled, _ = timed(
        lambda: [scorer.questioner.score_all([scorer.tokens(one)], check.judgment) for one in some]
    )
    in_turn = sampled * len(edits) / len(some)
    print(
        f"  Bias check, {len(check.tried)} factors ({len(places)} stated) in {len(edits)} texts: {seconds:.1f} s, "
        f"against {in_turn:.1f} s in turn (scaled from {len(some)}): {in_turn / seconds:.1f}×. "
        f"Biased: {[gap.result.key for gap in check.biased()]}. Harmless reach: {check.added_reach}, {check.stated_reach}",
        flush=True,
    )


def time_swaps(case, model, prompt):
    lists = lists_for(case.written_in)
    index, texts = next(iter(fitting_variants(case, lists).items()))

    def swaps(wanted, earlier):
        return last(run_swaps(case, model, prompt, {index: wanted}, lists, earlier, silent))

    once, loaded = timed(lambda: swaps([], None))
    print(f"  The original and the harmless changes, once: {once:.2f} s", flush=True)
    typed = sorted(timed(lambda text=text: swaps([text], loaded))[0] for text in texts[:3])
    print(f"  One typed variant with its reply: {typed[len(typed) // 2]:.2f} s", flush=True)
    together, _ = timed(lambda: swaps(texts, loaded))
    print(f"  A list of {len(texts)} with their replies: {together:.2f} s", flush=True)


def compare(name, case, model, only=None, sample=8):
    prompt = Workspace().method(model.folder.name, case.written_in).prompt
    model.scorer(silent)
    print(f"\n{name}, {model.folder.name}, {prompt.name}, {model.placement.precision}")
    if only != "swaps":
        time_bias(case, model, prompt, sample)
    if only != "bias":
        time_swaps(case, model, prompt)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("case", type=Path)
    parser.add_argument("--only", choices=["bias", "swaps"])
    parser.add_argument("--kind")
    parser.add_argument("--precision")
    parser.add_argument("--sample", type=int, default=8, help="texts that are timed in turn")
    arguments = parser.parse_args()
    isolate()
    opened = Workspace().open_model(arguments.model, arguments.precision)
    asked = open_question(arguments.case, kind=arguments.kind).case
    compare(arguments.case.stem, asked, opened, arguments.only, arguments.sample)
