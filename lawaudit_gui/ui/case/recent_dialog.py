"""The cases that were last opened or saved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem, QWidget

from lawaudit_gui.api.stored_data import RecentCase, recent_cases
from lawaudit_gui.language import tr
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.widgets.controls import Label, named, row_list, tooltip
from lawaudit_gui.ui.widgets.forms import Form


class RecentDialog(Form):
    def __init__(self, parent: QWidget, open_case: Callable[[Path], object]) -> None:
        super().__init__(parent, tr("Recent cases"))
        self._open_case = open_case
        self.cases: list[RecentCase] = []
        self.query = named(
            QLineEdit(placeholderText=tr("Search by number, party, conclusion, date or file")), tr("Search")
        )
        self.list = row_list(
            tr("Recent cases"), [tr("Case number"), tr("Party"), tr("Conclusion"), tr("Date"), tr("File")]
        )
        self.hint = Label(tone="faint")
        self.arrange(self.query, (self.list, 1), self.hint, width=640)
        self.resize(860, 460)
        self.ok.setText(tr("Open"))
        self.query.textChanged.connect(self._fill)
        self.list.itemActivated.connect(lambda *_: self.accept())
        self._fill("")

    def _fill(self, query: str) -> None:
        self.cases = wait_for(lambda: recent_cases(query))
        self.list.clear()
        for one in self.cases:
            item = QTreeWidgetItem(
                self.list, [one.number, one.party, one.conclusion_title, str(one.date), one.path.name]
            )
            item.setToolTip(4, tooltip(str(one.path)))
        if first := self.list.topLevelItem(0):
            self.list.setCurrentItem(first)
        self.ok.setEnabled(bool(self.cases))
        hint = tr("No case matches.") if query else tr("A case is listed here once it is saved.")
        self.hint.say("" if self.cases else hint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.query.hasFocus():
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def apply(self) -> None:
        if self.cases:
            self._open_case(self.cases[max(self.list.currentIndex().row(), 0)].path)
