"""Reading, saving and applying what the table prefers, and where it left the window."""

import sys
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from gamehub import text
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.settings import Settings
from gamehub.ui.kit import theme
from gamehub.ui.kit.shell import Preferences
from gamehub.ui.kit.theme import Theme

_TITLE_BAR = 40


def read_preferences(settings: Settings) -> Preferences:
    """The saved preferences. A value that this version does not know counts as not set."""
    usual: dict[str, Any] = Preferences()._asdict() | {"theme": Theme.SYSTEM.value}
    kept = {name: settings.get(name, default) for name, default in usual.items()}
    kept["theme"] = next((known for known in Theme if known == kept["theme"]), Theme.SYSTEM)
    read = Preferences(**kept)
    language = read.language if read.language in text.LANGUAGES else ""
    return read._replace(language=language, volume=min(max(read.volume, 0), 100))


def save_changes(settings: Settings, old: Preferences, new: Preferences) -> None:
    """Saves the preferences that changed. If the disk refuses, they hold until closing."""
    before = old._asdict()
    with suppress(StoreError):
        for name, value in new._asdict().items():
            if value != before[name]:
                settings.set(name, value)


def _system_language() -> str:
    if sys.platform == "linux":  # The same answer, without the cost of loading QLocale.
        return text.environment_language()
    from PySide6.QtCore import QLocale

    return text.closest_language(QLocale.system().uiLanguages())


def apply(preferences: Preferences, window: QWidget) -> None:
    text.set_language(preferences.language or _system_language())
    system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    follows = preferences.theme is Theme.SYSTEM
    theme.dark = system_dark if follows else preferences.theme is Theme.DARK
    theme.still = preferences.less_motion
    QApplication.setPalette(theme.palette())
    if preferences.full_screen != window.isFullScreen():
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


def remember_place(settings: Settings, window: QWidget) -> None:
    usual = window.normalGeometry()
    place = [usual.x(), usual.y(), usual.width(), usual.height(), int(window.isMaximized())]
    with suppress(StoreError):
        if usual.isValid() and place != settings.get("place", list[int]()):
            settings.set("place", place)


def restore_place(settings: Settings, window: QWidget) -> None:
    """Puts the window where it was, if a screen is still there, or else gives it its usual size."""
    match settings.get("place", list[int]()):
        case [int(x), int(y), int(w), int(h), int(maximised)]:
            was = QRect(x, y, w, h)
            for room in (screen.availableGeometry() for screen in QGuiApplication.screens()):
                if room.contains(was.center()):
                    was.setSize(was.size().boundedTo(room.size()))
                    was.moveLeft(min(max(x, room.left()), room.right() + 1 - was.width()))
                    was.moveTop(min(max(y, room.top()), room.bottom() + 1 - was.height()))
                    window.setGeometry(was)
                    if maximised:
                        window.setWindowState(Qt.WindowState.WindowMaximized)
                    return
    size = window.screen().availableSize()
    window.resize(min(1280, size.width()), min(720, size.height() - _TITLE_BAR))
