"""Nim for the session."""

from dataclasses import dataclass

from gamehub.session.flow import Flow
from gamehub.session.game import GameSession
from gamehub.session.permissions import request
from gamehub.session.phase import Common, Phase
from gamehub.session.requests import Number, Request
from gamehub.session.scenes import Scene
from gamehub.session.shared_phases import BetweenRoundsPhase, FinishedPhase, TooFewPlayersPhase
from tests.example_game.rules import NewPile, NimView, Take


class TakeSticks(Request):
    count: Number


@dataclass(frozen=True, kw_only=True)
class Taking(Scene):
    sticks: int


class TakingPhase(Phase):
    view: NimView

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return Taking(**common, sticks=self.view.sticks)

    # The move is public, so the table may make it for whoever's turn it is.
    @request(TakeSticks, by=lambda phase, seat: seat in (None, *phase.view.waiting))
    def take(self, seat: str | None, asked: TakeSticks) -> None:
        self.match.play(Take(self.view.waiting[0], asked.count))


class NimFlow(Flow):
    def open_round(self) -> None:
        self.match.play(NewPile())


def phase_of(flow: NimFlow) -> type[Phase]:
    view = flow.seating.view()
    if view.over:
        return FinishedPhase
    if view.players_needed:
        return TooFewPlayersPhase
    return TakingPhase if view.round_open else BetweenRoundsPhase


NIM = GameSession(
    NimFlow, phase_of, (TakingPhase, BetweenRoundsPhase, TooFewPlayersPhase, FinishedPhase)
)
