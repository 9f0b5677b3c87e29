"""Opening the database's file: noticing a loss, upgrading its format, and checking it."""

import os
import sqlite3
import time
from binascii import crc32
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gamehub.model.files import OWNER_ONLY, make_folder
from gamehub.model.storage import journal
from gamehub.model.storage.connections import DATABASE, JOURNAL, connect
from gamehub.model.storage.errors import (
    CannotSave,
    Damaged,
    Lost,
    TooNew,
    errors_as_damage,
    explained,
)
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.safety import notices, sidecar_files
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.safety.sidecar_files import LastSave
from gamehub.model.storage.tables import rows

_USER_VERSION = slice(60, 64)
_WRITE_VERSION = 18  # A byte of SQLite's header. Above 2, the file silently turns read-only.


@lru_cache(maxsize=4)
def _paths(folder: Path) -> tuple[str, str]:
    """They are wanted twice for each move."""
    return str(folder / DATABASE), str(folder / JOURNAL)


class Files(NamedTuple):
    """The database and its journal as the system sees them, to notice when they are swapped."""

    identities: tuple[int, int]
    modified: int
    journal_size: int

    @classmethod
    def now(cls, folder: Path) -> "Files | None":
        try:
            main, log = map(os.stat, _paths(folder))
        except OSError:
            return None
        return cls((main.st_ino, log.st_ino), main.st_mtime_ns, log.st_size)


def make_durable(connection: sqlite3.Connection, timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # Changing the mode does not wait for another program that is doing the same.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # macOS does not reach the disk without it.
    connection.execute(f"PRAGMA journal_size_limit = {journal.LIMIT}")


def _writable(path: Path) -> bool:
    """Whether a file can be written, found without opening it: a close would drop our locks."""
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def _holds_anything(folder: Path) -> bool:
    """Whether the database has tables. It only reads, and raises TooNew for a newer format."""
    path = folder / DATABASE
    if not path.exists() or not path.stat().st_size:
        return False
    try:
        return _has_tables(folder)
    except TooNew:
        if _only_its_version_changed(folder):
            raise Damaged from None
        raise


def _has_tables(folder: Path) -> bool:
    path = folder / DATABASE
    # Even a reader makes journal files, unless it is told to pass over them.
    query = f"mode=ro&immutable={int(not (folder / JOURNAL).exists())}"
    with suppress(sqlite3.Error, Damaged, CannotSave), closing(connect(path, query=query)) as only:
        return schema.version_of(only) > 0
    return True


def _only_its_version_changed(folder: Path) -> bool:
    """Whether one flipped bit of the version is all that changed since the file was closed."""
    last = sidecar_files.read(folder)
    if not (last and last.seal) or (folder / JOURNAL).exists():
        return False
    content = bytearray((folder / DATABASE).read_bytes())
    changed = int.from_bytes(content[_USER_VERSION]) ^ len(schema.MIGRATIONS)
    content[_USER_VERSION] = len(schema.MIGRATIONS).to_bytes(4)
    return changed.bit_count() == 1 and crc32(content) == last.seal


def is_lost(folder: Path) -> bool:
    """Whether there are backups of a database that is missing or empty."""
    with explained():
        backed_up = any(folder.glob("backups/*.db"))
        chosen = (folder / sidecar_files.FRESH_START).exists()
        return backed_up and not chosen and not _holds_anything(folder)


def connected(folder: Path, timeout: float) -> tuple[sqlite3.Connection, int]:
    """A connection in the present format, and the format that it was in: 0 if it is new."""
    path = folder / DATABASE
    with explained():
        make_folder(folder, private=True)
        if not _holds_anything(folder):
            if is_lost(folder):
                raise Lost
            if sidecar_files.read(folder) and not path.exists():
                from gamehub.model.storage.safety.backups import move_aside

                move_aside(folder)  # Its journal, which must not be taken for the new one's.
        # SQLite would open it to read only, and stay that way after the file is unlocked.
        if path.exists() and not _writable(path):
            raise CannotSave("store.read_only")
        with suppress(FileExistsError):  # SQLite gives the journal the same permissions.
            path.touch(OWNER_ONLY, exist_ok=False)
        connection = connect(path, timeout)
        try:
            version = schema.version_of(connection)
            if 0 < version < len(schema.MIGRATIONS):
                from gamehub.model.storage.safety.backups import keep_copy

                keep_copy(connection, folder, f"format-{version}")
                sidecar_files.mark(folder, sidecar_files.COMPACTION_DUE)
            make_durable(connection, timeout)
            if version < len(schema.MIGRATIONS):
                schema.migrate(connection)
                (folder / sidecar_files.FRESH_START).unlink(missing_ok=True)
        except BaseException:
            connection.close()
            raise
    return connection, version


def compact(connection: sqlite3.Connection, folder: Path) -> bool:
    """Writes the file anew and empties its journal, so that neither holds what was deleted.

    False if another program is still reading the journal.
    """
    with explained():
        connection.execute("VACUUM")
        return journal.empty(connection, folder)


def size_of(connection: sqlite3.Connection) -> int:
    with errors_as_damage():
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.execute(query).fetchall()[0][0])


def content_of(connection: sqlite3.Connection, limit: int) -> bytes | None:
    """The whole database, if it is under the limit."""
    with errors_as_damage():
        return connection.serialize() if size_of(connection) < limit else None


def seal(connection: sqlite3.Connection, folder: Path, limit: int) -> None:
    """Records a small database's CRC, so that the next opening can tell that it is unchanged."""
    last = sidecar_files.read(folder)
    if last and not last.seal and (content := content_of(connection, limit)):
        sidecar_files.write(folder, last._replace(seal=crc32(content)))


def check(connection: sqlite3.Connection, folder: Path, last: LastSave | None, limit: int) -> None:
    """Checks a database: all of it if it is small or suspect, else only the essentials."""
    content, mark = content_of(connection, limit), folder / sidecar_files.DAMAGE_MARK
    marked = mark.exists()
    if content and last and last.seal == crc32(content) and not marked:
        return
    from gamehub.model.storage.safety import audit

    if content and content[_WRITE_VERSION] > 2:
        raise Damaged
    with errors_as_damage():
        ledger = rows.ledger_of(connection)
    if content or marked or last is None or not follows(ledger, last):
        audit.check(connection)
        mark.unlink(missing_ok=True)
    else:
        audit.check_essentials(connection)
    if last and last.seal:
        sidecar_files.write(folder, last._replace(seal=0))


def follows(ledger: rows.Ledger, last: LastSave) -> bool:
    return ledger.identity == last.identity and ledger.saves >= last.saves


def went_back(connection: sqlite3.Connection, last: LastSave) -> Notice:
    """The notice for a database that holds less than was last saved."""
    with suppress(Damaged), errors_as_damage():
        for match in rows.MATCHES.read(connection, "WHERE number = ?", last.match):
            if rows.ledger_of(connection).identity == last.identity:
                names = notices.names_in(match)
                return Notice(Harm.WENT_BACK, names, game=match.game, circle=match.circle)
    return Notice(Harm.WENT_BACK)


def still_holds(folder: Path, last: LastSave) -> bool:
    """Whether a new connection finds the data whole, and with all that was saved."""
    from gamehub.model.storage.safety import audit

    try:
        with errors_as_damage(), closing(connect(folder / DATABASE, query="mode=rw")) as fresh:
            audit.check(fresh)
            return follows(rows.ledger_of(fresh), last)
    except Damaged:
        return False


def drop_stray_journal(folder: Path, ours: Files) -> None:
    """Deletes our journal if only the database was swapped, or it would spoil the new one."""
    with explained():
        if (found := Files.now(folder)) is None:
            return
        (main, log), (our_main, our_log) = found.identities, ours.identities
        if main != our_main and log == our_log:
            for name in (JOURNAL, f"{DATABASE}-shm"):
                (folder / name).unlink(missing_ok=True)
