"""Where the home screen and the menus lead. Each import waits for its click."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.model.match import Match
    from gamehub.ui.table.host import Host
    from gamehub.ui.window import Window

# Each is a package in gamehub.ui with a `host.HOST` and a `setup.SETUP`.
GAMES = ("ahorcado", "subtexto")


def _part_of(game: str, module: str) -> ModuleType:
    """By name, so that neither game comes to import the other through here."""
    return import_module(f"gamehub.ui.{game}.{module}")


def set_up(app: Window, game: str) -> None:
    app.show_screen(_part_of(game, "setup").SETUP(app))


def play_alone(app: Window) -> None:
    app.show_screen(_part_of("ahorcado", "alone").AloneSetup(app))


def practise(app: Window, back: Action) -> None:
    _part_of("subtexto", "practice").PracticeHost(app, back).introduce()


def host_for(app: Window, match: Match) -> Host:
    host: Host = _part_of(match.game, "host").HOST(app, match)
    return host


def open_match(app: Window, number: int) -> None:
    from gamehub.model.match import Match

    app.attempt(lambda: host_for(app, Match(app.store, number)).enter())


def scores(app: Window, tab: str = "standings") -> None:
    from gamehub.ui.pages.scores import Scores

    app.show_screen(Scores(app, tab))


def word_lists(app: Window, back: Action | None = None) -> None:
    from gamehub.ui.words.shelf import Shelf

    app.show_screen(Shelf(app, back))


def rules(app: Window, topic: str = "ahorcado", back: Action | None = None) -> None:
    from gamehub.ui.pages.rules import Rules

    app.show_screen(Rules(app, topic, back or app.go_home))


def settings(app: Window, back: Action | None = None) -> None:
    from gamehub.ui.pages.settings import SettingsPage

    app.show_screen(SettingsPage(app, back))
