"""The guesser's chips: stacks that a bet takes from or adds to, one chip at a time."""

from math import ceil, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.round import LastMove
from gamehub.ui.ahorcado.art.shapes import AT_REST, GOLD, OUTLINE, WHITE, curve, during, eased, oval
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.sprites import paint_cached

SECONDS = 1.1
_STACK, _MOST_STACKS = 5, 8
_WIDE, _THICK = 38, 6.5
_FLIGHT = 0.5


def change_of(event: LastMove | None) -> int:
    return event.stake * (event.count - 1) - event.fine if event else 0


def paint_chips(
    painter: QPainter, box: Box, held: int, change: int, seconds: float = AT_REST
) -> None:
    """Paints the chips `held` after a bet. Those won fly in from the right, and those lost off."""
    room = _STACK * min(_MOST_STACKS, int(box.w // _WIDE))
    before = held - change
    settled, moving = min(before, held, room), min(max(before, held), room)
    for chip in range(moving):
        stack, level = divmod(chip, _STACK)
        place = QPointF(box.x + stack * _WIDE, box.bottom - 26 - level * _THICK)
        away = 0.0
        if chip >= settled:
            order = chip - settled if change > 0 else moving - 1 - chip
            flown = during(seconds, order * (SECONDS - _FLIGHT) / ceil(moving - settled), _FLIGHT)
            away = eased(1 - flown if change > 0 else flown)
        if away < 1:
            x = place.x() + (box.right - _WIDE - place.x()) * away
            y = place.y() - (place.y() - box.y) * sin(pi * away * 0.75)
            painter.setOpacity(min(1, 4 * (1 - away)))
            paint_cached(painter, Box(x, y, _WIDE, 26), "chip", _paint_chip)
    painter.setOpacity(1)


def _paint_chip(painter: QPainter, box: Box) -> None:
    x = box.w / 2
    oval(painter, "#D99A1C", x, 16, 16.5, 8.5, OUTLINE, 1.6)
    for side in (-9, 0, 9):
        y = 20.5 - abs(side) / 7
        curve(painter, WHITE, 2.6, x + side, y - 2, x + side, y, x + side, y + 1.5)
    oval(painter, GOLD, x, 10, 16.5, 8.5, OUTLINE, 1.6)
    oval(painter, None, x, 10, 9.5, 4.4, "#D99A1C", 1.8)
