"""What happens in Ahorcado. None of it is secret."""

from dataclasses import dataclass

from gamehub.session.events import Event


@dataclass(frozen=True)
class SecretAwaited(Event):
    moderator: str


@dataclass(frozen=True)
class LetterHit(Event):
    by: str
    letter: str
    count: int


@dataclass(frozen=True)
class LetterMissed(Event):
    by: str
    letter: str


@dataclass(frozen=True)
class AttemptFailed(Event):
    by: str
    text: str


@dataclass(frozen=True)
class TurnPassed(Event):
    by: str


@dataclass(frozen=True)
class VowelAsked(Event):
    by: str
    letter: str


@dataclass(frozen=True)
class VowelRuled(Event):
    letter: str
    part: bool


@dataclass(frozen=True)
class MissPardoned(Event):
    """`by` had asked the letter, and has the turn again."""

    by: str
    letter: str


class HintShown(Event):
    pass


class RulingWithdrawn(Event):
    pass


@dataclass(frozen=True)
class PlayerHanged(Event):
    name: str


@dataclass(frozen=True)
class WordSolved(Event):
    by: str


class WordLost(Event):
    pass
