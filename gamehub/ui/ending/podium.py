"""The podium as a show: for the window, and for the album's cover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.engine.results import Result
from gamehub.session.seats import Seat
from gamehub.text import isolated, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, text_width, write
from gamehub.ui.kit.theme import BOLD, HEAVY
from gamehub.ui.kit.tokens import token
from gamehub.ui.kit.wording import plain_number, points
from gamehub.ui.show.actors import Actor, Show
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import CREAM, GOLD, HAZE, INK, LILAC, WHITE
from gamehub.ui.show.motions import Motion, appear, enter, hop, pop, slam
from gamehub.ui.show.props import Pill, Words, paint_rays
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound

AWARDS_SHOWN = 4
_STEP_HEIGHTS = {1: 0.36, 2: 0.27, 3: 0.2, 4: 0.15}  # Shares of the podium's own.
_ARRIVALS = {4: 0.1, 3: 0.1, 2: 0.6, 1: 1.3}  # Seconds: the winner comes last.
_CROWNED = 1.7
TILTS = (-5, 4, -3, 4, -4, 5)


@dataclass(frozen=True)
class Podium:
    """Stages the podium. A game's subclass may hang things round it, and change the portraits."""

    heading: str
    result: Result
    seats: Sequence[Seat]
    awards: Sequence[str] = ()
    foot: float = 92  # Left free for the buttons.

    @property
    def standing(self) -> Mapping[str, int]:
        """The step of each player on the podium. Winners with no points stand on the floor."""
        return self.result.steps or dict.fromkeys(self.result.winners, 1)

    def __call__(self, box: Box) -> Show:
        show, tall, foot = Show(), box.h - 720, self.foot * box.h / 720
        seats = {seat.name: seat for seat in self.seats}
        placed = [seats[name] for name in self.standing]
        others = [seats[name] for name in self.result.ranking if name not in self.standing]
        award_rows, other_rows = ceil(len(self.awards) / 2), ceil(len(others) / 6)
        awards = box.inset(32, 0).band(box.h - foot - 41 * award_rows, 41 * award_rows)
        rest = box.inset(32, 0).band(awards.y - 6 - 44 * other_rows, 44 * other_rows)
        top = 136 + tall / 6
        scene = box.inset(24, 0).band(top, rest.y - 10 - top)
        width = (scene.w - 756) / 2 - 22
        left, right = (side.grid(1, 3, 14) for side in (scene.part(0, width), scene.part(-width)))
        self.decorate(show, [place for pair in zip(right, left, strict=True) for place in pair])
        self._steps(show, scene.centred(756, scene.h), placed)
        for row in range(other_rows):
            self._others(show, rest.band(44 * row, 38), others[6 * row :][:6])
        cells = [
            cell
            for row in range(award_rows)
            for cell in awards.band(41 * row, 35).row(len(self.awards[2 * row :][:2]), 600, 14)
        ]
        for number, (cell, award) in enumerate(zip(cells, self.awards, strict=False)):
            show.add(cell, partial(_paint_award, award), pop(_CROWNED + 0.7 + 0.35 * number))
        heading = box.inset(150, 0).band(top - 88, 84)
        show.add(heading, Words(self.heading, 66, GOLD), slam(_CROWNED))
        if placed:
            show.cue(0, Sound.DRUM_ROLL)
            show.cue(_CROWNED, Sound.PODIUM)
            # Clear of the buttons, which would be painted again in every frame.
            show.actors.append(confetti(body_of(box).inset(-32, 14), _CROWNED))
        return show

    def decorate(self, show: Show, places: list[Box]) -> None:
        """Decorates the six `places` round the podium. Each has its tilt in `TILTS`."""

    def add_portrait(self, show: Show, cell: Box, seat: Seat, place: int, *motions: Motion) -> None:
        side = min(cell.w, cell.h, 150 if place == 1 else 110)
        medal = cell.centred(side, side)._replace(y=cell.bottom - side)
        show.add(medal, partial(self._paint_medal, seat), *motions)

    def _paint_medal(self, seat: Seat, painter: QPainter, box: Box) -> None:
        panel(painter, box, WHITE, GOLD, box.w, box.w / 16)
        self.paint_face(seat, painter, box)

    def paint_face(self, seat: Seat, painter: QPainter, medal: Box) -> None:
        token(painter, medal.inset(medal.w / 4.4), seat.look)

    def _steps(self, show: Show, area: Box, placed: list[Seat]) -> None:
        standing = self.standing
        steps = {n: [seat for seat in placed if standing[seat.name] == n] for n in (2, 1, 3, 4)}
        steps = {place: seats for place, seats in steps.items() if seats}
        widest = 244 if len(steps) >= 3 else 340 if len(steps) == 2 else 560
        columns = area.row(len(steps), widest, 12)
        for column, (place, seats) in zip(columns, steps.items(), strict=True):
            at, height = _ARRIVALS[place], area.h * _STEP_HEIGHTS[place if self.result.steps else 4]
            step, above = column.band(area.h - height, height), column.band(0, area.h - height - 8)
            if place == 1:
                rays = Actor(above.centred(420, above.h + 20), paint_rays, appear(_CROWNED))
                show.actors.insert(0, rays)
            score = self.result.scores[seats[0].name]
            if self.result.steps:
                block = partial(_paint_step, score, GOLD if place == 1 else LILAC)
                show.add(step, block, enter(at, dy=70))
            else:
                show.add(step, Words(points(score), 30, CREAM), appear(at + 0.3))
            self._stand(show, above, seats, place)

    def _stand(self, show: Show, above: Box, seats: list[Seat], place: int) -> None:
        """Adds the names on one step and, where there is room, a portrait over each."""
        at = _ARRIVALS[place] + 0.3
        columns = 2 if len(seats) > 5 and above.w > 300 else 1
        rows = ceil(len(seats) / columns)
        height = min(52 * rows, above.h)
        names = above.band(above.h - height, height)
        joy = [hop(_CROWNED + 0.3, 14)] if place == 1 else []
        for cell, seat in zip(names.grid(columns, rows, 5), seats, strict=False):
            pill = Pill(seat.name, seat.look)
            show.add(pill.within(cell), pill, pop(at))
        room = min(above.h - height - 14, 200)
        if room < 60:
            return
        cells = above.band(above.h - height - 14 - room, room).row(len(seats), 236, 8)
        for cell, seat in zip(cells, seats, strict=True):
            self.add_portrait(show, cell, seat, place, pop(at + 0.15), *joy)

    def _others(self, show: Show, row: Box, seats: Sequence[Seat]) -> None:
        for cell, seat in zip(row.row(len(seats), 250, 8), seats, strict=True):
            label = f"{plain_number(self.result.scores[seat.name])} · {isolated(seat.name)}"
            pill = Pill(label, seat.look, CREAM)
            show.add(pill.within(cell), pill, appear(0))


def _paint_step(score: int, fill: str, painter: QPainter, box: Box) -> None:
    panel(painter, box, fill, None, 16)
    panel(painter, box.inset(8, 0).band(6, 6), "#55FFFFFF", None, 3)
    face, unit = box.band(10, min(box.h - 12, 100)), tr("ending.unit", n=abs(score))
    size = min(68, int(face.h * 0.9))
    figure = text_width(plain_number(score), size, HEAVY) + 10
    line = face.centred(min(face.w - 8, figure + text_width(unit, 24) + 2), face.h)
    write(painter, line.part(0, figure), plain_number(score), size, INK, HEAVY)
    write(painter, line.part(figure).band(size / 4, face.h - size / 8), unit, 24, INK)


def _paint_award(award: str, painter: QPainter, box: Box) -> None:
    panel(painter, box, HAZE, None, box.h)
    token(painter, box.part(8, 28), 16)
    write(painter, box.part(40, box.w - 56), award, 21, CREAM, BOLD)
