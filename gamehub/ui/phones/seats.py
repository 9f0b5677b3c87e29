"""In a match: the code for a late guest, and who plays on what."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.session.party import Guest, Party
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
from gamehub.ui.phones.lobby import whereabouts

_SeatMover = Callable[[str, Controller], object]


class PhoneSeats(Dialog):
    def __init__(
        self, app: Shell, party: Party, link: Link, move: _SeatMover, turn_off: Action
    ) -> None:
        super().__init__(app)
        self._party, self._link, self._move, self._turn_off = party, link, move, turn_off
        self._stop_listening = party.listen(self.sync)

    def leaving(self) -> None:
        self._stop_listening()

    def build(self) -> None:
        answers = (
            Answer("lobby.help", lambda: self.app.open_dialog(Help(self.app, self._link))),
            Answer("lobby.turn_off", self._turn_off),
            Answer("match.resume", kind="main"),
        )
        body = self.frame(tr("lobby.title"), 1150, 460, *answers)
        place_code(self, body.part(24, 400), self._link, "action")
        self._seats = body.part(470).band(0, 410)
        self.each(self._people, self._seat)
        self.note(body.part(470).band(414, 46), tr("lobby.how_to_move"))
        self.answers()

    def _people(self) -> list[Guest]:
        return [
            guest for guest in self._party.guests if guest.controller is not Controller.COMPUTER
        ]

    def _box(self, slot: Slot[Guest]) -> Box:
        columns = 1 if slot.count <= 6 else 2
        rows = ceil(slot.count / columns)
        column, row = divmod(slot.index, rows)
        return self._seats.grid(columns, 1, 16)[column].stack(rows, 62)[row]

    def _seat(self, slot: Slot[Guest]) -> None:
        def half(left: bool) -> Box:
            box = self._box(slot)
            button = 250 if box.w > 400 else 150
            return box.part(12, box.w - button - 20) if left else box.part(-button).inset(0, 6)

        def on_phone() -> bool:
            return slot.item.controller is Controller.PHONE

        def move() -> None:
            self._move(slot.item.name, Controller.LAPTOP if on_phone() else Controller.PHONE)

        def paint(painter: QPainter, box: Box) -> None:
            guest = slot.item
            name_tag(painter, box.band(0, 0.6 * box.h), guest.name, guest.look, 22)
            ink = "wrong" if on_phone() and not guest.connected else "soft"
            under = box.part(34).band(0.55 * box.h, 0.42 * box.h)
            write(painter, under, whereabouts(guest), 17, ink, PLAIN, LEFT)

        self.picture(
            partial(half, True),
            paint,
            lambda: f"{slot.item.name}, {whereabouts(slot.item)}",
            lambda: f"seat:{slot.item.name}",
            shows=lambda: slot.item,
        )
        with self.when(lambda: on_phone() or slot.item.has_phone):
            self.button(
                partial(half, False),
                lambda: f"move:{slot.item.name}",
                move,
                says(lambda: "lobby.to_laptop" if on_phone() else "lobby.to_phone"),
                described=lambda: slot.item.name,
                size=18,
            )
