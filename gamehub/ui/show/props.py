"""Art for the stage: words, names and badges. Each is called with a painter and a box."""

from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import (
    CENTRE,
    LEFT,
    icon,
    map_onto,
    panel,
    polygon,
    shortened,
    text_width,
    use,
    write,
)
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import token
from gamehub.ui.show.lights import GOLD, INK, NIGHT, RED, SHADOW, WHITE, fading

_NAME_HEIGHT = 0.58  # Of a pill's own.


def lowered(box: Box, by: float) -> Box:
    return box._replace(y=box.y + by)


@dataclass(frozen=True)
class Words:
    """A text as large as fits, up to `size`. Large ones cast a shadow."""

    text: str
    size: int
    ink: str = WHITE
    weight: int = HEAVY
    align: int = CENTRE

    def __call__(self, painter: QPainter, box: Box) -> None:
        if self.size >= 40:
            under = lowered(box, min(self.size / 16, 7))
            write(painter, under, self.text, self.size, SHADOW, self.weight, self.align)
        write(painter, box, self.text, self.size, self.ink, self.weight, self.align)


@dataclass(frozen=True)
class Pill:
    """A player's character and name, filling the box. A long name shrinks, then is cut short."""

    name: str
    look: int
    fill: str = WHITE

    def width(self, height: float) -> float:
        """The width that the whole name needs."""
        return 1.56 * height + text_width(self.name, round(height * _NAME_HEIGHT), HEAVY)

    def within(self, box: Box) -> Box:
        return box.centred(min(box.w, self.width(box.h)), box.h)

    def __call__(self, painter: QPainter, box: Box) -> None:
        panel(painter, box.inset(-2.5), NIGHT, None, box.h)  # Or it would melt into a sheet.
        panel(painter, box, self.fill, None, box.h)
        token(painter, box.part(box.h * 0.12, box.h * 0.94), self.look)
        room = box.part(1.14 * box.h, box.w - 1.46 * box.h)
        size = round(box.h * _NAME_HEIGHT)
        smallest = max(min(size, 16), round(size * 0.6))
        while size > smallest and text_width(self.name, size, HEAVY) > room.w - 1:
            size -= 1
        write(painter, room, shortened(self.name, room.w - 1, size, HEAVY), size, INK, HEAVY, LEFT)


@dataclass(frozen=True)
class Character:
    """A player's character alone."""

    look: int

    def __call__(self, painter: QPainter, box: Box) -> None:
        token(painter, box.inset(-2.5), self.look)


def paint_pencil(painter: QPainter, box: Box) -> None:
    """Marks a name as a drawing's author."""
    panel(painter, box, NIGHT, GOLD, box.h, box.h / 16)
    painter.save()
    map_onto(painter, box.inset(box.h / 6), 24, 24)
    use(painter, GOLD)
    painter.drawPolygon(polygon(6.5, 13, 16.5, 3, 21, 7.5, 11, 17.5))
    use(painter, WHITE)
    painter.drawPolygon(polygon(5.6, 14.2, 9.8, 18.4, 3, 21))
    painter.restore()


@dataclass(frozen=True)
class Badge:
    """A disc or a lozenge, with a few characters or one of the kit's icons."""

    text: str = ""
    fill: str = GOLD
    ink: str = INK
    glyph: str = ""

    def __call__(self, painter: QPainter, box: Box) -> None:
        panel(painter, lowered(box.inset(-1), box.h / 18), SHADOW, None, box.h)
        panel(painter, box, self.fill, None, box.h)
        if self.glyph:
            icon(painter, box.inset(box.h * 0.2), self.glyph, self.ink)
        else:
            write(
                painter, box.inset(box.h / 12, 0), self.text, round(box.h * 0.62), self.ink, HEAVY
            )


@dataclass(frozen=True)
class Stamp:
    text: str

    def __call__(self, painter: QPainter, box: Box) -> None:
        panel(painter, lowered(box, 5), SHADOW, None, 14)
        panel(painter, box, RED, None, 14)
        panel(painter, box.inset(5), None, WHITE, 10, 3)
        write(painter, box.inset(16, 6), self.text, round(box.h * 0.56), WHITE, HEAVY)


def paint_rays(painter: QPainter, box: Box) -> None:
    """A sunburst, to go behind the one big thing."""
    painter.save()
    painter.translate(box.centre)
    painter.scale(box.w / 2, box.h / 2)
    light = QRadialGradient(QPointF(), 1)
    light.setStops([(0, QColor(255, 214, 110, 84)), (1, QColor(255, 214, 110, 0))])
    use(painter, None)
    painter.setBrush(fading(painter, light))
    for ray in range(14):
        one, other = tau * ray / 14, tau * (ray + 0.5) / 14
        painter.drawPolygon(polygon(0, 0, cos(one), sin(one), cos(other), sin(other)))
    painter.restore()
