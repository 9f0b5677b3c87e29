"""Art for the stage: a robot, what it says, and stars."""

from cmath import rect
from dataclasses import dataclass
from math import pi

from PySide6.QtGui import QPainter

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel, polygon, use, write
from gamehub.ui.kit.theme import BOLD
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GLOW, GOLD, INK, LILAC, WHITE
from gamehub.ui.show.motions import appear, hop, pop, shake

_TAIL = 12


@dataclass(frozen=True)
class Face:
    look: int
    mood: Mood = Mood.CALM

    def __call__(self, painter: QPainter, box: Box) -> None:
        token(painter, box, self.look, mood=self.mood)


@dataclass(frozen=True)
class Bubble:
    """Something said by whoever is `below` it, or else on its left."""

    text: str
    below: bool = False

    def __call__(self, painter: QPainter, box: Box) -> None:
        panel(painter, box, WHITE, None, 22)
        use(painter, WHITE)
        if self.below:
            x, y = box.centre.x(), box.bottom - 1
            painter.drawPolygon(polygon(x - _TAIL, y, x + _TAIL, y, x, y + _TAIL))
        else:
            x, y = box.x + 1, box.centre.y()
            painter.drawPolygon(polygon(x, y - _TAIL, x, y + _TAIL, x - _TAIL, y))
        write(painter, box.inset(14, 6), self.text, 28, INK, BOLD)


@dataclass(frozen=True)
class Star:
    won: bool

    def __call__(self, painter: QPainter, box: Box) -> None:
        painter.save()
        map_onto(painter, box, 100, 100)
        use(painter, GOLD if self.won else GLOW, WHITE if self.won else LILAC, 4)
        tips = (50 + 54j + rect(25 if n % 2 else 49, pi * (n / 5 - 0.5)) for n in range(10))
        painter.drawPolygon(polygon(*(part for tip in tips for part in (tip.real, tip.imag))))
        painter.restore()


def add_robot(show: Show, box: Box, look: int, at: float, *, pleased: bool) -> None:
    """A robot that hops for joy, or shuts its eyes and shakes its head."""
    mood, motion = (Mood.HAPPY, hop(at, 22, 3)) if pleased else (Mood.ASLEEP, shake(at))
    show.add(box, Face(look, mood), appear(at - 0.2), motion)


def add_saying(show: Show, box: Box, look: int, text: str, at: float, *, pleased: bool) -> None:
    """A robot, with what it says beside it."""
    add_robot(show, box.part(0, box.h), look, at, pleased=pleased)
    show.add(box.part(box.h + 16), Bubble(text), pop(at))
