import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from lawaudit_gui import doctor
from lawaudit_gui.casefile.file import SUFFIX, encode_case, open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.casefile.recovery import Recovery
from lawaudit_gui.models import store
from lawaudit_gui.settings import load_settings
from lawaudit_gui.ui.models.dialog import ModelDialog
from tests.cases import SMALL, marked


def test_two_windows_on_one_file(open_window, finish, user, tmp_path):
    save_case(path := tmp_path / "one.lawaudit", SavedCase.of(marked(SMALL)))
    first, second = open_window(), open_window()
    for window, judgment in ((first, "theft"), (second, "fraud")):
        window.open([path])
        finish(window)
        window.state.edit(lambda case, judgment=judgment: case.changed(judgment=judgment))
    assert first.files.save() and first.files.save() and not user.asked
    user.answer = "Cancel"
    assert not second.files.save() and "saved from elsewhere" in user.asked[0]
    user.answer = "Save as…"
    assert second.files.save()
    assert [open_case(one).questions[0].case.judgment for one in (path, user.file)] == ["theft", "fraud"]


def test_a_question_that_a_command_added_meanwhile_is_taken_in_on_saving(window, finish, user, tmp_path):
    save_case(path := tmp_path / "one.lawaudit", SavedCase.of(marked(SMALL)))
    window.open([path])
    finish(window)
    window.state.document.describe(notes="Mine")
    save_case(path, open_case(path).with_result(marked(SMALL, "Bob")))
    assert window.files.save() and not user.asked
    assert open_case(path).notes == "Mine"
    assert [one.case.defendant for one in open_case(path).questions] == ["Ann", "Bob"]


def test_a_json_case_whose_text_was_edited_under_its_phrases_is_warned_of(window, finish, tmp_path):
    phrases = [{"start": 4, "end": 16, "tag": "relevant"}]
    case = {"text": "So Ann punched Ivor twice.", "defendant": "Ann", "phrases": phrases}
    (tmp_path / "case.json").write_text(json.dumps(case))
    window.open([tmp_path / "case.json"])
    finish(window)
    assert "cuts through words" in window.case_pane.notice.text


def test_a_file_reopened_over_edits_is_no_longer_saved_from_elsewhere(
    window, finish, monkeypatch, user, tmp_path
):
    save_case(path := tmp_path / "one.lawaudit", SavedCase.of(marked(SMALL)))
    window.open([path])
    finish(window)
    window.state.edit(lambda case: case.changed(judgment="theft"))
    save_case(path, SavedCase.of(marked(SMALL).changed(judgment="fraud")))
    monkeypatch.setattr(window.files, "may_leave", lambda: True)
    window.open([path])
    finish(window)
    assert window.state.case.judgment == "fraud"
    assert window.files.save() and not user.asked


def test_a_kill_during_a_save_leaves_the_old_file_and_the_rest_is_swept(window, finish, tmp_path):
    save_case(path := tmp_path / "one.lawaudit", SavedCase.of(marked(SMALL)))
    code = "import os, sys, pathlib, lawaudit_gui.storage as s; os.fsync = lambda _: os._exit(9); s.write_file(pathlib.Path(sys.argv[1]), b'new')"
    assert subprocess.run([sys.executable, "-c", code, path], check=False).returncode == 9
    (left,) = tmp_path.glob(".*.partial")
    os.utime(left, (time.time() - 100,) * 2)
    window.open([path])
    finish(window)
    assert window.state.case == marked(SMALL) and window.files.save() and not left.exists()


def test_a_model_is_added_verified_and_removed_while_it_is_in_use(
    open_window, finish, user, tmp_path, tiny_folder, monkeypatch, qtbot
):
    shutil.copytree(tiny_folder(), tmp_path / "drive" / "tiny")
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(tmp_path / "drive")
    )
    window = open_window(models={})
    window.files.start_case(marked(SMALL))

    def dialog():
        finish(window)
        return next(one for one in window.findChildren(ModelDialog) if one.isVisible())

    window.case_pane.audit()
    user.answer = "Copy it"
    dialog().browse()
    finish(window)
    assert (
        window.state.document.current.audit.setup.model == "tiny"
        and "may not handle" in window.results.page.summary.text
    )
    window.choose_model()
    dialog().verify_button.click()
    finish(window)
    assert "match their checksums" in window.results.notice.text and "中文 0/6" in window.results.notice.text

    window.state.edit(lambda case: case.changed(judgment="arson"))
    answers = []
    window.engine.answered.connect(
        lambda *_: answers.append(shutil.move(store.folder_for("tiny"), tmp_path / "gone"))
    )
    window.case_pane.audit()
    finish(window)
    assert answers and window.state.document.current.audit.judgment == "arson"
    window.case_pane.audit()
    finish(window)
    assert "no model folder" in window.results.notice.text and window.state.document.current.audit

    shutil.move(tmp_path / "gone", store.folder_for("tiny"))
    window.choose_model()
    user.answer = "Remove"
    dialog().remove_button.click()
    finish(window)
    assert (
        not store.kept()
        and not load_settings().models
        and (tmp_path / "drive" / "tiny" / "config.json").exists()
    )


def test_unsaved_work_survives_a_crash(open_window, qtbot, user, paste, home):
    crashed = open_window(models={})
    paste(crashed, "Ann hit Ivo.")
    qtbot.waitUntil(lambda: bool(list(home.rglob("*.lawaudit"))))
    crashed.files._recovery.release()
    user.answer = "Restore it"
    window = open_window(models={})
    window.begin()
    assert window.state.case.text == "Ann hit Ivo." and window.isWindowModified()
    window.files.save()
    qtbot.waitUntil(lambda: not list(home.rglob("*.lawaudit")))


def test_one_action_clears_what_is_stored_about_cases(window, finish, user, home, qtbot):
    window.files.start_case(marked(SMALL))
    window.files.save()
    window.case_pane.audit()
    finish(window)
    crashed = Recovery(SUFFIX)
    crashed.keep(encode_case(SavedCase.of(marked(SMALL))))
    crashed.release()
    window.state.configure(window.state.settings.changed(columns={"x": {"roles": {"facts": "secret"}}}))
    qtbot.waitUntil(lambda: len(list(home.rglob("*.lawaudit"))) == 2)
    user.answer = "Clear"
    window.forget_cases()
    qtbot.waitUntil(lambda: not list(home.rglob("*.lawaudit")))
    left = {path.parent.name: path.read_text() for path in home.rglob("*") if path.is_file()}
    assert not left.pop("locks", "")
    assert len(left) == 2 and not any(word in text for word in ("secret", "Ann") for text in left.values())
    assert window.state.document.current.audit and user.file.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="the libraries are Linux's")
def test_the_doctor_says_how_to_mend(monkeypatch, home):
    assert not any(check.mend for check in doctor.checks() if check.key in ("fonts", "chinese-font", "space"))
    monkeypatch.setattr(doctor.shutil, "which", lambda _: "nvidia-smi")
    monkeypatch.setattr("torch.version.cuda", None)
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    monkeypatch.setitem(doctor._LIBRARIES, "libabsent.so.1", "libabsent1")
    shutil.rmtree(home / "cache")
    (home / "cache").write_text("in the way")
    found = {check.key: check.mend for check in doctor.checks()}
    assert (
        "CUDA build" in found["torch"]
        and "not used" in found["device"]
        and "libabsent1" in found["qt"]
        and "writable" in found["cache"]
    )
