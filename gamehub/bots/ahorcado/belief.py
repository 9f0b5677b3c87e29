"""What a rival makes of the board: the chance of each letter, and the likeliest secret."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from gamehub.bots.ahorcado.pattern_index import BLANK, Pattern, Word, keyed
from gamehub.bots.ahorcado.vocabulary import Vocabulary
from gamehub.model.ahorcado.view import CellState, RoundView
from gamehub.model.words.characters import clusters

_MOST_WORDS = 800
# With fewer known words left than this, it may well be none of them.
_FEW_WORDS = 12
_UNLISTED = 0.5


class Likeliest(NamedTuple):
    text: str
    chance: float


class Belief:
    """The chances of letters and secrets, given the board and the words that a rival knows.

    A phrase's words count as independent, unless it knows the whole phrase. It ignores words
    counted fewer than `least_seen` times.
    """

    def __init__(self, now: RoundView, known: Vocabulary, least_seen: float = 0) -> None:
        self._now = now
        self._pieces = list(_pieces(now))
        patterns = [piece for piece in self._pieces if isinstance(piece, Pattern)]
        tried = {now.alphabet.fold(attempt) for attempt in now.attempts}
        if len(patterns) > 1:
            tried.clear()  # A wrong phrase may have had this word right.
        self._slots: list[list[Word]] = []
        for pattern in patterns:
            most = _MOST_WORDS // len(patterns)
            words = known.fitting(pattern, in_phrase=len(patterns) > 1, most=most)
            words = [w for w in words if w.seen >= least_seen and w.letters not in tried]
            if len(words) < _FEW_WORDS and (BLANK in pattern.cells or not words):
                listed = {word.letters for word in words}.union(tried)
                words += [
                    word._replace(weight=word.weight * _UNLISTED)
                    for word in known.spelling.invented(pattern, now.alphabet.letters)
                    if word.letters not in listed
                ]
            self._slots.append(_as_chances(words))
        if len(patterns) > 1 and not least_seen:
            self._recall_phrases(patterns, known)
        self._weigh_letters()

    @property
    def one_word(self) -> list[Word]:
        """What the secret may be, where it is a single word."""
        return self._slots[0] if len(self._slots) == 1 else []

    def hit_chance(self, letter: str) -> float:
        return 1 - self._absent.get(letter, 1)

    def expected_count(self, letter: str) -> float:
        return self._expected.get(letter, 0)

    def answer(self) -> Likeliest | None:
        """The likeliest secret that has not been tried."""
        fold = self._now.alphabet.fold
        tried = set(map(fold, self._now.attempts))
        slots = iter(self._slots)
        beam, width = [(1.0, "")], len(tried) + 1
        for piece in self._pieces:
            options = [(1.0, piece)] if isinstance(piece, str) else _spellings(next(slots), width)
            beam = nlargest(width, ((p * q, a + b) for p, a in beam for q, b in options))
        wrong = 0.0
        for chance, text in beam:
            if fold(text) not in tried:
                return Likeliest(text, chance / max(1 - wrong, chance, 1e-9))
            wrong += chance
        return None

    def _recall_phrases(self, patterns: list[Pattern], known: Vocabulary) -> None:
        """Adds the known phrases that fit. Each letter found so far makes them likelier."""
        odds = 0.02 * len(patterns) * 3.0 ** min(len(self._now.hits), 8)
        for phrase in known.phrases:
            if len(phrase) == len(patterns) and all(
                map(Pattern.fits, patterns, map(keyed, phrase))
            ):
                self._slots = [
                    _as_chances([Word(keyed(word), word, odds), *slot])
                    for word, slot in zip(phrase, self._slots, strict=True)
                ]

    def _weigh_letters(self) -> None:
        self._absent: dict[str, float] = {}
        self._expected: dict[str, float] = defaultdict(float)
        for slot in self._slots:
            present: dict[str, float] = defaultdict(float)
            for word in slot:
                for letter in set(word.letters):
                    present[letter] += word.weight
                for letter in word.letters:
                    self._expected[letter] += word.weight
            for letter, chance in present.items():
                self._absent[letter] = self._absent.get(letter, 1) * (1 - chance)


def _pieces(now: RoundView) -> Iterator[Pattern | str]:
    """The board as its words, and the spaces and signs that lie between them."""
    # A vowel asked against the rules is neither, and may still be there.
    ruled_out = frozenset(now.hits + now.misses)
    cells = zip(clusters(now.board), now.marks, strict=False)
    for given, run in groupby(cells, key=lambda cell: cell[1] is CellState.GIVEN):
        shown = [cluster for cluster, _ in run]
        if given:
            yield "".join(shown)
        else:
            yield Pattern("".join(now.alphabet.keys_of(cell) or BLANK for cell in shown), ruled_out)


def _as_chances(words: list[Word]) -> list[Word]:
    total = sum(word.weight for word in words)
    return [Word(letters, spelled, weight / total) for letters, spelled, weight, _ in words]


def _spellings(slot: list[Word], count: int) -> list[tuple[float, str]]:
    """The likeliest spellings, with those that differ only in accents taken as one."""
    merged: dict[str, tuple[float, str]] = {}
    for word in slot:
        chance, spelled = merged.get(word.letters, (0.0, word.spelled))
        merged[word.letters] = (chance + word.weight, spelled)
    return nlargest(count, merged.values())
