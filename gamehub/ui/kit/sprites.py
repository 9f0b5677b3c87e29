"""Painting a thing once, at the screen's own resolution, and copying it in each frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box

_MOST_PIXELS = 16_000_000
_kept: OrderedDict[Hashable, QImage] = OrderedDict()


def paint_cached(
    painter: QPainter,
    box: Box,
    key: Hashable,
    paint: Callable[[QPainter, Box], object],
    *,
    squash: float = 1,
    opaque: bool = False,
) -> None:
    """Paints through a cache. `key` says all that `paint` depends on; `squash` flattens it.

    The painter may be moved and scaled, but not turned.
    """
    to_pixels = painter.deviceTransform()
    scale = to_pixels.m11()
    full_key = (key, round(box.w * scale), round(box.h * scale), theme.dark)
    image = _kept.get(full_key)
    if image is None:
        image = _keep(full_key, _painted(box, scale, paint, opaque))
    _kept.move_to_end(full_key)
    x, y = round(box.x * scale + to_pixels.dx()), round(box.y * scale + to_pixels.dy())
    units = painter.transform()
    painter.setTransform(to_pixels.inverted()[0], True)
    if squash == 1:
        painter.drawImage(x, y, image)
    else:
        height = round(image.height() * squash)
        painter.drawImage(
            QRect(x, y + (image.height() - height) // 2, image.width(), height), image
        )
    painter.setTransform(units)


def sprite(
    painter: QPainter, bounds: Box, key: Hashable, paint: Callable[[QPainter], object]
) -> None:
    """As `paint_cached`, for what paints around the painter's origin, within `bounds`."""

    def about_the_origin(own: QPainter, _: Box) -> None:
        own.translate(-bounds.x, -bounds.y)
        paint(own)

    paint_cached(painter, bounds, key, about_the_origin)


def _painted(
    box: Box, scale: float, paint: Callable[[QPainter, Box], object], opaque: bool
) -> QImage:
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(max(1, ceil(box.w * scale)), max(1, ceil(box.h * scale)), kind)
    image.fill(theme.colour("paper") if opaque else Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint(painter, Box(0, 0, box.w, box.h))
    return image


def _keep(key: Hashable, image: QImage) -> QImage:
    pixels = sum(kept.width() * kept.height() for kept in _kept.values())
    while pixels > _MOST_PIXELS:
        _, oldest = _kept.popitem(last=False)
        pixels -= oldest.width() * oldest.height()
    _kept[key] = image
    return image
