"""Paints a drawing as vectors on any device: a widget, an image, a PDF or an SVG."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from gamehub.model.ink.drawing import FILL_EDGE, Drawing, Fill, Stroke
from gamehub.model.ink.materials import SHEET_HEIGHT, SHEET_WIDTH
from gamehub.ui.ink.outline import fill_outline, kept_outline, pieces

SHEET = QRectF(0, 0, SHEET_WIDTH, SHEET_HEIGHT)


def paint_drawing(painter: QPainter, drawing: Drawing, target: QRectF) -> None:
    """Paints on a sheet that is already white, centred in `target` and clipped to it."""
    if target.isEmpty():
        return
    with on_sheet(painter, target):
        for stroke in drawing.strokes:
            paint_stroke(painter, stroke)


@contextmanager
def on_sheet(painter: QPainter, target: QRectF) -> Iterator[None]:
    """Makes the painter work in sheet units, clipped to the sheet and with no pen."""
    painter.save()
    painter.setTransform(sheet_transform(target), True)
    painter.setClipRect(SHEET, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        painter.restore()


def sheet_transform(target: QRectF) -> QTransform:
    """The transform from sheet units to the largest sheet that fits in the middle of `target`."""
    scale = min(target.width() / SHEET_WIDTH, target.height() / SHEET_HEIGHT)
    left = target.center().x() - scale * SHEET_WIDTH / 2
    top = target.center().y() - scale * SHEET_HEIGHT / 2
    return QTransform(scale, 0, 0, scale, left, top)


def paint_stroke(painter: QPainter, stroke: Stroke) -> None:
    """Paints a line or a fill. The painter must work in sheet units and have no pen."""
    if isinstance(stroke, Fill):
        paint_fill(painter, stroke.colour, fill_outline(stroke.packed))
        return
    painter.setBrush(QColor(stroke.colour))
    for piece in pieces(stroke.packed):
        painter.drawPath(kept_outline(*piece))


def paint_fill(painter: QPainter, colour: str, area: QPainterPath) -> None:
    painter.setBrush(QColor(colour))
    painter.setPen(QPen(painter.brush(), FILL_EDGE, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPath(area)
    painter.setPen(Qt.PenStyle.NoPen)


def bounds(stroke: Stroke) -> QRectF:
    """The rectangle that a stroke covers, in sheet units."""
    if isinstance(stroke, Fill):
        area = fill_outline(stroke.packed).controlPointRect()
        return area.adjusted(-FILL_EDGE, -FILL_EDGE, FILL_EDGE, FILL_EDGE)
    area = QRectF()
    for piece in pieces(stroke.packed):
        area |= kept_outline(*piece).controlPointRect()
    return area
