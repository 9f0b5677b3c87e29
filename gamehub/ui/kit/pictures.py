"""Paints the app's pictures of things as they were drawn, with no robot's hand."""

from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from gamehub.locations import RESOURCES
from gamehub.model.ink.materials import ANY_COLOUR, COLOURS
from gamehub.ui.kit.box import Box

_BLUE = COLOURS[5]


def paint_picture(painter: QPainter, box: Box, name: str) -> None:
    """Paints it as large as fits in the middle of the box. Its dark lines need a light ground."""
    source = (RESOURCES / "pictures" / f"{name}.svg").read_text(encoding="utf-8")
    for code in (ANY_COLOUR, ANY_COLOUR.lower()):
        source = source.replace(code, _BLUE)
    height = min(box.h, box.w * 3 / 4)
    QSvgRenderer(source.encode()).render(painter, box.centred(height * 4 / 3, height).rect)
