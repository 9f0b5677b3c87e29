"""Finished drawings as sheets on the table: where they lie and how they are painted."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from gamehub.model.ink.drawing import Drawing
from gamehub.model.ink.materials import PAPER
from gamehub.text import tr
from gamehub.ui.ink.printing import place_drawing
from gamehub.ui.ink.render import paint_drawing
from gamehub.ui.ink.shortcuts import latin_key
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import icon, panel, use, write
from gamehub.ui.kit.theme import HEAVY, LIGHT

# Around a sheet, so that its badges hang over the edge and hide next to nothing of the drawing.
MARGIN = 9
DEALER_SHEET = Box(24, 68, 416, 312)
LETTERED = Box(448, 68, 808, 556)


def _spread(count: int, area: Box, caption: float) -> list[Box]:
    """The largest equal sheets that fit, each with `caption` units free under it."""

    def width(columns: int) -> float:
        cell = area.grid(columns, ceil(count / columns), 0)[0]
        return min(cell.w, (cell.h - caption) * 4 / 3, DEALER_SHEET.w)

    columns = max(range(1, count + 1), key=width)
    w, rows = width(columns), ceil(count / columns)
    used = area.centred(columns * w, area.h)
    cells = used.band(0, rows * (w * 3 / 4 + caption)).grid(columns, rows, 0)
    return [cell.band(0, w * 3 / 4) for cell in cells[:count]]


def centred_spread(count: int, area: Box, headroom: float) -> list[Box]:
    """A box for each sheet, in the middle of the area, with `headroom` more at its top."""
    sheets = _spread(count, area, headroom)
    spare = area.bottom - sheets[-1].bottom - headroom
    return [Box(x, y + spare / 2, w, h + headroom) for x, y, w, h in sheets]


@lru_cache(maxsize=16)
def _pixels(drawing: Drawing, w: int, h: int) -> QImage:
    """The drawing as a cached image, since hovering and picking repaint a sheet often."""
    image = QImage(max(w, 1), max(h, 1), QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER))
    with QPainter(image) as painter:
        paint_drawing(painter, drawing, QRectF(image.rect()))
    return image


def _paint_ink(painter: QPainter, sheet: Box, inner: Box, drawing: Drawing) -> None:
    rounded = QPainterPath()
    rounded.addRoundedRect(sheet.inset(1.5).rect, 13, 13)
    painter.save()
    painter.setClipPath(rounded, Qt.ClipOperation.IntersectClip)
    if isinstance(painter.device(), QWidget):
        size = painter.deviceTransform().mapRect(inner.rect).size().toSize()
        painter.drawImage(inner.rect, _pixels(drawing, size.width(), size.height()))
    else:
        place_drawing(painter, drawing, inner.rect)
    painter.restore()


def paint_sheet(
    painter: QPainter,
    box: Box,
    drawing: Drawing | None,
    letter: str = "",
    *,
    edge: str = "line",
    ticked: bool = False,
) -> None:
    """Paints a sheet with its letter. With no `drawing`, it stands for a real sheet of paper."""
    sheet = box.inset(MARGIN)
    panel(painter, sheet.inset(3 if ticked else 1), PAPER, None, 14)
    w = min(sheet.w, (sheet.h + MARGIN) * 4 / 3)  # Up to the edge, as a fill must be.
    inner = sheet.centred(w, w * 3 / 4)
    if drawing is None:
        type_size = round(box.h / (2 if letter else 8))
        write(painter, inner, letter or tr("subtexto.paper"), type_size, LIGHT["soft"], HEAVY)
    else:
        _paint_ink(painter, sheet, inner, drawing)
    panel(painter, sheet, None, edge, 14, 6 if ticked else 2)
    if letter and drawing is not None:
        badge = Box(box.x + 1, box.y + 1, 36, 36)
        panel(painter, badge, LIGHT[edge if ticked else "ink"], PAPER)
        write(painter, badge, letter, 20, PAPER, HEAVY)
    if ticked:
        middle = QPointF(box.right - 19, box.y + 19)
        use(painter, LIGHT[edge])
        painter.drawEllipse(middle, 17, 17)
        icon(painter, Box(middle.x() - 10, middle.y() - 10, 20, 20), "tick", PAPER)


def typed_letter(event: QKeyEvent, letters: Sequence[str]) -> str | None:
    """The drawing that a key stands for, under any keyboard layout."""
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return None
    key, text = latin_key(event), event.text().upper()
    return next((letter for letter in letters if letter == text or ord(letter) == key), None)
