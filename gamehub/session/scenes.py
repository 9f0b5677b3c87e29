"""What every scene has, and the phases that all games share.

A scene is built field by field for one reader, so it cannot show what that reader may not know.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from gamehub.model.engine.awards import Remark
from gamehub.model.engine.options import GameOptions
from gamehub.model.engine.results import Result
from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.session.requests import Request
from gamehub.session.seats import Member, Seat

May = frozenset[type[Request]]
MOST_LEADERS = 5


class Task(StrEnum):
    """What somebody gets the laptop for."""

    TYPE = "type"
    DRAW = "draw"
    READ = "read"
    VOTE = "vote"
    PEEK = "peek"
    GUESS = "guess"


@dataclass(frozen=True)
class HandOver:
    """Whose turn it is with the laptop, unless one of the `others` goes first."""

    name: str
    task: Task
    others: tuple[str, ...]
    lifted: bool
    private: bool  # False with nobody to hide from.


@dataclass(frozen=True)
class Notice:
    """The table's latest decision, for everybody to be told once. `move` is its kind."""

    number: int
    move: str
    about: str | None
    asked_by: str | None


@dataclass(frozen=True, kw_only=True)
class Scene:
    """What one `reader` may see and do now; None is the table. A request names its `deal`.

    Where the table waits for one team, `up` is the name of the member whose go it is.
    """

    game: str
    options: GameOptions
    reader: str | None
    deal: int
    may: May
    round: int
    rounds: int | None
    rounds_seen: int
    seats: tuple[Seat, ...]
    waiting: tuple[str, ...]
    hand_over: HandOver | None
    guest_expected: bool
    guests: tuple[str, ...] = ()
    rounds_to_come: bool = True
    notice: Notice | None = None
    up: str | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats if not seat.away)

    @property
    def looks(self) -> dict[str, int]:
        return {seat.name: seat.look for seat in self.seats}

    @property
    def scores(self) -> dict[str, int]:
        return {seat.name: seat.score for seat in self.seats}

    @property
    def ranking(self) -> list[Seat]:
        """First place first, and those with no place last. Ties stay in seating order."""
        return sorted(self.seats, key=lambda seat: seat.place or len(self.seats) + 1)

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.seats if seat.name == name)

    def playing_for(self, name: str) -> Member:
        """The person who plays that seat now. A team with nobody `up` stands for itself."""
        seat = self.seat(name)
        return next((one for one in seat.members if one.name == self.up), Member(name, seat.look))

    @property
    def is_last_round(self) -> bool:
        return self.round == self.rounds != 1

    @property
    def leaders(self) -> list[Seat]:
        """The first few who have scored."""
        return [seat for seat in self.ranking if seat.score > 0 and not seat.away][:MOST_LEADERS]

    def for_phone(self, name: str | None) -> Self:
        """What that person's phone is sent. In a crowd, it has only their seat and the leaders'."""
        if len(self.seats) <= MOST_SEATED and not self.options.has_private_results:
            return self
        awaited = self.waiting if len(self.waiting) == 1 else ()
        told = {name, *awaited, *(seat.name for seat in self.leaders)}
        seats = tuple(seat for seat in self.seats if seat.name in told)
        return replace(self, seats=seats, waiting=awaited)


@dataclass(frozen=True, kw_only=True)
class BetweenRounds(Scene):
    """The rest before the round that `lead` opens. The last was `dropped` if it did not count."""

    lead: str
    dropped: bool


@dataclass(frozen=True, kw_only=True)
class TooFewPlayers(Scene):
    missing: int
    least: int


@dataclass(frozen=True, kw_only=True)
class Finished(Scene):
    result: Result
    awards: tuple[Remark, ...]

    def for_phone(self, name: str | None) -> Self:
        sent, result = super().for_phone(name), self.result
        scores = {one: score for one, score in result.scores.items() if one in sent.scores}
        steps = {one: step for one, step in result.steps.items() if one in scores}
        return replace(sent, result=replace(result, ranking=(*scores,), scores=scores, steps=steps))
