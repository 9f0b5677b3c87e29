"""People who have given their name and are waiting for a seat."""

from typing import NamedTuple

from gamehub.model.engine.match import Match
from gamehub.model.people.name_in_tables import WAITING_GUESTS
from gamehub.session.seats import Controller


class WaitingGuest(NamedTuple):
    name: str
    controller: Controller


class WaitingList:
    """The waiting guests, in the order they came. Each change is saved before it shows."""

    def __init__(self, match: Match) -> None:
        self._draft = match.draft("", WAITING_GUESTS)
        [saved] = self._draft.steps() or [[]]
        self.guests = tuple(WaitingGuest(name, Controller(on)) for name, on in saved)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.guests)

    def add(self, *more: WaitingGuest) -> None:
        self._save((*self.guests, *more))

    def remove(self, name: str) -> None:
        self._save(tuple(guest for guest in self.guests if guest.name != name))

    def move(self, name: str, controller: Controller) -> None:
        moved = WaitingGuest(name, controller)
        self._save(tuple(moved if guest.name == name else guest for guest in self.guests))

    def _save(self, guests: tuple[WaitingGuest, ...]) -> None:
        if guests != self.guests:
            self._draft.replace(guests)
            self.guests = guests
