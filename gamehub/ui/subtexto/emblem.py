"""Subtexto's emblem: two sheets of clues."""

import json

from PySide6.QtGui import QPainter

from gamehub.locations import RESOURCES
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel, pen, polygon

# Each sheet's lines: a colour, and x, y, x, y and so on, on a grid of 100 by 75.
_LINES = RESOURCES / "icons" / "two-sheets.json"


def paint_two_sheets(painter: QPainter, box: Box) -> None:
    """Paints the emblem with a plain pen: real ink would make the home screen wait."""
    sheet, lines = Box(-108, -81, 216, 162), json.loads(_LINES.read_bytes())
    for x, angle, name in ((112, -6, "suitcase"), (318, 5, "plane-window")):
        painter.save()
        map_onto(painter, box, 430, 200)
        painter.translate(x, 100)
        painter.rotate(angle)
        panel(painter, sheet, "#FBF6EC", "#E4DBC8", 14)
        map_onto(painter, sheet, 100, 75)
        for ink, numbers in lines[name]:
            painter.setPen(pen(ink, 1.5))
            painter.drawPolyline(polygon(*numbers))
        painter.restore()
