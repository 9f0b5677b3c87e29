"""What may be asked for in Ahorcado. The table may make a public move for whoever's turn it is."""

from dataclasses import dataclass

from gamehub.session.requests import Request


@dataclass(frozen=True)
class KeepSecret(Request):
    """Saves what has been typed so far, if the disk allows. If not, `SetSecret` will say so."""

    text: str
    hint: str = ""


class SuggestSecret(Request):
    pass


@dataclass(frozen=True)
class SetSecret(Request):
    """A hint that spells the secret is refused, unless it is meant `anyway`."""

    text: str
    hint: str = ""
    anyway: bool = False
    topic: str = ""


@dataclass(frozen=True)
class AskLetter(Request):
    letter: str
    stake: int | None = None


@dataclass(frozen=True)
class SolveWord(Request):
    """An attempt that cannot fit the board is refused at no cost, unless it is meant `anyway`."""

    text: str
    anyway: bool = False


class AskHint(Request):
    pass


@dataclass(frozen=True)
class PardonMiss(Request):
    """It names the letter, so that a late request cannot pardon the next miss."""

    letter: str


class AnnulRound(Request):
    """Voids the round that has just ended."""


class PassTurn(Request):
    pass


@dataclass(frozen=True)
class RuleOnVowel(Request):
    """It names the vowel, so that a repeat cannot rule on the next one."""

    letter: str
    part: bool


class WithdrawRuling(Request):
    pass


class ShowPodium(Request):
    pass
