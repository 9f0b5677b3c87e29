"""Declaring who may make a request, beside the method that carries it out."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, TypeVar

from gamehub.session.events import Event
from gamehub.session.requests import Request

_Method = TypeVar("_Method", bound=Callable[[Any, Any, Any], Event | None])

# Each is given the phase. `Who` is also given the seat that asks, or None for the table.
When = Callable[[Any], object]
Who = Callable[[Any, str | None], object]


class Needs(Enum):
    """What a phone needs in order to make a request. The laptop may make them all."""

    SEAT = auto()  # Only its seat, and the request must be about nobody else.
    HOST = auto()  # It sets the pace.
    CONSENT = auto()  # It changes a result, so a phone can only ask the laptop for it.
    LAPTOP = auto()  # No phone may.


def anybody(phase: object, seat: str | None) -> bool:
    return True


def waited_for(phase: Any, seat: str | None) -> bool:
    return seat in phase.view.waiting


class _Permission(NamedTuple):
    by: Who
    when: When
    needs: Needs
    method: str


def request(
    *kinds: type[Request],
    by: Who = anybody,
    when: When = lambda phase: True,
    needs: Needs | None = None,
) -> Callable[[_Method], _Method]:
    """Declares that a method handles these requests, and `by` whom and `when` they may be made.

    The method is called with the seat and the request. It may return the event to announce;
    otherwise everybody is told that something has changed. Unless it says what a phone `needs`,
    a request that is `by` certain seats needs only one of those, and any other is the laptop's.
    """
    needed = needs or (Needs.LAPTOP if by is anybody else Needs.SEAT)

    def declare(method: _Method) -> _Method:
        vars(method)["permits"] = dict.fromkeys(
            kinds, _Permission(by, when, needed, method.__name__)
        )
        return method

    return declare


class RequestHandler:
    """Handles the requests that its methods, and those of its base classes, declare."""

    permissions: ClassVar[dict[type[Request], _Permission]] = {}

    def __init_subclass__(cls) -> None:
        members = (member for base in reversed(cls.__mro__) for member in vars(base).values())
        cls.permissions = {}
        for member in members:
            cls.permissions |= getattr(member, "permits", {})

    def open_requests(self) -> dict[type[Request], Who]:
        """The requests that can be made now, each with who may make it."""
        return {kind: rule.by for kind, rule in self.permissions.items() if rule.when(self)}

    def handle(self, seat: str | None, request: Request) -> Event:
        return getattr(self, self.permissions[type(request)].method)(seat, request) or Event()
