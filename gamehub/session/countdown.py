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
    """A countdown that can be paused. Its `seconds` begin after a `wait`, or at `start`."""

    def __init__(self, clock: Clock, seconds: float, wait: float = 0) -> None:
        self._clock = clock
        self._seconds = seconds
        self._paused_at = seconds + wait
        self._deadline: float | None = None

    @property
    def remaining(self) -> float:
        """The seconds left, any wait included. Below zero once it is overdue."""
        return self._paused_at if self._deadline is None else self._deadline - self._clock()

    @property
    def face(self) -> Timer:
        remaining = self.remaining
        running = self._deadline is not None and 0 < remaining <= self._seconds
        return Timer(max(0, ceil(min(remaining, self._seconds))), running)

    def seconds_until(self, shown: Timer) -> float | None:
        """The seconds until `face` differs from the one shown. None if it is stopped."""
        if self._deadline is None or not shown.left:
            return None
        return max(0, self.remaining - (shown.left - shown.running))

    def start(self) -> None:
        if self.remaining > self._seconds:
            self._paused_at, self._deadline = self._seconds, None
        self.run()

    def run(self) -> None:
        if self._deadline is None and self._paused_at > 0:
            self._deadline = self._clock() + self._paused_at

    def pause(self) -> None:
        self._paused_at, self._deadline = self.remaining, None
