"""What happens in Subtexto. That somebody drew or voted is public; what, is not in here."""

from dataclasses import dataclass

from gamehub.session.events import Event


@dataclass(frozen=True)
class HandedIn(Event):
    by: str


@dataclass(frozen=True)
class WordChanged(Event):
    """`by` did not know their word, and the partner has been drawn afresh."""

    by: str


@dataclass(frozen=True)
class WordPeeked(Event):
    name: str


@dataclass(frozen=True)
class TimedChanged(Event):
    name: str
    timed: bool


class OptionsChanged(Event):
    pass


class AllDrawn(Event):
    pass


class TableGathered(Event):
    pass


class VotingOpened(Event):
    pass


@dataclass(frozen=True)
class VoteCast(Event):
    by: str


@dataclass(frozen=True)
class VoteWithdrawn(Event):
    by: str


@dataclass(frozen=True)
class VoteEntered(Event):
    voter: str


@dataclass(frozen=True)
class VoteCorrected(Event):
    voter: str
    letter: str


class VotesComplete(Event):
    pass


@dataclass(frozen=True)
class StepShown(Event):
    step: int


class VotesRevealed(StepShown):
    pass


class WordRevealed(StepShown):
    pass


class FinalistsRevealed(StepShown):
    pass


class DecoyShown(StepShown):
    pass


@dataclass(frozen=True)
class DecoyExposed(StepShown):
    fooled: int


@dataclass(frozen=True)
class PairRevealed(StepShown):
    found: bool


class RoundScored(StepShown):
    pass


@dataclass(frozen=True)
class RevealPaused(Event):
    paused: bool


class RevealEnded(Event):
    pass
