"""How long play takes. Every figure is guessed, not timed at real tables."""

from typing import NamedTuple

HAND_OVER_SECONDS = 10


class Pace(NamedTuple):
    """The seconds that a round lasts, and that a person waits with nothing to do between goes."""

    round_seconds: int
    wait_seconds: int

    def minutes(self, rounds: int) -> int:
        """The length of so many rounds, to the nearest five minutes."""
        return max(5, 5 * round(self.round_seconds * rounds / 300))
