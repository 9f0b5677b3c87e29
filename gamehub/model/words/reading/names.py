"""What people call their columns, and what a name says of its column."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from gamehub.model.words.letters import fold
from gamehub.model.words.reading import vocabulary


class Role(Enum):
    WORD = auto()
    HINT = auto()
    LANGUAGE = auto()
    OTHER = auto()


class Name(NamedTuple):
    role: Role
    rank: int
    telling: bool
    """Whether it helps to tell a header from a row of words."""
    plain: bool = False
    language: str = ""


def folded(words: str) -> frozenset[str]:
    return frozenset(map(fold, words.split()))


def _names() -> dict[str, Name]:
    groups = (
        (vocabulary.PLAIN_WORD, Role.WORD, True),
        (vocabulary.WORD, Role.WORD, True),
        (vocabulary.PLAIN_HINT, Role.HINT, True),
        (vocabulary.HINT, Role.HINT, True),
        (vocabulary.OTHER, Role.OTHER, True),
        (vocabulary.EXAMPLE, Role.OTHER, True),
        (vocabulary.LOOSE_WORD, Role.WORD, False),
        (vocabulary.LOOSE_HINT, Role.HINT, False),
        (vocabulary.LOOSE_OTHER, Role.OTHER, False),
    )
    names: dict[str, Name] = {}
    for words, role, telling in groups:
        plain = words in (vocabulary.PLAIN_WORD, vocabulary.PLAIN_HINT)
        for word in words.split():
            names.setdefault(fold(word), Name(role, len(names), telling, plain))
    return names


def _languages() -> tuple[dict[str, str], dict[str, str]]:
    by_code: dict[str, str] = {}
    by_name: dict[str, str] = {}
    for line in re.split(r"\n    (?=\S)", vocabulary.LANGUAGES)[1:]:
        codes, names = (part.split() for part in line.split("/"))
        by_code |= dict.fromkeys(codes, codes[0])
        by_name |= dict.fromkeys(map(fold, names), codes[0])
    return by_code, by_name


_NAMES = _names()
_CODES, _LANGUAGES = _languages()
_FILLERS, _EXAMPLES = folded(vocabulary.FILLERS), folded(vocabulary.EXAMPLE)
_TOPICS = folded(vocabulary.TOPICS)
_LONGEST = 40
_BETWEEN = re.compile(r"[\s/()\[\]_.\-\d]+|(?<=[a-z])(?=[A-Z])")
_LOCALE = re.compile(r"([a-z]{2})[-_][a-z]{2}", re.I)
_SERIES = re.compile(
    r"(semana|week|unidad|unit|tema|topic|lecci[oó]n|lesson|grado|grade|lista?|nivel|level|d[ií]a"
    r"|day|cap[ií]tulo|chapter|parte?|bloque|grupo|group|set)[ _]?\d+\b",
    re.I,
)


@lru_cache(maxsize=4096)
def _name(cell: str) -> Name | None:
    if cell == "#":
        return _NAMES["n"]
    if re.search(r"\d{3}", cell):
        return None
    if (whole := fold(cell)) in _NAMES:
        return _NAMES[whole]
    if locale := _LOCALE.fullmatch(cell):
        cell = locale[1]
    tokens = [token for piece in _BETWEEN.split(cell) if (token := fold(piece))]
    if not 0 < len(tokens) <= 5:
        return None
    named = next((_LANGUAGES[token] for token in tokens if token in _LANGUAGES), "")
    ends = [token for token in (tokens[-1], tokens[0]) if token in _CODES]
    language = named or (_CODES[ends[0]] if ends else "")
    known = [_NAMES[token] for token in tokens if token in _NAMES]
    rest = [t for t in tokens if not (t in _NAMES or t in _LANGUAGES or t in _FILLERS or t in ends)]
    first = _NAMES.get(tokens[0])
    if first and first.plain and len(tokens) <= 4 and (rest or re.search(r"[(\d]", cell)):
        # "Pista (opcional)", "Palabras unidad 3"
        return first._replace(plain=False, language=language)
    if tokens[0] in _LANGUAGES and "(" in cell and not known:
        rest = []  # "Español (México)"
    if rest:
        return Name(Role.OTHER, 0, False) if tokens[0] in _EXAMPLES else None
    # "Word type" is no word, nor is "Word meaning".
    for role in (Role.OTHER, Role.HINT, Role.WORD):
        if found := [name for name in known if name.role is role]:
            return min(found, key=lambda name: name.rank)._replace(language=language)
    if language and (tokens[0] in _LANGUAGES or len(tokens) == 1 or tokens[0] in ("en", "in")):
        return Name(Role.LANGUAGE, 0, bool(named), language=language)
    return None


def name_of(cell: str) -> Name | None:
    return _name(cell.strip()) if len(cell) <= _LONGEST else None


def role_of(cell: str) -> Role | None:
    name = name_of(cell)
    return name.role if name else None


def columns_named(cells: Sequence[str], role: Role) -> list[int]:
    names = [(name_of(cell), column) for column, cell in enumerate(cells)]
    return [place for _, place in sorted((n.rank, c) for n, c in names if n and n.role is role)]


def is_plain_name(cell: str) -> bool:
    name = name_of(cell)
    return bool(name and name.plain)


def is_topic(text: str) -> bool:
    """Whether it is what lists are often sorted by: "Animales", "Difícil", "Semana 2"."""
    return len(text) <= _LONGEST and (fold(text) in _TOPICS or is_of_series(text))


def is_of_series(text: str) -> bool:
    return bool(_SERIES.match(text))


def languages_in(cells: Sequence[str]) -> set[str]:
    names = filter(None, map(name_of, cells))
    return {name.language for name in names if name.language and name.role is not Role.OTHER}


def is_header(cells: Sequence[str]) -> bool:
    """Beyond doubt: it names the words' column and another."""
    names = [name_of(cell) for cell in cells if cell.strip()]
    roles = {name.role for name in names if name and name.telling}
    if Role.WORD not in roles:
        return False
    if Role.HINT in roles:
        return True
    known = [name for name in names if name]
    others = any(name.language or (name.telling and name.role is Role.OTHER) for name in known)
    return len(known) == len(names) > 1 and others and any(name.plain for name in known)


def names_languages(cells: Sequence[str]) -> bool:
    """Whether every cell is a column's name, and two are languages."""
    filled = [cell for cell in cells if cell.strip()]
    return all(map(role_of, filled)) and len(languages_in(filled)) > 1


def may_be_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 1:
        return is_plain_name(filled[0]) and role_of(filled[0]) is Role.WORD
    return any(map(is_plain_name, filled)) or all(map(role_of, filled))
