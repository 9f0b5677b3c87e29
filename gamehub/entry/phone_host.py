"""The phones' server and the window's side of it, put together."""

import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gamehub.model.engine.match import Match
from gamehub.model.engine.seat_limits import most_in_a_match
from gamehub.model.people.room import IDLE_SECONDS
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.phones.party import PhoneParty
from gamehub.session.room.party import is_on_phones
from gamehub.session.session import Session
from gamehub.text import explain
from gamehub.ui.games import FOR_PHONES, GAMES
from gamehub.ui.kit.work import store_is_held
from gamehub.ui.phones.host import PhoneHost
from gamehub.ui.setup.screen import Setup
from gamehub.ui.shell.app import Listen
from gamehub.ui.shell.window import Window

_LOOK_AGAIN_MILLISECONDS = 100


class _JobQueue(QObject):
    """Brings jobs from the server's thread to the window's, in order, when the store is free."""

    sent = Signal(object)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._jobs: deque[Callable[[], None]] = deque()
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._run_next)
        self.sent.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def _receive(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)
        self._run_next()

    def _run_next(self) -> None:
        if store_is_held(self._window.navigation.dialogs):
            self._later.start(_LOOK_AGAIN_MILLISECONDS)
        elif self._jobs:
            job = self._jobs.popleft()
            if self._jobs:
                self._later.start(0)
            self._window.right_of_way.take()  # Or a worker would slow the job, and the window.
            job()


def make_host(window: Window, listen: Listen | None) -> PhoneHost:
    def not_saved(error: StoreError) -> None:
        """Reports a phone's failed save. The phone itself tries again."""
        if not any(getattr(dialog, "insists", False) for dialog in window.navigation.dialogs):
            window.saving.troubles.not_saved(error, lambda: None)

    party = PhoneParty(window.store, _JobQueue(window).sent.emit, not_saved, window.clock)
    return PhoneHost(window, party, listen)


def open_with_phones(window: Window, host: PhoneHost) -> None:
    """For `--phones`: resumes this evening's unfinished match, or else opens a lobby."""
    troubled = bool(window.navigation.dialogs)  # Then the saved data needs attention first.
    host.link.turn_on()
    room = host.party.room.record
    number = None if troubled or room.lobby else _recent_phone_match(window)
    if number is not None:
        window.go.open_match(number)
    elif not troubled:
        setup = GAMES[room.lobby if room.lobby in GAMES else FOR_PHONES].set_up(window)
        seats = room.expected_seats.items()
        in_line = {name: look for name, look in seats if not room.lobby or name in room.line_up}
        expected = [*room.people_in(in_line).items()]
        most = most_in_a_match(setup.table_sizes) if room.lobby else setup.seats.most
        setup.seats.become(dict(expected[:most]))
        Setup.go_ahead(setup)  # Past the offer of a practice round.
        setup.deleteLater()
    if host.party.address:
        print(host.party.address, flush=True)
    if problem := host.link.problem:
        print(f"gamehub: {explain(problem)}", file=sys.stderr, flush=True)


def _recent_phone_match(window: Window) -> int | None:
    for match in window.store.history.unfinished(1):
        with suppress(Refusal):
            recent = abs(time.time() - match.date) < IDLE_SECONDS
            if recent and is_on_phones(Session(Match(window.store, match.number))):
                return match.number
    return None
