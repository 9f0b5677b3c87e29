"""Subtexto's pages of the rules."""

from PySide6.QtGui import QPainter

from gamehub.model.ink.hand import sample
from gamehub.ui.ink.render import paint_drawing
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.shell import Preferences
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.shell.game import RulesPage
from gamehub.ui.subtexto.practice.round import introduce_practice

_EXAMPLE = {"": "suitcase", "A": "wave", "B": "cloud", "C": "flower"}


def _paint_sheets(painter: QPainter, box: Box, preferences: Preferences) -> None:
    for cell, (letter, name) in zip(box.grid(4, 1, 6), _EXAMPLE.items(), strict=True):
        sheet = cell.band(0, 80)
        panel(painter, sheet, "#FFFFFF", "line" if letter else "ink", 10)
        paint_drawing(painter, sample(name), sheet.rect)
        write(painter, cell.band(82, 26), letter or "Ana", 19, weight=HEAVY)


PAGES = (
    RulesPage("rules.subtexto", _paint_sheets, 110, introduce_practice),
    RulesPage("rules.scoring", _paint_sheets, 110, introduce_practice),
    RulesPage("robots.rules"),
)
