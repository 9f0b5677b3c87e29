"""What each phone may ask of the match: the host sets the pace, and the laptop guards results."""

from dataclasses import dataclass

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.people.room import LAPTOP_ALONE
from gamehub.model.refusals import Illegal
from gamehub.session.permissions import Needs
from gamehub.session.requests import LeaveTable, MoveSeat, Request
from gamehub.session.room import lobby
from gamehub.session.room.room import Room
from gamehub.session.session import Session


@dataclass(frozen=True)
class Petition:
    """A player's request that waits for the laptop's consent. It lapses with its deal."""

    name: str
    request: Request
    session: Session
    deal: int


class Authority:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._waiting: list[Petition] = []
        self._refused: list[Petition] = []

    # The pace

    @property
    def phones_may_host(self) -> bool:
        room = self._room
        lesson = room.session.scene().options.is_lesson if room.session else False
        lesson |= bool(room.plan and room.plan.is_lesson)
        return not lesson and room.record.headcount <= MOST_SEATED

    @property
    def host(self) -> str | None:
        """The laptop's pick, or else the first to have joined, of the players who are in reach."""
        room, picked = self._room, self._room.record.host
        if picked == LAPTOP_ALONE or not self.phones_may_host:
            return None
        here = filter(room.is_connected, (picked or "", *room.record.people))
        playing = room.reader if room.session else room.record.line_up.__contains__
        return next(filter(playing, here), None)

    def pick_host(self, name: str | None) -> None:
        """With None, the pace is the laptop's alone."""
        self._room.record.host = name or LAPTOP_ALONE
        self._room.changed()

    def start(self, name: str | None) -> None:
        plan = self._room.plan
        if not (plan and lobby.may_start(self._room)):
            raise Illegal("session.not_now")
        if name is None or name != self.host:
            raise Illegal("phone.host_only")
        plan.start()

    # Requests

    def allowed(self, reader: str, *, is_host: bool) -> dict[type[Request], Needs]:
        """What this seat's phone may request, or ask the laptop for."""
        session = self._room.session
        assert session is not None
        barred = (Needs.LAPTOP,) if is_host else (Needs.LAPTOP, Needs.HOST)
        needs = ((kind, session.needs(kind)) for kind in session.scene(reader).may)
        return {kind: needed for kind, needed in needs if needed not in barred}

    def ask(self, name: str | None, request: Request, *, match: int, deal: int) -> None:
        """Carries out a phone's request, or keeps it for the laptop's consent."""
        session, kind = self._room.session, type(request)
        if session is None or name is None or session.controller(name) is None:
            raise Illegal("phone.no_seat")
        if match != session.number:
            raise Illegal("session.too_late")
        if self._room.reader(name) is None and kind is not MoveSeat:
            raise Illegal("phone.no_seat")
        # The session says why it refuses whatever the scene does not allow.
        needs = session.needs(kind) if kind in session.scene(name).may else Needs.SEAT
        if needs is Needs.CONSENT:
            self._petition(Petition(name, request, session, deal))
            return
        if needs is Needs.LAPTOP or (needs is Needs.HOST and name != self.host):
            raise Illegal("phone.host_only")
        if request.about not in (None, name):
            raise Illegal("phone.own_seat_only")
        session.request(name, request, deal=deal)

    # Consent

    def _stands(self, petition: Petition) -> bool:
        if petition.session is not self._room.session or not self._room.reader(petition.name):
            return False
        scene = petition.session.scene(petition.name)
        named = petition.request.about in (None, *scene.players)
        return named and petition.deal == scene.deal and type(petition.request) in scene.may

    @property
    def petitions(self) -> tuple[Petition, ...]:
        self._waiting = list(filter(self._stands, self._waiting))
        return tuple(self._waiting)

    def last_petition(self, name: str) -> tuple[Petition, bool] | None:
        """What this player has asked for in this deal, and whether it was refused."""
        asked = [(one, False) for one in self.petitions]
        asked += [(one, True) for one in reversed(self._refused) if self._stands(one)]
        return next((entry for entry in asked if entry[0].name == name), None)

    def _petition(self, petition: Petition) -> None:
        if not self._stands(petition):
            raise Illegal("session.too_late")
        # No means no until the next deal, or a class could keep the question on the screen.
        self._refused = list(filter(self._stands, self._refused))
        if any(self._is_the_same(petition, refused) for refused in self._refused):
            raise Illegal("phone.table_said_no")
        others = [one for one in self.petitions if one.name != petition.name]
        if petition not in self._waiting:
            self._waiting = [*others, petition]
            self._room.changed()

    @staticmethod
    def _is_the_same(one: Petition, other: Petition) -> bool:
        same_kind = type(one.request) is type(other.request)
        return one.request == other.request or (same_kind and one.name == other.name)

    def answer(self, petition: Petition, *, agreed: bool) -> None:
        """The answer goes for everybody who has asked for the same."""
        if petition not in self.petitions:
            return
        alike = [one for one in self._waiting if one.request == petition.request]
        self._waiting = [one for one in self._waiting if one not in alike]
        try:
            if agreed:
                session, request = petition.session, petition.request
                if isinstance(request, LeaveTable):
                    request = session.removal(request.name)
                session.request(petition.name, request, deal=petition.deal)
            else:
                self._refused += alike
        finally:
            self._room.changed()
