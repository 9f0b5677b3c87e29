"""Which column holds the words, and which the hints."""

from collections.abc import Sequence
from typing import NamedTuple

from gamehub.model.words.reading.job import Job, named_option
from gamehub.model.words.reading.markers import is_label
from gamehub.model.words.reading.names import Role, columns_named, role_of
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, most, word_count

_ALL, _NONE = "all", "none"
_MOST_OPTIONS = 3


class Columns(NamedTuple):
    words: list[int]
    hint: int | None


class _Column(NamedTuple):
    place: int
    name: str
    values: list[str]

    @property
    def is_text(self) -> bool:
        return not most(map(is_label, self.values))

    @property
    def repeats(self) -> bool:
        """As a category or a level does."""
        return len(self.values) > 2 and 3 * len(set(self.values)) <= 2 * len(self.values)

    @property
    def length(self) -> float:
        return sum(map(word_count, self.values)) / len(self.values)

    @property
    def option(self) -> Option:
        return named_option(self.place, self.name or f"{self.values[0]}…")


def columns_of(rows: Sequence[Row], names: list[str], word_first: bool, job: Job) -> Columns:
    header = Row(0, names)
    columns = [
        _Column(place, header.cell(place), values)
        for place in range(max(len(row.cells) for row in rows))
        if (values := [cell for row in rows if (cell := row.cell(place))])
    ]
    words, hints = columns_named(names, Role.WORD), columns_named(names, Role.HINT)
    if word_first and not (words and hints):
        text = [column.place for column in columns if column.is_text]
        # Numbers may have a column of their own before the words.
        first = text[0] if text and len(columns) > 2 else 0
        return Columns([first], first + 1)
    free = [c for c in columns if c.place not in hints and role_of(c.name) is not Role.OTHER]
    if len(words) > 1 and len({names[place].lower() for place in words}) == 1:
        twins = [column for column in columns if column.place in words]
        words = _word_columns(twins, len(rows), job) if twins else words[:1]
    elif words:
        words = words[:1]
    else:
        words = _word_columns(free or columns, len(rows), job)
    if len(words) > 1:
        return Columns(words, None)
    if hints := [place for place in hints if place != words[0]]:
        # Of two tables side by side, each has its hints on its right.
        alike = [place for place in hints if names[place] == names[hints[0]]]
        return Columns(words, next((place for place in alike if place > words[0]), hints[0]))
    return Columns(words, _hint_column([c for c in free if c.place != words[0]], words[0], job))


def _word_columns(columns: list[_Column], height: int, job: Job) -> list[int]:
    text = [column for column in columns if column.is_text] or columns[-1:]
    varied = [column for column in text if not column.repeats] or text
    first = best = text[0] if text[0].length <= 2 < varied[0].length else varied[0]
    for other in varied:
        if other.place <= first.place:
            continue
        # Every row has a word, and words are shorter than hints.
        fuller = len(other.values) - len(best.values)
        shorter = other.length <= 2 and best.length >= other.length + 1
        sparse = fuller > len(best.values)
        if sparse or (fuller >= 0 and shorter) or (fuller > 0 and other.length < best.length):
            best = other
    rivals = [
        column
        for column in varied
        if column is not best
        and 2 * len(column.values) > height
        and (column.length < best.length + 1 or column is first)
    ]
    if not rivals:
        return [best.place]
    offered = sorted([best, *rivals[: _MOST_OPTIONS - 1]])
    options = [column.option for column in offered]
    grid = most((column.length <= 2 for column in varied), 0.7)
    if grid:
        options.append(Option(_ALL, "reading.all_columns"))
    default = _ALL if grid and height == 1 and len(varied) > 2 else str(best.place)
    chosen = job.ask("word_column", "reading.ask_word_column", options, default)
    return [column.place for column in varied] if chosen == _ALL else [int(chosen)]


def _hint_column(columns: list[_Column], word: int, job: Job) -> int | None:
    text = [column for column in columns if column.is_text]
    varied = [column for column in text if not column.repeats] or text
    if len(varied) == 1 and not (varied[0].name and varied[0].repeats):
        return varied[0].place
    if varied:
        offered = sorted(varied, key=lambda column: -round(column.length))[:_MOST_OPTIONS]
        default = _NONE if offered[0].repeats and offered[0].name else str(offered[0].place)
    else:
        # Numbers after a word may be its hint (siete, 7), or only a level.
        offered = [c for c in columns if c.place > word and not c.values[0].isalpha()][:1]
        if not offered:
            return None
        levels = offered[0].repeats or set(offered[0].values) <= {"1", "2", "3"}
        default = _NONE if levels else str(offered[0].place)
    options = [*(column.option for column in sorted(offered)), Option(_NONE, "reading.no_column")]
    chosen = job.ask("hint_column", "reading.ask_hint_column", options, default)
    return None if chosen == _NONE else int(chosen)
