"""The lobby as the room sees it on a second display: a large code, and who has come."""

from collections.abc import Callable

from gamehub.session.room.guests import Guest, Place
from gamehub.session.room.party import Party
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Picture
from gamehub.ui.phones.code import place_code
from gamehub.ui.phones.guest_chip import chip_boxes, is_ready, paint_chip
from gamehub.ui.phones.link import Link
from gamehub.ui.show.lights import CREAM, GOLD, NIGHT, WHITE, paint_backdrop

_CODE, _PEOPLE = Box(52, 132, 450, 510), Box(556, 132, 692, 510)


class LobbyStage(Screen):
    backdrop = NIGHT

    def __init__(
        self,
        app: Shell,
        party: Party,
        link: Link,
        title: Callable[[], str],
        is_here: Callable[[Guest], bool] = is_ready,
    ) -> None:
        super().__init__(app)
        self._is_here = is_here
        self._party, self._link, self._title = party, link, title
        self._stop_listening = party.listen(self.sync)

    def leaving(self) -> None:
        self._stop_listening()

    def _guests(self) -> list[Guest]:
        return [guest for guest in self._party.guests if guest.place is Place.PLAYING]

    def _here(self) -> int:
        return sum(len(one.members) or 1 for one in self._guests() if self._is_here(one))

    def build(self) -> None:
        self.place(None, Picture(paint_backdrop))
        self.label(Box(290, 8, 700, 44), self._title, 24, CREAM, name="title")
        self.label(Box(40, 48, 1200, 70), says("lobby.title"), 50, WHITE, HEAVY, name="status")
        place_code(self, _CODE, self._link, GOLD)
        self.label(Box(15, 648, 524, 48), says("lobby.same_wifi"), 23, CREAM, PLAIN)
        self.each(self._guests, self._person)
        with self.when(lambda: not self._guests()):
            self.label(_PEOPLE.band(130, 190), says("lobby.nobody_yet"), 36, CREAM)
        with self.when(self._here):
            count = says("second_screen.people", n=self._here)
            self.label(_PEOPLE.band(_PEOPLE.h + 6, 48), count, 28, CREAM, name="count")

    def _person(self, slot: Slot[Guest]) -> None:
        self.picture(
            lambda: chip_boxes(_PEOPLE, slot.count)[slot.index],
            lambda painter, box: paint_chip(painter, box, slot.item, here=self._is_here(slot.item)),
            lambda: slot.item.name,
            lambda: f"seat:{slot.item.name}",
            shows=lambda: (slot.item, self._is_here(slot.item)),
        )
