"""Seats the phones and sends their views. `gamehub.session.party.Party` documents the methods."""

import secrets
from collections.abc import Callable, Mapping

from gamehub.model.people.names import checked_name
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.store import Store
from gamehub.phones.encoding import Update
from gamehub.phones.http import limits, page
from gamehub.phones.http.listener import Listener
from gamehub.phones.http.long_poll import ANYBODY
from gamehub.phones.lobby import Lobby
from gamehub.phones.messages import Ask, ClaimView, Join, Message, Start, View, Withdraw
from gamehub.phones.seats import PhoneSeats
from gamehub.phones.views import lobby_updates, match_updates
from gamehub.session.party import Claim, Courier, Guest, LobbyPlan, Wish
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.session.session import Session

_DONE = b"{}"
_MOST_ANSWERS, _MOST_REASONS = 4_000, 40


class PhoneParty:
    def __init__(
        self, store: Store, courier: Courier, not_saved: Callable[[StoreError], object]
    ) -> None:
        self._store, self._not_saved = store, not_saved
        self._listener = Listener(store.settings, courier, self._reply, self._presence_changed)
        self._lobby = Lobby(store.players)
        self._seats: PhoneSeats | None = None
        self._claims: dict[str, Claim] = {}
        self._unseated_reasons: dict[str, str] = {}  # By token, a key in resources/text.
        self._answers: dict[tuple[str, str], bytes] = {}
        self._connected: set[str] = set()
        self._updates: dict[str, Update] = {}
        self._window_callbacks: list[Callable[[], object]] = []
        self._last_notified: object = None

    # For the window

    @property
    def address(self) -> str | None:
        return self._listener.address

    @property
    def guests(self) -> tuple[Guest, ...]:
        if self._seats:
            seats = self._seats.session.scene().seats
            found = [(seat.name, seat.look, seat.controller) for seat in seats if not seat.away]
        else:
            looks = self._lobby.looks
            found = [(name, looks[name], on) for name, on in self._lobby.seats.items()]
        tokens = self._seats_or_lobby.tokens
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
            self._listener.open(host, port, shown_as or host, self._all_updates())
        finally:
            self._changed()

    def turn_off(self, *, for_good: bool = True) -> None:
        self._listener.close(for_good=for_good)
        self._connected.clear()
        self._claims.clear()
        self._notify_window()

    def gather(self, plan: LobbyPlan | None, seats: Mapping[str, Controller] | None = None) -> None:
        if plan:
            self.follow(None)
            for name in self._lobby.phones_left_out(seats or {}):
                self._explain_no_seat(self._lobby.tokens.pop(name), "phone.removed")
            self._lobby.reset(seats or {}, self._connected)
        elif self._lobby.plan:
            self._lobby.last_players = tuple(self._lobby.seats)
        self._lobby.plan = plan
        self._changed()

    def add(self, name: str) -> None:
        self._lobby.add(name, Controller.LAPTOP)
        self._changed()

    def remove(self, name: str) -> None:
        self._explain_no_seat(self._lobby.tokens.get(name), "phone.removed")
        self._lobby.remove(name)
        self._changed()

    def rename(self, old: str, new: str | None) -> None:
        if unseated := self._lobby.rename(old, new):
            self._explain_no_seat(unseated, "phone.removed")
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
        if session is (self._seats and self._seats.session):
            return
        if self._seats:
            self._seats.close()
            self._lobby.tokens = dict(self._seats.tokens)
            self._lobby.reset({}, self._seats.tokens.values())
            self._lobby.last_players = self._seats.session.scene().players
            self._unseated_reasons.clear()
        if session is None:
            for token in self._claims:
                self._explain_no_seat(token, "phone.lapsed")
            self._claims.clear()
        self._lobby.plan = None
        database, before = self._store.database, self._lobby.tokens
        self._seats = PhoneSeats(session, database, before, self._changed) if session else None
        self._changed()

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        token = next((token for token, made in self._claims.items() if made == claim), None)
        if token is None:
            return
        del self._claims[token]
        # If it is agreed, this reason is shown only when giving the seat fails.
        self._explain_no_seat(token, "phone.lapsed" if agreed else "phone.turned_down")
        try:
            if agreed:
                self._give_seat(claim.name, token)
        finally:
            self._changed()

    def listen(self, changed: Callable[[], object]) -> Callable[[], None]:
        self._window_callbacks.append(changed)
        return lambda: (
            self._window_callbacks.remove(changed) if changed in self._window_callbacks else None
        )

    # From the phones

    @property
    def _seats_or_lobby(self) -> PhoneSeats | Lobby:
        return self._seats or self._lobby

    def _seat_of(self, token: str) -> str | None:
        return next(
            (name for name, held in self._seats_or_lobby.tokens.items() if held == token), None
        )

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
            limits.remember(self._answers, key, answer, _MOST_ANSWERS)
        return answer

    def _handle(self, token: str, message: Message) -> None:
        seat = self._seat_of(token)
        match message:
            case Ask() if self._seats and seat:
                self._seats.ask(seat, message)
                return
            case Join(name, by_itself):
                self._join(token, checked_name(name), by_itself=by_itself)
            case Withdraw():
                self._claims.pop(token, None)
                self._unseated_reasons.pop(token, None)
                if seat:
                    (self._seats.withdraw if self._seats else self._lobby.remove)(seat)
            case Start() if seat:
                if not (self._lobby.plan and self._lobby.may_start):
                    raise Illegal("session.not_now")
                self._lobby.plan.start()
            case _:
                raise Illegal("phone.no_seat")
        self._changed()

    def _join(self, token: str, name: str, *, by_itself: bool) -> None:
        seat, seats, lobby = self._seat_of(token), self._seats, self._lobby
        if seat and (not seats or seats.controller(seat) or seats.is_waiting(seat)):
            return
        known = self._seats_or_lobby.find(name)
        controller = known and (seats.controller(known) if seats else lobby.seats[known])
        if controller is Controller.COMPUTER:
            raise Illegal("refusal.name_taken", name=known)
        if not seats and controller is not Controller.PHONE:
            self._give_seat(known or lobby.add(name, Controller.PHONE), token)
        elif by_itself:
            raise Illegal("refusal.name_taken", name=name)
        elif seats and not controller and not seats.has_room_for(known):
            raise Illegal("phone.table_full", n=len(seats.session.scene().players))
        else:
            off_the_laptop = Wish.OFF_THE_LAPTOP if controller else Wish.NEW_SEAT
            wish = Wish.OTHER_PHONE if controller is Controller.PHONE else off_the_laptop
            self._claim(token, known or self._store.players.spelling(name) or name, wish)

    def _claim(self, token: str, name: str, wish: Wish) -> None:
        if token in self._claims and self._claims[token].name == name:
            return
        if len(self._claims) >= limits.CLAIMS:
            raise Illegal("phone.too_many_claims")
        self._unseated_reasons.pop(token, None)
        free = {*range(10, 100)} - {claim.number for claim in self.claims}
        self._claims[token] = Claim(secrets.choice(sorted(free)), name, wish)

    def _give_seat(self, name: str, token: str) -> None:
        old = self._seats_or_lobby.tokens.get(name)
        self._seats_or_lobby.give(name, token)
        self._explain_no_seat(old, "phone.shut_out")
        self._unseated_reasons.pop(token, None)
        self._claims.pop(token, None)
        self._connected.add(token)

    def _presence_changed(self, token: str, connected: bool) -> None:
        (self._connected.add if connected else self._connected.discard)(token)
        if not connected and token in self._claims:
            del self._claims[token]
            self._changed()
        if self._seats:
            here = {name for name, held in self._seats.tokens.items() if held in self._connected}
            on_phones = filter(self._seats.reader, self._seats.session.scene().players)
            self._seats.session.set_out_of_reach(frozenset(on_phones) - here)
        self._notify_window()

    # To the phones

    def _explain_no_seat(self, token: str | None, why: str) -> None:
        if token:
            limits.remember(self._unseated_reasons, token, why, _MOST_REASONS)

    def _all_updates(self) -> dict[str, Update]:
        unseated = {ANYBODY: View()}
        unseated |= {token: View(told=why) for token, why in self._unseated_reasons.items()}
        for token, claim in self._claims.items():
            unseated[token] = View(claim=ClaimView(claim.name, claim.number))
        if not self._seats:
            return lobby_updates(self._lobby, unseated)
        seated = {token: View(you=name) for name, token in self._seats.tokens.items()}
        return self._match_updates(self._seats, unseated | seated)

    def _match_updates(self, seats: PhoneSeats, views: Mapping[str, View]) -> dict[str, Update]:
        return match_updates(seats, views, gentle=self._store.settings.get("gentle", False))

    def _changed(self, only_for: str | None = None) -> None:
        """Sends new views to all the phones, or `only_for` one seat."""
        before = self._updates
        if self.address and only_for and self._seats:
            if token := self._seats.tokens.get(only_for):
                own = self._match_updates(self._seats, {token: View(you=only_for)})
                self._updates = before | own
        elif self.address:
            self._updates = self._all_updates()
        if self._updates != before:
            self._listener.post(self._updates)
        if not only_for:
            self._notify_window()

    def _notify_window(self) -> None:
        now = self.address, self.guests, self.claims
        if now != self._last_notified:
            self._last_notified = now
            for changed in self._window_callbacks[:]:
                changed()
