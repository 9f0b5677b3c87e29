"""The title and the header above the words, if there are any."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from gamehub.model.words.reading import limits
from gamehub.model.words.reading.headers import (
    LIKELY,
    SURE,
    header_signs,
    is_blank_name,
    is_row_of_names,
)
from gamehub.model.words.reading.job import Job
from gamehub.model.words.reading.markers import is_label, marker_for
from gamehub.model.words.reading.names import (
    is_header,
    is_plain_name,
    role_of,
)
from gamehub.model.words.reading.result import Option
from gamehub.model.words.reading.rows import Row, capitalised, most, word_count

_TITLE_WORD = re.compile(
    r"\b(lista de|list of|word list|palabras|words|vocabulario|vocabulary|spelling|ahorcado"
    r"|hangman|(semana|week|unidad|unit|tema|lecci[oó]n|lesson|grado|grade|lista?) \d+)\b",
    re.I,
)
_MOST_TITLE_ROWS = 4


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
    # A header may have another over it, that groups its columns.
    if (
        len(sample) > 2
        and all(map(role_of, sample[1].filled))
        and header_signs(sample[1], sample[2:]) == SURE
    ):
        return under_header(top[:1], sample[1], rows[2:], job)
    for index, row in enumerate(sample[: min(_MOST_TITLE_ROWS, len(sample) - 1)]):
        apart = not row.marked and _stands_apart(sample, index)
        if apart and (signs := header_signs(row, sample[index + 1 :])):
            if not _is_heading(signs, job):
                return Heading("", [], rows)
            heading = under_header(top[:index], row, rows[index + 1 :], job)
            return heading if len(row.filled) > 1 else heading._replace(names=[])
    size, signs = _unnamed_heading(sample)
    if not _is_heading(signs, job):
        return Heading("", [], rows)
    last = rows[size - 1]
    if len(last.filled) > 1 and not _has_gap(last, rows[size]) and is_row_of_names(last):
        return under_header(top[: size - 1], last, rows[size:], job)
    return Heading(_title(top[:size], job), [], rows[size:])


def under_header(above: Sequence[Row], header: Row, below: list[Row], job: Job) -> Heading:
    """Long lists repeat their header on every page."""
    body = [row for row in below if row.cells != header.cells]
    for row in [header, *(row for row in below if row.cells == header.cells)]:
        job.pass_over(row.number, ", ".join(row.filled), "reading.is_header")
    names = ["" if is_blank_name(cell) else cell for cell in header.cells]
    return Heading(_title(above, job), names, body)


def _is_heading(signs: int, job: Job) -> bool:
    if not 0 < signs < SURE:
        return signs > 0
    options = [Option("heading", "reading.top_heading"), Option("word", "reading.top_word")]
    default = "heading" if signs >= LIKELY else "word"
    return job.ask("first_row", "reading.ask_first_row", options, default) == "heading"


def _title(rows: Sequence[Row], job: Job) -> str:
    for row in rows:
        job.pass_over(row.number, ", ".join(row.filled), "reading.is_title")
    return ", ".join(rows[0].filled).rstrip(": ") if rows else ""


def _has_gap(row: Row, following: Row) -> bool:
    return following.number > row.number + 1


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
        return size, SURE if capitalised(rows[0].filled[0]) else LIKELY
    gaps = [index for index, pair in enumerate(pairwise(rows), 1) if _has_gap(*pair)]
    if gaps and 1 < gaps[0] <= _MOST_TITLE_ROWS:
        block, rest = rows[: gaps[0]], rows[gaps[0] :]
        if _signs(rows[0], rest, gap=True) >= SURE and len(block[0].filled) == 1:
            lone = all(len(row.filled) == 1 for row in block)
            if lone and (most(len(row.filled) > 1 for row in rest) or _are_titles(block)):
                return len(block), LIKELY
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
        return SURE if capitalised(text) else 1
    titled = bool(_TITLE_WORD.search(text)) and word_count(text) > 1
    if not capitalised(text):
        return (titled + gap) if titled else 0
    phrases = most(word_count(first) > 2 for first in firsts)
    small = most((first[:1].islower() for first in firsts), 0.7)
    shouts = text.isupper() and len(text) > 4 and not any(map(str.isupper, firsts))
    if not alone:
        short_hints = most(is_row_of_names(other) for other in rest)
        named = is_row_of_names(row) and all(map(capitalised, row.filled))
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
