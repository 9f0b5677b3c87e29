"""Confetti, which is thrown, falls out of sight and leaves the stage at rest."""

from functools import cache
from math import cos, exp, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import LiveActor
from gamehub.ui.show.lights import CORAL, GOLD, LILAC, MINT, WHITE
from gamehub.ui.show.motions import Motion, Placement

_COLOURS = (GOLD, CORAL, MINT, LILAC, "#F58FD0", WHITE)
_PIECES = 90
_SECONDS = 3.2


class _Piece(NamedTuple):
    side: int
    reach: float  # Like the height, a share of the box.
    height: float
    delay: float
    flight: float
    spin: float
    colour: QColor


@cache
def _pieces() -> list[_Piece]:
    between = Random(7).uniform
    return [
        _Piece(
            n % 2,
            between(-0.01, 0.52),
            between(0.7, 1.35),
            between(0, 0.15),
            between(0.45, 0.85),
            between(9, 24),
            QColor(_COLOURS[n // 2 % len(_COLOURS)]),
        )
        for n in range(_PIECES)
    ]


def paint_confetti(painter: QPainter, box: Box, progress: float) -> None:
    """Paints confetti fired from both bottom corners. At 0 and at 1 there is none."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    stage, opacity = painter.transform(), painter.opacity()
    for side, reach, height, delay, flight, spin, colour in _pieces():
        t = (progress - delay) / flight
        thrown = 1 - exp(-11 * t)
        up = height * (thrown - t**1.5)
        if not 0 < t < 1 or not 0 < up < 1:
            continue
        across = 0.02 + reach * thrown + 0.012 * sin(spin * t)
        x, y = box.x + box.w * (1 - across if side else across), box.bottom - box.h * up
        c, s, flutter = cos(spin * t), sin(spin * t), 0.65 + 0.35 * cos(2.3 * spin * t)
        painter.setTransform(QTransform(c, s, -s * flutter, c * flutter, x, y) * stage)
        painter.setOpacity(opacity * min(1, 12 * up, 12 * (1 - up)))
        painter.fillRect(-9, -5, 18, 10, colour)
    painter.restore()


def confetti(box: Box, at: float) -> LiveActor:
    return LiveActor(box, paint_confetti, Motion(at, _SECONDS, _visible_in_flight))


def _visible_in_flight(progress: float) -> Placement:
    return Placement(opacity=0 < progress < 1)
