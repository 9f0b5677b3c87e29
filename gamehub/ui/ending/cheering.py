"""The people of the podium: on a step, or in the crowd beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from gamehub.session.seats import Seat
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes, write_name
from gamehub.ui.kit.paint import CENTRE, map_onto, polygon, use
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import GOLD, INK, WHITE
from gamehub.ui.show.motions import Motion, hop, pop, slam

CROWNED = 1.7  # Seconds into the show.
_SMALLEST_NAMED = 76  # A smaller place has no room for a name that can be read.

PaintFace = Callable[[Seat, QPainter, Box], None]


@dataclass(frozen=True)
class Name:
    """On one line. A long one shrinks, and then is shortened."""

    name: str
    size: int
    ink: str = WHITE

    def __call__(self, painter: QPainter, box: Box) -> None:
        write_name(painter, box, self.name, self.size, self.ink, CENTRE, HEAVY)


def add_cheering(
    show: Show, box: Box, seat: Seat, face: PaintFace, at: float, *, crowned: bool = False
) -> None:
    """A character that comes `at` that second and jumps for joy, a little out of step."""
    jumps: Motion = hop(CROWNED + 0.2 + seat.look % 5 * 0.07, box.h / 6, 5)
    show.add(box, lambda painter, area: face(seat, painter, area), pop(at), jumps)
    if crowned:
        crown = Box(box.x + 0.29 * box.w, box.y - 0.17 * box.h, 0.42 * box.w, 0.3 * box.h)
        show.add(crown, _paint_crown, slam(CROWNED), jumps, tilt=-8)


def add_crowd(
    show: Show, area: Box, seats: Sequence[Seat], face: PaintFace, at: float, *, named: bool
) -> None:
    """Fills the area from its floor up. If `named`, each has their name, where there is room."""
    cells = crowd_boxes(area, len(seats), 1, 130)
    top = min((cell.y for cell in cells), default=0)
    for cell, seat in zip(cells, seats, strict=True):
        place = cell._replace(y=area.bottom - (cell.bottom - top))
        caption = 26 * (named and cell.h >= _SMALLEST_NAMED)
        side = min(place.w, place.h - caption)
        add_cheering(show, place.centred(side, place.h).band(0, side), seat, face, at)
        if caption:
            show.add(place.inset(2, 0).band(side, caption), Name(seat.name, 20), pop(at))


def _paint_crown(painter: QPainter, box: Box) -> None:
    painter.save()
    map_onto(painter, box, 42, 30)
    points = polygon(6, 28, 2, 7, 13, 15, 21, 2, 29, 15, 40, 7, 36, 28)
    for edge, width in ((WHITE, 7), (INK, 3)):
        use(painter, GOLD, edge, width)
        painter.drawPolygon(points)
    use(painter, "#F0543C")
    painter.drawEllipse(Box(18, 17, 6, 6).rect)
    painter.restore()
