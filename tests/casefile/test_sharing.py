"""Windows and commands that have the same file open."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lawaudit_gui.case.editing import replace_text
from lawaudit_gui.casefile.document import Document
from lawaudit_gui.casefile.file import add_to_case, open_case, save_case, update_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from tests.casefile.saved import CASE, OTHER_PARTY, audited


def add(path, case, model, pause=0.0):
    def added(saved):
        time.sleep(pause)
        return saved.with_result(case, audited(case, model))

    return add_to_case(path, SavedCase.of(case, audited(case, model)), added)


def models(path):
    return [sorted(one.labels) for one in open_case(path).questions]


@pytest.fixture
def window(tmp_path):
    save_case(path := tmp_path / "a.lawaudit", SavedCase.of(CASE, audited(CASE, "old")))
    document = Document(SavedCase.of(CASE))
    document.load(open_case(path), path)
    return document


def test_commands_that_save_at_once_all_keep_their_results(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda model: add(tmp_path / "a.lawaudit", CASE, model, 0.03), "abcd"))
    assert models(tmp_path / "a.lawaudit") == [list("abcd")]


def test_a_window_takes_in_what_a_command_added_before_it_saves(window):
    window.describe(notes="mine")
    window.add_question(CASE.changed(defendant="Bo"))
    window.add_result(window.question_id, audited(window.case, "window"))
    add(window.path, CASE, "first")
    add(window.path, OTHER_PARTY, "second")
    with pytest.raises(UserError, match="saved from elsewhere"):
        window.save(window.path)
    assert window.merge(*window.read_other_save())
    window.save(window.path)
    assert models(window.path) == [["first", "old"], ["window"], ["second"]]
    assert open_case(window.path).notes == "mine" and window.read_other_save() is None
    window.undo()
    assert len(window.questions) == 3


def test_another_windows_edit_is_not_merged(window):
    update_case(window.path, lambda saved: saved.changed(notes="theirs"))
    assert not window.merge(*window.read_other_save()) and window.was_saved_elsewhere


def test_a_command_saves_beside_a_case_whose_text_was_edited_meanwhile(window):
    window.edit(edited := replace_text(CASE, (0, 0), "So "))
    window.save(window.path)
    beside = window.path.with_name("a-2.lawaudit")
    assert [add(window.path, CASE, model) for model in "ab"] == [beside, beside]
    assert models(beside) == [["a", "b"]] and open_case(window.path).text == edited.text
