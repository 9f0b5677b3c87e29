"""The few shapes and timings that Ahorcado's pictures are made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from gamehub.ui.kit.paint import pen, use

# The pictures are out of doors, and look the same in both themes.
OUTLINE, WHITE, GOLD = "#2B2440", "#FFFFFF", "#FFC94A"
FESTIVE = ("#F0543C", "#3F7BF0", GOLD, "#2DB67C", "#E560B0", "#8B6CF0")
AT_REST = inf
"""The seconds since a move, once everything has stopped."""


def during(seconds: float, start: float, length: float) -> float:
    """From 0 to 1 over that stretch of time."""
    return min(1.0, max(0.0, (seconds - start) / length))


def eased(at: float) -> float:
    return at * at * (3 - 2 * at)


def sprung(at: float) -> float:
    """From 0 to 1, overshooting a little."""
    return 1 + 2.7 * (at - 1) ** 3 + 1.7 * (at - 1) ** 2


def wobble(at: float, times: float) -> float:
    """Swings to and fro, dying away to 0 as `at` reaches 1."""
    return sin(2 * pi * times * at) * (1 - at)


def between(start: float, end: float, at: float) -> float:
    return start + (end - start) * at


@contextmanager
def moved(
    painter: QPainter, x: float, y: float, turn: float = 0, size: float = 1
) -> Iterator[None]:
    painter.save()
    painter.translate(x, y)
    painter.rotate(turn)
    painter.scale(size, size)
    try:
        yield
    finally:
        painter.restore()


def curved(*numbers: float) -> QPainterPath:
    """A path from the first point, through each following pair of a control point and an end."""
    path = QPainterPath(QPointF(*numbers[:2]))
    for at in range(2, len(numbers), 4):
        path.quadTo(*numbers[at : at + 4])
    return path


def curve(painter: QPainter, ink: str, width: float, *numbers: float) -> None:
    painter.strokePath(curved(*numbers), pen(ink, width))


def blob(painter: QPainter, fill: str, edge: str | None, width: float, *numbers: float) -> None:
    path = curved(*numbers)
    path.closeSubpath()
    use(painter, fill, edge, width)
    painter.drawPath(path)


def oval(
    painter: QPainter,
    fill: str | None,
    x: float,
    y: float,
    across: float,
    down: float | None = None,
    edge: str | None = None,
    width: float = 4,
) -> None:
    """Paints an ellipse whose radii are `across` and `down`."""
    use(painter, fill, edge, width)
    painter.drawEllipse(QPointF(x, y), across, across if down is None else down)


def sparkle(painter: QPainter, ink: str, x: float, y: float, r: float) -> None:
    blob(
        painter,
        ink,
        None,
        0,
        x,
        y - r,
        x,
        y,
        x + r,
        y,
        x,
        y,
        x,
        y + r,
        x,
        y,
        x - r,
        y,
        x,
        y,
        x,
        y - r,
    )
