"""An exercise's boxes, with what stands beside them, broken into lines."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.words.exercises import Cell, Exercise, Kind, Word
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import CENTRE
from gamehub.ui.kit.theme import BOLD
from gamehub.ui.words.worksheet.lettering import Label, use_line

# In points: 7 mm, which a child's letter needs.
SIDE = 20
_BETWEEN_LINES, _BETWEEN_WORDS, _BESIDE = 5, 12, 6
_LETTER_SIZE, _ASIDE_SIZE = 13, 12
_HYPHEN = Cell("-", Kind.SIGN)


class Piece(NamedTuple):
    """What stays on one line: a word's cells or else an aside, with the `gap` before it."""

    width: float
    gap: float
    cells: Word = ()
    aside: str = ""


Line = list[Piece]


def _cell_width(cell: Cell) -> float:
    return Label(cell.text, _LETTER_SIZE, BOLD).width + 5 if cell.kind is Kind.SIGN else SIDE


def _piece(cells: Word, gap: float) -> Piece:
    return Piece(sum(map(_cell_width, cells)), gap, cells)


def _parts(word: Word, width: float) -> Iterator[Word]:
    """The word, which is hyphenated only if no line could hold it."""
    while word[1:] and _piece(word, 0).width > width:
        room, count = width - _cell_width(_HYPHEN), 1
        while _piece(word[: count + 1], 0).width <= room:
            count += 1
        yield (*word[:count], _HYPHEN)
        word = word[count:]
    yield word


def pieces(exercise: Exercise, width: float) -> list[Piece]:
    """None is wider than `width`."""

    def aside(text: str) -> list[Piece]:
        natural = Label(text, _ASIDE_SIZE).width
        return [Piece(min(width, natural), _BESIDE, aside=text)] if text else []

    parts = [part for word in exercise.words for part in _parts(word, width)]
    words = [_piece(part, _BETWEEN_WORDS if at else _BESIDE) for at, part in enumerate(parts)]
    return [*aside(exercise.puzzle.before), *words, *aside(exercise.puzzle.after)]


def in_lines(row: list[Piece], width: float) -> list[Line]:
    lines: list[Line] = []
    used = 0.0
    for piece in row:
        used += piece.gap + piece.width
        if lines and used <= width:
            lines[-1].append(piece)
        else:
            lines.append([piece._replace(gap=0)])
            used = piece.width
    return lines


def height_of(lines: list[Line]) -> float:
    return len(lines) * (SIDE + _BETWEEN_LINES) - _BETWEEN_LINES


def paint_lines(painter: QPainter, lines: list[Line], left: float, top: float) -> None:
    for at, line in enumerate(lines):
        x, y = left, top + at * (SIDE + _BETWEEN_LINES)
        for piece in line:
            box = Box(x + piece.gap, y, piece.width, SIDE)
            if piece.aside:
                Label(piece.aside, _ASIDE_SIZE).paint(painter, box)
            _paint_cells(painter, box, piece.cells)
            x = box.right


def _paint_cells(painter: QPainter, box: Box, cells: Word) -> None:
    x = box.x
    for cell in cells:
        place = Box(x, box.y, _cell_width(cell), box.h)
        if cell.kind is not Kind.SIGN:
            use_line(painter, 0.7)
            painter.drawRect(place.rect)
        if cell.kind is not Kind.BLANK:
            Label(cell.text, _LETTER_SIZE, BOLD).paint(painter, place, CENTRE)
        x = place.right
