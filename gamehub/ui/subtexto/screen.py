"""A screen of a Subtexto match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamehub.ui.kit.match_screen import MatchScreen

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost


class SubtextoScreen(MatchScreen):
    host: SubtextoHost


class PrivateScreen(SubtextoScreen):
    """For one player's eyes. `now` is the round as they may know it."""

    private = True

    def __init__(self, host: SubtextoHost, name: str) -> None:
        super().__init__(host)
        self.name = name
        self.now = host.now(name)

    def cover(self) -> None:
        self.host.hand_over(self.name)
