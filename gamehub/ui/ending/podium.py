"""The podium as a show: for the window, and for the album's cover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gamehub.model.engine.results import Result
from gamehub.session.seats import Seat
from gamehub.text import tr
from gamehub.ui.ending.cheering import CROWNED, Name, add_cheering, add_crowd, huddle
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, text_width, write
from gamehub.ui.kit.theme import BOLD, HEAVY
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.wording import plain_number, points
from gamehub.ui.show.actors import Actor, Show
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import CREAM, GOLD, HAZE, INK, LILAC
from gamehub.ui.show.motions import appear, enter, pop, slam
from gamehub.ui.show.props import Badge, Words, paint_rays
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound

AWARDS_SHOWN = 4
_STEP_HEIGHTS = {1: 0.33, 2: 0.28, 3: 0.24, 4: 0.21}  # Shares of the podium's own.
_ARRIVALS = {4: 0.1, 3: 0.1, 2: 0.6, 1: 1.3}  # Seconds: the winner comes last.
_WIDTH, _GAP = 756, 12
_NARROWEST_PLACE = 100  # For somebody whose name is written on the step.
_NAME_HEIGHT, _NOTE_HEIGHT = 40, 28
TILTS = (-5, 4, -3, 4, -4, 5)


@dataclass(frozen=True)
class Podium:
    """Stages the podium. A game's subclass may hang things round it, and change the faces."""

    heading: str
    result: Result
    seats: Sequence[Seat]
    awards: Sequence[str] = ()
    foot: float = 92  # Left free for the buttons.
    discreet: bool = False  # Then only those on a step are named, and nobody stands apart.
    names_the_crowd: bool = True
    # By seat: a line under the score of one who is on a step.
    notes: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    @property
    def standing(self) -> Mapping[str, int]:
        """The step of each player on the podium. Winners with no points stand on the floor."""
        return self.result.steps or dict.fromkeys(() if self.discreet else self.result.winners, 1)

    @property
    def crowns(self) -> bool:
        """Whether the winners wear crowns: not after a draw in which nobody scored."""
        return self.result.drawn_at is None or self.result.drawn_at > 0

    @property
    def crowd(self) -> list[Seat]:
        """Those on no step, in seating order, so that nobody can be seen to have come last."""
        off = set(self.result.ranking) - self.standing.keys()
        return [seat for seat in self.seats if seat.name in off]

    def __call__(self, box: Box) -> Show:
        show, tall, foot = Show(), box.h - 720, self.foot * box.h / 720
        seats = {seat.name: seat for seat in self.seats}
        placed = [seats[name] for name in self.standing]
        award_rows = ceil(len(self.awards) / 2)
        awards = box.inset(32, 0).band(box.h - foot - 41 * award_rows, 41 * award_rows)
        top = 136 + tall / 6
        scene = box.inset(24, 0).band(top, awards.y - 14 - top)
        self._steps(show, scene.centred(_WIDTH, scene.h), placed)
        self._sides(show, scene, has_steps=bool(placed))
        cells = [
            cell
            for row in range(award_rows)
            for cell in awards.band(41 * row, 35).row(len(self.awards[2 * row :][:2]), 600, 14)
        ]
        for number, (cell, award) in enumerate(zip(cells, self.awards, strict=False)):
            show.add(cell, partial(_paint_award, award), pop(CROWNED + 0.7 + 0.35 * number))
        heading = box.inset(150, 0).band(top - 88, 84)
        show.add(heading, Words(self.heading, 66, GOLD), slam(CROWNED))
        if placed:
            show.cue(0, Sound.DRUM_ROLL)
            show.cue(CROWNED, Sound.PODIUM)
            # Clear of the buttons, which would be painted again in every frame.
            show.actors.append(confetti(body_of(box).inset(-32, 14), CROWNED))
        return show

    def decorate(self, show: Show, places: list[Box]) -> None:
        """Decorates the `places` round the podium, up to six. Each has its tilt in `TILTS`."""

    def paint_face(self, seat: Seat, painter: QPainter, box: Box) -> None:
        looks = _looks(seat)
        for square, look in zip(huddle(box, len(looks)), looks[::-1], strict=True):
            token(painter, square, look, mood=Mood.HAPPY)

    def breadth(self, seat: Seat) -> float:
        """How much of a step somebody takes up, where a person alone takes 1."""
        return len(_looks(seat))

    def stand(self, show: Show, room: Box, seat: Seat, at: float) -> None:
        """Brings somebody on `at` that second, in the `room` over their name."""
        won, count = self.standing[seat.name] == 1, len(_looks(seat))
        height = min(room.h / 1.2, 260 if won else 180)
        squares = huddle(room.band(room.h - 0.95 * height, height), count)
        whole = reduce(QRectF.united, (square.rect for square in squares))
        box = Box(whole.x(), whole.y(), whole.width(), whole.height())
        add_cheering(
            show, box, seat, self.paint_face, at, crowned=won and self.crowns, head=squares[0].w
        )

    def _sides(self, show: Show, scene: Box, *, has_steps: bool) -> None:
        """The crowd stands on either side, and what it leaves free is decorated."""
        width, crowd = (scene.w - _WIDTH) / 2 - 14, self.crowd
        if not has_steps:
            middle = scene.centred(_WIDTH, scene.h / 1.5)
            add_crowd(show, middle, crowd, self.paint_face, 0, named=not self.discreet, tallest=260)
            crowd = []
        # Names would single out one who is alone there, or those of a class who did worst.
        places, named = [], len(crowd) > 1 and self.names_the_crowd and not self.discreet
        for side, seats in ((scene.part(-width), crowd[1::2]), (scene.part(0, width), crowd[::2])):
            people = sum(min(len(_looks(seat)), 4) for seat in seats)
            free = sum(people <= most for most in (0, 2, 9))
            places += side.grid(1, 3, 14)[:free]
            room = side.band(side.h * free / 3, side.h * (1 - free / 3))
            add_crowd(show, room, seats, self.paint_face, 0, named=named)
        self.decorate(show, sorted(places, key=lambda place: place.y))

    def _steps(self, show: Show, area: Box, placed: list[Seat]) -> None:
        standing = self.standing
        steps = {n: [seat for seat in placed if standing[seat.name] == n] for n in (2, 1, 3, 4)}
        steps = {place: seats for place, seats in steps.items() if seats}
        shares = {
            place: min(sum(map(self.breadth, seats)), 4) ** 0.7 + 0.3 * (place == 1)
            for place, seats in steps.items()
        }
        gaps, total = _GAP * (len(steps) - 1), sum(shares.values())
        unit = min(270, (area.w - gaps) / (total or 1))
        left = (area.w - gaps - unit * total) / 2
        for place, seats in steps.items():
            self._step(show, area.part(max(0, left), unit * shares[place]), seats, place)
            left += unit * shares[place] + _GAP

    def _step(self, show: Show, column: Box, seats: list[Seat], place: int) -> None:
        """A few stand in a row, over their names. More stand as a crowd."""
        at, in_a_row = _ARRIVALS[place], column.w / len(seats) >= _NARROWEST_PLACE
        low = not self.result.steps or (not in_a_row and len(seats) == len(self.standing))
        notes = _NOTE_HEIGHT * (in_a_row and bool(self.notes))
        height = column.h * _STEP_HEIGHTS[4 if low else place] + notes
        step, above = column.band(column.h - height, height), column.band(0, column.h - height)
        if place == 1:
            rays = Actor(above.centred(420, above.h + 20), paint_rays, appear(CROWNED))
            show.actors.insert(0, rays)
        score, names = self.result.scores[seats[0].name], _NAME_HEIGHT * in_a_row
        if self.result.steps:
            block = partial(_paint_step, score, GOLD if place == 1 else LILAC, names, notes)
            show.add(step, block, enter(at, dy=70))
        else:
            said = tr("ending.level", points=points(score)) if len(seats) > 1 else points(score)
            show.add(step.band(names + 6, 36), Words(said, 28, CREAM), appear(at + 0.3))
        if not in_a_row:
            add_crowd(show, above, seats, self.paint_face, at + 0.3, named=True)
            return
        ink = INK if self.result.steps else CREAM
        for cell, seat in zip(step.inset(6, 0).grid(len(seats), 1, 6), seats, strict=True):
            self.stand(show, cell.band(-above.h, above.h), seat, at + 0.3)
            show.add(cell.inset(5, 0).band(8, names), Name(seat.name, 34, ink), pop(at + 0.3))
            if note := self.notes.get(seat.name):
                line = cell.band(cell.h - notes - 6, notes)
                show.add(line, Words(note, 22, ink, BOLD), appear(at + 0.3))


def _looks(seat: Seat) -> list[int]:
    """A team stands as its members."""
    return [one.look for one in seat.members] or [seat.look]


def _paint_step(
    score: int, fill: str, names: float, notes: float, painter: QPainter, box: Box
) -> None:
    """Leaves the height `names` free at the top, and `notes` at the bottom."""
    panel(painter, box, fill, None, 16)
    face = box.band(names + 4, min(box.h - names - notes - 8, 90))
    unit = tr("ending.unit", n=abs(score))
    size = min(64, int(face.h * 0.9))
    figure = text_width(plain_number(score), size, HEAVY) + 8
    if figure + text_width(unit, 22) > face.w - 10:
        write(painter, face, plain_number(score), size, INK, HEAVY)
        return
    line = face.centred(figure + text_width(unit, 22) + 2, face.h)
    write(painter, line.part(0, figure), plain_number(score), size, INK, HEAVY)
    write(painter, line.part(figure).band(size / 5, face.h - size / 8), unit, 22, INK)


def _paint_award(award: str, painter: QPainter, box: Box) -> None:
    panel(painter, box, HAZE, None, box.h)
    Badge(glyph="tick")(painter, box.part(8, 24).centred(24, 24))
    write(painter, box.part(40, box.w - 56), award, 21, CREAM, BOLD)
