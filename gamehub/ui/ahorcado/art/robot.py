"""The computer rival's face. Each level has its own, and all of them show how the game is going."""

from enum import Enum, auto
from math import pi, sin

from PySide6.QtGui import QPainter

from gamehub.ui.ahorcado.art.shapes import GOLD, OUTLINE, WHITE, blob, curve, moved, oval, wobble
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel

_SHELLS = {1: "#7FD6A8", 2: "#8FB4FF", 3: "#C3A6FF"}
_GLOW, _RIM = "#9FF5FF", "#E9E6F7"


class Feeling(Enum):
    WATCHING = auto()
    THINKING = auto()
    PLEASED = auto()
    DISMAYED = auto()


def paint_robot(
    painter: QPainter, box: Box, level: int, feeling: Feeling = Feeling.WATCHING, at: float = 1
) -> None:
    """Paints a robot's face. `at` runs from 0 to 1 through a nod, a shake or a thought."""
    painter.save()
    map_onto(painter, box, 120, 120)
    tilt = {Feeling.THINKING: 6.0, Feeling.DISMAYED: 12 * wobble(at, 3)}.get(feeling, 0)
    hop = 6 * abs(wobble(at, 1.5)) if feeling is Feeling.PLEASED else 0
    with moved(painter, 60, 76 - hop, tilt):
        # A pale rim goes under it, or its outline would be lost on a dark ground.
        for edge, wider in ((_RIM, 4), (OUTLINE, 0)):
            _head(painter, level, edge, wider)
            _hat(painter, level, edge, wider)
        panel(painter, Box(-36, -25, 72, 54), OUTLINE, None, 28 - 6 * level)
        _features(painter, feeling, at)
    painter.restore()


def _head(painter: QPainter, level: int, edge: str, wider: float) -> None:
    for side in (-1, 1):
        ear = Box(side * 48 - 8, -13, 16, 28).inset(-wider / 2)
        panel(painter, ear, GOLD, edge, 6 + wider / 2, 3.5 + wider)
    head = Box(-47, -38, 94, 78).inset(-wider / 2)
    panel(painter, head, _SHELLS[level], edge, 42 - 9 * level + wider / 2, 4 + wider)


def _hat(painter: QPainter, level: int, edge: str, wider: float) -> None:
    if level == 1:
        curve(painter, edge, 3.5 + wider, 0, -38, 0, -48, 0, -56)
        for side, fill in ((-1, "#F0543C"), (1, GOLD)):
            oval(painter, fill, side * 14, -57, 14, 5.5, edge, 3 + wider)
    elif level == 2:
        curve(painter, edge, 3.5 + wider, 0, -38, -3, -48, 3, -54)
        oval(painter, "#F0543C", 4, -58, 8, edge=edge, width=3 + wider)
    else:
        panel(painter, Box(-25, -50, 50, 18).inset(-wider / 2), "#3B3560", edge, 5, 3 + wider)
        blob(
            painter,
            "#4A4378",
            edge,
            3 + wider,
            -44,
            -53,
            0,
            -66,
            0,
            -66,
            44,
            -53,
            44,
            -53,
            0,
            -42,
            0,
            -42,
        )
        curve(painter, GOLD, 3, 0, -54, 38, -54, 38, -36)
        oval(painter, GOLD, 38, -34, 4)


def _features(painter: QPainter, feeling: Feeling, at: float) -> None:
    for x in (-16, 16):
        if feeling is Feeling.PLEASED:
            curve(painter, _GLOW, 4.5, x - 7, -3, x, -17, x + 7, -3)
        elif feeling is Feeling.DISMAYED:
            out = 7 if x > 0 else -7
            curve(painter, _GLOW, 4, x + out, -13, x, -9, x - out, -6, x, -4, x + out, 0)
        else:
            look = (5 * sin(2 * pi * at + 1), -3) if feeling is Feeling.THINKING else (0, 0)
            oval(painter, _GLOW, x + look[0], -6 + look[1], 6.5, 8.5)
            oval(painter, WHITE, x + look[0] + 2, -9 + look[1], 2.4)
    match feeling:
        case Feeling.THINKING:
            for dot in range(3):
                oval(painter, _GLOW, 11 * dot - 11, 16, 3 + max(0, sin(4 * pi * at - dot)) * 1.6)
        case Feeling.PLEASED:
            blob(painter, _GLOW, _GLOW, 2, -13, 9, 0, 33, 13, 9)
        case Feeling.DISMAYED:
            curve(painter, _GLOW, 4, -10, 19, 0, 9, 10, 19)
        case Feeling.WATCHING:
            curve(painter, _GLOW, 4, -10, 13, 0, 21, 10, 13)
