"""The jobs that run a model, timed through the window on a short and a long case. Run nothing else beside it.

python -m tests.benchmarks.window_jobs MODEL TABLE CASE... [--rows N]

The arguments are those of `commands`. Each case is asked about, swapped and audited to its first picture.
"""

import tempfile
import time
from pathlib import Path

import pandas as pd
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from lawaudit_gui.fair.corpus.model import Labelling
from lawaudit_gui.ui.fair.table_dialog import ColumnsDialog
from tests.benchmarks import read_case
from tests.benchmarks.commands import QUESTION, VARIANTS, parsed_arguments, swappable
from tests.benchmarks.window import shown_window


def wait_until(is_done):
    while not is_done():
        loop = QEventLoop()
        QTimer.singleShot(50, loop.quit)
        loop.exec()


def timed(name, start, **stages):
    """Print the seconds from `start` until each stage's test holds."""
    began, reached = time.perf_counter(), []
    start()
    for stage, is_done in stages.items():
        wait_until(is_done)
        reached.append(f"{stage} {time.perf_counter() - began:.1f} s")
    print(f"{name}: {', '.join(reached)}", flush=True)


def time_case(window, path):
    runner, document, view = window.engine.runner, window.state.document, window.results.swaps
    case = read_case(path)
    window.files.start_case(case)
    timed(f"ask {path.stem}", window.engine.ask, answer=lambda: not runner.lanes)
    window.results.page.show_view("swaps")
    view.phrase.select(index := swappable(case))
    view.follow()

    def has_variant(text):
        own = document.current.swaps and document.current.swaps.phrases.get(index)
        return bool(own) and any(text in one.text for one in own.variants)

    for name, text in zip(("first", "next"), VARIANTS[case.written_in], strict=True):
        timed(
            f"{name} typed swap",
            lambda text=text: view.variants.appendPlainText(text),
            answer=lambda text=text: has_variant(text),
            verdict=lambda: not runner.lanes,
        )
    timed("a list of swaps", view.try_list, verdict=lambda: not runner.lanes)
    # The audit is of a case that the model has not read, as after tagging by hand.
    window.state.workspace.pool.open(window.engine.model_name).scorer(print).trunk = None
    timed(
        "audit",
        window.engine.audit,
        conclusion=lambda: document.current.audit,
        picture=lambda: document.current.audit.table,
    )
    runner.cancel(*runner.lanes)
    document.load(document.saved)


def main():
    arguments = parsed_arguments(__doc__)
    application = QApplication([])
    window, collector = shown_window(application, arguments.model)
    runner, session = window.engine.runner, window.fair.session
    window.engine.failed.connect(lambda error: error and print(error))
    timed("start-up", window.engine.warm_up, ready=lambda: not runner.lanes)
    timed(
        "loading",
        lambda: window.state.edit(lambda case: case.changed(phrases=case.phrases[:2])),
        begun=lambda: runner.is_running("prepare"),
        ready=lambda: not runner.lanes,
    )
    window.state.document.undo()
    for path in arguments.cases:
        time_case(window, path)
    with tempfile.TemporaryDirectory() as folder:
        pd.read_csv(arguments.table, nrows=arguments.rows).to_csv(
            rows := Path(folder) / "rows.csv", index=False
        )
        session.open([rows])
        wait_until(lambda: window.findChild(ColumnsDialog))
        window.findChild(ColumnsDialog).accept()
        wait_until(lambda: not runner.lanes)
        labelling = Labelling(name="hurt", question=QUESTION, choices=("yes", "no"))
        timed("labelling", lambda: session.label(labelling), done=lambda: not runner.lanes)
        session._file.save(rows.with_suffix(".lawfair"))
        window.close()
    collector.timer.stop()


if __name__ == "__main__":
    main()
