"""Where a match stands in its evening's programme."""

from typing import NamedTuple


class Billing(NamedTuple):
    """It is the match `number` of so many `matches`, and `current` until the evening goes on."""

    number: int
    matches: int
    is_double: bool
    is_tie_break: bool
    current: bool
