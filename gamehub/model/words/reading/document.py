"""What every format is turned into: sheets of rows of cells."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gamehub.model.words.list_file import ListFile
from gamehub.model.words.reading import limits

# Inside a cell: the ends of a stretch in bold, italics or code, and a line break.
OPEN, CLOSE, BREAK = "\x02", "\x03", "\u2028"
# Stand-ins for separators that the file wrote as `&#59;` and the like, so as not to divide a line.
ESCAPED = {";": "\u037e", ",": "\ufe50", "|": "\uffe8"}


class Kind(Enum):
    LINE = auto()
    """Typed text in one cell, which a separator may yet divide."""
    CELLS = auto()
    NAMES = auto()
    """Cells that the format says are the names of the columns."""
    HEADING = auto()
    COMMENT = auto()


class Row(NamedTuple):
    """`number` counts from 1, as the user's editor does.

    `depth` is how far a line is indented, or the level of a heading. A `listed` line had a bullet
    or a number, and one with a `gap` had a blank above it. The rows of one table share a `table`.
    A `figure` is the number taken from a line such as `10 - diez`.
    """

    number: int
    cells: tuple[str, ...]
    kind: Kind = Kind.CELLS
    depth: int = 0
    listed: bool = False
    gap: bool = False
    table: int = 0
    topic: str = ""
    figure: str = ""

    @property
    def text(self) -> str:
        return self.cells[0] if len(self.cells) == 1 else " ".join(filter(None, self.cells))

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""


class Sheet(NamedTuple):
    """With `is_topic`, its name is one that somebody gave to what its words are about."""

    name: str
    rows: list[Row]
    is_topic: bool = True


class Document(NamedTuple):
    """An `exact` document is one of our own exports: its rows are taken to the letter.

    `name` is that of its file, and stands in for a title. A list that was `sent` has no sheets.
    A `rival` is the same bytes in an encoding about as likely. Each has its `spelling` of a word.
    """

    sheets: list[Sheet]
    title: str = ""
    exact: bool = False
    name: str = ""
    sent: ListFile | None = None
    rival: "Document | None" = None
    spelling: str = ""


def table_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The rows that are not blank."""
    rows: list[Row] = []
    for number, cells in numbered:
        if any(map(str.strip, cells := tuple(cells[: limits.MAX_COLUMNS]))):
            rows.append(Row(number, cells, gap=bool(rows) and number > rows[-1].number + 1))
            if len(rows) > limits.MAX_LINES:
                raise limits.too_many_rows()
    return rows
