"""Paints a drawing as vectors on any device: a widget, an image, a PDF or an SVG."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from gamehub.model.subtexto.drawing import (
    FILL_EDGE,
    SHEET_HEIGHT,
    SHEET_WIDTH,
    Drawing,
    Fill,
    Stroke,
)
from gamehub.ui.ink.outline import fill_outline, kept_outline, pieces


def paint_drawing(painter: QPainter, drawing: Drawing, target: QRectF) -> None:
    """Paints on a sheet that is already white, centred in `target` and clipped to it."""
    if target.isEmpty():
        return
    painter.save()
    painter.setTransform(sheet_transform(target), True)
    painter.setClipRect(QRectF(0, 0, SHEET_WIDTH, SHEET_HEIGHT), Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for stroke in drawing.strokes:
        paint_stroke(painter, stroke)
    painter.restore()


def sheet_transform(target: QRectF) -> QTransform:
    """From sheet units to the largest sheet that fits in the middle of `target`."""
    scale = min(target.width() / SHEET_WIDTH, target.height() / SHEET_HEIGHT)
    left = target.center().x() - scale * SHEET_WIDTH / 2
    top = target.center().y() - scale * SHEET_HEIGHT / 2
    return QTransform(scale, 0, 0, scale, left, top)


def paint_stroke(painter: QPainter, stroke: Stroke) -> None:
    """For a painter that works in sheet units and has no pen."""
    painter.setBrush(QColor(stroke.colour))
    if isinstance(stroke, Fill):
        painter.setPen(QPen(painter.brush(), FILL_EDGE, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPath(fill_outline(stroke.packed))
        painter.setPen(Qt.PenStyle.NoPen)
        return
    for piece in pieces(stroke.packed):
        painter.drawPath(kept_outline(*piece))


def bounds(stroke: Stroke) -> QRectF:
    """In sheet units."""
    if isinstance(stroke, Fill):
        area = fill_outline(stroke.packed).controlPointRect()
        return area.adjusted(-FILL_EDGE, -FILL_EDGE, FILL_EDGE, FILL_EDGE)
    area = QRectF()
    for piece in pieces(stroke.packed):
        area |= kept_outline(*piece).controlPointRect()
    return area
