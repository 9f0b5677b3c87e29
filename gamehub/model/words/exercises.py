"""A list's entries as exercises on paper, where nobody can ask for a letter."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from gamehub.model.words import alphabets
from gamehub.model.words.characters import clusters
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import fold
from gamehub.model.words.notation import Notation, implied
from gamehub.model.words.notation.gaps import GAP, barest

# A word with no hint has one letter in this many given, from the first.
_GIVEN_EVERY = 4
# A hint such as `the ___` has fewer letters than this, and tells nothing.
_TELLING = 4


class Kind(Enum):
    BLANK = auto()
    GIVEN = auto()
    """A letter that is already in its box."""
    SIGN = auto()
    """What shows from the start on the board too, and has no box."""


class Cell(NamedTuple):
    text: str
    kind: Kind


Word = tuple[Cell, ...]


class Exercise(NamedTuple):
    """`words` spell the puzzle's secret, and `others` are the other answers worth printing.

    Where no hint tells the secret, `jumbled` has each word's missing letters, out of order.
    """

    puzzle: Puzzle
    words: tuple[Word, ...]
    hint: str
    topic: str
    others: tuple[str, ...]
    jumbled: tuple[tuple[str, ...], ...] = ()


def exercises(
    entries: Iterable[Entry], notation: Notation, pause: Callable[[], object] = int
) -> list[Exercise]:
    """The same entries always give the same exercises. `pause` may raise, to cancel."""
    made: list[Exercise] = []
    anagrams: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        pause()
        made.append(exercise := _exercise(entry, notation))
        anagrams[_letters(exercise)].append(exercise.puzzle.secret)
    for at, exercise in enumerate(made):
        pause()
        if not _tells(exercise.hint):
            made[at] = _with_letters(exercise, anagrams[_letters(exercise)])
    return made


def _exercise(entry: Entry, notation: Notation) -> Exercise:
    puzzle = notation.puzzle(entry)
    keys_of = alphabets.for_secret(puzzle.secret).keys_of
    words = tuple(
        tuple(Cell(c, Kind.BLANK if keys_of(c) else Kind.SIGN) for c in clusters(word))
        for word in puzzle.secret.split()
    )
    obvious = (entry.word, *implied(puzzle))
    found = tuple(answer for answer in barest(puzzle)[1:] if answer not in obvious)
    others = entry.correction.accept if entry.correction else found
    return Exercise(puzzle, words, *notation.clues(entry), others)


def _letters(exercise: Exercise) -> str:
    return "".join(sorted(fold(exercise.puzzle.secret)))


def _tells(hint: str) -> bool:
    if GAP in hint:
        return sum(map(str.isalnum, hint)) >= _TELLING
    return any(unicodedata.category(c)[0] in "LNS" for c in hint)


def _with_letters(exercise: Exercise, anagrams: Sequence[str]) -> Exercise:
    """Gives some letters, among them one that tells it from each anagram, and jumbles the rest."""
    secret = exercise.puzzle.secret
    telling = {_first_difference(secret, other) for other in anagrams}
    chance, start = Random(secret), 0
    words, jumbled = [], []
    for word in exercise.words:
        blanks = [at for at, cell in enumerate(word) if cell.kind is Kind.BLANK]
        given = set(blanks[::_GIVEN_EVERY] if len(blanks) > 2 else ())
        given |= {at for at in blanks[:-1] if start + at in telling}
        words.append(
            tuple(Cell(c.text, Kind.GIVEN) if at in given else c for at, c in enumerate(word))
        )
        if missing := [word[at].text for at in blanks if at not in given]:
            jumbled.append(_jumbled(missing, chance))
        start += len(word) + 1
    hint = exercise.hint if any(map(str.isalnum, exercise.hint)) else ""
    return exercise._replace(hint=hint, words=tuple(words), jumbled=tuple(jumbled))


def _first_difference(secret: str, other: str) -> int | None:
    pairs = enumerate(zip(clusters(secret), clusters(other), strict=False))
    return next((at for at, (ours, theirs) in pairs if fold(ours) != fold(theirs)), None)


def _jumbled(letters: list[str], chance: Random) -> tuple[str, ...]:
    mixed = chance.sample(letters, len(letters))
    return tuple(mixed[1:] + mixed[:1] if mixed == letters else mixed)
