"""Our own words, from the text files in resources/words."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gamehub.locations import RESOURCES
from gamehub.model.letters import tidy
from gamehub.model.refusals import Malformed

_WORDS = RESOURCES / "words"


class HintedWord(NamedTuple):
    word: str
    hint: str
    category: str
    difficulty: int


class DeckWord(NamedTuple):
    word: str
    level: int


def languages() -> list[str]:
    return sorted(path.stem for path in (_WORDS / "subtexto").glob("*.txt"))


def categories(language: str) -> list[str]:
    return sorted(path.stem for path in (_WORDS / "ahorcado" / language).glob("*.txt"))


def _rows(path: Path, width: int) -> Iterator[tuple[int, list[str]]]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            cells = [tidy(cell) for cell in line.split("|")]
            if len(cells) != width:
                raise Malformed("refusal.builtin_line", file=path.name, line=number)
            yield number, cells


@cache
def ahorcado_words(language: str) -> tuple[HintedWord, ...]:
    words = []
    for category in categories(language):
        path = _WORDS / "ahorcado" / language / f"{category}.txt"
        for number, (word, difficulty, hint) in _rows(path, 3):
            if difficulty not in ("1", "2", "3"):
                raise Malformed("refusal.builtin_line", file=path.name, line=number)
            words.append(HintedWord(word, hint, category, int(difficulty)))
    return tuple(words)


@cache
def subtexto_words(language: str) -> tuple[DeckWord, ...]:
    cards = _rows(_WORDS / "subtexto" / f"{language}.txt", 5)
    return tuple(DeckWord(word, level) for _, card in cards for level, word in enumerate(card, 1))
