"""The board of a seat that plays on the laptop, while the others play theirs."""

from collections.abc import Callable

from gamehub.session.ahorcado.requests import HandBack
from gamehub.session.ahorcado.together.scenes import GuessingTogether
from gamehub.text import tr
from gamehub.ui.ahorcado.board.commentary import happened
from gamehub.ui.ahorcado.board.screen import Board
from gamehub.ui.ahorcado.together.clock import place_clock
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.tokens import name_tag

_DONE = Box(976, 646, 280, 56)


class OwnBoard(Board):
    scene: GuessingTogether

    def build(self) -> None:
        super().build()
        with self.when(lambda: HandBack in self.scene.may and not self.scene.waiting):
            self.button(_DONE, "common.done", lambda: self.ask(HandBack()), kind="main")

    def round_title(self) -> str:
        return tr("ahorcado.word_of", number=self.scene.round, total=self.scene.rounds)

    def build_strip(self, area: Callable[[], Box]) -> None:
        seat = self.scene.seat(self.scene.board.turn)
        self.picture(
            lambda: area().part(0, area().w - 100),
            lambda painter, box: name_tag(painter, box, seat.name, seat.look, 28),
            seat.name,
            shows=lambda: None,
        )
        place_clock(self, lambda: area().part(-80), lambda: self.scene.time, on_stage=False)

    def status(self) -> str:
        scene = self.scene
        if scene.worth is not None:
            return tr("together.own_solved", n=scene.worth)
        if scene.board.lost or scene.time_is_up:
            return tr("together.own_lost" if scene.board.lost else "together.own_late")
        if scene.paused:
            return tr("together.paused")
        then = tr("phone.own_bet" if scene.miss_costs else "phone.own_ask")
        return f"{happened(scene.board.event, balloons=False)} {then}".strip()
