"""One deal, its drawings and votes, and what they score."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from gamehub.model.subtexto.drawing import Drawing

LETTERS = "ABCDEFG"


class Reason(StrEnum):
    PAIR = "pair"
    RIGHT = "right"
    ALONE = "alone"
    WRONG = "wrong"


@dataclass(frozen=True, kw_only=True)
class Round:
    """`words` is in seating order, and `order` is the lay-out from A."""

    dealer: str
    partner: str
    words: Mapping[str, str]
    order: tuple[str, ...]
    drawings: Mapping[str, Drawing] = field(default_factory=dict)
    votes: Mapping[str, str] = field(default_factory=dict)

    @property
    def letters(self) -> tuple[str, ...]:
        return tuple(LETTERS[: len(self.order)])

    @property
    def laid_out(self) -> bool:
        return len(self.drawings) == len(self.words)

    @property
    def ended(self) -> bool:
        return len(self.votes) == len(self.words)

    @property
    def waiting(self) -> tuple[str, ...]:
        done = self.votes if self.laid_out else self.drawings
        return tuple(name for name in self.words if name not in done)

    def letter_of(self, name: str) -> str | None:
        return LETTERS[self.order.index(name)] if name in self.order else None

    def is_right(self, name: str) -> bool:
        return self.votes[name] == self.letter_of(self.partner)

    @property
    def wrong_votes(self) -> int:
        return sum(not self.is_right(name) for name in self.words)

    def reason(self, name: str) -> Reason:
        if not self.is_right(name):
            return Reason.WRONG
        if name not in (self.dealer, self.partner):
            return Reason.RIGHT
        both = self.is_right(self.dealer) and self.is_right(self.partner)
        return Reason.PAIR if both else Reason.ALONE

    @property
    def points(self) -> dict[str, int]:
        worth = {Reason.PAIR: self.wrong_votes, Reason.RIGHT: self.wrong_votes + 1}
        return {name: worth.get(self.reason(name), 0) for name in self.words}
