"""The phases in which players learn their words and draw: on a screen, or on paper."""

from contextlib import suppress

from gamehub.model.storage.errors import StoreError
from gamehub.model.subtexto import moves
from gamehub.session.events import Event, TimerChanged, TurnFinished
from gamehub.session.permissions import Needs, request, waited_for
from gamehub.session.phase import Common
from gamehub.session.requests import GoOnWithout, Request
from gamehub.session.scenes import Scene, Task
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.flow import BRIEFLY, LAST_CALL
from gamehub.session.subtexto.phases.base import OpenRoundPhase
from gamehub.session.subtexto.phases.voting import BeforeLayoutPhase, BeforeVotingPhase


class HandingInPhase(OpenRoundPhase):
    @request(requests.HandIn, by=waited_for)
    def hand_in(self, seat: str, asked: requests.HandIn) -> Event:
        self.flow.turns.hand_in(seat, asked.word)
        to_put_back = self.on_the_laptop(seat) and not self.one_person
        self._note_last_call(wanted=asked.last_call, briefly=not to_put_back)
        return TurnFinished()

    @request(GoOnWithout, when=lambda p: p._all_people())
    def go_on_without(self, seat: str | None, asked: GoOnWithout) -> None:
        self.flow.turns.hand_in_for(asked.among(self.view.waiting), scenes.CutShort.TABLE)
        self._note_last_call(wanted=False)

    def _note_last_call(self, *, wanted: bool, briefly: bool = False) -> None:
        """Holds the lay-out back, if that was the last drawing. On one laptop it always waits."""
        now = self.flow.view().latest
        if now and now.layout and (wanted or self.flow.all_on_the_laptop):
            with suppress(StoreError):  # The drawing is in all the same.
                self.flow.notes.set(BRIEFLY, briefly)
                self.flow.notes.set(LAST_CALL)


class DrawingPhase(HandingInPhase, BeforeLayoutPhase):
    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        return Task.DRAW, self.ballot.due

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        common, turns = self.with_round(reader, common), self.flow.turns
        common["laptop_timer"] = turns.laptop_timer(common["hand_over"])
        if reader is None or reader not in self.view.waiting:
            return scenes.Drawing(**common, marks=(), timer=None)
        return scenes.Drawing(
            **common, marks=tuple(turns.draft_drawing(reader).marks), timer=turns.timer(reader)
        )

    @request(requests.Mark, by=waited_for)
    def mark(self, seat: str, asked: requests.Mark) -> Event:
        self.flow.turns.mark(seat, asked)
        return Event(only_for=seat)

    @request(requests.TurnTimerOff, when=lambda p: p.flow.options.timer, needs=Needs.HOST)
    def turn_timer_off(self, seat: str | None, asked: Request) -> None:
        self.match.play(moves.Change(timer=0))

    def _timed(self, seat: str | None) -> bool:
        return seat is not None and seat in self.view.waiting and self.flow.turns.is_timed(seat)

    @request(requests.HoldTimer, by=_timed)
    def hold_timer(self, seat: str, asked: requests.HoldTimer) -> Event:
        self.flow.turns.timers.hold(seat, asked.held)
        return Event(only_for=seat)


class ReadingWordsPhase(HandingInPhase):
    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        return Task.READ, self.ballot.due

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        return scenes.ReadingWords(**self.with_round(reader, common))


class DrawingOnPaperPhase(BeforeVotingPhase):
    """Everybody draws on paper, to one timer, which is kept as the dealer's."""

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        timer = self.flow.turns.timers.face(self.round.dealer)
        return scenes.DrawingOnPaper(**self.with_round(reader, common), timer=timer)

    def keep_time(self) -> list[Event]:
        return [TimerChanged(t.left, t.running) for _, t in self.flow.turns.timers.changes()]

    @request(requests.StartTimer, when=lambda p: p.flow.options.timer, needs=Needs.HOST)
    def start_timer(self, seat: str | None, asked: Request) -> None:
        self.flow.turns.timers.of(self.round.dealer).start()

    @request(requests.PauseTimer, when=lambda p: p.flow.options.timer, needs=Needs.HOST)
    def pause_timer(self, seat: str | None, asked: Request) -> None:
        self.flow.turns.timers.of(self.round.dealer).pause()
