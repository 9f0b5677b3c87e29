"""The secret as the table sees it: laid out in lines, painted, and said aloud."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from gamehub.model.ahorcado.round import Outcome
from gamehub.model.ahorcado.view import Mark, RoundView
from gamehub.model.letters import clusters, letter_of
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, pen, write
from gamehub.ui.kit.theme import HEAVY

_WIDEST, _COMFORTABLE = 64, 44
_TALL = 1.38  # A cell's height, to its width.
# Rather than shrink below this, a word that is longer than a line is broken.
_SMALLEST_UNBROKEN = 22


def _lines(board: list[str], columns: int) -> list[range]:
    lines, start = [], 0
    while len(board) - start > columns:
        spaces = [at for at in range(start, start + columns + 1) if board[at] == " "]
        end = spaces[-1] if spaces else start + columns
        lines.append(range(start, end))
        start = end + bool(spaces)
    return [*lines, range(start, len(board))]


@lru_cache(maxsize=8)
def cells(board: str, area: Box) -> dict[int, Box]:
    """A box for each character, as large as can be with all of them in the area."""
    characters = clusters(board)
    longest = max(len(clusters(word)) for word in board.split(" "))
    for side in range(_WIDEST, 5, -1):
        columns = int(area.w // side)
        lines = _lines(characters, columns)
        whole = longest <= columns or side <= _SMALLEST_UNBROKEN
        # A line is not broken where slightly smaller letters would keep it whole.
        nearly_one_line = len(lines) > 1 and len(characters) * _COMFORTABLE <= area.w
        if whole and not nearly_one_line and len(lines) * side * _TALL <= area.h:
            break
    rows = area.centred(area.w, len(lines) * side * _TALL).grid(1, len(lines), 0)
    return {
        at: box
        for line, row in zip(lines, rows, strict=True)
        for at, box in zip(line, row.row(len(line), side, 0), strict=True)
    }


def paint_blanks(painter: QPainter, area: Box, now: RoundView, pop: float = 1) -> None:
    """The letters just found grow in as `pop` goes to 1."""
    characters = clusters(now.board)
    newest = now.event.text if now.event and now.event.outcome is Outcome.HIT else None
    for at, box in cells(now.board, area).items():
        character, mark = characters[at], now.marks[at]
        shown = character.upper() if len(character.upper()) == len(character) else character
        # A letter that nobody found is boxed as well as red, to show without colour too.
        missed = mark is Mark.MISSING and now.solver is None
        if missed:
            panel(painter, box.inset(1.5), None, "wrong", box.w / 6)
        elif mark is not Mark.GIVEN:
            level, margin = box.bottom - box.w * 0.12, box.w * 0.1
            line = QPainterPath(QPointF(box.x + margin, level))
            line.quadTo(box.centre.x(), level - box.w / 25, box.right - margin, level)
            painter.strokePath(line, pen("ink", max(2, box.w / 12)))
        if mark is Mark.HIDDEN or character == " ":
            continue
        fresh = newest is not None and letter_of(character) == newest
        painter.save()
        painter.translate(box.centre - QPointF(0, box.w * 0.06))
        if fresh:
            painter.scale(0.3 + 0.7 * pop, 0.3 + 0.7 * pop)
        ink = "wrong" if missed else "right" if fresh or now.solver else "ink"
        square = Box(-box.w / 2, -box.h / 2, box.w, box.h)
        write(painter, square, shown, round(box.w * 0.84), ink, HEAVY)
        painter.restore()


def spoken_blanks(now: RoundView) -> str:
    if Mark.HIDDEN not in now.marks:
        return now.board
    said = (
        tr("ahorcado.blank") if mark is Mark.HIDDEN else character.strip() or tr("ahorcado.space")
        for character, mark in zip(clusters(now.board), now.marks, strict=True)
    )
    letters = sum(mark is not Mark.GIVEN for mark in now.marks)
    return f"{tr('ahorcado.letters', n=letters)}: {', '.join(said)}"
