"""Each phone's view: who it is, and the lobby or its own scene."""

import dataclasses
from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from gamehub.phones.encoding import Ink, Update, encoded, sent_scene
from gamehub.phones.http.long_poll import ANYBODY
from gamehub.phones.messages import (
    Album,
    AskedView,
    AwardView,
    ClaimView,
    EveningView,
    InkName,
    LobbySeat,
    LobbyView,
    OwnPicture,
    Person,
    View,
)
from gamehub.session.evening.bulletin import Bulletin
from gamehub.session.permissions import Needs
from gamehub.session.room.admission import Admission
from gamehub.session.room.authority import Authority
from gamehub.session.room.guests import Guest, Place
from gamehub.session.room.lobby import may_start
from gamehub.session.room.pictures import RoomPictures
from gamehub.session.room.room import Room
from gamehub.session.seats import Controller

FAREWELL = {ANYBODY: Update(encoded(View(shut="phone.ended")))}
# More than a seat's own name, word and choices add to the view that anybody may have.
_OWN_BYTES = 1024
_HEAD_BYTES = 256  # More than the line that goes before it, inside the seal.


def _evening_view(bulletin: Bulletin, name: str) -> EveningView:
    own = (AwardView(one.kind, one.remark.details) for one in bulletin.awards if name in one.people)
    return EveningView(
        place=bulletin.places.get(name),
        points=bulletin.points.get(name, 0),
        champions=[Person(*champion) for champion in bulletin.champions],
        award=next(own, None),
        coming=bulletin.coming,
        double=bulletin.double,
    )


class Views:
    """Makes updates, by token. `ANYBODY` has that of a phone which the room does not know."""

    def __init__(self, room: Room, admission: Admission, authority: Authority) -> None:
        self._room, self._admission, self._authority = room, admission, authority
        self._pictures = RoomPictures(room)
        self._albums: dict[str, Ink] = {}
        self._guests: dict[str, Guest] = {}
        self._public, self._public_ink, self._size = View(), Ink(), 0

    def for_all(self, guests: Sequence[Guest]) -> dict[str, Update]:
        room, record = self._room, self._room.record
        self._guests = {guest.name: guest for guest in guests if guest.has_phone}
        self._public, self._public_ink = self._public_view(guests)
        # Sized by the public view: by its own, a longer word could tip it into the next size.
        self._size = len(encoded(self._public)) + _OWN_BYTES
        known = [
            Person(guest.name, guest.look)
            for guest in guests
            if guest.controller is not Controller.COMPUTER
            and (not guest.has_phone or (room.session and guest.place is not Place.OUT))
        ]
        strangers = (ANYBODY, *record.told, *record.waits, *record.watchers)
        updates = {token: self._for_a_stranger(token, known) for token in strangers}
        updates |= {record.token(g.name): self._for(g) for g in guests if g.has_phone}
        # One pupil's long list of words to practise must not make theirs the largest.
        own = (updates[record.token(name)].body for name in self._guests)
        if (longest := max(map(len, own), default=0) + _HEAD_BYTES) > self._size:
            self._size = size = longest + _OWN_BYTES
            updates = {token: dataclasses.replace(u, size=size) for token, u in updates.items()}
        return updates

    def for_one(self, name: str) -> dict[str, Update]:
        """After a change that only this seat may know of."""
        guest = self._guests.get(name)
        return {self._room.record.token(name): self._for(guest)} if guest else {}

    def open_album(self, token: str) -> bytes:
        """Lists the person's drawings, which their phone may fetch from its next update on."""
        name = self._room.record.owner(token)
        pictures = self._pictures.by(name) if name else []
        if pictures:
            self._albums[token] = {one.drawing.digest: one.drawing for one in pictures}
        own = [OwnPicture(one.author, one.word, InkName(one.drawing.digest)) for one in pictures]
        return encoded(Album(own))

    def _public_view(self, guests: Sequence[Guest]) -> tuple[View, Ink]:
        room, plan = self._room, self._room.plan
        view = View(host=next((guest.name for guest in guests if guest.is_host), UNSET))
        if room.session:
            scene, ink = sent_scene(room.session.scene().for_phone(None), ())
            gentle = room.store.settings.get("gentle", False)
            return replace(view, match=room.session.number, gentle=gentle, scene=scene), ink
        playing = (guest for guest in guests if guest.place is Place.PLAYING)
        lobby = LobbyView(
            seats=[LobbySeat(guest.name, guest.look, guest.controller) for guest in playing],
            game=plan.game if plan else None,
            all_at_once=bool(plan and plan.all_at_once),
            least=plan.seats[0] if plan else None,
            most=plan.seats[-1] if plan else None,
            may_start=may_start(room),
            taken=sorted(room.looks.values()),
            title=plan.title if plan else "",
        )
        return replace(view, lobby=lobby), Ink()

    def _with_state(self, view: View, token: str) -> View:
        """Adds what the phone waits for, or has been told."""
        record = self._room.record
        wait = record.waits.get(token)
        claim = ClaimView(wait.name, wait.number, wait.mates) if wait else UNSET
        return replace(view, claim=claim, told=record.told.get(token, UNSET))

    def _for_a_stranger(self, token: str, known: list[Person]) -> Update:
        record = self._room.record
        watching = token in record.watchers
        if record.locked and not (watching or token in record.waits):
            return Update(encoded(self._with_state(View(shut="phone.locked"), token)))
        view = replace(self._public, known=known, watching=watching or UNSET)
        return Update(encoded(self._with_state(view, token)), self._public_ink, self._size)

    def _for(self, guest: Guest) -> Update:
        room, token = self._room, self._room.record.token(guest.name)
        has_album = bool(room.record.matches_with_drawings) or UNSET
        view = replace(self._public, you=guest.name, look=guest.look, has_album=has_album)
        person, ink = room.record.people[guest.name], self._public_ink
        view.mates = [*guest.members[1:]] or UNSET
        view.may_rename = not person.settled or UNSET
        if guest.place is Place.OUT:
            view.may_sit = person.left or self._admission.has_a_free_seat
        if room.session and room.reader(guest.name):
            allowed = self._authority.allowed(guest.name, is_host=guest.is_host)
            view.scene, ink = sent_scene(
                room.session.scene(guest.name).for_phone(guest.name), allowed
            )
            view.asks = sorted(k.__name__ for k, needs in allowed.items() if needs is Needs.CONSENT)
            if last := self._authority.last_petition(guest.name):
                view.asked = AskedView(type(last[0].request).__name__, refused=last[1])
        elif room.session:
            view.scene, ink = sent_scene(room.session.scene().for_phone(guest.name), ())
        elif bulletin := room.bulletin:
            view.evening = _evening_view(bulletin, guest.name)
        ink = ink | self._albums.get(token, {})
        return Update(encoded(self._with_state(view, token)), ink, self._size)
