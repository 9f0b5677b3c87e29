"""Ahorcado's pages of the rules."""

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui.ahorcado.art.emblem import paint_emblem
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import write
from gamehub.ui.kit.shell import Preferences
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.shell.game import RulesPage


def _paint_board(painter: QPainter, box: Box, preferences: Preferences) -> None:
    paint_emblem(painter, box.part(0, 180), balloons=preferences.gentle)
    write(painter, box.part(190).band(20, 50), "E", 30, "wrong", HEAVY)
    write(painter, box.part(190).band(70, 70), tr("rules.ahorcado_board"), 40, weight=HEAVY)


PAGES = (
    RulesPage("rules.ahorcado", _paint_board),
    RulesPage("rules.variants"),
    RulesPage("rules.together"),
)
