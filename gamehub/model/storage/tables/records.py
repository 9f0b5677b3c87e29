"""Saving and loading a match's setup and moves, with what is derived from them."""

import json
import time
from enum import Enum, auto
from typing import NamedTuple

from gamehub.model.engine import copies
from gamehub.model.engine.fields import Json
from gamehub.model.engine.record import Record
from gamehub.model.engine.renaming import renamed_record
from gamehub.model.engine.state import State
from gamehub.model.people.names import told_apart
from gamehub.model.storage.database import Database
from gamehub.model.storage.progress import Progress, no_progress
from gamehub.model.storage.safety import transfer
from gamehub.model.storage.tables import fingerprints, order, seats
from gamehub.model.storage.tables.circles import Circles
from gamehub.model.storage.tables.drafts import LASTING, Draft, discard_drafts
from gamehub.model.storage.tables.lists import Lists
from gamehub.model.storage.tables.players import Players
from gamehub.model.storage.tables.rows import (
    MATCHES,
    SEATS,
    MatchRow,
    add_moves,
    as_stored,
    moves_checksum,
    moves_of,
    replace_moves,
)
from gamehub.model.storage.tables.summaries import summary_of


class Arrival(Enum):
    """What became of a record that was added."""

    ALREADY_THERE = auto()
    ADDED = auto()
    EXTENDED = auto()


class _Replayed(NamedTuple):
    moves: list[bytes]
    fingerprint: str
    state: State


def _replayed(record: Record, progress: Progress = no_progress) -> _Replayed:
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

    def add(self, record: Record, progress: Progress = no_progress) -> tuple[int, Arrival]:
        """Saves a record, or extends its saved copy, and gives its number. A Refusal saves none.

        A new one goes to the circle that it names, or else to the current one.
        """
        database, replayed = self._database, _replayed(record, progress)
        identity = record.id or replayed.fingerprint[:32]
        if unclear := told_apart(replayed.state.table.roster):
            find = replayed.state.table.find
            record = renamed_record(record, lambda name: unclear.get(find(name) or "", name))
            replayed = _replayed(record, progress)
        moves, fingerprint, state = replayed
        with database.transaction():
            known = database.read(MATCHES, "WHERE id = ?", identity)
            if not known and record.id is None:
                known = database.read(MATCHES, "WHERE fingerprint = ? LIMIT 1", fingerprint)
            if known:
                same = record.id is None or known[0].fingerprint == fingerprint
                grew = not same and self._extend(known[0], record)
                return known[0].number, Arrival.EXTENDED if grew else Arrival.ALREADY_THERE
            number, date = transfer.next_number(database.connection), record.date or time.time()
            setup = record.game, as_stored(record.players), as_stored(record.options)
            row = MatchRow(number, identity, *setup, date, fingerprint, moves_checksum(moves))
            circles, named = Circles(database), record.circle
            row = row._replace(
                circle=circles.current.id if named is None else circles.called(named)
            )
            database.write(f"INSERT {MATCHES.into}", *row, MATCHES.checksum(row))
            add_moves(database.connection, number, 1, moves)
            if record.date is None:
                order.put_last(database.connection, number)
            self.summarise(number, state)
        return number, Arrival.ADDED

    def _extend(self, row: MatchRow, given: Record) -> bool:
        database, stored = self._database, self.load(row.number)
        assert stored is not None
        if (longer := copies.extended(stored, given)) is None:
            return False
        moves, fingerprint, state = _replayed(longer)
        follows_on = longer.moves[: len(stored.moves)] == stored.moves
        added = longer.moves[len(stored.moves) if follows_on else 0 :]
        for author in {name for move in added for name in state.read_move(move).drafts_ended}:
            discard_drafts(database, row.number, author)
        replace_moves(
            database.connection,
            row,
            moves,
            options=as_stored(longer.options),
            fingerprint=fingerprint,
            date=max(row.date, longer.date or time.time()),
            reveal=None if added else row.reveal,
        )
        if added:
            self.summarise(row.number, state)
        return True

    def circle(self, number: int) -> str:
        """The id of the circle that a saved match is in."""
        [row] = self._database.read(MATCHES, "WHERE number = ?", number)
        return row.circle

    def fingerprint(self, number: int) -> str | None:
        """The match's hash, which changes whenever its setup or moves do."""
        found: str | None = self._database.value(
            "SELECT fingerprint FROM matches WHERE number = ?", number
        )
        return found

    def append(self, number: int, first: int, moves: list[Json]) -> str:
        """Saves moves from position `first` on, and gives the new fingerprint."""
        database, stored = self._database, [as_stored(move).encode() for move in moves]
        with database.transaction():
            [row] = database.read(MATCHES, "WHERE number = ?", number)
            add_moves(database.connection, number, first, stored)
            database.playing = number
            row = database.change(
                MATCHES,
                row,
                fingerprint=fingerprints.chained(row.fingerprint, moves),
                moves_checksum=moves_checksum(stored, row.moves_checksum),
                date=time.time(),
            )
            order.put_last(database.connection, number)
        return row.fingerprint

    def seat(self, number: int, name: str) -> None:
        """Ties a newcomer to the match at once, as its summary may be waiting for a reveal."""
        with self._database.transaction():
            if (row := self._row(number)) and name not in json.loads(row.computers):
                SEATS.add(self._database.connection, [seats.seat_in(row, name)])

    def summarise(self, number: int, state: State, *, live: bool = False) -> None:
        """Brings the history and the standings up to this state."""
        database, summary = self._database, summary_of(state)
        [row] = database.read(MATCHES, "WHERE number = ?", number)
        if (summary, state.over) == (row.summary, row.over):
            return
        with database.transaction():
            row = database.change(
                MATCHES,
                row,
                summary=summary,
                over=state.over,
                ended_here=(time.time() if live else row.ended_here) if state.winners else None,
                streak=state.best_streak,
                computers=as_stored(list(state.computers)),
            )
            moment = database.value(f"SELECT {order.MOMENT} FROM matches WHERE number = ?", number)
            Players(database, row.circle).mark_seen(seats.people_in(row), moment)
            Lists(database).played(state.options.words.lists, moment)
            seats.rewrite_seats(database.connection, row)
            if state.options.has_report:
                self._report(number).replace(state.report)

    def _report(self, number: int) -> Draft:
        return Draft(self._database, number, "", f"{LASTING}report")

    def report(self, number: int) -> Json:
        """A match's report, as of its summary. Only one that was lost to damage needs a replay."""
        for stored in self._report(number).steps():
            return dict(stored)
        record = self.load(number)
        assert record is not None
        return record.replay().report

    def load(self, number: int, *, drawings: bool = True) -> Record | None:
        """A match's record, or None if it is gone. Without `drawings`, every drawing is blank."""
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
