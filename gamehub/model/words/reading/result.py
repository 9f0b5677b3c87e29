"""What reading a list gives: its entries, the rows left out, the guesses and the doubts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gamehub.model.refusals import Refusal
from gamehub.model.words.entry import Entry

Progress = Callable[[float], None]

# The names of the choices that other code makes. The first two take values of `Reading.columns`.
WORD_COLUMN, HINT_COLUMN, LANGUAGE, SHEET = "word_column", "hint_column", "language", "sheet"
ALL_COLUMNS, NO_COLUMN = "all", "none"


class Pair(NamedTuple):
    word: str
    hint: str


@dataclass(frozen=True)
class Skipped:
    """`row` counts from 1, as the user's editor does. `entry` is the row uncut, to be mended.

    The `sheet` is named only where several were read.
    """

    row: int
    text: str
    why: Refusal
    entry: Entry | None = field(default=None, compare=False)
    sheet: str = ""


@dataclass(frozen=True)
class Option:
    """One answer to a question, shown as `tr(label, **details)`."""

    value: str
    label: str
    details: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    """Something that the user can overrule. `chosen` is the value that was used."""

    name: str
    prompt: str
    options: tuple[Option, ...]
    chosen: str


@dataclass(frozen=True)
class Guess:
    """Something that the reader decided unasked, shown as `tr(text, **details)`."""

    text: str
    details: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """What an answer gives: `size` entries, with the `first` of those that tell it from others."""

    option: Option
    first: tuple[Entry, ...]
    size: int


@dataclass(frozen=True)
class Doubt:
    """A sentence, shown as `tr(text, **details)`.

    Where readings are close it asks the question `name`, and has the outcome of each answer, the
    one taken first. Where the result just looks wrong it has none.
    """

    text: str
    details: dict[str, object] = field(default_factory=dict)
    name: str = ""
    outcomes: tuple[Outcome, ...] = ()


@dataclass(frozen=True)
class Column:
    """`name` is its header, if it has one, and `sample` its first cell."""

    value: str
    name: str
    sample: str


@dataclass(frozen=True)
class Reading:
    """Each row that says anything is an entry, is `skipped`, or is among the `headings`.

    Those are the titles, the header and the comments, which were never meant for words.
    """

    full_entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    title: str = ""
    questions: tuple[Question, ...] = ()
    headings: tuple[Skipped, ...] = field(default=(), compare=False)
    guesses: tuple[Guess, ...] = ()
    columns: tuple[Column, ...] = ()
    word_column: str = "0"
    hint_column: str = NO_COLUMN
    doubts: tuple[Doubt, ...] = ()
    articles_guessed: bool = False

    @cached_property
    def entries(self) -> tuple[Pair, ...]:
        """The `full_entries` without their topics."""
        return tuple(Pair(entry.word, entry.hint) for entry in self.full_entries)

    @property
    def swapped(self) -> dict[str, str]:
        """The choices that make words of the hints and hints of the words, if there are both."""
        if self.hint_column == NO_COLUMN:
            return {}
        return {WORD_COLUMN: self.hint_column, HINT_COLUMN: self.word_column}
