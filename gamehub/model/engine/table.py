"""Who sits where, and how far the match has come."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gamehub.model.engine.fields import quoted
from gamehub.model.people.names import recorded_name, seat_key
from gamehub.model.refusals import Illegal


def _new_seat_name(text: str, roster: Iterable[str]) -> str:
    name = recorded_name(text)
    for other in roster:
        if seat_key(other) == seat_key(name):
            raise Illegal("refusal.name_taken", name=other)
    return name


@dataclass(frozen=True)
class Table:
    """The players and the rounds completed. `roster` is in seating order, leavers included.

    Those who `sat_through` a completed round were seated from its start to its end.
    """

    roster: tuple[str, ...]
    away: frozenset[str] = frozenset()
    completed: int = 0
    last_lead: str | None = None
    have_led: frozenset[str] = frozenset()
    finished: bool = False
    leaving: frozenset[str] = frozenset()
    sat_through: frozenset[str] = frozenset()

    @classmethod
    def seating(cls, players: tuple[str, ...], seats: range) -> Self:
        if len(players) not in seats:
            if len(seats) == 1:
                raise Illegal("refusal.players_exactly", n=seats[0])
            raise Illegal("refusal.players_between", least=seats[0], most=seats[-1])
        roster: tuple[str, ...] = ()
        for player in players:
            roster += (_new_seat_name(player, roster),)
        return cls(roster)

    @property
    def seated(self) -> tuple[str, ...]:
        return tuple(name for name in self.roster if name not in self.away)

    def find(self, text: str) -> str | None:
        """The roster's spelling of a name."""
        if text in self.roster:
            return text
        key = seat_key(text)
        return next((name for name in self.roster if seat_key(name) == key), None)

    def player(self, text: str) -> str:
        name = self.find(text)
        if name is None or name in self.away:
            raise Illegal("refusal.not_at_table", name=quoted(text))
        return name

    def after(self, name: str | None) -> tuple[str, ...]:
        """The seated players, once round the table from the seat after this one."""
        start = 0 if name is None else self.roster.index(name) + 1
        turn = self.roster[start:] + self.roster[:start]
        return tuple(player for player in turn if player not in self.away)

    def joined(self, text: str, after: str | None) -> Self:
        """Seats a player `after` another, or last. Somebody who left gets their own seat back."""
        seat = len(self.roster) if after is None else self.roster.index(self.player(after)) + 1
        if (known := self.find(text)) in self.away:
            return replace(self, away=self.away - {known})
        name = _new_seat_name(text, self.roster)
        return replace(self, roster=(*self.roster[:seat], name, *self.roster[seat:]))

    def without(self, name: str) -> Self:
        return replace(
            self.with_leaver(name), away=self.away | {name}, leaving=self.leaving - {name}
        )

    def with_leaver(self, name: str) -> Self:
        """Marks a player as leaving when the open round is over."""
        if self.leaving | {name} >= set(self.seated):
            raise Illegal("refusal.last_player")
        return replace(self, leaving=self.leaving | {name})

    def without_leavers(self) -> Self:
        return replace(self, away=self.away | self.leaving, leaving=frozenset())

    def with_round_led_by(self, lead: str) -> Self:
        return replace(
            self,
            completed=self.completed + 1,
            last_lead=lead,
            have_led=self.have_led | {lead},
            sat_through=self.sat_through.union(self.seated),
        )
