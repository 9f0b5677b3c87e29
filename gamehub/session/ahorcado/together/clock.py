"""The time of one word. It is the laptop's, and no phone can stop it."""

from dataclasses import dataclass
from math import inf

from gamehub.model.engine.match import Match
from gamehub.model.people.names import name_key
from gamehub.model.storage.tables.circle_settings import EXTRA_TIME
from gamehub.model.storage.tables.drafts import LASTING
from gamehub.session.countdown import Clock

TIMES_LONGER = 1.5
LAST_SECONDS = 5
_SECONDS_BETWEEN_SAVES = 5
_SECONDS_TO_TRY_AGAIN = 0.5


@dataclass(frozen=True)
class WordTime:
    """A clock of so many `seconds`. It `ends_at` a time on the session's clock, or else stands.

    It does not change as time passes, so that no phone has to be told each second.
    """

    seconds: float
    ends_at: float | None
    stands_at: float

    def left(self, now: float) -> float:
        return self.stands_at if self.ends_at is None else max(0, self.ends_at - now)


class WordClock:
    """Counts the time spent on the open word. After a restart it goes on from its last save.

    It is in `overtime` once the usual time is spent, while only those with extra time play on.
    """

    def __init__(self, match: Match, clock: Clock, seconds: int | None) -> None:
        self.deal, self._clock, self._seconds = match.deals, clock, seconds
        self._draft = match.draft("", f"{LASTING}word-clock")
        deal, spent, paused = next(iter(self._draft.steps()), (0, 0, False))
        self._banked: float = spent if deal == self.deal else 0
        self._since = None if paused and deal == self.deal else clock()
        self._saved = self._banked
        self._longer = set(map(name_key, match.store.settings.get(EXTRA_TIME, list[str]())))
        self._members_of = match.options.members_of
        self.overtime = False

    @property
    def paused(self) -> bool:
        return self._since is None

    @property
    def _spent(self) -> float:
        return self._banked + (0 if self._since is None else self._clock() - self._since)

    def set_paused(self, paused: bool) -> None:
        spent = self._spent
        self._draft.replace([self.deal, spent, paused])
        self._banked = self._saved = spent
        self._since = None if paused else self._clock()

    def _has_longer(self, name: str | None) -> bool:
        """A team has if any of its members has."""
        members = () if name is None or not self._longer else self._members_of(name)
        return not self._longer.isdisjoint(map(name_key, members))

    def time_of(self, name: str | None) -> WordTime | None:
        """That player's clock, or for None the table's."""
        if self._seconds is None:
            return None
        seconds = self._seconds * (TIMES_LONGER if self._has_longer(name) else 1)
        left = seconds - self._banked
        if self._since is None:
            return WordTime(seconds, None, max(0, left))
        return WordTime(seconds, self._since + left, 0)

    def has_run_out(self, name: str) -> bool:
        return self.overtime and not (self._has_longer(name) and self._until(TIMES_LONGER) > 0)

    @property
    def is_closing(self) -> bool:
        return self._until(1) <= LAST_SECONDS

    def _until(self, times: float) -> float:
        return inf if self._seconds is None else self._seconds * times - self._spent

    def tick(self) -> bool:
        """Lets the time that has passed take effect, and says whether overtime has just begun."""
        if self._seconds is not None and self._spent - self._saved >= _SECONDS_BETWEEN_SAVES:
            self._saved = self._spent
            self._draft.replace_if_possible([self.deal, self._saved, self.paused])
        before, self.overtime = self.overtime, self._until(1) <= 0
        return self.overtime and not before

    def seconds_to_wait(self) -> float | None:
        if self.paused or self._seconds is None:
            return None
        until = self._until(TIMES_LONGER if self.overtime else 1)
        if not self.is_closing:
            until -= LAST_SECONDS
        if self.overtime and until <= 0:  # The disk has refused to end the word.
            return _SECONDS_TO_TRY_AGAIN
        return max(0, min(until, self._saved + _SECONDS_BETWEEN_SAVES - self._spent))
