"""The light and the dark look."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from lawaudit_gui.language import Language
from lawaudit_gui.sections.shapes import DARK, LIGHT, Colour

_CHINESE_FONTS = "Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"
# What the window needs beside the colours of the figures.
_CHROME = {
    False: {
        "window": "#f3f4f6",
        "button": "#ffffff",
        "hover": "#e9edf2",
        "line": "#cdd3da",
        "off": "#8a929c",
    },
    True: {"window": "#272c33", "button": "#333942", "hover": "#3e454f", "line": "#4a525d", "off": "#7d8590"},
}
_STYLE = Template("""
QTabWidget::pane { border: none; border-top: 1px solid $line; top: -1px }
QTabBar { qproperty-drawBase: 0 }
QTabBar::tab { color: $faint; padding: 6px 9px; border: none; border-bottom: 2px solid transparent }
QTabBar::tab:hover { color: $ink }
QTabBar::tab:selected { color: $ink; border-bottom-color: $reliable }
QTabBar::tab:focus { background: $hover }
QTabBar::tab:disabled { color: $off }
QTabBar#panels::tab { padding: 6px 18px; font-weight: bold }
QSplitter::handle { background: transparent }
QSplitter::handle:hover { background: $line }
QPushButton { background: $button; border: 1px solid $line; border-radius: 4px; padding: 4px 10px }
QDialogButtonBox QPushButton { min-width: 56px }
QPushButton:flat { background: transparent; border-color: transparent }
QPushButton:hover, QPushButton:checked { background: $hover }
QPushButton:pressed { background: $line }
QPushButton:focus, QPushButton:default { border-color: $reliable }
QPushButton:disabled { background: transparent; color: $off }
QPushButton::menu-indicator { width: 0 }
QPushButton#main:enabled { background: $reliable; border-color: $reliable; color: $paper; font-weight: bold }
QPushButton#main:focus, QPushButton#main:hover { border-color: $ink }
QProgressBar { background: $line; border: none; border-radius: 3px }
QProgressBar::chunk { background: $reliable; border-radius: 3px }
QScrollBar:vertical { background: transparent; width: 12px }
QScrollBar:horizontal { background: transparent; height: 12px }
QScrollBar::handle { background: $line; border-radius: 4px; margin: 2px }
QScrollBar::handle:vertical { min-height: 28px }
QScrollBar::handle:horizontal { min-width: 28px }
QScrollBar::handle:hover { background: $off }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent }
QStatusBar::item { border: none }
""")


def colour(name: Colour) -> QColor:
    return QColor((DARK if QApplication.palette().base().color().lightness() < 128 else LIGHT)[name])


def font_for(language: Language) -> QFont:
    """Left to itself, Qt may draw Chinese in a Japanese face, and English quotation marks full width."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    usual = QFontInfo(font).family()
    font.setFamilies([*_CHINESE_FONTS, usual] if language == "zh" else [usual, *_CHINESE_FONTS])
    return font


def shade(strength: float) -> QColor:
    """For a clause that moves the answer. Violet, as blue, grey and orange are the tags'."""
    result = QColor("#9a6fd8")
    result.setAlphaF(0.45 * strength)
    return result


def apply_theme(application: QApplication, theme: str | None) -> None:
    dark = theme == "dark" if theme else application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours, chrome, role = DARK if dark else LIGHT, _CHROME[dark], QPalette.ColorRole
    palette = QPalette(QColor(chrome["button"]), QColor(chrome["window"]))
    roles: dict[Colour, tuple[QPalette.ColorRole, ...]] = {
        "paper": (role.Base, role.ToolTipBase, role.HighlightedText),
        "ink": (role.Text, role.WindowText, role.ButtonText, role.ToolTipText),
        "faint": (role.PlaceholderText,),
        "reliable": (role.Highlight, role.Link, role.Accent),
    }
    for name, own in roles.items():
        for one in own:
            palette.setColor(one, QColor(colours[name]))
    palette.setColor(role.AlternateBase, QColor(chrome["window"]))
    for one in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(chrome["off"]))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Base, QColor(chrome["window"]))
    style = _STYLE.substitute({str(name): value for name, value in colours.items()} | chrome)
    if style != application.styleSheet():
        application.setStyle("Fusion")
        application.setPalette(palette)
        application.setStyleSheet(style)
