"""What the pages around the games may ask for: the store, and going somewhere else."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gamehub.model.storage.store import Store
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action, Art

if TYPE_CHECKING:  # The rules are not loaded at launch.
    from gamehub.model.engine.fields import Json
    from gamehub.model.engine.options import GameOptions
    from gamehub.model.engine.teams import Team
    from gamehub.session.evening.bulletin import Bulletin
    from gamehub.session.session import Session

Listen = tuple[str, int]  # A host, and a port or 0 for any.


class ScoresTab(StrEnum):
    STANDINGS = "standings"
    TONIGHT = "tonight"
    HISTORY = "history"
    WAITING = "waiting"
    PLAYERS = "players"


class Routes(Protocol):
    """The places that a page can go to. Without a way `back`, a page returns home.

    `typed_table` has the people of a set-up that was left before it began, for the next one.
    """

    typed_table: dict[str, int]

    def set_up(self, game: str) -> None: ...

    def introduce(self, game: str, options: GameOptions, begin: Action, back: Action) -> None:
        """Shows whatever that game puts before a match with no set-up, and then has it begin."""

    def play_alone(self, game: str = "", name: str = "") -> None:
        """Sets that game up for one person, or with none the game that they chose last."""

    def games_for_one(self) -> dict[str, Art]:
        """Each with its emblem."""

    def play_list(self, list_id: str, only: tuple[str, ...] = ()) -> None:
        """Sets up a lesson: that whole list, or `only` some of its words."""

    def evening(self, evening_id: str = "") -> None:
        """Goes on with that evening, or shows its ending. With none, it is the home screen's."""

    def set_up_evening(self, evening_id: str = "") -> None:
        """Sets up a new evening, or changes the rest of that one."""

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
    title: str = ""  # The key of the lobby's own, where it is not the game's.


class Phones(Protocol):
    """The window's handle on phones. Nothing listens, or is imported, until `open_lobby`."""

    @property
    def on(self) -> bool: ...

    def expected(self) -> dict[str, int] | None:
        """Who in the room would play next, with their looks. None if there is no room."""

    def open_lobby(self, plan: Plan) -> None: ...

    def with_a_phone(self) -> Collection[str]:
        """Who in the room has one."""

    def reopen_room(self) -> None:
        """Turns phones on again, if the room goes on and its network is still here."""

    def expect(self, looks: Mapping[str, int], gone: Collection[str] = ()) -> None:
        """Tells the open room who plays next and who has gone, with no lobby."""

    def carry_on(self, begin: Action) -> None:
        """Calls `begin`, which opens a match. Whoever has a phone in the room plays on it."""

    def publish(self, bulletin: Bulletin | None) -> None:
        """Has the phones show how an evening stands, while they have no match."""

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

    def follow_the_room(self, expected: dict[str, int]) -> None:
        """Is told who would play next, with their looks, whenever the room changes."""
