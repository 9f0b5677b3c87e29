"""The state of an Ahorcado match that goes by turns: who may move, and what each move does."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from gamehub.model.ahorcado.base import AhorcadoState
from gamehub.model.ahorcado.moves import AskHint, Letter, Pardon, Pass, Ruling, Secret, Skip, Solve
from gamehub.model.ahorcado.round import LastMove, Outcome, Round
from gamehub.model.ahorcado.variants import next_turn
from gamehub.model.ahorcado.view import AhorcadoView, round_view
from gamehub.model.engine.moves import Annul, Move, TakeBack
from gamehub.model.engine.state import added
from gamehub.model.refusals import Illegal

_ENDS_A_GO = (Outcome.MISS, Outcome.WRONG, Outcome.PENALTY)


@dataclass(frozen=True, kw_only=True)
class Ahorcado(AhorcadoState):
    """`goes` and `led` count each seat's goes and its words, in the rounds that are complete."""

    own_moves = (Secret, Letter, Solve, Pass, Skip, Ruling, Pardon, AskHint, Annul)

    last: Round | None = None
    before_ruling: Round | None = None
    tie_break: Mapping[str, int] = field(default_factory=dict)
    streak: int = 0
    longest_streak: int = 0
    before_miss: Round | None = None
    goes: Mapping[str, int] = field(default_factory=dict)
    led: Mapping[str, int] = field(default_factory=dict)
    solved: tuple[bool, ...] = ()

    @property
    def lead(self) -> str:
        lead = super().lead
        return self.table.after(lead)[0] if not self.open and self._has_led_half(lead) else lead

    def _has_led_half(self, name: str) -> bool:
        """Whether one of two sides has set its share of the words, and only guesses from now on."""
        options = self.options
        if options.rounds is None or options.has_rounds or options.alone:
            return False
        return 2 * self.led.get(name, 0) >= options.rounds

    def _lead_skipped(self, name: str) -> Self:
        skipped = super()._lead_skipped(name)
        if skipped.lead == name:
            raise Illegal("refusal.only_moderator", name=name)
        return skipped

    def _member_up(self, seat: str) -> str:
        """Members guess from the first on, and set words from the last back: more get a go so."""
        members, now = self.options.members_of(seat), self.open
        if now is None or seat == now.moderator:
            return members[-1 - self.led.get(seat, 0) % len(members)]
        return members[(self.goes.get(seat, 0) + now.goes.count(seat)) % len(members)]

    @property
    def competitive(self) -> bool:
        return not self.options.alone

    @property
    def best_streak(self) -> int:
        return self.longest_streak

    @property
    def forced_move(self) -> Move | None:
        due = self.open is not None and self.open.awaits_ruling and not self.over
        return Ruling(None, part=True) if due and self.options.app_moderates else None

    def view(self, reader: str | None = None) -> AhorcadoView:
        rules, now = self.options.rules, self.open or self.last
        moderator = () if self.options.app_moderates else (self.lead,)
        guessing = self.open is not None and not self.open.awaits_ruling
        public = self._public((self.open.turn,) if self.open and guessing else moderator)
        if self.open and not self.over:
            public["scores"] = added(self.scores, rules.points(self.open))
        return AhorcadoView(
            **public,
            latest=round_view(now, rules, shown=now.ended or self.over) if now else None,
            may_take_back=self.before_ruling is not None and not self.over,
            streak=self.streak if self.options.alone else None,
            tie_break=dict(self.tie_break),
            may_pardon=self.before_miss is not None and not self.over,
            may_annul=self._may_annul,
            up=next(map(self._member_up, public["waiting"]), None),
            solved=self.solved,
        )

    def _tie_break(self, name: str) -> int:
        return self.tie_break.get(name, 0)

    def _round_dropped(self) -> Self:
        # Else a player alone could void every secret that threatens the streak.
        return replace(self, open=None, before_ruling=None, before_miss=None, streak=0)

    def _left_in_mid_round(self, name: str) -> Self:
        assert self.open is not None
        if self.players_needed or name == self.open.moderator:
            return self._round_dropped()
        if name == self.open.turn:
            return replace(self, open=next_turn(self.open, self.table), before_miss=None)
        return replace(self, before_miss=None)

    def _played(self, move: Move) -> Self:
        if isinstance(move, Secret):
            return replace(self, open=self._new_round(move), if_annulled=None)
        if isinstance(move, Skip):
            name = self.table.player(move.name)
            return self._turn_skipped(self.open, name) if self.open else self._lead_skipped(name)
        if self.open is None:
            raise Illegal("refusal.no_open_round")
        match move:
            case Ruling():
                return self._ruled(self.open, move)
            case TakeBack(by):
                self._check_moderator(by)
                if self.before_ruling is None:
                    raise Illegal("refusal.nothing_to_take_back")
                return self._with_round(self.before_ruling)
            case Pardon(by):
                self._check_moderator(by)
                if self.before_miss is None:
                    raise Illegal("refusal.nothing_to_pardon")
                letter = self.open.misses[-1]
                return self._with_round(self.options.rules.pardon(self.before_miss, letter))
            case AskHint(by):
                return replace(self, open=self._with_hint_asked(self.open, self.table.player(by)))
        assert isinstance(move, Letter | Solve | Pass)
        after = self._with_round(_go_counted(self.open, self._guessed(self.open, move)))
        return replace(after, before_miss=self.open) if after._may_be_pardoned else after

    @property
    def _may_be_pardoned(self) -> bool:
        """Whether the last move was a miss and the round goes on. The app pardons one a round."""
        now = self.open
        if now is None or now.event is None or now.event.outcome is not Outcome.MISS:
            return False
        return now.moderator is not None or not now.pardoned

    def _turn_skipped(self, now: Round, name: str) -> Self:
        if now.awaits_ruling:
            raise Illegal("refusal.ruling_first")
        if name != now.turn:
            raise Illegal("refusal.not_your_turn", name=now.turn)
        after = next_turn(replace(now, event=LastMove(Outcome.SKIPPED, name)), self.table)
        if after.turn == name:
            raise Illegal("refusal.only_guesser", name=name)
        return self._with_round(_go_counted(now, after))

    def _ruled(self, now: Round, move: Ruling) -> Self:
        if not now.awaits_ruling:
            raise Illegal("refusal.no_vowel_to_rule")
        self._check_moderator(move.by)
        if self.options.app_moderates and not move.part:
            raise Illegal("refusal.app_never_pardons")
        after = self.options.rules.rule(now, move.part, self.table)
        ruled = self._with_round(_go_counted(now, after))
        # A ruling that ended the round showed the secret, so it stands.
        return replace(ruled, before_ruling=now) if ruled.open and now.moderator else ruled

    def _guessed(self, now: Round, move: Letter | Solve | Pass) -> Round:
        rules = self.options.rules
        if now.awaits_ruling:
            raise Illegal("refusal.ruling_first")
        if self.table.player(move.by) != now.turn:
            raise Illegal("refusal.not_your_turn", name=now.turn)
        if isinstance(move, Pass):
            if not rules.may_pass(now):
                raise Illegal("refusal.letter_first" if rules.has_rounds else "refusal.no_passing")
            return next_turn(replace(now, event=LastMove(Outcome.PASS, now.turn)), self.table)
        return self._after_guess(now, move)

    def _hint_still_waits(self, now: Round) -> bool:
        """Whether the hint stays hidden. Once shown it stays shown, whatever is taken back."""
        waited = self.open is not None and self.open.hint_waits
        return waited and not self._has_earned_the_hint(now)

    def _with_round(self, now: Round) -> Self:
        if not now.ended:
            now = replace(now, hint_waits=self._hint_still_waits(now))
            return replace(self, open=now, before_ruling=None, before_miss=None)
        streak = self.streak + 1 if self.options.alone and not now.lost else 0
        return replace(
            self,
            table=self.table.with_round_led_by(now.lead),
            open=None,
            last=now,
            before_ruling=None,
            before_miss=None,
            if_annulled=self._round_dropped(),
            banked=added(self.banked, self.options.rules.points(now)),
            tie_break=added(self.tie_break, self.options.rules.tie_break(now)),
            streak=streak,
            longest_streak=max(streak, self.longest_streak),
            goes=added(self.goes, Counter(now.goes)),
            led=added(self.led, {now.lead: 1}),
            solved=(*self.solved, not now.lost) if self.options.alone else (),
        )


def _go_counted(before: Round, after: Round) -> Round:
    """A go lasts until a miss, the end of the turn or the end of the round."""
    missed = after.event is not None and after.event.outcome in _ENDS_A_GO
    if missed or after.ended or after.turn != before.turn:
        return replace(after, goes=(*after.goes, before.turn))
    return after
