"""Colours, the typeface and how much things move."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache, lru_cache
from unicodedata import name as name_of

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


LIGHT = {
    "paper": "#FBF6EC",
    "card": "#FFFFFF",
    "ink": "#22263A",
    "soft": "#62667A",
    "line": "#E4DBC8",
    "action": "#2F54C4",
    "tint": "#EAEFFD",
    "right": "#17735A",
    "wrong": "#C8402B",
    "on_fill": "#FFFFFF",
    "wood": "#8A5A33",
    "gold": "#E0A526",
}
DARK = {
    "paper": "#191C28",
    "card": "#262A3C",
    "ink": "#F4F0E6",
    "soft": "#B5B9CB",
    "line": "#434962",
    "action": "#A3B8FF",
    "tint": "#323B5E",
    "right": "#6AD6AE",
    "wrong": "#FF9A87",
    "on_fill": "#191C28",
    "wood": "#C08A5A",
    "gold": "#F0BE4D",
}
PLAIN, BOLD, HEAVY = 550, 750, 900

dark = False
still = False


def colour(role: str) -> QColor:
    """The colour of a role in the current theme, or one written out."""
    return QColor(code(role))


def code(role: str) -> str:
    return (DARK if is_dark() else LIGHT).get(role, role)


class _OfThisThread(threading.local):
    """Each thread's fonts and theme: a worker may paint a file, and cannot share a QFont."""

    def __init__(self) -> None:
        self.for_a_file = False
        self.fonts: dict[tuple[int, int], QFont] = {}


_here = _OfThisThread()


def is_for_a_file() -> bool:
    return _here.for_a_file


def is_dark() -> bool:
    return dark and not is_for_a_file()


@contextmanager
def on_light_paper() -> Iterator[None]:
    """Makes this thread paint in the light theme, as files are, whatever the window's."""
    _here.for_a_file = True
    try:
        yield
    finally:
        _here.for_a_file = False


@cache
def _family() -> str:
    import fontpkg_nunito

    file = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    QFontDatabase.addApplicationFont(str(file))
    return "Nunito"  # By name: the file lists its lightest weight as a family too, in any order.


def font(size: int, weight: int = BOLD) -> QFont:
    if (size, weight) not in _here.fonts:
        _here.fonts[size, weight] = _new_font(size, weight)
    return _here.fonts[size, weight]


def font_for(text: str, size: int, weight: int = BOLD) -> QFont:
    """The font for that text. For another script it is marked bold, or the fallback is not."""
    chosen = font(size, weight)
    if weight >= BOLD and not text.isascii() and _is_foreign(text):
        chosen = QFont(chosen)
        chosen.setBold(True)
    return chosen


@lru_cache(maxsize=1024)
def _is_foreign(text: str) -> bool:
    ours = [name_of(c, "").startswith(("LATIN", "CYRILLIC")) for c in text if c.isalpha()]
    return bool(ours) and not any(ours)


def _new_font(size: int, weight: int) -> QFont:
    made = QFont(_family())
    made.setPixelSize(size)
    made.setVariableAxis(QFont.Tag("wght"), weight)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


def palette() -> QPalette:
    """The theme for what Qt draws itself: fields, tables, menus and the file chooser."""
    made, role = QPalette(colour("card"), colour("paper")), QPalette.ColorRole
    for roles, name in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), "ink"),
        ((role.Base, role.Button, role.ToolTipBase), "card"),
        ((role.AlternateBase,), "paper"),
        ((role.PlaceholderText,), "soft"),
        ((role.Highlight, role.Accent), "action"),
        ((role.HighlightedText,), "on_fill"),
    ):
        for each in roles:
            made.setColor(each, colour(name))
    return made
