"""The forms that one entry lists: `ganar / obtener`, `alto/a`, `hace frío/calor`."""

import re
from collections.abc import Callable

from gamehub.model.words.letters import fold
from gamehub.model.words.notation.endings import SIGNS, is_ending, with_ending
from gamehub.model.words.notation.gaps import letters_shared
from gamehub.model.words.notation.languages import words

_APART = re.compile(r" /+ ?|/+ | ?[;|] ?| [=≈] ")
_SPACED = re.compile(r"\b(\w+) ?/ ?(?=(\w+))")
_OPTIONAL = re.compile(r"\((\w+)\)(?=\w)")
_LONGEST_TERM = 4

HasArticle = Callable[[str], bool]


def alternatives(text: str, has_article: HasArticle) -> list[str]:
    """The terms that the text lists. An ending is joined to its word by a slash."""
    text = _SPACED.sub(lambda at: f"{at[1]}/" if _lean(at[1], at[2]) else at[0], text)
    parts = [part for part in _APART.split(text) if part]
    if ";" in text and any(part.count(" ") >= _LONGEST_TERM for part in parts):
        return [text]
    terms = [term for part in _with_endings(parts) for term in _at_commas(part, has_article)]
    return [piece for term in terms for piece in _at_slashes(term, has_article)]


def _lean(*pair: str) -> bool:
    """Whether both are little words, so that a slash between them leaves the rest to both."""
    little = words("leaning") | words("links") | words("articles")
    return all(word.lower() in little for word in pair)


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
    single = all(" " not in part or (has_article(part) and part.count(" ") == 1) for part in parts)
    alike = letters_shared(parts) >= len(fold(parts[0])) - 1 > 1
    reply = any(part.lower().rstrip(".") in words("replies") for part in parts)
    names = any(part[0].isupper() for part in parts[1:]) and not text.isupper()
    listed = with_articles or (single and (alike or not (reply or names)))
    return parts if listed and " -" not in text.replace(", -", "") else [text]


def _at_slashes(text: str, has_article: HasArticle) -> list[str]:
    """Splits at the slashes that stand between whole terms, rather than between two words."""
    start, _, rest = text.partition(" ")
    if rest and "/" not in rest and _lean(*start.split("/")):
        return [text]
    first, *others = text.split("/")
    terms = [first]
    for right in others:
        if _are_terms(terms[-1], right, has_article):
            terms.append(right)
        else:
            terms[-1] += f"/{right}"
    return terms


def _are_terms(left: str, right: str, has_article: HasArticle) -> bool:
    last, following = left.rpartition(" ")[2].partition("/")[0], right.partition(" ")[0]
    if has_article(right) and has_article(left):
        return True
    if is_ending(following, last) or not _are_words([last, following]):
        return False
    if " " not in right:  # After a phrase, one word may replace only its last: "hace frío/calor".
        return " " not in left or left.endswith(("?", "!"))
    alike = letters_shared([last, following]) >= len(last) - 1 > 2
    return not (alike or _lean(last, following))


def _are_words(options: list[str]) -> bool:
    """Whether a slash has words on both sides, unlike that of km/h, 24/7 or AC/DC."""
    letters = [len(fold(option)) for option in options]
    return min(letters) > 1 and not ("".join(options).isupper() and max(letters) <= 3)


def forms(term: str) -> list[str]:
    """Each way to read the slashes and optional letters within one term, the plainest first."""
    choices = [_options(word) for word in term.split(" ")]
    count = max(map(len, choices))
    found = [" ".join(c[min(at, len(c) - 1)] for c in choices) for at in range(count)]
    if " " in term and "/" in (last := term.rpartition(" ")[2]):
        # They may have been whole terms after all: "el fin de semana/finde".
        first, *others = last.split("/")
        found += [o for o in others if not is_ending(o, first) and _are_words([first, o])]
    return found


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
        elif _are_words([stem, other]) or _lean(stem, other):
            found.append(stem := other)
        else:
            return [word]
    return [form + word[len(bare) :] for form in found]
