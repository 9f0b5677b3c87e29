"""Today's drawings on the second display, for those who wait."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from gamehub.model.ink.drawing import Drawing
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CREAM, GOLD
from gamehub.ui.show.props import Words
from gamehub.ui.show.sheets import FramedDrawing, sheet_in

_COLUMNS, _ROWS = 3, 2
_CAPTION = 62
_TILTS = (-2, 1.5, -1, 2, -1.5, 1)


class Hung(NamedTuple):
    author: str
    word: str
    drawing: Drawing


@runtime_checkable
class HasWall(Protocol):
    """An open match on the second display. Its screens cannot reach the store themselves."""

    def todays_drawings(self) -> list[Hung]: ...


def wall_for(drawings: Sequence[Hung], turn: int) -> list[Hung]:
    """Those on show in that turn: each turn has the next few."""
    count = min(len(drawings), _COLUMNS * _ROWS)
    return [drawings[(turn * count + at) % len(drawings)] for at in range(count)]


def hang(show: Show, box: Box, drawings: Sequence[Hung]) -> None:
    cells = box.grid(2 if len(drawings) <= 4 else _COLUMNS, _ROWS, 18)
    for one, cell, tilt in zip(drawings, cells, _TILTS, strict=False):
        sheet = sheet_in(cell.band(0, cell.h - _CAPTION))
        caption = Box(cell.x, sheet.bottom + 6, cell.w, _CAPTION)
        show.add(sheet, FramedDrawing(one.drawing), tilt=tilt)
        show.add(caption.band(0, 32), Words(one.word, 26, GOLD))
        show.add(caption.band(30, 28), Words(one.author, 20, CREAM))
