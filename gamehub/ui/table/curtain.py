"""The screen that hides the game while the laptop passes from one player to the next."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.session.requests import GoFirst, LiftCurtain
from gamehub.session.scenes import HandOver, Scene, Task
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.live import Live, Slot, now, says
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import deep_colour, token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_Scene = TypeVar("_Scene", bound=Scene)
_WHITE = "#FFFFFF"
_WIDE = Box(140, 0, 1000, 720)
_BOTTOM = Box(32, 610, 1216, 46)


class Curtain(MatchScreen[_Scene]):
    """The base of curtains. Against stray clicks, its button is where no other main one is."""

    waits_for_calm = True

    def lift(self) -> None:
        raise NotImplementedError

    def compose(
        self, above: Live[str], large: Live[str], below: Live[str], button: Live[str]
    ) -> None:
        self.match_bar("")
        self.label(_WIDE.band(240, 46), above, 30, _WHITE)
        self.label(_WIDE.band(284, 116), large, 88, _WHITE, HEAVY, name="large")
        self.label(_WIDE.band(404, 40), below, 23, _WHITE, PLAIN)
        box = Box(440, 476, 400, 72)
        self.button(box, "lift", self.lift, button, kind="white", size=26, radius=48)
        self.app.announce(f"{now(above)} {now(large)}")


class PlayerCurtain(Curtain[Scene]):
    def __init__(self, match: OpenMatch, scene: Scene) -> None:
        super().__init__(match, scene)
        self.name = self._hand_over.name
        self._person = scene.playing_for(self.name)
        self.backdrop = deep_colour(self._person.look)

    @property
    def _hand_over(self) -> HandOver:
        assert self.scene.hand_over is not None
        return self.scene.hand_over

    def build(self) -> None:
        name, look, task = self._person.name, self._person.look, self._hand_over.task
        if name != self.name:
            team = says("match.for_team", team=self.name)
            self.label(_WIDE.band(566, 40), team, 26, _WHITE, name="team")
        self.label(_WIDE.band(672, 34), self._progress, 19, _WHITE, PLAIN, name="progress")
        self.picture(Box(555, 68, 170, 170), lambda painter, box: token(painter, box, look))
        self.compose(
            says("match.pass_to"),
            name,
            lambda: f"{tr(f'match.will_{task}')} {tr('match.no_peeking')}",
            says("match.i_am", name=name),
        )
        with self.when(lambda: self._hand_over.others):
            self.label(_WIDE.band(574, 32), says("match.somebody_else"), 18, _WHITE, PLAIN)
        self.each(lambda: self._hand_over.others[: MOST_SEATED - 1], self._other)
        self.each(lambda: list(self.match.game.on_curtain(self.match).items()), self._offer)

    def _offer(self, slot: Slot[tuple[str, Action]]) -> None:
        self.button(
            lambda: Box(32, 489 - 54 * slot.index, 260, 46),
            lambda: slot.item[0],
            lambda: slot.item[1](),
            kind="outline",
            size=18,
        )

    def _other(self, slot: Slot[str]) -> None:
        self.button(
            lambda: _BOTTOM.row(slot.count, 190, 6)[slot.index],
            lambda: f"player:{slot.item}",
            lambda: self.match.ask(GoFirst(), seat=slot.item),
            lambda: slot.item,
            kind="outline",
            look=lambda: self.scene.looks[slot.item],
            size=18,
        )

    def _progress(self) -> str:
        task, total = self._hand_over.task, len(self.scene.players)
        done = total - len(self.scene.waiting)
        counted = task in (Task.DRAW, Task.READ, Task.VOTE) and 0 < done < total
        if counted:
            return tr(f"match.done_{task}", n=done, total=total)
        return tr("board.last_round") if task is Task.TYPE and self.scene.is_last_round else ""

    def lift(self) -> None:
        self.match.ask(LiftCurtain(), seat=self.name, deal=self.scene.deal)


class TableCurtain(Curtain[_Scene]):
    """A curtain that calls everybody to the screen."""

    backdrop = "#22263A"

    def call(self) -> str:
        """The start of the keys of its texts."""
        raise NotImplementedError

    def offers(self) -> Mapping[str, Action]:
        """Further buttons, by the key of their label."""
        return {}

    def build(self) -> None:
        self.picture(_WIDE.band(96, 136), self._paint_everybody)
        parts = ("above", "large", "below", "button")
        above, large, below, button = (says(f"{self.call()}_{part}") for part in parts)
        # With a second display, nobody need put the laptop where all can see it.
        self.compose(above, large, lambda: "" if self.app.has_second_screen else below(), button)
        self.each(lambda: list(self.offers().items()), self._offer)

    def _offer(self, slot: Slot[tuple[str, Action]]) -> None:
        self.button(
            lambda: _BOTTOM.row(slot.count, 260)[slot.index],
            lambda: slot.item[0],
            lambda: slot.item[1](),
            kind="outline",
            size=18,
        )

    def _paint_everybody(self, painter: QPainter, box: Box) -> None:
        seated = [seat.look for seat in self.scene.seats if not seat.away]
        for cell, look in zip(crowd_boxes(box, len(seated), 1, 110), seated, strict=True):
            token(painter, cell, look)
