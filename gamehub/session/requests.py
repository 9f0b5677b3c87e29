"""What a seat, or the table as a whole, may ask for in any game."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from gamehub.model.refusals import Illegal
from gamehub.session.seats import Controller

# The limits on what a phone may send. The rules have tighter ones, with messages of their own.
Text = Annotated[str, Meta(max_length=2_000)]
Number = Annotated[int, Meta(ge=-(2**31), le=2**31)]


class Request(Struct, tag=True, forbid_unknown_fields=True):
    """Something asked of the session. The window or the phones' server says who asks.

    A phone names it by its class, so no two games may have a request of the same name.
    """

    @property
    def about(self) -> str | None:
        """The player whom it names, if any."""
        return getattr(self, "name", None) or getattr(self, "voter", None)

    @property
    def details(self) -> dict[str, object]:
        """Its fields as a sentence about it says them."""
        return asdict(self)


class NextRound(Request):
    pass


class VoidRound(Request):
    pass


class FinishMatch(Request):
    pass


class ExpectGuest(Request):
    """Somebody came in mid-round, and is to be seated before the next."""


class SeatGuest(Request):
    name: Text
    after: Text | None = None


class QueueGuest(Request):
    """Puts somebody on the waiting list, to be seated between rounds or in the rematch."""

    name: Text
    controller: Controller = Controller.PHONE


class UnqueueGuest(Request):
    name: Text


class DropGuest(Request):
    """Nobody is waiting for a seat after all."""


class LeaveTable(Request):
    name: Text


class LeaveAfterRound(Request):
    name: Text


class StayAfterAll(Request):
    name: Text


class GoOnWithout(Request):
    """The table stops waiting for these players. They keep their seats, and play when back."""

    names: tuple[Text, ...]

    def among(self, waiting: tuple[str, ...]) -> list[str]:
        """Those of them who are still waited for. Refuses if all have played meanwhile."""
        if names := [name for name in waiting if name in self.names]:
            return names
        raise Illegal("session.too_late")


class MoveSeat(Request):
    name: Text
    controller: Controller


class GoFirst(Request):
    """The seat takes the next turn with the laptop, ahead of the one on the curtain."""


class LiftCurtain(Request):
    pass


class DropCurtain(Request):
    pass


class Rematch(Request):
    """Begins another match at the same table, with the next player leading."""
