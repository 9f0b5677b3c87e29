"""During a match: which phone holds each seat, and what it may ask."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from gamehub.model.people.names import name_key
from gamehub.model.refusals import Illegal
from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.tables.drafts import LASTING, Draft
from gamehub.phones.messages import Ask
from gamehub.session import requests
from gamehub.session.events import Event
from gamehub.session.seats import Controller
from gamehub.session.session import Session


class PhoneSeats:
    """`tokens` has each phone's token by its seat, and is saved with the match.

    `changed` is called with the seat whose scene has changed, or with None for all of them.
    In a match just begun, the seats take their `earlier_tokens`, from the lobby or the last match.
    """

    def __init__(
        self,
        session: Session,
        database: Database,
        earlier_tokens: Mapping[str, str],
        changed: Callable[[str | None], None],
    ) -> None:
        self.session, self._database, self._changed = session, database, changed
        self.tokens: dict[str, str] = {}
        self._unsubscribers = [session.listen(lambda _: changed(None), first=True)]
        scene = session.scene()
        for name in (*scene.looks, *scene.guests):
            if saved := self._draft(name).steps():
                self._set_token(name, saved[-1])
            elif name in earlier_tokens and (self.reader(name) or name in scene.guests):
                self._save_token(name, earlier_tokens[name])
            elif self.reader(name) and (saved := self._draft(name).inherited()):
                self._save_token(name, saved[-1])  # The app was killed as this rematch began.

    def close(self) -> None:
        for stop in self._unsubscribers:
            stop()

    def find(self, name: str) -> str | None:
        named = (*self.session.scene().looks, *self.session.scene().guests)
        return next((seat for seat in named if name_key(seat) == name_key(name)), None)

    def controller(self, name: str) -> Controller | None:
        """None for somebody who has left, or has yet to sit down."""
        scene = self.session.scene()
        return scene.seat(name).controller if name in scene.players else None

    def reader(self, name: str) -> str | None:
        """Whose scene the seat's phone gets. None, the public one, while it plays elsewhere."""
        return name if self.controller(name) is Controller.PHONE else None

    def give(self, name: str, token: str) -> None:
        controller = self.controller(name)
        if controller is None and not self.is_waiting(name):
            self._request_as_laptop(requests.QueueGuest(name, Controller.PHONE))
        for other in [other for other, held in self.tokens.items() if held == token]:
            self._save_token(other, "")
        self._save_token(name, token)
        if controller is Controller.LAPTOP:
            self._request_as_laptop(requests.MoveSeat(name, Controller.PHONE))

    def is_waiting(self, name: str) -> bool:
        return name in self.session.scene().guests

    def has_room_for(self, name: str | None) -> bool:
        scene = self.session.scene()
        return name in scene.guests or requests.QueueGuest in scene.may

    def withdraw(self, name: str) -> None:
        """Takes a guest out of the queue. It does nothing to somebody already seated."""
        if self.is_waiting(name):
            self._request_as_laptop(requests.UnqueueGuest(name))
            self._save_token(name, "")

    def ask(self, name: str, message: Ask[requests.Request]) -> None:
        """A phone speaks for its own seat, and cannot move or send away another."""
        request = message.request
        if message.match != self.session.number:
            raise Illegal("session.too_late")
        if getattr(request, "name", name) != name:
            raise Illegal("phone.own_seat_only")
        if self.reader(name) is None and not isinstance(request, requests.MoveSeat):
            raise Illegal("phone.no_seat")
        self.session.request(name, request, deal=message.deal)

    def _request_as_laptop(self, request: requests.Request) -> None:
        self.session.request(None, request, deal=self.session.scene().deal)

    def _draft(self, name: str) -> Draft:
        return Draft(self._database, self.session.number, name, f"{LASTING}phone")

    def _save_token(self, name: str, token: str) -> None:
        with suppress(StoreError):  # At worst, the phone claims its seat again after a restart.
            self._draft(name).replace(token)
        self._set_token(name, token)

    def _set_token(self, name: str, token: str) -> None:
        def heard(event: Event) -> None:
            if event.only_for:
                self._changed(name)

        if not token:
            self.tokens.pop(name, None)
            return
        if name not in self.tokens:
            self._unsubscribers.append(self.session.listen(heard, name))
        self.tokens[name] = token
