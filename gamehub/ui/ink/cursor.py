"""The pointer over the sheet: a preview of the mark that the tool would make."""

from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QCursor, QPainter, QPainterPath, QPen, QPixmap

from gamehub.model.ink.materials import COLOURS, PAPER

_MIN_RADIUS, _MAX_RADIUS = 2.5, 60.0  # Easy to find, and no larger than systems will show.


def tool_cursor(colour: str, diameter: float, pixel_ratio: float) -> QCursor:
    radius = min(max(diameter / 2, _MIN_RADIUS), _MAX_RADIUS)
    middle = ceil(radius) + 4
    pixmap = QPixmap(ceil(2 * middle * pixel_ratio), ceil(2 * middle * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    centre = QPointF(middle, middle)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # A white ring inside a dark one shows on paper and on ink of any colour.
        painter.setPen(QPen(QColor(COLOURS[0]), 1))
        if colour == PAPER:
            painter.setBrush(QColor(255, 255, 255, 150))
            painter.drawEllipse(centre, radius, radius)
        else:
            painter.setBrush(QColor(PAPER))
            painter.drawEllipse(centre, radius + 2.5, radius + 2.5)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawEllipse(centre, radius, radius)
    return QCursor(pixmap, middle, middle)


def fill_cursor(colour: str, pixel_ratio: float) -> QCursor:
    """A drop of paint, whose tip is the spot that it fills from."""
    pixmap = QPixmap(ceil(32 * pixel_ratio), ceil(32 * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    drop = QPainterPath(QPointF(4, 4))
    drop.cubicTo(30, 9, 30, 20, 25, 25)
    drop.cubicTo(20, 30, 9, 30, 4, 4)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for ring, width in ((COLOURS[0], 6), (PAPER, 4)):
            painter.strokePath(drop, QPen(QColor(ring), width, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(drop, QColor(colour))
    return QCursor(pixmap, 4, 4)
