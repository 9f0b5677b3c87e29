"""When each player's drawing timer runs, and when a phone's time is over. No phone decides."""

from collections.abc import Callable, Collection

from gamehub.model.engine.match import Match
from gamehub.session.countdown import Clock, Countdown
from gamehub.session.subtexto.work_in_progress import Timers

# How long a phone may hold its timer for one drawing, in all.
MOST_HELD_SECONDS = 60
# For a phone to hear that its time is up, and send its last stroke.
PHONE_GRACE_SECONDS = 5


class TurnTimers(Timers):
    """The timers, with who holds theirs to read, and what each phone has left besides its time."""

    def __init__(
        self, match: Match, clock: Clock, seconds: int, wait: Callable[[str], int]
    ) -> None:
        super().__init__(match, clock, seconds, wait)
        self._held: set[str] = set()
        self._holds: dict[str, Countdown] = {}
        self._graces: dict[str, Countdown] = {}

    def hold(self, name: str, held: bool) -> None:
        (self._held.add if held else self._held.discard)(name)

    def keep_only(self, names: Collection[str]) -> None:
        super().keep_only(names)
        self._held.intersection_update(names)
        self._holds = {name: hold for name, hold in self._holds.items() if name in names}
        self._graces = {name: grace for name, grace in self._graces.items() if name in names}

    def run_on_the_laptop(self, name: str, *, on_show: bool) -> None:
        """Runs the timer only while the sheet is on show."""
        self._holds.pop(name, None)
        self._graces.pop(name, None)
        if not on_show:
            self._held.discard(name)
        countdown = self.of(name)
        (countdown.run if on_show and name not in self._held else countdown.pause)()

    def run_on_a_phone(self, name: str) -> None:
        """Runs the timer whether or not the phone answers, and after it the grace."""
        if self.of(name).remaining > self._seconds + self._wait(name):  # It was on the laptop.
            del self._countdowns[name]
        countdown = self.of(name)
        hold = self._holds.setdefault(name, Countdown(self._clock, MOST_HELD_SECONDS))
        if hold.remaining <= 0:
            self._held.discard(name)
        stopped, running = (countdown, hold) if name in self._held else (hold, countdown)
        stopped.pause()
        running.run()
        if countdown.remaining <= 0:
            self._graces.setdefault(name, Countdown(self._clock, PHONE_GRACE_SECONDS)).run()

    def take_overdue(self) -> list[str]:
        """Those whose grace is over. Each gets another, in case the disk refuses their drawing."""
        overdue = [name for name, grace in self._graces.items() if grace.remaining <= 0]
        for name in overdue:
            del self._graces[name]
        return overdue

    def seconds_to_wait(self) -> float | None:
        """The seconds until a face changes, or a hold or a grace ends."""
        holds = (hold for name, hold in self._holds.items() if name in self._held)
        ends = (max(0, countdown.remaining) for countdown in (*holds, *self._graces.values()))
        waits = super().seconds_to_wait(), *ends
        return min((wait for wait in waits if wait is not None), default=None)
