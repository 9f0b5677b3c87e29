"""The built-in words, from the text files in resources/words."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gamehub.locations import RESOURCES
from gamehub.model.refusals import Malformed
from gamehub.model.words.characters import tidy
from gamehub.model.words.letters import fold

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


def _rows(path: Path, width: int, optional: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and cells, of which the last `optional` are empty if left out."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            cells = [tidy(cell) for cell in line.split("|")]
            if not width - optional <= len(cells) <= width:
                raise Malformed("refusal.builtin_line", file=path.name, line=number)
            yield number, cells + [""] * (width - len(cells))


@cache
def _topic_rows(language: str) -> tuple[tuple[HintedWord, str], ...]:
    """Each entry, with its hint in the other language."""
    words = []
    for category in categories(language):
        path = _WORDS / "ahorcado" / language / f"{category}.txt"
        for number, (word, difficulty, hint, other_hint) in _rows(path, 4, optional=1):
            if difficulty not in ("1", "2", "3"):
                raise Malformed("refusal.builtin_line", file=path.name, line=number)
            words.append((HintedWord(word, hint, category, int(difficulty)), other_hint))
    return tuple(words)


@cache
def topic_words(language: str) -> tuple[HintedWord, ...]:
    return tuple(entry for entry, _ in _topic_rows(language))


@cache
def _other_hints(language: str) -> dict[str, str]:
    return {fold(entry.word): other_hint for entry, other_hint in _topic_rows(language)}


def other_language_hint(language: str, word: str) -> str:
    """For learners: an English hint for our Spanish word, or the reverse. Empty if none."""
    return _other_hints(language).get(fold(word), "")


@cache
def deck_words(language: str) -> tuple[DeckWord, ...]:
    cards = _rows(_WORDS / "subtexto" / f"{language}.txt", 5)
    return tuple(DeckWord(word, level) for _, card in cards for level, word in enumerate(card, 1))


@cache
def _explanations(language: str) -> dict[str, str]:
    path = _WORDS / "explanations" / f"{language}.txt"
    return {word.casefold(): text for _, (word, text) in _rows(path, 2)} if path.is_file() else {}


def explanation(language: str, word: str) -> str:
    """What a word of the Subtexto deck means, in its own language. Empty if we do not say."""
    return _explanations(language).get(tidy(word).casefold(), "")
