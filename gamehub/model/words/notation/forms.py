"""The forms that one entry lists: `ganar / obtener`, `alto/a`, `hace frío/calor`."""

import re

from gamehub.model.words.letters import fold
from gamehub.model.words.notation.endings import SIGNS, is_ending, with_ending
from gamehub.model.words.notation.gaps import letters_shared
from gamehub.model.words.notation.languages import words
from gamehub.model.words.notation.slashes import HasArticle, are_words, at_slashes, lean, tightened

_APART = re.compile(r" /+ ?|/+ | ?[;|] ?| [=≈] ")
_OPTIONAL = re.compile(r"\((\w+)\)(?=\w)")
_LONGEST_TERM = 4


def alternatives(text: str, has_article: HasArticle) -> list[str]:
    """The terms that the text lists. An ending is joined to its word by a slash."""
    text = tightened(text)
    parts = [part for part in _APART.split(text) if part]
    if ";" in text and any(part.count(" ") >= _LONGEST_TERM for part in parts):
        return [text]
    terms = [term for part in _with_endings(parts) for term in _at_commas(part, has_article)]
    return [piece for term in terms for piece in at_slashes(term, has_article)]


def _with_endings(parts: list[str]) -> list[str]:
    joined: list[str] = []
    for part in parts:
        word = joined[-1].rpartition(" ")[2].partition("/")[0] if joined else ""
        # With no hyphen, only an ending that stands alone is one: not the "a" of "ven, a ver".
        if is_ending(part, word) or (part[0] == "-" and is_ending(part.partition(" ")[0], word)):
            joined[-1] += f"/{part}"
        else:
            joined.append(part)
    return joined


def _at_commas(text: str, has_article: HasArticle) -> list[str]:
    """Splits a list of like terms. Any other comma belongs to a phrase."""
    written = [part for part in map(str.strip, text.replace(" -", ",-").split(",")) if part]
    parts = _with_endings(written)
    if len(parts) <= 1:
        return parts
    if any(sign in text for sign in "?!") or any(p.count(" ") > _LONGEST_TERM for p in parts):
        return [text]
    with_articles = all(map(has_article, parts))
    single = all(_is_one_word(part, has_article) for part in parts)
    alike = letters_shared(parts) >= len(fold(parts[0])) - 1 > 1
    reply = any(part.lower().rstrip(".") in words("replies") for part in parts)
    names = any(part[0].isupper() for part in parts[1:]) and not text.isupper()
    listed = with_articles or (single and (alike or not (reply or names)))
    return parts if listed and " -" not in text.replace(", -", "") else [text]


def _is_one_word(part: str, has_article: HasArticle) -> bool:
    """Whether it is, but for an article or an auxiliary verb."""
    first, *rest = part.split(" ")
    return not rest or (not rest[1:] and (has_article(part) or first in words("auxiliaries")))


def forms(term: str) -> list[str]:
    """Each way to read the slashes and optional letters within one term, the plainest first."""
    choices = [_options(word) for word in term.split(" ")]
    count = max(map(len, choices))
    return [" ".join(c[min(at, len(c) - 1)] for c in choices) for at in range(count)]


def _options(word: str) -> list[str]:
    spellings = dict.fromkeys((_OPTIONAL.sub("", word), _OPTIONAL.sub(r"\1", word)))
    return [form for spelling in spellings for form in _at_each_slash(spelling)]


def _at_each_slash(word: str) -> list[str]:
    bare = word.rstrip(SIGNS)
    stem, *others = bare.split("/")
    found = [stem]
    for other in others:
        if is_ending(other, stem):
            found.append(with_ending(stem, other.rstrip(SIGNS)))
        elif are_words(stem, other) or lean(stem, other):
            found.append(stem := other)
        else:
            return [word]
    return [form + word[len(bare) :] for form in found]
