"""The foot of the window: progress, the time left, and Cancel."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from lawaudit_gui.language import tr
from lawaudit_gui.progress import Progress, time_left
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.widgets.controls import ElidedLabel, button, named
from lawaudit_gui.ui.widgets.layouts import container, row

_NEWS = 6000


class Status(QStatusBar):
    """It shows the first of its runners that is busy, and Cancel stops that one alone."""

    def __init__(self, *runners: Runner) -> None:
        super().__init__(sizeGripEnabled=False)
        self._progress: dict[Runner, Progress | None] = {}
        self.bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self.bar.setFixedSize(200, 6)
        self.stage = ElidedLabel()
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self.cancel_button.setToolTip(tr("What has been found so far is kept."))
        self.cancel_button.setStyleSheet("padding: 1px 12px")
        # Permanent, as a menu's empty hint would hide an ordinary widget.
        self.addPermanentWidget(container(row(self.bar, self.cancel_button, (self.stage, 1))), 1)
        self.setContentsMargins(8, 0, 8, 0)
        self.setFixedHeight(self.cancel_button.sizeHint().height() + 7)
        for runner in runners:
            runner.progressed.connect(partial(self._show, runner))
            self._show(runner, None)

    def tell(self, text: str) -> None:
        """For news that needs no answer, such as a save. It goes after a few seconds."""
        self.stage.say(text)
        QTimer.singleShot(_NEWS, self, lambda: self.stage.say("") if self.stage.whole == text else None)

    def cancel(self) -> None:
        for runner in [runner for runner, progress in self._progress.items() if progress][:1]:
            runner.cancel()

    def _show(self, runner: Runner, progress: Progress | None) -> None:
        self._progress[runner] = progress
        progress = next(filter(None, self._progress.values()), None)
        self.bar.setVisible(progress is not None)
        self.cancel_button.setVisible(progress is not None)
        self.stage.say(" · ".join(filter(None, [progress.stage, time_left(progress)])) if progress else "")
        if progress:
            self.bar.setRange(0, 0 if progress.fraction is None else 1000)
            self.bar.setValue(round(1000 * (progress.fraction or 0)))
