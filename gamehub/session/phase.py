"""A phase: the scene for each reader, and the requests that can be made in it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from gamehub.model.engine.moves import Finish, Void
from gamehub.session import requests
from gamehub.session.events import Event
from gamehub.session.notes import GUEST_EXPECTED
from gamehub.session.permissions import Needs, Who, request
from gamehub.session.requests import Request
from gamehub.session.scenes import HandOver, Notice, Scene, Task
from gamehub.session.seat_requests import SeatRequests
from gamehub.session.seats import Controller, Seat

# The fields that a scene inherits, for its own type to be made with.
Common = dict[str, Any]


class Phase(SeatRequests, ABC):
    """One phase of a match. A new one is made after each change, so it may cache its work."""

    # What a game's phases may say for themselves

    @abstractmethod
    def own_scene(self, reader: str | None, common: Common) -> Scene: ...

    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        """What is done in private now, and by whom, in the order that the laptop should go."""
        return Task.PEEK, []

    @property
    def standings(self) -> tuple[Mapping[str, int], Mapping[str, int]]:
        """The scores and places that the table has been shown."""
        return self.view.scores, self.view.places

    @property
    def round_shown(self) -> int:
        return self.view.round

    def before_lifting(self, hand_over: HandOver) -> None:
        """Called as a curtain goes up. If it raises, the curtain stays down."""

    def removal(self, name: str) -> Request:
        """The request that takes this player out now, at the least cost to the round."""
        return requests.LeaveTable(name)

    def go_on(self) -> list[Event]:
        """Does whatever follows by itself from how things stand, or from the time that passed."""
        return []

    # Scenes

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats(*self.standings)

    @cached_property
    def controllers(self) -> dict[str, Controller]:
        """What each seated player plays on."""
        return {seat.name: seat.controller for seat in self.seats if not seat.away}

    def seated_at(self, controller: Controller) -> list[str]:
        return [name for name, on in self.controllers.items() if on is controller]

    @property
    def one_person(self) -> bool:
        """Whether everybody else is the computer, so that there is nobody to hide from."""
        return len(self.view.players) - len(self.seated_at(Controller.COMPUTER)) <= 1

    @property
    def hand_over(self) -> HandOver | None:
        task, due = self.private_turns
        due = [name for name in due if self.controllers[name] is Controller.LAPTOP]
        return self.flow.laptop.hand_over(task, due, private=not (due and self.one_person))

    @cached_property
    def _common(self) -> Common:
        view = self.view
        return {
            "game": self.match.game,
            "options": self.match.options,
            "deal": self.match.deals,
            "round": self.round_shown,
            "rounds": view.rounds,
            "rounds_seen": view.round - view.round_open - (self.match.reveal is not None),
            "seats": self.seats,
            "waiting": view.waiting,
            "hand_over": self.hand_over,
            "guest_expected": GUEST_EXPECTED in self.flow.notes,
            "guests": self.seating.waiting_list.names,
            "rounds_to_come": not view.over and (view.rounds is None or view.round < view.rounds),
            "notice": self._notice,
        }

    @property
    def _notice(self) -> Notice | None:
        """It outlasts its deal by one, since the next may follow at once."""
        decisions, find = self.match.decisions, self.match.state.table.find
        if not decisions or decisions[-1][1] < self.match.deals - 1:
            return None
        move = decisions[-1][0]
        return Notice(len(decisions), move.kind, find(move.about or ""), find(move.asked_by or ""))

    @cached_property
    def _open_requests(self) -> dict[type[Request], Who]:
        return self.open_requests()

    def scene(self, reader: str | None) -> Scene:
        reader = reader if reader in self.controllers else None
        may = frozenset(kind for kind, by in self._open_requests.items() if by(self, reader))
        return self.own_scene(reader, self._common | {"reader": reader, "may": may})

    # Cutting short

    @request(requests.VoidRound, when=lambda p: p.view.round_open, needs=Needs.CONSENT)
    def void_round(self, seat: str | None, asked: Request) -> None:
        self.match.play(Void(asked_by=seat))

    @request(requests.FinishMatch, when=lambda p: not p.view.over, needs=Needs.CONSENT)
    def finish_match(self, seat: str | None, asked: Request) -> None:
        self.match.play(Finish(asked_by=seat))

    # Passing the laptop

    @property
    def curtain(self) -> HandOver | None:
        """The hand-over on show, if it is a private one."""
        hand_over: HandOver | None = self._common["hand_over"]
        return hand_over if hand_over and hand_over.private else None

    @request(
        requests.LiftCurtain,
        when=lambda p: p.curtain and not p.curtain.lifted,
        by=lambda p, seat: seat == p.curtain.name,
    )
    def lift_curtain(self, seat: str, asked: Request) -> None:
        assert self.curtain is not None
        self.before_lifting(self.curtain)
        self.flow.laptop.lift(self.curtain)

    @request(
        requests.GoFirst,
        when=lambda p: p.curtain and not p.curtain.lifted,
        by=lambda p, seat: seat in p.curtain.others,
    )
    def go_first(self, seat: str, asked: Request) -> None:
        self.flow.laptop.goes_first = seat

    @request(
        requests.DropCurtain,
        when=lambda p: p.curtain and p.curtain.lifted,
        by=lambda p, seat: seat in (None, p.curtain.name),
    )
    def drop_curtain(self, seat: str | None, asked: Request) -> None:
        self.flow.laptop.drop()
