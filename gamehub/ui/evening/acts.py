"""The acts of an evening's ending, before the crowning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.session.evening.memories import BestDrawing, BestWord
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.paint import LEFT, map_onto, panel, polygon, use, write
from gamehub.ui.kit.theme import BOLD, HEAVY
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CORAL, CREAM, GOLD, HAZE, INK, LILAC, MINT, WHITE
from gamehub.ui.show.motions import Motion, appear, enter, hop, pop, slam
from gamehub.ui.show.props import Badge, Pill, Words
from gamehub.ui.show.sheets import FramedDrawing, Replayed, sheet_in
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound

_TILTS = (-3, 2, -2)
_HEADING = 78


def paint_happy(look: int, painter: QPainter, box: Box) -> None:
    token(painter, box, look, mood=Mood.HAPPY)


def _add_faces(show: Show, area: Box, looks: Sequence[int], *motions: Motion) -> None:
    for cell, look in zip(crowd_boxes(area, len(looks), 1, area.h), looks, strict=True):
        show.add(cell, partial(paint_happy, look), *motions)


def under_heading(show: Show, box: Box, heading: str) -> Box:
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


def why_drawn(best: BestDrawing) -> str:
    if best.favourite:
        return tr("evening.the_favourite")
    return tr("evening.n_votes", n=best.picture.votes)


def why_solved(best: BestWord) -> str:
    return tr("evening.n_letters", n=best.letters)


@dataclass(frozen=True)
class Drawings:
    """Each is drawn again, stroke by stroke, and then signed."""

    heading: str
    pictures: Sequence[BestDrawing]
    looks: Mapping[str, int]

    def __call__(self, box: Box) -> Show:
        show, count = Show(), len(self.pictures)
        area = under_heading(show, box, self.heading)
        cells = _cells(area, count, 3, 400, 14)
        for number, (cell, best) in enumerate(zip(cells, self.pictures, strict=True)):
            at, picture = 0.4 + 0.7 * number, best.picture
            sheet = sheet_in(cell.inset(10, 0).band(20, cell.h - 80))
            drawn, tilt = Motion(at + 0.2, 1.2), _TILTS[number]
            show.actors.append(
                Replayed(sheet, FramedDrawing(picture.drawing), drawn, pop(at), tilt=tilt)
            )
            pill = Pill(picture.author, self.looks[picture.author])
            strip = cell._replace(y=sheet.bottom - 20, h=36)
            show.add(pill.within(strip), pill, pop(at + 1.4))
            show.add(strip.band(38, 36), Words(picture.word, 28, CREAM), appear(at + 1.4))
            reason = cell._replace(y=sheet.y - 24, h=40).centred(190, 40)
            show.add(reason, Badge(why_drawn(best)), slam(at + 1.4))
            show.cue(at + 1.4, Sound.HIT)
        return show


@dataclass(frozen=True)
class BestWords:
    heading: str
    words: Sequence[BestWord]

    def __call__(self, box: Box) -> Show:
        show = Show()
        area = under_heading(show, box, self.heading)
        cells = _cells(area, len(self.words), 2, 190, 24)
        for number, (cell, best) in enumerate(zip(cells, self.words, strict=True)):
            at, card = 0.4 + 0.55 * number, cell.inset(24, 0).band(18, cell.h - 46)
            show.add(card, partial(_paint_word, best.word), slam(at), tilt=_TILTS[number] / 2)
            pill = Pill(best.seat, best.look, GOLD)
            show.add(pill.within(cell.band(cell.h - 42, 42)), pill, pop(at + 0.25))
            show.add(
                cell.band(0, 36).centred(160, 36), Badge(why_solved(best), MINT), pop(at + 0.25)
            )
            show.cue(at, Sound.WORD)
        return show


def _paint_word(word: str, painter: QPainter, box: Box) -> None:
    panel(painter, box, CREAM, None, 18)
    write(painter, box.inset(20, 20), word, 60, INK, HEAVY)


class Mention(NamedTuple):
    """An award as it is shown: its title, whose it is, and why."""

    looks: tuple[int, ...]
    title: str
    who: str
    why: str


@dataclass(frozen=True)
class Mentions:
    heading: str
    mentions: Sequence[Mention]

    def __call__(self, box: Box) -> Show:
        show = Show()
        area = under_heading(show, box, self.heading)
        count = len(self.mentions)
        cells = _cells(area, count, 1 if count <= 3 else 2, 170, 14)
        for number, (cell, mention) in enumerate(zip(cells, self.mentions, strict=True)):
            at, faces = (
                0.4 + 0.6 * number,
                cell.inset(12).part(0, 130 if mention.looks[1:] else 104),
            )
            show.add(cell, partial(_paint_mention, mention, faces.w + 24), enter(at, dy=50))
            _add_faces(show, faces, mention.looks, pop(at + 0.15), hop(at + 0.5, 14))
            show.cue(at, Sound.POINTS)
        return show


def paint_medal(painter: QPainter, box: Box) -> None:
    painter.save()
    map_onto(painter, box, 30, 40)
    for fill, ribbon in (
        (CORAL, (3, 0, 12, 0, 19, 17, 11, 19)),
        (LILAC, (27, 0, 18, 0, 11, 17, 19, 19)),
    ):
        use(painter, fill)
        painter.drawPolygon(polygon(*ribbon))
    use(painter, GOLD, INK, 1.5)
    painter.drawEllipse(Box(2, 13, 26, 26).rect)
    use(painter, WHITE)
    star = (15, 18, 17, 23.5, 23, 23.7, 18.3, 27.4, 20, 33, 15, 29.8, 10, 33, 11.7, 27.4, 7, 23.7)
    painter.drawPolygon(polygon(*star, 13, 23.5))
    painter.restore()


def _paint_mention(mention: Mention, indent: float, painter: QPainter, box: Box) -> None:
    panel(painter, box, HAZE, GOLD, 22)
    paint_medal(painter, box.part(-72, 54).band(2, 72))
    words = box.centred(box.w, min(box.h - 16, 126)).part(indent, box.w - indent - 14)
    title, who, why = words.grid(1, 3, 0)
    write(painter, title.part(0, title.w - 64), mention.title, 32, GOLD, HEAVY, LEFT)
    write(painter, who.part(0, who.w - 64), mention.who, 27, WHITE, HEAVY, LEFT)
    write(painter, why, mention.why, 21, CREAM, BOLD, LEFT)
