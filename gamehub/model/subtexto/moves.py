"""Subtexto's own moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from gamehub.model.engine.fields import (
    Json,
    member,
    one_of,
    optional,
    required,
    texts,
    texts_by_text,
)
from gamehub.model.engine.moves import Decision, Move, PlayerMove, TakeBack
from gamehub.model.ink.drawing import BLANK, Drawing
from gamehub.model.subtexto.options import LEVELS, TIMERS, Mode


@dataclass(frozen=True)
class Dealing(Move):
    """A move that hands out `words`, by name.

    `second` has the second words of a table of three, and `explanations` goes by word.
    """

    words: Mapping[str, str]
    second: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    explanations: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    @staticmethod
    def _extras(source: Json) -> dict[str, dict[str, str]]:
        return {name: texts_by_text(source, name) for name in ("second", "explanations")}

    def _written(self, **own_fields: object) -> Json:
        extras = {"second": dict(self.second), "explanations": dict(self.explanations)}
        used = {name: value for name, value in extras.items() if value}
        return {"move": self.kind, "words": dict(self.words), **own_fields, **used}

    @property
    def words_dealt(self) -> Iterable[str]:
        return (*self.words.values(), *self.second.values())


@dataclass(frozen=True)
class Deal(Dealing):
    """Opens a round. With three players `order` names two twice, first for their first word."""

    kind = "deal"
    opens_round = True
    order: tuple[str, ...]

    @classmethod
    def from_json(cls, source: Json) -> Self:
        required(source, "words", dict)
        return cls(texts_by_text(source, "words"), texts(source, "order"), **cls._extras(source))

    def to_json(self) -> Json:
        return self._written(order=list(self.order))


@dataclass(frozen=True)
class NewWord(Dealing):
    """Replaces a word that its player does not know. `words` has only those that change."""

    kind = "new-word"
    by: str

    @classmethod
    def from_json(cls, source: Json) -> Self:
        by = required(source, "by", str)
        return cls(texts_by_text(source, "words"), by, **cls._extras(source))

    def to_json(self) -> Json:
        return self._written(by=self.by)

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return tuple(self.words)


@dataclass(frozen=True)
class StepOut(Dealing, Decision):
    """Somebody leaves, and the round goes on.

    `words` is empty, unless they take the partner's word with them: then it has the dealer's next.
    """

    kind = "step-out"
    name: str

    @classmethod
    def from_json(cls, source: Json) -> Self:
        name, asked_by = required(source, "name", str), optional(source, "asked_by", str)
        return cls(texts_by_text(source, "words"), name, asked_by=asked_by, **cls._extras(source))

    def to_json(self) -> Json:
        return self._written(name=self.name) | self._who_asked

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return (self.name, *self.words)


@dataclass(frozen=True)
class Draw(PlayerMove):
    kind = "draw"
    may_be_taken_back = True
    drawing: Drawing = BLANK

    @classmethod
    def from_json(cls, source: Json) -> Self:
        by, drawing = required(source, "by", str), source.get("drawing")
        return cls(by) if drawing is None else cls(by, Drawing.from_json(drawing))

    def to_json(self) -> Json:
        drawn = {"drawing": self.drawing.to_json()} if self.drawing.strokes else {}
        return {"move": self.kind, "by": self.by} | drawn


class TakeBackDrawing(TakeBack):
    """Withdraws that player's latest drawing, for them to go on with."""

    kind = "take-back-drawing"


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


@dataclass(frozen=True)
class CorrectVote(Vote, Decision):
    """Mends an open vote that was entered wrongly."""

    kind = "correct-vote"
    may_be_taken_back = False
    mends_a_slip = True

    @classmethod
    def from_json(cls, source: Json) -> Self:
        return replace(super().from_json(source), asked_by=optional(source, "asked_by", str))

    def to_json(self) -> Json:
        return super().to_json() | self._who_asked

    @property
    def corrected(self) -> Move:
        return Vote(self.by, self.letter)


@dataclass(frozen=True)
class NoVote(Move):
    """The round goes on without that player's vote. They keep their seat."""

    kind = "no-vote"
    name: str

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()


class Peek(PlayerMove):
    """Somebody had that player's word shown again."""

    kind = "peek"

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()


@dataclass(frozen=True)
class SetTimed(Decision):
    """Turns the drawing timer off for one player, or on again."""

    kind = "timed"
    name: str
    timed: bool

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()


@dataclass(frozen=True)
class Change(Move):
    """Changes the options from the next round on. Those left out stay as they are.

    In mid-round it may only turn the timer off, which holds at once.
    """

    kind = "change"
    level: int | None = None
    mode: Mode | None = None
    timer: int | None = None
    any_size: bool | None = None

    @classmethod
    def from_json(cls, source: Json) -> Self:
        given = {name for name, value in source.items() if value is not None}
        return cls(
            one_of(source, "level", LEVELS, 1) if "level" in given else None,
            member(source, "mode", Mode.SCREEN) if "mode" in given else None,
            one_of(source, "timer", TIMERS, 0) if "timer" in given else None,
            optional(source, "any_size", bool),
        )

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()
