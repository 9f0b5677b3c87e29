"""The few things that Qt draws itself, in our colours and the player's language."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from gamehub import text
from gamehub.ui.kit.theme import LIGHT, code


@cache
def _translator() -> QTranslator:
    translator = QTranslator(QCoreApplication.instance())
    QCoreApplication.installTranslator(translator)
    return translator


def translate_qt() -> None:
    """Loads Qt's own translations. Called just before they are needed, to keep launch quick."""
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    _translator().load(f"qtbase_{text.language()}", folder)


def scroll_bar_style(unit: float) -> str:
    half = max(1, round(7 * unit))
    return f"""
        QScrollBar {{ background: {code("card")}; border: none; }}
        QScrollBar:vertical {{ width: {2 * half}px; }}
        QScrollBar:horizontal {{ height: {2 * half}px; }}
        QScrollBar::handle {{ background: {code("soft")}; border-radius: {half}px; }}
        QScrollBar::handle:vertical {{ min-height: {6 * half}px; }}
        QScrollBar::handle:horizontal {{ min-width: {6 * half}px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; border: none; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}"""


def stock_style() -> str:
    return f"""
        QPushButton, QComboBox, QLineEdit, QAbstractItemView, QMenu {{
            background: {code("card")}; color: {code("ink")};
            border: 2px solid {code("line")}; border-radius: 10px; padding: 5px 12px;
        }}
        QToolButton {{ background: {LIGHT["card"]}; border-radius: 6px; padding: 4px; }}
        QListView#sidebar {{ min-width: 150px; }}
        QAbstractItemView {{ padding: 2px; }}
        QPushButton:default {{ background: {code("action")}; color: {code("on_fill")}; }}
        QPushButton:disabled {{ background: {code("paper")}; color: {code("soft")}; }}
        QPushButton:focus, QLineEdit:focus, QComboBox:focus {{ border-color: {code("ink")}; }}
        QComboBox::drop-down, QHeaderView {{ border: none; padding: 0; }}
        QHeaderView::section {{ background: {code("card")}; border: none; padding: 4px; }}
        QMenu::item:selected {{ background: {code("tint")}; }}
        QMenu::item:disabled {{ color: {code("soft")}; }}
    """
