"""The options of a match with the robots, and what each level is made of."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from gamehub.model.engine.fields import Json, check_spelling, one_of, optional
from gamehub.model.engine.options import WordChoice, chosen_rounds
from gamehub.model.engine.pace import HAND_OVER_SECONDS, Pace
from gamehub.model.subtexto.options import SubtextoOptions

SEATS = range(1, 3)
ROUNDS = 6


class Level(NamedTuple):
    """`drawings` is a rule. The rest only steers the deal, so it can be tuned at any time.

    Words come from those `deck_levels`, and pictures from that part of a word's `clues`, of which
    the first is the most telling. Without `lures`, no decoy is a clue to any word that the
    dealer's picture is a clue to.
    """

    drawings: int
    deck_levels: tuple[int, ...]
    clues: slice
    lures: bool


LEVELS = {
    1: Level(3, (1, 2), slice(0, 3), lures=False),
    2: Level(4, (2, 3, 4), slice(0, 3), lures=False),
    3: Level(5, (3, 4, 5), slice(1, None), lures=True),
}


@dataclass(frozen=True)
class RobotOptions(SubtextoOptions):
    """`level` is one of the robots' own three. Votes are secret, and nobody is timed."""

    robots: bool = True

    @classmethod
    def from_json(cls, source: Json) -> Self:
        check_spelling(source, "level", "rounds")
        chosen = WordChoice.from_json(optional(source, "words", dict))
        return cls(
            one_of(source, "level", LEVELS, 1),
            show_hints=optional(source, "show_hints", bool) or False,
            rounds=chosen_rounds(source),
            words=WordChoice(chosen.language),  # Only our own words have clues.
        )

    def to_json(self) -> Json:
        return {"robots": True} | super().to_json()

    @property
    def seats(self) -> range:
        return SEATS

    @property
    def variant_name(self) -> str:
        return "robots"

    def rounds_for(self, players: int) -> int:
        return self.rounds or ROUNDS

    def pace(self, people: int, *, on_phones: bool) -> Pace:
        voting, drawing, reveal = 15, 60, 15 + 9 * LEVELS[self.level].drawings
        if people == 1:
            return Pace(2 * voting + reveal, 0)
        passing = 0 if on_phones else 3 * HAND_OVER_SECONDS
        return Pace(drawing + 2 * voting + passing + reveal, drawing)
