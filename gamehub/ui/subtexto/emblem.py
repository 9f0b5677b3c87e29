"""Subtexto's emblem: two sheets of clues."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.ui.kit.line_art import paint_line_art
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel, pen


def paint_two_sheets(painter: QPainter, box: Box) -> None:
    """Paints the emblem with a plain pen: real ink would make the home screen wait."""
    sheet = Box(-108, -81, 216, 162)
    for x, angle, name in ((112, -6, "suitcase"), (318, 5, "plane-window")):
        painter.save()
        map_onto(painter, box, 430, 200)
        painter.translate(x, 100)
        painter.rotate(angle)
        panel(painter, sheet, "#FBF6EC", "#E4DBC8", 14)
        paint_line_art(painter, sheet, name, 1.5)
        painter.restore()
