"""A picture of each way of playing Subtexto, on a grid of 200 by 100."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.subtexto.robots.cast import FIRST_LOOK
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, polygon, use
from gamehub.ui.kit.pictures import paint_picture
from gamehub.ui.kit.theme import LIGHT
from gamehub.ui.kit.tokens import COLOURS, token
from gamehub.ui.setup.ways import paint_laptop, tilted

_WHITE, _INK, _SKIN = "#FFFFFF", LIGHT["ink"], "#F2C79B"


def _sheets(painter: QPainter, names: Sequence[str]) -> None:
    def sheet(name: str) -> None:
        panel(painter, Box(-38, -30, 76, 60), _WHITE, LIGHT["soft"], 5, 1.6)
        paint_picture(painter, Box(-34, -26, 68, 52), name)

    for at, name in enumerate(names):
        across = at / (len(names) - 1)
        x = 100 + (across - 0.5) * min(120, 70 * (len(names) - 1))
        tilted(painter, x, 36 + 28 * (at % 2), 16 * across - 8, partial(sheet, name))


def short(painter: QPainter) -> None:
    _sheets(painter, ("suitcase", "window"))


def full(painter: QPainter) -> None:
    _sheets(painter, ("castle", "guitar", "cat", "rainbow", "balloon"))


def open_vote(painter: QPainter) -> None:
    paint_picture(painter, paint_laptop(painter, Box(56, 16, 88, 68)), "fish")
    for x, angle, fingers, look in ((26, 10, 2, 0), (174, -10, 3, 1)):
        tilted(painter, x, 58, angle, partial(_hand, painter, fingers, look))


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
            paint_picture(painter, Box(-38, -30, 76, 60), name)

        tilted(painter, x, 50, angle, sheet)

    def pencil() -> None:
        panel(painter, Box(-6, -44, 12, 62), "#F0A202", _INK, 3, 1.6)
        use(painter, _SKIN, _INK, 1.6)
        painter.drawPolygon(polygon(-5, 18, 5, 18, 0, 33))

    tilted(painter, 174, 52, 24, pencil)


def robots(painter: QPainter, count: int) -> None:
    rows = 1 + (count > 3)
    for row, band in enumerate(Box(0, 0, 200, 100).grid(1, rows, 0)):
        looks = range(FIRST_LOOK + row, FIRST_LOOK + count, rows)
        for look, box in zip(looks, band.row(len(looks), 66, 0), strict=True):
            token(painter, box, look)
