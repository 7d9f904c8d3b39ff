"""Every menu of the window, and so every shortcut."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from lawaudit_gui import __version__
from lawaudit_gui.case.files import example, example_titles
from lawaudit_gui.language import language_names, tr
from lawaudit_gui.ui.case.prompt_dialog import PromptDialog
from lawaudit_gui.ui.case.recent_dialog import RecentDialog
from lawaudit_gui.ui.case.report_dialog import DetailsDialog
from lawaudit_gui.ui.settings_dialog import SettingsDialog
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import Keys, action

if TYPE_CHECKING:
    from lawaudit_gui.ui.window import Window

_Key = QKeySequence.StandardKey


def _on_focused_field(method: str) -> None:
    if command := getattr(QApplication.focusWidget(), method, None):
        command()


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        # A shortcut must not change a case that cannot be seen.
        self._about_case: list[QAction] = []
        document = window.state.document
        self._undo = action(window, tr("Undo"), document.undo, _Key.Undo)
        self._redo = action(window, tr("Redo"), document.redo, _Key.Redo, "Ctrl+Y")
        for title, fill in (
            (tr("&File"), self._file),
            (tr("&Edit"), self._edit),
            (tr("&Case"), self._case),
            (tr("&View"), self._view),
            (tr("&Model"), self._model),
            (tr("&Help"), self._help),
        ):
            fill(window.menuBar().addMenu(title))

    def refresh(self) -> None:
        document, in_front = self._window.state.document, self._window.panel is self._window.case_tab
        for command in self._about_case:
            command.setEnabled(in_front)
        self._undo.setEnabled(in_front and document.can_undo)
        self._redo.setEnabled(in_front and document.can_redo)

    def _add(self, menu: QMenu, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
        def committed() -> None:
            self._window.case_pane.form.commit()
            run()

        menu.addAction(command := action(self._window, text, committed, *keys))
        return command

    def _file(self, menu: QMenu) -> None:
        window, files, add = self._window, self._window.files, partial(self._add, menu)
        add(tr("New case"), window.new_case, _Key.New)
        add(tr("Open…"), lambda: window.panel.session.choose(), _Key.Open)
        add(tr("Recent cases…"), lambda: RecentDialog(window, files.open).open(), "Ctrl+R")
        examples = menu.addMenu(tr("Examples"))
        for language, language_name in language_names().items():
            examples.addSeparator()
            for name, title in example_titles().items():
                start = partial(lambda *which: files.start_case(example(*which)), name, language)
                self._add(examples, f"{title} ({language_name})", start)
        menu.addSeparator()
        add(tr("Save"), lambda: window.panel.session.save(), _Key.Save)
        add(tr("Save as…"), lambda: window.panel.session.save(choose=True), "Ctrl+Shift+S")
        menu.addSeparator()
        add(tr("Export PDF…"), window.export_report, "Ctrl+P")
        add(tr("Export this view's figure…"), lambda: window.panel.page.export_figure())
        add(tr("Export this view's table…"), lambda: window.panel.page.export_table())
        menu.addSeparator()
        add(tr("Run several cases…"), window.show_queue)
        add(tr("Clear what is stored about cases…"), window.forget_cases)
        menu.addSeparator()
        menu.addAction(action(window, tr("Quit"), window.close, "Ctrl+Q"))

    def _edit(self, menu: QMenu) -> None:
        window, find_bar = self._window, self._window.case_pane.find_bar
        menu.addActions([self._undo, self._redo])
        menu.addSeparator()
        for text, method, keys in (
            (tr("Cut"), "cut", "Ctrl+X"),
            (tr("Copy"), "copy", "Ctrl+C"),
            (tr("Paste"), "paste", "Ctrl+V"),
            (tr("Select all"), "selectAll", "Ctrl+A"),
        ):
            # Only shown: a real shortcut would take these keys from a table that has the keyboard.
            shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
            menu.addAction(action(window, f"{text}\t{shown}", partial(_on_focused_field, method)))
        menu.addSeparator()
        finding = [
            action(window, tr("Find…"), find_bar.begin, _Key.Find),
            action(window, tr("Find next"), partial(find_bar.step, 1), _Key.FindNext, "F3"),
            action(window, tr("Find previous"), partial(find_bar.step, -1), _Key.FindPrevious, "Shift+F3"),
        ]
        menu.addActions(finding)
        self._about_case += finding

    def _case(self, menu: QMenu) -> None:
        window, tab, pane = self._window, self._window.case_tab, self._window.case_pane
        add = partial(self._add, menu)
        menu.addActions([*pane.tag_actions, pane.untag_action])
        add(tr("Propose phrases"), pane.propose, "Ctrl+Shift+P")
        menu.addMenu(tr("What the model reads")).addActions(pane.excerpt_actions)
        menu.addSeparator()
        add(tr("Audit"), pane.audit, "Ctrl+Return", "Ctrl+Enter")
        add(tr("Only ask"), window.engine.ask)
        add(tr("Check for bias"), pane.check_bias, "Ctrl+B")
        menu.addSeparator()
        menu.addActions([tab.ask_action, tab.compare_action])
        add(tr("Remove this question"), tab.remove_question)
        add(
            tr("Case number, author and notes…"), lambda: DetailsDialog(window, window.state).open(), "Ctrl+I"
        )
        self._about_case += [*menu.actions(), *pane.excerpt_actions]

    def _view(self, menu: QMenu) -> None:
        window, editor = self._window, self._window.case_pane.editor
        menu.addActions(
            [
                action(window, tr("The facts of the case"), window.edit_case, "Ctrl+E"),
                action(window, tr("Study"), partial(window.tabs.setCurrentWidget, window.study), "Ctrl+T"),
                action(window, "FAIR", partial(window.tabs.setCurrentWidget, window.fair), "Ctrl+Shift+F"),
            ]
        )
        menu.addSeparator()
        views = [
            action(window, "", partial(window.show_view, index), f"Alt+{index + 1}") for index in range(9)
        ]
        menu.addActions(views)

        def name_views() -> None:
            tabs = window.panel.page.tabs
            for index, view in enumerate(views):
                view.setText(tabs.tabText(index))
                view.setVisible(index < tabs.count())

        def free_shortcuts() -> None:
            # The tabs change with the result, and a hidden action has no shortcut.
            for view in views:
                view.setVisible(True)

        menu.aboutToShow.connect(name_views)
        menu.aboutToHide.connect(free_shortcuts)
        menu.addSeparator()
        menu.addActions(
            [
                action(
                    window, tr("Larger text"), lambda: editor.set_zoom(editor.zoom + 1), _Key.ZoomIn, "Ctrl+="
                ),
                action(window, tr("Smaller text"), lambda: editor.set_zoom(editor.zoom - 1), _Key.ZoomOut),
                action(window, tr("Usual text size and layout"), window.reset_view),
            ]
        )
        menu.addSeparator()
        menu.addAction(action(window, tr("Cancel"), window.status.cancel, "Ctrl+."))

    def _model(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add(tr("Models…"), window.choose_model, "Ctrl+M")
        add(tr("Prompt…"), lambda: PromptDialog(window, window.state).open())
        add(tr("Settings…"), lambda: SettingsDialog(window, window.state).open(), "Ctrl+,")

    def _help(self, menu: QMenu) -> None:
        about = tr("LawAudit {version} examines a language model's reasons. It does not advise on the case.")
        window, add = self._window, partial(self._add, menu)
        add(tr("How to read an audit"), window.explain, _Key.HelpContents)
        add(tr("Check this machine"), window.check_machine)
        add(tr("About LawAudit"), lambda: forms.ask(window, about.format(version=__version__), tr("Close")))
