"""What may be asked for in Subtexto."""

from dataclasses import dataclass

from gamehub.session.requests import Request


@dataclass(frozen=True)
class Mark(Request):
    """One step of a `Sketch`. Its `number` is how many came before, so none counts twice."""

    number: int
    step: object


class HandIn(Request):
    """The drawing as its marks have left it. On paper: the word has been read."""


class StartTimer(Request):
    pass


class PauseTimer(Request):
    pass


class PeekAtWord(Request):
    """Puts up a curtain, for a player on the laptop to see their word again."""


class EndPeek(Request):
    pass


class Gather(Request):
    """The laptop is where everybody can see it."""


class OpenVoting(Request):
    pass


@dataclass(frozen=True)
class Vote(Request):
    letter: str


class WithdrawVote(Request):
    pass


@dataclass(frozen=True)
class EnterVote(Request):
    """Notes a vote shown in the open. An empty `letter` rubs it out."""

    voter: str
    letter: str


class ConfirmVotes(Request):
    pass


@dataclass(frozen=True)
class ShowStep(Request):
    """Of the reveal: the next, the one before, or the last."""

    step: int


class PauseReveal(Request):
    pass


class ResumeReveal(Request):
    pass


class EndReveal(Request):
    pass
