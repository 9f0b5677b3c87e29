"""How a phone gets a name and a seat. A name that is here already needs the table's consent."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.people.names import new_name
from gamehub.model.people.room import Wait
from gamehub.model.refusals import Illegal
from gamehub.session.requests import MoveSeat, QueueGuest, UnqueueGuest
from gamehub.session.room import lobby, sharing
from gamehub.session.room.room import Room
from gamehub.session.seats import Controller

MOST_WATCHERS = 200
_SENT_AWAY = ("phone.removed", "phone.still_out")
_NUMBERS = range(10, 100)


class Wish(StrEnum):
    OTHER_PHONE = "other_phone"
    OFF_THE_LAPTOP = "off_the_laptop"
    NEW_SEAT = "new_seat"
    MATES = "mates"


@dataclass(frozen=True)
class Claim:
    """A phone waits for the table's answer, and shows its `number` too."""

    number: int
    name: str
    wish: Wish
    mates: tuple[str, ...] = ()


class Admission:
    def __init__(self, room: Room) -> None:
        self._room = room

    # For the laptop

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(map(self._claim, self._room.record.waits))

    @property
    def undisputed_claims(self) -> list[Claim]:
        """Those that take nothing from another phone, which a class may want in one go."""
        claims = self.claims
        times = Counter(name for claim in claims for name in (claim.name, *claim.mates))
        alone = (c for c in claims if all(times[name] == 1 for name in (c.name, *c.mates)))
        return [claim for claim in alone if claim.wish is not Wish.OTHER_PHONE]

    def _claim(self, token: str) -> Claim:
        """Its wish is as things stand now, so an answer to an older question finds no claim."""
        record = self._room.record
        name, number = record.waits[token].name, record.waits[token].number
        if mates := record.waits[token].mates:
            return Claim(number, name, Wish.MATES, mates)
        known = record.team_of(name) or record.find(name)
        if known is None or record.token(known) == token:
            return Claim(number, name, Wish.NEW_SEAT)
        if record.token(known):
            return Claim(number, known, Wish.OTHER_PHONE)
        seated = self._room.is_seated(known)
        return Claim(number, known, Wish.OFF_THE_LAPTOP if seated else Wish.NEW_SEAT)

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        room, record = self._room, self._room.record
        token = next((token for token in record.waits if self._claim(token) == claim), None)
        if token is None:
            return
        del record.waits[token]
        # It stands, too, if the name cannot be given.
        sent_away = record.told.get(token) in _SENT_AWAY
        record.tell(token, "phone.still_out" if sent_away else "phone.turned_down")
        try:
            if agreed and claim.mates:
                mates = sharing.checked_mates(room, claim.name, claim.mates)
                sharing.share(room, claim.name, mates)
                del record.told[token]
            elif agreed:
                self._admit(token, claim.name, asks_for_a_seat=claim.wish is Wish.NEW_SEAT)
        finally:
            room.changed()

    def _admit(self, token: str, name: str, *, asks_for_a_seat: bool) -> None:
        room, record = self._room, self._room.record
        new_name(name, room.computers)
        if name not in record.people:
            room.check_space()
        room.admit(name, settled=False)
        record.bind(name, token)
        if asks_for_a_seat:
            self._seat(name)
        elif room.session and room.is_seated(name):
            room.ask(MoveSeat(name, Controller.PHONE))

    def give_a_seat(self, name: str) -> None:
        """To somebody who is sitting out."""
        self._seat(name)
        self._room.changed()

    def _seat(self, name: str) -> None:
        """With no free seat, they are expected at the next match."""
        room, record = self._room, self._room.record
        record.people[name].left = False
        if room.is_seated(name) or not self.has_a_free_seat:
            return
        if room.session:
            person = record.people[name]
            face = room.session.scene().options.members_of(name)[0]
            room.store.players.choose_looks({face: person.look})
            room.ask(QueueGuest(name, Controller.PHONE if person.token else Controller.LAPTOP))
        else:
            record.line_up.append(name)

    # For a phone

    def join(self, token: str, text: str, *, sure: bool) -> None:
        """A phone that has a person asks for their seat. `sure` says that a name here is theirs."""
        room, record = self._room, self._room.record
        if own := record.owner(token):
            self._ask_for_a_seat(token, own)
            return
        self._check_unlocked()
        name = new_name(text, room.computers)
        name = record.find_alike(name) or room.spelling(name)
        name = record.team_of(name) or name
        if name in record.people:
            if not sure:
                raise Illegal("phone.name_in_use_note", name=name)
            self._wait(token, name)
            return
        room.check_space()
        if room.session or record.told.get(token) in _SENT_AWAY:
            self._wait(token, name)
        else:
            self._admit(token, name, asks_for_a_seat=True)

    def share(self, token: str, texts: Sequence[str]) -> None:
        """Says who else plays on this phone. To take anybody who is here needs consent."""
        room, record = self._room, self._room.record
        seat = record.owner(token)
        if not seat or room.session:
            raise Illegal("session.not_now")
        if texts:
            if not (room.plan and room.plan.all_at_once and room.is_seated(seat)):
                raise Illegal("session.not_now")
            self._check_unlocked()
        mates = sharing.checked_mates(room, seat, texts)
        record.told.pop(token, None)
        if any(name in record.people for name in mates):
            self._wait(token, seat, (*mates,))
        else:
            record.waits.pop(token, None)
            sharing.share(room, seat, mates)

    def _ask_for_a_seat(self, token: str, name: str) -> None:
        room = self._room
        if not (room.session or room.plan):
            room.record.people[name].left = False
        elif not room.is_seated(name):
            if not self.has_a_free_seat:
                room.record.people[name].left = False
                raise Illegal("phone.no_free_seat")
            self._wait(token, name)

    @property
    def has_a_free_seat(self) -> bool:
        session = self._room.session
        return (
            QueueGuest in session.scene().may
            if session
            else lobby.has_place_for_a_phone(self._room)
        )

    def _wait(self, token: str, name: str, mates: tuple[str, ...] = ()) -> None:
        waits = self._room.record.waits
        if token in waits and (waits[token].name, waits[token].mates) == (name, mates):
            return
        if len(waits) >= MOST_IN_A_ROOM:
            raise Illegal("phone.too_many_claims")
        free = {*_NUMBERS} - {wait.number for wait in waits.values()}
        waits[token] = Wait(name, secrets.choice(sorted(free)), mates)

    def withdraw(self, token: str) -> None:
        """Takes back a claim, or a place in the queue for a seat."""
        room = self._room
        room.record.waits.pop(token, None)
        name = room.record.owner(token)
        if name and room.session and name in room.session.scene().guests:
            room.ask(UnqueueGuest(name))

    def give_up_name(self, token: str) -> None:
        record = self._room.record
        if name := record.owner(token):
            if record.people[name].settled:
                raise Illegal("phone.name_is_settled")
            record.people[name].token = ""
            record.told.pop(token, None)
            record.remove(name)

    def pick_look(self, token: str, look: int) -> None:
        """Between matches. Somebody who is new to the circle is stored when a match seats them."""
        room, name = self._room, self._room.record.owner(token)
        if name is None or room.session:
            raise Illegal("session.not_now")
        if holder := next((n for n, has in room.looks.items() if has == look and n != name), None):
            raise Illegal("phone.look_taken", name=holder)
        if room.store.players.spelling(name):
            room.store.players.choose_looks({name: look})
        room.record.people[name].look = look

    def watch(self, token: str, *, watching: bool) -> None:
        record = self._room.record
        others = [other for other in record.watchers if other != token]
        if watching and token not in record.watchers:
            self._check_unlocked()
        stays = watching and not record.owner(token)
        record.watchers = [*others, *[token] * stays][-MOST_WATCHERS:]

    def _check_unlocked(self) -> None:
        if self._room.record.locked:
            raise Illegal("phone.locked")
