"""The games' emblems: the gallows, its gentle twin, and two sheets of clues."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from gamehub.model.subtexto import doodles
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel, pen, use

_W, _H = 300, 380
_FRAME = ((20, 366, 135, 359, 250, 366), (72, 366, 62, 190, 72, 16), (72, 16, 160, 9, 246, 16))
_BRACE = (71, 94, 106, 50, 148, 15)
_LIMBS = (
    (236, 152, 239, 198, 236, 244),
    (236, 176, 216, 196, 190, 218),
    (237, 176, 258, 196, 282, 218),
    (236, 244, 222, 278, 198, 310),
    (236, 244, 250, 278, 274, 310),
)
# In the order in which they fly away.
_BALLOONS = (
    (42, 132, "#D8402B"),
    (262, 128, "#2F62D9"),
    (84, 62, "#F0A202"),
    (220, 58, "#1E9160"),
    (112, 136, "#C04C9B"),
    (168, 104, "#6C55D6"),
)


def _curve(
    painter: QPainter, points: tuple[float, ...], ink: str, width: float, drawn: float = 1
) -> None:
    path = QPainterPath(QPointF(*points[:2]))
    path.quadTo(*points[2:])
    _trace(painter, path, ink, width, drawn)


def _trace(painter: QPainter, path: QPainterPath, ink: str, width: float, drawn: float) -> None:
    line = pen(ink, width)
    if drawn < 1:
        line.setDashPattern([max(0.01, path.length() * drawn / width), 999])
    painter.strokePath(path, line)


def _face(painter: QPainter, x: float, y: float, smile: float, *, asleep: bool = False) -> None:
    for side in (-12, 12):
        if asleep:
            _curve(painter, (x + side - 5, y - 6, x + side, y, x + side + 5, y - 6), "ink", 3.5)
        else:
            use(painter, "ink")
            painter.drawEllipse(QPointF(x + side, y - 5), 3.6, 3.6)
    level = y + 15 - smile / 3
    _curve(painter, (x - 12, level, x, level + smile, x + 12, level), "ink", 4)


def paint_gallows(
    painter: QPainter,
    box: Box,
    parts: int,
    drawn: float = 1,
    *,
    gentle: bool = False,
    saved: bool = False,
) -> None:
    """`drawn` is how far the newest part has come. `saved` is a round that was solved."""
    painter.save()
    map_onto(painter, box, _W, _H)
    smile = 12 if saved else 8 - 3 * parts
    (_balloons if gentle else _gallows)(painter, parts, drawn, smile)
    painter.restore()


def _gallows(painter: QPainter, parts: int, drawn: float, smile: float) -> None:
    _curve(painter, (236, 16, 238, 46, 236, 76), "gold", 5.5)
    for beam in (*_FRAME, _BRACE):
        _curve(painter, beam, "wood", 12)
    if parts:
        head = QPainterPath(QPointF(236, 76))
        head.arcTo(198, 76, 76, 76, 90, 360)
        _trace(painter, head, "ink", 7.5, drawn if parts == 1 else 1)
        if parts > 1 or drawn > 0.8:
            _face(painter, 236, 114, smile, asleep=parts > len(_LIMBS))
    for number, limb in enumerate(_LIMBS[: max(0, parts - 1)], 2):
        _curve(painter, limb, "ink", 7.5, drawn if number == parts else 1)


def _balloons(painter: QPainter, parts: int, drawn: float, smile: float) -> None:
    _curve(painter, _FRAME[0], "right", 9)
    for number, (x, y, fill) in enumerate(_BALLOONS, 1):
        flown = drawn if number == parts else float(number < parts)
        painter.setOpacity(1 - flown)
        lift = -50 * flown
        _curve(painter, (x, y + 40 + lift, (x + 180) / 2, 200 + lift, 180, 250 + lift), "soft", 2)
        use(painter, fill)
        painter.drawEllipse(QPointF(x, y + lift), 34, 41)
        painter.drawEllipse(QPointF(x, y + 42 + lift), 5, 4)
        _curve(
            painter,
            (x - 20, y - 8 + lift, x - 19, y - 24 + lift, x - 7, y - 28 + lift),
            "#FFFFFF",
            4,
        )
    painter.setOpacity(1)
    for limb in (
        (124, 268, 126, 296, 124, 322),
        (125, 288, 160, 284, 180, 250),
        (124, 288, 104, 298, 92, 316),
        (124, 322, 114, 340, 104, 358),
        (124, 322, 134, 340, 144, 358),
    ):
        _curve(painter, limb, "ink", 7)
    use(painter, "card", "ink", 7)
    painter.drawEllipse(QPointF(122, 236), 33, 33)
    _face(painter, 122, 236, max(smile, -3))


def paint_two_sheets(painter: QPainter, box: Box) -> None:
    """With a plain pen: real ink would make the home screen wait."""
    sheet = Box(-108, -81, 216, 162)
    for x, angle, name in ((112, -6, "suitcase"), (318, 5, "plane-window")):
        painter.save()
        map_onto(painter, box, 430, 200)
        painter.translate(x, 100)
        painter.rotate(angle)
        panel(painter, sheet, "#FBF6EC", "#E4DBC8", 14)
        map_onto(painter, sheet, *doodles.GRID)
        for ink, path in doodles.marks(name):
            painter.setPen(pen(ink, 1.5))
            painter.drawPolyline([QPointF(point.real, point.imag) for point in path])
        painter.restore()
