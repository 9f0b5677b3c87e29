"""What happens at real tables: a late guest, an early leaver, a spoilt round, an early end."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from gamehub.model.names import name_key
from gamehub.model.refusals import Refusal
from gamehub.session.requests import (
    DropGuest,
    ExpectGuest,
    FinishMatch,
    LeaveTable,
    NextRound,
    Request,
    SeatGuest,
    VoidRound,
)
from gamehub.session.scenes import TooFewPlayers
from gamehub.session.subtexto.requests import PlayWithThree
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog, Message, PickPlayer
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table.screen import MatchScreen, Table


def answer(table: Table, label: str, request: Request, kind: str = "danger") -> Answer:
    """For the deal that the question was asked in, though a phone may move on meanwhile."""
    return Answer(label, partial(table.ask, request, deal=table.scene.deal), kind)


def pick_player(
    table: Table, title: str, note: str, names: Sequence[str], picked: Callable[[str], object]
) -> None:
    looks = {name: table.scene.looks[name] for name in names}
    table.app.open_dialog(PickPlayer(table.app, tr(title), tr(note), looks, picked))


def ask_to_finish(table: Table) -> None:
    body = tr("match.finish_open" if table.may(VoidRound) else "match.finish_between")
    finish = answer(table, "match.finish_now", FinishMatch())
    table.app.open_dialog(Message(table.app, tr("match.finish_ask"), body, CANCEL, finish))


def ask_to_void(table: Table) -> None:
    void = answer(table, "match.void_now", VoidRound())
    question = tr("match.void_ask"), tr("match.void_body")
    table.app.open_dialog(Message(table.app, *question, CANCEL, void))


def ask_who_leaves(table: Table, note: str = "") -> None:
    """`note` says what becomes of an open round."""

    def confirm(name: str) -> None:
        body = f"{tr('match.leave_note')} {note if table.may(VoidRound) else ''}".strip()
        leave = answer(table, "match.leave_now", LeaveTable(name))
        title = tr("match.leave_ask", name=name)
        table.app.open_dialog(Message(table.app, title, body, CANCEL, leave))

    pick_player(table, "match.who_leaves", "match.leave_note", table.scene.players, confirm)


def ask_who_joins(table: Table) -> None:
    if table.may(ExpectGuest):
        said = ["match.join_later_body", *["match.join_sooner"] * table.may(VoidRound)]
        told = partial(table.app.tell, tr("match.join_later"), " ".join(map(tr, said)))
        table.ask(ExpectGuest(), then=told)
    else:
        table.app.open_dialog(Arrival(table))


def next_round(table: Table) -> None:
    """Unless a guest has been waiting for a seat."""
    if table.scene.guest_expected and table.may(SeatGuest):
        table.ask(DropGuest(), then=partial(ask_who_joins, table))
    else:
        table.ask(NextRound())


class Arrival(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table, self._scene, self._problem = table, table.scene, ""
        self._after = table.scene.players[-1]

    def build(self) -> None:
        scene = self._scene
        rows = ceil(len(scene.players) / 4)
        body = self.frame(tr("match.who_joins"), 820, 296 + 50 * rows)
        self.note(body.band(0, 30), tr("match.join_note"))
        self._name = self.field(body.band(40, 56), "common.name", self._join, 22, tr("common.name"))
        self.problem(body.band(154, 30), lambda: self._problem)
        seated = set(map(name_key, scene.players))
        known = dict.fromkeys((*scene.looks, *self._table.known_players()))
        offered = [name for name in known if name_key(name) not in seated][:4]
        for box, name in zip(body.band(106, 44).row(len(offered), 198), offered, strict=True):
            self.button(box, f"known:{name}", partial(self._fill_in, name), name, size=18)
        self.label(body.band(188, 30), tr("match.sits_after"), align=LEFT)
        boxes = body.band(222, 50 * rows - 6).grid(4, rows, 6)
        for box, name in zip(boxes, scene.players, strict=False):
            self._neighbour(box, name)
        cancel, confirm = body.band(body.h - 54, 54).row(2, 290)
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(confirm, "match.join_now", self._join, kind="main")

    def _neighbour(self, box: Box, name: str) -> None:
        def choose() -> None:
            self._after = name
            self.sync()

        look = self._scene.looks[name]
        self.button(
            box,
            f"after:{name}",
            choose,
            name,
            look=look,
            chosen=lambda: name == self._after,
            size=18,
        )

    def _fill_in(self, name: str) -> None:
        self._name.setText(name)
        self._problem = ""
        self.sync()

    def _join(self) -> None:
        def refused(why: Refusal) -> None:
            self._problem = explain(why)
            self.sync(self._name)

        guest = SeatGuest(self._name.text(), self._after)
        self._table.ask(guest, then=self.dismiss, refused=refused)


class ShortTable(MatchScreen[TooFewPlayers]):
    def build(self) -> None:
        table, column = self.table, Box(290, 0, 700, 720)
        needed = says("refusal.players_needed", n=lambda: self.scene.missing)
        self.label(Box(90, 130, 1100, 70), needed, 40, weight=HEAVY, name="status")
        self.note(column.band(204, 40), says("match.short_note", n=self.scene.least), 22)
        ways: dict[str, Action] = {
            "match.join": partial(ask_who_joins, table),
            "match.finish": partial(ask_to_finish, table),
            "match.later": self.app.go_home,
        }
        if PlayWithThree in self.scene.may:
            ways = {"subtexto.with_three": partial(self.ask, PlayWithThree()), **ways}
        boxes = column.band(280, 390).stack(len(ways), 84, 14)
        for box, (name, way) in zip(boxes, ways.items(), strict=True):
            self.button(box, name, way, detail=says(f"{name}_detail"), radius=18, size=22)
        self.match_bar(self.game_title)
