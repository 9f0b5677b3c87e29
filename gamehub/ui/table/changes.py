"""Changes in mid-match: a late guest, an early leaver, a spoilt round, an early end."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.people.names import name_key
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
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog, Message, PickPlayer
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table.screen import MatchScreen, OpenMatch


def answer(match: OpenMatch, label: str, request: Request, kind: str = "danger") -> Answer:
    """A dialog's button that sends `request` for this deal, even if a phone moves on."""
    return Answer(label, partial(match.ask, request, deal=match.scene.deal), kind)


def pick_player(
    match: OpenMatch, title: str, note: str, names: Sequence[str], picked: Callable[[str], object]
) -> None:
    looks = {name: match.scene.looks[name] for name in names}
    match.app.open_dialog(PickPlayer(match.app, tr(title), tr(note), looks, picked))


def ask_to_finish(match: OpenMatch) -> None:
    body = tr("match.finish_open" if match.may(VoidRound) else "match.finish_between")
    finish = answer(match, "match.finish_now", FinishMatch())
    match.app.open_dialog(Message(match.app, tr("match.finish_ask"), body, CANCEL, finish))


def ask_to_void(match: OpenMatch) -> None:
    void = answer(match, "match.void_now", VoidRound())
    question = tr("match.void_ask"), tr("match.void_body")
    match.app.open_dialog(Message(match.app, *question, CANCEL, void))


def ask_who_leaves(match: OpenMatch, note: str = "") -> None:
    """Asks who leaves, and then to confirm it. `note` says what becomes of an open round."""

    def confirm(name: str) -> None:
        body = f"{tr('match.leave_note')} {note if match.may(VoidRound) else ''}".strip()
        leave = answer(match, "match.leave_now", LeaveTable(name))
        title = tr("match.leave_ask", name=name)
        match.app.open_dialog(Message(match.app, title, body, CANCEL, leave))

    said = "match.leave_note_teams" if match.scene.options.teams else "match.leave_note"
    pick_player(match, "match.who_leaves", said, match.scene.players, confirm)


def ask_who_joins(match: OpenMatch) -> None:
    if match.may(ExpectGuest):
        said = ["match.join_later_body", *["match.join_sooner"] * match.may(VoidRound)]
        told = partial(match.app.tell, tr("match.join_later"), " ".join(map(tr, said)))
        match.ask(ExpectGuest(), then=told)
    else:
        match.app.open_dialog(JoinDialog(match))


def next_round(match: OpenMatch) -> None:
    """Starts the next round, or first asks who joins if a guest has been waiting for a seat."""
    if match.scene.guest_expected and match.may(SeatGuest):
        match.ask(DropGuest(), then=partial(ask_who_joins, match))
    else:
        match.ask(NextRound())


class JoinDialog(Dialog):
    """Seats whoever has come. If they must wait for the next match, `later` makes that request."""

    def __init__(self, match: OpenMatch, later: Callable[[str], Request] | None = None) -> None:
        super().__init__(match.app)
        self._later = later
        self._match, self._scene, self._problem = match, match.scene, ""
        self._after = match.scene.players[-1]

    def build(self) -> None:
        scene = self._scene
        # In a crowd nobody takes turns, so it does not matter where they sit.
        neighbours = scene.players if len(scene.players) <= MOST_SEATED and not self._later else ()
        rows = ceil(len(neighbours) / 4)
        body = self.frame(tr("match.who_joins"), 820, 296 + 50 * rows if rows else 248)
        own = "match.join_note_teams" if scene.options.teams else "match.join_note"
        self.note(body.band(0, 30), tr("match.join_next_match" if self._later else own))
        self._name = self.field(body.band(40, 56), "common.name", self._join, 22, tr("common.name"))
        self.problem(body.band(154, 30), lambda: self._problem)
        seated = set(
            map(name_key, (*scene.players, *scene.guests, *scene.options.people_in(scene.players)))
        )
        known = dict.fromkeys((*scene.looks, *self._match.known_players()))
        offered = [name for name in known if name_key(name) not in seated][:4]
        for box, name in zip(body.band(106, 44).row(len(offered), 198), offered, strict=True):
            self.button(box, f"known:{name}", partial(self._fill_in, name), name, size=18)
        if neighbours:
            self.label(body.band(188, 30), tr("match.sits_after"), align=LEFT)
            boxes = body.band(222, 50 * rows - 6).grid(4, rows, 6)
            for box, name in zip(boxes, neighbours, strict=False):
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

        name = self._name.text()
        guest = self._later(name) if self._later else SeatGuest(name, self._after)
        self._match.ask(guest, then=self.dismiss, refused=refused)


class ShortTable(MatchScreen[TooFewPlayers]):
    def build(self) -> None:
        match, column = self.match, Box(290, 0, 700, 720)
        needed = says("refusal.players_needed", n=lambda: self.scene.missing)
        self.label(Box(90, 130, 1100, 70), needed, 40, weight=HEAVY, name="status")
        self.note(column.band(204, 40), says("match.short_note", n=self.scene.least), 22)
        ways: dict[str, Action] = {
            **match.game.when_short(match),
            "match.join": partial(ask_who_joins, match),
            "match.finish": partial(ask_to_finish, match),
            "match.later": self.app.go_home,
        }
        boxes = column.band(280, 390).stack(len(ways), 84, 14)
        for box, (name, way) in zip(boxes, ways.items(), strict=True):
            self.button(box, name, way, detail=says(f"{name}_detail"), radius=18, size=22)
        self.match_bar(self.game_title)
