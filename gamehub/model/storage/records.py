"""Saving and loading a match's setup and moves, with what is derived from them."""

import json
import time
from collections.abc import Sequence
from hashlib import sha256

from gamehub.model.fields import Json
from gamehub.model.letters import name_key
from gamehub.model.record import Record
from gamehub.model.state import State
from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import Damaged
from gamehub.model.storage.players import Players


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _chained(fingerprint: str, values: Sequence[object]) -> str:
    """Each value is hashed with the hash so far, so that a move costs the same in any round."""
    for value in values:
        fingerprint = sha256((fingerprint + json.dumps(value, sort_keys=True)).encode()).hexdigest()
    return fingerprint


def _checked(record: Record) -> tuple[list[Json], State]:
    moves, state = [], record.start()
    for move, after in record.steps():
        moves.append(move.to_json())
        state = after
    return moves, state


def _setup(record: Record, state: State) -> list[object]:
    return [record.game, record.players, state.options.to_json()]


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, record: Record) -> tuple[int, bool]:
        """The match's number, and whether it is new here. A refused move adds nothing."""
        database, (moves, state) = self._database, _checked(record)
        fingerprint = _chained("", [_setup(record, state), *moves])
        identity = record.id or fingerprint[:32]
        with database.transaction():
            known = database.value("SELECT number FROM matches WHERE id = ?", identity)
            if known is None and record.id is None:
                query = "SELECT number FROM matches WHERE fingerprint = ?"
                known = database.value(query, fingerprint)
            if known is not None:
                return known, False
            number = database.write(
                "INSERT INTO matches (id, game, players, options, date) VALUES (?, ?, '', ?, ?)",
                *(identity, record.game, _text(record.options), record.date or time.time()),
            )
            self._fill(number, record, moves, fingerprint)
            self.summarise(number, state)
        return number, True

    def rewrite(self, number: int, record: Record) -> None:
        """Puts another record of the same match in its place."""
        moves, state = _checked(record)
        with self._database.transaction():
            self._database.write("DELETE FROM moves WHERE match = ?", number)
            self._fill(number, record, moves, _chained("", [_setup(record, state), *moves]))
            self.summarise(number, state)

    def _fill(self, number: int, record: Record, moves: list[Json], fingerprint: str) -> None:
        query = "UPDATE matches SET players = ?, fingerprint = ? WHERE number = ?"
        self._database.write(query, _text(record.players), fingerprint, number)
        self._insert_moves(number, 1, moves)

    def _insert_moves(self, number: int, first: int, moves: list[Json]) -> None:
        rows = [(number, position, _text(move)) for position, move in enumerate(moves, first)]
        self._database.write_many("INSERT INTO moves VALUES (?, ?, ?)", rows)

    def fingerprint(self, number: int) -> str | None:
        """It changes whenever the match's setup or moves do."""
        found: str | None = self._database.value(
            "SELECT fingerprint FROM matches WHERE number = ?", number
        )
        return found

    def append(self, number: int, first: int, moves: list[Json]) -> str:
        """Gives the new fingerprint."""
        with self._database.transaction():
            self._insert_moves(number, first, moves)
            after = _chained(self.fingerprint(number) or "", moves)
            query = "UPDATE matches SET fingerprint = ?, date = ? WHERE number = ?"
            self._database.write(query, after, time.time(), number)
        return after

    def seat(self, number: int, game: str, name: str) -> None:
        """Ties a newcomer to the match at once, as its summary may be waiting for a reveal."""
        query = "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, 0, 0, 0)"
        self._database.write(query, number, name_key(name), game)

    def summarise(self, number: int, state: State, *, live: bool = False) -> None:
        """Brings the history and the standings up to this state."""
        database, winners = self._database, state.winners
        summary = _text(
            {
                "variant": state.options.to_json().get("variant", ""),
                "scores": state.scores,
                "places": state.places,
                "winners": winners,
                "completed": state.table.completed,
                "rounds": state.rounds,
            }
        )
        query = "SELECT summary, over, date FROM matches WHERE number = ?"
        [(old_summary, was_over, date)] = database.rows(query, number)
        if (summary, state.over) == (old_summary, was_over):
            return
        with database.transaction():
            query = "UPDATE matches SET summary = ?, over = ? WHERE number = ?"
            database.write(query, summary, state.over, number)
            if live and state.over and state.competitive and state.table.completed:
                query = "UPDATE matches SET ended_here = ? WHERE number = ?"
                database.write(query, time.time(), number)
            Players(database).saw(state.table.roster, date)
            database.write("DELETE FROM seats WHERE match = ?", number)
            database.write_many(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                [
                    (number, name_key(n), state.game, state.over, n in winners, state.best_streak)
                    for n in state.table.roster
                ],
            )

    def load(self, number: int, *, drawings: bool = True) -> Record | None:
        """None if it has been deleted meanwhile. Without `drawings`, every sheet is blank."""
        column = "move" if drawings else "json_remove(move, '$.drawing')"
        query = "SELECT game, players, options, id, date FROM matches WHERE number = ?"
        for game, players, options, identity, date in self._database.rows(query, number):
            query = f"SELECT {column} FROM moves WHERE match = ? ORDER BY position"
            try:
                moves = [json.loads(move) for (move,) in self._database.rows(query, number)]
                setup = tuple(json.loads(players)), json.loads(options)
            except ValueError:
                raise Damaged from None
            return Record(game, *setup, moves, identity, date)
        return None

    def reveal(self, number: int) -> int | None:
        step: int | None = self._database.value(
            "SELECT reveal FROM matches WHERE number = ?", number
        )
        return step

    def set_reveal(self, number: int, step: int | None) -> None:
        self._database.write("UPDATE matches SET reveal = ? WHERE number = ?", step, number)
