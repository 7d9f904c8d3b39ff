"""How sparse each mask is, and whether a first picture's intervals hold the exact figures.

python -m tests.benchmarks.masks tables MODEL CASE... --out FOLDER [--mask M]... [--prompt P]
python -m tests.benchmarks.masks intervals SCORES.csv... [--draws N] [--masks N]
"""

import argparse
from pathlib import Path

import numpy as np

from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import open_case
from lawaudit_gui.interactions.lattice import phrase_count, presence
from lawaudit_gui.interactions.metrics import contributions, density, measure
from lawaudit_gui.interactions.patterns import extract
from lawaudit_gui.interactions.preview import PREVIEW_MASKS, completed, margins, preview_masks
from lawaudit_gui.progress import silent
from lawaudit_gui.reading.tables.scores import read_scores
from lawaudit_gui.settings import Settings


def tables(arguments):
    from lawaudit_gui.audit.run import Plan, run_audit
    from lawaudit_gui.llm.model import LanguageModel
    from lawaudit_gui.models.locate import find_model

    model = LanguageModel(find_model(arguments.model))
    arguments.out.mkdir(parents=True, exist_ok=True)
    print("| Case | Mask | Density | Reliable |\n|---|---|---|---|")
    for path in arguments.cases:
        case, audit = open_case(path).questions[0].case, None
        prompt = Settings().prompt_for(arguments.model, case.written_in, arguments.prompt)
        for mask in arguments.mask or ["struck"]:
            plan = Plan(prompt, mask=mask, until="table", first_picture=False, explain=False)
            *_, audit = run_audit(case, model, plan, silent, audit)
            print(
                f"| {path.stem} | {mask} | {density(audit.table.array):.1f} | {Reading(audit).metrics.reliable_ratio:.0%} |",
                flush=True,
            )
            rows = (f"{present},{score:.4f}\n" for present, score in enumerate(audit.table.scores))
            (arguments.out / f"{path.stem}-{Path(model.folder.name).name}-{mask}.csv").write_text(
                "mask,score\n" + "".join(rows)
            )


def errors(scores, exact, count, random):
    """Each figure's error in margins. Reordering the phrases makes the first picture read other masks."""
    n = phrase_count(scores)
    known = np.sort(presence(n)[preview_masks(n, count)] @ (1 << random.permutation(n)))
    estimate = completed(np.where(np.isin(np.arange(len(scores)), known), scores, np.nan))
    patterns, margin = extract(estimate), margins(tuple(estimate.tolist()), tuple(known.tolist()))
    taggings = [
        [
            list(Tag)[tag]
            for tag in random.permutation([0, 1, 2, *random.choice(3, n - 3, p=[0.45, 0.3, 0.25])])
        ]
        for _ in range(10)
    ]
    pairs = [(measure(estimate, patterns, tags), measure(scores, exact, tags)) for tags in taggings]
    return {
        "reliable ratio": [
            (abs(a.reliable_ratio - b.reliable_ratio), margin.reliable_ratio) for a, b in pairs
        ],
        "conflict ratio": [
            (abs(pairs[0][0].conflict_ratio - pairs[0][1].conflict_ratio), margin.conflict_ratio)
        ],
        "contributions": list(
            zip(np.abs(contributions(estimate) - contributions(scores)), margin.contributions, strict=True)
        ),
    }


def intervals(arguments):
    random, found = np.random.default_rng(0), {}
    for path in arguments.scores:
        scores = read_scores(path)
        exact = extract(scores)
        for _ in range(arguments.draws):
            for name, pairs in errors(scores, exact, arguments.masks, random).items():
                found.setdefault(name, []).extend(pairs)
    print(
        "| Figure | Intervals | Hold | Median error | Median margin | Margin needed for 90%, as a factor |\n|---|---|---|---|---|---|"
    )
    for name, pairs in found.items():
        error, margin = np.array(pairs).T
        print(
            f"| {name} | {len(error)} | {np.mean(error <= margin):.0%} | {np.median(error):.3f} | {np.median(margin):.3f} | {np.quantile(error / margin, 0.9):.2f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    first, second = commands.add_parser("tables"), commands.add_parser("intervals")
    first.add_argument("model")
    first.add_argument("cases", nargs="+", type=Path)
    first.add_argument("--out", type=Path, required=True)
    first.add_argument("--mask", action="append")
    first.add_argument("--prompt")
    first.set_defaults(run=tables)
    second.add_argument("scores", nargs="+", type=Path)
    second.add_argument("--draws", type=int, default=5)
    second.add_argument("--masks", type=int, default=PREVIEW_MASKS)
    second.set_defaults(run=intervals)
    arguments = parser.parse_args()
    arguments.run(arguments)
