"""What may be asked for in Subtexto."""

from typing import Annotated, Any

from msgspec import Meta

from gamehub.model.subtexto.options import Mode, fingers_for
from gamehub.session.requests import Number, Request, Text


class Mark(Request):
    """One step of a `Sketch`. Its `number` is how many came before, so none counts twice.

    With the `word` that it is for, it cannot land on the drawing of the player's next word.
    """

    number: Number
    step: Any
    word: Text = ""


class HandIn(Request):
    """Hands in the drawing as its marks have left it. On paper: the word has been read.

    With the `word` that it is for, a repeat cannot hand in the next drawing blank. With
    `last_call`, the round's last drawing waits a moment for the lay-out, so it can be taken back.
    """

    word: Text = ""
    last_call: bool = False


class TakeBackDrawing(Request):
    """Goes back to the drawing that the seat has handed in, with the time that it had left."""


class AskNewWord(Request):
    """Replaces a `word` that the seat does not know. Two others may have to draw again."""

    word: Text = ""


class StepOut(Request):
    """Somebody leaves, and the round is finished without them."""

    name: Text


class ChangeOptions(Request):
    """Changes the options for the rounds to come. What is left out stays as it is."""

    level: Number | None = None
    mode: Mode | None = None
    timer: Number | None = None


class PlayWithThree(Request):
    """Goes on by the house rule, instead of waiting for a fourth."""


class SetTimed(Request):
    name: Text
    timed: bool


class TurnTimerOff(Request):
    """Everybody draws with no timer, from this very drawing on."""


class StartTimer(Request):
    """Starts the table's timer, on paper."""


class HoldTimer(Request):
    """Pauses the seat's timer while they read about their word. A phone's, for a limited time."""

    held: bool = True


class PauseTimer(Request):
    pass


class PeekAtWord(Request):
    """Puts up a curtain, for a player on the laptop to see their word again."""


class EndPeek(Request):
    pass


class Gather(Request):
    """Says that the laptop is where everybody can see it."""


class OpenVoting(Request):
    pass


class Vote(Request):
    letter: Text


class WithdrawVote(Request):
    pass


class EnterVote(Request):
    """Notes a vote shown in the open. An empty `letter` rubs it out."""

    voter: Text
    letter: Text


class ConfirmVotes(Request):
    pass


class CorrectVote(Request):
    """Corrects, during the reveal, an open vote that was entered wrongly."""

    voter: Text
    letter: Annotated[str, Meta(max_length=1)]

    @property
    def details(self) -> dict[str, object]:
        return {"voter": self.voter, "letter": self.letter and fingers_for(self.letter)}


class ShowStep(Request):
    """Shows a step of the reveal: the next, the one before, or the last."""

    step: Number


class PauseReveal(Request):
    pass


class ResumeReveal(Request):
    pass


class EndReveal(Request):
    pass


class PickFavourite(Request):
    """Picks the table's favourite drawing, by its place in the gallery."""

    exhibit: Number
