"""Which letter follows which: for guessing at a word that is in no list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

from gamehub.bots.ahorcado.pattern_index import BLANK, Pattern, Word

_EDGE = " "
_CONTEXT = 3
_BEAM = 40
# How many sightings the shorter context's opinion is worth.
_DOUBT = 4
_RARE = 1e-6


class Spelling:
    def __init__(self, words: Iterable[str]) -> None:
        text = _EDGE * _CONTEXT + (_EDGE * _CONTEXT).join(words) + _EDGE
        grams = Counter(text[at : at + _CONTEXT + 1] for at in range(len(text) - _CONTEXT))
        self._seen: dict[str, Counter[str]] = defaultdict(Counter)
        for gram, count in grams.items():
            if not gram.endswith(_EDGE * 2):
                for start in range(_CONTEXT + 1):
                    self._seen[gram[start:-1]][gram[-1]] += count
        self._chances: dict[str, Mapping[str, float]] = {}

    def after(self, context: str) -> Mapping[str, float]:
        """Each letter's chance of coming next. With no context, its frequency."""
        if context not in self._chances:
            seen = self._seen.get(context, Counter())
            shorter = self.after(context[1:]) if context else dict.fromkeys(seen, 0.0)
            total = seen.total() + _DOUBT
            self._chances[context] = {
                letter: (seen[letter] + _DOUBT * chance) / total
                for letter, chance in shorter.items()
            }
        return self._chances[context]

    def invented(self, pattern: Pattern, alphabet: Sequence[str]) -> list[Word]:
        """The most word-like ways to fill the blanks, each weighing its chance as a word."""
        free = [letter for letter in alphabet if letter not in pattern.ruled_out]
        beam = [(1.0, _EDGE * _CONTEXT)]
        for cell in pattern.cells + _EDGE:
            if cell == BLANK:
                beam = nlargest(_BEAM, beam)
            grown = []
            for weight, text in beam:
                chances = self.after(text[-_CONTEXT:])
                grown += [
                    (weight * chances.get(letter, _RARE), text + letter)
                    for letter in (free if cell == BLANK else cell)
                ]
            # A known letter is about to judge these, so more of them get the chance.
            beam = nlargest(_BEAM * 4, grown)
        best = ((weight, text.strip(_EDGE)) for weight, text in beam[:_BEAM])
        return [Word(letters, letters.lower(), max(weight, 1e-200)) for weight, letters in best]
