"""The part of a record that the table has seen: what may be shown again, or given to others."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gamehub.model.letters import name_key
from gamehub.model.moves import Finish, Join, Leave, Move, TakeBack
from gamehub.model.record import Record
from gamehub.model.state import State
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
    state, completed = record.start(), 0
    moves: list[Move] = []
    for move in _without_slips(record):
        state = state.apply(move)
        moves.append(move)
        if state.table.completed > count:
            return
        if not state.round_open:
            completes = state.table.completed > completed
            seating: list[Move] = [m for m in moves if isinstance(m, Join | Leave)]
            yield _Stretch(moves if completes else seating, state, completes)
            moves, completed = [], state.table.completed


def _without_slips(record: Record) -> list[Move]:
    """As if what was taken back had never been played. The record is one that replays."""
    moves: list[Move] = []
    for move in map(record.start().read_move, record.moves):
        if isinstance(move, TakeBack):
            del moves[next(at for at in reversed(range(len(moves))) if _undoes(move, moves[at]))]
        else:
            moves.append(move)
    return moves


def _undoes(take_back: TakeBack, move: Move) -> bool:
    by = getattr(move, "by", None) or ""
    return move.may_be_taken_back and name_key(by) == name_key(take_back.by)
