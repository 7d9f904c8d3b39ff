"""The Qt application around the window."""

import gc
import signal
import sys
from pathlib import Path

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QObject, QTimer, QTranslator
from PySide6.QtGui import QFileOpenEvent, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from lawaudit_gui.language import current_language, set_language
from lawaudit_gui.places import FONTS, RESOURCES
from lawaudit_gui.settings import Settings, load_settings
from lawaudit_gui.ui.preload import import_before_showing
from lawaudit_gui.ui.theme import apply_theme, font_for
from lawaudit_gui.ui.window import Window


def prepare(application: QApplication, settings: Settings) -> None:
    application.setApplicationName("LawAudit")
    application.setDesktopFileName("lawaudit")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "lawaudit.svg")))
    for file in sorted(FONTS.glob("*.[ot]t[fc]")):
        QFontDatabase.addApplicationFont(str(file))
    set_language(settings.language or ("zh" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"))
    application.setFont(font_for(current_language()))
    qt_words = QTranslator(application)
    if current_language() == "zh" and qt_words.load(
        "qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        application.installTranslator(qt_words)
    apply_theme(application, settings.theme)
    import_before_showing()
    # Each call into Qt gives up the interpreter, and by default waits 5 ms to get it back from the worker.
    sys.setswitchinterval(0.0002)


class Collector(GarbageCollector):
    """Collects on the window's thread, as a collection on the worker's could destroy widgets there."""

    def __init__(self) -> None:
        super().__init__(interval=0.2)
        self._modules = 0

    def check(self) -> None:
        # An import leaves a mass of lasting objects, which a collection would pause the window to visit.
        if len(sys.modules) != self._modules:
            self._modules = len(sys.modules)
            gc.freeze()
        super().check()


class _FileOpenFilter(QObject):
    """macOS hands over a double-clicked file as an event."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open([Path(event.file())])
        return False


def run(file: Path | None) -> int:
    application, settings = QApplication(sys.argv[:1]), load_settings()
    prepare(application, settings)
    collector = Collector()
    window = Window(settings)
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpenFilter(window))
    signal.signal(signal.SIGINT, lambda *_: window.close())
    # Qt does not count a window that was hidden before it closed.
    window.closed.connect(application.exit)
    window.show()
    QTimer.singleShot(0, lambda: window.begin(file))
    status = application.exec()
    collector.timer.stop()
    return status
