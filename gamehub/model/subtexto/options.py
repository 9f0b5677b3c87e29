from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from gamehub.model.engine.fields import Json, check_spelling, member, one_of, optional
from gamehub.model.engine.options import GameOptions, WordChoice, chosen_rounds
from gamehub.model.engine.pace import HAND_OVER_SECONDS, Pace
from gamehub.model.engine.seat_limits import seats_from


class Mode(StrEnum):
    SCREEN = "screen"
    OPEN_VOTE = "open-vote"
    PAPER = "paper"


SEATS = range(4, 9)
ANY_SIZE = seats_from(3)
LEVELS = (1, 2, 3, 4, 5)
TIMERS = (0, 30, 60, 90)


def usual_rounds(players: int) -> int:
    """Everybody deals once, or at a small table twice."""
    return players * (2 if players <= 5 else 1)


def fingers_for(letter: str) -> int:
    """How many fingers stand for a letter. A is 1, and the eleventh drawing is a fist."""
    return (ord(letter) - ord("A") + 1) % 11


def words_each(players: int) -> int:
    """How many words each but the dealer draws: two at a table of three, to give a choice."""
    return 2 if players == 3 else 1


@dataclass(frozen=True)
class SubtextoOptions(GameOptions):
    """Subtexto's options. `mode` and `timer` change how the laptop is used, never the scoring.

    `any_size` seats any table from three up. `show_hints` puts a word's explanation under it
    without being asked.
    """

    level: int = 1
    mode: Mode = Mode.SCREEN
    timer: int = 0
    any_size: bool = False
    show_hints: bool = False

    @classmethod
    def from_json(cls, source: Json) -> Self:
        check_spelling(source, "level", "rounds")
        return cls(
            one_of(source, "level", LEVELS, 1),
            member(source, "mode", Mode.SCREEN),
            one_of(source, "timer", TIMERS, 0),
            optional(source, "any_size", bool) or False,
            optional(source, "show_hints", bool) or False,
            rounds=chosen_rounds(source),
            words=WordChoice.from_json(optional(source, "words", dict)),
        )

    @property
    def seats(self) -> range:
        return ANY_SIZE if self.any_size else SEATS

    @property
    def on_paper(self) -> bool:
        return self.mode == Mode.PAPER

    @property
    def votes_openly(self) -> bool:
        return self.mode != Mode.SCREEN

    def label(self, letter: str) -> str:
        """What the table calls that drawing: its number of fingers, if it votes with them."""
        return str(fingers_for(letter)) if letter and self.votes_openly else letter

    def rounds_for(self, players: int) -> int:
        return self.rounds or usual_rounds(players)

    def pace(self, people: int, *, on_phones: bool) -> Pace:
        reading, voting, talk = 8, 15, 90
        drawing = min(self.timer or 60, 60) * words_each(people)
        if on_phones:
            return Pace(reading + drawing + 40 + talk, 0)
        turn = HAND_OVER_SECONDS + (reading if self.on_paper else drawing)
        vote = 0 if self.votes_openly else HAND_OVER_SECONDS + voting
        together = (drawing + 20) * self.on_paper + 40 * self.votes_openly + talk
        return Pace(people * (turn + vote) + together, (people - 1) * (turn + vote))
