"""A screen of a Subtexto match."""

from collections.abc import Callable
from typing import TypeVar

from gamehub.model.subtexto.view import Card
from gamehub.session.subtexto.scenes import Own, SubtextoScene
from gamehub.text import has_text
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, now, says
from gamehub.ui.subtexto.peek_log import peek_log
from gamehub.ui.table.screen import MatchScreen

_Scene = TypeVar("_Scene", bound=SubtextoScene)


class SubtextoScreen(MatchScreen[_Scene]):
    @property
    def own(self) -> Own:
        """The reader's own words, which only a private screen has."""
        assert self.scene.own is not None
        return self.scene.own

    @property
    def card_in_hand(self) -> Card:
        return next(card for card in self.own.cards if card.word == self.own.word)

    @property
    def deals(self) -> bool:
        return self.scene.reader == self.scene.dealer

    def line(self, name: Live[str], /, **values: Live[object]) -> Callable[[], str]:
        """One of the screen's sentences. The practice round and the robots reword some."""
        topic = "practice" if self.match.practising else "robots" if self.scene.robots else ""

        def key() -> str:
            own = f"{topic}.{now(name)}"
            return own if topic and has_text(own) else f"subtexto.{now(name)}"

        return says(key, **values)

    def show_peek_log(self, box: Live[Box], ink: str = "soft") -> None:
        self.label(box, lambda: peek_log(self.scene), 19, ink, name="traces")

    def stretched(self, box: Box) -> Box:
        """The shape that a box really has in this window, for laying out what must not stretch."""
        return Box(box.x, box.y * self.stretch, box.w, box.h * self.stretch)

    def unstretched(self, box: Box) -> Box:
        return Box(box.x, box.y / self.stretch, box.w, box.h / self.stretch)
