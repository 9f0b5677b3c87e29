"""Whether a first row names its columns, where the names alone do not settle it."""

import re
from collections.abc import Sequence

from gamehub.model.words.letters import fold
from gamehub.model.words.reading import vocabulary
from gamehub.model.words.reading.contents import Contents, contents_of, is_data, is_tag
from gamehub.model.words.reading.names import (
    Role,
    folded,
    is_of_series,
    is_topic,
    languages_in,
    may_be_header,
    name_of,
    role_of,
)
from gamehub.model.words.reading.rows import Row, capitalised, most, word_count

# Signs of a heading are added up: one is a reason to ask, two a heading, three beyond doubt.
POSSIBLE, LIKELY, SURE = 1, 2, 3
_BLANK_NAME = re.compile(r"(col(umna?)?|field|campo|unnamed:)[ _]?(\d+| [a-z])|[01]", re.I)
_HEX = re.compile(r"[a-f]{6,}")
_TELLING = folded("traducción translation frecuencia frequency categoría category rank")
_SUBJECTS = [folded(words) for words in vocabulary.SUBJECTS]


def is_blank_name(cell: str) -> bool:
    """Whether it is what programs call a column that nobody named."""
    return bool(_BLANK_NAME.fullmatch(cell))


def is_row_of_names(row: Row) -> bool:
    return all(word_count(cell) <= 2 for cell in row.cells)


def header_signs(row: Row, below: Sequence[Row]) -> int:
    cells = row.filled
    columns = [column for column in contents_of(below, row.cells) if column.name]
    bilingual = len(languages_in(cells)) > 1
    # In a list of languages, the first one heads nothing.
    if any(most(role_of(value) is Role.LANGUAGE for value in c.values) for c in columns) and (
        not bilingual or most(len(languages_in(other.cells)) > 1 for other in below)
    ):
        return 0
    if len(cells) == 1:
        return _lone_signs(cells[0], columns)
    if all(map(is_blank_name, cells)):
        return SURE
    if bilingual and (all(map(role_of, cells)) or is_row_of_names(row)):
        return SURE
    if any(map(_is_like_the_rest, columns)):
        return 0
    return (
        _signs_in_kinds(row, columns) or _signs_in_names(row, below) or _signs_in_case(row, columns)
    )


def _lone_signs(cell: str, columns: list[Contents]) -> int:
    name = name_of(cell)
    language = name is not None and name.role is Role.LANGUAGE and name.telling
    grammar = role_of(cell) is Role.WORD and is_tag(cell) and fold(cell) != "nombre"
    if grammar and any(is_tag(value) for column in columns for value in column.values[:3]):
        return 0
    return LIKELY * (may_be_header([cell]) or language or grammar or is_blank_name(cell))


def _is_like_the_rest(column: Contents) -> bool:
    """Whether its first cell is just one more of its numbers, ids or parts of speech."""
    if column.is_tags:
        return is_tag(column.name) and column.name in column.values
    data = is_data(column.name) or _HEX.fullmatch(column.name)
    return not column.is_text and bool(data) and not role_of(column.name)


def _signs_in_kinds(row: Row, columns: list[Contents]) -> int:
    """Text over a column of numbers, ids or parts of speech."""
    typed = [column for column in columns if not column.is_text or column.is_tags]
    if any(word_count(cell) > 3 for cell in row.cells):
        return 0
    if any(role_of(column.name) is Role.OTHER for column in typed):
        return SURE
    named = any(map(role_of, row.filled))
    numbers = [column for column in typed if not column.is_tags]
    return LIKELY * any(
        named or (len(c.values) > 1 and all(map(is_data, c.values))) for c in numbers
    )


def _signs_in_names(row: Row, below: Sequence[Row]) -> int:
    cells = row.filled
    names = [name for cell in cells if (name := name_of(cell))]
    if len(cells) == len(names) == 2 and names[0].role is names[1].role:
        # `número, number` is a word and its translation.
        return LIKELY if any(name.plain for name in names) else POSSIBLE
    if may_be_header(cells):
        loose = not any(name.telling for name in names) and len(cells) == 2
        return LIKELY if is_row_of_names(row) and not loose else POSSIBLE
    if most(map(is_topic, cells)) and not most(is_topic(other.filled[0]) for other in below):
        # Unlike `animales, animals`, topics in a header are numbered or capitalised.
        return LIKELY * (len(cells) > 2 or all(is_of_series(c) or capitalised(c) for c in cells))
    keys = set(map(fold, cells))
    if len(keys) > 1 and any(keys <= subjects for subjects in _SUBJECTS):
        return LIKELY
    telling = keys & _TELLING or languages_in([cell for cell in cells if len(cell) > 3])
    mostly_named = len(cells) > 2 and 2 * len(names) > len(cells)
    return LIKELY * (all(word_count(cell) <= 3 for cell in cells) and bool(telling or mostly_named))


def _signs_in_case(row: Row, columns: list[Contents]) -> int:
    """Capitals over columns that have none."""
    small = (len(c.values) > 1 and not most(map(capitalised, c.values), 0.1) for c in columns)
    named = is_row_of_names(row) and all(map(capitalised, row.filled))
    return LIKELY * (named and len(columns) > 1 and all(small))
