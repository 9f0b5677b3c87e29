"""One round with the robots, and what it scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from gamehub.model.engine.fields import quoted
from gamehub.model.ink.drawing import Drawing
from gamehub.model.refusals import Illegal
from gamehub.model.subtexto.robots.moves import RobotClue, RobotDeal
from gamehub.model.subtexto.round import LETTERS, with_name_logged
from gamehub.model.words.letters import fold

CHOICES = 4


def points_at_stake(people: int) -> int:
    return 2 if people == 1 else 3


@dataclass(frozen=True, kw_only=True)
class RobotRound:
    """One round, secrets included. The `voters` are in their order: of two, the dealer is last."""

    deal: RobotDeal
    voters: tuple[str, ...]
    drawing: Drawing | None
    votes: Mapping[str, str] = field(default_factory=dict)
    picked: str = ""
    absent: tuple[str, ...] = ()
    peeks: tuple[str, ...] = ()
    votes_changed: tuple[str, ...] = ()
    unfinished: Mapping[str, Drawing] = field(default_factory=dict)
    taken_back: tuple[str, ...] = ()

    @classmethod
    def dealt(cls, deal: RobotDeal, voters: tuple[str, ...], drawings: int) -> Self:
        word, words = fold(deal.word), [fold(clue.word) for clue in deal.lettered]
        if len(words) != drawings or len({clue.robot for clue in deal.clues}) != len(deal.clues):
            raise Illegal("robots.deal_drawings", n=drawings)
        if words.count(word) != 1:
            raise Illegal("refusal.deal_one_partner")
        if len(set(words)) != len(words):
            raise Illegal("refusal.deal_words_differ")
        if len(voters) > 1:
            if deal.dealer or deal.choices:
                raise Illegal("robots.deal_for_two")
            return cls(deal=deal, voters=voters, drawing=None)
        choices = set(map(fold, deal.choices))
        offered = word in choices and len(choices) == len(deal.choices) == CHOICES
        if not (offered and deal.dealer and fold(deal.dealer.word) == word):
            raise Illegal("robots.deal_for_one", n=CHOICES)
        return cls(deal=deal, voters=voters, drawing=deal.dealer.drawing)

    @property
    def lead(self) -> str:
        """The person who deals, or who plays alone."""
        return self.voters[-1]

    @property
    def alone(self) -> bool:
        return len(self.voters) == 1

    @property
    def lettered(self) -> dict[str, RobotClue]:
        return dict(zip(LETTERS, self.deal.lettered, strict=False))

    @property
    def partner_letter(self) -> str:
        word = fold(self.deal.word)
        return next(letter for letter, clue in self.lettered.items() if fold(clue.word) == word)

    @property
    def awaits_word(self) -> bool:
        return self.alone and bool(self.votes) and not self.picked

    @property
    def waiting(self) -> tuple[str, ...]:
        if self.drawing is None or self.awaits_word:
            return (self.lead,)
        return tuple(name for name in self.voters if name not in (*self.votes, *self.absent))[:1]

    @property
    def points(self) -> int:
        """One for each right answer, and for two people one more if both are right."""
        right = sum(letter == self.partner_letter for letter in self.votes.values())
        return right + (fold(self.picked) == fold(self.deal.word) if self.alone else right == 2)

    def with_drawing(self, name: str, drawing: Drawing) -> Self:
        if self.alone or name != self.lead:
            raise Illegal("robots.only_the_dealer_draws")
        if self.drawing is not None:
            raise Illegal("refusal.already_drawn", name=name)
        return replace(self, drawing=drawing, unfinished={})

    def without_drawing(self, name: str) -> Self:
        voting = self.votes or self.absent or self.votes_changed
        if self.alone or name != self.lead or self.drawing is None or voting:
            raise Illegal("refusal.nothing_to_take_back")
        again = with_name_logged(self.taken_back, name)
        return replace(self, drawing=None, unfinished={name: self.drawing}, taken_back=again)

    def with_vote(self, name: str, choice: str) -> Self:
        self._check_turn_to_vote(name)
        letter, letters = choice.strip().upper(), list(self.lettered)
        if letter not in letters:
            raise Illegal("refusal.no_such_drawing", text=quoted(choice), last=letters[-1])
        return replace(self, votes={**self.votes, name: letter})

    def without_vote(self, name: str) -> Self:
        self._check_turn_to_vote(name)
        return replace(self, absent=(*self.absent, name))

    def _check_turn_to_vote(self, name: str) -> None:
        if self.drawing is None:
            raise Illegal("refusal.draw_first")
        if name in self.votes:
            raise Illegal("refusal.already_voted", name=name)
        if name in self.absent:
            raise Illegal("refusal.went_on_without", name=name)
        if name not in self.waiting:
            raise Illegal("robots.votes_first", name=self.voters[0])

    def with_word(self, text: str) -> Self:
        if not self.awaits_word:
            raise Illegal("robots.no_word_to_pick")
        for word in self.deal.choices:
            if fold(word) == fold(text):
                return replace(self, picked=word)
        raise Illegal("robots.no_such_word", text=quoted(text))
