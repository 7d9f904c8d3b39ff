from collections import Counter

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
)

from lawaudit_gui.case.model import Question
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.progress import Progress
from lawaudit_gui.ui.case.prompt_dialog import PromptDialog
from lawaudit_gui.ui.case.question_dialog import DETAILS, QuestionDialog
from lawaudit_gui.ui.case.recent_dialog import RecentDialog
from lawaudit_gui.ui.case.report_dialog import DetailsDialog
from lawaudit_gui.ui.settings_dialog import SettingsDialog
from lawaudit_gui.ui.theme import colour
from tests.cases import SMALL, marked, proved_audit, random_scores

# What 1920×1080 at 150% leaves beside a task bar and a title bar. 1366×768 leaves more.
SMALLEST = QSize(1280, 640)


def busy_window(open_window, language, theme):
    """With long names, two audits, a notice, the find bar and a job under way."""
    window = open_window(language=language, theme=theme, models={language: "a-long-name-for-a-model/" * 4})
    case = marked(SMALL, "Ann " * 40, judgment="assault")
    audit = proved_audit(case, random_scores(3))
    window.files.start(SavedCase.of(case, audit, audit.changed(setup=audit.setup.changed(model="other"))))
    window.case_pane.find_bar.begin()
    window.case_pane.notice.tell("A notice. " * 12)
    window.engine.runner.progressed.emit(Progress("A stage with a long name " * 20, 0.5, 60))
    window.resize(SMALLEST)
    return window


@pytest.mark.parametrize(("language", "theme", "word"), [("en", "light", "Audit"), ("zh", "dark", "审计")])
def test_the_window_and_every_dialog_fit_a_laptop_and_name_their_controls(
    open_window, qtbot, language, theme, word
):
    window = busy_window(open_window, language, theme)
    assert window.case_pane.audit_button.text() == word and (colour("paper").lightness() < 128) == (
        theme == "dark"
    )
    for panel in (window.study, window.fair, window.case_tab):
        window.tabs.setCurrentWidget(panel)
        for index in range(panel.page.tabs.count()):
            panel.page.tabs.setCurrentIndex(index)
            qtbot.wait(1)
            assert window.size() == SMALLEST == window.minimumSizeHint().expandedTo(SMALLEST)
        for one in (window.status.bar, window.status.cancel_button, *panel.findChildren(QPushButton)):
            if one in (window.status.bar, window.status.cancel_button):
                assert one.isVisible() and window.rect().contains(
                    QRect(one.mapTo(window, one.rect().topLeft()), one.size())
                )
            elif one.isVisible():
                assert one.width() >= one.minimumSizeHint().width(), one.text()
    window.case_pane.find_bar.leave()
    window.case_pane.notice.hide()
    qtbot.wait(1)
    assert window.case_pane.editor.height() >= 18 * window.case_pane.editor.fontMetrics().lineSpacing() * 0.9

    for make in (SettingsDialog, PromptDialog, DetailsDialog):
        make(window, window.state)
    for kind in DETAILS:
        QuestionDialog(window, window.state.case, Question(kind=kind), print)
    RecentDialog(window, print)
    for command in (
        window.export_report,
        window.case_tab.compare,
        window.case_pane.form.ask_another,
        window.show_queue,
        window.explain,
    ):
        command()
    for dialog in window.findChildren(QDialog):
        dialog.show()
        assert dialog.size().expandedTo(SMALLEST) == SMALLEST, dialog.windowTitle()
    for kind in (QLineEdit, QPlainTextEdit, QComboBox, QAbstractSpinBox, QAbstractButton):
        for control in window.findChildren(kind):
            is_inner = isinstance(
                control.parent(), QComboBox | QAbstractSpinBox | QAbstractItemView | QLineEdit
            )
            is_named = control.accessibleName() or (kind is QAbstractButton and control.text())
            assert (
                is_named
                or is_inner
                or not control.isVisible()
                or control.objectName().startswith(("qt_", "Scroll"))
            ), control
    for dialog in window.findChildren(QDialog):
        dialog.close()


def test_no_two_commands_share_a_shortcut(open_window):
    actions = open_window(models={}).findChildren(QAction)
    used = Counter(keys.toString() for one in actions for keys in one.shortcuts())
    assert {"Ctrl+F", "Ctrl+S", "Ctrl+O", "Ctrl+N", "Ctrl+P", "Ctrl+Z", "F3", "F1"} <= set(used)
    assert max(used.values()) == 1


def test_size_panes_and_zoom_are_remembered(open_window, keys):
    window = open_window(models={})
    usual = window.case_pane.editor.font().pointSizeF()
    keys(window, "Ctrl++", "Ctrl+=", "Ctrl+=", "Ctrl+-")
    window.resize(window.width(), 590)
    window.case_tab.splitter.setSizes([10_000, 1])
    panes = window.case_tab.splitter.sizes()
    window.close()
    again = open_window(models={})
    assert again.case_pane.editor.font().pointSizeF() == pytest.approx(1.21 * usual, abs=0.1)
    assert again.height() == 590 and again.case_tab.splitter.sizes() == pytest.approx(panes, abs=2)


def test_a_moved_divider_is_remembered_for_its_view_until_the_layout_is_reset(open_window, qtbot):
    def heights(window):
        for key in ("findings", "graph"):
            window.results.page.show_view(key)
            # Each redraw of the summary shares the page out anew.
            for _ in range(3):
                qtbot.wait(1)
                qtbot.waitUntil(lambda: not window.results.page.summary._resized.isActive())
            yield window.results.page.summary.height()

    window = busy_window(open_window, "en", "light")
    usual = list(heights(window))
    window.results.page.splitter.moveSplitter(usual[1] + 70, 1)
    assert list(heights(window)) == [usual[0], usual[1] + 70]
    window.close()
    again = busy_window(open_window, "en", "light")
    assert list(heights(again)) == [usual[0], usual[1] + 70]
    again.reset_view()
    assert list(heights(again)) == usual
