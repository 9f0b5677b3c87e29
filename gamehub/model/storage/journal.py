"""Folding the journal into the database, never while another connection can write.

Before 3.51.3, SQLite can lose what is written just as a checkpoint starts. So every checkpoint is
made here, under the write lock. docs/contributing/storage.md has the reasoning.
"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from gamehub.model.storage.connections import DATABASE, JOURNAL, connect

# It is folded in when it grows past this, and cut back to this by the next write.
LIMIT = 4 * 2**20
_SECONDS_BETWEEN_TRIES = 0.02


def fold(connection: sqlite3.Connection, folder: Path) -> bool:
    """Copies the journal into the database. False, at once, if a writer or reader is in the way."""
    # A connection cannot checkpoint in a transaction of its own, so a second one holds the lock.
    with closing(connect(folder / DATABASE, timeout=0, query="mode=rw")) as holder:
        try:
            holder.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return False
        [(busy, pages, folded)] = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    return not busy and folded == pages


def empty(connection: sqlite3.Connection, folder: Path) -> bool:
    """Leaves none of the old pages in the journal. False if another program goes on reading it.

    A TRUNCATE checkpoint would do this, but it runs without the write lock if it cannot get it.
    """
    if _setting(connection, "journal_mode") != "wal":
        return True
    deadline = time.monotonic() + int(_setting(connection, "busy_timeout")) / 1000
    # One page and its headers, which some disks need written twice.
    almost_empty = 3 * int(_setting(connection, "page_size"))
    connection.execute("PRAGMA journal_size_limit = 0")
    try:
        while True:
            if fold(connection, folder):
                # It changes nothing, but a write is what starts the journal anew and cuts it.
                connection.execute(f"PRAGMA user_version = {_setting(connection, 'user_version')}")
                if (folder / JOURNAL).stat().st_size < almost_empty:
                    return True
            if time.monotonic() > deadline:
                return False
            time.sleep(_SECONDS_BETWEEN_TRIES)
    finally:
        connection.execute(f"PRAGMA journal_size_limit = {LIMIT}")


def _setting(connection: sqlite3.Connection, name: str) -> str:
    return str(connection.execute(f"PRAGMA {name}").fetchall()[0][0])
