"""The people of the podium: on a step, or in the crowd beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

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
_SHOULDER, _ROW = 0.8, 0.66  # How far apart those of a team stand, in their own size.
_TEAM_SHAPE = 1.6  # How much wider than tall a team's place in the crowd is.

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
    show: Show,
    box: Box,
    seat: Seat,
    face: PaintFace,
    at: float,
    *,
    crowned: bool = False,
    head: float = 0,
) -> None:
    """A character that comes `at` that second and jumps for joy, a little out of step.

    Where the box holds a team, `head` is the size of one of them.
    """
    jumps: Motion = hop(CROWNED + 0.2 + seat.look % 5 * 0.07, box.h / 6, 5)
    show.add(box, lambda painter, area: face(seat, painter, area), pop(at), jumps)
    if crowned:
        side = head or box.w
        crown = box.centred(0.42 * side, box.h).band(-0.17 * side, 0.3 * side)
        show.add(crown, _paint_crown, slam(CROWNED), jumps, tilt=-8)


def add_crowd(
    show: Show,
    area: Box,
    seats: Sequence[Seat],
    face: PaintFace,
    at: float,
    *,
    named: bool,
    tallest: float = 130,
) -> None:
    """Fills the area from its floor up. If `named`, each has their name, where there is room."""
    shape = _TEAM_SHAPE if any(seat.members for seat in seats) else 1
    cells = crowd_boxes(area, len(seats), shape, tallest)
    top = min((cell.y for cell in cells), default=0)
    for number, (cell, seat) in enumerate(zip(cells, seats, strict=True)):
        comes = at + 0.015 * number  # Or they would all be painted in one frame.
        place = cell._replace(y=area.bottom - (cell.bottom - top))
        caption = 26 * (named and cell.h >= _SMALLEST_NAMED)
        side = min(place.w, place.h - caption)
        width = place.w - 8 if seat.members else side
        add_cheering(show, place.centred(width, place.h).band(0, side), seat, face, comes)
        if caption:
            show.add(place.inset(2, 0).band(side, caption), Name(seat.name, 20), pop(comes))


def huddle(area: Box, count: int) -> list[Box]:
    """A square for each of a team, shoulder to shoulder on the area's floor, from the back row."""

    def size(rows: int) -> float:
        across, up = 1 + _SHOULDER * (ceil(count / rows) - 1), 1 + _ROW * (rows - 1)
        return min(area.w / across, area.h / up)

    rows = max(range(1, ceil(count / 2) + 1), key=size)  # Never in single file.
    side, columns, squares = size(rows), ceil(count / rows), []
    for number in range(count):
        row, column = divmod(number, columns)
        off_centre = column - (min(columns, count - row * columns) - 1) / 2
        x = area.centre.x() + side * (_SHOULDER * off_centre - 0.5)
        squares.append(Box(x, area.bottom - side * (1 + _ROW * row), side, side))
    return squares[::-1]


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
