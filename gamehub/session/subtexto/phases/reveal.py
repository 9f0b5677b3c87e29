"""The phases from the last vote to the round's points."""

from collections.abc import Mapping

from gamehub.model.subtexto import moves
from gamehub.session.events import Event
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common
from gamehub.session.requests import NextRound, Request
from gamehub.session.scenes import Scene
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.phases.base import RoundPhase
from gamehub.session.subtexto.phases.between import OptionsPhase
from gamehub.session.subtexto.phases.voting import VotesCastPhase


class PlaybackPhase(RoundPhase):
    """The round is scored, but the seats keep their old scores until its points are shown."""

    @property
    def standings(self) -> tuple[Mapping[str, int], Mapping[str, int]]:
        return self.view.scores_before, self.view.places_before

    def go_on(self) -> list[Event]:
        happened, playback = super().go_on(), self.flow.playback
        passed_round = not self.one_person and bool(self.seated_at(Controller.LAPTOP))
        while step := playback.step_due(starts_by_itself=not passed_round):
            playback.show(step)
            happened.append(Event())
        return happened

    @request(requests.ShowStep, needs=Needs.HOST)
    def show_step(self, seat: str | None, asked: requests.ShowStep) -> None:
        self.flow.playback.show(asked.step)


class AllVotedPhase(PlaybackPhase, VotesCastPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return scenes.AllVoted(**self.with_layout(reader, common), voted=self.ballot.voted)


class StepPhase(PlaybackPhase):
    def own_scene(self, reader: str | None, common: Common) -> Scene:
        playback = self.flow.playback
        return playback.scene_type(**self.with_layout(reader, common), **playback.fields())

    @request(requests.CorrectVote, when=lambda p: p.ballot.can_be_corrected, needs=Needs.CONSENT)
    def correct_vote(self, seat: str | None, asked: requests.CorrectVote) -> None:
        self.flow.playback.pin_order()
        self.match.play(moves.CorrectVote(asked.voter, asked.letter, asked_by=seat))


class RevealingPhase(StepPhase):
    @request(requests.PauseReveal, when=lambda p: not p.flow.playback.paused, needs=Needs.HOST)
    def pause(self, seat: str | None, asked: Request) -> None:
        self.flow.playback.set_paused(True)

    @request(requests.ResumeReveal, when=lambda p: p.flow.playback.paused, needs=Needs.HOST)
    def resume(self, seat: str | None, asked: Request) -> None:
        self.flow.playback.set_paused(False)


class PointsPhase(StepPhase, OptionsPhase):
    """The reveal's last step, which shows the points until the table moves on."""

    @property
    def standings(self) -> tuple[Mapping[str, int], Mapping[str, int]]:
        return self.view.scores, self.view.places

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        led_before = tuple(name for name, place in self.view.places_before.items() if place == 1)
        return super().own_scene(reader, common | {"led_before": led_before})

    @request(requests.EndReveal, needs=Needs.HOST)
    def end_reveal(self, seat: str | None, asked: Request) -> None:
        self.match.reveal_up_to(None)

    @request(NextRound, when=lambda p: not (p.view.over or p.view.players_needed), needs=Needs.HOST)
    def next_round(self, seat: str | None, asked: Request) -> None:
        self.flow.next_round()
