"""The requests by which people come, go and change device. Every phase takes them."""

from functools import cached_property

from gamehub.model.engine.moves import Leave
from gamehub.model.engine.view import View
from gamehub.model.refusals import Illegal
from gamehub.session import requests
from gamehub.session.flow import Flow
from gamehub.session.notes import GUEST_EXPECTED
from gamehub.session.permissions import Needs, RequestHandler, request
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene


class SeatRequests(RequestHandler):
    """The seating half of a phase. `view` is the table's, as it was when this was made."""

    def __init__(self, flow: Flow) -> None:
        self.flow, self.match, self.seating = flow, flow.match, flow.seating
        self.view: View = self.seating.view()

    def why_not(self, scene: Scene, request: Request) -> Illegal:
        """The refusal for a request that the scene does not allow."""
        if isinstance(request, requests.QueueGuest) and self.seating.is_full:
            return Illegal("refusal.table_full", n=len(scene.players) + len(scene.guests))
        return Illegal("session.not_now")

    @request(requests.MoveSeat, needs=Needs.SEAT)
    def move_seat(self, seat: str | None, asked: requests.MoveSeat) -> None:
        self.seating.move(asked.name, asked.controller)

    # Coming

    @cached_property
    def has_room(self) -> bool:
        return not (self.view.over or self.seating.is_full)

    @property
    def between_rounds(self) -> bool:
        return not self.view.round_open and self.match.reveal is None

    @request(requests.SeatGuest, when=lambda p: p.has_room and p.between_rounds)
    def seat_guest(self, seat: str | None, asked: requests.SeatGuest) -> None:
        self.seating.join(asked.name, asked.after)

    @request(requests.ExpectGuest, when=lambda p: p.has_room and not p.between_rounds)
    def expect_guest(self, seat: str | None, asked: Request) -> None:
        self.flow.notes.set(GUEST_EXPECTED)

    @request(requests.DropGuest, when=lambda p: GUEST_EXPECTED in p.flow.notes and not p.view.over)
    def drop_guest(self, seat: str | None, asked: Request) -> None:
        self.flow.notes.set(GUEST_EXPECTED, False)

    @request(requests.QueueGuest, when=lambda p: not (p.seating.is_full or p.seating.rematched))
    def queue_guest(self, seat: str | None, asked: requests.QueueGuest) -> None:
        self.seating.queue(asked.name, asked.controller)

    @request(
        requests.UnqueueGuest,
        when=lambda p: p.seating.waiting_list.guests and not p.seating.rematched,
    )
    def unqueue_guest(self, seat: str | None, asked: requests.UnqueueGuest) -> None:
        self.seating.unqueue(asked.name)

    # Going

    @request(
        requests.LeaveTable,
        when=lambda p: len(p.view.players) > 1 and not p.view.over,
        needs=Needs.CONSENT,
    )
    def leave(self, seat: str | None, asked: requests.LeaveTable) -> None:
        self.match.play(Leave(asked.name, asked_by=seat))

    @request(
        requests.LeaveAfterRound,
        when=lambda p: p.view.round_open and len(p.view.players) - len(p.view.leaving) > 1,
        needs=Needs.SEAT,
    )
    def leave_after_round(self, seat: str | None, asked: requests.LeaveAfterRound) -> None:
        self.seating.set_leaving(asked.name, True)

    @request(
        requests.StayAfterAll, when=lambda p: p.view.round_open and p.view.leaving, needs=Needs.SEAT
    )
    def stay(self, seat: str | None, asked: requests.StayAfterAll) -> None:
        self.seating.set_leaving(asked.name, False)
