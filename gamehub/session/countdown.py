"""Time left, as a deadline on a clock that the session is given."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

Clock = Callable[[], float]


@dataclass(frozen=True)
class Timer:
    """A countdown as a scene shows it, in whole seconds."""

    left: int
    running: bool


class Countdown:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._paused_at = seconds
        self._deadline: float | None = None

    @property
    def remaining(self) -> float:
        """Below zero once it is overdue."""
        return self._paused_at if self._deadline is None else self._deadline - self._clock()

    @property
    def face(self) -> Timer:
        left = max(0, ceil(self.remaining))
        return Timer(left, running=self._deadline is not None and left > 0)

    def run(self) -> None:
        if self._deadline is None and self._paused_at > 0:
            self._deadline = self._clock() + self._paused_at

    def pause(self) -> None:
        self._paused_at, self._deadline = self.remaining, None
