"""One secret, and what has been tried against it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from gamehub.model.words.alphabets import Alphabet
from gamehub.model.words.characters import clusters
from gamehub.model.words.letters import PRINTED

PARTS_FOR_A_HINT = 3


class Outcome(StrEnum):
    HIT = "hit"
    MISS = "miss"
    VOWEL = "vowel"
    PENALTY = "penalty"
    PARDON = "pardon"
    WRONG = "wrong"
    SOLVED = "solved"
    PASS = "pass"
    SKIPPED = "skipped"
    MISS_PARDONED = "miss-pardoned"


@dataclass(frozen=True)
class LastMove:
    """What the latest move did, all of it public."""

    outcome: Outcome
    by: str
    text: str = ""
    count: int = 0
    stake: int = 0
    fine: int = 0
    hanged: bool = False


@dataclass(frozen=True)
class Progress:
    """How far a board has come: how many cells it has `found`, and none of its letters."""

    found: int
    parts: int
    closed: bool
    solved: bool


@lru_cache(maxsize=8)
def _spelling(alphabet: Alphabet, secret: str) -> tuple[tuple[str, str], ...]:
    return tuple((cluster, alphabet.keys_of(cluster)) for cluster in clusters(secret))


@dataclass(frozen=True, kw_only=True)
class Round:
    secret: str
    hint: str
    lead: str
    moderator: str | None
    turn: str
    asked: tuple[str, ...] = ()
    hits: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    attempts: tuple[str, ...] = ()
    parts: int = 0
    points: int | None = None
    hanged: tuple[str, ...] = ()
    hit_this_turn: bool = False
    event: LastMove | None = None
    solver: str | None = None
    lost: bool = False
    alphabet: Alphabet = PRINTED
    topic: str = ""
    before: str = ""
    after: str = ""
    accept: tuple[str, ...] = ()
    list_topic: str = ""
    entry: str = ""
    hint_waits: bool = False
    pardoned: tuple[str, ...] = ()
    costly_vowels: tuple[str, ...] = ()
    hanged_for: tuple[Outcome, ...] = ()  # For each of `hanged`: a miss, or a wrong attempt.
    goes: tuple[str, ...] = ()  # The seat of each go that has ended.

    @property
    def ended(self) -> bool:
        return self.lost or self.solver is not None

    @property
    def awaits_ruling(self) -> bool:
        return self.event is not None and self.event.outcome is Outcome.VOWEL

    @property
    def spelling(self) -> tuple[tuple[str, str], ...]:
        """Each character of the secret, with the keys that uncover it, if any."""
        return _spelling(self.alphabet, self.secret)

    @property
    def cells(self) -> tuple[str, ...]:
        """The keys of each character that has to be uncovered."""
        return tuple(keys for _, keys in self.spelling if keys)

    @property
    def uncovered(self) -> bool:
        return all(map(self.has_found, self.cells))

    @cached_property
    def progress(self) -> Progress:
        solved = self.solver is not None
        found = len(self.cells) if solved else sum(map(self.has_found, self.cells))
        return Progress(found, self.parts, self.ended, solved)

    def is_solved_by(self, attempt: str) -> bool:
        fold = self.alphabet.fold
        return fold(attempt) in map(fold, (self.secret, *self.accept))

    def has_found(self, keys: str) -> bool:
        return any(map(self.hits.__contains__, keys))
