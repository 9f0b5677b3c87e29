"""What every move is, and the moves that both games share."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import ClassVar, Self

from gamehub.model.fields import Json, optional, required


@dataclass(frozen=True)
class Move:
    """`kind` is its name in a game file, and its fields are the file's fields."""

    kind: ClassVar[str]
    may_be_taken_back: ClassVar[bool] = False
    opens_round: ClassVar[bool] = False

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls()

    def to_json(self) -> Json:
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {"move": self.kind} | {f.name: value for f, value in values if value != f.default}

    @property
    def words_dealt(self) -> Iterable[str]:
        """The words that the app picked for it."""
        return ()


@dataclass(frozen=True)
class PlayerMove(Move):
    by: str

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls(required(source, "by", str))


class Finish(Move):
    kind = "finish"


class Void(Move):
    kind = "void"


class TakeBack(PlayerMove):
    """Withdraws that player's vowel ruling or vote."""

    kind = "take-back"


@dataclass(frozen=True)
class Join(Move):
    kind = "join"
    name: str
    after: str | None = None

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls(required(source, "name", str), optional(source, "after", str))


@dataclass(frozen=True)
class Leave(Move):
    kind = "leave"
    name: str

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls(required(source, "name", str))


SHARED_MOVES: tuple[type[Move], ...] = (Finish, Void, TakeBack, Join, Leave)
