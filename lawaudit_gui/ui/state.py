"""What the views share: the open document, the settings, and the thing pointed at."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from lawaudit_gui.api.workspace import Workspace, window_workspace
from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.document import Document
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.settings import Settings
from lawaudit_gui.ui.document_dialogs import wait_for


class State(QObject):
    # After any change of the document or the settings.
    changed = Signal()
    # Another document is about to take this one's place.
    replacing = Signal()
    pointed = Signal(object)
    # A UserError about the case, or None once an edit has gone through.
    refused = Signal(object)

    def __init__(self, parent: QObject, saved: SavedCase, settings: Settings) -> None:
        super().__init__(parent)
        self.workspace, self.document = window_workspace(settings), Document(saved)
        self.focus: Focus | None = None
        self.document.listeners.append(self.changed.emit)

    @property
    def settings(self) -> Settings:
        return self.workspace.settings

    @property
    def case(self) -> Case:
        return self.document.case

    @property
    def is_linked(self) -> bool:
        """Whether phrase i of the text is phrase i of the views."""
        audit = self.document.results.audit
        return audit is None or audit.follows(self.case)

    def workspace_snapshot(self) -> Workspace:
        """With the settings as they are now, for a job that may be stopped and started again."""
        return Workspace(self.settings, self.workspace.pool)

    def attempt(self, step: Callable[[], object]) -> bool:
        """Change the document. A refusal is shown beside the text."""
        try:
            self.refused.emit(None)
            step()
        except UserError as error:
            self.refused.emit(error)
            # The views go back to the case as it is.
            self.changed.emit()
            return False
        return True

    def edit(self, change: Callable[[Case], Case]) -> bool:
        """Change the question in front."""
        return self.attempt(lambda: self.document.edit(change(self.case)))

    def edit_text(self, change: Callable[[Case], Case], amend: bool = False) -> bool:
        """Change the text, or what is left out of it, for every question."""
        return self.attempt(lambda: self.document.edit_all(change, amend))

    def configure(self, settings: Settings) -> None:
        wait_for(lambda: self.workspace.configure(settings))
        self.changed.emit()

    def point_at(self, focus: Focus | None) -> None:
        if focus != self.focus:
            self.focus = focus
            self.pointed.emit(focus)
