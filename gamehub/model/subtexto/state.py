"""A match of Subtexto: the deal, the drawings, the votes."""

from dataclasses import dataclass, replace
from typing import Self

from gamehub.model.fields import Json, quoted
from gamehub.model.letters import SECRET_LIMIT, checked_attempt, fold
from gamehub.model.moves import Move, TakeBack
from gamehub.model.refusals import Illegal
from gamehub.model.state import State, added
from gamehub.model.subtexto.moves import Deal, Draw, Vote
from gamehub.model.subtexto.options import SEATS, SubtextoOptions
from gamehub.model.subtexto.round import Round
from gamehub.model.subtexto.view import SubtextoView, round_view
from gamehub.model.table import Table


@dataclass(frozen=True, kw_only=True)
class Subtexto(State):
    game = "subtexto"
    own_moves = (Deal, Draw, Vote)

    options: SubtextoOptions
    total_rounds: int
    open: Round | None = None
    last: Round | None = None
    # Kept for one move after the last vote, which may be the very slip to take back.
    unscored: Self | None = None

    @classmethod
    def start(cls, players: tuple[str, ...], options: Json) -> Self:
        chosen, table = SubtextoOptions.from_json(options), Table.seating(players, SEATS)
        return cls(table=table, options=chosen, total_rounds=chosen.rounds_for(len(players)))

    @property
    def seats(self) -> range:
        return SEATS

    @property
    def rounds(self) -> int:
        return self.total_rounds

    @property
    def round_open(self) -> bool:
        return self.open is not None

    @property
    def awaits_reveal(self) -> bool:
        return self.unscored is not None

    def view(self, reader: str | None = None) -> SubtextoView:
        now = self.open or self.last
        return SubtextoView(
            **self._public(self.open.waiting if self.open else ()),
            latest=round_view(now, reader, on_paper=self.options.on_paper) if now else None,
        )

    def apply(self, move: Move) -> Self:
        if self.unscored is None:
            return super().apply(move)
        if isinstance(move, TakeBack):
            return self.unscored.apply(move)
        return replace(self, unscored=None).apply(move)

    def _round_dropped(self) -> Self:
        return replace(self, open=None)

    def _played(self, move: Move) -> Self:
        if isinstance(move, Deal):
            return self._dealt(move)
        if self.open is None:
            raise Illegal("refusal.no_open_round")
        assert isinstance(move, Draw | Vote | TakeBack)
        now, name = self.open, self.table.player(move.by)
        if isinstance(move, Vote):
            return self._voted(now, name, move.letter)
        if isinstance(move, Draw):
            if name in now.drawings:
                raise Illegal("refusal.already_drawn", name=name)
            return replace(self, open=replace(now, drawings={**now.drawings, name: move.drawing}))
        if name not in now.votes:
            raise Illegal("refusal.nothing_to_take_back")
        if self.options.votes_openly:  # Everybody has seen the others' fingers.
            raise Illegal("refusal.reveal_begun")
        others = {voter: letter for voter, letter in now.votes.items() if voter != name}
        return replace(self, open=replace(now, votes=others))

    def _dealt(self, move: Deal) -> Self:
        self._check_round_can_open()
        seated, dealer = self.table.seated, self.lead
        given = {self.table.player(name): word for name, word in move.words.items()}
        if len(given) != len(move.words) or len(given) != len(seated):
            raise Illegal("refusal.deal_everybody")
        order = tuple(map(self.table.player, move.order))
        if sorted((dealer, *order)) != sorted(seated):
            raise Illegal("refusal.deal_order", name=dealer)
        words = {name: checked_attempt(given[name], SECRET_LIMIT) for name in seated}
        folded = {name: fold(word) for name, word in words.items()}
        partners = [name for name in order if folded[name] == folded[dealer]]
        if len(partners) != 1:
            raise Illegal("refusal.deal_one_partner")
        if len(set(folded.values())) != len(order):
            raise Illegal("refusal.deal_words_differ")
        dealt = Round(dealer=dealer, partner=partners[0], words=words, order=order)
        return replace(self, open=dealt)

    def _voted(self, now: Round, name: str, choice: str) -> Self:
        if not now.laid_out:
            raise Illegal("refusal.draw_first")
        if name in now.votes:
            raise Illegal("refusal.already_voted", name=name)
        letter = choice.strip().upper()
        if letter not in now.letters:
            raise Illegal("refusal.no_such_drawing", text=quoted(choice), last=now.letters[-1])
        now = replace(now, votes={**now.votes, name: letter})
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
        )
