"""Finding the words that fit a row of blanks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

BLANK = "_"
_PLAIN = str.maketrans("ÁÀÂÄÃÅÉÈÊËÍÌÎÏÓÒÔÖÕÚÙÛÜÇ", "AAAAAAEEEEIIIIOOOOOUUUUC")


def keyed(word: str) -> str:
    """The word as its letters are asked: in capitals, with no mark but Ñ's."""
    return word.upper().translate(_PLAIN)


class Word(NamedTuple):
    letters: str
    spelled: str
    weight: float
    seen: float = 0
    """Its count in the frequency list."""


class Pattern(NamedTuple):
    """One word of the board. No blank hides a letter of `ruled_out`."""

    cells: str
    ruled_out: frozenset[str]

    def fits(self, letters: str) -> bool:
        return len(letters) == len(self.cells) and all(
            letter not in self.ruled_out if cell == BLANK else letter == cell
            for cell, letter in zip(self.cells, letters, strict=True)
        )


class PatternIndex:
    """Words of one length. A set of them is an integer's bits, so a search is a few ANDs."""

    def __init__(self, words: Sequence[tuple[str, float, float]]) -> None:
        self._words = sorted(
            (word for word in words if len(word[0].upper()) == len(word[0])),
            key=lambda word: -word[1],
        )
        self._total = sum(weight for _, weight, _ in self._words)
        self._letters = keyed("".join(word for word, _, _ in self._words))
        self._having: dict[tuple[int, str], int] = {}

    def fitting(self, pattern: Pattern) -> Iterator[Word]:
        """The words that fit the pattern, the likeliest first."""
        if not self._words:
            return
        length = len(pattern.cells)
        left = (1 << len(self._words)) - 1
        for place, cell in enumerate(pattern.cells):
            if cell != BLANK:
                left &= self._with(cell, place, length)
            else:
                for letter in pattern.ruled_out:
                    left &= ~self._with(letter, place, length)
        bits = f"{left:0{len(self._words)}b}"
        index = -1
        while (index := bits.find("1", index + 1)) >= 0:
            spelled, weight, seen = self._words[index]
            letters = self._letters[index * length : (index + 1) * length]
            yield Word(letters, spelled, weight / self._total, seen)

    def _with(self, letter: str, place: int, length: int) -> int:
        if (place, letter) not in self._having:
            column = self._letters[place::length]
            digits = {ord(found): "01"[found == letter] for found in set(column)}
            self._having[place, letter] = int(column.translate(digits), 2)
        return self._having[place, letter]
