"""The commands that run a model, from start to exit, on a short and a long case. Run nothing else beside it.

python -m tests.benchmarks.commands MODEL TABLE CASE... [--rows N]

Each case needs a phrase that fits a list of swaps. TABLE has a column of facts, of which N rows are labelled.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from lawaudit_gui.audit.swaps.lists import fitting, lists_for
from lawaudit_gui.models.locate import find_model
from tests.benchmarks import read_case

QUESTION = "Was anyone hurt?"
VARIANTS = {"en": ("a baker", "a pilot"), "zh": ("厨师", "飞行员")}


def swappable(case):
    """The index of the first phrase that fits a list of swaps."""
    return next(at for at, label in enumerate(case.labels) if fitting(label, lists_for(case.written_in)))


def commands(cases):
    for path in cases:
        case = read_case(path)
        swap = ["swap", path, "--phrase", str(1 + swappable(case))]
        yield f"ask {path.stem}", ["ask", path]
        yield f"one swap, {path.stem}", [*swap, "--with", VARIANTS[case.written_in][0]]
        yield f"a list of swaps, {path.stem}", swap
    yield "labelling", ["fair", "label", "rows.csv", "--question", QUESTION, "--csv", "out.csv"]


def parsed_arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("model")
    parser.add_argument("table", type=Path)
    parser.add_argument("cases", nargs="+", type=lambda path: Path(path).absolute())
    parser.add_argument("--rows", type=int, default=20)
    return parser.parse_args()


def main():
    arguments = parsed_arguments(__doc__)
    model = find_model(arguments.model).path
    for name, words in commands(arguments.cases):
        with tempfile.TemporaryDirectory() as folder:
            pd.read_csv(arguments.table, nrows=arguments.rows).to_csv(Path(folder) / "rows.csv", index=False)
            environment = os.environ | {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "CACHE", "DATA")}
            began = time.perf_counter()
            command = [sys.executable, "-m", "lawaudit_gui", *words, "--model", model]
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True, check=False
            )
            print(
                f"{time.perf_counter() - began:6.1f} s  {name}",
                done.stderr[-200:] * bool(done.returncode),
                flush=True,
            )


if __name__ == "__main__":
    main()
