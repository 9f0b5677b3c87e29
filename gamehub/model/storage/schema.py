"""The database's layout. A released migration is never edited: a new one is added."""

import sqlite3

from gamehub.model.storage.errors import Damaged, TooNew

APPLICATION_ID = 0x47487562  # "GHub"

_FIRST = (
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE players (
        key TEXT PRIMARY KEY, name TEXT NOT NULL, look INTEGER NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0, last_seen REAL NOT NULL DEFAULT 0) WITHOUT ROWID""",
    """CREATE TABLE matches (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        players TEXT NOT NULL, options TEXT NOT NULL, fingerprint TEXT NOT NULL DEFAULT '',
        summary TEXT NOT NULL DEFAULT '', over INTEGER NOT NULL DEFAULT 0, reveal INTEGER,
        date REAL NOT NULL, ended_here REAL)""",
    "CREATE INDEX matches_by_fingerprint ON matches (fingerprint)",
    "CREATE INDEX matches_by_date ON matches (date)",
    "CREATE INDEX matches_unfinished ON matches (date) WHERE NOT over",
    "CREATE INDEX matches_by_end ON matches (ended_here) WHERE ended_here IS NOT NULL",
    """CREATE TABLE moves (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, position INTEGER NOT NULL,
        move TEXT NOT NULL, PRIMARY KEY (match, position))""",
    """CREATE TABLE drafts (
        number INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        player TEXT NOT NULL, kind TEXT NOT NULL, step TEXT NOT NULL)""",
    "CREATE INDEX drafts_by_player ON drafts (match, player, kind)",
    """CREATE TABLE seats (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, player TEXT NOT NULL,
        game TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
        streak INTEGER NOT NULL, PRIMARY KEY (match, player)) WITHOUT ROWID""",
    "CREATE INDEX seats_by_player ON seats (player, streak)",
    # Running totals of `seats`, so that the scores open at once however long the history is.
    """CREATE TABLE standings (
        game TEXT NOT NULL, player TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
        PRIMARY KEY (game, player)) WITHOUT ROWID""",
    """CREATE TRIGGER seat_added AFTER INSERT ON seats WHEN new.played BEGIN
        INSERT INTO standings VALUES (new.game, new.player, 1, new.won)
        ON CONFLICT (game, player) DO UPDATE SET played = played + 1, won = won + new.won; END""",
    """CREATE TRIGGER seat_removed AFTER DELETE ON seats WHEN old.played BEGIN
        UPDATE standings SET played = played - 1, won = won - old.won
        WHERE game = old.game AND player = old.player;
        DELETE FROM standings WHERE game = old.game AND player = old.player AND played = 0; END""",
    "CREATE TABLE lists (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY, list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        folded TEXT NOT NULL, word TEXT NOT NULL, hint TEXT NOT NULL, UNIQUE (list, folded))""",
    """CREATE TABLE used_words (
        game TEXT NOT NULL, folded TEXT NOT NULL, turn INTEGER NOT NULL,
        PRIMARY KEY (game, folded)) WITHOUT ROWID""",
    "CREATE TABLE pools (name TEXT PRIMARY KEY, refilled INTEGER NOT NULL) WITHOUT ROWID",
)

MIGRATIONS: list[tuple[str, ...]] = [_FIRST]


def version_of(connection: sqlite3.Connection) -> int:
    """0 for an empty file. Only reads."""
    application, version, tables = connection.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if version > len(MIGRATIONS) and application in (APPLICATION_ID, 0):
        raise TooNew
    if (tables or version) and (application != APPLICATION_ID or version < 1):
        raise Damaged
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    """All of it or none. The version is read under the lock, as two programs may start at once."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version_of(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def check_whole(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged
