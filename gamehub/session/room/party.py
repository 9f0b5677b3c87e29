"""The phones as the window knows them. The entry point supplies the party itself."""

from collections.abc import Callable
from ipaddress import IPv4Network
from typing import NamedTuple, Protocol

from gamehub.session.room.admission import Admission
from gamehub.session.room.authority import Authority
from gamehub.session.room.guests import Guest
from gamehub.session.room.room import Room
from gamehub.session.scenes import Finished
from gamehub.session.seats import Controller
from gamehub.session.session import Session

# Runs a job on the session's thread, soon. Any thread may call it.
Courier = Callable[[Callable[[], None]], object]


class Endpoint(NamedTuple):
    """Where to listen. With no `port`, or 0, the last one is used if it is free.

    A wildcard `host` is `shown_as` another. Only `peers` are served, if any are given.
    `network` names it, for the room to remember.
    """

    host: str
    port: int | None = None
    shown_as: str = ""
    peers: IPv4Network | None = None
    network: str = ""


def is_on_phones(session: Session) -> bool:
    """Whether the match is unfinished and somebody in it plays on a phone."""
    scene = session.scene()
    seats = (seat.controller for seat in scene.seats if not seat.away)
    return Controller.PHONE in seats and not isinstance(scene, Finished)


class Party(Protocol):
    """The room with its server. Call it on the session's thread; it may raise a Refusal."""

    room: Room
    admission: Admission
    authority: Authority

    @property
    def address(self) -> str | None:
        """The address that a phone opens. None while phones are off."""

    @property
    def guests(self) -> tuple[Guest, ...]: ...

    def turn_on(self, endpoint: Endpoint) -> None: ...

    def turn_off(self, *, for_good: bool = True) -> None:
        """Closes the port. `for_good` ends the room, and tells the phones so."""

    def listen(self, changed: Callable[[], object]) -> Callable[[], None]:
        """Calls back when anything that the window shows has changed. Gives the way to stop."""
