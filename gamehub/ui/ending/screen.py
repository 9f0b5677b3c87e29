"""The last screen of a match."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.games import GAMES
from gamehub.session.evening.billing import billing_of
from gamehub.session.evening.session import EveningSession, evening_of
from gamehub.session.requests import Rematch
from gamehub.session.scenes import Finished
from gamehub.text import tr
from gamehub.ui.ending.podium import AWARDS_SHOWN, Podium
from gamehub.ui.evening.billing import billed
from gamehub.ui.evening.other_game import can_play, play_other_game
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title, points, verdict
from gamehub.ui.shell.app import App
from gamehub.ui.show.lights import CREAM, NIGHT
from gamehub.ui.show.view import ShowView
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_Scene = TypeVar("_Scene", bound=Finished)
_SPOKEN_ONLY = Box(0, 0, 2, 2)
_NOT_FOR_AN_EVENING = ("ending.report", "teacher.report")


class Ending(MatchScreen[_Scene]):
    """The podium and its buttons. `again` leads back here from another page, with no fanfare."""

    app: App
    backdrop = NIGHT

    def __init__(
        self,
        match: OpenMatch,
        scene: _Scene,
        app: App,
        number: int,
        again: Action,
        *,
        fresh: bool,
    ) -> None:
        super().__init__(match, scene)
        self.app, self.number, self.again, self._fresh = app, number, again, fresh
        self._staged: Podium | None = None

    def back(self) -> None:
        self.app.go_home()

    def build(self) -> None:
        self.view = ShowView(self.app.sound)
        billing = None if self.app.is_second_screen else billing_of(self.app.store, self.number)
        if billing and billing.is_tie_break and billing.current:  # The crown is its podium.
            self.place(None, self.view)
            QTimer.singleShot(0, self, partial(self.app.go.evening, self._evening))
        else:
            self.place(None, self.view, "podium", self._stage)
        if not self.app.is_second_screen:
            self._speak()
        if not self.scene.rounds_seen:
            self.label(
                Box(240, 260, 800, 160), says("ending.no_rounds"), 40, CREAM, name="no_rounds"
            )
        if self.app.is_second_screen:
            return
        self.each(self._ways, self._way)
        self.top_bar(partial(billed, billing), back=None)

    def _ways(self) -> list[tuple[str, Action]]:
        ways = {"ending.home": self.app.go_home, **self.ways_on()}
        left_out = _NOT_FOR_AN_EVENING if self._evening else ()
        return [(key, action) for key, action in ways.items() if key not in left_out]

    def _stage(self) -> None:
        """Shows the podium. Only the first showing is animated."""
        scene, first = self.scene, self._staged is None
        private = scene.options.has_private_results or len(scene.seats) > MOST_SEATED
        podium = replace(
            self.podium(), discreet=private, names_the_crowd=not self.app.is_second_screen
        )
        if podium != self._staged:
            self._staged = podium
            self.view.play(podium, from_the_start=first and self._fresh)

    def heading(self) -> str:
        scene = self.scene
        if len(scene.seats) == 1:
            [seat] = scene.seats
            return tr("ending.alone", name=seat.name, n=seat.score, total=scene.rounds_seen)
        return verdict(scene.result.winners, scene.result.drawn_at)

    def awards(self) -> list[str]:
        scene = self.scene
        said = [tr(award.text, **award.details) for award in scene.awards]
        if scene.result.tie_broken:
            said.insert(0, tr(f"about_{scene.game}.tie_{scene.options.variant_name}"))
        return said[:AWARDS_SHOWN]

    def podium(self) -> Podium:
        return Podium(self.heading(), self.scene.result, self.scene.seats, self.awards())

    def _speak(self) -> None:
        """Gives a screen reader the podium's facts, since the show is only pixels."""

        def spoken(text: Action, name: str) -> None:
            self.picture(_SPOKEN_ONLY, lambda *_: None, lambda: str(text()), name, shows=str)

        spoken(self.announced(self.heading), "status")
        for seat in self.scene.ranking:
            if seat.place:
                spoken(partial(_place, seat.place, seat.name, seat.score), f"place:{seat.name}")
        if self.awards():
            spoken(lambda: " ".join(self.awards()), "awards")

    def ways_on(self) -> dict[str, Action]:
        """The buttons after the one that goes home, by their label's key. The last is the main."""
        if self._evening:
            return {"evening.go_on": partial(self.app.go.evening, self._evening)}
        ways: dict[str, Action] = {}
        if can_play(self.scene, self._other_game):
            play = partial(play_other_game, self.app, self.scene, self._other_game, self.again)
            ways["evening.other_game"] = partial(self.app.attempt, play)
        return ways | {"ending.rematch": self._rematch}

    @cached_property
    def _evening(self) -> str:
        return evening_of(self.app.store, self.number)

    @cached_property
    def _crown_is_next(self) -> bool:
        return EveningSession(self.app.store, self._evening).only_the_crown_is_left

    @property
    def _other_game(self) -> str:
        games: list[str] = [*GAMES]
        return games[(games.index(self.scene.game) + 1) % len(games)]

    def _label(self, key: str) -> str:
        if key == "ending.rematch" and not self.scene.result.winners:  # Nobody lost.
            return tr("ending.again")
        if key == "evening.go_on" and self._crown_is_next:
            return tr("evening.to_the_ending")
        return tr(key, game=game_title(self._other_game))

    def _way(self, slot: Slot[tuple[str, Action]]) -> None:
        self.button(
            lambda: FOOT.band(8, 54).row(slot.count, 280, 16)[slot.index],
            lambda: slot.item[0],
            lambda: slot.item[1](),
            lambda: self._label(slot.item[0]),
            kind=lambda: "gold" if slot.index == slot.count - 1 else "ghost",
            size=22,
            keep_shape=True,
        )

    def _rematch(self) -> None:
        if Rematch in self.scene.may:
            self.ask(Rematch())
        else:  # Too few are left for it.
            self.app.go.set_up(self.scene.game)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.view.finish()


def _place(place: int, name: str, score: int) -> str:
    return f"{place}. {name}: {points(score)}"
