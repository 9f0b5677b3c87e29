"""The one way into a match, and the one way out, for the window, the phones and the bots alike."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from gamehub.model.engine.match import Match
from gamehub.model.engine.view import View
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.session.countdown import Clock
from gamehub.session.events import Event
from gamehub.session.games import GAMES
from gamehub.session.permissions import Needs
from gamehub.session.phase import Phase
from gamehub.session.requests import NextRound, Request
from gamehub.session.scenes import BetweenRounds, Scene
from gamehub.session.seats import Controller

Listener = Callable[[Event], object]


def _spanish() -> str:
    return "es"


class Session:
    """Runs one match, on the store's thread. `language` is the words', if the match names none.

    Nothing here waits: whoever runs it calls `tick` after `seconds_to_wait`.
    """

    def __init__(
        self, match: Match, clock: Clock = time.monotonic, language: Callable[[], str] = _spanish
    ) -> None:
        self._game = GAMES[match.game]
        self._flow = self._game.flow(match, clock, language)
        self._known_phase: Phase | None = None
        self._scenes: dict[str | None, Scene] = {}
        self._listeners: list[tuple[Listener, str | None]] = []
        self._unannounced: deque[Event] = deque()
        self._announcing = False
        self.tick()

    @property
    def _phase(self) -> Phase:
        if self._known_phase is None:
            self._known_phase = self._game.phase_of(self._flow)(self._flow)
        return self._known_phase

    def _changed(self) -> None:
        self._known_phase = None
        self._scenes.clear()

    def open_first_round(self) -> None:
        """Opens a new match's first round. If the disk refuses, the table is left to ask."""
        scene = self.scene()
        if isinstance(scene, BetweenRounds) and not scene.deal:
            with suppress(StoreError):
                self.request(None, NextRound(), deal=0)

    @property
    def number(self) -> int:
        """The match's number in its store."""
        return self._flow.match.number

    def scene(self, reader: str | None = None) -> Scene:
        """What the table, or that seat, may see now. Anybody not seated gets the table's."""
        if reader not in self._scenes:
            self._scenes[reader] = self._phase.scene(reader)
        return self._scenes[reader]

    def controller(self, name: str | None) -> Controller | None:
        """What that player plays on. None for anybody who is not seated."""
        return self._phase.controllers.get(name or "")

    def needs(self, kind: type[Request]) -> Needs:
        """What a phone needs for a request that a scene allows."""
        return self._phase.permissions[kind].needs

    def removal(self, name: str) -> Request:
        return self._phase.removal(name)

    def laptop_scene(self) -> Scene:
        """The scene for the laptop: the table's, or behind a lifted curtain that player's."""
        hand_over = self.scene().hand_over
        return self.scene(hand_over.name if hand_over and hand_over.lifted else None)

    def rounds_seen(self) -> Iterator[View]:
        """The table's view at the end of each round that the table has seen end."""
        return self._flow.match.rounds_seen()

    def request(self, seat: str | None, request: Request, *, deal: int) -> None:
        """Carries out, saves and announces a seat's request, or the table's for None.

        On a Refusal, nothing has changed.
        """
        scene = self.scene(seat)
        if seat != scene.reader:
            raise Illegal("session.not_seated", name=seat)
        if deal != scene.deal:
            raise Illegal("session.too_late")
        if type(request) not in scene.may:
            raise self._phase.why_not(scene, request)
        try:
            event = self._phase.handle(seat, request)
        except Refusal as why:
            self._changed()  # A guest may have been seated before a deal that failed.
            if why.reason == "refusal.match_changed":
                self._reload()
            if why.reason == "refusal.not_at_table":  # That one is worded for a game file.
                raise Illegal("session.not_seated", **why.details) from None
            raise
        self._changed()
        self._flow.seating.remember_if_changed(scene.players)
        self._announce([event, *self._what_follows()])

    def set_out_of_reach(self, names: frozenset[str]) -> None:
        """Says whose phones do not answer. It is never saved."""
        if names != self._flow.seating.out_of_reach:
            self._flow.seating.out_of_reach = names
            self._changed()
            self._announce([Event()])

    def listen(
        self, listener: Listener, reader: str | None = None, *, first: bool = False
    ) -> Callable[[], None]:
        """Adds a listener for public events and those for `reader`. Gives the way to stop.

        One that comes `first` is told before those that are listening already.
        """
        entry = listener, reader
        self._listeners.insert(0 if first else len(self._listeners), entry)
        return lambda: self._listeners.remove(entry) if entry in self._listeners else None

    def seconds_to_wait(self) -> float | None:
        """The seconds until the next `tick` is due. None while no time runs."""
        return self._flow.seconds_to_wait()

    def tick(self) -> None:
        """Lets the time that has passed take effect. An early or spare call does no harm."""
        self._announce(self._what_follows())

    def close(self) -> bool:
        """Deletes the match if nobody did anything in it, and says whether it did."""
        match = self._flow.match
        with suppress(StoreError):
            if match.untouched and not self._flow.has_drafts:
                return match.drop()
        return False

    def _what_follows(self) -> list[Event]:
        if seated := [Event()] * self._flow.seating.seat_guests_if_possible():
            self._changed()
        self._flow.laptop.settle(self._phase.hand_over)
        try:
            happened = self._phase.go_on()
        except StoreError:  # It was nobody's request. The next one will meet the same trouble.
            self._changed()
            return seated
        if happened:
            self._changed()
            self._flow.laptop.settle(self._phase.hand_over)
        return seated + happened

    def _reload(self) -> None:
        old = self._flow
        self._flow = type(old)(old.match, old.clock, old.language)
        self._changed()
        self._announce([Event(), *self._what_follows()])

    def _announce(self, happened: list[Event]) -> None:
        """Announces events. Those of a listener's own request are queued, so all hear one order."""
        self._unannounced += happened
        if self._announcing:
            return
        self._announcing = True
        try:
            while self._unannounced:
                event = self._unannounced.popleft()
                for entry in self._listeners[:]:
                    listener, reader = entry
                    if event.only_for in (None, reader) and entry in self._listeners:
                        listener(event)
        finally:
            self._announcing = False
