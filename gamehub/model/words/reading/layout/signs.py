"""The few general signs by which everything is guessed: fullness, length, language and likeness."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from statistics import fmean
from typing import TypeVar

from gamehub.model.words.alphabets import can_be_played
from gamehub.model.words.frequencies import frequencies
from gamehub.model.words.letters import fold
from gamehub.model.words.notation import languages
from gamehub.model.words.notation.endings import is_ending, with_ending
from gamehub.model.words.notation.plurals import with_plurals_spelt

T = TypeVar("T")

# The languages whose words we know, and any that we cannot name.
KNOWN, FOREIGN = ("es", "en"), "other"
# Layout is told from this many rows, so that telling it costs the same for any length.
_SAMPLE = 240
# They stand before a word without making it a phrase.
ARTICLES = languages.words("articles") | languages.words("own")
# An article that is also a sign of its language counts twice.
_VOTING = ("articles", "own", "signs")
_WORD = re.compile(r"[^\W\d_]+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_OTHER_FORMS = re.compile(r"\s?[,;/].*")
# Numbers, ids, links, files and phonetics.
_NOT_WORDS = re.compile(
    r"[\W\d_]*$|\S*[\d_]\S*$|.*://|.*\.[a-z]{2}[a-z34]$|[/\[].*[/\]]$|.*[ˈˌːʃʒ]"
)
# The Spanish list has few plurals, feminines, diminutives or forms of verbs.
_ENDINGS = re.compile(r"(?:it[oa]s?|[aeií]r(?:se)|[aei]mos|[aeoáé][sn]?|s)$")
_STEM_ENDINGS = ("", "o", "a", "e", "ar", "er", "ir")
_FAR_COMMONER = 15


def sample(items: Sequence[T]) -> Sequence[T]:
    """The first items, and others from all the way down."""
    if len(items) <= _SAMPLE:
        return items
    half = _SAMPLE // 2
    return [*items[:half], *items[half :: len(items) // half]]


def share(items: Iterable[T], test: Callable[[T], object] = bool) -> float:
    results = [bool(test(item)) for item in items]
    return fmean(results) if results else 0.0


def length(text: str) -> int:
    """In words, without an article or what is in brackets."""
    words = _ASIDE.sub("", text[:400]).lower().split()
    return max(1, len(words) - (bool(words) and words[0] in ARTICLES))


def is_capitalised(text: str) -> bool:
    return next((letter.isupper() for letter in text if letter.isalpha()), False)


def is_wording(text: str) -> bool:
    return not _NOT_WORDS.match(text[:200])


def is_a_question(text: str) -> bool:
    """With a question mark, or a gap to fill."""
    return text.endswith("?") or "___" in text


def is_prose(text: str) -> bool:
    return length(text) > (4 if text.endswith((".", ":")) else 11)


@lru_cache(maxsize=20_000)
def _languages_of_word(word: str) -> tuple[bool, bool]:
    """Whether it is Spanish, and whether it is English."""
    spanish, english = frequencies("es"), frequencies("en")
    in_spanish, in_english = spanish.get(word, 0), english.get(word, 0)
    if not in_spanish and in_english < 1000 and len(word) > 3:
        stem = _ENDINGS.sub("", word)
        in_spanish = max(spanish.get(stem + ending, 0) for ending in _STEM_ENDINGS) // 10
    return in_spanish * _FAR_COMMONER > in_english, in_english * _FAR_COMMONER > in_spanish


def _shares(texts: Iterable[str]) -> tuple[float, float, float, int]:
    """The shares of the words that are Spanish, English and either, and their number."""
    found = [_languages_of_word(w) for text in texts for w in _WORD.findall(text[:80].lower())]
    spanish, english = share(each[0] for each in found), share(each[1] for each in found)
    return spanish, english, share(found, any), len(found)


def _language_of_articles(texts: Sequence[str]) -> str:
    """The one language whose articles start many of the texts, if there is one."""
    starts = [text[:20].lower().replace("’", "'").replace("'", "' ").split() for text in texts]
    firsts = [words[0] for words in starts if words[1:]]
    votes = {
        code: sum(word in languages.words(kind, code) for kind in _VOTING for word in firsts)
        for code in languages.codes()
    }
    best, second = sorted(votes, key=votes.__getitem__, reverse=True)[:2]
    return best if votes[best] > max(votes[second], len(texts) / 2) else ""


def language_of(texts: Sequence[str]) -> str:
    """A language's code, `FOREIGN` for one that we cannot name, or nothing if it is not clear."""
    spanish, english, either, count = _shares(texts)
    if max(spanish, english) < 0.8 and (code := _language_of_articles(texts)) not in ("", *KNOWN):
        return code
    if max(spanish, english) < 0.55:
        return FOREIGN if count and either < (0.7 if count > 15 else 0.4) else ""
    if abs(spanish - english) < 0.25:
        return ""
    return "es" if spanish > english else "en"


def are_related(one: str, other: str) -> bool:
    """Whether one is a form of the other, or a sentence with it."""
    stem = fold(max(_WORD.findall(one[:80]), key=len, default=""))[:4]
    return len(stem) > 2 and any(fold(word).startswith(stem) for word in other[:200].split())


def is_form_of(one: str, other: str) -> bool:
    """Whether the other is the one's feminine or plural, or just its ending or its article."""
    word, form = one[-80:].rpartition(" ")[2], other[-80:].rpartition(" ")[2]
    both = f"{one[:80]}, {other[:80]}"
    if other in ARTICLES or is_ending(form, word) or with_plurals_spelt(both) != both:
        return True
    endings = languages.words("endings") if word.isalpha() and form[:2] == word[:2] else ()
    return any(form == with_ending(word, ending) != word for ending in endings)


class Profile:
    """What some cells are like, taken together. They are a column, or might be one."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = sample(cells)
        self.texts = [cell for cell in self.cells if cell]
        self.fullness = share(self.cells)

    def share(self, test: Callable[[str], object]) -> float:
        return share(self.texts, test)

    @cached_property
    def length(self) -> float:
        return fmean(map(length, self.texts)) if self.texts else 0.0

    @cached_property
    def first_form_length(self) -> float:
        """`alto, alta, altos` is one word long."""
        return Profile([_OTHER_FORMS.sub("", text) for text in self.texts]).length

    @cached_property
    def wording(self) -> float:
        return self.share(is_wording)

    @cached_property
    def playable(self) -> float:
        return self.share(lambda text: can_be_played(text[:80]))

    @cached_property
    def latin(self) -> float:
        return self.share(lambda text: max(filter(str.isalpha, text), default="") < "\u0370")

    @cached_property
    def repetitive(self) -> bool:
        """Whether a few values come again and again, as levels, topics and parts of speech do."""
        different = len(set(self.texts))
        return len(self.texts) > 2 and different <= len(self.texts) * (
            0.5 if different < 9 else 0.25
        )

    @cached_property
    def language(self) -> str:
        return language_of(self.texts)

    @cached_property
    def _shares(self) -> tuple[float, float, float, int]:
        return _shares(self.texts)

    def translates(self, other: "Profile") -> bool:
        """Whether they are in different languages, by their articles or by many of their words."""
        both = {self.language, other.language}
        if "" in both or len(both) < 2:
            return False
        apart = max(abs(self._shares[side] - other._shares[side]) for side in (0, 1))
        return apart > 0.3 or not both <= {*KNOWN, FOREIGN}

    @property
    def is_strange(self) -> bool:
        """Whether too many of its words are unknown for it to be Spanish or English."""
        return len(self.texts) > 2 and max(self._shares[:2]) < 0.6

    def explains(self, other: "Profile") -> bool:
        """Whether these are sentences, where the others are words."""
        is_longer = self.length >= max(2.5, 2 * other.length)
        return is_longer and self.share(lambda text: length(text) > 1) > 0.65
