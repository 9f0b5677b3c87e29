"""What a session keeps from one phase to the next. Each game adds what its own phases need."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

from gamehub.model.engine.awards import Remark
from gamehub.model.engine.match import Match
from gamehub.session.countdown import Clock
from gamehub.session.laptop import Laptop
from gamehub.session.notes import Notes
from gamehub.session.seating import Seating


class Flow(ABC):
    """A session's lasting parts. `language` gives that of the words, if the match names none."""

    def __init__(self, match: Match, clock: Clock, language: Callable[[], str]) -> None:
        self.match, self.clock, self.language = match, clock, language
        self.notes, self.laptop = Notes(match), Laptop()
        self.seating = Seating(match, self.notes)

    @abstractmethod
    def open_round(self) -> None:
        """Deals, or does whatever else begins the game's next round."""

    def next_round(self) -> None:
        self.seating.seat_guests()
        self.open_round()

    @property
    def has_drafts(self) -> bool:
        """Whether somebody has begun on what is not yet a move."""
        return False

    def seconds_to_wait(self) -> float | None:
        """The seconds until the phase's `go_on` has something to do. None while no time runs."""
        return None

    @cached_property
    def awards(self) -> tuple[Remark, ...]:
        """The match's awards, cached because they take a replay."""
        return tuple(self.match.awards())
