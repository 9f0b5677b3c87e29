"""One word of any list."""

from typing import NamedTuple


class Entry(NamedTuple):
    word: str
    hint: str = ""
