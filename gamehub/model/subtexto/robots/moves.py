"""The moves that only a match with the robots has."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from gamehub.model.engine.fields import Json, one_of, optional, required, texts
from gamehub.model.engine.moves import Move, PlayerMove
from gamehub.model.ink.drawing import Drawing
from gamehub.model.refusals import Malformed
from gamehub.model.subtexto.robots.cast import ROBOTS
from gamehub.model.words.letters import SECRET_LIMIT, checked_attempt, checked_hint


def _word(text: str) -> str:
    return checked_attempt(text, SECRET_LIMIT)


@dataclass(frozen=True)
class RobotClue:
    """A robot's drawing for a word, and `why` it suggests it. `picture` is only its name."""

    robot: str
    word: str
    picture: str
    why: str
    drawing: Drawing

    @classmethod
    def from_json(cls, source: object, field: str) -> Self:
        if not isinstance(source, dict):
            raise Malformed("refusal.field_not_object", field=field)
        return cls(
            one_of(source, "robot", ROBOTS, required(source, "robot", str)),
            _word(required(source, "word", str)),
            optional(source, "picture", str) or "",
            checked_hint(optional(source, "why", str) or ""),
            Drawing.from_json(required(source, "drawing", dict)),
        )

    def to_json(self) -> Json:
        return vars(self) | {"drawing": self.drawing.to_json()}


@dataclass(frozen=True)
class RobotDeal(Move):
    """Opens a round for that `word`, with the `lettered` drawings from A.

    For one person it has the `dealer` robot's clue too, and the four words that are the `choices`.
    """

    kind = "robot-deal"
    opens_round = True
    word: str
    lettered: tuple[RobotClue, ...]
    dealer: RobotClue | None = None
    choices: tuple[str, ...] = ()
    explanation: str = ""

    @classmethod
    def from_json(cls, source: Json) -> Self:
        dealer = source.get("dealer")
        return cls(
            _word(required(source, "word", str)),
            tuple(RobotClue.from_json(c, "lettered") for c in required(source, "lettered", list)),
            None if dealer is None else RobotClue.from_json(dealer, "dealer"),
            tuple(map(_word, texts(source, "choices"))) if source.get("choices") else (),
            checked_hint(optional(source, "explanation", str) or ""),
        )

    def to_json(self) -> Json:
        written = {
            "move": self.kind,
            "word": self.word,
            "explanation": self.explanation,
            "choices": list(self.choices),
            "dealer": self.dealer and self.dealer.to_json(),
            "lettered": [clue.to_json() for clue in self.lettered],
        }
        return {name: value for name, value in written.items() if value}

    @property
    def clues(self) -> tuple[RobotClue, ...]:
        return (self.dealer, *self.lettered) if self.dealer else self.lettered

    @property
    def words_dealt(self) -> Iterable[str]:
        return (*(clue.word for clue in self.lettered), *self.choices)


@dataclass(frozen=True)
class PickWord(PlayerMove):
    """Somebody who plays alone says which of the four words was the dealer's."""

    kind = "pick-word"
    word: str
