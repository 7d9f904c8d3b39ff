import ctypes
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QThread, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QPushButton, QToolTip

from lawaudit_gui.audit.result import Suggestion
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.models import hub, store
from lawaudit_gui.progress import Progress
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.settings import load_settings
from lawaudit_gui.ui import start
from lawaudit_gui.ui.case.comparison_dialog import ComparisonDialog
from lawaudit_gui.ui.case.prompt_dialog import PromptDialog
from lawaudit_gui.ui.case.recent_dialog import RecentDialog
from lawaudit_gui.ui.case.report_dialog import ReportDialog
from lawaudit_gui.ui.models.dialog import ModelDialog
from lawaudit_gui.ui.settings_dialog import SettingsDialog
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets.section_text import SentenceRow, TextDialog
from tests.cases import AWKWARD, SMALL, game, marked, proved_audit, random_scores, table_of

JUDGMENT = (Path(__file__).parents[2] / "docs" / "guide-case.txt").read_text("utf-8")
# “assault” rests on Bob's act alone.
FLAWED = game(3, ands=[((2,), 4.0), ((0, 1), 0.3)], baseline=-2.0)


@pytest.fixture(autouse=True)
def no_trial_on_plain_cases(monkeypatch):
    monkeypatch.setattr("lawaudit_gui.audit.run.examined", lambda *_: None)


@pytest.fixture
def small(window):
    window.files.start_case(marked(SMALL))
    return window


@pytest.fixture
def flawed(open_window):
    window = open_window(models={})
    window.files.start(
        SavedCase.of(marked(SMALL), proved_audit(marked(SMALL), FLAWED, second=table_of(FLAWED)))
    )
    return window


@pytest.fixture
def slow_table(monkeypatch):
    """While `holding` is set, an audit stays between its conclusion and its table."""
    from lawaudit_gui.audit import run

    stages, holding, held = run.table_stages, threading.Event(), threading.Event()

    def waiting(audit, case, model, plan, report):
        assert QThread.currentThread() is not QApplication.instance().thread()
        deadline = time.monotonic() + 30
        while holding.is_set() and time.monotonic() < deadline:
            held.set()
            report(Progress("Scoring"))
            time.sleep(0.005)
        yield from stages(audit, case, model, plan, report)

    monkeypatch.setattr(run, "table_stages", waiting)
    holding.set()
    return holding, held


def click(qtbot, widget):
    assert widget.isVisible() and widget.isEnabled()
    qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


def test_a_pasted_judgment_becomes_a_pdf_in_ten_actions(
    window, qtbot, user, tmp_path, monkeypatch, slow_table
):
    actions = []

    def act(name, do, *what):
        actions.append(name)
        do(*what)
        # A report can be made as soon as the conclusion is there.
        qtbot.waitUntil(lambda: not window.engine.runner.is_busy or slow_table[1].is_set(), timeout=60_000)

    def choose_file(*_):
        actions.append("name the file")
        return str(tmp_path / "report.pdf"), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose_file)
    QApplication.clipboard().setText(JUDGMENT)
    act("new case", qtbot.keySequence, window.case_pane.editor, QKeySequence("Ctrl+N"))
    act("paste", qtbot.keySequence, window.case_pane.editor, QKeySequence("Ctrl+V"))
    act("propose", click, qtbot, window.case_pane.propose_button)
    assert window.state.case.phrases == ()
    act("accept", click, qtbot, window.results.phrases.accept_button)
    act("audit", click, qtbot, window.case_pane.audit_button)
    act("export", click, qtbot, window.case_tab.bar.export_button)
    act("confirm", click, qtbot, window.findChild(ReportDialog).ok)
    assert len(actions) + len(user.asked) == 8
    assert window.state.document.current.audit.party == "Daniel Harker"
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def test_keys_accept_change_and_reject_proposals_and_the_rest_are_saved(window, qtbot, user, paste, finish):
    paste(window, JUDGMENT)
    window.case_pane.propose()
    finish(window)
    proposals, rows = window.state.document.current.proposals, window.results.phrases
    first, second, third, *rest = proposals.pending(window.state.case)
    assert rows.proposed[0].hasFocus() and window.case_pane.editor.selection[0] == first.spans[0][0]
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Delete, Qt.Key.Key_2):
        qtbot.keyClick(QApplication.focusWidget(), key)
    phrases = {phrase.spans: phrase.tag for phrase in window.state.case.phrases}
    assert phrases == {first.spans: first.tag, third.spans: Tag.IRRELEVANT} and second.spans not in phrases
    window.files.save()
    (question,) = open_case(user.file).questions
    assert question.results[0].proposals.pending(question.case) == rest
    for keys, pending in (("Ctrl+Z", [third]), ("Ctrl+Z", [second, third]), ("Ctrl+Y", [third])):
        qtbot.keySequence(QApplication.focusWidget(), QKeySequence(keys))
        assert rows.pending == [*pending, *rest] and len(window.state.case.phrases) == 1


def test_stop_after_the_conclusion_save_report_reopen_and_go_on(
    small, open_window, qtbot, user, keys, finish, slow_table
):
    holding, held = slow_table
    keys(small, "Ctrl+Return")
    qtbot.waitUntil(held.is_set, timeout=60_000)
    audit = small.state.document.current.audit
    assert audit.stage == "conclusion" and audit.answer.text in small.results.page.summary.text
    click(qtbot, small.status.cancel_button)
    assert (
        not small.status.bar.isVisible() and "Stopped after the conclusion" in small.results.standing.text()
    )
    assert "CPU" in small.model_button.text() and small.isWindowModified()
    keys(small, "Ctrl+S")
    saved, user.file = user.file, user.file.with_suffix(".pdf")
    keys(small, "Ctrl+P")
    small.findChild(ReportDialog).accept()
    assert user.file.exists() and not small.isWindowModified()

    holding.clear()
    tomorrow = open_window()
    tomorrow.begin()
    finish(tomorrow)
    assert tomorrow.state.document.path == saved.resolve() and tomorrow.state.document.current.audit == audit
    click(qtbot, tomorrow.results.go_on_button)
    finish(tomorrow)
    done = tomorrow.state.document.current.audit
    assert done.stage == "second-mask" and done.edits == audit.edits and "graph" in tomorrow.results.page.keys
    assert not tomorrow.results.go_on_button.isVisible()


def test_going_on_keeps_the_model_and_the_method_that_began_the_audit(
    small, qtbot, finish, slow_table, tiny_folder
):
    (holding, held), state = slow_table, small.state
    small.case_pane.audit()
    qtbot.waitUntil(held.is_set, timeout=60_000)
    small.status.cancel()
    holding.clear()
    begun, models = state.document.current.audit, {"en": str(tiny_folder("qwen2")), "zh": str(tiny_folder())}
    state.configure(state.settings.changed(models=models, as_published=True, precision="bfloat16"))
    click(qtbot, small.results.go_on_button)
    finish(small)
    (results,) = state.document.questions[0].results
    assert results.audit.stage == "second-mask" and results.audit.setup.scores_like(begun.setup)
    assert results.audit.mask == "struck" and load_settings().models == models


def test_a_second_question_is_concluded_before_the_first_ones_table(small, qtbot, finish, slow_table):
    (holding, held), document = slow_table, small.state.document
    small.case_pane.audit()
    qtbot.waitUntil(held.is_set, timeout=60_000)
    document.add_question(document.case.changed(defendant="Bob"))
    small.case_pane.audit()
    qtbot.waitUntil(lambda: document.current.audit is not None, timeout=60_000)
    assert document.questions[0].results[0].audit.stage == "conclusion"
    holding.clear()
    finish(small)
    audits = [one.results[0].audit for one in document.questions]
    assert [(one.party, one.stage) for one in audits] == [("Ann", "second-mask"), ("Bob", "second-mask")]


def test_closing_during_a_run_asks_saves_and_leaves_nothing_behind(small, qtbot, user, slow_table, home):
    small.case_pane.audit()
    qtbot.waitUntil(slow_table[1].is_set, timeout=60_000)
    small.case_pane.form.court.setEditText("assault")
    user.answer = "Cancel"
    assert not small.close() and small.engine.runner.is_busy
    user.answer = "Save"
    assert small.close() and not any(thread.isRunning() for thread in small.findChildren(QThread))
    (question,) = open_case(user.file).questions
    assert question.case.true_answer == "assault" and question.results and not list(home.rglob("*.lawaudit"))


def test_a_tag_changes_the_conclusion_without_the_model(flawed, qtbot):
    assert flawed.results.page.sections[0].sentences[1].label == "Flawed"
    flawed.results.page.show_view("tags")
    qtbot.keyClick(flawed.results.phrases.rows[2], Qt.Key.Key_1)
    assert flawed.results.page.sections[0].sentences[1].label == "Supported"
    assert not flawed.results.standing.text() and not flawed.engine.runner.is_busy


def test_an_edit_marks_the_audit_as_out_of_date_until_it_is_undone(flawed, qtbot, keys):
    qtbot.keyClicks(flawed.case_pane.editor, "So ")
    assert "Out of date" in flawed.results.standing.text()
    flawed.export_report()
    assert "has changed" in flawed.results.notice.text and not flawed.findChild(ReportDialog)
    keys(flawed, "Ctrl+Z")
    assert not flawed.results.standing.isVisible()


def test_side_by_side_opens_on_the_same_kind_of_question(open_window):
    cases = [marked(SMALL), marked(SMALL, question={"kind": "bail"}), marked(SMALL, "Bob")]
    saved = SavedCase.of(cases[0])
    for case in cases:
        saved = saved.with_result(case, proved_audit(case, FLAWED))
    window = open_window(models={})
    window.files.start(saved)
    window.case_tab.compare()
    assert [one.value for one in window.findChild(ComparisonDialog).choices] == [0, 2]


def test_a_saved_case_opens_at_its_first_phrase(open_window):
    case = marked("Heading.\n" * 200 + "Ann [+hit Ivo].").changed(left_out=[(0, 1800)])
    editor = (window := open_window(models={})).case_pane.editor
    window.files.start_case(case)
    assert editor.viewport().rect().contains(editor.cursorRect(editor.cursor_over(case.phrase_spans[0])))


def test_a_click_on_another_answer_audits_it_as_a_further_question(flawed):
    flawed.engine.ensure_model = lambda *_: None
    flawed.results.page.activated.emit(Focus(name="theft"))
    flawed.results.notice.findChildren(QPushButton)[0].click()
    assert [(one.case.judgment, len(one.results)) for one in flawed.state.document.questions] == [
        (None, 1),
        ("theft", 0),
    ]


def test_words_that_still_carry_the_answer_are_offered_as_phrases(flawed):
    document = flawed.state.document
    carrying = Suggestion(span=(0, 9), words="On Monday", effect=1.0)
    document.add_result(document.question_id, document.current.audit.changed(suggestions=[carrying]))
    assert "offered under Tags" in flawed.results.page.summary.text
    flawed.results.page.show_view("tags")
    flawed.results.phrases.proposed[0].remove_button.click()
    assert not flawed.results.phrases.pending
    document.undo()
    flawed.results.phrases.accept_button.click()
    assert document.case.labels[0] == "On Monday"


def test_a_click_on_a_proof_shows_the_edited_text(flawed, qtbot):
    click(
        qtbot,
        next(one for one in flawed.results.page.summary.findChildren(SentenceRow) if one.sentence.detail),
    )
    document = flawed.findChild(TextDialog).view.document()
    assert document.find("took his wallet").charFormat().fontStrikeOut()
    assert not document.find("Monday").charFormat().fontStrikeOut()


def test_pointing_at_a_pattern_lights_its_words_and_says_it_in_a_sentence(flawed, qtbot):
    page = flawed.results.page
    page.show_view("graph")
    qtbot.wait(100)
    view, focus = page.views["graph"].blocks[0].chart, Focus.on(("and", 0b100))
    qtbot.mouseMove(view.viewport(), view.position_of(focus).toPoint())
    qtbot.waitUntil(lambda: flawed.state.focus == focus)
    marks = flawed.case_pane.editor.extraSelections()
    lit = [one.cursor.selectedText() for one in marks if one.format.background().color() == colour("lit")]
    assert lit == ["took his wallet"]
    assert "“took his wallet”" in QToolTip.text() and "“assault”" in QToolTip.text()


def test_the_graph_shows_as_many_patterns_as_are_asked_for(flawed):
    def patterns():
        flawed.results.page.show_view("graph")
        return {one.about.pattern for one in flawed.results.page.figure().shapes if one.about} - {None}

    for count in (1, 2):
        flawed.results.count.setValue(count + 1)
        flawed.results.count.setValue(count)
        assert len(patterns()) == count


def test_users_text_is_never_markup(window):
    case = marked(AWKWARD, defendant="<i>Ann</i>", judgment="<u>x</u>")
    window.files.start(SavedCase.of(case, proved_audit(case, random_scores(len(case.phrases)))))
    holding = [label for label in window.findChildren(QLabel) if "<" in label.text()]
    assert holding and all(label.textFormat() == Qt.TextFormat.PlainText for label in holding)


def test_the_answer_alone_needs_no_phrases_and_goes_when_the_text_changes(window, qtbot, finish):
    window.files.start_case(marked("Ann punched Ivo."))
    window.engine.ask()
    finish(window)
    assert "answer" in [one.key.rstrip("s") for one in window.results.page.sections]
    qtbot.keyClicks(window.case_pane.editor, "x")
    assert [one.key for one in window.results.page.sections] == ["next"]


def test_an_edited_prompt_and_then_the_papers_way_each_add_an_audit(small, finish):
    prompts = PromptDialog(small, small.state)
    prompts.template.setPlainText("Read: {facts}\n{question} {lead}")
    assert "Read: On Monday Ann" in prompts.preview.toPlainText()
    prompts.accept()
    small.case_pane.audit()
    finish(small)
    settings = SettingsDialog(small, small.state)
    settings.as_published.click()
    settings.choices["device"].select("cpu")
    assert not settings.choices["score"].isEnabled()
    settings.accept()
    small.case_pane.audit()
    finish(small)
    own, paper = (one.audit for one in small.state.document.questions[0].results)
    assert load_settings().own_prompts == (own.setup.prompt,) and load_settings().device == "cpu"
    assert (own.setup.score, own.mask, own.as_published) == ("answers", "struck", False)
    assert (paper.setup.prompt.name, paper.setup.score, paper.mask, paper.as_published) == (
        "paper",
        "published",
        "mean",
        True,
    )


def test_the_first_audit_offers_a_model_downloads_it_and_runs(open_window, finish, monkeypatch, tiny_folder):
    downloads = []
    monkeypatch.setattr(hub, "cached", lambda _: None)
    monkeypatch.setattr(
        hub,
        "download",
        lambda name, *_: downloads.append(shutil.copytree(tiny_folder(), store.folder_for(name))),
    )
    window = open_window(models={})
    window.files.start_case(marked(SMALL))
    window.case_pane.audit()
    finish(window)
    dialog = window.findChild(ModelDialog)
    assert dialog.ok.text().startswith("Download") and not downloads
    name = dialog.name
    dialog.accept()
    finish(window)
    assert len(downloads) == 1
    assert window.state.document.current.audit.setup.model == name == load_settings().models["en"]


def test_the_model_is_got_ready_once_the_user_tags_and_not_before(open_window, qtbot):
    window = open_window(precision="int8")
    runner, pool = window.engine.runner, window.state.workspace.pool
    window.engine.warm_up()
    qtbot.waitUntil(
        lambda: window.case_pane.forecast.whole.endswith("s.") and not runner.lanes, timeout=30_000
    )
    assert pool._model._scorer is None
    window.state.edit(lambda case: case.changed(phrases=case.phrases[:3]))
    qtbot.waitUntil(lambda: pool._model._scorer is not None and not runner.lanes, timeout=30_000)
    assert all(one._int8 for one in pool._model._scorer.network.model.modules() if hasattr(one, "_int8"))


def test_the_time_is_forecast_and_a_missing_model_is_explained(open_window, qtbot, finish):
    window = open_window()
    window.begin()
    qtbot.waitUntil(lambda: window.case_pane.forecast.whole.endswith("s."), timeout=30_000)
    window = open_window(models={"en": "/absent"})
    window.case_pane.audit()
    finish(window)
    assert "no model folder" in window.results.notice.text


def test_recent_cases_are_searched_and_opened(flawed, qtbot, user, finish, keys, tmp_path):
    flawed.files.save()
    flawed.files.start(SavedCase.of(marked("Zed [+ran].", "Zed")).changed(number="T17"))
    user.file = tmp_path / "other.lawaudit"
    flawed.files.save()
    keys(flawed, "Ctrl+R")
    dialog = flawed.findChild(RecentDialog)
    assert [(one.number, one.party) for one in dialog.cases] == [("T17", "Zed"), ("", "Ann")]
    qtbot.keyClicks(dialog.query, "flawed")
    qtbot.keyClick(dialog.query, Qt.Key.Key_Return)
    finish(flawed)
    assert flawed.state.case == marked(SMALL)


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))


def test_several_dropped_cases_run_unattended_each_to_its_pdf(window, qtbot, finish, tmp_path):
    paths = [tmp_path / f"{name}.lawaudit" for name in ("broken", "ann")]
    paths[0].write_text("{")
    save_case(paths[1], SavedCase.of(marked(SMALL)))
    drop(window, *paths)
    click(qtbot, window.queue.start_button)
    window.queue.hide()
    finish(window)
    assert open_case(paths[1]).questions[0].results[0].audit and len(list(tmp_path.glob("ann*.pdf"))) == 1
    assert "not valid JSON" in window.queue.view.text


def test_a_dropped_judgment_is_kept_whole_and_a_bad_file_loses_nothing(flawed, tmp_path, finish):
    (tmp_path / "a.lawaudit").write_text("{")
    drop(flawed, tmp_path / "a.lawaudit")
    finish(flawed)
    assert "not valid JSON" in flawed.results.notice.text and flawed.state.document.current.audit
    (tmp_path / "a.txt").write_text(JUDGMENT, "utf-8")
    drop(flawed, tmp_path / "a.txt")
    finish(flawed)
    assert flawed.state.case.text.split() == JUDGMENT.split() and flawed.state.case.left_out
    assert flawed.state.document.path is None and "struck through" in flawed.case_pane.notice.text


def test_a_file_that_the_windows_thread_touches_is_caught(window, touched_files, tmp_path):
    assert window.state.attempt(load_settings) and touched_files[0][0].startswith("state.py")
    touched_files.clear()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the import loads torch's library")
def test_torch_uses_the_library_that_was_loaded_before_it():
    code = (
        "from lawaudit_gui.ui.preload import load_torch_library as load; import sys;"
        "copies = lambda: {line.split()[-1] for line in open('/proc/self/maps') if 'libtorch_cpu' in line};"
        "print(len(copies()), load(), len(copies()), 'torch' in sys.modules);"
        "import torch; print(len(copies()), load(), torch.arange(4).sum().item())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0 True 1 False\n1 False 6\n"


def test_a_missing_x11_library_is_named(monkeypatch):
    def missing(name):
        raise OSError(name)

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":9")
    monkeypatch.setattr(ctypes, "CDLL", missing)
    with pytest.raises(UserError, match="libxcb-cursor0"):
        start.check_display()
