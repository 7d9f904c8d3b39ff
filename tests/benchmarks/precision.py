"""The error of the default precision against float32, on whole audits.

python -m tests.benchmarks.precision MODEL CASE... [--phrases N]

With --phrases, only a case's last N phrases are kept, as float32 is slow.
"""

import argparse
from pathlib import Path

import numpy as np

from lawaudit_gui.api.workspace import last
from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.run import run_audit
from lawaudit_gui.interactions.metrics import measure
from lawaudit_gui.progress import silent
from tests.benchmarks import default_plan, open_model, read_case


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--phrases", type=int, default=10)
    arguments = parser.parse_args()
    models = [open_model(arguments.model, precision) for precision in (None, "float32")]
    for path in arguments.cases:
        case = read_case(path)
        case = case.changed(phrases=case.phrases[-arguments.phrases :])
        plan = default_plan(models[0], case, until="table", first_picture=False, explain=False)
        rough, exact = audits = [last(run_audit(case, model, plan, silent)) for model in models]
        error, span = np.std(rough.table.array - exact.table.array), np.ptp(exact.table.array)
        ratios = [measure(one.table.array, one.table.patterns, case.tags).reliable_ratio for one in audits]
        print(
            f"{models[0].folder.name} {path.stem}: error {error:.4f}, {error / span:.2%} of the range; "
            f"ratio {100 * (ratios[0] - ratios[1]):+.1f} points; {conclude(rough).key} and {conclude(exact).key}; "
            f"{rough.seconds.scoring:.1f} and {exact.seconds.scoring:.1f} s; {rough.table_rounding}",
            flush=True,
        )


if __name__ == "__main__":
    main()
