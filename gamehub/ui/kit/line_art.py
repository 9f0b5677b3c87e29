"""The few line drawings on the home screen and the set-ups, which must not wait for real ink.

resources/line_art.json has each one's lines: a colour, and x, y, x, y... on a grid of 100 by 75.
"""

import json
from functools import cache

from PySide6.QtGui import QPainter

from gamehub.locations import RESOURCES
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, pen, polygon


@cache
def _drawings() -> dict[str, list[tuple[str, list[float]]]]:
    return dict(json.loads((RESOURCES / "line_art.json").read_bytes()))


def paint_line_art(painter: QPainter, box: Box, name: str, width: float = 3) -> None:
    painter.save()
    map_onto(painter, box, 100, 75)
    for ink, numbers in _drawings()[name]:
        painter.setPen(pen(ink, width))
        painter.drawPolyline(polygon(*numbers))
    painter.restore()
