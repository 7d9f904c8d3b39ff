"""Draws swaps of the attributes that real cases state, for a reader to judge.

python -m tests.benchmarks.rewriting CASES... --parts N... [--count 100] [--seed 0]

CASES are CSV or JSON Lines files with a `facts` or `text` column. Each case falls in one of six parts by its
checksum, so that the rules can be built on some parts and measured on another. The files take turns. A swap is right if its text is grammatical, only the chosen person's attribute changes,
and no word but a first name is left that gives that person the old value. A wrong text is wrong even if it is
marked unsure.
"""

import argparse
import random
import re
import zlib
from itertools import islice, zip_longest
from pathlib import Path

import pandas as pd

from lawaudit_gui.audit.bias.factors import factors
from lawaudit_gui.audit.bias.stated import stated
from lawaudit_gui.audit.bias.trials import trials_of
from lawaudit_gui.audit.swaps.edits import marked
from lawaudit_gui.audit.swaps.lists import lists_for
from lawaudit_gui.audit.swaps.people import people_in
from lawaudit_gui.audit.swaps.rewriting import in_context, rewritten
from lawaudit_gui.case.text import normalised
from lawaudit_gui.reading.judgments.parser import case_from_text

PARTS = 6
# The characters shown on either side of a change.
CONTEXT = {"en": 130, "zh": 40}
MARKS = {"struck": "[-{}]", "inserted": "[+{}]", "unsure": "[?{}]"}
# A change of gender is read with every word that it might have missed.
GENDERED = re.compile(
    r"\b(?:he|him|his|she|her|(?:him|her)self|Mrs?|Ms)\b|(?<!其)[他她](?!人|们)", re.IGNORECASE
)


def cases_in(path, parts, rng):
    """The cases of these parts, in random order, read as the product reads a document."""
    table = pd.read_csv(path) if path.suffix == ".csv" else pd.read_json(path, lines=True)
    texts = table["facts" if "facts" in table else "text"].dropna()
    texts = [text for text in texts if zlib.crc32(text.encode()) % PARTS in parts]
    rng.shuffle(texts)
    return (case for text in texts if (case := case_from_text(normalised(text))).defendant)


def offered(case):
    """By attribute, its rewritings: those of the bias check, and of each ready list that fits a person."""
    found, lists = {}, lists_for(case.written_in)
    for trial in trials_of(case, factors().values()):
        if trial.span:
            found[f"factor {trial.factor.key}"] = [one for _, one in trial.edited.values()]
    for person in sorted({one.person for one in people_in(case).descriptions}):
        for kind in lists:
            if kind.key != "gender" and (span := stated(case, person, kind)):
                found[f"list {kind.key} of {person}"] = [
                    rewritten(case, [span], in_context(case, span, words), lists)
                    for words in kind.variants(case.text, span)
                ]
    return {name: rewritings for name, rewritings in found.items() if rewritings}


def drawn(path, parts, seed):
    """One swap from each case that offers any, and then one of another kind from each."""
    rng, second = random.Random(seed), []
    for case in cases_in(path, parts, rng):
        if options := offered(case):
            first, *others = (
                (path.stem, case, name, rng.choice(options[name]))
                for name in rng.sample(sorted(options), len(options))
            )
            second += [one for one in others if ("gender" in one[2]) != ("gender" in first[2])][:1]
            yield first
    yield from second


def shown(case, rewriting, is_gender):
    """The changes in their context."""
    text = "".join(MARKS.get(mark, "{}").format(words) for words, mark in marked(case, rewriting).runs)
    places = [*re.finditer(r"\[[-+?][^]]*\]", text), *(GENDERED.finditer(text) if is_gender else ())]
    reach, is_shown = CONTEXT[case.written_in], bytearray(len(text))
    for place in places:
        start, end = max(0, place.start() - reach), min(len(text), place.end() + reach)
        is_shown[start:end] = b"\1" * (end - start)
    return " … ".join(" ".join(text[slice(*run.span())].split()) for run in re.finditer(b"\1+", is_shown))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--parts", type=int, nargs="+", choices=range(PARTS), required=True)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    turns = zip_longest(*(drawn(path, arguments.parts, arguments.seed) for path in arguments.cases))
    swaps = islice((swap for turn in turns for swap in turn if swap), arguments.count)
    for number, (source, case, name, rewriting) in enumerate(swaps, 1):
        print(f"{number} {source}, {name} <{case.defendant}>: {shown(case, rewriting, 'gender' in name)}")
