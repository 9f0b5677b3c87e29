"""The part of a record that the table has seen: what may be shown again, or given to others."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gamehub.model.letters import name_key
from gamehub.model.moves import Annul, Finish, Leave, Move, TakeBack
from gamehub.model.record import Record
from gamehub.model.state import State
from gamehub.model.subtexto.moves import CorrectVote, Vote
from gamehub.model.view import View


class _Stretch(NamedTuple):
    """Moves that end with no round open, and the state after them."""

    moves: list[Move]
    state: State
    completes_round: bool


def rounds_seen(record: Record, count: int) -> Iterator[View]:
    """The table's view at the end of each of the first `count` completed rounds."""
    return (part.state.view() for part in _stretches(record, count) if part.completes_round)


def record_seen(record: Record, count: int, *, over: bool) -> Record:
    """Up to `count` completed rounds, less dropped rounds and whatever was taken back.

    Nobody saw those either, and a voided secret may well be typed again for the open round.
    """
    state, kept = record.start(), []
    moves = [move for part in _stretches(record, count) for move in part.moves]
    for move in [*moves, Finish()] if over else moves:
        # A leaving that no longer falls in an open round can end the match a little sooner.
        if not state.over:
            state = state.apply(move)
            kept.append(move.to_json())
    return replace(record, moves=kept)


def _stretches(record: Record, count: int) -> Iterator[_Stretch]:
    for part in _all_stretches(record):
        if part.completes_round and part.state.table.completed > count:
            return
        yield part


def _all_stretches(record: Record) -> list[_Stretch]:
    before = state = record.start()
    parts: list[_Stretch] = []
    moves: list[Move] = []
    if_dropped = (0, moves)
    for move in _without_slips(record):
        state = state.apply(move)
        moves.append(move)
        if state.round_open:
            continue
        completes = state.table.completed > before.table.completed
        leavings: list[Move] = [*map(Leave, sorted(state.table.away - before.table.away))]
        if completes:
            if_dropped = (len(parts), leavings)
        elif isinstance(move, Annul):
            at, left = if_dropped
            parts[at], moves = parts[at]._replace(moves=left, completes_round=False), []
        elif moves[0].opens_round or isinstance(move, Finish):
            moves = leavings
        parts.append(_Stretch(moves, state, completes))
        moves, before = [], state
    return parts


def _without_slips(record: Record) -> list[Move]:
    """As if what was taken back or corrected had never been played. The record replays."""
    moves: list[Move] = []
    for move in map(record.start().read_move, record.moves):
        if isinstance(move, TakeBack):
            del moves[_last_slip(moves, move.by)]
        elif isinstance(move, CorrectVote):
            moves[_last_slip(moves, move.by)] = Vote(move.by, move.letter)
        else:
            moves.append(move)
    return moves


def _last_slip(moves: list[Move], name: str) -> int:
    def is_theirs(move: Move) -> bool:
        by = getattr(move, "by", None) or ""
        return move.may_be_taken_back and name_key(by) == name_key(name)

    return next(at for at in reversed(range(len(moves))) if is_theirs(moves[at]))
