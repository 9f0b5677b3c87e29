"""The mistakes that several pupils made, and that say something about the language."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gamehub.model.ahorcado.together.report import ClassReport
from gamehub.model.words.letters import fold

_LEAST_PUPILS = 2
# A letter that is missed as often in any other word is a way of guessing, and not a spelling.
_TIMES_THE_USUAL = 2
_LEAST_SHARE = 1 / 4
# A longer secret lacks so few letters that every miss looks like a spelling.
_MOST_LETTERS = 15
# For each letter, the spellings that it is taken for. An H is put before a first vowel.
_TAKEN_FOR = {
    "B": "V",
    "V": "B|W",
    "S": "Z|C(?=[EIY])",
    "Z": "C(?=[EI])|S",
    "C": "Z|S(?=[EI])|K|Q",
    "K": "QU|C(?![EIYH])",
    "Q": "K|C(?=[AOU])",
    "G": "J(?=[EI])",
    "J": "G(?=[EI])",
    "Y": "LL",
    "L": "Y(?=[AEIOU])",
    "I": "Y(?![AEIOU])",
    "N": "Ñ|M(?=[BP])",
    "M": "N(?=[VF])",
    "F": "PH",
    "H": "J|^(?=[AEIOU])",
}


class Mistake(NamedTuple):
    """So many `pupils` gave the same `wrong` answer to an entry, or missed the same letter.

    A letter was asked `instead_of` a spelling, which is empty if it is simply one too many.
    """

    entry: str
    wrong: str
    pupils: int
    instead_of: str | None = None


def common_mistakes(report: ClassReport) -> list[Mistake]:
    """The commonest first. Among equals, a whole answer comes before a letter."""
    found = (*_same_answers(report), *_confused_letters(report))
    return sorted((one for one in found if one.pupils >= _LEAST_PUPILS), key=lambda m: -m.pupils)


def _same_answers(report: ClassReport) -> Iterator[Mistake]:
    for at, word in enumerate(report.words):
        alike: dict[str, list[str]] = {}
        for answer in report.answers_to(at):
            for folded, attempt in {fold(text): text for text in answer.attempts}.items():
                alike.setdefault(folded, []).append(attempt)
        for spellings in alike.values():
            yield Mistake(word.entry, Counter(spellings).most_common(1)[0][0], len(spellings))


def _confused_letters(report: ClassReport) -> Iterator[Mistake]:
    secrets = [fold(word.secret).upper() for word in report.words]
    missed = [
        Counter(letter for answer in report.answers_to(at) for letter in answer.misses)
        for at in range(len(secrets))
    ]
    for letter, pattern in _TAKEN_FOR.items():
        lacking = {at: re.search(pattern, s) for at, s in enumerate(secrets) if letter not in s}
        others = [at for at, spelling in lacking.items() if not spelling]
        tried = sum(report.by_word[at].tried for at in others)
        usual = sum(missed[at][letter] for at in others) / tried if tried else 0
        share = max(_LEAST_SHARE, _TIMES_THE_USUAL * usual)
        for at, spelling in lacking.items():
            pupils, short = missed[at][letter], len(secrets[at]) <= _MOST_LETTERS
            if spelling and short and pupils >= share * report.by_word[at].tried:
                yield Mistake(report.words[at].entry, letter, pupils, spelling[0])
