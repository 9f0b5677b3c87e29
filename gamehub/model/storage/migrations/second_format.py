"""Fills in what format 2 adds to the rows of format 1."""

import json
import sqlite3
from typing import Any

from gamehub.model.engine.record import Record
from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables import fingerprints, rows
from gamehub.model.words.letters import entry_key

_DERIVED = (
    """UPDATE matches SET streak = ifnull(
        (SELECT max(streak) FROM seats WHERE match = number), 0)""",
    "UPDATE seats SET tally = tally(game, player, won)",
    "DELETE FROM standings",
    """INSERT INTO standings SELECT game, player, count(*), sum(won), sum(tally)
        FROM seats WHERE played GROUP BY game, player""",
    "UPDATE lists SET size = (SELECT count(*) FROM entries WHERE list = id)",
)
_NO_CHECKSUM = -1


def convert(connection: sqlite3.Connection) -> None:
    _convert_entries(connection)
    _number_drafts(connection)
    _fill_moves_checksums(connection)
    connection.create_function("tally", 3, rows.tally)
    for statement in _DERIVED:
        connection.execute(statement)
    people = rows.SETTINGS, rows.PLAYERS, rows.MATCHES, rows.SEATS, rows.DRAFTS
    for table in (*people, rows.LISTS, rows.ENTRIES, rows.USED_WORDS, rows.POOLS):
        _fill_checksums(connection, table)


def _fill_checksums(connection: sqlite3.Connection, table: rows.SqlTable[Any]) -> None:
    function = f"checksum_of_{table.name}"
    connection.create_function(function, -1, lambda *values: table.checksum(values))
    connection.execute(f"UPDATE {table.name} SET checksum = {function}({table.older_columns})")


def _convert_entries(connection: sqlite3.Connection) -> None:
    old = connection.execute("SELECT list, word, hint FROM old_entries ORDER BY number").fetchall()
    query = "INSERT OR IGNORE INTO entries VALUES (NULL, ?, ?, ?, ?, 0)"
    connection.executemany(query, ((own, entry_key(word), word, hint) for own, word, hint in old))


def _number_drafts(connection: sqlite3.Connection) -> None:
    query = """SELECT row_number() OVER (PARTITION BY match, player, kind ORDER BY number) - 1,
        number FROM drafts"""
    places = connection.execute(query).fetchall()
    connection.executemany("UPDATE drafts SET place = ? WHERE number = ?", places)


def _fill_moves_checksums(connection: sqlite3.Connection) -> None:
    """Sets each match's checksum of moves: a failing one if they do not give its fingerprint."""
    query = "SELECT number, game, players, options, fingerprint FROM matches"
    for number, game, players, options, fingerprint in connection.execute(query).fetchall():
        moves = rows.stored_moves(connection, number)
        try:
            setup = Record(game, tuple(json.loads(players)), json.loads(options))
            found = fingerprints.chained(fingerprints.of_setup(setup), map(json.loads, moves))
        except (Refusal, ValueError, KeyError, TypeError):
            found = None
        checksum = rows.moves_checksum(moves) if found == fingerprint else _NO_CHECKSUM
        query = "UPDATE matches SET moves_checksum = ? WHERE number = ?"
        connection.execute(query, (checksum, number))
