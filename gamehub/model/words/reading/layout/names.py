"""What the name of a column or a section says."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from gamehub.model.words.letters import fold
from gamehub.model.words.reading.layout import vocabulary


class Role(Enum):
    """In the order in which they prevail: `word_id` is no word, and `example_hint` no hint."""

    OTHER = auto()
    EXAMPLE = auto()
    TOPIC = auto()
    QUESTION = auto()
    HINT = auto()
    WORD = auto()


class Name(NamedTuple):
    """A `plain` name is seldom anything but the name of a column."""

    role: Role | None = None
    language: str = ""
    plain: bool = False

    @property
    def known(self) -> bool:
        return bool(self.role or self.language)


def _folded(*texts: str) -> frozenset[str]:
    return frozenset(fold(word) for text in texts for word in text.split())


def _languages() -> tuple[dict[str, str], dict[str, str]]:
    codes: dict[str, str] = {}
    names: dict[str, str] = {}
    for line in vocabulary.LANGUAGES.strip().replace("\n        ", " ").split("\n"):
        short, long = line.split("/")
        codes |= dict.fromkeys(short.split(), short.split()[0])
        names |= dict.fromkeys(_folded(long), short.split()[0])
    return codes, names


_CODES, _LANGUAGES = _languages()
_ROLES = {
    Role.OTHER: _folded(vocabulary.OTHER, vocabulary.LOOSE_OTHER),
    Role.EXAMPLE: _folded(vocabulary.EXAMPLE),
    Role.TOPIC: _folded(vocabulary.TOPIC),
    Role.QUESTION: _folded(vocabulary.QUESTION),
    Role.HINT: _folded(vocabulary.PLAIN_HINT, vocabulary.HINT, vocabulary.LOOSE_HINT),
    Role.WORD: _folded(vocabulary.PLAIN_WORD, vocabulary.WORD, vocabulary.LOOSE_WORD),
}
_PLAIN = _folded(vocabulary.PLAIN_WORD, vocabulary.PLAIN_HINT, "traducción translation")
_FILLERS, _ANSWERS = _folded(vocabulary.FILLERS), _folded(vocabulary.ANSWER)
_TOPICS, _SECTIONS = _folded(vocabulary.TOPICS), _folded(vocabulary.SECTIONS)
_TOKEN = re.compile(r"[A-Z]{2,}(?![^\W\d_])|[^\W\d_](?:(?![A-Z])[^\W\d_])*|#")
_ASIDE = re.compile(r"\s[(-].*")
_SENTENCE = re.compile(r"\S \S+ .*\w{3}\.$")
_LOCALE = re.compile(r"([a-z]{2})[-_][A-Z]{2}")
_NUMBERED = re.compile(r"\W*+((?:\w++\.? \(?){0,3}?)([^\W\d]++) \d")
_LONGEST = 80


def _tokens(text: str) -> list[str]:
    text = text[:_LONGEST]
    return [fold(token) for token in _TOKEN.findall(text.lower() if text.isupper() else text)]


@lru_cache(maxsize=4096)
def name_of(cell: str) -> Name:
    """What a column is for, if this cell is its header."""
    if cell == "#" or fold(cell) == "partofspeech":
        return Name(Role.OTHER)
    if (locale := _LOCALE.fullmatch(cell)) and locale[1] in _CODES:
        return Name(None, _CODES[locale[1]], plain=True)
    tokens = _tokens(bare := _ASIDE.sub("", cell[:_LONGEST]))
    named = [_LANGUAGES[token] for token in _tokens(cell) if token in _LANGUAGES]
    coded = [_CODES[token] for token in tokens if token in _CODES]
    words = [token for token in tokens if token not in _FILLERS and token not in _CODES]
    roles = [role for role, names in _ROLES.items() if not names.isdisjoint(words)]
    strange = [w for w in words if w not in _LANGUAGES and all(w not in n for n in _ROLES.values())]
    if 2 * len(strange) > len(words) or len(words) > 4 or _SENTENCE.search(bare):
        return Name()
    is_code = len(tokens) <= 2 and " " not in cell and not strange
    language = [*named, *(coded if is_code else ()), ""][0]
    return Name(roles[0] if roles else None, language, bool(named or _PLAIN.intersection(words)))


def names_an_answer(cell: str) -> bool:
    return not _ANSWERS.isdisjoint(_tokens(cell)[:2])


def names_a_topic(text: str) -> bool:
    words = [token for token in _tokens(text) if token not in (*_FILLERS, "los", "las")]
    return bool(words) and words[0] in _TOPICS and len(words) < 4


def names_a_section(text: str) -> bool:
    """As `Unidad 3` and `Dictado de la semana 12` do."""
    found = _NUMBERED.match(text[:_LONGEST])
    return bool(found and fold(found[2]) in _SECTIONS and (found[1] or "A")[0].isupper())
