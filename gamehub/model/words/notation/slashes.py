"""How far a slash reaches: over whole terms, or over the word on each side of it."""

import re
from collections.abc import Callable

from gamehub.model.words.letters import fold
from gamehub.model.words.notation.endings import is_ending
from gamehub.model.words.notation.gaps import letters_shared
from gamehub.model.words.notation.languages import ends_like, words

HasArticle = Callable[[str], bool]

_SPACED = re.compile(r"( / ?|/ )")
_STEM = 3


def tightened(text: str) -> str:
    """Takes the spaces from each slash that parts only two words: `encender / apagar la luz`."""
    first, *others = _SPACED.split(text)
    joined, left = first, first.split()
    for slash, part in zip(others[::2], others[1::2], strict=True):
        right = part.split()
        tight = left and right and _parts_two_words(left, right)
        joined += ("/" if tight else slash) + part
        left = [*left[:-1], *right] if tight else right
    return joined


def _parts_two_words(left: list[str], right: list[str]) -> bool:
    if lean(left[-1], right[0]):
        return True
    if right[1:]:
        return _share_the_rest(left, right)
    verb, *rest = _without_little(left)
    return bool(rest) and _is(verb, "light") and not _stands_alone(left, right[0])


def at_slashes(text: str, has_article: HasArticle) -> list[str]:
    """Splits at the slashes that stand between whole terms, rather than between two words."""
    start, _, rest = text.partition(" ")
    if rest and "/" not in rest and lean(*start.split("/")):
        return [text]
    first, *others = text.split("/")
    terms = [first]
    for right in others:
        if _are_terms(terms[-1], right, has_article):
            terms.append(right)
        else:
            terms[-1] += f"/{right}"
    return terms


def _are_terms(before: str, after: str, has_article: HasArticle) -> bool:
    if has_article(after) and has_article(before):
        return True
    left, right = [word.partition("/")[0] for word in before.split(" ")], after.split(" ")
    pair = left[-1], right[0]
    if is_ending(right[0], left[-1]) or not are_words(*pair):
        return False
    if not right[1:]:
        return not left[1:] or _stands_alone(left, after)
    alike = letters_shared(pair) >= len(left[-1]) - 1 > 2
    return not (alike or lean(*pair) or _share_the_rest(left, right))


def _stands_alone(phrase: list[str], word: str) -> bool:
    """Whether a word replaces all of a phrase, unlike that of `tener frío/calor`.

    It does if it is like the phrase's first word and unlike its last: `echar de menos/extrañar`.
    """
    (first, *rest), last = _without_little(phrase), phrase[-1]
    if last.endswith(("?", "!")):
        return True
    if not rest or lean(last, word):
        return False
    verb = ends_like(word, "verbs") and ends_like(first, "verbs") and not ends_like(last, "verbs")
    return verb or _is(last, "particles") or _akin(word, first)


def _share_the_rest(left: list[str], right: list[str]) -> bool:
    """Whether two verbs have one object: `abrir/cerrar la puerta`, not `pasear/dar un paseo`."""
    (verb, *more), (other, *rest) = _without_little(left), right
    if more or any(_is(word, "articles") for word in (left[0], other) if word != "to"):
        return False
    if any(_akin(verb, word) for word in right) or (_is(other, "light") > _is(verb, "light")):
        return False
    if len(rest) == 1 and rest[0] in words("light", "de"):  # The verb comes last.
        return True
    has_object = rest[1:] and rest[0] != "to" and _is(rest[0], "articles", "own", "determiners")
    return bool(has_object) or (ends_like(verb, "verbs") and ends_like(other, "verbs"))


def _without_little(phrase: list[str]) -> list[str]:
    """The phrase from its first word that is neither an article nor a pronoun."""
    little = (_is(word, "articles", "own", "leaning") and not _is(word, "light") for word in phrase)
    return phrase[next((at for at, is_so in enumerate(little) if not is_so), -1) :]


def _is(word: str, *kinds: str) -> bool:
    return any(word.lower() in words(kind) for kind in kinds)


def _akin(*pair: str) -> bool:
    return letters_shared(pair) >= _STEM


def lean(*pair: str) -> bool:
    """Whether both are little words, so that a slash between them leaves the rest to both."""
    return all(_is(word, "leaning", "particles", "links", "articles") for word in pair)


def are_words(*options: str) -> bool:
    """Whether a slash has words on both sides, unlike that of km/h, 24/7 or AC/DC."""
    letters = [len(fold(option)) for option in options]
    return min(letters) > 1 and not ("".join(options).isupper() and max(letters) <= 3)
