"""The phases of Subtexto. Each step of the reveal has no field that could hold a later one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from gamehub.model.ink import drawing as ink
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.round import Reason
from gamehub.model.subtexto.view import Card, Layout
from gamehub.session.countdown import Timer
from gamehub.session.scenes import Finished, Scene


class CutShort(StrEnum):
    """What handed a drawing in, if its author did not."""

    CLOCK = "clock"
    TABLE = "table"


@dataclass(frozen=True)
class Own:
    """The reader's word, and the letter of their drawing once they may know it.

    At a table of three they may hold two `cards`: `word` is then the one to draw now, or with
    both drawn the first. It `is_new` if it has replaced one that they had seen.
    `cut_short` is about the latest drawing that is in. Their marks are numbered afresh each time
    that they have `taken_back` a drawing.
    """

    word: str
    letter: str | None
    explanation: str = ""
    cards: tuple[Card, ...] = ()
    is_new: bool = False
    cut_short: CutShort | None = None
    taken_back: int = 0


@dataclass(frozen=True, kw_only=True)
class SubtextoScene(Scene):
    """Any scene of a round. `own` is None for the table.

    For the table to see, once for each time in this round: whose word was shown again (`peeks`),
    whose vote was changed, and who had another word dealt (`askers`). The round can be finished
    without any one of `may_step_out`, and goes on without the votes of the `absent`.
    """

    options: SubtextoOptions
    dealer: str
    own: Own | None
    peeks: tuple[str, ...] = ()
    votes_changed: tuple[str, ...] = ()
    askers: tuple[str, ...] = ()
    may_step_out: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    untimed: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Drawing(SubtextoScene):
    """Players draw. `marks` are the reader's steps so far, and the `timer` is theirs too.

    `laptop_timer` is that of whoever's turn it is at the laptop, for those who wait.
    """

    marks: tuple[object, ...]
    timer: Timer | None
    laptop_timer: Timer | None = None


class ReadingWords(SubtextoScene):
    """On paper, each player only learns their word and their letter."""


class Gathering(SubtextoScene):
    """All have handed in, and everybody is called to look. Nothing is on show yet."""


@dataclass(frozen=True, kw_only=True)
class DrawingOnPaper(SubtextoScene):
    timer: Timer | None


@dataclass(frozen=True, kw_only=True)
class LaidOut(SubtextoScene):
    layout: Layout


class Looking(LaidOut):
    pass


@dataclass(frozen=True, kw_only=True)
class Voting(LaidOut):
    """The secret vote. Those who have `voted` may vote afresh, and no scene holds a vote."""

    voted: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class VotingOpenly(LaidOut):
    """A show of hands. `entered` has each voter from the dealer on, with any letter so far."""

    entered: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class AllVoted(LaidOut):
    """The votes are in. The reveal starts by itself, unless the laptop must first be put back."""

    voted: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Revealing(LaidOut):
    """A `step` of the reveal, from 1 to `steps`. It lasts `seconds`; the last one rests."""

    step: int
    steps: int
    seconds: float
    paused: bool
    votes: Mapping[str, str]


class RevealingVotes(Revealing):
    pass


@dataclass(frozen=True, kw_only=True)
class RevealingWord(Revealing):
    word: str


@dataclass(frozen=True)
class Decoy:
    """A drawing that is not the partner's. `fooled` are the others who voted for it."""

    letter: str
    author: str
    word: str
    fooled: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class AfterWord(Revealing):
    """`exposed` are the decoys whose author has been told, in the order they were."""

    word: str
    exposed: tuple[Decoy, ...]


@dataclass(frozen=True, kw_only=True)
class RevealingDrawing(AfterWord):
    """One drawing is replayed, with no author yet."""

    letter: str


class RevealingDecoy(AfterWord):
    """The last of `exposed` is on show."""


@dataclass(frozen=True, kw_only=True)
class RevealingFinalists(AfterWord):
    """The two drawings that are left, in the order of their letters."""

    letters: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class RevealingPair(AfterWord):
    partner: str
    letter: str

    @property
    def right(self) -> tuple[str, ...]:
        return tuple(name for name, vote in self.votes.items() if vote == self.letter)

    @property
    def found(self) -> bool:
        """Whether the pair found each other. One of them may have cast no vote."""
        voted = {self.dealer, self.partner} & self.votes.keys()
        return bool(voted) and voted <= set(self.right)


@dataclass(frozen=True, kw_only=True)
class RevealingPoints(AfterWord):
    """Only now do the seats have this round's `points` in their scores."""

    partner: str
    letter: str
    points: Mapping[str, int]
    reasons: Mapping[str, Reason]
    led_before: tuple[str, ...]
    wrong_votes: int


@dataclass(frozen=True)
class Exhibit:
    """A drawing from a revealed round, and how many of the others voted for it."""

    round: int
    author: str
    word: str
    drawing: ink.Drawing
    votes: int


@dataclass(frozen=True, kw_only=True)
class FinishedWithGallery(Finished):
    """The ending, with the drawings. `favourite` is a place in the `gallery`."""

    gallery: tuple[Exhibit, ...]
    favourite: int | None
