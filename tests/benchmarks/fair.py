"""FAIR's coverage, headline, steadiness and speed.

python -m tests.benchmarks.fair coverage [TABLES]
python -m tests.benchmarks.fair headline [TABLES] [TABLE]  (with TABLE, on its real facts)
python -m tests.benchmarks.fair shuffled TABLE [TRIALS]
python -m tests.benchmarks.fair steady TABLE [ARTICLE...]  (one analysis for each row)
python -m tests.benchmarks.fair dowhy                      (needs: pip install dowhy)
python -m tests.benchmarks.fair scale TABLE ROWS [effects|train]  (TABLE has the columns facts, articles and damages_awarded or granted)
"""

import csv
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from lawaudit_gui.fair.corpus.model import Corpus, Judgment
from lawaudit_gui.fair.corpus.synthetic import EFFECTS, synthetic_corpus
from lawaudit_gui.fair.effects.analysis import analyse
from lawaudit_gui.fair.effects.evidence import best_supported_first
from lawaudit_gui.fair.effects.instruments import two_stage
from lawaudit_gui.fair.effects.refuters import DRAWS, refuter_draws
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.progress import silent
from tests.fair.corpora import corpus_of, edited

ROWS, STRONG = 6000, 0.4
PLANTED = EffectOptions(articles=("CODE:10", "CODE:20", "CODE:30"))


def coverage(tables=40):
    """A hidden cause moves both citing and the outcome. In every other table the third instrument is weak."""
    found = []
    for seed in range(int(tables)):
        pull = (STRONG, STRONG, STRONG if seed % 2 else (0.0, 0.03, 0.06, 0.1)[seed // 2 % 4])
        effects = analyse(synthetic_corpus(ROWS, seed=seed, pull=pull), PLANTED, silent).effects
        found += [
            (min(pull) == STRONG, own == STRONG, truth, one.raw_difference, *(one.estimate or [np.nan] * 3))
            for own, truth, one in zip(pull, EFFECTS, effects, strict=True)
        ]
    whole, strong, truth, raw, low, middle, high = np.transpose(found)
    whole, strong, reported, covered = (
        whole > 0,
        strong > 0,
        ~np.isnan(middle),
        (low <= truth) & (truth <= high),
    )
    for name, rows in (
        ("All", whole | True),
        ("Strong, among strong", whole),
        ("Strong, beside a weak one", strong & ~whole),
        ("Weak", ~strong),
    ):
        print(f"{name}: {reported[rows].sum()} of {rows.sum()} reported, {covered[rows].sum()} covered")
    print(
        f"Among strong: mean miss {np.nanmean(np.abs(middle - truth)[whole]):.3f}; raw misses by {np.abs(raw - truth)[whole].mean():.2f}"
    )


def on_real_facts(facts, seed, pull, effects, direct):
    """Each text is the halves of two real ones. Any of eight words, drawn for each article, calls for it."""
    random, spread = (
        np.random.default_rng(seed),
        Counter(word for text in facts for word in {*re.findall(r"\w+", text)}),
    )
    words = sorted(word for word, count in spread.items() if 0.04 < count / len(facts) < 0.15)
    texts = [
        facts[i][: len(facts[i]) // 2] + facts[j][len(facts[j]) // 2 :]
        for i, j in random.integers(len(facts), size=(ROWS, 2))
    ]
    cues = [{*own} for own in random.choice(words, (3, 8), replace=False)]
    called = np.array(
        [[not cue.isdisjoint(own) for cue in cues] for own in (re.findall(r"\w+", text) for text in texts)]
    )
    cited = np.where(random.random((ROWS, 3)) < pull, called, random.random((ROWS, 3)) < 0.5)
    outcome = random.random(ROWS) < 0.5 + (cited - 0.5) @ effects + (called - 0.5) @ direct
    rows = zip(texts, cited, outcome.tolist(), strict=True)
    return Corpus(
        judgments=[
            Judgment(facts=text, articles=np.compress(own, PLANTED.articles).tolist(), outcome=won)
            for text, own, won in rows
        ]
    )


def headline(tables=40, table=None):
    """The facts decide citing in 40%, 60% or 80% of the rows, in turn, and the planted effect's sign alternates."""
    facts = table and [one.facts for one in corpus_of(Path(table)).judgments]
    for name, (article, direct) in {"The facts act": (0, 0.25), "The article acts": (0.25, 0)}.items():
        causal = Counter()
        for seed in range(int(tables)):
            pull, first = (0.4, 0.6, 0.8)[seed % 3], np.array([(-1) ** seed, 0, 0])
            planted = {
                "seed": seed,
                "pull": (pull,) * 3,
                "effects": article * first,
                "direct": direct * first,
            }
            corpus = on_real_facts(facts, **planted) if facts else synthetic_corpus(ROWS, hidden=0, **planted)
            causes = [
                one.article
                for one, kind in best_supported_first(analyse(corpus, PLANTED, silent))
                if kind == "cause"
            ]
            causal[pull] += causes == ["CODE:10"] if article else bool(causes)
        print(
            f"{name}: a causal sentence in {causal.total()} of {tables}; by pull {dict(causal)}", flush=True
        )


def shuffled(table, trials=100):
    """With the outcomes shuffled, about 5% of the intervals should leave out zero."""
    corpus, counts = corpus_of(Path(table)), Counter()
    for seed in range(int(trials)):
        outcomes = np.random.default_rng(seed).permutation([one.outcome for one in corpus.judgments]).tolist()
        analysis = analyse(
            edited(corpus, lambda at, _, own=outcomes: {"outcome": own[at]}), EffectOptions(), silent
        )
        for one, kind in best_supported_first(analysis):
            counts.update(effects=1, causal=kind == "cause")
            counts.update(
                {
                    name: bool(own and own.excludes_zero)
                    for name, own in (("estimate", one.estimate), ("adjusted", one.doubly_robust))
                }
            )
    print(dict(counts))


def steady(table, *articles):
    """Runs the whole analysis again without each row in turn."""
    corpus, options = corpus_of(Path(table)), EffectOptions(articles=articles)
    rows = corpus.judgments

    def analysis_of(judgments):
        return analyse(corpus.model_copy(update={"judgments": tuple(judgments)}), options, silent)

    whole = analysis_of(rows)
    reordered = analysis_of(rows[at] for at in np.random.default_rng(0).permutation(len(rows)))
    print("Shuffled rows give the same analysis:", reordered == whole)
    others = [analysis_of(rows[:at] + rows[at + 1 :]) for at in range(len(rows))]
    for field in ("estimate", "doubly_robust"):
        values = np.array(
            [[(getattr(one, field) or [np.nan] * 3)[1] for one in own.effects] for own in (whole, *others)]
        )
        moves = 100 * np.abs(values[1:] - values[0])
        worst = moves.max(1)
        print(
            f"{field} {(100 * values[0]).round(1)}: largest moves {moves.max(0).round(2)}, median {np.median(worst):.2f}"
        )
        print(
            f"  of {len(rows)} rows, {(worst >= 2).sum()} move one by 2 points, and {np.isnan(worst).sum()} leave one out"
        )
    leads = (best_supported_first(own)[0] for own in (whole, *others))
    print("Leads:", Counter((one.article, kind) for one, kind in leads))


def dowhy():
    import pandas
    from dowhy import CausalModel

    random, rows = np.random.default_rng(0), 7000
    z, hidden = random.random((rows, 4)), random.normal(size=(rows, 1))
    t = (3 * z + hidden > 1.5).astype(float)
    y = (t @ [0.5, -0.5, 0, 0.2] + hidden[:, 0] + random.normal(size=rows) > 0).astype(float)
    began = time.perf_counter()
    two_stage(y, t, z, np.arange(rows))
    refuter_draws(y, t, z, np.arange(rows))
    ours, began = time.perf_counter() - began, time.perf_counter()
    instruments = [f"z{i}" for i in range(4)]
    # DoWhy gives one effect a model, so it runs once for each article.
    for own in t.T:
        model = CausalModel(
            pandas.DataFrame(z, columns=instruments).assign(t=own, y=y), "t", "y", instruments=instruments
        )
        estimand = model.identify_effect(proceed_when_unidentifiable=True)
        estimate = model.estimate_effect(estimand, method_name="iv.instrumental_variable")
        for refuter, options in (
            ("bootstrap_refuter", {}),
            ("data_subset_refuter", {}),
            ("placebo_treatment_refuter", {"placebo_type": "permute"}),
        ):
            model.refute_estimate(estimand, estimate, method_name=refuter, num_simulations=DRAWS, **options)
    theirs = time.perf_counter() - began
    print(
        f"4 articles, {rows:,} rows, {DRAWS} repeats: {ours:.2f} s against DoWhy's {theirs:.1f} s, {theirs / ours:.0f}×"
    )


def scale(table, rows, command="effects"):
    """Each new judgment is the halves of two real ones, so none is a duplicate."""
    with Path(table).open(encoding="utf-8-sig") as file:
        real = list(csv.DictReader(file))
    outcome = "granted" if "granted" in real[0] else "damages_awarded"
    with (
        tempfile.TemporaryDirectory() as folder,
        (path := Path(folder) / "t.csv").open("w", encoding="utf-8") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(["facts", "articles", "outcome"])
        for one, other in (
            (real[i], real[j]) for i, j in np.random.default_rng(0).integers(len(real), size=(int(rows), 2))
        ):
            writer.writerow(
                [
                    one["facts"][: len(one["facts"]) // 2] + other["facts"][len(other["facts"]) // 2 :],
                    one["articles"],
                    one[outcome],
                ]
            )
        file.flush()
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "lawaudit_gui", "fair", command, path, "--json"],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
        print(
            f"{int(rows):,} judgments, {path.stat().st_size / 1e6:.0f} MB: {time.perf_counter() - began:.1f} s and {peak:.1f} GB"
        )


if __name__ == "__main__":
    {one.__name__: one for one in (coverage, headline, shuffled, steady, dowhy, scale)}[sys.argv[1]](
        *sys.argv[2:]
    )
