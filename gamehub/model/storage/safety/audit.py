"""Checks a whole database: its structure, every checksum, and that its parts add up."""

import sqlite3
from typing import Any

from gamehub.model.storage.connections import snapshot, wide_cache
from gamehub.model.storage.errors import Damaged, errors_as_damage
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.progress import Progress, no_progress, stage
from gamehub.model.storage.tables import rows

_AT_ONCE = 200
_SMALL: tuple[rows.SqlTable[Any], ...] = (
    rows.SETTINGS,
    rows.CIRCLES,
    rows.PLAYERS,
    rows.LISTS,
    rows.POOLS,
)
_LARGE: tuple[rows.SqlTable[Any], ...] = (rows.SEATS, rows.DRAFTS, rows.ENTRIES, rows.USED_WORDS)
_TOTALS = """SELECT circle, game, player, count(*), sum(won) FROM seats WHERE played
    GROUP BY circle, game, player"""
_MISMATCHES = (
    "SELECT 1 FROM lists WHERE size != (SELECT count(*) FROM entries WHERE list = id)",
    "SELECT 1 FROM drafts GROUP BY match, player, kind HAVING count(*) != max(place) + 1",
    "SELECT circle, player FROM standings EXCEPT SELECT circle, key FROM players",
    "SELECT circle FROM players UNION SELECT circle FROM matches EXCEPT SELECT id FROM circles",
    "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM circles)",
    "SELECT 1 FROM seats WHERE match NOT IN (SELECT number FROM matches)",
)


def check_essentials(connection: sqlite3.Connection) -> None:
    """Checks only what the home screen and the scores need, so a long history takes no longer."""
    with errors_as_damage(), snapshot(connection):
        schema.check_layout(connection)
        rows.ledger_of(connection)
        rows.standings_of(connection)
        for table in _SMALL:
            table.check(connection.execute(table.select))


def check(connection: sqlite3.Connection, progress: Progress = no_progress) -> None:
    """Checks all of a database in the present format. Raises Damaged."""
    with errors_as_damage(), wide_cache(connection), snapshot(connection):
        check_essentials(connection)
        progress(0, 1)
        schema.check_whole(connection)
        for done, table in enumerate(_LARGE):
            stored = connection.execute(table.select)
            while some := stored.fetchmany(_AT_ONCE):
                stage(progress, 0.4, 0.6)(done, len(_LARGE))
                table.check(some)
        [(count,)] = connection.execute("SELECT count(*) FROM matches").fetchall()
        report = stage(progress, 0.6, 1)
        for done, match in enumerate(rows.MATCHES.each(connection)):
            report(done, count)
            rows.moves_of(connection, match)
        if set(connection.execute(_TOTALS)) != set(rows.standings_of(connection)):
            raise Damaged
        if any(connection.execute(f"{query} LIMIT 1").fetchall() for query in _MISMATCHES):
            raise Damaged
