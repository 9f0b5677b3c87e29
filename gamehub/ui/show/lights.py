"""The stage's colours, which are the same in both themes, and its backdrop."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QRadialGradient,
)

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import is_on_pixels, polygon, use

NIGHT, GLOW, GOLD = "#161A33", "#39427F", "#FFC94A"
WHITE, CREAM, LILAC, INK = "#FFFFFF", "#E9E4D6", "#909BE3", "#22263A"
MINT, CORAL = "#62D9AB", "#FF8A70"  # Right and wrong on the stage.
GREEN, RED = "#17735A", "#C8402B"  # And on white.
SHADOW, HAZE = "#55080A1C", "#22FFFFFF"


def fading(painter: QPainter, light: QGradient) -> QBrush:
    """A gradient's brush. A PDF loses its transparency, so gets an even light a third as strong."""
    if is_on_pixels(painter):
        return QBrush(light)
    even = QColor(light.stops()[0][1])
    even.setAlpha(even.alpha() // 3)
    return QBrush(even)


def paint_backdrop(painter: QPainter, box: Box) -> None:
    """Paints the opaque backdrop. After the first time at each size, it is one copy of pixels."""
    if not is_on_pixels(painter):
        _paint_lights(painter, box)
        return
    pixels = painter.deviceTransform().mapRect(box.rect).toRect()
    paint_pixels(painter, QPointF(pixels.topLeft()), _backdrop(pixels.width(), pixels.height()))


def paint_pixels(painter: QPainter, corner: QPointF, image: QImage) -> None:
    """Copies an image one for one onto the device's own pixels, which is Qt's quickest way."""
    painter.save()
    painter.setTransform(painter.deviceTransform().inverted()[0], True)
    painter.drawImage(corner, image)
    painter.restore()


@lru_cache(maxsize=2)
def _backdrop(w: int, h: int) -> QImage:
    image = QImage(max(w, 1), max(h, 1), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_lights(painter, Box(0, 0, image.width(), image.height()))
    return image


def _paint_lights(painter: QPainter, box: Box) -> None:
    painter.save()
    painter.translate(box.x, box.y)
    painter.scale(box.w / 100, box.h / 100)
    glow = QRadialGradient(50, 50, 70)
    glow.setStops([(0, QColor(GLOW)), (1, QColor(NIGHT))])
    painter.fillRect(QRectF(0, 0, 100, 100), glow)
    beam = QLinearGradient(0, 0, 0, 96)
    beam.setStops([(0, QColor(190, 185, 255, 40)), (1, QColor(190, 185, 255, 0))])
    use(painter, None)
    painter.setBrush(fading(painter, beam))
    painter.drawPolygon(polygon(3, 0, 9, 0, 72, 96, 22, 96))
    painter.drawPolygon(polygon(97, 0, 91, 0, 28, 96, 78, 96))
    painter.restore()
