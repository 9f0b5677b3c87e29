"""How many people a match and a room hold. Every other limit on seats is derived from these."""

MOST_SEATED = 12
# Those who have left keep their name and score, and so still count here.
MOST_IN_A_MATCH = MOST_SEATED + 4
MOST_IN_A_ROOM = 60


def seats_from(least: int) -> range:
    """The sizes of table from that one up to the largest."""
    return range(least, MOST_SEATED + 1)
