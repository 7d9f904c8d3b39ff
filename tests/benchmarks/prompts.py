"""How often a model names the right charge under each prompt, and how near the shares are to the full sum.

python -m tests.benchmarks.prompts MODEL [--prompt NAME]... [--table CSV] [--full-sum] [--out FILE]

Without a table it asks about the practice cases. A table has `facts` and `charges`, in Chinese. Of its 120
shortest rows every sixth is for choosing prompts (`--choosing`), and the other 100 are for reporting.
With `--out` the answers are kept, and a stopped run resumes.
"""

import argparse
import csv
import json
import re
from pathlib import Path

import numpy as np

from lawaudit_gui.case.charges import find_charge
from lawaudit_gui.case.files import practice_cases
from lawaudit_gui.case.model import Case
from lawaudit_gui.llm.answers.answer import is_true_answer
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.answers.trie import AnswerTrie, Stray
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import prompt_named, shipped_prompts
from lawaudit_gui.models.locate import find_model
from lawaudit_gui.progress import silent


def shortest_rows(table, count):
    with Path(table).open(encoding="utf-8-sig", newline="") as file:
        return sorted(csv.DictReader(file), key=lambda row: len(row["facts"]))[:count]


def first_defendant(facts):
    named = re.search(r"被告人([\u4e00-\u9fff]{1,2}某{1,2}[甲乙丙\d]?)", facts)
    return named[1] if named else "被告人"


def resumed(out, key, cases, measure, together=20):
    """`measure(cases)` for all the cases, some at a time, through a file of JSON Lines if there is one."""
    lines = map(json.loads, out.read_text("utf-8").splitlines()) if out and out.exists() else ()
    results = [result for own, result in lines if own == key]
    while some := cases[len(results) : len(results) + together]:
        results += (new := measure(some))
        if out:
            with out.open("a", encoding="utf-8") as file:
                file.writelines(json.dumps([key, result], ensure_ascii=False) + "\n" for result in new)
    return results[: len(cases)]


def full_sum(questioner, case):
    """Each answer's share by its spellings' whole probability, leaving out only hopeless branches."""
    usual = questioner.answers.trie
    trie, read = AnswerTrie(usual.root.spellings, usual.answer_count, (), Stray.DROPPED), {}
    held, branches = questioner.model.scorer(silent).hold([questioner.tokens(case)]), [trie.root]
    while branches:
        for branch, following in zip(branches, held.read([(0, one.prefix) for one in branches]), strict=True):
            read[branch.prefix] = following[None, list(branch.children)].astype(float)
        shares = trie.shares(read)
        branches = [
            one
            for one, share in zip(shares.open_branches, shares.open_shares[0], strict=True)
            if share > 0.005
        ]
    return shares.known[0]


def accuracy(questioner, cases, out, key):
    def measure(some):
        unmarked = [case.changed(true_answer=None) for case in some]
        return [asked.answer.model_dump(mode="json") for asked in questioner.ask(unmarked)]

    answers = resumed(out, key, cases, measure)
    pairs = list(zip(answers, cases, strict=True))
    given = [answer for answer in answers if answer["source"] == "free"]
    right = sum(
        one["source"] == "free" and is_true_answer(one["text"], case.true_answer) for one, case in pairs
    )
    listed = sum(find_charge(answer["text"]) is not None for answer in given)
    return f"{right} of {len(cases)} right | {len(given)} replies read, {listed} listed"


def distortion(questioner, cases, out, key):
    def measure(some):
        (case,) = some
        whole = full_sum(questioner, case)
        best = questioner.answers.options[whole.argmax()].text
        return [
            [whole.max(), np.exp(questioner.score_all([questioner.tokens(case)], best).log_probabilities[0])]
        ]

    whole, divided = np.transpose(resumed(out, [*key, "full sum"], cases, measure, together=1))
    apart = 100 * np.abs(whole - divided)
    return (
        f"{len(cases)} cases | off the full sum by {np.median(apart):.1f} points, at worst {apart.max():.1f}"
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("model")
    parser.add_argument("--prompt", action="append")
    parser.add_argument("--precision")
    parser.add_argument("--table")
    parser.add_argument("--choosing", action="store_true")
    parser.add_argument("--full-sum", action="store_true")
    parser.add_argument("--cases", type=int)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    model = LanguageModel(find_model(options.model), options.precision)
    for prompt in map(prompt_named, options.prompt) if options.prompt else shipped_prompts():
        cases = practice_cases(prompt.language)
        if options.table:
            if prompt.language != "zh":
                continue
            cases = [
                Case(text=row["facts"], defendant=first_defendant(row["facts"]), true_answer=row["charges"])
                for index, row in enumerate(shortest_rows(options.table, 120))
                if (index % 6 == 0) == options.choosing
            ]
        key = [model.folder.name, prompt.name, bool(options.table), options.choosing]
        report = distortion if options.full_sum else accuracy
        figures = report(
            Questioner(model, prompt, cases[0].question), cases[: options.cases], options.out, key
        )
        print(f"| {model.folder.name} | {prompt.name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
