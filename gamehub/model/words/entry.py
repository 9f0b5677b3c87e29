"""One word of any list."""

from typing import NamedTuple


class Entry(NamedTuple):
    word: str
    hint: str = ""


class HardWord(NamedTuple):
    """A word with how often it was played and missed, and its faults over all those times."""

    word: str
    played: int
    missed: int
    faults: int
