"""A screen of a match in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamehub.text import tr
from gamehub.ui.kit.screen import Screen

if TYPE_CHECKING:
    from gamehub.ui.table.host import Host


class MatchScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self.host = host

    def back(self) -> None:
        if self.private:
            self.cover()
        self.host.open_menu()

    def recover(self) -> None:
        self.host.reopen()

    def match_bar(self, title: str) -> None:
        number, rounds = self.host.round_shown(), self.host.view().rounds
        key = "match.round" if rounds is None else "match.round_of"
        self.top_bar(title, "match.menu", tr(key, number=number, rounds=rounds) if number else "")
