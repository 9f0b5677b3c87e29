"""When the stage is told of everybody's progress."""

from gamehub.model.ahorcado.together.view import TogetherView
from gamehub.session.countdown import Clock

# Sixty players then cost the stage no more redrawings than a few do.
_SECONDS_BETWEEN_NEWS = 0.2


class StageNews:
    """Gathers the moves of a moment into one event.

    The view that is `held` stays on the stage from a word's last seconds on. So it shows nobody
    playing in overtime, and a solver who first appears at the end may have had no extra time.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._due: float | None = None
        self.held: TogetherView | None = None

    def note_move(self) -> None:
        if self._due is None and self.held is None:
            self._due = self._clock() + _SECONDS_BETWEEN_NEWS

    def take(self) -> bool:
        """Whether there is news to tell now."""
        if due := self.seconds_to_wait() == 0:
            self._due = None
        return due

    def seconds_to_wait(self) -> float | None:
        return None if self._due is None else max(0, self._due - self._clock())
