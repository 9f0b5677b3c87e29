"""A picture of each way of playing Subtexto, on a grid of 200 by 100."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import icon, panel, polygon, use
from gamehub.ui.kit.theme import LIGHT
from gamehub.ui.kit.tokens import COLOURS, token
from gamehub.ui.setup.ways import CASE, paint_doodle, tilted

_WHITE, _INK, _SKIN = "#FFFFFF", LIGHT["ink"], "#F2C79B"


def _laptop(painter: QPainter, box: Box, screen: str = _WHITE) -> Box:
    """Paints a laptop, and gives the box of its screen."""
    lid = box.inset(box.w / 12, 0).band(0, box.h - 9)
    panel(painter, lid, CASE, None, 7)
    panel(painter, lid.inset(4), screen, None, 4)
    panel(painter, box.band(box.h - 8, 8), CASE, None, 4)
    return lid.inset(6)


def secret_vote(painter: QPainter) -> None:
    screen = _laptop(painter, Box(44, 10, 112, 82), COLOURS[2])
    token(painter, screen.inset(6), 2)
    token(painter, Box(-2, 31, 34, 34), 1)
    token(painter, Box(168, 31, 34, 34), 3)
    for x in (30, 155):
        icon(painter, Box(x, 40, 16, 16), "right", "soft")


def open_vote(painter: QPainter) -> None:
    paint_doodle(painter, _laptop(painter, Box(56, 16, 88, 68)), "fish")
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
            paint_doodle(painter, Box(-38, -30, 76, 60), name)

        tilted(painter, x, 50, angle, sheet)

    def pencil() -> None:
        panel(painter, Box(-6, -44, 12, 62), "#F0A202", _INK, 3, 1.6)
        use(painter, _SKIN, _INK, 1.6)
        painter.drawPolygon(polygon(-5, 18, 5, 18, 0, 33))

    tilted(painter, 174, 52, 24, pencil)
