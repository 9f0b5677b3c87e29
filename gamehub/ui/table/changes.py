"""What happens at real tables: a late guest, an early leaver, a spoilt round, an early end."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from gamehub.model.letters import name_key
from gamehub.model.moves import Finish, Join, Leave, Void
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog, Message, PickPlayer
from gamehub.ui.kit.match_screen import MatchScreen
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.table.host import Host


def ask_to_finish(host: Host) -> None:
    body = tr("match.finish_open" if host.view().round_open else "match.finish_between")
    finish = Answer("match.finish_now", partial(host.play, Finish()), "danger")
    host.app.open_dialog(Message(host.app, tr("match.finish_ask"), body, CANCEL, finish))


def ask_to_void(host: Host) -> None:
    void = Answer("match.void_now", partial(host.play, Void(), then=host.round_dropped), "danger")
    host.app.open_dialog(
        Message(host.app, tr("match.void_ask"), tr("match.void_body"), CANCEL, void)
    )


def ask_who_leaves(host: Host) -> None:
    view = host.view()
    note = " ".join([tr("match.leave_note"), host.leaving_note() if view.round_open else ""])

    def left() -> None:
        host.table_changed()
        dropped = view.round_open and not host.view().round_open
        (host.round_dropped if dropped else host.enter)()

    def confirm(name: str) -> None:
        leave = Answer("match.leave_now", partial(host.play, Leave(name), then=left), "danger")
        host.app.open_dialog(
            Message(host.app, tr("match.leave_ask", name=name), note, CANCEL, leave)
        )

    looks = {name: host.looks[name] for name in view.players}
    title = tr("match.who_leaves")
    host.app.open_dialog(PickPlayer(host.app, title, tr("match.leave_note"), looks, confirm))


def ask_who_joins(host: Host) -> None:
    host.guest_waiting = host.view().round_open
    if host.guest_waiting:
        host.app.tell(tr("match.join_later"), tr("match.join_later_body"))
    else:
        host.app.open_dialog(Arrival(host))


class Arrival(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host, self._problem = host, ""
        self._after = host.view().players[-1]

    def build(self) -> None:
        view, players = self._host.view(), self.app.store.players
        rows = ceil(len(view.players) / 4)
        body = self.frame(tr("match.who_joins"), 820, 296 + 50 * rows)
        self.note(body.band(0, 30), tr("match.join_note"))
        self.field(body.band(40, 56), "common.name", self._join, hint=tr("common.name"))
        self.problem(body.band(154, 30), self._problem)
        seated = set(map(name_key, view.players))
        known = dict.fromkeys((*view.away, *players.recent_first()))
        offered = [name for name in known if name_key(name) not in seated][:4]
        for box, name in zip(body.band(106, 44).row(len(offered), 198), offered, strict=True):
            self.button(box, f"known:{name}", partial(self._fill_in, name), name, size=18)
        self.label(body.band(188, 30), tr("match.sits_after"), align=LEFT)
        for box, name in zip(
            body.band(222, 50 * rows - 6).grid(4, rows, 6), view.players, strict=False
        ):
            manner = {"look": self._host.looks[name], "chosen": name == self._after, "size": 18}
            self.button(box, f"after:{name}", partial(self._sit_after, name), name, **manner)
        cancel, confirm = body.band(body.h - 54, 54).row(2, 290)
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(confirm, "match.join_now", self._join, kind="main")

    def _fill_in(self, name: str) -> None:
        self.typed["common.name"], self._problem = name, ""
        self.refresh()

    def _sit_after(self, name: str) -> None:
        self._after = name
        self.refresh()

    def _join(self) -> None:
        def refused(why: Refusal) -> None:
            self._problem = explain(why)
            self.refresh("common.name")

        def joined() -> None:
            self._host.table_changed()
            self._host.enter()

        typed = self.typed["common.name"]
        name = self.app.store.players.spelling(typed) or typed
        self._host.play(Join(name, self._after), then=joined, refused=refused)


class ShortTable(MatchScreen):
    def build(self) -> None:
        host, column = self.host, Box(290, 0, 700, 720)
        needed = tr("refusal.players_needed", n=host.view().players_needed)
        self.label(Box(90, 130, 1100, 70), needed, 40, weight=HEAVY, name="status")
        self.note(column.band(204, 40), tr("match.short_note", n=host.match.seats[0]), 22)
        ways: dict[str, Action] = {
            "match.join": partial(ask_who_joins, host),
            "match.finish": partial(ask_to_finish, host),
            "match.later": self.app.go_home,
        }
        for box, (name, way) in zip(
            column.band(290, 290).stack(3, 84, 14), ways.items(), strict=True
        ):
            self.button(box, name, way, detail=tr(f"{name}_detail"), radius=18, size=22)
        self.match_bar(host.title)
