"""The sounds that there are. `tunes.py` says how each one goes."""

from enum import Enum, auto


class Sound(Enum):
    HIT = auto()
    MISS = auto()
    WIN = auto()
    LOSS = auto()
    VOTE = auto()  # Every private action, whatever was chosen, so that the room learns nothing.
    TICK = auto()
    GO = auto()
    VOTES_LAND = auto()
    WORD = auto()
    DRUM_ROLL = auto()
    DECOY = auto()
    PAIR_FOUND = auto()
    PAIR_MISSED = auto()
    POINTS = auto()
    PODIUM = auto()
