"""Tells a word list that was dropped where a class list should be."""

import re

from gamehub.model.people.class_lists.headings import column_headed
from gamehub.model.words.frequencies import frequencies
from gamehub.model.words.reading.layout.names import Role, name_of
from gamehub.model.words.reading.layout.separators import is_typed_pair
from gamehub.model.words.reading.layout.signs import KNOWN, Profile, sample, share

_WORD = re.compile(r"[^\W\d_]{3,}")
# A first name that is no other word is seldom counted this often.
_COMMON = 8000


def is_a_word_list(rows: list[list[str]]) -> bool:
    """Whether it is headed like one, or has hints, or common words in lower case or translated."""
    top = [cell for row in rows[:3] for cell in row]
    if any(map(column_headed, top)):
        return False
    if any(name.plain and name.role in (Role.WORD, Role.HINT) for name in map(name_of, top)):
        return True
    texts = [" ".join(row)[:200] for row in sample(rows)]
    if share(texts, _has_a_hint) > 0.6:
        return True
    lines = [*map(_WORD.findall, texts)]
    words = [word for line in lines for word in line]
    firsts, lasts = (Profile([line[end] for line in lines if line]) for end in (0, -1))
    is_translated = {firsts.language, lasts.language} == {*KNOWN}
    are_common = len(words) > 4 and share(words, _is_common) > 0.6
    return are_common and (is_translated or share(words, str.islower) > 0.5)


def _has_a_hint(line: str) -> bool:
    """As `faro: torre con luz` has."""
    return is_typed_pair(line) and any(w.islower() and _is_common(w) for w in _WORD.findall(line))


def _is_common(word: str) -> bool:
    return any(frequencies(code).get(word.lower(), 0) > _COMMON for code in KNOWN)
