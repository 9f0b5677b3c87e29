"""A player's look: a colour and a shape, so that players never differ by colour alone."""

from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, map_onto, polygon, shortened, text_width, use, write

# Each is dark enough to carry white text, as a curtain does.
COLOURS = (
    *("#0A6EAD", "#B94A00", "#007A58", "#A3447F", "#756200", "#5B47C4"),
    *("#00757F", "#C02A45", "#4A5568", "#7A4B2A", "#2A3F9E", "#4C7410"),
)
_SMALLEST_NAME = 16


def look_colour(look: int) -> str:
    """A look's colour, lightened in the dark theme."""
    if not theme.is_dark():
        return COLOURS[look]
    base = QColor(COLOURS[look])
    return QColor.fromHslF(base.hslHueF(), min(base.hslSaturationF(), 0.7), 0.66).name()


def _around(corners: int, *radii: float, turn: float = 0) -> QPainterPath:
    points = corners * len(radii)
    angles = [(2 * pi * (n + turn) / points, radii[n % len(radii)]) for n in range(points)]
    return _closed(*(v for a, r in angles for v in (10 + r * sin(a), 10 - r * cos(a))))


def _closed(*numbers: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(*numbers))
    path.closeSubpath()
    return path


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(10, 18))
    path.cubicTo(-6, 7, 5, -3, 10, 6)
    path.cubicTo(15, -3, 26, 7, 10, 18)
    return path


def _drop() -> QPainterPath:
    path = QPainterPath(QPointF(10, 1))
    path.cubicTo(23, 16, 14, 19, 10, 19)
    path.cubicTo(6, 19, -3, 16, 10, 1)
    return path


def _moon() -> QPainterPath:
    path = QPainterPath(QPointF(10, 1.5))
    path.arcTo(1.5, 1.5, 17, 17, 90, 262)
    path.cubicTo(12, 15, 5, 8, 10, 1.5)
    return path


def _flower() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for petal in range(5):
        angle = 2 * pi * petal / 5
        path.addEllipse(QPointF(10 + 5.7 * sin(angle), 10.4 - 5.7 * cos(angle)), 3.4, 3.4)
    return path


def _circle() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(1.5, 1.5, 17, 17)
    return path


@cache
def _shape(look: int) -> QPainterPath:
    return (
        _circle,
        lambda: _closed(10, 1.5, 19, 17.5, 1, 17.5),
        lambda: _around(4, 9.5),
        _heart,
        lambda: _around(4, 10.6, turn=0.5),
        lambda: _around(5, 9.8, 4.4),
        _drop,
        _flower,
        _moon,
        lambda: _closed(10, 1, 19, 9, 16, 9, 16, 18, 4, 18, 4, 9, 1, 9),
        lambda: _closed(13, 0.5, 3, 11.5, 9, 11.5, 7, 19.5, 17, 8, 11, 8),
        lambda: _closed(3, 2, 17, 2, 11.5, 10, 17, 18, 3, 18, 8.5, 10),
    )[look]()


def token(painter: QPainter, box: Box, look: int, ink: str | None = None) -> None:
    painter.save()
    map_onto(painter, box, 20, 20)
    fill = ink or look_colour(look)
    use(painter, fill, fill, 1)
    painter.drawPath(_shape(look))
    painter.restore()


def name_tag(
    painter: QPainter,
    box: Box,
    name: str,
    look: int,
    size: int = 20,
    ink: str = "ink",
    *,
    centred: bool = False,
    token_ink: str | None = None,
) -> None:
    side = min(size * 1.15, box.h)
    indent = side * 1.35
    if centred:
        box = box.centred(min(box.w, indent + text_width(name, size) + 4), box.h)
    token(painter, box.part(0, side), look, token_ink)
    room = box.part(indent)
    while size > _SMALLEST_NAME and text_width(name, size) > room.w - 1:
        size -= 1
    write(painter, room, shortened(name, room.w - 1, size), size, ink, align=LEFT)
