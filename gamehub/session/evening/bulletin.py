"""What the room's phones are told of an evening, between its matches and at its end."""

from collections.abc import Mapping
from typing import NamedTuple


class Bulletin(NamedTuple):
    """Each phone gets only its own place and points. All are empty while there is none to tell."""

    places: Mapping[str, int]
    points: Mapping[str, int]
    champions: tuple[tuple[str, int], ...] = ()  # Each with their look.
