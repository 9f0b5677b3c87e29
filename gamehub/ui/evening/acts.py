"""The acts of an evening's shows, for the window and for its keepsake. The crowning is apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.evening.points import Row
from gamehub.session.evening.memories import BestWord
from gamehub.session.game import Picture
from gamehub.session.seats import Controller, Seat
from gamehub.ui.ending.cheering import add_crowd
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.paint import LEFT, RIGHT, panel, write
from gamehub.ui.kit.theme import BOLD, HEAVY
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.kit.wording import signed
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CREAM, GOLD, HAZE, INK, LILAC, MINT, WHITE
from gamehub.ui.show.motions import Motion, appear, enter, hop, pop, slam
from gamehub.ui.show.props import Badge, Pill, Words
from gamehub.ui.show.sheets import FramedDrawing, Replayed, sheet_in
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound

_TILTS = (-3, 2, -2, 3, -2, 2)
_HEADING = 78
_MOST_IN_PILLS, _NARROWEST_PILL = 6, 150


def paint_happy(look: int, painter: QPainter, box: Box) -> None:
    token(painter, box, look, mood=Mood.HAPPY)


def add_everybody(show: Show, area: Box, looks: Mapping[str, int], *, named: bool) -> None:
    seats = [
        Seat(name, look, Controller.LAPTOP, 0, None, away=False) for name, look in looks.items()
    ]
    named &= len(seats) <= MOST_SEATED
    add_crowd(show, area, seats, lambda seat, *on: paint_happy(seat.look, *on), 0, named=named)


def _add_faces(show: Show, area: Box, looks: Sequence[int], *motions: Motion) -> None:
    for cell, look in zip(crowd_boxes(area, len(looks), 1, area.h), looks, strict=True):
        show.add(cell, partial(paint_happy, look), *motions)


def _under_heading(show: Show, box: Box, heading: str) -> Box:
    body = body_of(box)
    show.add(body.band(0, _HEADING - 8), Words(heading, 54, GOLD), slam(0.05))
    return body.band(_HEADING, body.h - _HEADING)


def _cells(area: Box, count: int, most_across: int, tallest: float, gap: float) -> list[Box]:
    """In even rows, each in the middle."""
    rows = ceil(count / most_across)
    across, block = ceil(count / rows), area.centred(area.w, min(area.h, rows * (tallest + gap)))
    widest = (area.w + gap) / max(across, 1.5) - gap
    return [
        cell
        for number, row in enumerate(block.grid(1, rows, gap))
        for cell in row.row(min(across, count - number * across), widest, gap)
    ]


@dataclass(frozen=True)
class Table:
    """The first places come in, the best last. Everybody else cheers under them, with no points.

    It keeps to the left `share` of the stage.
    """

    heading: str
    rows: Sequence[Row]
    looks: Mapping[str, int]
    gains: Mapping[str, int]
    share: float = 1
    names_the_crowd: bool = True

    def __call__(self, box: Box) -> Show:
        show = Show()
        whole = _under_heading(show, box, self.heading)
        area = whole.part(0, whole.w * self.share).band(0, whole.h - 50)
        ranked = {name for row in self.rows for name in row.names}
        crowd = {name: look for name, look in self.looks.items() if name not in ranked}
        heights = [150 if row.names[2:] else 96 for row in self.rows]
        room = area.h - (150 if crowd else 0)
        scale = min(1 if crowd else 1.5, room / max(sum(heights), 1))
        top = 0 if crowd else (room - scale * sum(heights)) / 2
        for number, (row, height) in enumerate(zip(self.rows, heights, strict=True)):
            at = 0.3 + 0.5 * (len(self.rows) - 1 - number)
            self._row(show, area.band(top, height * scale - 10), row, at)
            show.cue(at, Sound.POINTS if number else Sound.WIN)
            top += height * scale
        floor = area.band(top, area.h - top)
        # A name would single out one who is alone there.
        named = not self.rows or (self.names_the_crowd and len(crowd) > 1)
        add_everybody(
            show,
            floor.centred(floor.w, min(floor.h, 130 * ceil(len(crowd) / 5))),
            crowd,
            named=named,
        )
        return show

    def _row(self, show: Show, box: Box, row: Row, at: float) -> None:
        first, arrival = row.place == 1, enter(at, dx=-120)
        show.add(box, partial(_paint_row, row), arrival)
        middle = box.part(76, box.w - 190).inset(0, 8)
        lines = 2 if row.names[2:] else 1
        across = ceil(len(row.names) / lines)
        if len(row.names) > _MOST_IN_PILLS or middle.w / across < _NARROWEST_PILL:
            _add_faces(show, middle, [self.looks[name] for name in row.names], pop(at + 0.2))
            return
        gains = {self.gains.get(name, 0) for name in row.names}
        if len(gains) == 1 and (gain := gains.pop()):
            badge = middle.part(-70).centred(66, 38)
            show.add(badge, Badge(signed(gain), MINT), slam(at + 0.4))
            middle = middle.part(0, middle.w - 78)
        cells = middle.grid(across, lines, 6)
        for cell, name in zip(cells, row.names, strict=False):
            pill = Pill(name, self.looks[name], GOLD if first else WHITE)
            place = cell.centred(cell.w, min(cell.h, 68, cell.w / 3.6))
            show.add(place.part(0, pill.within(place).w), pill, arrival)


def _paint_row(row: Row, painter: QPainter, box: Box) -> None:
    first = row.place == 1
    panel(painter, box, HAZE, GOLD if first else None, 24, 3)
    Badge(str(row.place), GOLD if first else LILAC)(painter, box.part(14, 48).centred(48, 48))
    write(painter, box.part(-112, 94), str(row.points), 54, GOLD if first else WHITE, HEAVY, RIGHT)


@dataclass(frozen=True)
class Drawings:
    """Each is drawn again, stroke by stroke, and then signed."""

    heading: str
    pictures: Sequence[Picture]
    looks: Mapping[str, int]

    def __call__(self, box: Box) -> Show:
        show, count = Show(), len(self.pictures)
        area = _under_heading(show, box, self.heading)
        cells = _cells(area, count, 3, 400, 14)
        for number, (cell, picture) in enumerate(zip(cells, self.pictures, strict=True)):
            at, sheet = 0.4 + 0.7 * number, sheet_in(cell.band(0, cell.h - 52))
            drawn, tilt = Motion(at + 0.2, 1.2), _TILTS[number]
            show.actors.append(
                Replayed(sheet, FramedDrawing(picture.drawing), drawn, pop(at), tilt=tilt)
            )
            pill = Pill(picture.author, self.looks[picture.author])
            strip = cell._replace(y=sheet.bottom - 20, h=36)
            show.add(pill.within(strip), pill, pop(at + 1.4))
            show.add(strip.band(38, 36), Words(picture.word, 28, CREAM), appear(at + 1.4))
            show.cue(at + 1.4, Sound.HIT)
        return show


@dataclass(frozen=True)
class BestWords:
    heading: str
    words: Sequence[BestWord]

    def __call__(self, box: Box) -> Show:
        show = Show()
        area = _under_heading(show, box, self.heading)
        cells = _cells(area, len(self.words), 2, 190, 24)
        for number, (cell, best) in enumerate(zip(cells, self.words, strict=True)):
            at, card = 0.4 + 0.55 * number, cell.inset(24, 0).band(0, cell.h - 28)
            show.add(card, partial(_paint_word, best.word), slam(at), tilt=_TILTS[number] / 2)
            pill = Pill(best.seat, best.look, GOLD)
            show.add(pill.within(cell.band(cell.h - 42, 42)), pill, pop(at + 0.25))
            show.cue(at, Sound.WORD)
        return show


def _paint_word(word: str, painter: QPainter, box: Box) -> None:
    panel(painter, box, CREAM, None, 18)
    write(painter, box.inset(20, 6).band(0, box.h - 26), word, 60, INK, HEAVY)


class Mention(NamedTuple):
    """A sentence about some people, under the name of its match."""

    looks: tuple[int, ...]
    caption: str
    sentence: str


@dataclass(frozen=True)
class Mentions:
    heading: str
    mentions: Sequence[Mention]

    def __call__(self, box: Box) -> Show:
        show = Show()
        area = _under_heading(show, box, self.heading)
        count = len(self.mentions)
        cells = _cells(area, count, 1 if count <= 3 else 2, 190, 14)
        for number, (cell, mention) in enumerate(zip(cells, self.mentions, strict=True)):
            at, faces = (
                0.4 + 0.6 * number,
                cell.inset(12).part(0, 130 if mention.looks[1:] else 104),
            )
            show.add(cell, partial(_paint_mention, mention, faces.w + 24), enter(at, dy=50))
            _add_faces(show, faces, mention.looks, pop(at + 0.15), hop(at + 0.5, 14))
            show.cue(at, Sound.POINTS)
        return show


def _paint_mention(mention: Mention, indent: float, painter: QPainter, box: Box) -> None:
    panel(painter, box, HAZE, GOLD, 22)
    words = box.centred(box.w, min(box.h - 12, 124)).part(indent, box.w - indent - 14)
    write(painter, words.band(0, 26), mention.caption, 19, GOLD, BOLD, LEFT)
    write(painter, words.band(26, words.h - 26), mention.sentence, 28, WHITE, HEAVY, LEFT)
