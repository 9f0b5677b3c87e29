"""The phases that any game has when no round is on show."""

from gamehub.model.engine.results import result_of
from gamehub.session.evening.session import evening_of
from gamehub.session.events import Event
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common, Phase
from gamehub.session.requests import NextRound, Rematch, Request
from gamehub.session.scenes import BetweenRounds, Finished, Scene, TooFewPlayers


class BetweenRoundsPhase(Phase):
    @property
    def round_shown(self) -> int:
        return self.view.round + self.match.round_dropped

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return BetweenRounds(**common, lead=self.view.lead, dropped=self.match.round_dropped)

    @request(NextRound, needs=Needs.HOST)
    def next_round(self, seat: str | None, asked: Request) -> None:
        self.flow.next_round()


class TooFewPlayersPhase(Phase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        least = self.match.state.seats[0]
        return TooFewPlayers(**common, missing=self.view.players_needed, least=least)


class FinishedPhase(Phase):
    def with_result(self, common: Common) -> Common:
        return common | {"result": result_of(self.view), "awards": self.flow.awards}

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return Finished(**self.with_result(common))

    @property
    def may_play_again(self) -> bool:
        """In an evening, the programme says what comes next."""
        return self.seating.may_play_again and not evening_of(self.match.store, self.match.number)

    @request(Rematch, when=lambda p: p.may_play_again, needs=Needs.HOST)
    def rematch(self, seat: str | None, asked: Request) -> Event:
        return self.seating.rematch(self.flow.language())
