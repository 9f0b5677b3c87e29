"""Subtexto's own moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from gamehub.model.fields import Json, required, texts
from gamehub.model.moves import Move, PlayerMove
from gamehub.model.subtexto.drawing import BLANK, Drawing


@dataclass(frozen=True)
class Deal(Move):
    kind = "deal"
    opens_round = True
    words: Mapping[str, str]
    order: tuple[str, ...]

    @classmethod
    def from_json(cls, source: Json) -> Self:
        words = required(source, "words", dict)
        return cls({name: required(words, name, str) for name in words}, texts(source, "order"))

    def to_json(self) -> Json:
        return {"move": self.kind, "words": dict(self.words), "order": list(self.order)}

    @property
    def words_dealt(self) -> Iterable[str]:
        return self.words.values()


@dataclass(frozen=True)
class Draw(PlayerMove):
    kind = "draw"
    drawing: Drawing = BLANK

    @classmethod
    def from_json(cls, source: Json) -> Self:
        by, drawing = required(source, "by", str), source.get("drawing")
        return cls(by) if drawing is None else cls(by, Drawing.from_json(drawing))

    def to_json(self) -> Json:
        drawn = {"drawing": self.drawing.to_json()} if self.drawing.strokes else {}
        return {"move": self.kind, "by": self.by} | drawn


@dataclass(frozen=True)
class Vote(PlayerMove):
    kind = "vote"
    may_be_taken_back = True
    letter: str

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return cls(required(source, "by", str), required(source, "for", str))

    def to_json(self) -> Json:
        return {"move": self.kind, "by": self.by, "for": self.letter}
