"""The phones at the table. `gamehub.session.party.Party` says what each method promises."""

import secrets
from collections.abc import Callable, Mapping
from typing import TypeVar

from gamehub.model.engine.fields import Json
from gamehub.model.people.names import checked_name
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.store import Store
from gamehub.phones.encoding import Update
from gamehub.phones.http import limits, page
from gamehub.phones.http.listener import Listener
from gamehub.phones.lobby import Lobby
from gamehub.phones.messages import Ask, Join, Message, Start, Withdraw
from gamehub.phones.seats import PhoneSeats
from gamehub.phones.views import Views
from gamehub.session.party import Claim, Courier, Guest, LobbyPlan, Wish
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.session.session import Session

_DONE = b"{}"
_MOST_ANSWERS, _MOST_TOLD = 4_000, 40
_K = TypeVar("_K")
_V = TypeVar("_V")


def _remember(recent: dict[_K, _V], key: _K, value: _V, most: int) -> None:
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]


class PhoneParty:
    def __init__(
        self, store: Store, courier: Courier, not_saved: Callable[[StoreError], object]
    ) -> None:
        self._store, self._not_saved = store, not_saved
        self._listener = Listener(store.settings, courier, self._reply, self._presence)
        self._lobby, self._views = Lobby(store.players), Views(store)
        self._table: PhoneSeats | None = None
        self._claims: dict[str, Claim] = {}
        self._told: dict[str, str] = {}  # Why a phone has no seat, as a key in resources/text.
        self._answers: dict[tuple[str, str], bytes] = {}
        self._connected: set[str] = set()
        self._notices: dict[str, Update] = {}
        self._listeners: list[Callable[[], object]] = []
        self._last_heard: object = None

    # For the window

    @property
    def address(self) -> str | None:
        return self._listener.address

    @property
    def guests(self) -> tuple[Guest, ...]:
        if self._table:
            seats = self._table.session.scene().seats
            found = [(seat.name, seat.look, seat.controller) for seat in seats if not seat.away]
        else:
            looks = self._lobby.looks
            found = [(name, looks[name], on) for name, on in self._lobby.seats.items()]
        tokens = self._room.tokens
        return tuple(
            Guest(name, look, on, name in tokens, tokens.get(name) in self._connected)
            for name, look, on in found
        )

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(self._claims.values())

    def turn_on(self, host: str, port: int | None = None, shown_as: str | None = None) -> None:
        self._connected.clear()
        try:
            self._listener.open(host, port, shown_as or host, self._all_notices())
        finally:
            self._changed()

    def turn_off(self, *, for_good: bool = True) -> None:
        self._listener.close(for_good=for_good)
        self._connected.clear()
        self._claims.clear()
        self._tell_the_window()

    def gather(self, plan: LobbyPlan | None, seats: Mapping[str, Controller] | None = None) -> None:
        if plan:
            self.follow(None)
            for name in self._lobby.struck_off(seats or {}):
                self._tell(self._lobby.tokens.pop(name), "phone.removed")
            self._lobby.reset(seats or {}, self._connected)
        elif self._lobby.plan:
            self._lobby.last_table = tuple(self._lobby.seats)
        self._lobby.plan = plan
        self._changed()

    def add(self, name: str) -> None:
        self._lobby.add(name, Controller.LAPTOP)
        self._changed()

    def remove(self, name: str) -> None:
        self._tell(self._lobby.tokens.get(name), "phone.removed")
        self._lobby.remove(name)
        self._changed()

    def rename(self, old: str, new: str | None) -> None:
        if unseated := self._lobby.rename(old, new):
            self._tell(unseated, "phone.removed")
        self._changed()

    def move(self, name: str, place: int) -> None:
        self._lobby.move(name, place)
        self._changed()

    def seat_guests(self, session: Session) -> None:
        scene = session.scene()
        with self._store.database.transaction():  # A crash must leave no seat without its token.
            for name in scene.players:
                if name in self._lobby.tokens:
                    session.request(None, MoveSeat(name, Controller.PHONE), deal=scene.deal)
            self.follow(session)

    def follow(self, session: Session | None) -> None:
        if session is (self._table and self._table.session):
            return
        if self._table:
            self._table.leave()
            self._lobby.tokens = dict(self._table.tokens)
            self._lobby.reset({}, self._table.tokens.values())
            self._lobby.last_table = self._table.session.scene().players
            self._told.clear()
        if session is None:
            for token in self._claims:
                self._tell(token, "phone.lapsed")
            self._claims.clear()
        self._lobby.plan = None
        database, before = self._store.database, self._lobby.tokens
        self._table = PhoneSeats(session, database, before, self._changed) if session else None
        self._changed()

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        token = next((token for token, made in self._claims.items() if made == claim), None)
        if token is None:
            return
        del self._claims[token]
        self._tell(token, "phone.lapsed" if agreed else "phone.turned_down")  # Until it is seated.
        try:
            if agreed:
                self._give(claim.name, token)
        finally:
            self._changed()

    def listen(self, changed: Callable[[], object]) -> Callable[[], None]:
        self._listeners.append(changed)
        return lambda: self._listeners.remove(changed) if changed in self._listeners else None

    # From the phones

    @property
    def _room(self) -> PhoneSeats | Lobby:
        return self._table or self._lobby

    def _seat_of(self, token: str) -> str | None:
        return next((name for name, held in self._room.tokens.items() if held == token), None)

    def _reply(self, token: str, message: Message) -> bytes:
        key = (token, message.id) if isinstance(message, Ask) else None
        if key in self._answers:
            return self._answers[key]
        try:
            self._handle(token, message)
            answer = _DONE
        except StoreError as error:  # The phone keeps the request, and sends it again.
            self._not_saved(error)
            return page.refused(Refusal("phone.cannot_save"))
        except Refusal as why:
            answer = page.refused(why)
            if why.reason == "phone.no_seat":
                return answer
        if key:
            _remember(self._answers, key, answer, _MOST_ANSWERS)
        return answer

    def _handle(self, token: str, message: Message) -> None:
        seat = self._seat_of(token)
        match message:
            case Ask() if self._table and seat:
                self._table.ask(seat, message)
                return
            case Join(name, by_itself):
                self._join(token, checked_name(name), by_itself=by_itself)
            case Withdraw():
                self._claims.pop(token, None)
                self._told.pop(token, None)
                if seat:
                    (self._table.withdraw if self._table else self._lobby.remove)(seat)
            case Start() if seat:
                if not (self._lobby.plan and self._lobby.may_start):
                    raise Illegal("session.not_now")
                self._lobby.plan.start()
            case _:
                raise Illegal("phone.no_seat")
        self._changed()

    def _join(self, token: str, name: str, *, by_itself: bool) -> None:
        seat, table, lobby = self._seat_of(token), self._table, self._lobby
        if seat and (not table or table.controller(seat) or table.is_waiting(seat)):
            return
        known = self._room.find(name)
        on = known and (table.controller(known) if table else lobby.seats[known])
        if on is Controller.COMPUTER:
            raise Illegal("refusal.name_taken", name=known)
        if not table and on is not Controller.PHONE:
            self._give(known or lobby.add(name, Controller.PHONE), token)
        elif by_itself:
            raise Illegal("refusal.name_taken", name=name)
        elif table and not on and not table.has_room_for(known):
            raise Illegal("phone.table_full", n=len(table.session.scene().players))
        else:
            off_the_laptop = Wish.OFF_THE_LAPTOP if on else Wish.NEW_SEAT
            wish = Wish.OTHER_PHONE if on is Controller.PHONE else off_the_laptop
            self._claim(token, known or self._store.players.spelling(name) or name, wish)

    def _claim(self, token: str, name: str, wish: Wish) -> None:
        if token in self._claims and self._claims[token].name == name:
            return
        if len(self._claims) >= limits.CLAIMS:
            raise Illegal("phone.too_many_claims")
        self._told.pop(token, None)
        free = {*range(10, 100)} - {claim.number for claim in self.claims}
        self._claims[token] = Claim(secrets.choice(sorted(free)), name, wish)

    def _give(self, name: str, token: str) -> None:
        old = self._room.tokens.get(name)
        self._room.give(name, token)
        self._tell(old, "phone.shut_out")
        self._told.pop(token, None)
        self._claims.pop(token, None)
        self._connected.add(token)

    def _presence(self, token: str, connected: bool) -> None:
        (self._connected.add if connected else self._connected.discard)(token)
        if not connected and token in self._claims:
            del self._claims[token]
            self._changed()
        self._tell_the_window()

    # To the phones

    def _tell(self, token: str | None, why: str) -> None:
        if token:
            _remember(self._told, token, why, _MOST_TOLD)

    def _all_notices(self) -> dict[str, Update]:
        asides: dict[str, Json] = {token: {"told": why} for token, why in self._told.items()}
        for token, claim in self._claims.items():
            asides[token] = {"claim": {"name": claim.name, "number": claim.number}}
        if self._table:
            return self._views.of_table(self._table, asides)
        return self._views.of_lobby(self._lobby, asides)

    def _changed(self, only_for: str | None = None) -> None:
        before = self._notices
        if self.address and only_for and self._table:
            if token := self._table.tokens.get(only_for):
                self._notices = before | {token: self._views.of_seat(self._table, only_for)}
        elif self.address:
            self._notices = self._all_notices()
        if self._notices != before:
            self._listener.post(self._notices)
        if not only_for:
            self._tell_the_window()

    def _tell_the_window(self) -> None:
        now = self.address, self.guests, self.claims
        if now != self._last_heard:
            self._last_heard = now
            for changed in self._listeners[:]:
                changed()
