"""The database's layout. A released migration is never edited: a new one is added."""

import os
import sqlite3
from binascii import crc32
from collections.abc import Callable, Iterable

from gamehub.model.storage.errors import Damaged, TooNew, errors_as_damage
from gamehub.model.storage.tables.rows import CIRCLES, FIRST_CIRCLE, LEDGER, CircleRow, Ledger

APPLICATION_ID = 0x47487562  # "GHub"
_Migration = tuple[str | Callable[[sqlite3.Connection], None], ...]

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


def _holds_anything(connection: sqlite3.Connection) -> bool:
    """Whether there are rows to convert. A new database has none, and need not load the rules."""
    held = """SELECT 1 FROM settings UNION ALL SELECT 1 FROM players UNION ALL SELECT 1 FROM matches
        UNION ALL SELECT 1 FROM lists UNION ALL SELECT 1 FROM used_words LIMIT 1"""
    return bool(connection.execute(held).fetchall())


def _add_checksums(connection: sqlite3.Connection) -> None:
    LEDGER.add(connection, [Ledger(os.urandom(8).hex(), 0)])
    if _holds_anything(connection):
        from gamehub.model.storage.migrations.second_format import convert

        with errors_as_damage():
            convert(connection)


def correct_results(connection: sqlite3.Connection) -> None:
    """Corrects the places and names in rows that may have been written in format 2."""
    if _holds_anything(connection):
        from gamehub.model.storage.migrations.third_format import convert

        with errors_as_damage():
            convert(connection)


def _add_first_circle(connection: sqlite3.Connection) -> None:
    CIRCLES.add(connection, [CircleRow(FIRST_CIRCLE, chosen=1)])


def _columns(table: str, *columns: str) -> tuple[str, ...]:
    added = (*columns, "checksum INTEGER NOT NULL DEFAULT 0")
    return tuple(f"ALTER TABLE {table} ADD COLUMN {column}" for column in added)


_SECOND: _Migration = (
    "CREATE TABLE ledger (identity TEXT NOT NULL, saves INTEGER NOT NULL, checksum INTEGER)",
    *_columns("settings"),
    *_columns("players"),
    *_columns(
        "matches",
        "moves_checksum INTEGER NOT NULL DEFAULT 0",
        "streak INTEGER NOT NULL DEFAULT 0",
        "computers TEXT NOT NULL DEFAULT '[]'",
    ),
    *_columns("drafts", "place INTEGER NOT NULL DEFAULT 0"),
    *_columns("seats", "tally INTEGER NOT NULL DEFAULT 0"),
    *_columns("standings"),
    *_columns("lists", "size INTEGER NOT NULL DEFAULT 0", "touched REAL NOT NULL DEFAULT 0"),
    *_columns("used_words"),
    *_columns("pools"),
    "DROP TRIGGER seat_added",
    """CREATE TRIGGER seat_added AFTER INSERT ON seats WHEN new.played BEGIN
        INSERT INTO standings VALUES (new.game, new.player, 1, new.won, new.tally)
        ON CONFLICT (game, player) DO UPDATE
        SET played = played + 1, won = won + new.won, checksum = checksum + new.tally; END""",
    "DROP TRIGGER seat_removed",
    """CREATE TRIGGER seat_removed AFTER DELETE ON seats WHEN old.played BEGIN
        UPDATE standings
        SET played = played - 1, won = won - old.won, checksum = checksum - old.tally
        WHERE game = old.game AND player = old.player;
        DELETE FROM standings WHERE game = old.game AND player = old.player AND played = 0; END""",
    "CREATE TABLE old_entries AS SELECT number, list, word, hint FROM entries",
    "DROP TABLE entries",
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY, list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        key TEXT NOT NULL, word TEXT NOT NULL, hint TEXT NOT NULL, checksum INTEGER NOT NULL,
        UNIQUE (list, key))""",
    _add_checksums,
    "DROP TABLE old_entries",
)

_THIRD: _Migration = (
    "ALTER TABLE lists ADD COLUMN articles TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN topic TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE entries ADD COLUMN correction TEXT NOT NULL DEFAULT ''",
    # It only orders the history, and its index vouches for it, so it is in no checksum.
    "ALTER TABLE matches ADD COLUMN ahead REAL NOT NULL DEFAULT 0",
    """CREATE TABLE circles (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, chosen INTEGER NOT NULL,
        checksum INTEGER NOT NULL) WITHOUT ROWID""",
    _add_first_circle,
    "ALTER TABLE matches ADD COLUMN circle TEXT NOT NULL DEFAULT ''",
    "DROP INDEX matches_by_date",
    "CREATE INDEX matches_by_date ON matches (circle, date + ahead)",
    "DROP INDEX matches_unfinished",
    "CREATE INDEX matches_unfinished ON matches (circle, date + ahead) WHERE NOT over",
    "DROP INDEX matches_by_end",
    "CREATE INDEX matches_by_end ON matches (circle, ended_here) WHERE ended_here IS NOT NULL",
    "ALTER TABLE seats ADD COLUMN circle TEXT NOT NULL DEFAULT ''",
    "DROP INDEX seats_by_player",
    "CREATE INDEX seats_by_player ON seats (circle, player, streak)",
    "CREATE TABLE old_players AS SELECT * FROM players",
    "DROP TABLE players",
    # The key comes first, or SQLite 3.40 finds fault with a sound table that has no rowid.
    """CREATE TABLE players (
        circle TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, look INTEGER NOT NULL,
        removed INTEGER NOT NULL, last_seen REAL NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (circle, key)) WITHOUT ROWID""",
    "INSERT INTO players SELECT '', * FROM old_players",
    "DROP TABLE old_players",
    "DROP TRIGGER seat_added",
    "DROP TRIGGER seat_removed",
    "CREATE TABLE old_standings AS SELECT * FROM standings",
    "DROP TABLE standings",
    """CREATE TABLE standings (
        circle TEXT NOT NULL, game TEXT NOT NULL, player TEXT NOT NULL, played INTEGER NOT NULL,
        won INTEGER NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (circle, game, player)) WITHOUT ROWID""",
    "INSERT INTO standings SELECT '', * FROM old_standings",
    "DROP TABLE old_standings",
    """CREATE TRIGGER seat_added AFTER INSERT ON seats WHEN new.played BEGIN
        INSERT INTO standings VALUES (new.circle, new.game, new.player, 1, new.won, new.tally)
        ON CONFLICT (circle, game, player) DO UPDATE
        SET played = played + 1, won = won + new.won, checksum = checksum + new.tally; END""",
    """CREATE TRIGGER seat_removed AFTER DELETE ON seats WHEN old.played BEGIN
        UPDATE standings
        SET played = played - 1, won = won - old.won, checksum = checksum - old.tally
        WHERE circle = old.circle AND game = old.game AND player = old.player;
        DELETE FROM standings
        WHERE circle = old.circle AND game = old.game AND player = old.player AND played = 0;
        END""",
    # The room has these now, in a file of its own. They had crossed the Wi-Fi in the clear.
    "DELETE FROM settings WHERE key = 'phones:code'",
    "DELETE FROM drafts WHERE kind = 'lasting:phone'",
    correct_results,
)

MIGRATIONS: list[_Migration] = [_FIRST, _SECOND, _THIRD]
FIRST_WITH_CHECKSUMS = 2


def version_of(connection: sqlite3.Connection) -> int:
    """A database's format, or 0 for an empty file. It only reads."""
    with errors_as_damage():
        application, version, tables = connection.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
    if version > len(MIGRATIONS) and application in (APPLICATION_ID, 0):
        raise TooNew
    if (tables or version) and (application != APPLICATION_ID or version < 1):
        raise Damaged
    return int(version)


def migrate(connection: sqlite3.Connection, up_to: int | None = None) -> None:
    """Upgrades the format in one transaction, whose lock keeps a second program from doing so."""
    wanted = MIGRATIONS[:up_to]
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in wanted[version_of(connection) :]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(wanted)}")


_LAYOUT = "SELECT type, name, tbl_name, sql FROM sqlite_master"
_layouts: dict[int, list[tuple[str, ...]]] = {}
# Of the present format. It spares each launch the 8 ms of building a database to compare with.
PRESENT_LAYOUT_CHECKSUM = 4294727467


def layout_checksum(version: int, parts: Iterable[tuple[str, ...]]) -> int:
    return crc32(f"{version} {sorted(map(repr, parts))}".encode())


def layout(version: int) -> list[tuple[str, ...]]:
    """What `sqlite_master` holds in a sound database of this format."""
    if version not in _layouts:
        model = sqlite3.connect(":memory:", isolation_level=None)
        migrate(model, version)
        _layouts[version] = model.execute(_LAYOUT).fetchall()
        model.close()
    return _layouts[version]


def check_layout(connection: sqlite3.Connection) -> None:
    """Raises Damaged unless each table is defined exactly as its format says."""
    with errors_as_damage():
        found = set(connection.execute(_LAYOUT))
    version = version_of(connection)
    known = layout_checksum(version, found) == PRESENT_LAYOUT_CHECKSUM
    if not (known or found.issuperset(layout(version))):
        raise Damaged


def check_whole(connection: sqlite3.Connection) -> None:
    """Checks the file's layout, its pages, and that each index agrees with its table."""
    check_layout(connection)
    with errors_as_damage():
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged
