"""Puts a session on show: a screen for each scene, its requests in, its events out."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import Qt, QTimer

from gamehub.session.evening.billing import billing_of
from gamehub.session.events import Event, RematchBegun, TurnFinished
from gamehub.session.requests import DropCurtain, Request
from gamehub.session.scenes import BetweenRounds, Finished, Scene, TooFewPlayers
from gamehub.session.session import Session
from gamehub.ui.ending.screen import Ending
from gamehub.ui.kit.screen import second_screen_key
from gamehub.ui.kit.shell import Refused
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App
from gamehub.ui.shell.awake import AwakeWhileActive
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.table.changes import ShortTable
from gamehub.ui.table.curtain import PlayerCurtain
from gamehub.ui.table.menu import Menu
from gamehub.ui.table.screen import GameScreens, MatchScreen
from gamehub.ui.table.standings import Standings


def kind_of_screen(game: GameScreens, scene: Scene) -> type[MatchScreen[Any]]:
    """The screen for a scene, curtains apart."""
    match scene:
        case BetweenRounds():
            return Standings
        case TooFewPlayers():
            return ShortTable
    return game.screen_for(scene)


class Playing:
    """The `OpenMatch` of a match's screens."""

    practising = False

    def __init__(
        self,
        app: App,
        session: Session,
        game: GameScreens,
        open_album: Callable[[App, int, Action], None] | None = None,
    ) -> None:
        self.app, self.session = app, session
        self.billing = None if self.practising else billing_of(app.store, session.number)
        self.game, self._open_album = game, open_album
        self._screen: MatchScreen[Any] | None = None
        app.activity.note()  # A phone may have opened it, or the command line.
        self._awake = AwakeWhileActive(app.activity, self._needs_the_screen)
        self._timer = QTimer(app.surface, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._stops: dict[str | None, Callable[[], None]] = {}
        self._listen()

    def _listen(self) -> None:
        """Listens to the table and to every seat, since a phone's own timer needs waking too."""
        for reader in {None, *self.scene.looks} - self._stops.keys():
            self._stops[reader] = self.session.listen(partial(self._heard, reader), reader)

    def close(self) -> None:
        for stop in self._stops.values():
            stop()
        self._screen = None
        self._timer.stop()
        self._timer.deleteLater()
        self._awake.check()
        self._awake.deleteLater()

    def _needs_the_screen(self) -> bool:
        return self._screen is not None and not isinstance(self._screen.scene, Finished)

    # Scenes and events

    @property
    def scene(self) -> Scene:
        return self.session.scene()

    @property
    def _on_show(self) -> bool:
        return self._screen is self.app.current

    def show(self) -> None:
        scene, screen = self.session.laptop_scene(), self._screen
        kind = self._kind_of_screen(scene)
        same = (
            screen and type(screen) is kind and kind.made_for(screen.scene) == kind.made_for(scene)
        )
        if screen and same and self._on_show:
            if scene is not screen.scene:
                screen.show_scene(scene)
        else:
            self._screen = screen = self._make_screen(kind, scene)
            self.app.show_screen(screen)
        self._awake.check()
        self._wake_when_due()

    def _kind_of_screen(self, scene: Scene) -> type[MatchScreen[Any]]:
        if scene.hand_over and not scene.hand_over.lifted:
            return PlayerCurtain
        beside = self.app.has_second_screen and scene.reader is None and not self.practising
        return (self.game.beside_stage(scene) if beside else None) or kind_of_screen(
            self.game, scene
        )

    def choose_screen_again(self) -> None:
        if self._on_show:
            self.show()

    def _make_screen(self, kind: type[MatchScreen[Any]], scene: Scene) -> MatchScreen[Any]:
        if not (issubclass(kind, Ending) and isinstance(scene, Finished)):
            return kind(self, scene)
        self.app.back_up_soon()
        fresh = not isinstance(self._screen, Ending)
        return kind(self, scene, self.app, self.session.number, self.show, fresh=fresh)

    def _heard(self, reader: str | None, event: Event) -> None:
        if event.only_for != reader:
            return
        self.app.activity.note_change()
        self._wake_when_due()
        if reader is None and len(self._stops) <= len(self.scene.seats):  # Somebody sat down.
            self._listen()
        if isinstance(event, RematchBegun):
            self.app.go.open_match(event.number)
        elif self._screen and self._on_show and reader in (None, self._screen.scene.reader):
            self.show()
            if isinstance(event, TurnFinished):
                self.app.sound(Sound.VOTE)
            if self._on_show:
                self._screen.heard(event)

    def tick(self) -> None:
        self._awake.check()
        with self.app.activity.own_doing():
            self.session.tick()
        self._wake_when_due()

    def _wake_when_due(self) -> None:
        seconds = self.session.seconds_to_wait()
        if seconds is None:
            self._timer.stop()
        else:
            self._timer.start(ceil(seconds * 1000) + 1)

    # What a screen may ask

    def ask(
        self,
        request: Request,
        *,
        seat: str | None = None,
        deal: int | None = None,
        then: Action | None = None,
        refused: Refused | None = None,
    ) -> None:
        deal = self.scene.deal if deal is None else deal
        self.app.attempt(partial(self.session.request, seat, request, deal=deal), then, refused)

    def may(self, request: type[Request], seat: str | None = None) -> bool:
        return request in self.session.scene(seat).may

    @property
    def phones_on(self) -> bool:
        return self.app.phones is not None and self.app.phones.on and not self.practising

    def show_phones(self) -> None:
        if self.app.phones is not None:
            self.app.phones.show_code()

    def known_players(self) -> list[str]:
        return self.app.store.players.recent_first()

    def reopen(self) -> None:
        self.app.go.open_match(self.session.number)

    def pause(self) -> None:
        pauses: tuple[type[Request], ...] = (*self.game.pauses, DropCurtain)
        for request in pauses:
            if self.may(request):
                self.ask(request())

    def open_menu(self) -> None:
        self.pause()
        go, scene = self.app.go, self.scene
        pages: dict[str, Action] = {
            "match.rules": partial(go.rules, self.game.rules_page(scene), self.show),
            "match.settings": partial(go.settings, self.show),
        }
        if self.app.phones is not None:
            pages["match.phones"] = self.show_phones
        if self.app.has_spare_display:
            pages[second_screen_key(self.app)] = self.app.toggle_second_screen
        if self._open_album and scene.rounds_seen:
            pages["album.open"] = partial(
                self._open_album, self.app, self.session.number, self.show
            )
        self.app.open_dialog(Menu(self, pages))
