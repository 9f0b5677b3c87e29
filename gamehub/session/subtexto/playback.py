"""Plays the reveal, step by step."""

from typing import Any

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Illegal
from gamehub.model.storage.tables.drafts import LASTING
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.view import SubtextoView
from gamehub.session.countdown import Clock, Countdown
from gamehub.session.notes import Notes
from gamehub.session.scenes import Scene
from gamehub.session.subtexto.running_order import RunningOrder
from gamehub.session.subtexto.scenes import AllVoted

# Time for the last voter to think again, and for eyes to leave the phones.
LEAD_IN_SECONDS = 3
_PAUSED = "paused"


class Playback:
    """Times a reveal's steps. The match saves the step; 0 is the wait before the first."""

    def __init__(self, match: Match, notes: Notes, clock: Clock) -> None:
        self._match, self._notes, self._clock = match, notes, clock
        self._timed: tuple[int, int] | None = None
        self._countdown = Countdown(clock, 0)
        self._ordered: tuple[int, RunningOrder] | None = None
        self._pinned = match.draft("", f"{LASTING}decoys")

    @property
    def _order(self) -> RunningOrder:
        if self._ordered is None or self._ordered[0] != self._match.revision:
            self._ordered = self._match.revision, self._new_order()
        return self._ordered[1]

    def _new_order(self) -> RunningOrder:
        match, view = self._match, self._match.view()
        assert isinstance(view, SubtextoView) and isinstance(match.options, SubtextoOptions)
        assert view.latest is not None and view.latest.reveal is not None
        seed, on_paper = f"{match.id} {match.deals}", match.options.on_paper
        pinned = "".join(letters for deal, letters in self._pinned.steps() if deal == match.deals)
        reveal, dealer = view.latest.reveal, view.latest.dealer
        return RunningOrder(reveal, dealer, seed, on_paper=on_paper, pinned=pinned)

    def pin_order(self) -> None:
        self._pinned.replace([self._match.deals, self._order.letters])

    @property
    def _step(self) -> int:
        return min(self._match.reveal or 0, len(self._order.steps))

    @property
    def scene_type(self) -> type[Scene]:
        return self._order.steps[self._step - 1].scene_type if self._match.reveal else AllVoted

    @property
    def paused(self) -> bool:
        return _PAUSED in self._notes

    def fields(self) -> dict[str, Any]:
        return self._order.fields(self._step) | {"paused": self.paused}

    def set_paused(self, paused: bool) -> None:
        self._notes.set(_PAUSED, paused)

    def show(self, step: int) -> None:
        """Shows the next, previous or last step. Going back also pauses."""
        now, last = self._step, len(self._order.steps)
        if step == now or not 1 <= step <= last or step not in (now - 1, now + 1, last):
            raise Illegal("session.no_such_step")
        if step < now:
            self.set_paused(True)
        self._match.reveal_up_to(step)

    def stop(self) -> None:
        """Stops timing, so that a step that is shown again gets all its time."""
        self._timed = None

    def step_due(self, *, starts_by_itself: bool) -> int | None:
        """The next step, once this one has had its time."""
        step = self._step
        seconds = self._order.steps[step - 1].seconds if step else LEAD_IN_SECONDS
        if not seconds or not (step or starts_by_itself):
            self._timed = None
            return None
        if self._timed != (self._match.deals, step):
            self._timed = self._match.deals, step
            self._countdown = Countdown(self._clock, seconds)
        (self._countdown.pause if self.paused else self._countdown.run)()
        if self.paused or self._countdown.remaining > 0:
            return None
        # If the disk refuses the step, it is tried again after as long.
        self._countdown = Countdown(self._clock, seconds)
        self._countdown.run()
        return step + 1

    def seconds_to_wait(self) -> float | None:
        return None if self._timed is None or self.paused else max(0, self._countdown.remaining)
