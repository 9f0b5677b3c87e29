"""The phases of Ahorcado. No scene holds an open secret, not even its author's."""

from dataclasses import dataclass

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.view import RoundView
from gamehub.model.words.entry import Entry
from gamehub.session.scenes import Scene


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
    """Only the moderator's scene has a `draft`."""

    moderator: str
    draft: SecretDraft | None


@dataclass(frozen=True)
class Streak:
    now: int
    best: int


@dataclass(frozen=True, kw_only=True)
class BoardScene(AhorcadoScene):
    """A round is on show. A player alone has a `streak`."""

    board: RoundView
    streak: Streak | None


class Guessing(BoardScene):
    pass


class RulingOnVowel(BoardScene):
    pass


@dataclass(frozen=True, kw_only=True)
class RoundOver(BoardScene):
    """`lead` moderates or opens the next round."""

    lead: str
