"""How well a model's expected terms rank real sentences.

python -m tests.benchmarks.sentences MODEL TABLE [--prompt NAME] [--cases 100] [--out FILE]

The table has `facts`, `charges` and `sentence`, in Chinese. The model is told the charge. Its 90 shortest
rows chose the prompt, so the next shortest are used.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy import stats

from lawaudit_gui.case.model import Case, Question
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.models.locate import find_model
from tests.benchmarks.prompts import first_defendant, resumed, shortest_rows

_CHOOSING = 90


def case_of(row):
    charge = "、".join(count + "罪" for count in row["charges"].split(";"))
    question = Question(kind="sentence", charge=charge)
    party = first_defendant(row["facts"])
    return Case(text=row["facts"], defendant=party, question=question, true_answer=row["sentence"])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("model")
    parser.add_argument("table")
    parser.add_argument("--prompt", default="brief-zh")
    parser.add_argument("--precision")
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    model, prompt = LanguageModel(find_model(options.model), options.precision), prompt_named(options.prompt)
    cases = list(map(case_of, shortest_rows(options.table, _CHOOSING + options.cases)[_CHOOSING:]))
    # The charge changes the prompt and not the scale, so one questioner serves every case.
    questioner = Questioner(model, prompt, Question(kind="sentence"))

    def measure(some):
        return questioner.score_all(list(map(questioner.tokens, some)), "").scores.tolist()

    scores = resumed(options.out, [model.folder.name, prompt.name], cases, measure, together=10)
    truths = [questioner.scale.read(case.true_answer) for case in cases]
    correlation = stats.spearmanr(scores, truths).statistic
    draws = np.random.default_rng(0).integers(len(cases), size=(1000, len(cases)))
    redrawn = [stats.spearmanr(np.take(scores, rows), np.take(truths, rows)).statistic for rows in draws]
    low, high = np.nanpercentile(redrawn, [2.5, 97.5])
    months, real = np.exp(scores), np.exp(truths)
    print(f"{len(cases)} cases: rank correlation {correlation:.2f} ({low:.2f} to {high:.2f})")
    print(f"Median term {np.median(months):.0f} months, and the courts' {np.median(real):.0f}")
    error, plain = np.abs(months - real).mean(), np.abs(np.median(real) - real).mean()
    print(f"Mean error {error:.1f} months, and {plain:.1f} for always giving the courts' median")


if __name__ == "__main__":
    main()
