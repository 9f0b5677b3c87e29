"""A person's character and name, on a button of any size."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import write_name
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.tokens import token
from gamehub.ui.kit.widgets import Art


def paint_name_chip(
    painter: QPainter, box: Box, name: str, look: int, face: Art | None = None
) -> None:
    side = min(box.h - 4, box.w / 4)
    (face or partial(token, look=look))(painter, box.part(6, side))
    write_name(
        painter, box.part(side + 10, box.w - side - 16), name, 22 if box.h > 36 else 18, "ink", LEFT
    )
