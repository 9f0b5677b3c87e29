"""Which screen shows each scene of Subtexto."""

from typing import Any

from gamehub.session.scenes import Scene, Task
from gamehub.session.subtexto import scenes
from gamehub.session.subtexto.requests import PauseReveal
from gamehub.ui.subtexto import player_requests
from gamehub.ui.subtexto.drawing.paper import PaperDrawing, WordScreen
from gamehub.ui.subtexto.drawing.screen import DrawScreen
from gamehub.ui.subtexto.drawing.waiting import Waiting
from gamehub.ui.subtexto.ending.screen import SubtextoEnding
from gamehub.ui.subtexto.reveal.screen import RevealScreen
from gamehub.ui.subtexto.voting.calls import CallToLook, CallToReveal
from gamehub.ui.subtexto.voting.layout import LayoutScreen
from gamehub.ui.subtexto.voting.open_vote import OpenVote
from gamehub.ui.subtexto.voting.secret_vote import VoteScreen
from gamehub.ui.table.screen import GameScreens, MatchScreen

_Screens = dict[type[Scene], type[MatchScreen[Any]]]
_FOR_ONE_PLAYER: _Screens = {
    scenes.Drawing: DrawScreen,
    scenes.ReadingWords: WordScreen,
    scenes.Voting: VoteScreen,
}
_FOR_THE_TABLE: _Screens = {
    scenes.Drawing: Waiting,
    scenes.ReadingWords: Waiting,
    scenes.Gathering: CallToLook,
    scenes.DrawingOnPaper: PaperDrawing,
    scenes.Looking: LayoutScreen,
    scenes.Voting: LayoutScreen,
    scenes.VotingOpenly: OpenVote,
    scenes.AllVoted: CallToReveal,
}


def _screen_for(scene: Scene) -> type[MatchScreen[Any]]:
    if isinstance(scene, scenes.FinishedWithGallery):
        return SubtextoEnding
    if isinstance(scene, scenes.Revealing):
        return RevealScreen
    if scene.reader is None:
        return _FOR_THE_TABLE[type(scene)]
    peeks = scene.hand_over is not None and scene.hand_over.task is Task.PEEK
    return WordScreen if peeks else _FOR_ONE_PLAYER[type(scene)]


def _going_on(scene: Scene) -> str:
    if isinstance(scene, scenes.LaidOut):
        return "subtexto.without_vote"
    on_paper = isinstance(scene, scenes.ReadingWords)
    return "subtexto.without_reading" if on_paper else "subtexto.without_drawing"


SCREENS = GameScreens(
    _screen_for,
    lambda scene: "rules.subtexto",
    player_requests.ask_who_leaves,
    player_requests.menu,
    player_requests.when_short,
    pauses=(PauseReveal,),
    going_on=_going_on,
    on_curtain=player_requests.between_turns,
)
