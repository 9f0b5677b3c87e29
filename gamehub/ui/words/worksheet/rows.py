"""One word on the worksheet, and one in the key. A row is never split between pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.words.exercises import Exercise
from gamehub.model.words.notation.articles import joined
from gamehub.text import isolated, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import RIGHT
from gamehub.ui.kit.theme import BOLD
from gamehub.ui.words.worksheet import boxes
from gamehub.ui.words.worksheet.lettering import Label, Paragraph

_SIZE = 11
_TEXT_LINE = 13.4
_AFTER_NUMBER, _GUTTER = 6, 10
# The share of a row for the clue, where the boxes stand beside it, and how tall it may then be.
_CLUE_SHARE, _TALLEST_CLUE = 0.43, 52
_TALLEST_ANSWER = 300


class Row(NamedTuple):
    """`paint` is given the row's left and top."""

    height: float
    paint: Callable[[QPainter, float, float], None]


class Column(NamedTuple):
    """The width of some rows, of which `indent` is for their numbers."""

    width: float
    indent: float

    @property
    def inner(self) -> float:
        return self.width - self.indent

    def paint_number(self, painter: QPainter, x: float, y: float, number: int) -> None:
        box = Box(x, y, self.indent - _AFTER_NUMBER, _TEXT_LINE)
        Label(f"{number}.", _SIZE, BOLD).paint(painter, box, RIGHT)


def column_for(width: float, count: int) -> Column:
    return Column(width, 7 * len(str(count)) + 5 + _AFTER_NUMBER)


def _clue(exercise: Exercise) -> list[Paragraph]:
    # A line breaks between the words' letters only if they are more than it holds.
    letters = "   /   ".join("\u00a0\u00a0".join(word) for word in exercise.jumbled)
    return [
        Paragraph(exercise.hint, _SIZE),
        Paragraph(letters and tr("worksheet.jumbled", letters=letters), _SIZE),
        Paragraph(exercise.topic and tr("worksheet.topic", topic=exercise.topic), 8),
    ]


def _height(texts: Sequence[Paragraph], width: float) -> float:
    return sum(text.height(width) for text in texts)


def _paint(painter: QPainter, texts: Sequence[Paragraph], x: float, y: float, width: float) -> None:
    for text in texts:
        y = text.paint(painter, x, y, width)


def exercise_row(number: int, exercise: Exercise, column: Column) -> Row:
    """The boxes stand beside the clue if both are short, and otherwise under it."""
    clue, pieces = _clue(exercise), boxes.pieces(exercise, column.inner)
    clue_width = column.inner * _CLUE_SHARE
    left = clue_width + _GUTTER
    clue_height = _height(clue, clue_width)
    lines = boxes.in_lines(pieces, column.inner - left)
    is_narrow = all(piece.width <= column.inner - left for piece in pieces)
    if is_narrow and len(lines) <= 2 and clue_height <= _TALLEST_CLUE:
        height = max(clue_height, boxes.height_of(lines))
        clue_top, top = (height - clue_height) / 2, (height - boxes.height_of(lines)) / 2
    else:
        clue_width, left, lines = column.inner, 0, boxes.in_lines(pieces, column.inner)
        clue_top, top = 0, _height(clue, clue_width) + 4
        height = top + boxes.height_of(lines)

    def paint(painter: QPainter, x: float, y: float) -> None:
        column.paint_number(painter, x, y + clue_top, number)
        _paint(painter, clue, x + column.indent, y + clue_top, clue_width)
        boxes.paint_lines(painter, lines, x + column.indent + left, y + top)

    return Row(height, paint)


def answer_rows(number: int, exercise: Exercise, column: Column) -> list[Row]:
    """One row, unless its other answers are so long that each needs its own."""

    def also(answers: Sequence[str]) -> Paragraph:
        listed = "; ".join(map(isolated, answers))
        return Paragraph(listed and tr("worksheet.also", answers=listed), 9)

    def row(*texts: Paragraph) -> Row:
        def paint(painter: QPainter, x: float, y: float) -> None:
            column.paint_number(painter, x, y, number)
            _paint(painter, texts, x + column.indent, y, column.inner)

        return Row(_height(texts, column.inner), paint)

    secret, before, after, _ = exercise.puzzle
    answer = Paragraph(f"{joined(isolated(before), secret)} {isolated(after)}".strip(), _SIZE, BOLD)
    whole = row(answer, also(exercise.others))
    if whole.height <= _TALLEST_ANSWER:
        return [whole]
    return [row(answer), *(row(also([other])) for other in exercise.others)]
