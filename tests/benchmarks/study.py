"""A study's time for each case against a single audit's, its memory, and opening a large one.

python -m tests.benchmarks.study MODEL [CASES]
"""

import itertools
import sys
import tempfile
import time
from pathlib import Path

import psutil

from lawaudit_gui.api.studies.run import RunOptions, study_steps
from lawaudit_gui.api.workspace import Workspace
from lawaudit_gui.audit.run import Plan, run_audit
from lawaudit_gui.case.editing import replace_text
from lawaudit_gui.casefile.file import open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.scoring import cache
from lawaudit_gui.models.locate import find_model
from lawaudit_gui.places import RESOURCES
from lawaudit_gui.progress import silent
from lawaudit_gui.settings import Settings
from lawaudit_gui.study.cases import cases_in_folder
from lawaudit_gui.study.snapshot import find_folders, read_study
from tests.benchmarks import isolate

CASES = [one.case for one in cases_in_folder(RESOURCES / "study")]


def write_cases(folder, cases):
    folder.mkdir()
    for number, case in enumerate(cases):
        save_case(folder / f"{number:04}.json", SavedCase.of(case))


def steps_of(folder, model, cases):
    """One step for each case."""
    write_cases(folder, cases)
    steps = study_steps(find_folders(folder), [model], RunOptions(), Workspace(Settings()))
    next(steps)
    return steps


def against_single(folder, name):
    """In turns, as the machine's speed drifts. The first case of each warms it up."""
    model, ours, single = LanguageModel(find_model(name)), [], []
    steps = steps_of(folder, name, CASES[:4])
    for case in CASES[:4]:
        for times, work in (
            (ours, lambda: next(steps)),
            (
                single,
                lambda case=case: list(
                    run_audit(
                        case, model, Plan(Settings().prompt_for(name, "en"), first_picture=False), silent
                    )
                ),
            ),
        ):
            cache.clear()
            began = time.perf_counter()
            work()
            times.append(time.perf_counter() - began)
    list(steps)
    print(
        f"A case in a study: {sum(ours[1:]) / 3:.1f} s, {sum(ours[1:]) / sum(single[1:]):.1%} of a single audit's",
        flush=True,
    )
    return open_case(next(folder.glob("audits/*.lawaudit")))


def memory(folder, name, count):
    cases = [replace_text(CASES[at % len(CASES)], (0, 0), f"Case {at}. ") for at in range(count)]
    steps = steps_of(folder, name, [case.changed(phrases=case.phrases[-4:]) for case in cases])
    sizes = [round(psutil.Process().memory_info().rss / 1e6) for _ in steps]
    print(
        f"MB after every tenth of {count} cases of four phrases: {sizes[count // 10 - 1 :: count // 10]}",
        flush=True,
    )


def opening(folder, saved):
    from PySide6.QtWidgets import QApplication

    from lawaudit_gui.ui.application import Window, prepare

    (out := folder / "audits").mkdir(parents=True)
    (question,), (results,) = saved.questions, saved.questions[0].results
    for at, run in itertools.product(range(250), "abcd"):
        case = question.case.changed(defendant=f"Party {at}")
        audit = results.audit.changed(digest=case.digest(), party=case.defendant)
        save_case(folder / f"{at:04}.json", SavedCase.of(case))
        label = {"case": f"{at:04}", "model": run, "run": run}
        save_case(out / f"{at}-{run}.lawaudit", SavedCase.of(case, audit).changed(study=label))
    read_study(find_folders(folder), silent)
    application = QApplication([])
    prepare(application, Settings())
    window = Window(Settings())
    window.show()
    window.tabs.setCurrentWidget(window.study)
    application.processEvents()
    began = time.perf_counter()
    window.open([folder])
    while window.files.runner.is_busy:
        application.processEvents()
        time.sleep(0.005)
    window.grab()
    print(
        f"{len(window.study.session.snapshot.entries):,} audits are on the screen in {time.perf_counter() - began:.2f} s"
    )
    window.close()


if __name__ == "__main__":
    isolate()
    with tempfile.TemporaryDirectory() as scratch:
        audited = against_single(Path(scratch) / "a", sys.argv[1])
        memory(Path(scratch) / "b", sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 100)
        opening(Path(scratch) / "c", audited)
