"""Nim for the model. Players take one or two sticks in turn, and the last stick is a point."""

from dataclasses import dataclass, replace
from typing import Self

from gamehub.model.engine.fields import Json
from gamehub.model.engine.game import Game
from gamehub.model.engine.moves import Move, PlayerMove
from gamehub.model.engine.options import GameOptions, chosen_rounds
from gamehub.model.engine.seat_limits import seats_from
from gamehub.model.engine.state import State, added
from gamehub.model.engine.table import Table
from gamehub.model.engine.view import View
from gamehub.model.refusals import Illegal

SEATS, STICKS, TAKES, ROUNDS = seats_from(2), 5, (1, 2), 2


class NewPile(Move):
    kind = "pile"
    opens_round = True


@dataclass(frozen=True)
class Take(PlayerMove):
    kind = "take"

    count: int


@dataclass(frozen=True, kw_only=True)
class NimView(View):
    sticks: int


@dataclass(frozen=True, kw_only=True)
class Nim(State):
    own_moves = (NewPile, Take)

    sticks: int = 0
    turn: str = ""

    @classmethod
    def start(cls, players: tuple[str, ...], options: Json) -> Self:
        chosen = GameOptions(rounds=chosen_rounds(options))
        return cls(table=Table.seating(players, SEATS), options=chosen)

    @property
    def seats(self) -> range:
        return SEATS

    @property
    def rounds(self) -> int:
        return self.options.rounds or ROUNDS

    @property
    def round_open(self) -> bool:
        return self.sticks > 0

    def view(self, reader: str | None = None) -> NimView:
        return NimView(**self._public((self.turn,) if self.sticks else ()), sticks=self.sticks)

    def _round_dropped(self) -> Self:
        return replace(self, sticks=0)

    def _played(self, move: Move) -> Self:
        if isinstance(move, NewPile):
            self._check_round_can_open()
            return replace(self, sticks=STICKS, turn=self.lead)
        if not (isinstance(move, Take) and move.count in TAKES and move.count <= self.sticks):
            raise Illegal("about_nim.cannot_take")
        if self.table.player(move.by) != self.turn:
            raise Illegal("refusal.not_your_turn", name=self.turn)
        if left := self.sticks - move.count:
            return replace(self, sticks=left, turn=self.table.after(self.turn)[0])
        table = self.table.with_round_led_by(self.lead)
        return replace(self, sticks=0, table=table, banked=added(self.banked, {self.turn: 1}))


NIM = Game(Nim)
