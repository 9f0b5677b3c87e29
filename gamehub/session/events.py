"""What has happened in either game, told once it is saved."""

from dataclasses import dataclass, field

from gamehub.session.seats import Controller


@dataclass(frozen=True)
class Event:
    """Public, unless it is `only_for` one seat."""

    only_for: str | None = field(default=None, kw_only=True)


class RoundOpened(Event):
    pass


class RoundDropped(Event):
    pass


class MatchFinished(Event):
    pass


class MatchReloaded(Event):
    """Another program changed the match, and any scene may be out of date."""


@dataclass(frozen=True)
class GuestExpected(Event):
    expected: bool


class GuestsChanged(Event):
    """Somebody has begun to wait for a seat, or given up."""


@dataclass(frozen=True)
class PlayerJoined(Event):
    name: str


@dataclass(frozen=True)
class PlayerLeft(Event):
    name: str


@dataclass(frozen=True)
class LeavingChanged(Event):
    name: str
    leaving: bool


@dataclass(frozen=True)
class SeatMoved(Event):
    name: str
    controller: Controller


class HandOverChanged(Event):
    """A curtain was lifted, dropped, or put up for somebody else."""


class DraftKept(Event):
    """A stroke or a half-typed secret was saved."""


@dataclass(frozen=True)
class TimerChanged(Event):
    left: int
    running: bool


class FavouritePicked(Event):
    pass


@dataclass(frozen=True)
class RematchBegun(Event):
    """`number` is the new match's, for a session of its own."""

    number: int
