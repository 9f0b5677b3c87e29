"""What a seat, or the table as a whole, may ask for in either game."""

from dataclasses import dataclass

from gamehub.session.seats import Controller


@dataclass(frozen=True)
class Request:
    """Who asks is not part of it: the session is told that by whoever vouches for the seat."""


class NextRound(Request):
    pass


class VoidRound(Request):
    pass


class FinishMatch(Request):
    pass


class ExpectGuest(Request):
    """Somebody came in mid-round, and is to be seated before the next."""


@dataclass(frozen=True)
class SeatGuest(Request):
    name: str
    after: str | None = None


@dataclass(frozen=True)
class QueueGuest(Request):
    """At any time. The session seats them between rounds, or else in the rematch."""

    name: str
    controller: Controller = Controller.PHONE


@dataclass(frozen=True)
class UnqueueGuest(Request):
    name: str


class DropGuest(Request):
    """Nobody is waiting for a seat after all."""


@dataclass(frozen=True)
class LeaveTable(Request):
    name: str


@dataclass(frozen=True)
class LeaveAfterRound(Request):
    name: str


@dataclass(frozen=True)
class StayAfterAll(Request):
    name: str


@dataclass(frozen=True)
class MoveSeat(Request):
    name: str
    controller: Controller


class GoFirst(Request):
    """The seat takes the next turn with the laptop, ahead of the one on the curtain."""


class LiftCurtain(Request):
    pass


class DropCurtain(Request):
    pass


class Rematch(Request):
    """The same table, with the first deal moved on."""


class PlayMissedWords(Request):
    """A rematch over the words that were missed."""


@dataclass(frozen=True)
class PickFavourite(Request):
    """`exhibit` is a place in the ending's gallery."""

    exhibit: int
