"""The window's size, panes and text zoom, kept from one start to the next."""

from collections.abc import Mapping

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QSplitter, QWidget

from lawaudit_gui.settings import WindowLayout, load_layout, save_layout
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.widgets.sections import SectionsPage

_FIRST_SIZE = QSize(1500, 920)
# What a title bar and a frame may add to a window.
_FRAME = QSize(16, 40)


def _as_text(state: QByteArray) -> str:
    return bytes(state.data()).hex()


def _from_text(text: str) -> QByteArray:
    return QByteArray.fromHex(text.encode())


class ViewMemory:
    def __init__(self, window: QWidget, panels: Mapping[str, QWidget]) -> None:
        """Each panel has a splitter between its left and its right, and a page of results."""
        self._window = window
        self._splitters = {name: panel.findChildren(QSplitter)[0] for name, panel in panels.items()}
        self._pages = {name: panel.findChildren(SectionsPage)[0] for name, panel in panels.items()}

    def restore(self) -> int:
        """Returns the zoom, in steps. Qt moves a window back onto the screen if that has shrunk."""
        layout = wait_for(load_layout)
        if not self._window.restoreGeometry(_from_text(layout.geometry)):
            self._window.resize((self._window.screen().availableSize() - _FRAME).boundedTo(_FIRST_SIZE))
        for name, splitter in self._splitters.items():
            splitter.restoreState(_from_text(layout.panes.get(name, "")))
            self._pages[name].dividers = dict(layout.dividers.get(name, {}))
        return layout.zoom

    def save(self, zoom: int) -> None:
        layout = WindowLayout(
            geometry=_as_text(self._window.saveGeometry()),
            zoom=zoom,
            panes={name: _as_text(splitter.saveState()) for name, splitter in self._splitters.items()},
            dividers={name: page.dividers for name, page in self._pages.items()},
        )
        wait_for(lambda: save_layout(layout))
