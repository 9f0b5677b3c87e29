"""The curtains that call everybody back once the laptop has been round."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from gamehub.session.subtexto.requests import Gather, ShowStep, TakeBackDrawing, WithdrawVote
from gamehub.session.subtexto.scenes import AllVoted, Gathering, SubtextoScene
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.widgets import Action
from gamehub.ui.show.lights import GOLD, NIGHT
from gamehub.ui.subtexto import player_requests
from gamehub.ui.subtexto.peek_log import peek_log
from gamehub.ui.table.curtain import TableCurtain

_Scene = TypeVar("_Scene", bound=SubtextoScene)


class _Call(TableCurtain[_Scene]):
    backdrop = NIGHT

    def build(self) -> None:
        super().build()
        self.label(Box(90, 662, 1100, 52), lambda: peek_log(self.scene), 22, GOLD, name="traces")


class CallToLook(_Call[Gathering]):
    def call(self) -> str:
        return "subtexto.call_paper" if self.scene.options.on_paper else "subtexto.call_layout"

    def offers(self) -> Mapping[str, Action]:
        names = player_requests.who_may_take_back(self.match)
        if len(names) != 1:
            return player_requests.between_turns(self.match)
        # With no question, since the lay-out may be about to come by itself.
        return {"subtexto.take_back": partial(self.match.ask, TakeBackDrawing(), seat=names[0])}

    def lift(self) -> None:
        self.ask(Gather())


class CallToReveal(_Call[AllVoted]):
    def call(self) -> str:
        return "subtexto.call_reveal"

    def offers(self) -> Mapping[str, Action]:
        if not player_requests.who_may(self.match, WithdrawVote):
            return {}
        return {"subtexto.change_vote": partial(player_requests.ask_whose_vote, self.match)}

    def lift(self) -> None:
        self.ask(ShowStep(1))
