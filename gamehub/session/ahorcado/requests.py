"""What may be asked for in Ahorcado. The table may make a public move for whoever's turn it is."""

from gamehub.session.requests import Number, Request, Text

# The refusals that `SolveWord.anyway` overrides.
WARNINGS = ("session.attempt_wrong_length", "session.attempt_wrong_letters")
# The refusal that `SetSecret.check_spelling` invites. Its `text` is the word as it may be meant.
DOUBT = "board.did_you_mean"


class KeepSecret(Request):
    """Saves what has been typed so far, if the disk allows. If not, `SetSecret` will say so."""

    text: Text
    hint: Text = ""


class SuggestSecret(Request):
    pass


class SetSecret(Request):
    """Sets the word. A hint that spells it is refused, unless it is meant `anyway`.

    With `check_spelling`, so is a word that looks misspelt.
    """

    text: Text
    hint: Text = ""
    anyway: bool = False
    topic: Text = ""
    check_spelling: bool = False


class JoinTeamLater(Request):
    """Somebody came when every seat was taken, and joins a team in the rematch."""

    name: Text


class AskLetter(Request):
    letter: Text
    stake: Number | None = None


class SolveWord(Request):
    """Guesses the word. One that cannot fit is refused at no cost, unless it is meant `anyway`."""

    text: Text
    anyway: bool = False


class AskHint(Request):
    pass


class PardonMiss(Request):
    """Pardons the last miss. It names the letter, so a late request cannot pardon the next."""

    letter: Text


class AnnulRound(Request):
    """Voids the round that has just ended."""


class PassTurn(Request):
    pass


class RuleOnVowel(Request):
    """Says whether a vowel costs a part. It names the vowel, so a repeat cannot hit the next."""

    letter: Text
    part: bool


class WithdrawRuling(Request):
    pass


class ShowPodium(Request):
    pass


class PlayMissedWords(Request):
    """A rematch over the words that were missed."""


class PauseWord(Request):
    """Stops the clock and every board, or lets them go on."""

    paused: bool


class EndWord(Request):
    """Closes every open board."""


class PlayHere(Request):
    """That seat takes the laptop, behind the curtain, while the others play on their phones."""

    name: Text


class HandBack(Request):
    """Whoever has the laptop gives it up."""
