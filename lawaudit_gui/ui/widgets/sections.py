"""The one page that shows a result in any tab: its summary above, and each detail in a tab below."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QSplitter, QTabWidget, QToolButton, QWidget

from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.report.images import save_figure
from lawaudit_gui.sections.model import Section, Table
from lawaudit_gui.sections.shapes import Figure
from lawaudit_gui.ui.document_dialogs import save_output
from lawaudit_gui.ui.widgets.controls import caption, named
from lawaudit_gui.ui.widgets.figure_view import Pointer
from lawaudit_gui.ui.widgets.forms import Notice
from lawaudit_gui.ui.widgets.layouts import column, container
from lawaudit_gui.ui.widgets.section_view import SectionsView

__all__ = ["SectionsPage", "SectionsView", "beside"]

# In pixels: the least room for the summary, and what a tab needs beside its figure.
_LEAST_SUMMARY, _AROUND_FIGURE = 110, 130


class _OwnView(NamedTuple):
    title: str
    first: bool
    # The height that the summary should leave it.
    need: int


def beside(controls: QWidget, page: QWidget) -> QSplitter:
    split = QSplitter(childrenCollapsible=False)
    split.addWidget(controls)
    split.addWidget(page)
    split.setStretchFactor(1, 1)
    split.setSizes([340, 1000])
    return split


class SectionsPage(QWidget):
    """Sections whose keys agree up to a slash share a tab, which the first of them names."""

    # The Focus of a shape, row or sentence that the user clicked.
    activated = Signal(object)
    report_wanted = Signal()

    def __init__(self, pointer: Pointer) -> None:
        super().__init__()
        self._pointer, self._zoom = pointer, 1.0
        # For each tab on which the user has moved the divider, the summary's share of the page.
        self.dividers: dict[str, float] = {}
        self.sections: Sequence[Section] = ()
        # The files that the result was made from, which an export must not replace.
        self.inputs: Callable[[], Iterable[Path | None]] = tuple
        # Each by the key of its tab.
        self.views: dict[str, SectionsView] = {}
        self._pages: dict[str, tuple[QWidget, QBoxLayout]] = {}
        self._own_views: dict[str, _OwnView] = {}
        self._keys: list[str] = []
        # The tab that the user chose, which is shown again when a later result has it.
        self._chosen: str | None = None
        self.notice, self.summary = Notice(), SectionsView(pointer)
        self.summary.setMinimumHeight(60)
        self.summary.activated.connect(self.activated)
        self.summary.drawn.connect(self._fit_soon)
        self.tabs = named(QTabWidget(documentMode=True), tr("Views"))
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.export_menu, export = QMenu(self), named(QToolButton(autoRaise=True), tr("Export"))
        self.export_menu.aboutToShow.connect(self._offer_exports)
        export.setText(tr("Export") + " ▾")
        export.setStyleSheet("::menu-indicator { image: none }")
        export.setMenu(self.export_menu)
        export.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.tabs.setCornerWidget(corner := container(column(export)))
        corner.setContentsMargins(0, 0, 2, 4)
        self.splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.splitter.addWidget(self.summary)
        self.splitter.addWidget(self.tabs)
        self.splitter.splitterMoved.connect(lambda *_: self._remember_divider())
        self.setLayout(column(self.notice, (self.splitter, 1)))

    def display(self, sections: Sequence[Section], without: Collection[str] = ()) -> None:
        """Appendices are for the PDF, and are not shown. Nor are the tabs whose keys are in `without`."""
        self.sections = sections
        self.summary.display([one for one in sections if one.place == "summary"])
        details: dict[str, list[Section]] = {}
        for section in sections:
            if section.place == "detail":
                details.setdefault(section.key.partition("/")[0], []).append(section)
        for key in details.keys() - self._own_views.keys() - self.views.keys():
            self.views[key] = SectionsView(self._pointer, details[key][0].title, first_title=False)
            self.views[key].set_zoom(self._zoom)
            self.views[key].activated.connect(self.activated)
            self._page(key)[1].addWidget(self.views[key], 1)
        for key, view in self.views.items():
            view.display(details.get(key, ()))
        titles = {key: own[0].title for key, own in details.items()}
        leading = {key: own.title for key, own in self._own_views.items() if own.first}
        titles = leading | titles | {key: own.title for key, own in self._own_views.items()}
        self._arrange_tabs({key: title for key, title in titles.items() if key not in without})

    def add_controls(self, key: str, controls: QWidget) -> None:
        """Shown above the sections of that tab."""
        self._page(key)[1].insertWidget(0, container(column(controls, margin=4)))

    def add_view(self, key: str, title: str, view: QWidget, first: bool = False, need: int = 300) -> None:
        """A tab that is always there, after the sections' or `first`. It shows those with its key."""
        self._own_views[key] = _OwnView(title, first, need)
        self._page(key)[1].addWidget(view, 1)
        self.display(self.sections)

    def set_zoom(self, zoom: float) -> None:
        """Of the words, tables and figures, in views of one's own too."""
        self._zoom = zoom
        for view in self.findChildren(SectionsView):
            view.set_zoom(zoom)

    def show_view(self, key: str) -> None:
        """At once, or as soon as a result has that tab."""
        self._chosen = key
        if key in self._keys:
            self.tabs.setCurrentIndex(self._keys.index(key))

    @property
    def keys(self) -> list[str]:
        """Of the tabs, in their order."""
        return list(self._keys)

    @property
    def current_key(self) -> str | None:
        return self._keys[self.tabs.currentIndex()] if self._keys else None

    def _page(self, key: str) -> tuple[QWidget, QBoxLayout]:
        if key not in self._pages:
            layout = column()
            layout.setSpacing(0)
            self._pages[key] = container(layout), layout
            self._pages[key][0].setParent(self)
            self._pages[key][0].hide()
        return self._pages[key]

    def _arrange_tabs(self, titles: dict[str, str]) -> None:
        if list(titles) != self._keys:
            chosen, self._keys = self._chosen, []
            self.tabs.hide()
            self.tabs.clear()
            for key in titles:
                self.tabs.addTab(self._page(key)[0], "")
            self._keys = list(titles)
            if chosen:
                self.show_view(chosen)
        for index, title in enumerate(titles.values()):
            self.tabs.setTabText(index, caption(title))
        self.tabs.setHidden(not titles)
        self.summary.setHidden(bool(titles) and not self.summary.sections)

    def _tab_chosen(self) -> None:
        self._chosen = self.current_key or self._chosen
        self._fit_soon()

    def _fit_soon(self) -> None:
        QTimer.singleShot(0, self, self._fit_summary)

    def _needed_height(self, room: int) -> float:
        """What the tab in front needs. One of sentences alone leaves most of the page to the summary."""
        if (key := self.current_key) is None:
            return 0
        if key in self._own_views:
            return self._own_views[key].need * self._zoom
        view = self.views[key]
        if chart := next((one.chart for one in view.sections if one.chart), None):
            return (chart.height + _AROUND_FIGURE) * self._zoom
        if any(one.table for one in view.sections):
            return 0.45 * room
        return min(view.wanted_height, 0.22 * room) + self.tabs.tabBar().height()

    def _remember_divider(self) -> None:
        summary, views = self.splitter.sizes()
        self.dividers[self.current_key or ""] = summary / max(summary + views, 1)

    def reset_dividers(self) -> None:
        self.dividers = {}
        self._fit_soon()

    def _fit_summary(self) -> None:
        """Share the page out for the tab in front, unless the user has moved the divider there."""
        room = self.splitter.height() - self.splitter.handleWidth()
        if (share := self.dividers.get(self.current_key or "")) is not None:
            height = round(share * room)
        else:
            most = max(room - self._needed_height(room), _LEAST_SUMMARY * self._zoom)
            wanted = self.summary.wanted_height
            height = round(wanted if wanted <= most else self.summary.whole_lines_within(most))
        if self.splitter.sizes()[0] != height:
            self.splitter.setSizes([height, room - height])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_soon()

    def _exportable(self) -> list[tuple[SectionsView, Section]]:
        """The sections of the current tab, then those of the summary."""
        views = self._page(key)[0].findChildren(SectionsView) if (key := self.current_key) else []
        return [(view, section) for view in (*views, self.summary) for section in view.sections]

    def figure(self) -> Figure | None:
        """The first in sight."""
        return next((view.figure_of(one) for view, one in self._exportable() if one.chart), None)

    def table(self) -> Table | None:
        """The first in sight."""
        return next((one.table for _, one in self._exportable() if one.table), None)

    def _offer_exports(self) -> None:
        self.export_menu.clear()
        self.export_menu.addAction(tr("The whole report as PDF"), self.report_wanted.emit)
        self.export_menu.addSeparator()
        for view, one in self._exportable():
            name = f" ({caption(one.title[:40])})" if one.title else ""
            if one.chart:
                self.export_menu.addAction(
                    tr("Figure as PNG or SVG") + name, partial(self._export_chart, view, one)
                )
            if one.table:
                self.export_menu.addAction(tr("Table as CSV") + name, partial(self.export_table, one.table))

    def _export_chart(self, view: SectionsView, section: Section) -> None:
        self.export_figure(view.figure_of(section))

    def export_figure(self, figure: Figure | None = None) -> None:
        if drawing := figure or self.figure():
            self._export(lambda path: save_figure(path, drawing), ".png", ".svg")
        else:
            self.notice.warn(UserError(tr("This view has no figure to export.")))

    def export_table(self, table: Table | None = None) -> None:
        if rows := table or self.table():
            self._export(lambda path: save_csv(path, rows), ".csv")
        else:
            self.notice.warn(UserError(tr("This view has no table to export yet.")))

    def _export(self, write: Callable[[Path], None], *suffixes: str) -> None:
        save_output(self.notice, self.current_key or "summary", write, *suffixes, inputs=self.inputs())
