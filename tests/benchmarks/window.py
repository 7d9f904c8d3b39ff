"""The window's longest pauses with a long judgment, in a process of its own so that its start is real.

python -m tests.benchmarks.window MODEL [DOCUMENT]

Without a document, the guide's Chinese judgment is lengthened to 20,000 characters by further evidence.
"""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path

BEGAN = time.perf_counter()
GUIDE = Path(__file__).parents[2] / "docs" / "guide-case.zh.txt"


def long_judgment(length=20_000):
    head, mark, tail = GUIDE.read_text("utf-8").partition("本院认为")
    head = head.partition("上述事实")[0] + "上述事实，有经庭审举证、质证的下列证据证实：\n"
    item = "{}.证人周某的证言及辨认笔录，证实案发当晚其在县汽车站候车室值班，看到二名男子先后从侧门离开，次日其向公安机关提供了当晚的值班记录和监控录像。\n"
    count = (length - len(head + mark + tail)) // len(item) + 1
    return head + "".join(map(item.format, range(1, count + 1))) + mark + tail


def shown_window(application, model):
    from lawaudit_gui.settings import Settings
    from lawaudit_gui.ui.application import Collector, Window, prepare
    from tests.benchmarks import isolate

    isolate()
    prepare(application, settings := Settings(models={"en": model, "zh": model}))
    collector, window = Collector(), Window(settings)
    window.resize(1366, 700)
    window.show()
    application.processEvents()
    return window, collector


def main(model, document=None):
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from lawaudit_gui.api.reports import save_report
    from lawaudit_gui.case.editing import retag
    from lawaudit_gui.case.tags import Tag
    from lawaudit_gui.reading.documents.files import extract_text
    from lawaudit_gui.report.cases import ReportOptions
    from lawaudit_gui.ui.document_dialogs import wait_for

    window, collector = shown_window(QApplication([]), model)
    print(f"\nWindow shown: {time.perf_counter() - BEGAN:.2f} s after the first import")
    state, pane, runners = window.state, window.case_pane, (window.engine.runner, window.files.runner)

    def measure(name, *steps, done=lambda: not any(runner.lanes for runner in runners)):
        """Run each step from the event loop, and print the longest time for which the loop stood still."""
        loop, timer, began = QEventLoop(), QTimer(interval=2), time.perf_counter()
        pauses, last, waiting = [], began, list(steps)
        settled = began + 0.3 + 0.15 * len(steps)

        def tick():
            nonlocal last
            stage = window.status.stage.whole.partition(" ·")[0] if window.status.bar.isVisible() else "idle"
            pauses.append((time.perf_counter() - last, stage))
            last = time.perf_counter()
            if last > settled and not waiting and done():
                loop.quit()

        def step():
            waiting[0]()
            del waiting[0]
            if waiting:
                QTimer.singleShot(150, step)

        timer.timeout.connect(tick)
        timer.start()
        QTimer.singleShot(0, step)
        loop.exec()
        timer.stop()
        pause, stage = max(pauses)
        print(f"{name}: longest pause {1000 * pause:.0f} ms ({stage}); took {last - began:.1f} s", flush=True)

    text = extract_text(Path(document)).text if document else long_judgment()
    measure("Start-up", window.begin)
    measure(f"Pasting {len(text):,} characters", lambda: window.files.paste(text))
    bar = pane.editor.verticalScrollBar()
    measure("Scrolling", *(lambda part=part: bar.setValue(part * bar.maximum() // 5) for part in range(6)))
    pane.find_bar.field.setText(text[len(text) // 2])
    measure("Find", lambda: pane.find_bar.step(1), pane.find_bar.leave)
    measure("Proposing phrases", pane.propose)
    measure("Accepting them", window.results.phrases.accept_all)
    # Five phrases give every view, in a small part of the time.
    state.edit(lambda case: case.changed(phrases=case.phrases[:5]))
    measure("Auditing", pane.audit)
    assert state.document.current.audit.table, window.results.notice.text
    tabs = window.results.page.tabs
    measure("Each view", *(lambda index=index: tabs.setCurrentIndex(index) for index in range(tabs.count())))
    window.results.page.show_view("graph")
    measure("Retagging", *(lambda tag=tag: state.edit(lambda case: retag(case, 0, tag)) for tag in Tag))
    pane.editor.select((state.case.phrases[0].start,) * 2)
    measure("Typing", *[lambda: pane.editor.insertPlainText("x")] * 5)
    measure("Undo", state.document.undo)
    with tempfile.TemporaryDirectory() as folder:
        state.document.save(saved := Path(folder) / "a.lawaudit")
        measure("Saving", window.files.save)
        window.files.start_text("Ann hit Ivo.")
        measure("Reopening", lambda: window.files.open(saved))
        report = partial(save_report, saved.with_suffix(".pdf"), state.document.saved, ReportOptions(), None)
        measure("Writing the PDF", lambda: wait_for(report))
    window.close()
    collector.timer.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
