"""The words that a rival knows, and how likely each is to be a secret."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import islice

from gamehub.bots.ahorcado.pattern_index import Pattern, PatternIndex, Word, keyed
from gamehub.bots.ahorcado.spelling import Spelling
from gamehub.model.words import builtin
from gamehub.model.words.frequencies import frequencies

_WORD = re.compile(r"[^\W\d_]+")
# The lists give this count to every dictionary word that their corpus lacks.
_UNSEEN = 50
_UNSEEN_COUNT = 4
# Past this count a word is no likelier as a secret: nobody picks "the".
_COMMON = 10_000
_GRAMMAR = 500_000
_OURS = 2_000
_IN_A_HINT = 1_500
_SAMPLE = 15_000
_VERB_ENDINGS = {
    "ar": ("a", "an", "as", "o", "ó", "e", "en", "ando", "aba", "amos", "aron", "ará"),
    "er": ("e", "en", "es", "o", "ió", "a", "iendo", "ía", "emos", "ieron", "erá"),
    "ir": ("e", "en", "es", "o", "ió", "a", "iendo", "ía", "imos", "ieron", "irá"),
}


def our_words(language: str) -> list[str]:
    words = [word.word for word in builtin.topic_words(language)]
    return [word.lower() for word in words + [w.word for w in builtin.deck_words(language)]]


def _spanish_forms(word: str, count: float) -> Iterator[tuple[str, float]]:
    """Plurals and conjugations of a word, with their counts: the Spanish list has hardly any."""
    if word[-2:] in _VERB_ENDINGS and count > 1_000:
        yield from ((word[:-2] + ending, count / 300) for ending in _VERB_ENDINGS[word[-2:]])
    elif word[-1] in "aeioué":
        yield word + "s", count / 30
    elif word[-1] != "s":
        stem = re.sub("ón$", "on", word[:-1] + "c" if word[-1] == "z" else word)
        yield stem + "es", count / 30


class Vocabulary:
    """A language's words, weighed as secrets. A benchmark holds out those that are `unknown`."""

    def __init__(self, language: str, unknown: Iterable[str] = ()) -> None:
        hidden = set(map(keyed, unknown))
        ours = [word for word in our_words(language) if keyed(word) not in hidden]
        self._ours = {word for word in ours if word.isalpha()}
        self.phrases = [_WORD.findall(word) for word in ours if not word.isalpha()]
        hinted = (w for w in builtin.topic_words(language) if keyed(w.word) not in hidden)
        hints = " ".join(word.hint.lower() for word in hinted)
        # Our hints are about the things of every day, as secrets are.
        self._everyday = set(_WORD.findall(hints)).union(self._ours, *self.phrases)
        self._english = language == "en"

        counts: dict[str, float] = {
            word: count if count > _UNSEEN else _UNSEEN_COUNT
            for word, count in frequencies(language).items()
            if word.isalpha()
        }
        for word in self._everyday:
            counts[word] = max(counts.get(word, 0), _IN_A_HINT)
        for word in self._ours:
            counts[word] = counts.get(word, 0) + _OURS
        if language == "es":
            for word, count in [entry for entry in counts.items() if entry[1] > 200]:
                for form, share in _spanish_forms(word, count):
                    counts[form] = max(counts.get(form, 0), share)
        self._counts = counts
        self._ranked = sorted(sorted(counts), key=counts.__getitem__, reverse=True)
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in self._ranked:
            self._by_length[len(word)].append(word)
        self._indexes: dict[tuple[int, bool], PatternIndex] = {}

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling(map(keyed, self._ranked[:_SAMPLE]))

    @cached_property
    def _endings(self) -> Mapping[str, float]:
        """How much commoner each ending is in our secrets: few end in -ed or -mente."""
        ours = Counter(word[-2:] for word in self._ours)
        others = Counter(word[-2:] for word in self._ranked[:_SAMPLE])
        scale = len(self._ours) / _SAMPLE
        return {end: (ours[end] + 4) / (seen * scale + 4) for end, seen in others.items()}

    def rank_count(self, rank: int) -> float:
        """The count of the word at that place in the order of frequency."""
        return self._counts[self._ranked[min(rank, len(self._ranked) - 1)]]

    def fitting(self, pattern: Pattern, *, in_phrase: bool, most: int) -> list[Word]:
        """The words that fit, likeliest first, weighed as shares of all of that length."""
        key = (len(pattern.cells), in_phrase)
        if key not in self._indexes:
            words = self._by_length.get(key[0], [])
            weigh = self._weight_in_phrase if in_phrase else self._weight_alone
            self._indexes[key] = PatternIndex(
                [(word, weigh(word), self._counts[word]) for word in words]
            )
        return list(islice(self._indexes[key].fitting(pattern), most))

    def _weight_alone(self, word: str) -> float:
        counts, count = self._counts, self._counts[word]
        weight: float = min(count, _COMMON) ** 1.1 * self._endings.get(word[-2:], 1)
        if count <= _UNSEEN:
            return weight
        if word in self._everyday:
            weight *= 2.5
        if count > _GRAMMAR:
            weight /= 3
        if self._english:
            # A secret is mostly a noun, which has a plural, and is seldom inflected itself.
            if max(counts.get(word + "s", 0), counts.get(word + "es", 0)) > _UNSEEN:
                weight *= 3
            plural = word.endswith("s") and counts.get(word[:-1], 0) > count / 2
            if plural or (word.endswith("ed") and word[:-2] + "ing" in counts):
                weight /= 3
        return weight

    def _weight_in_phrase(self, word: str) -> float:
        weight: float = self._counts[word] ** 0.7
        return weight


@cache
def vocabulary(language: str) -> Vocabulary:
    return Vocabulary(language)
