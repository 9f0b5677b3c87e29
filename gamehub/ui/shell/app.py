"""What the pages around the games may ask for: the store, and going somewhere else."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gamehub.model.storage.store import Store
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:  # The rules are not loaded at launch.
    from gamehub.model.engine.fields import Json
    from gamehub.model.engine.teams import Team
    from gamehub.session.session import Session

Listen = tuple[str, int]  # A host, and a port or 0 for any.


class ScoresTab(StrEnum):
    STANDINGS = "standings"
    TONIGHT = "tonight"
    HISTORY = "history"
    WAITING = "waiting"
    PLAYERS = "players"


class Routes(Protocol):
    """The places that a page can go to. Without a way `back`, a page returns home."""

    def set_up(self, game: str) -> None: ...

    def play_alone(self) -> None: ...

    def play_list(self, list_id: str, only: tuple[str, ...] = ()) -> None:
        """Sets up a lesson: that whole list, or `only` some of its words."""

    def open_match(self, number: int) -> None: ...

    def session_of(self, number: int) -> Session:
        """Loads a match: the slow half of `open_match`, which touches no widget."""

    def open_session(self, session: Session) -> None: ...

    def scores(self, tab: ScoresTab = ...) -> None: ...

    def circles(self) -> None: ...

    def word_lists(self, back: Action | None = None) -> None: ...

    def rules(self, page: str = "", back: Action | None = None) -> None:
        """Shows the `RulesPage` whose key is `page`, or with none the first."""

    def settings(self, back: Action | None = None) -> None: ...

    def open_file(self, path: Path) -> None:
        """Opens a game file, a backup or a word list."""


class Plan(NamedTuple):
    """A set-up whose players may yet change. They are given with their looks, in seating order.

    `begin` opens the match, or raises a Refusal, and `back` shows the set-up again. Those of the
    room who were `offered` at set-up, and are not among the `players`, sit this match out.
    Where they play `all_at_once`, the laptop serves one of them at most, and `begin` may be
    given teams that some of them have formed.
    """

    game: str
    options: Json
    seats: range
    is_lesson: bool
    players: dict[str, int]
    offered: tuple[str, ...]
    begin: Callable[[dict[str, int], tuple[Team, ...]], object]
    back: Callable[[dict[str, int]], object]
    all_at_once: bool


class Phones(Protocol):
    """The window's handle on phones. Nothing listens, or is imported, until `open_lobby`."""

    @property
    def on(self) -> bool: ...

    def expected(self) -> dict[str, int] | None:
        """Who in the room would play next, with their looks. None if there is no room."""

    def open_lobby(self, plan: Plan) -> None: ...

    def show_code(self) -> None:
        """Turns phones on in a match, and shows the code and who plays on what."""

    def turn_off(self) -> None:
        """Ends the room."""

    def ask_to_turn_off(self, then: Action) -> None:
        """Ends the room, after asking if any phone is in it, and `then` goes on."""

    def rename(self, old: str, new: str | None) -> None:
        """Follows a player's renaming or merging, or with None their removal."""

    def close(self) -> None:
        """Stops with the window. Unlike `turn_off`, it keeps the room for next time."""


class App(Shell, Protocol):
    store: Store
    phones: Phones | None

    @property
    def go(self) -> Routes: ...

    @property
    def current(self) -> Screen: ...

    def show_screen(self, screen: Screen) -> None: ...

    def start_over(self) -> None:
        """Reads the preferences again and goes home, after the store has been replaced."""

    def back_up_soon(self) -> None: ...

    def wait_for_backup(self) -> None: ...


class Page(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
