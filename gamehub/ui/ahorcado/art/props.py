"""What the bear hangs from or holds, and where it all stands in the meadow."""

from PySide6.QtGui import QPainter

from gamehub.ui.ahorcado.art.figure import HEAD, SOLES, Pose, right_hand
from gamehub.ui.ahorcado.art.scenery import BEAM_Y, GROUND, ROPE_X
from gamehub.ui.ahorcado.art.shapes import FESTIVE, OUTLINE, blob, curve, moved, oval

_ROPE, _HEMP = 54, "#E8C27A"
FLOOR = GROUND + 14
HANGING_Y, STANDING_Y = BEAM_Y + _ROPE + HEAD, FLOOR - SOLES
PERCH = (-56, BEAM_Y - 12)
# With balloons the bear is drawn smaller, and floats higher for each that it has.
AFLOAT_X, AFLOAT_SIZE, LIFT = -20, 0.9, 13
AFLOAT_Y = FLOOR - SOLES * AFLOAT_SIZE
HOLDING = 128
# From the hand that holds them, in the order in which they burst.
_BALLOONS = ((-108, -128), (62, -122), (-72, -184), (38, -180), (-18, -204), (-18, -136))


def paint_rope(painter: QPainter, swing: float) -> None:
    with moved(painter, ROPE_X, BEAM_Y, swing):
        for ink, width in ((OUTLINE, 11), (_HEMP, 5)):
            curve(painter, ink, width, 0, 0, 0, 20, 0, _ROPE)
    for x in (-5, 5):
        oval(painter, _HEMP, ROPE_X + x, BEAM_Y, 5, 15, OUTLINE, 3)


def paint_shadow(painter: QPainter, x: float, height: float) -> None:
    oval(painter, "#26000000", x, FLOOR, max(16, 56 - height / 5), 9)


def paint_balloons(painter: QPainter, pose: Pose, burst: float) -> None:
    """Paints the balloons. `burst` counts those that are gone, the last maybe still bursting."""
    hand = right_hand(pose)
    left = [(number, *place) for number, place in enumerate(_BALLOONS) if number + 1 > burst]
    with moved(painter, hand.x(), hand.y()):
        for _, x, y in left:
            curve(painter, "#AA2B2440", 2, 0, 0, x / 5, y / 3, x, y + 40)
        for number, x, y in left:
            if burst > number:
                _pop(painter, FESTIVE[number], x, y, burst - number)
            else:
                paint_balloon(painter, FESTIVE[number], x, y)


def paint_balloon(painter: QPainter, fill: str, x: float = 0, y: float = 0) -> None:
    with moved(painter, x, y, x / 9):
        blob(painter, fill, OUTLINE, 3, 0, 36, -4, 42, -6, 47, 0, 47, 6, 47)
        oval(painter, fill, 0, 0, 33, 39, OUTLINE, 3.5)
        curve(painter, "#BBFFFFFF", 5, -21, -6, -20, -22, -8, -27)


def _pop(painter: QPainter, fill: str, x: float, y: float, gone: float) -> None:
    for ray in range(9):
        with moved(painter, x, y, 40 * ray):
            near, far = 8 + 56 * gone, 36 + 30 * gone
            curve(painter, fill, 10 * (1 - gone) + 1, near, 0, far, 0, far, 0)
