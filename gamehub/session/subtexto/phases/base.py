"""What all of Subtexto's phases share, and what all those of an open round do."""

from dataclasses import replace
from functools import cached_property

from gamehub.model.refusals import Illegal
from gamehub.model.subtexto import deck, moves
from gamehub.model.subtexto.round import Round
from gamehub.model.subtexto.state import Subtexto
from gamehub.model.subtexto.view import RoundView, SubtextoView
from gamehub.session.events import Event
from gamehub.session.permissions import Needs, request
from gamehub.session.phase import Common, Phase
from gamehub.session.requests import MoveSeat, Request
from gamehub.session.scenes import HandOver, Scene, Task
from gamehub.session.seats import Controller
from gamehub.session.subtexto import requests
from gamehub.session.subtexto.ballot import Ballot
from gamehub.session.subtexto.flow import SubtextoFlow


class SubtextoPhase(Phase):
    flow: SubtextoFlow
    view: SubtextoView

    def why_not(self, scene: Scene, request: Request) -> Illegal:
        seat = scene.reader
        if (
            seat
            and isinstance(request, requests.Mark)
            and self.flow.turns.is_too_late(seat, request)
        ):
            return Illegal("session.already_handed_in")
        return super().why_not(scene, request)

    def go_on(self) -> list[Event]:
        flow = self.flow
        if not self.view.round_open or flow.laptop.peeker not in self.seated_at(Controller.LAPTOP):
            flow.laptop.peeker = None
        if self.match.reveal is None:
            flow.playback.stop()
        if not self.ends_by_itself:
            flow.last_call = None
        return self.keep_time()

    @property
    def ends_by_itself(self) -> bool:
        """Whether it is the last call before the lay-out, and nobody need end it."""
        return False

    def keep_time(self) -> list[Event]:
        turn = self.hand_over
        if turn and turn.private and turn.lifted and turn.task is not Task.PEEK:
            self.flow.turns.note_shown(turn.name)  # A word may have come with the curtain up.
        return self.flow.turns.keep_time(turn)


class RoundPhase(SubtextoPhase):
    """A round is on show: open, or being revealed."""

    @property
    def round(self) -> RoundView:
        assert self.view.latest is not None
        return self.view.latest

    @cached_property
    def ballot(self) -> Ballot:
        return Ballot(self.match, self.view)

    def with_round(self, reader: str | None, common: Common) -> Common:
        """Adds the fields of `SubtextoScene`."""
        now = self.round
        return common | {
            "dealer": now.dealer,
            "own": self.flow.turns.own(reader),
            "peeks": now.peeks,
            "votes_changed": now.votes_changed,
            "askers": now.askers,
            "may_step_out": now.may_step_out,
            "absent": now.absent,
            "untimed": self.view.untimed,
        }

    def with_layout(self, reader: str | None, common: Common) -> Common:
        """Adds the fields of `LaidOut`."""
        return self.with_round(reader, common) | {"layout": self.round.layout}


class OpenRoundPhase(RoundPhase):
    @property
    def _secret_round(self) -> Round:
        state = self.match.state
        assert isinstance(state, Subtexto) and state.open is not None
        return state.open

    def before_lifting(self, hand_over: HandOver) -> None:
        self.flow.turns.note_lifting(hand_over)

    def move_seat(self, seat: str | None, asked: MoveSeat) -> None:
        had_a_phone = self.controllers.get(asked.name) is Controller.PHONE
        super().move_seat(seat, asked)
        if had_a_phone and asked.name in self.view.waiting:  # The phone has shown their word.
            self.flow.turns.note_shown(asked.name)

    def removal(self, name: str) -> Request:
        goes_on = self._all_people() and name in self.round.may_step_out
        return requests.StepOut(name) if goes_on else super().removal(name)

    def on_the_laptop(self, seat: str | None) -> bool:
        return seat is not None and self.controllers[seat] is Controller.LAPTOP

    def _all_people(self) -> bool:
        """Whether no seat is a practice robot, which can only draw the word of its script."""
        return not self.seated_at(Controller.COMPUTER)

    def _has_yet_to_draw(self, seat: str | None) -> bool:
        now = self.flow.view(seat).latest
        return now is not None and now.may_ask_new_word

    @request(requests.AskNewWord, by=_has_yet_to_draw, when=_all_people)
    def ask_new_word(self, seat: str, asked: requests.AskNewWord) -> None:
        self.flow.turns.note_word_unknown(seat, asked.word)
        move = self.flow.deck.new_word(self._secret_round, seat, self.flow.options.level)
        self.match.play(move)
        self.flow.turns.clear(move.words)

    @request(
        requests.StepOut,
        when=lambda p: p._all_people() and p.round.may_step_out,
        needs=Needs.CONSENT,
    )
    def step_out(self, seat: str | None, asked: requests.StepOut) -> None:
        move = deck.step_out(self._secret_round, self.match.state.table.player(asked.name))
        self.match.play(replace(move, asked_by=seat))
        self.flow.turns.clear([move.name, *move.words])

    @request(
        requests.SetTimed,
        when=lambda p: p.flow.options.timer and not p.flow.options.on_paper,
        needs=Needs.CONSENT,
    )
    def set_timed(self, seat: str | None, asked: requests.SetTimed) -> None:
        self.match.play(moves.SetTimed(asked.name, asked.timed, asked_by=seat))

    @request(
        requests.PeekAtWord, by=lambda p, seat: p.on_the_laptop(seat) and p.flow.turns.own(seat)
    )
    def peek(self, seat: str, asked: Request) -> None:
        self.flow.laptop.peeker = seat

    @request(
        requests.EndPeek,
        when=lambda p: p.flow.laptop.peeker,
        by=lambda p, seat: seat in (None, p.flow.laptop.peeker),
    )
    def end_peek(self, seat: str | None, asked: Request) -> None:
        self.flow.laptop.peeker = None
