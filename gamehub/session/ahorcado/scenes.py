"""The phases of Ahorcado. No scene holds an open secret, not even its author's."""

from collections.abc import Mapping
from dataclasses import dataclass

from gamehub.model.ahorcado.options import AhorcadoOptions, HintRule
from gamehub.model.ahorcado.report import WordResult
from gamehub.model.ahorcado.round import PARTS_FOR_A_HINT, Outcome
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
    """The moderator types the secret. Only their scene has a `draft`. `language` is the words'."""

    moderator: str
    draft: SecretDraft | None
    language: str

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


@dataclass(frozen=True)
class Challenge:
    """How many words to solve, the `best` of earlier matches, and how each word has gone."""

    goal: int
    best: int | None
    solved: tuple[bool, ...]


@dataclass(frozen=True, kw_only=True)
class BoardScene(AhorcadoScene):
    """A round is on show. One side alone has a `challenge`, or with no finish line a `streak`."""

    board: RoundView
    streak: Streak | None
    challenge: Challenge | None = None

    @property
    def chips_won(self) -> int | None:
        """The chips that the guesser has kept, once they have won the round."""
        return self.board.points if self.board.solver else None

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
        last = board.event
        again = last and (last.outcome, last.by) == (Outcome.HIT, board.turn)
        if board.points is not None:
            return "bet_again" if again else "bet"
        return "again" if again else "ask"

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
    """The ending, with a `report` that says how each word went.

    One side alone has a `goal`, and the `best` of its earlier matches if there were any. In
    betting, `chips` are those that each seat kept in the rounds that it won.
    """

    options: AhorcadoOptions
    report: tuple[WordResult, ...]
    goal: int | None
    best: int | None
    chips: Mapping[str, int]
