"""Ahorcado's own moves. `by` is None where the app moderates."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from gamehub.model.fields import Json, optional, required
from gamehub.model.moves import Move, PlayerMove


@dataclass(frozen=True)
class Secret(Move):
    kind = "secret"
    opens_round = True
    by: str | None
    text: str
    hint: str = ""

    @classmethod
    def from_json(cls, source: Json) -> Self:
        hint = optional(source, "hint", str) or ""
        return cls(optional(source, "by", str), required(source, "text", str), hint)

    @property
    def words_dealt(self) -> Iterable[str]:
        return (self.text,) if self.by is None else ()


@dataclass(frozen=True)
class Letter(PlayerMove):
    kind = "letter"
    letter: str
    stake: int | None = None

    @classmethod
    def from_json(cls, source: Json) -> Self:
        stake = optional(source, "stake", int)
        return cls(required(source, "by", str), required(source, "letter", str), stake)


@dataclass(frozen=True)
class Solve(PlayerMove):
    kind = "solve"
    text: str

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls(required(source, "by", str), required(source, "text", str))


class Pass(PlayerMove):
    kind = "pass"


@dataclass(frozen=True)
class Ruling(Move):
    kind = "ruling"
    may_be_taken_back = True
    by: str | None
    part: bool

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls(optional(source, "by", str), required(source, "part", bool))
