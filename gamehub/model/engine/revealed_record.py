"""The part of a record that the table has seen: what may be shown again, or given to others."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gamehub.model.engine.moves import Annul, Finish, Move, TakeBack
from gamehub.model.engine.record import Record
from gamehub.model.engine.stretches import Fate, Stretch, stretches
from gamehub.model.engine.view import View
from gamehub.model.people.names import seat_key


def rounds_seen(record: Record, count: int) -> Iterator[View]:
    """The table's view at the end of each of the first `count` completed rounds."""
    return (part.state.view() for part in stretches(record, count) if part.fate is Fate.COMPLETED)


def rounds_discarded(record: Record) -> Iterator[View]:
    """The table's view of each round that did not count, as if the match had ended there."""
    for part in stretches(record):
        if part.moves[0].opens_round and part.fate in (Fate.DROPPED, Fate.ANNULLED):
            yield (part.state.apply(Finish()) if part.state.round_open else part.state).view()


def without_secrets(record: Record, count: int) -> Record:
    """The record of an unfinished match, cut to `count` completed rounds as they were played.

    Dropped rounds go too, since a voided secret may well be played again.
    """
    ended = (part for part in stretches(record, count) if part.fate is not Fate.OPEN)
    return _with_moves(without_words_to_come(record), _without_rounds(ended, Fate.DROPPED))


def revealed_part(record: Record, count: int, *, over: bool) -> Record:
    """The record cut to `count` completed rounds, less what was discarded or taken back."""
    ended = (part for part in stretches(record, count) if part.fate is not Fate.OPEN)
    moves = _without_slips(_without_rounds(ended, Fate.DROPPED, Fate.ANNULLED))
    if over:
        return _with_moves(record, [*moves, Finish()])
    return _with_moves(without_words_to_come(record), moves)


def without_dropped_rounds(record: Record) -> Record:
    return _with_moves(record, _without_rounds(stretches(record), Fate.DROPPED))


def without_discarded_play(record: Record) -> Record:
    """The record less discarded rounds and moves taken back. An open round stays."""
    state = record.replay()
    if state.over:
        return revealed_part(record, state.table.completed, over=True)
    return _with_moves(
        record, _without_slips(_without_rounds(stretches(record), Fate.DROPPED, Fate.ANNULLED))
    )


def without_words_to_come(record: Record) -> Record:
    return replace(record, options=record.start().options.without_words_to_come(record.options))


def _without_rounds(parts: Iterable[Stretch], *fates: Fate) -> list[Move]:
    """The moves, less those of rounds with these fates. Whoever left in one still leaves."""
    return [
        move for part in parts for move in (part.leavings if part.fate in fates else part.moves)
    ]


def _with_moves(record: Record, moves: list[Move]) -> Record:
    state, kept = record.start(), []
    for move in moves:
        # A leaving that no longer falls in an open round can end the match a little sooner.
        if not state.over or move.mends_a_slip or isinstance(move, Annul):
            state = state.apply(move)
            kept.append(move.to_json())
    return replace(record, moves=kept)


def _without_slips(played: list[Move]) -> list[Move]:
    """As if what was taken back or corrected had never been played."""
    moves: list[Move] = []
    for move in played:
        if isinstance(move, TakeBack):
            del moves[_last_slip(moves, move.by)]
        elif move.corrected:
            moves[_last_slip(moves, move.author or "")] = move.corrected
        else:
            moves.append(move)
    return moves


def _last_slip(moves: list[Move], name: str) -> int:
    def is_theirs(move: Move) -> bool:
        return move.may_be_taken_back and seat_key(move.author or "") == seat_key(name)

    return next(at for at in reversed(range(len(moves))) if is_theirs(moves[at]))
