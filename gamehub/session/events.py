"""What listeners are told, once it is saved."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Event:
    """Something has changed, and the scenes say what. Public, unless it is `only_for` one seat."""

    only_for: str | None = field(default=None, kw_only=True)


class StageChanged(Event):
    """Only the table's scene has changed, and in nothing that phones are sent."""


class TurnFinished(Event):
    """Somebody has finished what they had to do in private."""


@dataclass(frozen=True)
class TimerChanged(Event):
    left: int
    running: bool


@dataclass(frozen=True)
class RematchBegun(Event):
    """A rematch has been saved. `number` is the new match's, for a session of its own."""

    number: int
