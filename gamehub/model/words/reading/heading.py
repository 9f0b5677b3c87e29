"""The title and the header above the words, if there are any."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from gamehub.model.letters import fold
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.contents import Contents, contents_of, is_data, is_tag
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.markers import is_label, marker_for
from gamehub.model.words.reading.names import (
    Role,
    is_header,
    is_of_series,
    is_plain_name,
    is_topic,
    languages_in,
    may_be_header,
    name_of,
    role_of,
)
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, capitalised, most, word_count

_TITLE_WORD = re.compile(
    r"\b(lista de|list of|word list|palabras|words|vocabulario|vocabulary|spelling|ahorcado"
    r"|hangman|(semana|week|unidad|unit|tema|lecci[oó]n|lesson|grado|grade|lista?) \d+)\b",
    re.I,
)
# What programs call a column that nobody named.
_BLANK_NAME = re.compile(r"(col(umna?)?|field|campo|unnamed:)[ _]?(\d+| [a-z])|[01]", re.I)
_TELLING = re.compile(r"(traduccion|translation|frecuencia|frequency|categor(ia|y)|rank)$")
_MOST_TITLE_ROWS = 4
# Signs of a title are added up: one is a reason to ask, two a title, three beyond doubt.
_LIKELY, _SURE = 2, 3


class Heading(NamedTuple):
    title: str
    names: list[str]
    body: list[Row]


def split_heading(rows: list[Row], job: Job) -> Heading:
    """Lists in the job every row that is not in the body."""
    top = rows[: limits.HEADING_ROWS]
    for index, row in enumerate(top):
        if is_header(row.cells):
            if not _are_words(top[:index], row):
                return under_header(top[:index], row, rows[index + 1 :], job)
            # Sorting a sheet can leave its header among the words.
            if all(map(is_plain_name, row.filled[:2])):
                return under_header([], row, rows[:index] + rows[index + 1 :], job)
    if len(rows) < 2:
        return Heading("", [], rows)
    sample = rows[: limits.SAMPLE_ROWS]
    for index, row in enumerate(sample[: min(_MOST_TITLE_ROWS, len(sample) - 1)]):
        apart = not row.marked and _stands_apart(sample, index)
        if apart and (signs := _header_signs(row, sample[index + 1 :])):
            if not _is_heading(signs, job):
                return Heading("", [], rows)
            heading = under_header(top[:index], row, rows[index + 1 :], job)
            return heading if len(row.filled) > 1 else heading._replace(names=[])
    size, signs = _unnamed_heading(sample)
    if not _is_heading(signs, job):
        return Heading("", [], rows)
    last = rows[size - 1]
    if len(last.filled) > 1 and not _has_gap(last, rows[size]) and _is_row_of_names(last):
        return under_header(top[: size - 1], last, rows[size:], job)
    return Heading(_title(top[:size], job), [], rows[size:])


def under_header(above: Sequence[Row], header: Row, below: list[Row], job: Job) -> Heading:
    """Long lists repeat their header on every page."""
    body = [row for row in below if row.cells != header.cells]
    for row in [header, *(row for row in below if row.cells == header.cells)]:
        job.pass_over(row.number, ", ".join(row.filled), "reading.is_header")
    names = ["" if _BLANK_NAME.fullmatch(cell) else cell for cell in header.cells]
    return Heading(_title(above, job), names, body)


def _header_signs(row: Row, below: Sequence[Row]) -> int:
    cells = row.filled
    names = [name for cell in cells if (name := name_of(cell))]
    columns = [c for c in contents_of(below, row.cells) if c.name]
    # In a list of languages or of topics, the first one heads nothing.
    if any(most(role_of(value) is Role.LANGUAGE for value in c.values) for c in columns):
        return 0
    if len(cells) == 1:
        language = any(name.role is Role.LANGUAGE and name.telling for name in names)
        return _LIKELY * (may_be_header(cells) or language or bool(_BLANK_NAME.fullmatch(cells[0])))
    if len(languages_in(cells)) > 1 and (len(names) == len(cells) or _is_row_of_names(row)):
        return _SURE
    if all(map(_BLANK_NAME.fullmatch, cells)):
        return _SURE
    if any(_is_like(c.name, c) for c in columns):
        return 0
    # Text over a column of numbers, ids or parts of speech.
    if any(all(map(is_data, c.values)) or c.is_tags for c in columns) and _is_short(row):
        typed = [c for c in columns if all(map(is_data, c.values)) or c.is_tags]
        if any(role_of(c.name) is Role.OTHER for c in typed):
            return _SURE
        if any(not c.is_tags and (names or len(c.values) > 1) for c in typed):
            return _LIKELY
    if len(cells) == len(names) == 2 and names[0].role is names[1].role:
        # `número, number` is a word and its translation.
        return _LIKELY if any(name.plain for name in names) else 1
    if may_be_header(cells):
        loose = not any(name.telling for name in names) and len(cells) == 2
        return _LIKELY if _is_row_of_names(row) and not loose else 1
    if most(map(is_topic, cells)) and not most(is_topic(other.filled[0]) for other in below):
        return _LIKELY if len(cells) > 2 or not _translates(cells) else 0
    telling = any(
        _TELLING.match(fold(cell)) or languages_in([cell]) for cell in cells if len(cell) > 3
    )
    return _LIKELY * (
        _is_short(row) and (telling or (len(cells) > 2 and 2 * len(names) > len(cells)))
    )


def _is_like(cell: str, column: Contents) -> bool:
    """Whether the cell is just one more of its column's numbers or parts of speech."""
    if column.is_tags:
        return is_tag(cell) and cell in column.values
    return not column.is_text and is_data(cell) and not role_of(cell)


def _translates(cells: Sequence[str]) -> bool:
    """As `animales, animals` does. Topics in a header are numbered or capitalised."""
    return not all(is_of_series(cell) or capitalised(cell) for cell in cells)


def _is_short(row: Row) -> bool:
    return all(word_count(cell) <= 3 for cell in row.cells)


def _is_heading(signs: int, job: Job) -> bool:
    if not 0 < signs < _SURE:
        return signs > 0
    options = [Option("heading", "reading.top_heading"), Option("word", "reading.top_word")]
    default = "heading" if signs >= _LIKELY else "word"
    return job.ask("first_row", "reading.ask_first_row", options, default) == "heading"


def _title(rows: Sequence[Row], job: Job) -> str:
    for row in rows:
        job.pass_over(row.number, ", ".join(row.filled), "reading.is_title")
    return ", ".join(rows[0].filled).rstrip(": ") if rows else ""


def _has_gap(row: Row, following: Row) -> bool:
    return following.number > row.number + 1


def _is_row_of_names(row: Row) -> bool:
    return all(word_count(cell) <= 2 for cell in row.cells)


def _are_words(above: Sequence[Row], header: Row) -> bool:
    """Whether the rows above a header are shaped like the table's own."""
    if len(above) < 2 or _has_gap(above[-1], header):
        return False
    return most(len(row.filled) > 1 and not row.filled[0].endswith(":") for row in above)


def _stands_apart(rows: Sequence[Row], index: int) -> bool:
    """Whether the rows above this one could be a title, so that it could be a header."""
    if index == 0:
        return True
    row, above, below = rows[index], rows[:index], rows[index + 1 :]
    if not capitalised(above[0].filled[0]) or any(len(other.filled) > 1 for other in above):
        return False
    if len(row.filled) > 1 or _has_gap(above[-1], row):
        return True
    return capitalised(row.filled[0]) and not most(capitalised(r.filled[0]) for r in below)


def _unnamed_heading(rows: Sequence[Row]) -> tuple[int, int]:
    """How many rows at the top may be a heading, and how many signs say so."""
    marker = marker_for([row.filled[0] for row in rows])
    numbered = [
        bool(row.marked or marker.match(row.filled[0]))
        or (len(row.filled) > 1 and is_label(row.filled[0]))
        for row in rows
    ]
    size = len(list(takewhile(lambda is_numbered: not is_numbered, numbered)))
    if size == 0:
        return 1, 0
    if size <= min(_MOST_TITLE_ROWS, len(rows) - 2) and most(numbered[size:], 0.8):
        return size, _SURE if capitalised(rows[0].filled[0]) else _LIKELY
    gaps = [index for index, pair in enumerate(pairwise(rows), 1) if _has_gap(*pair)]
    if gaps and 1 < gaps[0] <= _MOST_TITLE_ROWS:
        block, rest = rows[: gaps[0]], rows[gaps[0] :]
        if _signs(rows[0], rest, gap=True) >= _SURE and len(block[0].filled) == 1:
            lone = all(len(row.filled) == 1 for row in block)
            if lone and (most(len(row.filled) > 1 for row in rest) or _are_titles(block)):
                return len(block), _LIKELY
    # Where every row has a gap after it, the first one's says nothing.
    gap = gaps[:1] == [1] and 2 * (len(gaps) - 1) < len(rows) - 2
    return 1, _signs(rows[0], rows[1:], gap)


def _are_titles(rows: Sequence[Row]) -> bool:
    return all(capitalised(row.filled[0]) for row in rows)


def _signs(row: Row, rest: Sequence[Row], gap: bool) -> int:
    text = row.filled[0]
    firsts = [other.filled[0] for other in rest]
    alone = len(row.filled) == 1
    with_hints = most(len(other.filled) > 1 for other in rest)
    if alone and text.endswith(":") and not most(first.endswith(":") for first in firsts[:3]):
        return _SURE if capitalised(text) else 1
    titled = bool(_TITLE_WORD.search(text)) and word_count(text) > 1
    if not capitalised(text):
        return (titled + gap) if titled else 0
    phrases = most(word_count(first) > 2 for first in firsts)
    small = most((first[:1].islower() for first in firsts), 0.7)
    shouts = text.isupper() and len(text) > 4 and not any(map(str.isupper, firsts))
    if not alone:
        short_hints = most(_is_row_of_names(other) for other in rest)
        named = _is_row_of_names(row) and all(map(capitalised, row.filled))
        if titled:
            return 1 + gap + small
        if named:
            return small + (small and not short_hints and shouts) + gap
        # A class or a date beside the title: `Animales, 3.º B`.
        return gap * (small + any(character.isdigit() for character in "".join(row.cells)))
    return (
        gap
        + small
        + shouts
        + (with_hints and (gap or small or all(len(other.filled) > 1 for other in rest)))
        + titled * (1 if phrases else 2)
        + (gap and word_count(text) > 1 and most(word_count(first) == 1 for first in firsts))
        + (gap and phrases and word_count(text) <= 2)
    )
