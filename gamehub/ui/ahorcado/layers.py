"""Painting a thing once, at the screen's own resolution, and copying it in each frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box

_MOST_PIXELS = 16_000_000
_kept: OrderedDict[Hashable, QPixmap] = OrderedDict()


def layer(
    painter: QPainter,
    box: Box,
    key: Hashable,
    paint: Callable[[QPainter, Box], object],
    squash: float = 1,
) -> None:
    """`key` says all that `paint` depends on. `squash` flattens it about its middle."""
    to_pixels = painter.deviceTransform()
    scale = to_pixels.m11()
    full_key = (key, round(box.w, 2), round(box.h, 2), round(scale, 4), theme.dark)
    if full_key not in _kept:
        _keep(full_key, _painted(box, scale, paint))
    _kept.move_to_end(full_key)
    pixmap = _kept[full_key]
    # On whole pixels, it is a plain copy.
    corner = to_pixels.inverted()[0].map(QPointF(to_pixels.map(QPointF(box.x, box.y)).toPoint()))
    w, h = pixmap.width() / scale, pixmap.height() / scale
    target = QRectF(corner.x(), corner.y() + h * (1 - squash) / 2, w, h * squash)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


def _painted(box: Box, scale: float, paint: Callable[[QPainter, Box], object]) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(box.w * scale)), max(1, ceil(box.h * scale)))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint(painter, Box(0, 0, box.w, box.h))
    return pixmap


def _keep(key: Hashable, pixmap: QPixmap) -> None:
    pixels = sum(kept.width() * kept.height() for kept in _kept.values())
    while pixels > _MOST_PIXELS:
        _, oldest = _kept.popitem(last=False)
        pixels -= oldest.width() * oldest.height()
    _kept[key] = pixmap
