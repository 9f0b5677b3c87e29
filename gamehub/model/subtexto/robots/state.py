"""The state of a match with the robots. The people play on one side, and share one score."""

from dataclasses import dataclass, replace
from typing import Self

from gamehub.model.engine.fields import Json
from gamehub.model.engine.moves import Move, TakeBack
from gamehub.model.engine.state import State
from gamehub.model.engine.table import Table
from gamehub.model.refusals import Illegal
from gamehub.model.subtexto.moves import CorrectVote, Draw, NoVote, Peek, TakeBackDrawing, Vote
from gamehub.model.subtexto.robots.cast import robot_names
from gamehub.model.subtexto.robots.moves import PickWord, RobotDeal
from gamehub.model.subtexto.robots.options import LEVELS, RobotOptions
from gamehub.model.subtexto.robots.round import RobotRound, points_at_stake
from gamehub.model.subtexto.robots.view import RobotsView, Tally, round_view
from gamehub.model.subtexto.round import with_name_logged


@dataclass(frozen=True, kw_only=True)
class WithRobots(State):
    """`staked` is what the rounds so far offered. `pictures` are those dealt, in any round."""

    own_moves = (RobotDeal, Draw, TakeBackDrawing, Vote, CorrectVote, NoVote, PickWord, Peek)

    options: RobotOptions
    open: RobotRound | None = None
    last: RobotRound | None = None
    # Kept for one move after the last vote, which may be the very slip to take back.
    unscored: Self | None = None
    points: int = 0
    staked: int = 0
    pictures: frozenset[str] = frozenset()

    @classmethod
    def start(cls, players: tuple[str, ...], options: Json) -> Self:
        chosen = RobotOptions.from_json(options)
        return cls(table=Table.seating(players, chosen.seats), options=chosen)

    @property
    def seats(self) -> range:
        return self.options.seats

    @property
    def rounds(self) -> int:
        return self.options.rounds_for(len(self.table.seated))

    @property
    def round_open(self) -> bool:
        return self.open is not None

    @property
    def competitive(self) -> bool:
        return False

    @property
    def awaits_reveal(self) -> bool:
        return self.unscored is not None

    @property
    def just_left(self) -> frozenset[str]:
        return self.unscored.table.leaving if self.unscored else frozenset()

    @property
    def scores(self) -> dict[str, int]:
        return dict.fromkeys(self.table.roster, self.points)

    @property
    def tally(self) -> Tally:
        to_come = self.rounds - self.table.completed
        most = self.staked + to_come * points_at_stake(len(self.table.seated))
        return Tally.of(self.points, most, played=self.last is not None)

    def view(self, reader: str | None = None) -> RobotsView:
        now, roster = self.open or self.last, self.table.roster
        before = self.points - (self.last.points if self.last else 0)
        return RobotsView(
            **self._public(self.open.waiting if self.open else ()),
            latest=round_view(now, robot_names(roster), reader) if now else None,
            scores_before=dict.fromkeys(roster, before),
            places_before=self.places,
            tally=self.tally,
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
        if isinstance(move, RobotDeal):
            return self._dealt(move)
        now, player = self.open, self.table.player
        if now is None:
            raise Illegal("refusal.no_open_round")
        match move:
            case Draw(by, drawing):
                now = now.with_drawing(player(by), drawing)
            case TakeBackDrawing(by):
                now = now.without_drawing(player(by))
            case CorrectVote():
                raise Illegal("refusal.open_votes_only")
            case Vote(by, letter):
                now = now.with_vote(player(by), letter)
            case NoVote(name):
                now = now.without_vote(player(name))
            case PickWord(by, word):
                player(by)
                now = now.with_word(word)
            case Peek(by):
                now = replace(now, peeks=with_name_logged(now.peeks, player(by)))
            case TakeBack(by):
                now = _taken_back(now, player(by))
        return self._with_round(now)

    def _dealt(self, deal: RobotDeal) -> Self:
        self._check_round_can_open()
        drawings = LEVELS[self.options.level].drawings
        return replace(
            self,
            open=RobotRound.dealt(deal, self.table.after(self.lead), drawings),
            pictures=self.pictures.union(clue.picture for clue in deal.clues),
        )

    def _with_round(self, now: RobotRound) -> Self:
        played = replace(self, open=now)
        if now.waiting:
            return played
        return replace(
            self,
            table=self.table.with_round_led_by(now.lead),
            open=None,
            last=now,
            unscored=played,
            points=self.points + now.points,
            staked=self.staked + points_at_stake(len(now.voters)),
        )


def _taken_back(now: RobotRound, name: str) -> RobotRound:
    """Somebody alone has seen the four words since, so their vote stands."""
    if name not in now.votes or now.alone:
        raise Illegal("refusal.nothing_to_take_back")
    others = {voter: letter for voter, letter in now.votes.items() if voter != name}
    return replace(now, votes=others, votes_changed=with_name_logged(now.votes_changed, name))
