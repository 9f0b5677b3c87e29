"""The little words of each language, from resources/words/notation.toml, and a list's language."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from gamehub.locations import RESOURCES
from gamehub.model.words import builtin

_WORD = re.compile(r"[^\W\d_]+")
# An article or a letter says more than a word does, which a sister language may have too.
_SIGN_WEIGHT = 3


@cache
def _languages() -> dict[str, dict[str, Any]]:
    return tomllib.loads((RESOURCES / "words" / "notation.toml").read_text(encoding="utf-8"))


@cache
def words(kind: str, language: str | None = None) -> frozenset[str]:
    """The words of that kind in one language, or in all of them."""
    chosen = [_languages()[language]] if language else _languages().values()
    listed = (word for each in chosen for word in each.get(kind, "").split())
    return frozenset(word.replace("_", " ") for word in listed)


def codes() -> list[str]:
    return list(_languages())


def ends_like(word: str, kind: str, language: str | None = None) -> bool:
    """Whether the word has one of the endings of that kind."""
    return any(word.lower().endswith(end) and len(word) > len(end) for end in words(kind, language))


@cache
def changes() -> list[tuple[str, str]]:
    """Each ending with one that takes its place in another form, the longest first."""
    pairs = (change.partition(">")[::2] for change in words("changes"))
    return sorted(pairs, key=lambda pair: (-len(pair[0]), pair))


@cache
def _set_phrases() -> tuple[str, ...]:
    listed = ",".join(each.get("phrases", "") for each in _languages().values())
    return tuple(f"{phrase.strip()} " for phrase in listed.split(",") if phrase)


def is_set_phrase(text: str) -> bool:
    return f"{text.lower()} ".startswith(_set_phrases())


@cache
def articles_for(kind: str, language: str) -> dict[str, str]:
    """What each article becomes before a `feminine` form, or a `plural` one."""
    return dict(change.partition(">")[::2] for change in words(kind, language))


@cache
def before_capital_nouns() -> frozenset[str]:
    """The articles after which a capital letter does not make a name."""
    codes = [code for code, each in _languages().items() if each.get("capital_nouns")]
    return frozenset(
        word for code in codes for word in words("articles", code) | words("own", code)
    )


@cache
def _vocabulary(language: str) -> frozenset[str]:
    return frozenset(entry.word.lower() for entry in builtin.topic_words(language))


def shows_its_article(text: str) -> bool:
    """Whether an entry alone tells that its first word is an article, whatever its list is in."""
    first, _, rest = text.lower().partition(" ")
    return any(
        re.match(language.get("sure", "$^"), text[:1].lower() + text[1:])
        or any(letter in rest for letter in language.get("letters", ""))
        or (code in builtin.languages() and _is_only_of(code, rest))
        for code, language in _languages().items()
        if first in words("own", code)
    )


def _is_only_of(language: str, word: str) -> bool:
    return [code for code in builtin.languages() if word in _vocabulary(code)] == [language]


def likeliest(sample: Iterable[str]) -> list[str]:
    """The language that these entries seem to be in, or each of those that tie."""
    votes: Counter[str] = Counter()
    vocabularies = {code: _vocabulary(code) for code in builtin.languages()}
    for entry in map(str.lower, sample):
        found = _WORD.findall(entry)
        first = found[0] if found[1:] and not is_set_phrase(entry) else ""
        for code, language in _languages().items():
            if first in words("signs", code) or any(map(entry.count, language.get("letters", ""))):
                votes[code] += _SIGN_WEIGHT
            elif not vocabularies.get(code, frozenset()).isdisjoint(found):
                votes[code] += 1
    most = max(votes.values(), default=0)
    return [code for code in codes() if 0 < votes[code] == most]
