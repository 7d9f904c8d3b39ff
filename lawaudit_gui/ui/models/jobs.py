"""The window's jobs that look after its models."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lawaudit_gui.api.machine import models
from lawaudit_gui.api.machine.models import Outcome
from lawaudit_gui.language import Language
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.ui.engine import Engine
from lawaudit_gui.ui.models.dialog import ModelDialog
from lawaudit_gui.ui.state import State


class Models(QObject):
    # Several were added, and the user has to pick one for this language.
    choice_needed = Signal(str)

    def __init__(self, state: State, engine: Engine) -> None:
        super().__init__(state)
        self._state, self._engine = state, engine

    def _start(
        self, lane: str, work: Callable[[ProgressCallback], Any], on_result: Callable[[Any], None]
    ) -> None:
        self._engine.failed.emit(None)
        self._engine.runner.start(lane, lambda report: [work(report)], on_result, self._engine.failed.emit)

    def _use(self, language: Language, name: str) -> None:
        self._state.configure(
            self._state.settings.changed(models=self._state.settings.models | {language: name})
        )
        self._engine.resume()

    def _tell(self, outcome: Outcome) -> None:
        self._engine.told.emit(" ".join(outcome.lines))

    def choose(self, parent: QWidget, language: Language) -> None:
        """Opens the Models dialog, once the worker has looked at the machine and its models."""
        workspace = self._state.workspace
        self._start(
            "models",
            lambda _: models.list_models(workspace),
            lambda listing: ModelDialog(parent, self._state, self, language, listing).open(),
        )

    def adopt(self, name: str, language: Language, download: bool) -> None:
        work = partial(models.make_available, self._state.workspace, name, download)
        self._start("download" if download else "adopt", work, lambda _: self._use(language, name))

    def add(self, place: Path, copy: bool, language: Language) -> None:
        def added(outcome: Outcome) -> None:
            self._tell(outcome)
            if len(names := outcome.data["models"]) == 1:
                self._use(language, names[0])
            else:
                self.choice_needed.emit(language)

        self._start("add", partial(models.add_models, place, copy), added)

    def verify(self, name: str) -> None:
        self._start("verify", partial(models.verify_model, self._state.workspace, name), self._tell)

    def calibrate(self, name: str) -> None:
        workspace = self._state.workspace
        self._start(
            "calibrate",
            lambda progress: models.calibrate_model(workspace, name, progress=progress),
            self._tell,
        )

    def remove(self, name: str) -> None:
        def removed(outcome: Outcome) -> None:
            self._state.configure(self._state.settings.without_model(name))
            self._tell(outcome)

        workspace = self._state.workspace
        self._start(f"remove {name}", lambda _: models.remove_model(workspace, name), removed)
