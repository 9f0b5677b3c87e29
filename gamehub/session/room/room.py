"""The people who are here, and the lobby or the match that they are shown."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import msgspec

from gamehub.model.engine.seat_limits import MOST_IN_A_MATCH, MOST_IN_A_ROOM
from gamehub.model.people.names import name_key, new_name
from gamehub.model.people.room import RoomRecord
from gamehub.model.refusals import Illegal
from gamehub.model.storage.store import Store
from gamehub.session.events import Event
from gamehub.session.games import GAMES
from gamehub.session.requests import LeaveTable, MoveSeat, Request, UnqueueGuest
from gamehub.session.seats import Controller
from gamehub.session.session import Session

# Called with the one seat whose scene has changed, or with None if anything may have.
Watcher = Callable[[str | None], object]
_SECONDS_BETWEEN_NOTES_OF_USE = 300


@dataclass(frozen=True)
class LobbyPlan:
    """The match that the lobby gathers for. `start` begins it with the line-up."""

    game: str
    seats: range
    start: Callable[[], object]
    computers: tuple[str, ...] = ()
    is_lesson: bool = False


class Room:
    """It follows a `session`, or gathers for a `plan`, or neither. Each change is saved.

    It notes nobody until it `is_open`. `connected` has the tokens of the phones that answer.
    """

    def __init__(self, store: Store) -> None:
        self.store, self._folder = store, store.database.folder
        self.record = RoomRecord.load(self._folder) or RoomRecord()
        self.plan: LobbyPlan | None = None
        self.session: Session | None = None
        self.is_open = False
        self.connected: set[str] = set()
        self.watchers: list[Watcher] = []
        self._saved = b""
        self._stops: dict[str | None, Callable[[], None]] = {}
        self._seated: Collection[str] = ()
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

    # The lobby

    def gather(self, plan: LobbyPlan, names: Sequence[str], offered: Collection[str] = ()) -> None:
        """Opens the lobby with the set-up's `names`, and whoever came since it `offered` any."""
        self.follow(None)
        self.plan, self.record.lobby = plan, plan.game
        decided = set(map(name_key, (*names, *offered)))
        newcomers = [n for n in self.record.expected if name_key(n) not in decided]
        self._line_up(list(names), *filter(self.record.token, newcomers))
        self.note_use()
        self.changed()

    def close_lobby(self) -> None:
        if self.plan:
            self.plan = None
            self.changed()

    def _line_up(self, names: list[str], *if_they_fit: str) -> None:
        computers = self.computers
        self.record.set_line_up(names, [name for name in names if name not in computers])
        for name in if_they_fit:
            if self.has_place_for_a_phone:
                self.record.line_up.append(name)
                self.record.people[name].left = False

    @property
    def computers(self) -> tuple[str, ...]:
        if self.session:
            seats = self.session.scene().seats
            return tuple(seat.name for seat in seats if seat.controller is Controller.COMPUTER)
        return self.plan.computers if self.plan else ()

    @property
    def has_place_for_a_phone(self) -> bool:
        """In the lobby. Seats with no phone may be left over from set-up, so they keep none out."""
        line_up = self.record.line_up
        taken = sum(bool(self.record.token(name)) or name in self.computers for name in line_up)
        return bool(self.plan and taken < self.plan.seats[-1] and len(line_up) < MOST_IN_A_MATCH)

    @property
    def may_start(self) -> bool:
        return self.plan is not None and len(self.record.line_up) in self.plan.seats

    def add(self, text: str) -> None:
        """Puts somebody in the line-up: a person who is sitting out, or one with no phone."""
        record = self.record
        name = new_name(text, record.line_up)
        if self.plan and len(record.line_up) >= self.plan.seats[-1]:
            raise Illegal("phone.table_full", n=self.plan.seats[-1])
        if not record.find(name):
            self.check_space()
        self._line_up([*record.line_up, self.spelling(name)])
        self.changed()

    def take_out(self, name: str) -> None:
        """Takes somebody out of the line-up. With a phone, they stay in the room."""
        self._line_up([other for other in self.record.line_up if other != name])
        self.changed()

    def move(self, name: str, place: int) -> None:
        if name in (line_up := self.record.line_up):
            line_up.remove(name)
            line_up.insert(max(0, place), name)
            self.changed()

    # People

    def spelling(self, name: str) -> str:
        return self.record.find(name) or self.store.players.spelling(name) or name

    def check_space(self) -> None:
        if len(self.record.people) >= MOST_IN_A_ROOM:
            raise Illegal("phone.room_full", n=MOST_IN_A_ROOM)

    def looks(self) -> dict[str, int]:
        """Everybody's look. Whoever came first keeps their own."""
        return self.store.players.looks((*self.record.people, *self.computers))

    def give_looks(self, names: Sequence[str]) -> None:
        """Saves the looks of those who are new, so that no match gives them somebody else's."""
        players, looks = self.store.players, self.looks()
        new = (name for name in names if name in self.record.people and not players.spelling(name))
        players.choose_looks({name: looks[name] for name in new})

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
        self.record.rename(old, new)
        self.changed()

    def send_away(self, name: str) -> None:
        """Takes somebody out of the room, and out of the match that they are in."""
        if self.session:
            scene = self.session.scene()
            if name in scene.guests:
                self.ask(UnqueueGuest(name))
            elif name in scene.players:
                staying = {seat.name for seat in scene.seats if not (seat.away or seat.leaving)}
                may_leave = LeaveTable in scene.may and staying != {name}
                self.ask(
                    self.session.removal(name) if may_leave else MoveSeat(name, Controller.LAPTOP)
                )
        self.record.remove(name)
        self._take_in_the_match()
        self.changed()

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
        self.session, self.plan, self._seated = session, None, ()
        if session:
            self.record.lobby = ""
            self._stops[None] = session.listen(self._heard, first=True)
            self._take_in_the_match()
        self.note_use()
        self.changed()

    def ask(self, request: Request) -> None:
        """Makes a request of the match, as the laptop."""
        assert self.session is not None
        self.session.request(None, request, deal=self.session.scene().deal)

    def reader(self, name: str | None) -> str | None:
        """Whose scene this person's phone gets: None, the public one, unless they play on it."""
        seats = self.session.scene().seats if self.session else ()
        on_phones = (s.name for s in seats if s.controller is Controller.PHONE and not s.away)
        return next((seat for seat in on_phones if seat == name), None)

    def move_all_to_the_laptop(self) -> None:
        if self.session:
            scene = self.session.scene()
            for name in (*scene.guests, *filter(self.reader, scene.players)):
                self.ask(MoveSeat(name, Controller.LAPTOP))

    def _heard(self, event: Event) -> None:
        if self._noting_presence:  # That is no use of the room, and `changed` is about to tell.
            return
        self._take_in_the_match()
        self.changed()
        self.note_use()

    def _take_in_the_match(self) -> None:
        """Puts the match's people in the room, and lines them up for the next, one seat on."""
        if not (self.session and self.is_open):
            return
        scene, record, computers = self.session.scene(), self.record, self.computers
        people = [name for name in scene.players if name not in computers]
        line_up = [*people[1:], *people[:1], *scene.guests]
        record.set_line_up(line_up, line_up)
        for name in record.people.keys() & {*self._seated} - {*line_up}:
            record.people[name].left = True
        for name in line_up:
            record.people[name].settled = True
        self._seated = line_up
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
