"""The phones as the window knows them. The entry point supplies the party itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from gamehub.session.scenes import Finished
from gamehub.session.seats import Controller
from gamehub.session.session import Session

# Runs a job on the session's thread, soon. Any thread may call it.
Courier = Callable[[Callable[[], None]], object]


@dataclass(frozen=True)
class Guest:
    """A seat in the lobby or the match. A phone that `has_phone` may not be `connected` now."""

    name: str
    look: int
    controller: Controller
    has_phone: bool
    connected: bool


class Wish(StrEnum):
    OTHER_PHONE = "other_phone"
    OFF_THE_LAPTOP = "off_the_laptop"
    NEW_SEAT = "new_seat"


@dataclass(frozen=True)
class Claim:
    """A phone asks for a seat, and waits for the table's answer. It shows its `number` too."""

    number: int
    name: str
    wish: Wish


@dataclass(frozen=True)
class LobbyPlan:
    """The match that the lobby gathers for. `title` is a key in resources/text."""

    title: str
    seats: range
    start: Callable[[], object]


def is_on_phones(session: Session) -> bool:
    """Whether the match is unfinished and somebody in it plays on a phone."""
    scene = session.scene()
    seats = (seat.controller for seat in scene.seats if not seat.away)
    return Controller.PHONE in seats and not isinstance(scene, Finished)


class Party(Protocol):
    """The phones' server and lobby. Call it on the session's thread; it may raise a Refusal."""

    @property
    def address(self) -> str | None:
        """The address that a phone opens. None while phones are off."""

    @property
    def guests(self) -> tuple[Guest, ...]: ...

    @property
    def claims(self) -> tuple[Claim, ...]: ...

    def turn_on(self, host: str, port: int | None = None, shown_as: str | None = None) -> None:
        """Listens on `port`; with none or 0, on the last if free. A wildcard host is `shown_as`."""

    def turn_off(self, *, for_good: bool = True) -> None:
        """Closes the port. Unless it is `for_good`, the same address will work next time."""

    def gather(self, plan: LobbyPlan | None, seats: Mapping[str, Controller] | None = None) -> None:
        """Opens the lobby, with these `seats` besides the phones that are here, or closes it."""

    def add(self, name: str) -> None:
        """Seats somebody with no phone in the lobby."""

    def remove(self, name: str) -> None:
        """Takes somebody out of the lobby."""

    def rename(self, old: str, new: str | None) -> None:
        """Gives a phone its player's new name between matches. With None, it is sent away."""

    def move(self, name: str, place: int) -> None:
        """Moves somebody to that place in the lobby's order."""

    def seat_guests(self, session: Session) -> None:
        """Gives the lobby's phones their seats in a match just begun, and follows it."""

    def follow(self, session: Session | None) -> None:
        """Sets the match that the phones show."""

    def answer(self, claim: Claim, *, agreed: bool) -> None: ...

    def listen(self, changed: Callable[[], object]) -> Callable[[], None]:
        """Calls back when the address, guests or claims change. Gives the way to stop."""
