"""The laptop's side with no window: a store, a session and a party on a thread of their own."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from gamehub.phones.party import PhoneParty
from gamehub.session.events import RematchBegun
from gamehub.session.room import lobby
from gamehub.session.room.party import Endpoint
from gamehub.session.room.room import LobbyPlan
from gamehub.session.session import Session
from tests.session.table import Watch, new_session

# Unlike 127.0.0.1, a name is an insecure context to a browser, as a home network's address is.
NAME = "phone.test"


def resolve_name(monkeypatch):
    real = socket.getaddrinfo

    def resolved(host, *more, **named):
        return real("127.0.0.1" if host == NAME else host, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", resolved)


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never came to pass"
        time.sleep(0.01)
    return found


class Laptop:
    """With `on_disk`, it can be restarted."""

    def __init__(self, folder, host="127.0.0.1", *, on_disk=False):
        self._folder, self._host, self._on_disk = folder, host, on_disk
        self._thread = ThreadPoolExecutor(1)
        self.errors, self.watch, self.session = [], Watch(), None
        self.not_saved = []
        self.do(self._start, 0)

    def _start(self, port):
        self.store = (Store.opened if self._on_disk else Store)(self._folder)
        self.party = PhoneParty(self.store, self._courier, self.not_saved.append, self.watch)
        self.room = self.party.room
        self.party.turn_on(Endpoint(self._host, port))
        self.address = self.party.address

    def _courier(self, job):
        self._thread.submit(job).add_done_callback(
            lambda done: done.exception() and self.errors.append(done.exception())
        )

    def do(self, job, *arguments, **named):
        return self._thread.submit(job, *arguments, **named).result(60)

    def gather(
        self, game="subtexto", seats=range(3, 13), options=None, here=(), computers=(), offered=()
    ):
        def start():
            names = tuple(self.room.record.line_up)
            teams = {team: [*members] for team, members in self.room.teams}
            chosen = (options or {}) | ({"teams": teams} if teams else {})
            session = new_session(self.store, game, names, chosen, self.watch)
            self.room.begin(session)
            self._show(session)

        self.start = lambda: self.do(start)
        looks = {name: look for look, name in enumerate((*here, *computers))}
        rivals, at_once = {name: looks[name] for name in computers}, "together" in (options or {})
        plan = LobbyPlan(game, seats, start, rivals, all_at_once=at_once)
        self.do(lobby.gather, self.room, plan, looks, offered)

    def _show(self, session):
        self.session = session
        self.room.follow(session)
        session.listen(lambda e: isinstance(e, RematchBegun) and self.open(e.number))

    def open(self, number):
        self._show(Session(Match(self.store, number), self.watch))
        self.session.open_first_round()

    def scene(self, reader=None):
        return self.do(self.session.scene, reader)

    def ask(self, seat, request):
        self.do(lambda: self.session.request(seat, request, deal=self.session.scene().deal))

    def pass_time(self, seconds):
        self.do(self.watch.pass_by, seconds, self.session)

    @property
    def guests(self):
        return {guest.name: guest for guest in self.do(lambda: self.party.guests)}

    def answer(self, *, agreed):
        [claim] = until(lambda: self.do(lambda: self.party.admission.claims))
        self.do(self.party.admission.answer, claim, agreed=agreed)
        return claim

    def decide(self, *, agreed):
        [petition] = until(lambda: self.do(lambda: self.party.authority.petitions))
        self.do(self.party.authority.answer, petition, agreed=agreed)
        return petition

    def stop(self):
        self.do(self.party.turn_off, for_good=False)
        self.do(self.store.database.close)

    def restart(self, *, reopen=True):
        """After `stop`. Nothing survives but what is on the disk."""
        self.do(self._start, None)
        if reopen and self.session:
            self.do(self.open, self.session.number)

    def close(self):
        self.stop()
        self._thread.shutdown()
        assert not self.errors
