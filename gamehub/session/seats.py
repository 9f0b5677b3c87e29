"""Who plays a seat, and on what."""

from dataclasses import dataclass
from enum import StrEnum


class Controller(StrEnum):
    LAPTOP = "laptop"
    PHONE = "phone"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Member:
    """One of a team's people."""

    name: str
    look: int


@dataclass(frozen=True)
class Seat:
    """A player as scenes show them. `score` and `place` are as far as the table has seen.

    Somebody who has not sat through a round has no place.
    A computer has a `level`. Somebody who is `leaving` goes when the round is over.
    A seat is `out_of_reach` while it is played on a phone that does not answer. Only a team has
    `members`.
    """

    name: str
    look: int
    controller: Controller
    score: int
    place: int | None
    away: bool
    level: int = 0
    leaving: bool = False
    out_of_reach: bool = False
    members: tuple[Member, ...] = ()
