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
    return frozenset(word for each in chosen for word in each.get(kind, "").split())


@cache
def _set_phrases() -> tuple[str, ...]:
    listed = ",".join(each.get("phrases", "") for each in _languages().values())
    return tuple(f"{phrase.strip()} " for phrase in listed.split(",") if phrase)


def is_set_phrase(text: str) -> bool:
    return f"{text.lower()} ".startswith(_set_phrases())


@cache
def feminine_articles() -> dict[str, str]:
    listed = " ".join(each.get("feminine", "") for each in _languages().values()).split()
    return dict(zip(listed[::2], listed[1::2], strict=True))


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


def own_articles(sample: Iterable[str]) -> frozenset[str]:
    """The articles that count only in the language which these entries seem to be in."""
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
    return frozenset(word for code in votes if votes[code] == most for word in words("own", code))
