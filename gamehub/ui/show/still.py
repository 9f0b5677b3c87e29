"""The backdrop with every actor that has come to rest, as one opaque picture.

Under confetti the whole window is repainted in each frame, which should cost one copy of pixels.
"""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import paint_backdrop, paint_pixels


class StillLayer:
    """Caches the actors at rest of one show, on one device, while time goes forward."""

    def __init__(self, show: Show, box: Box, device: QTransform) -> None:
        self._device, self._seconds = device, 0.0
        self._moving = [(actor, actor.reach()) for actor in show.actors]
        pixels = device.mapRect(box.rect).toRect()
        size = QSize(pixels.right() + 1, pixels.bottom() + 1)
        self._image = QImage(size, QImage.Format.Format_RGB32)
        with self._painter() as painter:
            paint_backdrop(painter, box)

    def serves(self, device: QTransform, seconds: float) -> bool:
        return device == self._device and seconds >= self._seconds

    def paint(self, painter: QPainter, seconds: float) -> None:
        """Paints the whole frame."""
        self._cache_resting(seconds)
        paint_pixels(painter, QPointF(), self._image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for actor, _ in self._moving:
            actor.paint(painter, seconds)

    def _cache_resting(self, seconds: float) -> None:
        """Adds the actors at rest to the picture, but none that covers one still moving."""
        self._seconds, waiting = seconds, self._moving
        self._moving = []
        for actor, reach in waiting:
            if actor.rests_from <= seconds and not self._covers_a_mover(actor.area(seconds)):
                with self._painter() as painter:
                    actor.paint(painter, seconds)
            else:
                self._moving.append((actor, reach))

    def _covers_a_mover(self, area: QRectF) -> bool:
        return any(area.intersects(reach) for _, reach in self._moving)

    def _painter(self) -> QPainter:
        painter = QPainter(self._image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._device)
        return painter
