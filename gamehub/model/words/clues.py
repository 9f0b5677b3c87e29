"""Which pictures suggest each word of the Subtexto deck, from resources/words/clues."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from gamehub.locations import RESOURCES


class Clues(NamedTuple):
    """A word's clues by picture, the most telling first, each with the few words that explain it.

    `related` has those pictures, and every other that could be taken for a clue to the word.
    """

    explained: Mapping[str, str]
    related: frozenset[str]


@cache
def clues_by_word(language: str) -> Mapping[str, Clues]:
    path = RESOURCES / "words" / "clues" / f"{language}.toml"
    return {
        word: Clues(entry["clues"], frozenset((*entry["clues"], *entry["near"])))
        for word, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }
