"""The match loop in the window: which screen comes now, and sending a move."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gamehub.model.match import Match
from gamehub.model.moves import Move
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.view import View
from gamehub.ui import routes
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table.changes import ShortTable, ask_who_joins
from gamehub.ui.table.ending import Ending
from gamehub.ui.table.menu import Menu
from gamehub.ui.wording import game_title

if TYPE_CHECKING:
    from gamehub.ui.window import Window


class Host(ABC):
    """The screen is worked out from the saved match, so reopening needs no path of its own."""

    def __init__(self, app: Window, match: Match) -> None:
        self.app, self.match = app, match
        self.guest_waiting = False
        self.opening = False  # The table has moved on from the latest round, to one not yet open.
        self.looks = match.store.players.looks(self.view().scores)

    def table_changed(self) -> None:
        """Somebody joined or left. The next set-up starts from who is here now."""
        view, store = self.view(), self.match.store
        self.looks = store.players.looks(view.scores)
        with suppress(StoreError):
            store.settings.set(f"table:{self.match.game}", view.players)

    def seat_guest_or_go_on(self) -> None:
        if self.guest_waiting:
            ask_who_joins(self)
        else:
            self.next_round()

    def view(self, reader: str | None = None) -> View:
        return self.match.view(reader)

    @property
    def title(self) -> str:
        return game_title(self.match.game, self.match.options.to_json().get("variant", ""))

    def round_shown(self) -> int:
        view = self.view()
        return view.round + (self.opening and not view.round_open)

    def enter(self) -> None:
        view = self.view()
        if self.match.reveal is None and view.over:
            self.app.show_screen(Ending(self))
        elif self.match.reveal is None and view.players_needed:
            self.app.show_screen(ShortTable(self))
        else:
            self.go_on()

    @abstractmethod
    def go_on(self) -> None:
        """Shows what comes now in a match that can be played. It is never a private screen."""

    @abstractmethod
    def next_round(self) -> None: ...

    def round_dropped(self) -> None:
        """After a void, or a leaving that the round could not survive."""
        self.opening = True
        self.enter()

    @abstractmethod
    def leaving_note(self) -> str:
        """What becomes of the open round if somebody leaves."""

    @abstractmethod
    def rules_topic(self) -> str: ...

    def progress(self) -> str:
        """How far round the table the laptop has come, for the curtain."""
        return ""

    def menu_extras(self) -> dict[str, Action]:
        """The game's own entries, by the key of their label."""
        return {}

    def keepsakes(self, back: Action) -> dict[str, Action]:
        """What there is to look at afterwards, by the key of its label."""
        return {}

    def aside(self, name: str) -> str:
        """What breaks a tie, in a few words beside the player's score."""
        return ""

    def tie_note(self) -> str:
        """How a tie for first place was broken."""
        return ""

    def play(
        self,
        *moves: Move,
        then: Action | None = None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        self.app.attempt(lambda: self.match.play(*moves), then or self.enter, refused)

    def open_menu(self) -> None:
        self.app.open_dialog(Menu(self))

    def reopen(self) -> None:
        routes.open_match(self.app, self.match.number)
