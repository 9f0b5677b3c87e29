"""What every move is, and the moves that all games share."""

from collections.abc import Iterable
from dataclasses import MISSING, dataclass, field, fields
from enum import Enum
from typing import ClassVar, Self, cast, get_args

from gamehub.model.engine.fields import Json, optional, required


@dataclass(frozen=True)
class Move:
    """One step of a match. `kind` is its name in a game file, and its fields are the file's."""

    kind: ClassVar[str]
    may_be_taken_back: ClassVar[bool] = False
    mends_a_slip: ClassVar[bool] = False
    opens_round: ClassVar[bool] = False

    @classmethod
    def from_json(cls, source: Json) -> Self:
        """Reads fields of plain types. One that cannot be None and has no default is required."""
        values: Json = {}
        for declared in fields(cls):
            kind, *or_none = get_args(declared.type) or (declared.type,)
            read = optional if or_none or declared.default is not MISSING else required
            value: object = read(source, declared.name, cast(type, kind))
            if value is not None or or_none:
                values[declared.name] = value
        return cls(**values)

    def to_json(self) -> Json:
        values = ((f, getattr(self, f.name)) for f in fields(self))
        given = {f.name: value for f, value in values if value != f.default}
        plain = {name: v.value if isinstance(v, Enum) else v for name, v in given.items()}
        return {"move": self.kind} | plain

    @property
    def author(self) -> str | None:
        """The player who makes it. None for the app, or the table as a whole."""
        name: str | None = getattr(self, "by", None)
        return name

    @property
    def corrected(self) -> "Move | None":
        """If it corrects its author's last slip: the move that should have been made."""
        return None

    @property
    def words_dealt(self) -> Iterable[str]:
        """The words that the app picked for it."""
        return ()

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        """The players whose drafts it discards. None stands for everybody."""
        return (None,)


@dataclass(frozen=True)
class PlayerMove(Move):
    by: str

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return (self.by,)


@dataclass(frozen=True)
class Decision(Move):
    """A move that bears on the result and is the table's to make. A player may have asked."""

    asked_by: str | None = field(default=None, kw_only=True)

    @property
    def about(self) -> str | None:
        """The player whom it concerns, if any."""
        return getattr(self, "name", self.author)

    @property
    def _who_asked(self) -> Json:
        return {"asked_by": self.asked_by} if self.asked_by else {}


class Finish(Decision):
    kind = "finish"


class Void(Decision):
    kind = "void"


class Annul(Decision):
    """Voids the round that has just ended."""

    kind = "annul"


class TakeBack(PlayerMove):
    """Withdraws that player's vowel ruling or vote."""

    kind = "take-back"
    mends_a_slip = True


@dataclass(frozen=True)
class Join(Move):
    """Seats a player. In mid-round, it only cancels somebody's leaving after the round."""

    kind = "join"
    name: str
    after: str | None = None

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()


@dataclass(frozen=True)
class Leave(Decision):
    kind = "leave"
    name: str


@dataclass(frozen=True)
class LeaveAfterRound(Move):
    kind = "leave-after-round"
    name: str

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()


SHARED_MOVES: tuple[type[Move], ...] = (Finish, Void, TakeBack, Join, Leave, LeaveAfterRound)
