"""The ways of playing as pictures, each on a card with its name and its length."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.model.ink import doodles
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import icon, map_onto, panel, pen, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, LIGHT
from gamehub.ui.kit.tokens import COLOURS
from gamehub.ui.kit.widgets import Action

# Paints on a grid of 200 by 100.
WayPicture = Callable[[QPainter], None]
CASE = "#5A6184"  # Of a laptop or a phone.


class Way(NamedTuple):
    name: str
    picture: WayPicture
    title: Callable[[], str]
    length: Callable[[], str]
    chosen: Callable[[], bool]
    choose: Action


def place_way(stage: Stage, box: Box, way: Way) -> None:
    def art(painter: QPainter, card: Box) -> None:
        words = card.inset(10, 0).band(card.h - 72, 64)
        write(painter, words.band(0, 34), way.title(), 25, weight=HEAVY)
        write(painter, words.band(34, 28), way.length(), 19, "action" if way.chosen() else "soft")
        if way.chosen():
            badge = Box(card.right - 42, 12, 30, 30)
            panel(painter, badge, "action", None)
            icon(painter, badge.inset(7), "tick", "on_fill")
        map_onto(painter, card.inset(16, 0).band(12, card.h - 88), 200, 100)
        way.picture(painter)

    stage.button(
        box,
        way.name,
        way.choose,
        way.title,
        radius=22,
        chosen=way.chosen,
        described=way.length,
        art=art,
        shows=lambda: (way.title(), way.length(), way.chosen()),
    )


def paint_doodle(painter: QPainter, box: Box, name: str) -> None:
    painter.save()
    map_onto(painter, box, *doodles.GRID)
    for ink, path in doodles.marks(name):
        painter.setPen(pen(ink, 3))
        painter.drawPolyline([QPointF(point.real, point.imag) for point in path])
    painter.restore()


def tilted(
    painter: QPainter, x: float, y: float, angle: float, paint: Callable[[], object]
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    paint()
    painter.restore()


def phones(painter: QPainter) -> None:
    for look, (x, angle, name) in enumerate(
        ((44, -10, "clock"), (100, 0, "fish"), (156, 10, "house"))
    ):

        def phone(look: int = look, name: str = name) -> None:
            panel(painter, Box(-24, -43, 48, 86), "#FFFFFF", CASE, 10, 4)
            panel(painter, Box(-17, -35, 34, 9), COLOURS[look], None, 5)
            paint_doodle(painter, Box(-20, -20, 40, 40), name)
            panel(painter, Box(-14, 26, 28, 8), LIGHT["action"], None, 4)

        tilted(painter, x, 50, angle, phone)
