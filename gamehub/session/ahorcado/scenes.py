"""The phases of Ahorcado. No scene holds an open secret, not even its author's."""

from dataclasses import dataclass

from gamehub.model.ahorcado.options import AhorcadoOptions, HintRule
from gamehub.model.ahorcado.report import WordResult
from gamehub.model.ahorcado.round import PARTS_FOR_A_HINT
from gamehub.model.ahorcado.variants import STAKES, fine_for_a_miss
from gamehub.model.ahorcado.view import RoundView
from gamehub.model.words.alphabets import for_secret
from gamehub.model.words.entry import Entry
from gamehub.session.scenes import Finished, Scene


@dataclass(frozen=True, kw_only=True)
class AhorcadoScene(Scene):
    options: AhorcadoOptions


@dataclass(frozen=True)
class SecretDraft:
    """What the moderator has `typed` so far, and the app's latest suggestion to them."""

    typed: Entry
    suggested: Entry | None


@dataclass(frozen=True, kw_only=True)
class ChoosingSecret(AhorcadoScene):
    """The moderator types the secret. Only their scene has a `draft`."""

    moderator: str
    draft: SecretDraft | None

    @property
    def mixes_scripts(self) -> bool:
        """Whether the draft has letters of two scripts, so that some would show from the start."""
        typed = self.draft.typed.word if self.draft else ""
        keys_of = for_secret(typed).keys_of
        return {bool(keys_of(letter)) for letter in typed if letter.isalpha()} == {True, False}


@dataclass(frozen=True)
class Streak:
    now: int
    best: int


@dataclass(frozen=True, kw_only=True)
class BoardScene(AhorcadoScene):
    """A round is on show. A player alone has a `streak`."""

    board: RoundView
    streak: Streak | None

    @property
    def parts_until_hint(self) -> int | None:
        """How many more parts earn the hint. None unless one is waiting for them."""
        waits = self.board.hint_waits and self.options.hint_rule == HintRule.AFTER_MISSES
        return PARTS_FOR_A_HINT - self.board.parts if waits else None

    @property
    def task(self) -> str:
        """What the player whose turn it is can do, as the end of a text's key."""
        board = self.board
        if board.may_pass:
            return "go_on"
        if board.turn in board.hanged:
            return "one_letter"
        if board.points is not None:
            return "bet"
        return "ask_or_solve" if board.may_solve else "ask"

    @property
    def miss_costs(self) -> dict[int, int]:
        """For each stake that the guesser can afford, all that a miss would lose."""
        held, parts = self.board.points or 0, self.board.parts
        return {bet: bet + fine_for_a_miss(parts, held, bet) for bet in STAKES if bet <= held}


class Guessing(BoardScene):
    pass


class RulingOnVowel(BoardScene):
    pass


@dataclass(frozen=True, kw_only=True)
class RoundOver(BoardScene):
    """The word is on show. `lead` moderates or opens the next round."""

    lead: str


@dataclass(frozen=True, kw_only=True)
class FinishedWithReport(Finished):
    """The ending, with a `report` that says how each word went."""

    options: AhorcadoOptions
    report: tuple[WordResult, ...]
