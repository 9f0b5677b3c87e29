"""A record cut into its rounds, each with what became of it, and the moves between them."""

from dataclasses import dataclass
from enum import Enum, auto

from gamehub.model.engine.moves import Annul, Leave, Move
from gamehub.model.engine.record import Record
from gamehub.model.engine.state import State


class Fate(Enum):
    BETWEEN_ROUNDS = auto()
    COMPLETED = auto()
    ANNULLED = auto()  # After the table saw it end.
    DROPPED = auto()  # Voided, or lost to somebody's leaving: its words were never shown.
    OPEN = auto()


@dataclass
class Stretch:
    """One round, or one move between rounds.

    `state` is the last state that has the round, and `leavings` are the moves that send away
    whoever left during it.
    """

    fate: Fate
    moves: list[Move]
    state: State
    leavings: list[Move]


def stretches(record: Record, completed: int | None = None) -> list[Stretch]:
    """Cuts a record into stretches, stopping before any round past the number `completed`."""
    found: list[Stretch] = []
    start = before = record.start()
    for move, state in record.steps():
        mends_last_vote = before.awaits_reveal and move.mends_a_slip
        if not (before.round_open or mends_last_vote):
            start = before
            found.append(Stretch(Fate.BETWEEN_ROUNDS, [], state, []))
        stretch = found[-1]
        stretch.moves.append(move)
        if isinstance(move, Annul):
            last = next(part for part in reversed(found) if part.fate is Fate.COMPLETED)
            last.fate = stretch.fate = Fate.ANNULLED
        elif stretch.moves[0].opens_round:
            stretch.fate = _fate(start, state)
            stretch.state = before if stretch.fate is Fate.DROPPED else state
            stretch.leavings = [*map(Leave, sorted(state.table.away - start.table.away))]
        before = state
    rounds = [at for at, part in enumerate(found) if part.fate is Fate.COMPLETED]
    return found if completed is None or completed >= len(rounds) else found[: rounds[completed]]


def _fate(start: State, now: State) -> Fate:
    if now.round_open:
        return Fate.OPEN
    return Fate.COMPLETED if now.table.completed > start.table.completed else Fate.DROPPED
