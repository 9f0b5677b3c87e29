"""The state that all games share: rounds, seats, scores and the end."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from gamehub.model.engine.fields import Json, quoted, required
from gamehub.model.engine.moves import (
    SHARED_MOVES,
    Finish,
    Join,
    Leave,
    LeaveAfterRound,
    Move,
    Void,
)
from gamehub.model.engine.options import GameOptions
from gamehub.model.engine.results import places_by
from gamehub.model.engine.seat_limits import most_in_a_match
from gamehub.model.engine.table import Table
from gamehub.model.engine.teams import check_teams
from gamehub.model.engine.view import View
from gamehub.model.refusals import Illegal, Malformed


def added(totals: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return {name: totals.get(name, 0) + more.get(name, 0) for name in {**totals, **more}}


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A match at one moment. A move gives a new state or a Refusal; no clock, chance or I/O."""

    own_moves: ClassVar[tuple[type[Move], ...]]

    table: Table
    options: GameOptions
    banked: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    @abstractmethod
    def start(cls, players: tuple[str, ...], options: Json) -> Self: ...

    @property
    @abstractmethod
    def seats(self) -> range:
        """How many may sit at the table."""

    @property
    def seats_by_any_rule(self) -> range:
        """How many may sit at the table, counting house rules that `move_to_seat` brings in."""
        return self.seats

    def move_to_seat(self, players: int) -> Move | None:
        """The change of rules that so many players need, if they need one."""
        return None

    @property
    @abstractmethod
    def rounds(self) -> int | None:
        """How many rounds the match has. None if it goes on until the table finishes it."""

    @property
    @abstractmethod
    def round_open(self) -> bool: ...

    @abstractmethod
    def view(self, reader: str | None = None) -> View:
        """What the table, or that one player, may know."""

    @abstractmethod
    def _played(self, move: Move) -> Self:
        """The state after one of the game's own moves."""

    @abstractmethod
    def _round_dropped(self) -> Self: ...

    def _left_in_mid_round(self, name: str) -> Self:
        return self._round_dropped()

    def _tie_break(self, name: str) -> int:
        return 0

    @property
    def competitive(self) -> bool:
        return True

    @property
    def computers(self) -> Mapping[str, int]:
        """The seats that the computer plays, each with its level."""
        return {}

    @property
    def human_seats(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.table.roster if seat not in self.computers)

    @property
    def people(self) -> tuple[str, ...]:
        """Everybody who has played in it, with each team's members in its place."""
        return self.options.people_in(self.human_seats)

    @property
    def best_streak(self) -> int:
        return 0

    @property
    def report(self) -> Json:
        """What to store of each round, where replaying would be too slow. It must hold no name."""
        return {}

    @property
    def awaits_reveal(self) -> bool:
        """Whether the move just made scored a round that the table has yet to be shown."""
        return False

    @property
    def just_left(self) -> frozenset[str]:
        """Those who were to leave after the round that awaits its reveal."""
        return frozenset()

    @property
    def forced_move(self) -> Move | None:
        """The move that the app must make now, if the rules leave it no choice."""
        return None

    @classmethod
    def read_move(cls, source: object) -> Move:
        if not isinstance(source, dict):
            raise Malformed("refusal.move_not_object")
        kind = required(source, "move", str)
        for move_type in cls.own_moves + SHARED_MOVES:
            if move_type.kind == kind:
                return move_type.from_json(source)
        raise Malformed("refusal.unknown_move", move=quoted(kind))

    def apply(self, move: Move) -> Self:
        if self.over:
            raise Illegal("refusal.match_over")
        return self._after(move)._leavers_gone()

    def _leavers_gone(self) -> Self:
        if self.round_open or not self.table.leaving:
            return self
        return replace(self, table=self.table.without_leavers())

    def _after(self, move: Move) -> Self:
        match move:
            case Finish():
                return replace(self, table=replace(self.table, finished=True))
            case Void():
                if not self.round_open:
                    raise Illegal("refusal.no_open_round")
                return self._round_dropped()
            case Join(name, after):
                if (known := self.table.find(name)) in self.table.leaving:
                    leaving = self.table.leaving - {known}
                    return replace(self, table=replace(self.table, leaving=leaving))
                if self.round_open:
                    raise Illegal("refusal.join_between_rounds")
                table = self.table.joined(name, after)
                if len(table.roster) > (most := most_in_a_match(self.seats)):
                    raise Illegal("refusal.roster_full", limit=most)
                if len(table.seated) > self.seats[-1]:
                    raise Illegal("refusal.table_full", n=self.seats[-1])
                check_teams(self.options.teams, table, self.computers)
                return replace(self, table=table)
            case Leave(name):
                name = self.table.player(name)
                fewer = replace(self, table=self.table.without(name))
                return fewer._left_in_mid_round(name) if self.round_open else fewer
            case LeaveAfterRound(name):
                return replace(self, table=self.table.with_leaver(self.table.player(name)))
        return self._played(move)

    @property
    def over(self) -> bool:
        rounds = self.rounds
        return self.table.finished or (rounds is not None and self.table.completed >= rounds)

    @property
    def lead(self) -> str:
        """Who deals, moderates or opens the next round."""
        return self.table.after(self.table.last_lead)[0]

    @property
    def players_needed(self) -> int:
        return max(0, self.seats[0] - len(self.table.seated))

    @property
    def scores(self) -> dict[str, int]:
        """Everybody's score as of the last completed round."""
        return {name: self.banked.get(name, 0) for name in self.table.roster}

    @property
    def places(self) -> dict[str, int]:
        """The place of each who sat through a completed round. Until there is one, all tie."""
        table, scores = self.table, self.scores
        all_level = not (table.completed or self.over)
        ranked = (name for name in scores if all_level or name in table.sat_through)
        return places_by({name: (scores[name], self._tie_break(name)) for name in ranked})

    @property
    def winners(self) -> tuple[str, ...]:
        if not (self.over and self.competitive):
            return ()
        return tuple(name for name, place in self.places.items() if place == 1)

    def _check_round_can_open(self) -> None:
        if self.round_open:
            raise Illegal("refusal.round_already_open")
        if self.players_needed:
            raise Illegal("refusal.players_needed", n=self.players_needed)

    def _public(self, waiting: tuple[str, ...]) -> dict[str, Any]:
        """The values for the fields of `View`."""
        needed = 0 if self.over or self.round_open else self.players_needed
        return {
            "round": self.table.completed + self.round_open,
            "rounds": self.rounds,
            "round_open": self.round_open and not self.over,
            "players": self.table.seated,
            "away": tuple(name for name in self.table.roster if name in self.table.away),
            "players_needed": needed,
            "lead": self.lead,
            "waiting": () if self.over or needed else waiting,
            "scores": self.scores,
            "places": self.places,
            "over": self.over,
            "winners": self.winners,
            "leaving": tuple(name for name in self.table.roster if name in self.table.leaving),
            "computers": self.computers,
        }
