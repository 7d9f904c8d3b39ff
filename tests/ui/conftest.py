import gc
from pathlib import Path

import pytest
from PySide6.QtCore import QThread
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog

from lawaudit_gui.settings import Settings
from lawaudit_gui.ui.application import prepare
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.window import Window
from tests.ui.file_watch import watching


class User:
    """Answers the window's questions and file dialogs."""

    def __init__(self, folder):
        self.asked, self.answer, self.file = [], None, Path(folder) / "case.lawaudit"

    def ask(self, _, text, *answers):
        self.asked.append(text)
        return answers.index(self.answer.pop(0) if isinstance(self.answer, list) else self.answer)


@pytest.fixture
def user(monkeypatch, tmp_path):
    user = User(tmp_path)
    monkeypatch.setattr(forms, "ask", user.ask)
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(user.file), ""))
    return user


@pytest.fixture(autouse=True)
def touched_files(tmp_path_factory, monkeypatch):
    """Every test of the window also checks that its thread touches no file."""
    with watching(tmp_path_factory.getbasetemp(), monkeypatch) as caught:
        yield caught
    assert not caught


@pytest.fixture
def open_window(qapp, qtbot, user, tiny_folder):
    windows = []

    def open_window(**settings):
        if "models" not in settings:
            settings["models"] = dict.fromkeys(("en", "zh"), str(tiny_folder()))
        settings = Settings.checked({"language": "en"} | settings)
        prepare(qapp, settings)
        windows.append(Window(settings))
        with qtbot.waitActive(windows[-1]):
            windows[-1].show()
            windows[-1].activateWindow()
        return windows[-1]

    # As in the application, nothing is collected on the worker's thread.
    gc.disable()
    yield open_window
    user.answer = "Discard"
    for window in windows:
        if window.isVisible():
            window.close()
        assert not any(thread.isRunning() for thread in window.findChildren(QThread))
        window.deleteLater()
    qtbot.wait(1)
    gc.enable()


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def finish(qtbot):
    return lambda window: qtbot.waitUntil(
        lambda: not window.engine.runner.is_busy and not window.files.runner.is_busy, timeout=60_000
    )


@pytest.fixture
def audited(window, finish):
    window.case_pane.audit_button.click()
    finish(window)
    assert window.state.document.current.audit, window.results.notice.text
    return window


@pytest.fixture
def keys(qtbot):
    def press(window, *sequences):
        window.case_pane.editor.setFocus()
        for sequence in sequences:
            qtbot.keySequence(window.case_pane.editor, QKeySequence(sequence))

    return press


@pytest.fixture
def paste(keys):
    def paste(window, text):
        QApplication.clipboard().setText(text)
        keys(window, "Ctrl+A", "Ctrl+V")

    return paste
