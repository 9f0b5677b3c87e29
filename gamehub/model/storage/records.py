"""Saving and loading a match's setup and moves, with what is derived from them."""

import json
import time
from typing import NamedTuple

from gamehub.model.fields import Json
from gamehub.model.record import Record
from gamehub.model.state import State
from gamehub.model.storage import fingerprints, seats, transfer
from gamehub.model.storage.database import Database
from gamehub.model.storage.lists import Lists
from gamehub.model.storage.players import Players
from gamehub.model.storage.progress import Progress, unwatched
from gamehub.model.storage.rows import (
    MATCHES,
    SEATS,
    MatchRow,
    add_moves,
    moves_checksum,
    moves_of,
)

as_stored = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class _Replayed(NamedTuple):
    moves: list[bytes]
    fingerprint: str
    state: State


def _replayed(record: Record, progress: Progress = unwatched) -> _Replayed:
    moves: list[bytes] = []
    fingerprint, state = fingerprints.of_setup(record), record.start()
    for move, after in record.steps():
        progress(len(moves), len(record.moves))
        written, state = move.to_json(), after
        moves.append(as_stored(written).encode())
        fingerprint = fingerprints.chained(fingerprint, [written])
    return _Replayed(moves, fingerprint, state)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _row(self, number: int) -> MatchRow | None:
        return next(iter(self._database.read(MATCHES, "WHERE number = ?", number)), None)

    def add(self, record: Record, progress: Progress = unwatched) -> tuple[int, bool]:
        """The match's number, and whether it is new here. A refused move adds nothing."""
        database, (moves, fingerprint, state) = self._database, _replayed(record, progress)
        identity = record.id or fingerprint[:32]
        with database.transaction():
            known = database.read(MATCHES, "WHERE id = ?", identity)
            if not known and record.id is None:
                known = database.read(MATCHES, "WHERE fingerprint = ? LIMIT 1", fingerprint)
            if known:
                return known[0].number, False
            number, date = transfer.next_number(database.connection), record.date or time.time()
            setup = record.game, as_stored(record.players), as_stored(record.options)
            row = MatchRow(number, identity, *setup, date, fingerprint, moves_checksum(moves))
            database.write(f"INSERT {MATCHES.into}", *row, MATCHES.checksum(row))
            add_moves(database.connection, number, 1, moves)
            self.summarise(number, state)
        return number, True

    def rewrite(self, number: int, record: Record) -> None:
        """Puts another record of the same match in its place."""
        moves, fingerprint, state = _replayed(record)
        with self._database.transaction():
            if row := self._row(number):
                self.replace_moves(row, as_stored(record.players), moves, fingerprint)
                self.summarise(number, state)

    def replace_moves(
        self, row: MatchRow, players: str, moves: list[bytes], fingerprint: str, **fields: object
    ) -> MatchRow:
        """Takes them on trust. `fields` are changed along with them."""
        database = self._database
        with database.transaction():
            database.write("DELETE FROM moves WHERE match = ?", row.number)
            add_moves(database.connection, row.number, 1, moves)
            fields |= {"fingerprint": fingerprint, "moves_checksum": moves_checksum(moves)}
            return database.change(MATCHES, row, players=players, **fields)

    def fingerprint(self, number: int) -> str | None:
        """It changes whenever the match's setup or moves do."""
        row = self._row(number)
        return row.fingerprint if row else None

    def append(self, number: int, first: int, moves: list[Json]) -> str:
        """Gives the new fingerprint."""
        database, stored = self._database, [as_stored(move).encode() for move in moves]
        with database.transaction():
            [row] = database.read(MATCHES, "WHERE number = ?", number)
            add_moves(database.connection, number, first, stored)
            database.playing = number
            return database.change(
                MATCHES,
                row,
                fingerprint=fingerprints.chained(row.fingerprint, moves),
                moves_checksum=moves_checksum(stored, row.moves_checksum),
                date=time.time(),
            ).fingerprint

    def seat(self, number: int, game: str, name: str) -> None:
        """Ties a newcomer to the match at once, as its summary may be waiting for a reveal."""
        with self._database.transaction():
            if (row := self._row(number)) and name not in json.loads(row.computers):
                SEATS.add(self._database.connection, [seats.newcomer(number, game, name)])

    def summarise(self, number: int, state: State, *, live: bool = False) -> None:
        """Brings the history and the standings up to this state."""
        database = self._database
        summary = as_stored(
            {
                "variant": state.options.to_json().get("variant", ""),
                "scores": state.scores,
                "places": state.places,
                "winners": state.winners,
                "completed": state.table.completed,
                "rounds": state.rounds,
            }
        )
        [row] = database.read(MATCHES, "WHERE number = ?", number)
        if (summary, state.over) == (row.summary, row.over):
            return
        counts = state.over and state.competitive and state.ranked and state.table.completed
        with database.transaction():
            row = database.change(
                MATCHES,
                row,
                summary=summary,
                over=state.over,
                ended_here=(time.time() if live else row.ended_here) if counts else None,
                streak=state.best_streak,
                computers=as_stored(list(state.computers)),
            )
            Players(database).saw(seats.people_in(row), row.date)
            Lists(database).played(state.options.words.lists, row.date)
            seats.seat_again(database.connection, row)

    def load(self, number: int, *, drawings: bool = True) -> Record | None:
        """None if it has been deleted meanwhile. Without `drawings`, every sheet is blank."""
        with self._database.reading() as connection:
            if (row := self._row(number)) is None:
                return None
            stored = moves_of(connection, row)
        moves = []
        stored.reverse()
        while stored:  # Each is let go as it is parsed, or a long match would be held twice.
            moves.append(move := json.loads(stored.pop().decode()))
            if not drawings:
                move.pop("drawing", None)
        setup = tuple(json.loads(row.players)), json.loads(row.options)
        return Record(row.game, *setup, moves, row.id, row.date)

    def reveal(self, number: int) -> int | None:
        row = self._row(number)
        return row.reveal if row else None

    def set_reveal(self, number: int, step: int | None) -> None:
        with self._database.transaction():
            if row := self._row(number):
                self._database.change(MATCHES, row, reveal=None if step is None else int(step))
