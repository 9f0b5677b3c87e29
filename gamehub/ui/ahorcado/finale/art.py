"""The finale's art: words in the board's tiles, the rescued bear and its balloons."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.words.characters import clusters
from gamehub.session.seats import Seat
from gamehub.ui.ahorcado.art.figure import Mood, Pose, paint_figure, right_hand
from gamehub.ui.ahorcado.art.props import HOLDING, paint_balloon
from gamehub.ui.ahorcado.art.shapes import FESTIVE, curve, moved
from gamehub.ui.ahorcado.board.tiles import Tile, TileFace, paint_tiles
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, panel, shortened, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.lights import CREAM, INK

_LONGEST_IN_SMALL_TILES = 12
_BUNCH = ((-100, -140), (58, -126), (-72, -196), (38, -184), (-18, -206), (-14, -140))


class Solved(NamedTuple):
    word: str
    by: Seat


def tiles(text: str, face: TileFace) -> list[Tile]:
    return [Tile(one, face if one[0].isalnum() else TileFace.SIGN) for one in clusters(text)]


@dataclass(frozen=True)
class SmallWord:
    """A word in tiles, or on a card if it is too long for tiles that can be read."""

    word: str

    def __call__(self, painter: QPainter, box: Box) -> None:
        if len(spelled := tiles(self.word, TileFace.FOUND)) <= _LONGEST_IN_SMALL_TILES:
            paint_tiles(painter, box, spelled, on_stage=True)
        else:
            panel(painter, box, CREAM, None, 12)
            write(painter, box.inset(8, 2), shortened(self.word, 1.7 * box.w, 18), 24, INK, HEAVY)


@dataclass(frozen=True)
class Bear:
    """The bear, afloat under all six of its balloons."""

    mood: Mood

    def __call__(self, painter: QPainter, box: Box) -> None:
        pose = Pose(self.mood, (120 if self.mood is Mood.OVERJOYED else 35, HOLDING), (24, 8))
        painter.save()
        map_onto(painter, box, 260, 412)
        painter.translate(92, 222)
        hand = right_hand(pose)
        with moved(painter, hand.x(), hand.y()):
            for x, y in _BUNCH:  # The board's strings are dark, and would not show here.
                curve(painter, CREAM, 2, 0, 0, x / 5, y / 3, x, y + 40)
            for fill, (x, y) in zip(FESTIVE, _BUNCH, strict=True):
                paint_balloon(painter, fill, x, y)
        paint_figure(painter, pose)
        painter.restore()


@dataclass(frozen=True)
class Balloon:
    number: int

    def __call__(self, painter: QPainter, box: Box) -> None:
        painter.save()
        map_onto(painter, box, 72, 140)
        with moved(painter, 36, 42):
            curve(painter, CREAM, 2, 0, 46, -12, 72, 4, 96)
            paint_balloon(painter, FESTIVE[self.number % len(FESTIVE)])
        painter.restore()
