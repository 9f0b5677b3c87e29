"""A drawing's number of fingers, for the open vote."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from gamehub.model.subtexto.options import fingers_for
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel, pen, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.lights import GOLD, INK, WHITE

# From the knuckle to the tip, on a grid of 20 by 24, in the order in which they are raised.
_FINGERS = (
    QLineF(6.9, 13, 5.6, 3.6),
    QLineF(10.1, 13, 10, 2),
    QLineF(13.2, 13, 14.2, 3.2),
    QLineF(16, 14, 18, 6.4),
    QLineF(7, 19, 1.8, 13.6),
)
_PALM = Box(5.2, 11.6, 12.6, 11.4)


def _paint_hands(painter: QPainter, box: Box, count: int) -> None:
    hands = [5, count - 5] if count > 5 else [count]
    for cell, raised in zip(box.grid(len(hands), 1, 0), hands, strict=True):
        painter.save()
        map_onto(painter, cell, 20, 24)
        panel(painter, _PALM, GOLD, None, 4.6)
        painter.setPen(pen(GOLD, 2.8))
        for number, finger in enumerate(_FINGERS):
            painter.drawLine(
                finger if number < raised else QLineF(finger.p1(), finger.pointAt(0.22))
            )
        painter.restore()


@dataclass(frozen=True)
class FingerBadge:
    """A drawing's number and its hand, from the left of the box and as high as it."""

    letter: str

    def __call__(self, painter: QPainter, corner: Box) -> None:
        count, h = fingers_for(self.letter), corner.h
        hands = 0.66 * h * (2 if count > 5 else 1)
        number = h * (0.86 if count > 9 else 0.52)
        badge = corner.part(0, 0.5 * h + hands + number)
        panel(painter, badge, INK, WHITE, h / 3)
        write(painter, badge.part(0.2 * h, number), str(count), round(h * 0.62), WHITE, HEAVY)
        _paint_hands(painter, badge.part(0.28 * h + number, hands).inset(0, h * 0.13), count)
