"""One deal, its drawings and votes, and what they score."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.ink.drawing import Drawing
from gamehub.model.words.letters import fold

LETTERS = ascii_uppercase[: MOST_SEATED - 1]
# Far more than a table would read. With no end, a long file would take quadratic time.
_MOST_LOGGED = 100


def with_name_logged(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return (*names, name)[-_MOST_LOGGED:]


class Reason(StrEnum):
    PAIR = "pair"
    RIGHT = "right"
    ALONE = "alone"
    WRONG = "wrong"
    LEFT = "left"
    ABSENT = "absent"


class Assignment(NamedTuple):
    """One word to draw. The dealer's has no letter."""

    letter: str | None
    author: str
    word: str
    drawing: Drawing | None


@dataclass(frozen=True, kw_only=True)
class Round:
    """One round, secrets included. `words` is in seating order, and `order` the lay-out from A.

    Those who are `gone` left after drawing, and cast no more votes. The `absent` cast none either,
    but keep their seat. The `renewed` have had their word replaced, because one of the `askers` did
    not know theirs or the partner left. `unfinished` has the drawings that were taken back and are
    not in again, and `taken_back` names their authors, once for each time.
    """

    dealer: str
    partner: str
    words: Mapping[str, str]
    order: tuple[str, ...]
    drawings: Mapping[str, Drawing] = field(default_factory=dict)
    votes: Mapping[str, str] = field(default_factory=dict)
    second_words: Mapping[str, str] = field(default_factory=dict)
    second_drawings: Mapping[str, Drawing] = field(default_factory=dict)
    explanations: Mapping[str, str] = field(default_factory=dict)
    gone: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    renewed: frozenset[str] = frozenset()
    askers: tuple[str, ...] = ()
    peeks: tuple[str, ...] = ()
    votes_changed: tuple[str, ...] = ()
    unfinished: Mapping[str, Drawing] = field(default_factory=dict)
    taken_back: tuple[str, ...] = ()

    @property
    def letters(self) -> tuple[str, ...]:
        return tuple(LETTERS[: len(self.order)])

    def assignments_of(self, name: str) -> list[Assignment]:
        letters = [LETTERS[at] for at, author in enumerate(self.order) if author == name]
        pages = ((self.words, self.drawings), (self.second_words, self.second_drawings))
        return [
            Assignment(letters[number] if letters else None, name, words[name], drawings.get(name))
            for number, (words, drawings) in enumerate(pages)
            if name in words
        ]

    def has_drawn(self, name: str) -> bool:
        return name in (self.second_drawings if name in self.second_words else self.drawings)

    @property
    def laid_out(self) -> bool:
        return all(map(self.has_drawn, self.words))

    @property
    def ended(self) -> bool:
        return not self._yet_to_vote

    @property
    def _yet_to_vote(self) -> tuple[str, ...]:
        done = {*self.votes, *self.gone, *self.absent}
        return tuple(name for name in self.words if name not in done)

    @property
    def waiting(self) -> tuple[str, ...]:
        if not self.laid_out:
            return tuple(name for name in self.words if not self.has_drawn(name))
        return self._yet_to_vote

    @property
    def partner_letter(self) -> str:
        first, *second = self.assignments_of(self.partner)
        other = second and fold(first.word) != fold(self.words[self.dealer])
        return str((second[0] if other else first).letter)

    def is_right(self, name: str) -> bool:
        return self.votes.get(name) == self.partner_letter

    @property
    def wrong_votes(self) -> int:
        right = self.partner_letter
        return sum(letter != right for letter in self.votes.values())

    def reason(self, name: str) -> Reason:
        """The reason for their points. If one of the pair has no vote, the other's decides."""
        pair = (self.dealer, self.partner)
        if name in pair:
            verdicts = [self.is_right(half) for half in pair if half in self.votes]
            if verdicts and all(verdicts):
                return Reason.PAIR
        if name not in self.votes:
            return Reason.ABSENT if name in self.absent else Reason.LEFT
        if not self.is_right(name):
            return Reason.WRONG
        return Reason.ALONE if name in pair else Reason.RIGHT

    @property
    def pair_points(self) -> int:
        """The pair's points: one for each wrong vote, or two where only one can be misled."""
        return self.wrong_votes * (2 if self.second_words else 1)

    @property
    def points(self) -> dict[str, int]:
        worth = {Reason.PAIR: self.pair_points, Reason.RIGHT: self.wrong_votes + 1}
        return {name: worth.get(self.reason(name), 0) for name in self.words}
