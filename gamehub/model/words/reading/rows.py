"""Rows of cells, the form that every format is brought to, counted against the limits."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gamehub.model.words.reading import limits

# Left by web pages, terminals and fixed-width exports; nobody sees them, so nobody means them.
_UNSEEN = re.compile(r"\x1b\[[0-9;]{0,20}m|[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]")


class Row(NamedTuple):
    number: int
    cells: list[str]
    marked: bool = False
    """Whether a number or a bullet has been taken off its front."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]
    exported: bool = False
    """Whether it has the name and the header of our own export."""


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)


def clipped(cell: str) -> str:
    """Short enough to look at cheaply, yet still past the limit if it was."""
    return cell.strip()[: limits.MAX_CELL_LENGTH + 1]


def most(facts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of the facts hold."""
    held = [bool(fact) for fact in facts]
    return sum(held) > share * len(held)


def word_count(text: str) -> int:
    return len(text.split())


def capitalised(text: str) -> bool:
    return text.lstrip("¿¡\"'“«* ")[:1].isupper()


class Budget:
    """Counts what a whole file unfolds to, since a few bytes can stand for a million cells."""

    def __init__(self) -> None:
        self._cells = 0
        self._characters = 0

    def spend(self, cells: int, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > limits.MAX_CELLS or self._characters > limits.MAX_UNPACKED_BYTES:
            raise limits.too_complex()

    def add(
        self, rows: list[Row], number: int, cells: list[str], repeat: int = 1, exact: bool = False
    ) -> None:
        """Adds a sheet's row, unless it is empty. An `exact` one keeps its unseen characters."""
        self.spend(len(cells), sum(map(len, cells)))
        cells = [cell and (cell if exact else visible(cell)).strip() for cell in cells]
        if not any(cells):
            return
        check_count(len(rows) + repeat)
        self.spend(len(cells) * (repeat - 1), sum(map(len, cells)) * (repeat - 1))
        rows.extend(Row(number + offset, cells) for offset in range(repeat))


def check_count(rows: int) -> None:
    if rows > limits.MAX_ROWS + limits.HEADING_ROWS:
        raise limits.too_many_rows()
