"""Joins the room to the server. `gamehub.session.room.party.Party` documents the methods."""

from collections.abc import Callable

from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.store import Store
from gamehub.phones import messages
from gamehub.phones.encoding import Update
from gamehub.phones.http import limits, page
from gamehub.phones.http.listener import Listener
from gamehub.phones.views import FAREWELL, Views
from gamehub.session.countdown import Clock
from gamehub.session.room.admission import Admission
from gamehub.session.room.authority import Authority
from gamehub.session.room.guests import Guest, guests_of
from gamehub.session.room.party import Courier, Endpoint
from gamehub.session.room.room import Room

_DONE = b"{}"
_MOST_ANSWERS = 4_000
_WORTH_REPEATING = ("phone.no_seat", "session.paused")


class PhoneParty:
    def __init__(
        self,
        store: Store,
        courier: Courier,
        not_saved: Callable[[StoreError], object],
        clock: Clock,
    ) -> None:
        self.room = room = Room(store)
        self.admission, self.authority = Admission(room), Authority(room)
        self._not_saved = not_saved
        self._views = Views(room, self.admission, self.authority)
        self._listener = Listener(store.settings, courier, self.reply, room.set_connected, clock)
        self._answers: dict[tuple[str, str], bytes] = {}
        self.updates: dict[str, Update] = {}
        self._window_callbacks: list[Callable[[], object]] = []
        self._last_notified: object = None
        room.watchers.append(self._changed)

    # For the window

    @property
    def address(self) -> str | None:
        return self._listener.address

    @property
    def guests(self) -> tuple[Guest, ...]:
        return guests_of(self.room, self.authority.host)

    def turn_on(self, endpoint: Endpoint) -> None:
        self._listener.close()
        self.room.open(endpoint.network)
        try:
            self.updates = self._views.for_all(self.guests)
            self._listener.open(endpoint, self.room.record, self.updates)
        finally:
            self.room.changed()

    def turn_off(self, *, for_good: bool = True) -> None:
        self._listener.close(FAREWELL if for_good else None)
        self.room.connected.clear()
        if for_good:
            self.room.end()
        self._notify_window()

    def listen(self, changed: Callable[[], object]) -> Callable[[], None]:
        self._window_callbacks.append(changed)
        return lambda: (
            self._window_callbacks.remove(changed) if changed in self._window_callbacks else None
        )

    def _notify_window(self) -> None:
        waiting = self.admission.claims, self.authority.petitions
        now = self.address, self.guests, self.room.record.locked, waiting
        if now != self._last_notified:
            self._last_notified = now
            for changed in self._window_callbacks[:]:
                changed()

    # From the phones

    def reply(self, token: str, message: messages.Message) -> bytes:
        key = (token, message.id) if isinstance(message, messages.Ask) else None
        if key in self._answers:
            return self._answers[key]
        try:
            answer = self._handle(token, message)
        except StoreError as error:  # The phone keeps the request, and sends it again.
            self._not_saved(error)
            return page.refused(Refusal("phone.cannot_save"))
        except Refusal as why:
            answer = page.refused(why)
            if why.reason in _WORTH_REPEATING:
                return answer
        if key:
            limits.remember(self._answers, key, answer, _MOST_ANSWERS)
        return answer

    def _handle(self, token: str, message: messages.Message) -> bytes:
        room = self.room
        if not room.is_open or room.record.is_idle:
            raise Illegal("phone.ended")
        room.note_use()
        name = room.record.owner(token)
        match message:
            case messages.Ask(_, match, deal, request):
                self.authority.ask(name, request, match=match, deal=deal)
            case messages.Start():
                self.authority.start(name)
            case messages.OpenAlbum():
                album = self._views.open_album(token)
                self._changed(None)
                return album
            case _:
                self._admit(token, message)
        return _DONE

    def _admit(self, token: str, message: messages.Message) -> None:
        try:
            match message:
                case messages.Join(name, sure):
                    self.admission.join(token, name, sure=sure)
                case messages.Share(mates):
                    self.admission.share(token, mates)
                case messages.Withdraw():
                    self.admission.withdraw(token)
                case messages.GiveUpName():
                    self.admission.give_up_name(token)
                case messages.PickLook(look):
                    self.admission.pick_look(token, look)
                case messages.Watch(watching):
                    self.admission.watch(token, watching=watching)
        finally:
            if self.room.record.owner(token):
                self.room.connected.add(token)
            self.room.changed()

    # To the phones

    def _changed(self, only_for: str | None) -> None:
        before = self.updates
        if self.address and only_for:
            self.updates = before | self._views.for_one(only_for)
        elif self.address:
            self.updates = self._views.for_all(self.guests)
        if self.updates != before:
            self._listener.post(self.updates, for_one=bool(only_for))
        if not only_for:
            self._notify_window()
