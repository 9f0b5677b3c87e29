"""The state of a Subtexto match: the deal, the drawings, the votes."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Self

from gamehub.model.engine.fields import Json, quoted
from gamehub.model.engine.moves import Move, TakeBack
from gamehub.model.engine.state import State, added
from gamehub.model.engine.table import Table
from gamehub.model.refusals import Illegal
from gamehub.model.subtexto import dealing
from gamehub.model.subtexto.moves import (
    Change,
    CorrectVote,
    Deal,
    Draw,
    NewWord,
    NoVote,
    Peek,
    SetTimed,
    StepOut,
    TakeBackDrawing,
    Vote,
)
from gamehub.model.subtexto.options import ANY_SIZE, SubtextoOptions
from gamehub.model.subtexto.round import Round, with_name_logged
from gamehub.model.subtexto.view import SubtextoView, round_view, with_own_cards


@dataclass(frozen=True, kw_only=True)
class Subtexto(State):
    own_moves = (
        *(Deal, Draw, TakeBackDrawing, Vote, CorrectVote, NoVote),
        *(NewWord, StepOut, Peek, SetTimed, Change),
    )

    options: SubtextoOptions
    total_rounds: int
    open: Round | None = None
    last: Round | None = None
    # Kept for one move after the last vote, which may be the very slip to take back or correct.
    unscored: Self | None = None
    untimed: frozenset[str] = frozenset()
    places_before: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def start(cls, players: tuple[str, ...], options: Json) -> Self:
        chosen = SubtextoOptions.from_json(options)
        table = Table.seating(players, chosen.seats)
        return cls(table=table, options=chosen, total_rounds=chosen.rounds_for(len(players)))

    @property
    def seats(self) -> range:
        return self.options.seats

    @property
    def seats_by_any_rule(self) -> range:
        return ANY_SIZE

    def move_to_seat(self, players: int) -> Move | None:
        return Change(any_size=True) if players > self.seats[-1] else None

    @property
    def rounds(self) -> int:
        return self.total_rounds

    @property
    def round_open(self) -> bool:
        return self.open is not None

    @property
    def awaits_reveal(self) -> bool:
        return self.unscored is not None

    @property
    def just_left(self) -> frozenset[str]:
        return self.unscored.table.leaving if self.unscored else frozenset()

    def view(self, reader: str | None = None) -> SubtextoView:
        public, now = self._public_view, self.open or self.last
        if reader is None or now is None or public.latest is None:
            return public
        own = with_own_cards(public.latest, now, reader, on_paper=self.options.on_paper)
        return replace(public, latest=own)

    @cached_property
    def _public_view(self) -> SubtextoView:
        """The table's view, cached because every seat's is made from it."""
        now, last = self.open or self.last, self.last.points if self.last else {}
        return SubtextoView(
            **self._public(self.open.waiting if self.open else ()),
            latest=round_view(now, on_paper=self.options.on_paper) if now else None,
            untimed=tuple(name for name in self.table.roster if name in self.untimed),
            scores_before={name: score - last.get(name, 0) for name, score in self.scores.items()},
            places_before=self.places_before,
        )

    def apply(self, move: Move) -> Self:
        if self.unscored is None:
            return super().apply(move)
        if move.mends_a_slip:
            return self.unscored.apply(move)
        return replace(self, unscored=None).apply(move)

    def _round_dropped(self) -> Self:
        return replace(self, open=None)

    def _played(self, move: Move) -> Self:
        match move:
            case Deal():
                self._check_round_can_open()
                return replace(self, open=dealing.dealt(move, self.table, self.lead))
            case Change():
                return self._changed(move)
            case SetTimed(name, timed):
                one = {self.table.player(name)}
                return replace(self, untimed=self.untimed - one if timed else self.untimed | one)
        now = self.open
        if now is None:
            raise Illegal("refusal.no_open_round")
        match move:
            case NewWord():
                return replace(self, open=dealing.with_new_word(now, move, self.table))
            case StepOut():
                now = dealing.without_leaver(now, move, self.table, on_paper=self.options.on_paper)
                fewer = self.table.without(self.table.player(move.name))
                return replace(self, table=fewer)._with_round(now)
            case CorrectVote(by, letter):
                return self._corrected(now, self.table.find(by), letter)
            case Vote(by, letter):
                return self._with_round(_with_vote(now, self._voter(now, by), letter))
            case NoVote(name):
                return self._with_round(replace(now, absent=(*now.absent, self._voter(now, name))))
            case Draw(by):
                return replace(self, open=_with_drawing(now, self.table.player(by), move))
            case TakeBackDrawing(by):
                return replace(self, open=_without_drawing(now, self.table.player(by)))
            case Peek(by):
                return replace(
                    self,
                    open=replace(now, peeks=with_name_logged(now.peeks, self.table.player(by))),
                )
        assert isinstance(move, TakeBack)
        return self._taken_back(now, self.table.player(move.by))

    def _changed(self, move: Change) -> Self:
        if self.round_open and move != Change(timer=0):
            raise Illegal("refusal.change_between_rounds")
        changes = {name: value for name, value in asdict(move).items() if value is not None}
        options = replace(self.options, **changes)
        if len(self.table.seated) > options.seats[-1]:
            raise Illegal("refusal.table_full", n=options.seats[-1])
        return replace(self, options=options)

    def _voter(self, now: Round, text: str) -> str:
        """The player of that name, if the round is waiting for their vote."""
        name = self.table.player(text)
        if not now.laid_out:
            raise Illegal("refusal.draw_first")
        if name in now.votes:
            raise Illegal("refusal.already_voted", name=name)
        if name in now.absent:
            raise Illegal("refusal.went_on_without", name=name)
        return name

    def _corrected(self, now: Round, name: str | None, choice: str) -> Self:
        if not self.options.votes_openly:  # Only its voter knows what a secret vote was meant as.
            raise Illegal("refusal.open_votes_only")
        if name is None or name not in now.votes:
            raise Illegal("refusal.nothing_to_take_back")
        return self._with_round(_with_vote(now, name, choice))

    def _taken_back(self, now: Round, name: str) -> Self:
        if name not in now.votes:
            raise Illegal("refusal.nothing_to_take_back")
        if self.options.votes_openly:  # Everybody has seen the others' fingers.
            raise Illegal("refusal.reveal_begun")
        others = {voter: letter for voter, letter in now.votes.items() if voter != name}
        now = replace(now, votes=others, votes_changed=with_name_logged(now.votes_changed, name))
        return replace(self, open=now)

    def _with_round(self, now: Round) -> Self:
        voted = replace(self, open=now)
        if not now.ended:
            return voted
        return replace(
            self,
            table=self.table.with_round_led_by(now.dealer),
            banked=added(self.banked, now.points),
            open=None,
            last=now,
            unscored=voted,
            places_before=self.places,
        )


def _with_drawing(now: Round, name: str, move: Draw) -> Round:
    if now.has_drawn(name):
        raise Illegal("refusal.already_drawn", name=name)
    unfinished = dealing.without_names(now.unfinished, (name,))
    now = replace(now, renewed=now.renewed - {name}, unfinished=unfinished)
    if name in now.drawings:
        return replace(now, second_drawings={**now.second_drawings, name: move.drawing})
    return replace(now, drawings={**now.drawings, name: move.drawing})


def _without_drawing(now: Round, name: str) -> Round:
    if name not in now.drawings or now.votes or now.absent or now.votes_changed:
        raise Illegal("refusal.nothing_to_take_back")
    first, second = dict(now.drawings), dict(now.second_drawings)
    latest = (second if name in second else first).pop(name)
    return replace(
        now,
        drawings=first,
        second_drawings=second,
        unfinished={**now.unfinished, name: latest},
        taken_back=with_name_logged(now.taken_back, name),
    )


def _with_vote(now: Round, name: str, choice: str) -> Round:
    letter = choice.strip().upper()
    if letter not in now.letters:
        raise Illegal("refusal.no_such_drawing", text=quoted(choice), last=now.letters[-1])
    return replace(now, votes={**now.votes, name: letter})
