"""The secret as big tiles: laid out in lines, turned over in order, and said aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache, partial
from math import ceil, cos, pi, sin
from typing import NamedTuple
from unicodedata import category

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.round import Outcome
from gamehub.model.ahorcado.view import CellState, RoundView
from gamehub.model.words.characters import clusters
from gamehub.text import tr
from gamehub.ui.ahorcado.art.shapes import AT_REST, GOLD, OUTLINE, curve, during
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import CENTRE, LEFT, RIGHT, panel, write
from gamehub.ui.kit.sprites import paint_cached
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.lights import CREAM

_WIDEST, _COMFORTABLE = 136, 62
_TALL = 1.24  # A cell's height, to its width.
# Rather than shrink below this, a word that is longer than a line is broken.
_SMALLEST_UNBROKEN = 26
_TURN = 0.3
_LEFT_TO_RIGHT = "\u200e"
_HOP = 0.1
# What stands beside the word takes cells of its own up to this length, and otherwise a line.
_SHORT_ASIDE, _ASIDE_LINE = 8, 40
_CELLS_A_CHARACTER = 0.25


class TileFace(Enum):
    SIGN = auto()
    BLANK = auto()
    LIT = auto()
    FOUND = auto()
    FRESH = auto()
    WON = auto()
    MISSED = auto()
    BEFORE = auto()
    AFTER = auto()


_ASIDES = {TileFace.BEFORE: RIGHT, TileFace.AFTER: LEFT}


class Tile(NamedTuple):
    """One character of the board, or all that stands on one side of it.

    It shows `before` until `turns_at` seconds, then turns over.
    """

    character: str
    face: TileFace
    before: TileFace | None = None
    turns_at: float = 0


def tiles_of(now: RoundView) -> tuple[Tile, ...]:
    newest = now.event.text if now.event and now.event.outcome is Outcome.HIT else None
    tiles = []
    for character, mark in zip(clusters(now.board), now.marks, strict=True):
        fresh = newest is not None and newest in now.alphabet.keys_of(character)
        if mark is CellState.GIVEN:
            tiles.append(Tile(character, TileFace.SIGN))
        elif mark is CellState.HIDDEN:
            tiles.append(Tile("", TileFace.BLANK))
        elif now.solver:
            before = TileFace.LIT if fresh or mark is CellState.MISSING else TileFace.FOUND
            tiles.append(Tile(character, TileFace.WON, before))
        elif mark is CellState.MISSING:
            tiles.append(Tile(character, TileFace.MISSED, TileFace.BLANK))
        else:
            tiles.append(
                Tile(character, *((TileFace.FRESH, TileFace.LIT) if fresh else (TileFace.FOUND,)))
            )
    turning = [at for at, tile in enumerate(tiles) if tile.before]
    # A lost word is spelled out slowly. However long, none keeps the table waiting.
    wait, step, longest = (0.5, 0.3, 2.0) if now.lost else (0.08, 0.09 if now.solver else 0.18, 1.0)
    for order, at in enumerate(turning):
        tiles[at] = tiles[at]._replace(turns_at=wait + order * min(step, longest / len(turning)))
    first = [Tile(now.before, TileFace.BEFORE)] if now.before else []
    last = [Tile(now.after, TileFace.AFTER)] if now.after else []
    return (*first, *tiles, *last)


def spelled_out(now: RoundView) -> tuple[Tile, ...]:
    """The tiles of a board that nobody has played on, turning to gold one by one."""
    slow = tiles_of(replace(now, lost=True))
    return tuple(tile._replace(face=TileFace.WON) if tile.before else tile for tile in slow)


def seconds_to_turn(tiles: Sequence[Tile]) -> float:
    return max((tile.turns_at + _TURN for tile in tiles if tile.before), default=0)


def _lines(board: list[str], columns: int) -> list[range]:
    lines, start = [], 0
    while len(board) - start > columns:
        spaces = [at for at in range(start, start + columns + 1) if board[at] == " "]
        end = spaces[-1] if spaces else start + columns
        lines.append(range(start, end))
        start = end + bool(spaces)
    return [*lines, range(start, len(board))]


def cells(tiles: Sequence[Tile], area: Box) -> dict[int, Box]:
    """A box for each tile, as large as can be with all of them in the area."""
    spans = list(map(_span, tiles))
    shape = "".join(
        (" " if t.character == " " else "_") * n for t, n in zip(tiles, spans, strict=True)
    )
    line = min(_ASIDE_LINE, area.h / 5)
    above, below = line * (not spans[0]), line * (not spans[-1])
    grid = _cells(shape, area.band(above, area.h - above - below))
    boxes, start = {}, 0
    for at, span in enumerate(spans):
        if not span:
            top = grid[len(shape) - 1].bottom if at else grid[0].y - line
            boxes[at] = area._replace(y=top, h=line)
        elif first := grid.get(start):
            row = [grid[n] for n in range(start, start + span) if grid[n].y == first.y]
            boxes[at] = first._replace(w=first.w * len(row))
        start += span
    return boxes


def _span(tile: Tile) -> int:
    """How many cells it takes. None if it needs a line to itself."""
    if tile.face not in _ASIDES:
        return 1
    length = len(tile.character)
    return ceil((length + 1) * _CELLS_A_CHARACTER) if length <= _SHORT_ASIDE else 0


@lru_cache(maxsize=8)
def _cells(shape: str, area: Box) -> dict[int, Box]:
    longest = max(map(len, shape.split(" ")))
    for side in range(_WIDEST, 5, -1):
        columns = max(1, int(area.w // side))
        lines = _lines(list(shape), columns)
        whole = longest <= columns or side <= _SMALLEST_UNBROKEN
        # A line is not broken where slightly smaller letters would keep it whole.
        nearly_one_line = len(lines) > 1 and len(shape) * max(_COMFORTABLE, side * 0.8) <= area.w
        if whole and not nearly_one_line and (len(lines) + _HOP) * side * _TALL <= area.h:
            break
    block = area.centred(area.w, (len(lines) + _HOP) * side * _TALL)
    rows = block.band(_HOP * side * _TALL, len(lines) * side * _TALL).grid(1, len(lines), 0)
    return {
        at: box
        for line, row in zip(lines, rows, strict=True)
        for at, box in zip(line, row.row(len(line), side, 0), strict=True)
    }


def turning(tiles: Sequence[Tile], area: Box, before: float, seconds: float) -> Iterator[Box]:
    """The areas to repaint for the tiles that move between those two times."""
    for at, cell in cells(tiles, area).items():
        tile = tiles[at]
        if tile.before and before <= tile.turns_at + _TURN and tile.turns_at <= seconds:
            yield _reach(cell)


def changed(
    tiles: Sequence[Tile], earlier: Sequence[Tile], area: Box, *, turning: bool
) -> Iterator[Box]:
    """The areas of the tiles that differ from `earlier`: those that will turn, or the others."""
    for at, cell in cells(tiles, area).items():
        if tiles[at] != earlier[at] and bool(tiles[at].before) == turning:
            yield _reach(cell)


def _reach(cell: Box) -> Box:
    return cell.band(-cell.h * _HOP, cell.h * (1 + _HOP)).inset(-2)


def _is_foreign(tile: Tile) -> bool:
    first = tile.character[:1]
    return (
        tile.face is TileFace.SIGN and not first.isascii() and not category(first).startswith("P")
    )


@lru_cache(maxsize=2)
def _pieces(tiles: tuple[Tile, ...], area: Box) -> list[tuple[Tile, Box]]:
    """Each tile and its box. A run of another script or emoji is one piece, to keep its joins."""
    pieces: list[tuple[Tile, Box]] = []
    gap = ""
    for at, box in cells(tiles, area).items():
        tile = tiles[at]
        if tile.character == " ":
            gap = " "
            continue
        if pieces and pieces[-1][1].y == box.y and _is_foreign(pieces[-1][0]) and _is_foreign(tile):
            start, first = pieces.pop()
            tile = tile._replace(character=start.character + gap + tile.character)
            box = first._replace(w=box.right - first.x)
        pieces.append((tile, box))
        gap = ""
    return pieces


def paint_tiles(
    painter: QPainter,
    area: Box,
    tiles: Sequence[Tile],
    seconds: float = AT_REST,
    *,
    on_stage: bool = False,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    clip = painter.clipBoundingRect() if painter.hasClipping() else area.rect
    left, right = clip.left(), clip.right()
    for (character, face, before, turns_at), box in _pieces(tuple(tiles), area):
        if box.right < left or box.x > right:
            continue
        if face in _ASIDES:
            _paint_aside(painter, box, Tile(character, face), CREAM if on_stage else "soft")
            continue
        turned = during(seconds, turns_at, _TURN) if before else 1
        if before and turned < 0.5:
            face = before
        if face in (TileFace.BLANK, TileFace.LIT):
            character = ""
        box = box.band(-box.h * _HOP * sin(pi * turned), box.h)
        paint = partial(_paint_tile, character, face, on_stage)
        key = "tile", character, face, on_stage
        paint_cached(painter, box, key, paint, squash=abs(cos(pi * turned)))


def _paint_aside(painter: QPainter, box: Box, tile: Tile, ink: str) -> None:
    if _span(tile):
        size, inner = max(14, round(box.h * 0.4)), box.inset(box.h * 0.04, 0)
        write(painter, inner, tile.character, size, ink, align=_ASIDES[tile.face])
    else:
        write(painter, box, tile.character, 28, ink, align=CENTRE)


def _paint_tile(
    character: str, face: TileFace, on_stage: bool, painter: QPainter, cell: Box
) -> None:
    hollow, edge = ("#30354B", "#12141D") if theme.dark else ("#EDE4D0", "#D6CBB2")
    fill, under, ink = {
        TileFace.SIGN: (None, None, CREAM if on_stage else "ink"),
        TileFace.BLANK: (CREAM, None, OUTLINE) if on_stage else (hollow, None, "soft"),
        TileFace.LIT: (GOLD, "#D99A1C", OUTLINE),
        TileFace.FOUND: ("#FFFFFF", edge, OUTLINE),
        TileFace.FRESH: ("#17835F", "#0E5A41", "#FFFFFF"),
        TileFace.WON: (GOLD, "#D99A1C", OUTLINE),
        TileFace.MISSED: ("tint", None, "action"),
    }[face]
    side = min(cell.w, cell.h / _TALL)
    box = cell.inset(side * 0.04).band(0, cell.h - side * 0.14)
    if under:
        panel(painter, box.band(side * 0.06, box.h), under, None, side * 0.15)
    if fill:
        # A letter that nobody found is outlined as well, to show without colour too.
        outline = "action" if face is TileFace.MISSED else under
        panel(painter, box, fill, outline, side * 0.15, side * (0.015 if under else 0.045))
    if character:
        shown = character.upper() if len(character.upper()) == len(character) else character
        if face is TileFace.SIGN and len(shown) > 1:
            shown = _LEFT_TO_RIGHT + shown  # Or an emoji would go to the far end of Arabic.
        write(painter, box.band(side * 0.04, box.h), shown, round(side * 0.76), ink, HEAVY)
    else:
        y, inner = box.bottom - side * 0.2, box.inset(side * 0.18)
        curve(
            painter, ink, side * 0.06, inner.x, y, inner.centre.x(), y - side / 30, inner.right, y
        )


def spoken_board(now: RoundView) -> str:
    return " ".join(filter(None, (now.before, _spoken_secret(now), now.after)))


def _spoken_secret(now: RoundView) -> str:
    if CellState.HIDDEN not in now.marks:
        return now.board
    said = (
        tr("ahorcado.blank")
        if mark is CellState.HIDDEN
        else character.strip() or tr("ahorcado.space")
        for character, mark in zip(clusters(now.board), now.marks, strict=True)
    )
    letters = sum(mark is not CellState.GIVEN for mark in now.marks)
    return f"{tr('ahorcado.letters', n=letters)}: {', '.join(said)}"
