"""What the room's phones are told of an evening, between its matches and at its end."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamehub.model.evening.awards import Award


@dataclass(frozen=True)
class Bulletin:
    """Each phone gets only its own place, points and award. All are empty while there is none.

    `coming` is the key of the next match's title.
    """

    places: Mapping[str, int] = field(default_factory=dict)
    points: Mapping[str, int] = field(default_factory=dict)
    champions: tuple[tuple[str, int], ...] = ()  # Each with their look.
    awards: tuple[Award, ...] = ()
    coming: str = ""
    double: bool = False
