"""The phases of a match with the robots, and which one it is in."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from gamehub.model.engine.moves import Void
from gamehub.model.storage.errors import StoreError
from gamehub.model.subtexto.robots import moves
from gamehub.model.subtexto.robots.cast import robot_looks
from gamehub.model.subtexto.robots.view import RobotReveal, RobotRoundView, RobotsView
from gamehub.session.permissions import request, waited_for
from gamehub.session.phase import Common, Phase
from gamehub.session.requests import GoOnWithout
from gamehub.session.scenes import HandOver, Scene, Task
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.flow import GATHERED, LAST_CALL, SubtextoFlow
from gamehub.session.subtexto.phases import between, drawing, reveal, voting
from gamehub.session.subtexto.phases.base import OpenRoundPhase, RoundPhase
from gamehub.session.subtexto.robots.best import best_of_the_others
from gamehub.session.subtexto.robots.scenes import FinishedWithStars, PickingWord, PickWord


class _RobotsRound(RoundPhase):
    def with_round(self, reader: str | None, common: Common) -> Common:
        robots = scenes.RobotsPart(robot_looks(self.view.scores), {})
        return super().with_round(reader, common) | {"robots": robots}


class DealerDrawingPhase(_RobotsRound, drawing.DrawingPhase):
    @request(requests.AskNewWord, by=waited_for)
    def ask_new_word(self, seat: str, asked: requests.AskNewWord) -> None:
        """Deals afresh, since nobody else has seen anything of the round."""
        self.flow.turns.note_word_unknown(seat, asked.word)
        self.flow.deal_after(Void())


class DealerDonePhase(_RobotsRound, voting.GatheringPhase):
    pass


class VotingInTurnPhase(_RobotsRound, voting.VotingPhase):
    @property
    def hand_over(self) -> HandOver | None:
        """Only the dealer needs a curtain: the other knows no word, and votes first."""
        turn = super().hand_over
        if turn and turn.task is Task.VOTE and turn.name != self.round.dealer:
            return replace(turn, lifted=True, private=False)
        return turn

    @request(GoOnWithout, when=lambda p: not p.one_person)
    def go_on_without(self, seat: str | None, asked: GoOnWithout) -> None:
        super().go_on_without(seat, asked)


class PickingWordPhase(_RobotsRound, OpenRoundPhase):
    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        return Task.VOTE, self.ballot.due

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        now = self.round
        assert isinstance(now, RobotRoundView)
        laid_out = self.with_layout(reader, common)
        return PickingWord(**laid_out, letter=now.voted_for, choices=now.choices)

    @request(PickWord, by=waited_for)
    def pick_word(self, seat: str, asked: PickWord) -> None:
        self.match.play(moves.PickWord(seat, asked.word))
        with suppress(StoreError):  # There is nobody to wait for. Else it starts after a moment.
            self.flow.playback.show(1)


class AnsweredPhase(_RobotsRound, reveal.AllVotedPhase):
    pass


class _Explaining(_RobotsRound, reveal.StepPhase):
    """A step of the reveal. It explains a clue only once it has told whose it is."""

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        scene, secrets = super().own_scene(reader, common), self.round.reveal
        assert isinstance(scene, scenes.Revealing) and scene.robots
        assert isinstance(secrets, RobotReveal) and isinstance(self.view, RobotsView)
        if isinstance(scene, scenes.RevealingVotes):
            return scene
        told = [scene.dealer]
        if isinstance(scene, scenes.AfterWord):
            told += (decoy.author for decoy in scene.exposed)
        if isinstance(scene, scenes.RevealingPair | scenes.RevealingPoints):
            told.append(scene.partner)
        why = {name: secrets.why[name] for name in told if name in secrets.why}
        tally = self.view.tally if isinstance(scene, scenes.RevealingPoints) else None
        robots = replace(scene.robots, why=why, picked=secrets.picked, tally=tally)
        return replace(scene, robots=robots)


class ExplainingPhase(_Explaining, reveal.RevealingPhase):
    pass


class TallyPhase(_Explaining, reveal.PointsPhase):
    pass


class StarsPhase(between.GalleryPhase):
    @cached_property
    def _best(self) -> int | None:
        return best_of_the_others(self.match)

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        assert isinstance(self.view, RobotsView)
        return FinishedWithStars(
            **vars(super().own_scene(reader, common)),
            tally=self.view.tally,
            best=self._best,
            robot_looks=robot_looks(self.view.scores),
        )


PHASES = (
    DealerDrawingPhase,
    DealerDonePhase,
    VotingInTurnPhase,
    PickingWordPhase,
    AnsweredPhase,
    ExplainingPhase,
    TallyPhase,
    StarsPhase,
)


def phase_of(flow: SubtextoFlow) -> type[Phase]:
    view, step = flow.view(), flow.match.reveal
    if step == 0:
        return AnsweredPhase
    if step is not None:
        return TallyPhase if flow.playback.scene_type is scenes.RevealingPoints else ExplainingPhase
    if view.over:
        return StarsPhase
    if not (view.round_open and isinstance(view.latest, RobotRoundView)):
        return between.BeforeDealPhase
    if view.latest.layout is None:
        return DealerDrawingPhase
    if LAST_CALL in flow.notes and GATHERED not in flow.notes:
        return DealerDonePhase
    return PickingWordPhase if view.latest.choices else VotingInTurnPhase
