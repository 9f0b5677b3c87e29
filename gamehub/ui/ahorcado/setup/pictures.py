"""A picture of each variant of Ahorcado, on a grid of 200 by 100."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.ui.ahorcado.art.emblem import paint_emblem
from gamehub.ui.ahorcado.art.robot import paint_robot
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, pen, use, write
from gamehub.ui.kit.theme import HEAVY, LIGHT
from gamehub.ui.kit.tokens import token


def _tiles(painter: QPainter, box: Box, letters: str) -> None:
    for cell, letter in zip(box.grid(len(letters), 1, 4), letters, strict=True):
        blank = letter == "_"
        panel(painter, cell, "line" if blank else LIGHT["right"], None, 6)
        write(painter, cell, letter, 24, "soft" if blank else "#FFFFFF", HEAVY)


def classic(painter: QPainter) -> None:
    paint_emblem(painter, Box(0, 0, 84, 100))
    _tiles(painter, Box(92, 30, 108, 42), "S_L")


def no_vowels(painter: QPainter) -> None:
    _tiles(painter, Box(30, 4, 140, 42), "L_N_")
    write(painter, Box(20, 54, 160, 42), "A E I O U", 28, "soft", HEAVY)
    painter.setPen(pen("wrong", 4))
    painter.drawLine(26, 80, 174, 70)


def betting(painter: QPainter) -> None:
    for stake, x in enumerate((42, 100, 158), 1):
        use(painter, "#FFC94A", LIGHT["wood"], 2)
        for chip in range(2 * stake):
            painter.drawEllipse(QPointF(x, 86 - 8 * chip), 24, 9)
        write(painter, Box(x - 20, 52 - 16 * stake, 40, 32), str(stake), 26, weight=HEAVY)


def group(painter: QPainter) -> None:
    _tiles(painter, Box(46, 4, 108, 42), "M_R")
    for look, cell in enumerate(Box(8, 60, 184, 32).grid(5, 1, 6)):
        token(painter, cell, look)


def together(painter: QPainter) -> None:
    _tiles(painter, Box(58, 0, 84, 32), "___")
    for look, cell in enumerate(Box(4, 38, 192, 62).grid(6, 2, 2)):
        token(painter, cell, look)


def rival(painter: QPainter, level: int) -> None:
    paint_robot(painter, Box(40, -4, 120, 108), level)
