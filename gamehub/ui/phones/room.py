"""The room on the laptop: the code for a late guest, everybody who is here, and the lock."""

from math import ceil

from PySide6.QtGui import QPainter

from gamehub.session.room.guests import Guest
from gamehub.session.room.party import Party
from gamehub.session.seats import Controller
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.kit.widgets import Action
from gamehub.ui.phones.code import Help, place_code
from gamehub.ui.phones.link import Link
from gamehub.ui.phones.lobby_stage import LobbyStage
from gamehub.ui.phones.people import PersonDialog, quick_action, whereabouts
from gamehub.ui.shell.app import App

_PAGE = 12


class RoomDialog(Dialog):
    app: App

    def __init__(self, app: App, party: Party, link: Link, turn_off: Action) -> None:
        super().__init__(app)
        self._party, self._link, self._turn_off = party, link, turn_off
        self._page = 0
        self._stop_listening = party.listen(self.sync)

    @property
    def insists(self) -> bool:  # type: ignore[override]
        """In a match the code stays on show, whatever the screen does, while any have to scan."""
        return bool(self._party.room.session) and not all(one.has_phone for one in self._people())

    def for_second_screen(self, app: Shell) -> LobbyStage | None:
        """The code for a latecomer. In the lobby it is there already."""
        return LobbyStage(app, self._party, self._link, str) if self._party.room.session else None

    def back(self) -> None:
        self.dismiss()

    def leaving(self) -> None:
        self._stop_listening()

    def build(self) -> None:
        room = self._party.room
        answers = (
            Answer("lobby.help", lambda: self.app.open_dialog(Help(self.app, self._link))),
            Answer("lobby.turn_off", self._turn_off),
            Answer("match.resume" if room.session else "common.ok", kind="main"),
        )
        body = self.frame(tr("lobby.title"), 1170, 470, *answers)
        place_code(self, body.part(24, 380), self._link, "action")
        self._seats, foot = body.part(456).band(0, 410), body.part(456).band(420, 48)
        self.each(lambda: self._people()[self._shown_page() * _PAGE :][:_PAGE], self._seat)
        self.button(
            foot.part(0, 230),
            "lobby.lock",
            lambda: room.set_locked(not room.record.locked),
            says(lambda: "lobby.unlock" if room.record.locked else "lobby.lock"),
            kind=lambda: "danger" if room.record.locked else "plain",
            size=18,
        )
        note = says(lambda: "lobby.locked_note" if room.record.locked else "lobby.how_to_move")
        self.note(lambda: foot.part(242, 284 if self._pages() > 1 else 470), note, 18, LEFT)
        self.pager(
            foot.part(-180),
            self._shown_page,
            lambda: self._shown_page() + 1 < self._pages(),
            self._turn,
        )
        self.answers()

    def _people(self) -> list[Guest]:
        return [one for one in self._party.guests if one.controller is not Controller.COMPUTER]

    def _pages(self) -> int:
        return max(1, ceil(len(self._people()) / _PAGE))

    def _shown_page(self) -> int:
        return min(self._page, self._pages() - 1)

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def _box(self, slot: Slot[Guest]) -> Box:
        columns = 1 if slot.count <= 6 and not self._page else 2
        column, row = divmod(slot.index, 6)
        return self._seats.grid(columns, 1, 16)[column].stack(6, 62, 6)[row]

    def _seat(self, slot: Slot[Guest]) -> None:
        def quick() -> tuple[str, Action]:
            return quick_action(self._party, slot.item) or ("", lambda: None)

        def quick_box() -> Box:
            box = self._box(slot)
            width = 250 if box.w > 400 else 124
            return box.part(-width - 50, width).inset(0, 8)

        def name_box() -> Box:
            box = self._box(slot)
            return box.part(8, (quick_box().x if quick()[0] else box.right - 50) - box.x - 12)

        def paint(painter: QPainter, box: Box) -> None:
            guest = slot.item
            name_tag(painter, box.band(0, 0.6 * box.h), guest.name, guest.look, 22)
            lost = guest.controller is Controller.PHONE and not guest.connected
            under = box.part(34).band(0.55 * box.h, 0.42 * box.h)
            write(painter, under, whereabouts(guest), 17, "wrong" if lost else "soft", PLAIN, LEFT)

        self.picture(
            name_box,
            paint,
            lambda: f"{slot.item.name}, {whereabouts(slot.item)}",
            lambda: f"seat:{slot.item.name}",
            shows=lambda: slot.item,
        )
        with self.when(lambda: quick()[0]):
            self.button(
                quick_box,
                lambda: f"move:{slot.item.name}",
                lambda: self.app.attempt(quick()[1]),
                says(lambda: quick()[0]),
                described=lambda: slot.item.name,
                size=17,
            )
        self.button(
            lambda: self._box(slot).part(-46).inset(0, 8),
            lambda: f"more:{slot.item.name}",
            lambda: self.app.open_dialog(PersonDialog(self.app, self._party, slot.item)),
            says("lobby.more", name=lambda: slot.item.name),
            glyph="more",
        )
