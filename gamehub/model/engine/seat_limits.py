"""How many people a match and a room hold. Every other limit on seats is derived from these."""

# Where they take turns.
MOST_SEATED = 12
MOST_IN_A_ROOM = 60
_LEAVERS = 4


def seats_from(least: int, most: int = MOST_SEATED) -> range:
    """The sizes of table from that one up to the largest."""
    return range(least, most + 1)


def most_in_a_match(seats: range) -> int:
    """How many can pass through a match of that size: those who leave keep their name and score."""
    return max(seats[-1], MOST_SEATED) + _LEAVERS
