"""The teddy bear that the table is trying to save, and the bird that looks on."""

from enum import Enum, auto
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gamehub.model.ahorcado.parts import PARTS
from gamehub.ui.ahorcado.art.shapes import (
    GOLD,
    OUTLINE,
    WHITE,
    blob,
    curve,
    curved,
    moved,
    oval,
    sprung,
)
from gamehub.ui.kit.paint import pen

# From the middle of the head, which is the origin.
HEAD, SOLES = 48, 182
_FUR, _MUZZLE, _SHIRT = "#E0A35E", "#FFE9C7", "#F0543C"
_SHOULDER, _HIP, _ARM, _LEG = (24, 60), (18, 114), 54, 52
_TRUNK = (-24, 46, 0, 38, 24, 46, 46, 84, 36, 118, 0, 132, -36, 118, -46, 84, -24, 46)


class Mood(Enum):
    CALM = auto()
    UNEASY = auto()
    SCARED = auto()
    WINCING = auto()
    GLAD = auto()
    OVERJOYED = auto()
    ASLEEP = auto()


class Pose(NamedTuple):
    """The bear's mood and limbs: (left, right), in degrees outwards from straight down."""

    mood: Mood = Mood.CALM
    arms: tuple[float, float] = (35, 35)
    legs: tuple[float, float] = (10, 10)


def _reach(joint: tuple[int, int], side: int, angle: float, length: float) -> QPointF:
    turn = radians(angle)
    return QPointF(side * (joint[0] + length * sin(turn)), joint[1] + length * cos(turn))


def right_hand(pose: Pose) -> QPointF:
    return _reach(_SHOULDER, 1, pose.arms[1], _ARM)


def paint_figure(painter: QPainter, pose: Pose, grown: float = PARTS) -> None:
    """Paints `grown` parts of the bear, the last maybe in part, and faint outlines of the rest."""
    limbs = [(5 + n, _HIP, 2 * n - 1, pose.legs[n], _LEG) for n in (0, 1)]
    limbs += [(3 + n, _SHOULDER, 2 * n - 1, pose.arms[n], _ARM) for n in (0, 1)]
    ghost = pen("#552B2440", 2.5)
    ghost.setStyle(Qt.PenStyle.DotLine)

    def size(part: int) -> float:
        return sprung(min(1.0, grown - part + 1)) if grown > part - 1 else 0

    for part, joint, side, angle, length in limbs:
        if size(part):
            _limb(painter, joint, side, angle, length * size(part))
        else:
            painter.setPen(ghost)
            painter.drawLine(_reach(joint, side, angle, 16), _reach(joint, side, angle, length))
    if size(2):
        with moved(painter, 0, 44 * (1 - size(2)), size=size(2)):
            blob(painter, _SHIRT, OUTLINE, 4, *_TRUNK)
            curve(painter, WHITE, 7, -30, 74, 0, 82, 30, 74)
            curve(painter, WHITE, 7, -33, 97, 0, 105, 33, 97)
    else:
        painter.strokePath(curved(*_TRUNK[4:]), ghost)
    if size(1):
        with moved(painter, 0, -HEAD * (1 - size(1)), size=size(1)):
            _head(painter, pose.mood)
    else:
        head = QPainterPath()
        head.addEllipse(QPointF(), HEAD, HEAD)
        painter.strokePath(head, ghost)


def _limb(painter: QPainter, joint: tuple[int, int], side: int, angle: float, long: float) -> None:
    start, end = _reach(joint, side, 0, 0), _reach(joint, side, angle, long)
    bend = _reach(joint, side, angle + (14 if angle < 90 else -22), long / 2)
    path = curved(start.x(), start.y(), bend.x(), bend.y(), end.x(), end.y())
    leg = joint is _HIP
    painter.strokePath(path, pen(OUTLINE, 34 if leg else 29))
    painter.strokePath(path, pen(_FUR, 26 if leg else 21))
    if leg:
        oval(painter, _FUR, end.x(), end.y(), 19, edge=OUTLINE)
    oval(painter, _MUZZLE, end.x(), end.y(), 10 if leg else 6)


def _head(painter: QPainter, mood: Mood) -> None:
    for side in (-1, 1):
        oval(painter, _FUR, side * 40, -36, 19, edge=OUTLINE)
        oval(painter, _MUZZLE, side * 41, -37, 9)
    oval(painter, _FUR, 0, 0, HEAD + 5, HEAD, OUTLINE)
    oval(painter, _MUZZLE, 0, 21, 25, 21)
    oval(painter, OUTLINE, 0, 8, 8, 5.5)
    for side in (-1, 1):
        oval(painter, "#55F0543C", side * 36, 12, 8, 5.5)
        painter.save()
        painter.scale(side, 1)
        painter.translate(4, -11)
        _eye(painter, mood)
        painter.restore()
    match mood:
        case Mood.CALM:
            curve(painter, OUTLINE, 4, -12, 21, 0, 31, 12, 21)
        case Mood.UNEASY:
            curve(painter, OUTLINE, 4, -12, 27, -6, 21, 0, 25, 6, 29, 12, 24)
        case Mood.SCARED:
            oval(painter, OUTLINE, 0, 28, 7, 9)
            blob(painter, "#9BDCFF", OUTLINE, 2.5, 68, -14, 84, 10, 69, 11, 56, 10, 68, -14)
        case Mood.WINCING:
            blob(painter, WHITE, OUTLINE, 3.5, -14, 31, -14, 19, 0, 19, 14, 19, 14, 31)
        case Mood.GLAD | Mood.OVERJOYED:
            blob(painter, OUTLINE, OUTLINE, 3, -15, 19, -13, 37, 0, 37, 13, 37, 15, 19)
            oval(painter, "#FF8A80", 0, 31, 8, 4.5)
        case Mood.ASLEEP:
            curve(painter, OUTLINE, 3.5, -6, 25, 0, 30, 6, 25)


def _eye(painter: QPainter, mood: Mood) -> None:
    match mood:
        case Mood.OVERJOYED:
            curve(painter, OUTLINE, 4, 9, 3, 17, -11, 25, 3)
        case Mood.ASLEEP:
            curve(painter, OUTLINE, 4, 9, 2, 17, 11, 25, 2)
        case Mood.WINCING:
            curve(painter, OUTLINE, 4, 25, -6, 17, -2, 10, 1, 17, 3, 25, 6)
        case Mood.SCARED:
            oval(painter, WHITE, 17, 1, 10, 11.5, OUTLINE, 3)
            oval(painter, OUTLINE, 16, 2, 3.6)
        case _:
            oval(painter, OUTLINE, 17, 1, 5, 6.5)
            oval(painter, WHITE, 18.5, -1.5, 1.8)
    if mood in (Mood.UNEASY, Mood.SCARED):
        curve(painter, OUTLINE, 3.5, 9, -18, 17, -13, 27, -13)


def paint_bird(painter: QPainter, wing: float, *, asleep: bool = False) -> None:
    """Paints the bird, standing on the origin, with its wing raised by `wing` degrees."""
    for x in (-4, 5):
        curve(painter, OUTLINE, 2.5, x, 0, x, -4, x, -9)
    blob(painter, GOLD, OUTLINE, 3, -12, -24, -22, -26, -31, -32, -29, -14, -10, -12)
    blob(painter, "#F0543C", OUTLINE, 2.5, 15, -31, 22, -29, 28, -25, 22, -22, 15, -20)
    oval(painter, GOLD, 0, -24, 18, 17, OUTLINE, 3)
    if asleep:
        curve(painter, OUTLINE, 2.2, 4, -29, 8, -25, 12, -29)
    else:
        oval(painter, OUTLINE, 8, -29, 2.6)
    with moved(painter, -1, -23, wing):
        blob(painter, "#F2A93B", OUTLINE, 2.5, 0, 0, -2, 14, -17, 2, -8, -3, 0, 0)
