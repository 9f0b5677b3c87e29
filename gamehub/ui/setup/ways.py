"""The ways of playing as pictures, each on a card with its name and its length."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.model.ink import doodles
from gamehub.ui.ahorcado.art.emblem import paint_emblem
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import icon, map_onto, panel, pen, polygon, use, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, LIGHT
from gamehub.ui.kit.tokens import COLOURS, token
from gamehub.ui.kit.widgets import Action

# Paints on a grid of 200 by 100.
Picture = Callable[[QPainter], None]
_WHITE, _INK, _SKIN = "#FFFFFF", LIGHT["ink"], "#F2C79B"
_CASE = "#5A6184"


class Way(NamedTuple):
    name: str
    picture: Picture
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


def _doodle(painter: QPainter, box: Box, name: str) -> None:
    painter.save()
    map_onto(painter, box, *doodles.GRID)
    for ink, path in doodles.marks(name):
        painter.setPen(pen(ink, 3))
        painter.drawPolyline([QPointF(point.real, point.imag) for point in path])
    painter.restore()


def _laptop(painter: QPainter, box: Box, screen: str = _WHITE) -> Box:
    """Gives its screen."""
    lid = box.inset(box.w / 12, 0).band(0, box.h - 9)
    panel(painter, lid, _CASE, None, 7)
    panel(painter, lid.inset(4), screen, None, 4)
    panel(painter, box.band(box.h - 8, 8), _CASE, None, 4)
    return lid.inset(6)


def _tilted(
    painter: QPainter, x: float, y: float, angle: float, paint: Callable[[], object]
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    paint()
    painter.restore()


def secret_vote(painter: QPainter) -> None:
    screen = _laptop(painter, Box(44, 10, 112, 82), COLOURS[2])
    token(painter, screen.inset(16), 2, _WHITE)
    token(painter, Box(2, 36, 24, 24), 1)
    token(painter, Box(176, 36, 24, 24), 3)
    for x in (30, 155):
        icon(painter, Box(x, 40, 16, 16), "right", "soft")


def open_vote(painter: QPainter) -> None:
    _doodle(painter, _laptop(painter, Box(56, 16, 88, 68)), "fish")
    for x, angle, fingers, look in ((26, 10, 2, 0), (174, -10, 3, 1)):
        _tilted(painter, x, 58, angle, partial(_hand, painter, fingers, look))


def _hand(painter: QPainter, fingers: int, look: int) -> None:
    for finger in range(4):
        raised = 30 if finger < fingers else 10
        panel(painter, Box(-17 + 8.5 * finger, -6 - raised, 8.5, raised + 16), _SKIN, _INK, 5, 1.6)
    panel(painter, Box(-17, -4, 34, 30), _SKIN, _INK, 10, 1.6)
    panel(painter, Box(-14, 23, 28, 13), COLOURS[look], None, 3)


def paper(painter: QPainter) -> None:
    for x, angle, name in ((50, -8, "house"), (126, 6, "flower")):

        def sheet(name: str = name) -> None:
            panel(painter, Box(-42, -34, 84, 68), _WHITE, LIGHT["soft"], 5, 1.6)
            _doodle(painter, Box(-38, -30, 76, 60), name)

        _tilted(painter, x, 50, angle, sheet)

    def pencil() -> None:
        panel(painter, Box(-6, -44, 12, 62), "#F0A202", _INK, 3, 1.6)
        use(painter, _SKIN, _INK, 1.6)
        painter.drawPolygon(polygon(-5, 18, 5, 18, 0, 33))

    _tilted(painter, 174, 52, 24, pencil)


def phones(painter: QPainter) -> None:
    for look, (x, angle, name) in enumerate(
        ((44, -10, "clock"), (100, 0, "fish"), (156, 10, "house"))
    ):

        def phone(look: int = look, name: str = name) -> None:
            panel(painter, Box(-24, -43, 48, 86), _WHITE, _CASE, 10, 4)
            panel(painter, Box(-17, -35, 34, 9), COLOURS[look], None, 5)
            _doodle(painter, Box(-20, -20, 40, 40), name)
            panel(painter, Box(-14, 26, 28, 8), LIGHT["action"], None, 4)

        _tilted(painter, x, 50, angle, phone)


def _tiles(painter: QPainter, box: Box, letters: str) -> None:
    for cell, letter in zip(box.grid(len(letters), 1, 4), letters, strict=True):
        blank = letter == "_"
        panel(painter, cell, "line" if blank else LIGHT["right"], None, 6)
        write(painter, cell, letter, 24, "soft" if blank else _WHITE, HEAVY)


def classic(painter: QPainter) -> None:
    paint_emblem(painter, Box(0, 0, 84, 100))
    _tiles(painter, Box(92, 30, 108, 42), "S_L")


def no_vowels(painter: QPainter) -> None:
    _tiles(painter, Box(30, 4, 140, 42), "L_N_")
    write(painter, Box(20, 54, 160, 42), "A E I O U", 28, "soft", HEAVY)
    painter.setPen(pen("wrong", 4))
    painter.drawLine(26, 80, 174, 70)


def betting(painter: QPainter) -> None:
    for stake, x in enumerate((42, 100, 158), 1):
        use(painter, "#FFC94A", LIGHT["wood"], 2)
        for chip in range(2 * stake):
            painter.drawEllipse(QPointF(x, 86 - 8 * chip), 24, 9)
        write(painter, Box(x - 20, 52 - 16 * stake, 40, 32), str(stake), 26, weight=HEAVY)


def group(painter: QPainter) -> None:
    _tiles(painter, Box(46, 4, 108, 42), "M_R")
    for look, cell in enumerate(Box(8, 60, 184, 32).grid(5, 1, 6)):
        token(painter, cell, look)
