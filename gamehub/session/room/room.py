"""The people who are here, kept in step with the match that they are shown."""

import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

import msgspec

from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.engine.teams import Team
from gamehub.model.people.room import Person, RoomRecord
from gamehub.model.refusals import Illegal
from gamehub.model.storage.store import Store
from gamehub.session.evening.bulletin import Bulletin
from gamehub.session.events import Event, StageChanged
from gamehub.session.games import GAMES
from gamehub.session.requests import LeaveTable, MoveSeat, Request, UnqueueGuest, VoidRound
from gamehub.session.room import teams
from gamehub.session.seats import Controller
from gamehub.session.session import Session

# Called with the one seat whose scene has changed, or with None if anything may have.
Watcher = Callable[[str | None], object]
_SECONDS_BETWEEN_NOTES_OF_USE = 300


@dataclass(frozen=True)
class LobbyPlan:
    """The match that the lobby gathers for. `start` begins it, and `computers` have looks.

    Where they play `all_at_once`, people may share a phone as a team.
    """

    game: str
    seats: range
    start: Callable[[], object]
    computers: Mapping[str, int] = field(default_factory=dict)
    is_lesson: bool = False
    all_at_once: bool = False
    title: str = ""  # The key of its own, where it gathers for more than that game.


class Room:
    """It follows a `session`, or gathers for a `plan`, or neither. Each change is saved.

    It notes nobody until it `is_open`. `connected` has the tokens of the phones that answer.
    """

    def __init__(self, store: Store) -> None:
        self.store, self._folder = store, store.database.folder
        self.record = RoomRecord.load(self._folder) or RoomRecord()
        self.plan: LobbyPlan | None = None
        self.session: Session | None = None
        self.bulletin: Bulletin | None = None
        self.is_open = False
        self.connected: set[str] = set()
        self.watchers: list[Watcher] = []
        self._saved = b""
        self._stops: dict[str | None, Callable[[], None]] = {}
        self._seated: Collection[str] = ()
        self._visitors: set[str] = set()
        self._noting_presence = False

    # Opening and ending

    def open(self, network: str) -> None:
        if self.record.is_idle:
            self.end()
        self.is_open, self.record.network, self.record.last_used = True, network, time.time()
        self.connected.clear()
        self._take_in_the_match()

    def end(self) -> None:
        """Forgets everybody. The next room has a new code."""
        self.is_open, self.record = False, RoomRecord()
        RoomRecord.delete(self._folder)

    def note_use(self) -> None:
        record = self.record
        if (
            abs(time.time() - record.last_used) > _SECONDS_BETWEEN_NOTES_OF_USE
            and not record.is_idle
        ):
            record.last_used = time.time()
            self._save()

    def changed(self) -> None:
        """Saves the room and tells its watchers."""
        self._save()
        self._note_who_is_out_of_reach()
        self._tell(None)

    def _tell(self, only_for: str | None) -> None:
        for watcher in self.watchers:
            watcher(only_for)

    def _save(self) -> None:
        now = msgspec.json.encode(self.record)
        if now != self._saved and self.record.code and self.store.database.saved:
            self.record.save(self._folder)
            self._saved = now

    # Between an evening's matches

    def expect(self, looks: Mapping[str, int], gone: Collection[str] = ()) -> None:
        """Says who plays next, with no lobby. Whoever has `gone` keeps their phone, and may ask."""
        self.follow(None)
        record = self.record
        teams.split_all(record)
        leavers = [*filter(None, map(record.find, gone))]
        for name in leavers:
            record.people[name].left = True
        record.forget_those_with_no_phone(leavers)
        for name, look in looks.items():
            person = self.admit(name, settled=True)
            person.look, person.left = look, False
        self.note_use()
        self.changed()

    def publish(self, bulletin: Bulletin | None) -> None:
        if bulletin != self.bulletin:
            self.bulletin = bulletin
            self._tell(None)

    # People

    def spelling(self, name: str) -> str:
        return self.record.find(name) or self.store.players.spelling(name) or name

    def check_space(self) -> None:
        if self.record.headcount >= MOST_IN_A_ROOM:
            raise Illegal("phone.room_full", n=MOST_IN_A_ROOM)

    def admit(self, name: str, *, settled: bool) -> Person:
        """The person of that name, spelt so. A newcomer keeps their own look if nobody has it."""
        record, players = self.record, self.store.players
        if (known := record.find(name)) and known != name:
            record.rename(known, name)
        if name not in record.people:
            taken = [*(one.look for one in record.people.values()), *self.computers.values()]
            record.people[name] = Person(players.look_beside(name, taken))
        record.people[name].settled |= settled
        return record.people[name]

    @property
    def looks(self) -> dict[str, int]:
        return {name: one.look for name, one in self.record.people.items()} | self.computers

    @property
    def computers(self) -> dict[str, int]:
        """Each with its look."""
        if self.session:
            seats = self.session.scene().seats
            return {s.name: s.look for s in seats if s.controller is Controller.COMPUTER}
        return dict(self.plan.computers) if self.plan else {}

    @property
    def teams(self) -> tuple[Team, ...]:
        return teams.teams_of(self.record)

    def is_connected(self, name: str) -> bool:
        return self.record.token(name) in self.connected

    def set_connected(self, token: str, connected: bool) -> None:
        if connected != (token in self.connected):
            self.connected ^= {token}
            self.changed()

    def set_locked(self, locked: bool) -> None:
        self.record.locked = locked
        self.changed()

    def rename(self, old: str, new: str | None) -> None:
        teams.rename(self.record, old, new, self.computers)
        self.changed()

    def send_away(self, name: str) -> None:
        """Takes somebody out of the room, and out of the match that they are in."""
        if self.session:
            scene = self.session.scene()
            if name in scene.guests:
                self.ask(UnqueueGuest(name))
            elif name in scene.players:
                self.ask(self._removal(self.session, name))
        self.record.remove(name)
        self._take_in_the_match()
        self.changed()

    @staticmethod
    def _removal(session: Session, name: str) -> Request:
        """The last to stay cannot leave, and whoever stays only for the reveal has left."""
        scene = session.scene()
        staying = {seat.name for seat in scene.seats if not (seat.away or seat.leaving)}
        has_left = name not in staying and VoidRound not in scene.may
        if LeaveTable not in scene.may or staying == {name} or has_left:
            return MoveSeat(name, Controller.LAPTOP)
        return session.removal(name)

    # The match

    def begin(self, session: Session) -> None:
        """Follows a match just begun from the lobby, in which whoever has a phone plays on it."""
        scene = session.scene()
        with self.store.database.transaction():
            for name in filter(self.record.token, scene.players):
                session.request(None, MoveSeat(name, Controller.PHONE), deal=scene.deal)
        self.follow(session)

    def follow(self, session: Session | None) -> None:
        if session is self.session:
            return
        while self._stops:
            self._stops.popitem()[1]()
        self.session, self.plan, self._seated, record = session, None, (), self.record
        if session:
            record.lobby = ""
            self._stops[None] = session.listen(self._heard, first=True)
            self._take_in_the_match()
        elif self._visitors:
            record.forget_those_with_no_phone(self._visitors)
            self._visitors.clear()
        self.note_use()
        self.changed()

    def ask(self, request: Request) -> None:
        """Makes a request of the match, as the laptop."""
        assert self.session is not None
        self.session.request(None, request, deal=self.session.scene().deal)

    def is_seated(self, name: str) -> bool:
        """In the match or its queue, or with no match in the line-up."""
        return name in (self._seated if self.session else self.record.line_up)

    def reader(self, name: str | None) -> str | None:
        """Whose scene this person's phone gets: None, the public one, unless they play on it."""
        on = self.session and self.session.controller(name)
        return name if on is Controller.PHONE else None

    def move_all_to_the_laptop(self) -> None:
        if self.session:
            scene = self.session.scene()
            for name in (*scene.guests, *filter(self.reader, scene.players)):
                self.ask(MoveSeat(name, Controller.LAPTOP))

    def _heard(self, event: Event) -> None:
        # Noting presence is no use of the room, and `changed` is about to tell.
        if self._noting_presence or isinstance(event, StageChanged):
            return
        self._take_in_the_match()
        self.changed()
        self.note_use()

    def _take_in_the_match(self) -> None:
        """Puts the match's people in the room, and lines them up for the next, one seat on.

        Those of a match with no phone in it, such as one alone, are only visitors.
        """
        if not (self.session and self.is_open):
            return
        scene, record, computers = self.session.scene(), self.record, self.computers
        people = [name for name in scene.players if name not in computers]
        seated = [*people[1:], *people[:1], *scene.guests]
        self._visitors |= {name for name in seated if not record.find(name)}
        teams.take_from_match(record, scene.options.teams, seated, self.store.players)
        for name in seated:
            self.admit(name, settled=True).left = False
        gone = record.people.keys() & {*self._seated} - {*seated}
        for name in gone:
            record.people[name].left = True
        record.forget_those_with_no_phone(gone)
        self._seated = seated
        if scene.guests or any(map(self.reader, people)):
            record.line_up = seated
            self._visitors.clear()
        for name in set(people) - self._stops.keys():
            self._stops[name] = self.session.listen(self._listener_for(name), name)
        drawn = GAMES[scene.game].pictures and scene.rounds_seen
        if drawn and self.session.number not in record.matches_with_drawings:
            record.matches_with_drawings.append(self.session.number)

    def _listener_for(self, name: str) -> Callable[[Event], None]:
        return lambda event: self._tell(name) if event.only_for else None

    def _note_who_is_out_of_reach(self) -> None:
        if self.session:
            on_phones = filter(self.reader, self.session.scene().players)
            away = frozenset(name for name in on_phones if not self.is_connected(name))
            self._noting_presence = True
            try:
                self.session.set_out_of_reach(away)
            finally:
                self._noting_presence = False
