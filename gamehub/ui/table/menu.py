"""The menu of a match in progress. It only ever lies over a public screen."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.session.requests import (
    ExpectGuest,
    FinishMatch,
    GoOnWithout,
    LeaveTable,
    SeatGuest,
    VoidRound,
)
from gamehub.session.seats import Controller
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title
from gamehub.ui.table import changes, going_on
from gamehub.ui.table.screen import OpenMatch
from gamehub.ui.table.teams import TeamsDialog


class Menu(Dialog):
    """The match's menu. `pages` are the entries that lead away, by the key of their label."""

    def __init__(self, match: OpenMatch, pages: Mapping[str, Action]) -> None:
        super().__init__(match.app)
        self._match, self._game, self._pages = match, match.game, pages

    def _entries(self) -> dict[str, Action]:
        match = self._match
        entries = {**self._pages, **self._game.menu(match)}
        teams = [seat for seat in match.scene.seats if seat.members and not seat.away]
        if 0 < len(teams) <= MOST_SEATED:
            entries["match.teams"] = lambda: self.app.open_dialog(TeamsDialog(match))
        if match.may(GoOnWithout):
            entries["match.go_on"] = partial(going_on.ask_without_whom, match)
        if match.may(SeatGuest) or match.may(ExpectGuest):
            entries["match.join"] = partial(changes.ask_who_joins, match)
        people = [
            s for s in match.scene.seats if not s.away and s.controller != Controller.COMPUTER
        ]
        if match.may(LeaveTable) and len(people) > 1:
            entries["match.leave"] = partial(self._game.ask_who_leaves, match)
        if match.may(VoidRound):
            entries["match.void"] = partial(changes.ask_to_void, match)
        if match.may(FinishMatch):
            entries["match.finish"] = partial(changes.ask_to_finish, match)
        return entries

    def build(self) -> None:
        entries, scene = self._entries(), self._match.scene
        columns = 2 if len(entries) <= 10 else 3
        rows = ceil(len(entries) / columns)
        answers = Answer("match.go_home", self.app.go_home), Answer("match.resume", None, "main")
        title = game_title(scene.game, scene.options.variant_name)
        body = self.frame(title, 390 * columns, rows * 86 - 10, *answers)
        for box, (name, action) in zip(body.grid(columns, rows), entries.items(), strict=False):
            chosen = partial(self.dismiss, action)
            self.button(box, name, chosen, detail=tr(f"{name}_detail"), radius=16)
        self.answers()
