"""The phases from the last drawing to the last vote."""

from contextlib import suppress

from gamehub.model.engine.moves import TakeBack
from gamehub.model.storage.errors import StoreError
from gamehub.model.subtexto import moves
from gamehub.session.countdown import Countdown
from gamehub.session.events import Event, TurnFinished
from gamehub.session.permissions import Needs, request, waited_for
from gamehub.session.phase import Common
from gamehub.session.requests import GoOnWithout, Request
from gamehub.session.scenes import Scene, Task
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.flow import BRIEFLY, GATHERED, LAST_CALL, LAST_CALL_SECONDS, VOTING
from gamehub.session.subtexto.phases.base import OpenRoundPhase, RoundPhase


class BeforeLayoutPhase(OpenRoundPhase):
    """Nobody has seen another's drawing, so each may still go back to their own."""

    def may_take_back(self, seat: str) -> bool:
        return self.flow.turns.may_take_back(seat)

    @request(requests.TakeBackDrawing, by=lambda p, seat: seat and p.may_take_back(seat))
    def take_back_drawing(self, seat: str, asked: Request) -> None:
        self.flow.turns.take_back(seat)
        with suppress(StoreError):
            self.flow.notes.set(LAST_CALL, False)
        if self.on_the_laptop(seat):
            self.flow.laptop.goes_first = seat


class GatheringPhase(BeforeLayoutPhase):
    def may_take_back(self, seat: str) -> bool:
        # With no last call, the drawings may have been on phones that have left their seats since.
        return LAST_CALL in self.flow.notes and super().may_take_back(seat)

    @property
    def ends_by_itself(self) -> bool:
        return BRIEFLY in self.flow.notes

    def keep_time(self) -> list[Event]:
        flow = self.flow
        if self.ends_by_itself and flow.last_call is None:
            flow.last_call = Countdown(flow.clock, LAST_CALL_SECONDS)
            flow.last_call.run()
        if flow.last_call is None or flow.last_call.remaining > 0:
            return super().keep_time()
        flow.last_call = None
        flow.notes.set(GATHERED)
        return [Event()]

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return scenes.Gathering(**self.with_round(reader, common))

    @request(requests.Gather, needs=Needs.HOST)
    def gather(self, seat: str | None, asked: Request) -> None:
        self.flow.notes.set(GATHERED)


class BeforeVotingPhase(OpenRoundPhase):
    @request(requests.OpenVoting, needs=Needs.HOST)
    def open_voting(self, seat: str | None, asked: Request) -> None:
        self.flow.notes.set(VOTING)


class LookingPhase(BeforeVotingPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return scenes.Looking(**self.with_layout(reader, common))


class VotesCastPhase(RoundPhase):
    @request(requests.WithdrawVote, by=lambda p, seat: seat in p.ballot.voted)
    def withdraw_vote(self, seat: str, asked: Request) -> None:
        self.flow.notes.set(VOTING)
        self.match.play(TakeBack(seat))
        if self.controllers[seat] is Controller.LAPTOP:
            self.flow.laptop.goes_first = seat


class AwaitingVotesPhase(OpenRoundPhase):
    @request(GoOnWithout, when=lambda p: p._all_people())
    def go_on_without(self, seat: str | None, asked: GoOnWithout) -> None:
        self.match.play(*map(moves.NoVote, asked.among(self.view.waiting)))


class VotingPhase(AwaitingVotesPhase, VotesCastPhase):
    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        return Task.VOTE, self.ballot.due

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return scenes.Voting(**self.with_layout(reader, common), voted=self.ballot.voted)

    @request(requests.Vote, by=waited_for)
    def vote(self, seat: str, asked: requests.Vote) -> Event:
        self.match.play(moves.Vote(seat, asked.letter))
        self.flow.turns.clear([seat])
        return TurnFinished()


class VotingOpenlyPhase(AwaitingVotesPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return scenes.VotingOpenly(**self.with_layout(reader, common), entered=self.ballot.entered)

    @request(requests.EnterVote, needs=Needs.SEAT)
    def enter_vote(self, seat: str | None, asked: requests.EnterVote) -> None:
        self.flow.notes.set(VOTING)
        self.ballot.enter(asked.voter, asked.letter)

    @request(requests.ConfirmVotes, when=lambda p: all(p.ballot.entered.values()), needs=Needs.HOST)
    def confirm_votes(self, seat: str | None, asked: Request) -> None:
        self.match.play(*(moves.Vote(*vote) for vote in self.ballot.entered.items()))
        with suppress(StoreError):  # The votes are in: the table can ask for the reveal itself.
            self.flow.playback.show(1)
