"""The matches that a game offers a table with no set-up, and the words worth remembering."""

from typing import NamedTuple

from gamehub.model.engine.options import GameOptions


class Company(NamedTuple):
    """How many play, and on what. Even `on_phones`, some may be `without_a_phone`.

    Those `with_paper` would rather use it than wait for the laptop.
    """

    people: int
    on_phones: bool = False
    without_a_phone: int = 0
    with_paper: bool = False


class Offer(NamedTuple):
    """A match that seats a whole company. `way` names it, whatever the company.

    `note` is the key of a sentence on how it is played, and `rules` that of its page of rules.
    `rounds` has its possible lengths. With `sides`, the people are split into so many teams. One
    that is not `proposed` must be asked for.
    """

    way: str
    options: GameOptions
    note: str
    rules: str
    rounds: range
    sides: int = 0
    proposed: bool = True
    title: str = ""  # The key of its own, where the variant's would not tell it from another.
    has_winner: bool = True
    on_paper: bool = False
    twin: str = ""  # The way of the same match on paper, or off it.


class SolvedWord(NamedTuple):
    word: str
    seat: str
