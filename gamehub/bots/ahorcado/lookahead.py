"""Choosing between likely letters by playing the round out against each word that may be it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from gamehub.bots.ahorcado.pattern_index import Word

_MOST_WORDS = 400
# They must be most of what is believed, or the play would be against the wrong words.
_ENOUGH = 0.6
_SPARE_MISS = 0.01

_Suspect = tuple[float, Mapping[str, int]]
"""A word's chance, and where each of its unasked letters lies, as bits."""


def safest(letters: Sequence[str], words: Sequence[Word], askable: set[str], lives: int) -> str:
    """The one of `letters` that most often ends in a win. The first, where it cannot tell."""
    words = sorted(words, key=lambda word: -word.weight)[:_MOST_WORDS]
    if sum(word.weight for word in words) < _ENOUGH:
        return letters[0]
    suspects: list[_Suspect] = []
    for word in words:
        places: dict[str, int] = {}
        for place, letter in enumerate(word.letters):
            if letter in askable:
                places[letter] = places.get(letter, 0) | 1 << place
        suspects.append((word.weight, places))
    return max(letters, key=lambda letter: round(_win_chance_after(letter, suspects, "", lives), 9))


def _win_chance_after(letter: str, suspects: list[_Suspect], asked: str, lives: int) -> float:
    answers: dict[int, list[_Suspect]] = defaultdict(list)
    for suspect in suspects:
        answers[suspect[1].get(letter, 0)].append(suspect)
    return sum(
        _win_chance(left, asked + letter, lives if places else lives - 1)
        for places, left in answers.items()
    )


def _win_chance(suspects: list[_Suspect], asked: str, lives: int) -> float:
    """The chance of winning against the suspects by always asking the likeliest letter."""
    if not lives:
        return 0
    present: dict[str, float] = defaultdict(float)
    if len(suspects) > 1:
        for chance, places in suspects:
            for letter in places:
                if letter not in asked:
                    present[letter] += chance
    if not present:
        # Misses to spare are worth a little: the word may be none of these.
        return sum(chance for chance, _ in suspects) * (1 + _SPARE_MISS * lives)
    return _win_chance_after(max(present, key=present.__getitem__), suspects, asked, lives)
