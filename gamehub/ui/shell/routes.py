"""Where the home screen and the menus lead. Each import waits for its click."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gamehub.model.storage.errors import StoreError
from gamehub.ui.games import GAMES, lessons
from gamehub.ui.kit.widgets import Action, Art
from gamehub.ui.pages.home import Home
from gamehub.ui.shell.app import App, ScoresTab

if TYPE_CHECKING:
    from gamehub.model.engine.options import GameOptions
    from gamehub.session.session import Session
    from gamehub.ui.shell.game import GameUi
    from gamehub.ui.shell.playing import Playing

_GAME_ALONE = "game-alone"


class Router:
    """Opens pages and matches. `playing` is the open match, even behind the rules or the album."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.playing: Playing | None = None
        self.typed_table: dict[str, int] = {}
        self.watchers: list[Callable[[Session | None], object]] = []

    def home(self) -> None:
        self.leave_match()
        self._app.show_screen(Home(self._app))

    def leave_match(self, *, for_good: bool = True) -> None:
        """Closes the open match. One that is left `for_good` before any move is dropped."""
        if self.playing is not None:
            self._app.current.leaving()
            left, self.playing = self.playing, None
            for watcher in self.watchers:
                watcher(None)
            left.close()
            if for_good:
                with suppress(StoreError):
                    left.session.close()

    def open_match(self, number: int) -> None:
        self._app.attempt(lambda: self.open_session(self.session_of(number)))

    def session_of(self, number: int) -> Session:
        from gamehub import text
        from gamehub.model.engine.match import Match
        from gamehub.session.session import Session

        return Session(Match(self._app.store, number), self._app.clock, text.language)

    def open_session(self, session: Session) -> None:
        from gamehub.ui.shell.playing import Playing

        app, number = self._app, session.number
        self.leave_match(for_good=self.playing is None or self.playing.session.number != number)
        game = GAMES[session.scene().game]
        self.playing = playing = Playing(app, session, game.screens(), game.open_album)
        for watcher in self.watchers:
            watcher(session)
        session.open_first_round()
        playing.show()
        self.typed_table = {}

    def set_up(self, game: str) -> None:
        self.leave_match()
        self._app.show_screen(GAMES[game].set_up(self._app))

    def introduce(self, game: str, options: GameOptions, begin: Action, back: Action) -> None:
        if introduce := GAMES[game].introduce:
            introduce(self._app, options, begin, back)
        else:
            begin()

    def play_alone(self, game: str = "", name: str = "") -> None:
        settings = self._app.store.settings
        set_ups = {name: set_up for name in GAMES if (set_up := GAMES[name].set_up_alone)}
        if game:
            with suppress(StoreError):
                settings.set(_GAME_ALONE, game)
        first = next(iter(set_ups.values()))
        setup = set_ups.get(game or settings.get(_GAME_ALONE, ""), first)(self._app)
        setup.seats.typed = name or setup.seats.typed
        self._app.show_screen(setup)

    def games_for_one(self) -> dict[str, Art]:
        def emblem(game: GameUi) -> Art:
            return lambda painter, box: game.paint_emblem(painter, box, self._app.preferences)

        return {name: emblem(GAMES[name]) for name in GAMES if GAMES[name].set_up_alone}

    def play_list(self, list_id: str, only: tuple[str, ...] = ()) -> None:
        self.leave_match()
        self._app.show_screen(lessons().set_up(self._app, list_id, only))

    def evening(self, evening_id: str = "") -> None:
        from gamehub.ui.evening.hosting import open_evening

        self._app.attempt(lambda: open_evening(self._app, evening_id, self.leave_match))

    def set_up_evening(self, evening_id: str = "") -> None:
        from gamehub.ui.evening.draft import Draft
        from gamehub.ui.evening.setup import EveningSetup

        self.leave_match()
        self._app.show_screen(EveningSetup(self._app, Draft(self._app, evening_id)))

    def scores(self, tab: ScoresTab = ScoresTab.STANDINGS) -> None:
        from gamehub.ui.pages.scores import Scores

        self._app.show_screen(Scores(self._app, tab))
        self.typed_table = {}  # From here people are renamed or removed.

    def circles(self) -> None:
        from gamehub.ui.circles.shelf import CircleShelf

        self.leave_match()
        self._app.show_screen(CircleShelf(self._app))
        self.typed_table = {}

    def word_lists(self, back: Action | None = None) -> None:
        from gamehub.ui.words.shelf import Shelf

        self._app.show_screen(Shelf(self._app, back))

    def rules(self, page: str = "", back: Action | None = None) -> None:
        from gamehub.ui.pages.rules import Rules

        self._app.show_screen(Rules(self._app, page, back or self.home))

    def settings(self, back: Action | None = None) -> None:
        from gamehub.ui.pages.settings import SettingsPage

        self._app.show_screen(SettingsPage(self._app, back))

    def open_file(self, path: Path) -> None:
        from gamehub.ui.pages.data import open_dropped

        open_dropped(self._app, path)
