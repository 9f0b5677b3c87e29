"""One word of any list."""

from typing import NamedTuple


class Puzzle(NamedTuple):
    """How an entry plays: the `secret` on the tiles, what stands beside, and other answers."""

    secret: str
    before: str = ""
    after: str = ""
    accept: tuple[str, ...] = ()


class Entry(NamedTuple):
    """An entry as it was typed. A `correction` overrules what its notation would make of it."""

    word: str
    hint: str = ""
    topic: str = ""
    correction: Puzzle | None = None


class HardWord(NamedTuple):
    """A word with how often it was played and missed, and its faults over all those times."""

    word: str
    played: int
    missed: int
    faults: int
