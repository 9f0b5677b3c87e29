"""What the table sees of Ahorcado. Nobody's view holds an open secret, not even its author's."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from gamehub.model.ahorcado.round import LastMove, Outcome, Round
from gamehub.model.ahorcado.variants import Classic
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM
from gamehub.model.engine.view import IF_USED, UNPRINTED, View
from gamehub.model.words.alphabets import Alphabet
from gamehub.model.words.letters import PRINTED


class CellState(StrEnum):
    GIVEN = "given"
    HIDDEN = "hidden"
    FOUND = "found"
    MISSING = "missing"


@dataclass(frozen=True, kw_only=True)
class RoundView:
    """What the table sees of a round. `marks` has one entry for each cluster of `board`.

    While `hint_waits` there is a hint that has yet to be earned, and `hint` is empty. `entry` is
    the word as its list has it, and is empty until the secret is shown.
    """

    board: str
    marks: tuple[CellState, ...]
    hint: str
    moderator: str | None
    turn: str
    asked: tuple[str, ...]
    hits: tuple[str, ...]
    misses: tuple[str, ...]
    attempts: tuple[str, ...]
    parts: int
    points: int | None
    hanged: tuple[str, ...]
    event: LastMove | None
    awaits_ruling: bool
    may_solve: bool
    may_pass: bool
    solver: str | None
    lost: bool
    alphabet: Alphabet = field(default=PRINTED, metadata=IF_USED)
    topic: str = field(default="", metadata=IF_USED)
    before: str = field(default="", metadata=IF_USED)
    after: str = field(default="", metadata=IF_USED)
    list_topic: str = field(default="", metadata=IF_USED)
    entry: str = field(default="", metadata=UNPRINTED)
    hint_waits: bool = field(default=False, metadata=IF_USED)
    pardoned: tuple[str, ...] = field(default=(), metadata=IF_USED)
    costly_vowels: tuple[str, ...] = field(default=(), metadata=UNPRINTED)
    hanged_for: tuple[Outcome, ...] = field(default=(), metadata=UNPRINTED)

    @property
    def costly_misses(self) -> tuple[str, ...]:
        return tuple(letter for letter in self.misses if letter not in self.pardoned)

    @property
    def faults(self) -> int:
        """How many letters, forbidden vowels and attempts were paid for."""
        return len(self.costly_misses) + len(self.costly_vowels) + len(self.attempts)


@dataclass(frozen=True, kw_only=True)
class AhorcadoView(View):
    """`up` is the person whose go it is, in the seat that is waited for.

    On one side, `solved` says how each word has gone.
    """

    latest: RoundView | None
    may_take_back: bool
    streak: int | None
    tie_break: dict[str, int]
    may_pardon: bool = field(default=False, metadata=UNPRINTED)
    may_annul: bool = field(default=False, metadata=UNPRINTED)
    up: str | None = field(default=None, metadata=UNPRINTED)
    solved: tuple[bool, ...] = field(default=(), metadata=UNPRINTED)


@lru_cache(maxsize=2 * MOST_IN_A_ROOM)  # Of a class's boards, a move changes only one.
def round_view(now: Round, rules: Classic, *, shown: bool) -> RoundView:
    def mark(keys: str) -> CellState:
        if not keys:
            return CellState.GIVEN
        return (
            CellState.FOUND
            if now.has_found(keys)
            else CellState.MISSING
            if shown
            else CellState.HIDDEN
        )

    cells = [(cluster, mark(keys)) for cluster, keys in now.spelling]
    hint_waits = now.hint_waits and not shown
    playing = not (shown or now.awaits_ruling or now.ended)
    return RoundView(
        board="".join("_" if mark is CellState.HIDDEN else cluster for cluster, mark in cells),
        marks=tuple(mark for _, mark in cells),
        hint="" if hint_waits else now.hint,
        hint_waits=hint_waits,
        pardoned=now.pardoned,
        costly_vowels=now.costly_vowels,
        hanged_for=now.hanged_for,
        moderator=now.moderator,
        turn=now.turn,
        asked=now.asked,
        hits=now.hits,
        misses=now.misses,
        attempts=now.attempts,
        parts=now.parts,
        points=now.points,
        hanged=now.hanged,
        event=now.event,
        awaits_ruling=now.awaits_ruling and not shown,
        may_solve=playing and rules.may_solve(now),
        may_pass=playing and rules.may_pass(now),
        solver=now.solver,
        lost=now.lost,
        alphabet=now.alphabet,
        topic=now.topic,
        before=now.before,
        after=now.after,
        list_topic=now.list_topic,
        entry=(now.entry or now.secret) if shown else "",
    )
