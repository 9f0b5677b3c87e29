"""The reveal, one step at each click."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QMouseEvent

from gamehub.ui.kit.box import FOOT
from gamehub.ui.kit.motion import Motion
from gamehub.ui.subtexto.scene import Scene, Step
from gamehub.ui.subtexto.screen import SubtextoScreen

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost

REPLAY_MILLISECONDS = 2500


class RevealScreen(SubtextoScreen):
    def __init__(self, host: SubtextoHost) -> None:
        super().__init__(host)
        self.replay = Motion()

    @property
    def _step(self) -> Step:
        return Step(self.host.match.reveal or Step.POINTS)

    def build(self) -> None:
        host, now, step = self.host, self.host.now(), self._step
        assert now.reveal is not None
        self.replay.skip()
        self.replay = replay = Motion()
        scene = Scene(now, host.looks, step, lambda: replay.at, on_paper=host.options.on_paper)
        for piece in scene.pieces():
            self.picture(piece.box, piece.art, piece.spoken, piece.name)
        facts = {
            "dealer": now.dealer,
            "partner": now.reveal.partner,
            "word": now.reveal.words[now.dealer],
        }
        sentence = host.says(f"step_{step.value}", **facts)
        self.button(
            FOOT.part(-300), "next", self._next, host.says(f"after_step_{step.value}"), kind="main"
        )
        self.match_bar(sentence)
        self.app.announce(sentence)

    def _next(self) -> None:
        reveal_up_to = self.host.match.reveal_up_to
        if self._step is Step.POINTS:
            self.app.attempt(partial(reveal_up_to, None), self.host.revealed)
        else:
            self.app.attempt(partial(reveal_up_to, self._step + 1), self._shown)

    def _shown(self) -> None:
        self.refresh()
        if self._step in (Step.WORD, Step.PARTNER) and not self.host.options.on_paper:
            self.replay.start(self.named("replay"), REPLAY_MILLISECONDS, steady=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.replay.skip()
