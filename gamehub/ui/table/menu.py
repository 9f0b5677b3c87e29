"""The menu of a match in progress. It only ever lies over a public screen."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from gamehub.text import tr
from gamehub.ui import routes
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table import changes

if TYPE_CHECKING:
    from gamehub.ui.table.host import Host


class Menu(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host = host

    def _entries(self) -> dict[str, Action]:
        host, app, view = self._host, self.app, self._host.view()
        entries: dict[str, Action] = {
            "match.rules": partial(routes.rules, app, host.rules_topic(), host.enter),
            "match.settings": partial(routes.settings, app, host.enter),
            **host.menu_extras(),
        }
        if view.over:
            return entries
        if len(view.players) < host.match.seats[-1] and host.match.reveal is None:
            entries["match.join"] = partial(changes.ask_who_joins, host)
        if len(view.players) > 1:
            entries["match.leave"] = partial(changes.ask_who_leaves, host)
        if view.round_open:
            entries["match.void"] = partial(changes.ask_to_void, host)
        entries["match.finish"] = partial(changes.ask_to_finish, host)
        return entries

    def build(self) -> None:
        entries = self._entries()
        rows = ceil(len(entries) / 2)
        home, resume = (
            Answer("match.go_home", self.app.go_home),
            Answer("match.resume", None, "main"),
        )
        body = self.frame(self._host.title, 780, rows * 86 - 10, home, resume)
        for box, (name, action) in zip(body.grid(2, rows), entries.items(), strict=False):
            chosen = partial(self.dismiss, action)
            self.button(box, name, chosen, detail=tr(f"{name}_detail"), radius=16)
        self.answers()
