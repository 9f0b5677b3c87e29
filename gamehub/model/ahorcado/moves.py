"""Ahorcado's own moves. `by` is None where the app moderates."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from gamehub.model.engine.fields import Json, one_of, optional, required, texts
from gamehub.model.engine.moves import Move, PlayerMove
from gamehub.model.words.alphabets import ALPHABETS, Script, for_language, for_secret
from gamehub.model.words.letters import checked_secret

_TOPIC = re.compile("[a-z-]{1,40}")


@dataclass(frozen=True)
class Secret(Move):
    """Opens a round with a word. `alphabet` is one of ALPHABETS, and `topic` a built-in topic.

    `before` and `after` stand beside the tiles, and whatever is in `accept` solves it too. A word
    from a list has its `list_topic`, and its `entry` as typed if that is not the `text`.
    """

    kind = "secret"
    opens_round = True
    by: str | None
    text: str
    hint: str = ""
    alphabet: str = ""
    topic: str = ""
    before: str = ""
    after: str = ""
    accept: tuple[str, ...] = ()
    list_topic: str = ""
    entry: str = ""

    @classmethod
    def typed(cls, by: str | None, text: str, hint: str = "", language: str = "es") -> Self:
        """A secret that a player typed. Its keys tell only its script and the match's language."""
        alphabet = for_secret(checked_secret(text))
        latin = alphabet.script is Script.LATIN
        return cls(by, text, hint, (for_language(language) if latin else alphabet).name)

    @classmethod
    def from_json(cls, source: Json) -> Self:
        hint = optional(source, "hint", str) or ""
        by, text = optional(source, "by", str), required(source, "text", str)
        alphabet = one_of(source, "alphabet", ALPHABETS, "")
        topic = optional(source, "topic", str) or ""
        topic = topic if _TOPIC.fullmatch(topic) else ""
        accept = texts(source, "accept") if optional(source, "accept", list) else ()
        before, after, list_topic, entry = (
            optional(source, name, str) or "" for name in ("before", "after", "list_topic", "entry")
        )
        return cls(by, text, hint, alphabet, topic, before, after, accept, list_topic, entry)

    def to_json(self) -> Json:
        return super().to_json() | ({"accept": list(self.accept)} if self.accept else {})

    @property
    def words_dealt(self) -> Iterable[str]:
        return (self.entry or self.text,) if self.by is None else ()


@dataclass(frozen=True)
class Letter(PlayerMove):
    kind = "letter"
    letter: str
    stake: int | None = None


@dataclass(frozen=True)
class Solve(PlayerMove):
    kind = "solve"
    text: str


class Pass(PlayerMove):
    kind = "pass"


@dataclass(frozen=True)
class Skip(Move):
    """Skips that player's turn to guess, or between rounds their turn to moderate."""

    kind = "skip"
    name: str


@dataclass(frozen=True)
class Ruling(Move):
    kind = "ruling"
    may_be_taken_back = True
    by: str | None
    part: bool


@dataclass(frozen=True)
class Pardon(Move):
    """Undoes what the letter just missed has cost. The letter stays asked."""

    kind = "pardon"
    by: str | None


class AskHint(PlayerMove):
    kind = "hint"

    @property
    def drafts_ended(self) -> Iterable[str | None]:
        return ()


class TimeUp(Move):
    """Closes every open board as unsolved, where everybody guesses at once."""

    kind = "time-up"
