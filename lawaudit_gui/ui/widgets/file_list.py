"""A list of files and folders that the user adds to."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from lawaudit_gui.language import tr
from lawaudit_gui.ui.document_dialogs import choose_folder, choose_inputs
from lawaudit_gui.ui.widgets.controls import button, named, tooltip
from lawaudit_gui.ui.widgets.layouts import column, row


class FileList(QWidget):
    changed = Signal()

    def __init__(self, paths: Iterable[Path] = (), filters: str = "", folders: bool = True) -> None:
        super().__init__()
        self.paths: list[Path] = []
        self._list = named(QListWidget(), tr("Files"))
        self._list.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tools = [button(tr("Add files…"), lambda: self.add(choose_inputs(self, filters, many=True)))]
        if folders:
            tools.append(button(tr("Add a folder…"), lambda: self.add([choose_folder(self)])))
        self.setLayout(row((self._list, 1), column(*tools, button(tr("Remove"), self._remove), None)))
        self.setMaximumHeight(120)
        self.add(paths)

    def add(self, paths: Iterable[Path | None]) -> None:
        for path in paths:
            if path and path not in self.paths:
                self.paths.append(path)
                QListWidgetItem(str(path), self._list).setToolTip(tooltip(str(path)))
        self.changed.emit()

    def _remove(self) -> None:
        if (place := self._list.currentRow()) >= 0:
            del self.paths[place]
            self._list.takeItem(place)
            self.changed.emit()
