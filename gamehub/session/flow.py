"""The part of the flow that both games share: the table, its laptop and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Leave, Move, Void
from gamehub.model.engine.results import result_of
from gamehub.model.engine.view import View
from gamehub.model.refusals import Illegal, Refusal
from gamehub.session import events, requests
from gamehub.session.countdown import Clock
from gamehub.session.events import Event
from gamehub.session.laptop import Laptop
from gamehub.session.notes import Flag, Notes
from gamehub.session.requests import Request
from gamehub.session.scenes import BetweenRounds, Finished, HandOver, Scene, Task, TooFewPlayers
from gamehub.session.seating import Seating
from gamehub.session.seats import Controller
from gamehub.session.subtexto.gallery import Ending

# The fields of Scene, for the phase's own type to be made with.
Common = dict[str, Any]


class Flow(ABC):
    """The session lets through only what the asker's scene allows, so `handle` need not check."""

    def __init__(self, match: Match, clock: Clock, language: Callable[[], str]) -> None:
        self.match, self.clock, self.language = match, clock, language
        self.notes, self.laptop = Notes(match), Laptop()
        self._ending = Ending(match)
        self.seating = Seating(match, self.notes)

    # What each game says for itself

    @abstractmethod
    def _phase(self) -> type[Scene] | None:
        """None where the game has nothing on show."""

    @abstractmethod
    def _scene(self, phase: type[Scene], reader: str | None, common: Common) -> Scene: ...

    @abstractmethod
    def _may(self, phase: type[Scene], reader: str | None) -> set[type[Request]]: ...

    @abstractmethod
    def _private_turns(self, phase: type[Scene]) -> tuple[Task, list[str]]:
        """What is done in private now, and by whom, in the order that the laptop should go."""

    @abstractmethod
    def _handle(self, seat: str | None, request: Request) -> list[Event]: ...

    @abstractmethod
    def _next_round(self) -> list[Event]: ...

    def _standings(self, view: View) -> tuple[Mapping[str, int], Mapping[str, int]]:
        """The scores and places that the table has been shown."""
        return view.scores, view.places

    def _round_shown(self, phase: type[Scene], view: View) -> int:
        return view.round + (phase is BetweenRounds and self.match.round_dropped)

    def _before_lifting(self, hand_over: HandOver) -> list[Event]:
        return []

    def why_not(self, scene: Scene, request: Request) -> Illegal:
        """For a request that the scene does not allow."""
        if isinstance(request, requests.QueueGuest) and self.seating.is_full:
            return Illegal("refusal.table_full", n=len(scene.players) + len(scene.guests))
        return Illegal("session.not_now")

    @property
    @abstractmethod
    def has_drafts(self) -> bool:
        """Whether somebody has begun on what is not yet a move."""

    def go_on(self) -> list[Event]:
        """Whatever follows by itself from how things stand, or from the time that has passed."""
        return []

    def seconds_to_wait(self) -> float | None:
        """Until `go_on` has something to do."""
        return None

    # Scenes

    def view(self, reader: str | None = None) -> View:
        return self.seating.view(reader)

    @property
    def phase(self) -> type[Scene]:
        if phase := self._phase():
            return phase
        view = self.view()
        return Finished if view.over else TooFewPlayers if view.players_needed else BetweenRounds

    def controller(self, name: str) -> Controller:
        return self.seating.controller(name)

    def seated_at(self, controller: Controller) -> list[str]:
        return [name for name in self.view().players if self.controller(name) is controller]

    @property
    def one_person(self) -> bool:
        """Whether everybody else is the computer, so that there is nobody to hide from."""
        return len(self.view().players) - len(self.seated_at(Controller.COMPUTER)) <= 1

    @property
    def hand_over(self) -> HandOver | None:
        task, due = self._private_turns(self.phase)
        due = [name for name in due if self.controller(name) is Controller.LAPTOP]
        return self.laptop.hand_over(task, due, private=not (due and self.one_person))

    def scene(self, reader: str | None) -> Scene:
        phase, view, hand_over = self.phase, self.view(), self.hand_over
        reader = reader if reader in view.players else None
        may = self._shared_may(phase, view) | self._may(phase, reader)
        common: Common = {
            "game": self.match.game,
            "options": self.match.options,
            "reader": reader,
            "deal": self.match.deals,
            "may": frozenset(may | _with_the_laptop(hand_over, reader)),
            "round": self._round_shown(phase, view),
            "rounds": view.rounds,
            "rounds_seen": view.round - view.round_open - (self.match.reveal is not None),
            "seats": self.seating.seats(*self._standings(view)),
            "waiting": view.waiting,
            "hand_over": hand_over,
            "guest_expected": Flag.GUEST in self.notes,
            "guests": self.seating.waiting_list.names,
        }
        if phase is BetweenRounds:
            return BetweenRounds(**common, lead=view.lead, dropped=self.match.round_dropped)
        if phase is TooFewPlayers:
            return TooFewPlayers(**common, missing=view.players_needed, least=self.match.seats[0])
        if phase is Finished:
            return self._finished(view, common)
        return self._scene(phase, reader, common)

    def _finished(self, view: View, common: Common) -> Finished:
        ending = self._ending
        if ending.gallery:
            common["may"] |= {requests.PickFavourite}
        return Finished(
            **common,
            result=result_of(view),
            awards=ending.awards,
            gallery=ending.gallery,
            favourite=ending.favourite,
        )

    def _shared_may(self, phase: type[Scene], view: View) -> set[type[Request]]:
        may = self.seating.may() | {
            requests.Rematch: phase is Finished and self.seating.may_play_again,
            requests.FinishMatch: not view.over,
            requests.NextRound: phase is BetweenRounds,
            requests.VoidRound: view.round_open,
        }
        return {request for request, allowed in may.items() if allowed}

    # Requests

    def handle(self, seat: str | None, request: Request) -> list[Event]:
        before = self.view().players
        happened = self._handle_shared(seat, request)
        return self.seating.changes_since(before) + happened

    def seat_guests(self) -> list[Event]:
        if not self.seating.waiting_list.guests or self.match.reveal is not None:
            return []
        before = self.view().players
        # If the disk or the rules refuse, they go on waiting, and the next deal says why.
        with suppress(Refusal):
            self.seating.seat_guests()
        return self.seating.changes_since(before)

    def _handle_shared(self, seat: str | None, request: Request) -> list[Event]:
        match request:
            case requests.NextRound():
                self.seating.seat_guests()
                return self._next_round()
            case requests.VoidRound():
                return self._played(Void())
            case requests.FinishMatch():
                self.match.play(Finish())
                return [events.MatchFinished()]
            case requests.ExpectGuest() | requests.DropGuest():
                self.notes.set(Flag.GUEST, isinstance(request, requests.ExpectGuest))
                return [events.GuestExpected(Flag.GUEST in self.notes)]
            case requests.SeatGuest(name, after):
                self.seating.join(name, after)
                return []
            case requests.QueueGuest(name, controller):
                return self.seating.queue(name, controller)
            case requests.UnqueueGuest(name):
                return self.seating.unqueue(name)
            case requests.LeaveTable(name):
                return self._played(Leave(name))
            case requests.LeaveAfterRound(name):
                return self.seating.set_leaving(name, True)
            case requests.StayAfterAll(name):
                return self.seating.set_leaving(name, False)
            case requests.MoveSeat(name, controller):
                return self._move_seat(name, controller)
            case requests.GoFirst():
                self.laptop.goes_first = seat
                return [events.HandOverChanged()]
            case requests.LiftCurtain():
                hand_over = self.hand_over
                assert hand_over is not None
                happened = self._before_lifting(hand_over)
                self.laptop.lift(hand_over)
                return [*happened, events.HandOverChanged()]
            case requests.DropCurtain():
                self.laptop.drop()
                return [events.HandOverChanged()]
            case requests.PickFavourite(exhibit):
                self._ending.pick(exhibit)
                return [events.FavouritePicked()]
            case requests.Rematch() | requests.PlayMissedWords():
                missed_only = isinstance(request, requests.PlayMissedWords)
                return self.seating.rematch(self.language(), missed_only=missed_only)
        return self._handle(seat, request)

    def _move_seat(self, name: str, controller: Controller) -> list[Event]:
        return self.seating.move(name, controller)

    def _played(self, move: Move) -> list[Event]:
        """For a move that may cost the table its open round."""
        was_open = self.view().round_open
        self.match.play(move)
        return [events.RoundDropped()] if was_open and self.match.round_dropped else []


def _with_the_laptop(hand_over: HandOver | None, reader: str | None) -> set[type[Request]]:
    if hand_over is None or not hand_over.private:
        return set()
    if hand_over.lifted:
        return {requests.DropCurtain} if reader in (None, hand_over.name) else set()
    if reader == hand_over.name:
        return {requests.LiftCurtain}
    return {requests.GoFirst} if reader in hand_over.others else set()
