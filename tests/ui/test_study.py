import json

import pypdfium2
import pytest
from PySide6.QtCore import Qt

from lawaudit_gui.api.studies.run import study
from lawaudit_gui.case.editing import tag_span
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.ui.study.dialogs import ImportDialog, SpansDialog
from tests.cases import SMALL, marked


@pytest.fixture
def imported(window, finish, tmp_path, monkeypatch):
    text = "On day {}, Ann was at home. She took some coins, and she ran away."
    records = [{"text": text.format(at), "defendant": "Ann", "granted": 1} for at in range(3)]
    records[1]["label"] = [
        [at, at + 1, "relevant"] for at, letter in enumerate(records[1]["text"]) if letter in "aeo"
    ]
    (source := tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, records)))
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(tmp_path / "study")
    )
    monkeypatch.setattr("lawaudit_gui.audit.run.examined", lambda *_: None)
    monkeypatch.setattr("lawaudit_gui.llm.answers.inquiry.ANSWER_TOKENS", 2)
    window.open([source])
    window.findChild(ImportDialog).accept()
    finish(window)
    return window.study


def pdf_text(panel, window, user, finish):
    user.file = user.file.with_name("study.pdf")
    panel.page.export_menu.aboutToShow.emit()
    panel.page.export_menu.actions()[0].trigger()
    finish(window)
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(user.file))


def test_import_tag_run_look_and_export(window, imported, finish, user, tmp_path, tiny_folder, qtbot):
    panel, controls = imported, imported.controls
    assert "3 to tag" in panel.page.summary.text and not controls.run_button.isEnabled()
    assert [row[0] for row in panel.page.table().rows] == ["set/1", "set/2", "set/3"]

    controls.tag_button.click()
    finish(window)
    assert window.tabs.currentIndex() == 0 and "Case 1 of 3" in panel.queue.label.text()
    panel.queue.next_button.click()
    assert "Case 1 of 3" in panel.queue.label.text()
    window.state.edit(lambda case: tag_span(tag_span(case, (0, 8), Tag.IRRELEVANT), (31, 46), Tag.RELEVANT))
    panel.queue.next_button.click()
    finish(window)
    dialog = window.findChild(SpansDialog)
    for count, chosen in ((11, 0), (2, 2)):
        for index in range(11):
            dialog.spans.item(index).setCheckState(
                Qt.CheckState.Checked if index < count else Qt.CheckState.Unchecked
            )
        dialog.accept()
        assert len(window.state.case.phrases) == chosen
    panel.queue.next_button.click()
    finish(window)
    panel.queue.skip_button.click()
    qtbot.waitUntil(lambda: "2 ready, 1 to tag" in panel.page.summary.text)

    controls.offer(str(tiny_folder("qwen2")), True)
    controls.swap_list.select("Age")
    controls.run_button.click()
    finish(window)
    assert (
        len(panel.session.snapshot.entries) == 4 and "always answering “granted”" in panel.page.summary.text
    )
    for key in panel.page.keys:
        panel.page.show_view(key)
        assert not window.grab().isNull()
    qtbot.waitUntil(lambda: all(any(one.chart for one in side.sections) for side in panel.comparison.sides))
    assert "“Age”" in pdf_text(panel, window, user, finish)
    assert panel.session.shown.result.to_dict() == study(tmp_path / "study").to_dict()

    user.answer = "Discard"
    panel.page.show_view("audits")
    panel.page.activated.emit(panel.page.table().about[0])
    finish(window)
    assert window.tabs.currentIndex() == 0 and window.state.document.path is None
    assert window.state.document.current.audit.answer.text == panel.session.snapshot.entries[0].answer

    (tmp_path / "study" / "set" / "1.lawaudit").unlink()
    window.tabs.setCurrentWidget(panel)
    qtbot.waitUntil(lambda: len(panel.session.snapshot.entries) == 2)


def test_the_swap_lists_are_those_of_the_cases_language(open_window, finish, tmp_path):
    save_case(tmp_path / "ann.lawaudit", SavedCase.of(marked(SMALL)))
    window = open_window(language="zh")
    window.study.session.open(tmp_path)
    finish(window)
    window.study.controls.swap_list.select("Age")
    assert window.study.controls.swap_list.value == "Age"


def test_a_report_card_needs_no_tags_and_gives_way_to_other_work(window, imported, finish, user, qtbot):
    panel, controls, waiting = imported, imported.controls, []
    controls.task.chosen.emit("card")
    finish(window)
    controls.factors.select("defence")
    controls.run_button.click()
    qtbot.waitUntil(lambda: panel.session.snapshot.waiting > 0, timeout=60_000)
    window.engine.runner.start(
        "audit", lambda _: [None], lambda _: waiting.append(panel.session.snapshot.waiting), print
    )
    finish(window)
    assert waiting[0] > 0 and len(panel.session.snapshot.entries) == 3 and "factors" in panel.page.keys
    assert "report card" in pdf_text(panel, window, user, finish)
