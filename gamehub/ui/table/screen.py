"""A screen of a match: it is given a scene, and an `OpenMatch` to ask things of."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtGui import QPainter

from gamehub.model.evening.billing import Billing
from gamehub.session.events import Event
from gamehub.session.requests import DropCurtain, Request
from gamehub.session.scenes import HandOver, Scene
from gamehub.text import listing, tr
from gamehub.ui.evening.billing import billed
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, now, says
from gamehub.ui.kit.paint import panel
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Refused, Shell
from gamehub.ui.kit.tokens import deep_colour, token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title

_Scene = TypeVar("_Scene", bound=Scene)
_WHITE = "#FFFFFF"
_TURN = Box(220, 6, 840, 56)


class OpenMatch(Protocol):
    @property
    def app(self) -> Shell: ...

    @property
    def scene(self) -> Scene:
        """The table's own scene, which holds no secret."""

    @property
    def game(self) -> "GameScreens": ...

    @property
    def practising(self) -> bool: ...

    @property
    def billing(self) -> Billing | None: ...

    @property
    def phones_on(self) -> bool: ...

    def ask(
        self,
        request: Request,
        *,
        seat: str | None = None,
        deal: int | None = None,
        then: Action | None = None,
        refused: Refused | None = None,
    ) -> None:
        """Sends a request, by default as the table and for this deal. `then` runs last."""

    def may(self, request: type[Request], seat: str | None = None) -> bool: ...

    def open_menu(self) -> None: ...

    def show_phones(self) -> None: ...

    def known_players(self) -> list[str]:
        """Everybody who has played here, most recent first."""

    def reopen(self) -> None:
        """Loads the match again from the store, after an unexpected error."""


class MatchScreen(Screen, Generic[_Scene]):
    """Shows a match's scenes for as long as its class and what it is `made_for` stay the same."""

    says_whose_turn = True  # On the second display, while somebody has the laptop.

    def __init__(self, match: OpenMatch, scene: _Scene) -> None:
        super().__init__(match.app)
        self.match, self.scene = match, scene

    @classmethod
    def made_for(cls, scene: _Scene) -> object:
        turn = scene.hand_over and (scene.hand_over.name, scene.hand_over.task)
        return scene.reader, scene.deal, turn

    def show_scene(self, scene: _Scene) -> None:
        self.scene = scene
        self.sync()

    def heard(self, event: Event) -> None:
        """Reacts to an event with sound or motion. Its scene is already on show."""

    def ask(
        self, request: Request, then: Action | None = None, refused: Refused | None = None
    ) -> None:
        """Sends a request as this scene's reader, and about this scene's deal."""
        scene = self.scene
        self.match.ask(request, seat=scene.reader, deal=scene.deal, then=then, refused=refused)

    def may(self, request: type[Request]) -> Callable[[], bool]:
        return lambda: request in self.scene.may

    @property
    def private(self) -> bool:
        hand_over = self.scene.hand_over
        return self.scene.reader is not None and hand_over is not None and hand_over.private

    def cover(self) -> None:
        self.leaving()
        if self.match.may(DropCurtain):
            self.match.ask(DropCurtain())

    def back(self) -> None:
        if self.private:
            self.cover()
        self.match.open_menu()

    def recover(self) -> None:
        self.match.reopen()

    def game_title(self) -> str:
        return billed(
            self.match.billing, game_title(self.scene.game, self.scene.options.variant_name)
        )

    def round_title(self) -> str:
        scene = self.scene
        key = "match.round" if scene.rounds is None else "match.round_of"
        shown = scene.round and not self.match.practising
        return tr(key, number=scene.round, rounds=scene.rounds) if shown else ""

    def match_bar(self, title: Live[str]) -> None:
        def with_guests() -> str:
            guests = self.scene.guests
            waiting = guests and tr("lobby.guests_wait", names=listing(guests))
            return "\n".join(
                filter(None, (now(title) or billed(self.match.billing), waiting or ""))
            )

        turn = self.scene.hand_over if self.app.is_second_screen and self.says_whose_turn else None
        self.top_bar("" if turn else with_guests, "match.menu", self.round_title)
        if turn:
            self._say_whose_turn(turn)
        with self.when(lambda: self.match.phones_on):
            box, kind = Box(138, 16, 46, 40), self.bar_kind
            self.button(
                box, "match.phones", self._phones, kind=kind, glyph="phone", keep_shape=True
            )

    def _say_whose_turn(self, turn: HandOver) -> None:
        """Tells the room who has the laptop."""
        who = self.scene.playing_for(turn.name)

        def paint(painter: QPainter, box: Box) -> None:
            panel(painter, box, deep_colour(who.look), _WHITE, box.h)
            token(painter, box.part(14, 48), who.look)

        self.picture(_TURN, paint, shows=bool)
        said = says(f"second_screen.turn_{turn.task}", name=who.name)
        self.label(_TURN.inset(64, 2), said, 34, _WHITE, name="turn")

    def _phones(self) -> None:
        if self.private:
            self.cover()
        self.match.show_phones()


class GameScreens(NamedTuple):
    """A game's screens during a match.

    `screen_for` gets the game's own scenes that are not behind a curtain, and the ending.
    `rules_page` gives the key of the page that the menu opens. `menu` and `when_short` give further
    entries, for the menu and for a table with too few players: each by the key of its label, which
    has a twin that ends in `_detail`. `pauses` are asked for, where allowed, as the menu opens.
    `going_on` gives the key of what happens if the table goes on without somebody now.
    `beside_stage` may give another screen for a table's scene: the laptop shows that one while the
    stage is on a second display. `on_curtain` gives buttons for a player's curtain.
    """

    screen_for: Callable[[Scene], type[MatchScreen[Any]]]
    rules_page: Callable[[Scene], str]
    ask_who_leaves: Callable[[OpenMatch], None]
    menu: Callable[[OpenMatch], Mapping[str, Action]] = lambda match: {}
    when_short: Callable[[OpenMatch], Mapping[str, Action]] = lambda match: {}
    pauses: tuple[type[Request], ...] = ()
    going_on: Callable[[Scene], str] = lambda scene: "match.without_turn"
    beside_stage: Callable[[Scene], type[MatchScreen[Any]] | None] = lambda scene: None
    on_curtain: Callable[[OpenMatch], Mapping[str, Action]] = lambda match: {}
