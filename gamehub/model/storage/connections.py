"""Connecting to an SQLite file, and copying one database over another."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from gamehub.model.storage.errors import CannotSave
from gamehub.model.storage.progress import Progress, no_progress

DATABASE = "gamehub.db"
JOURNAL = f"{DATABASE}-wal"
MEMORY = ":memory:"
SCRATCH = ""  # SQLite keeps it in memory while it is small, and deletes it on closing.

_CACHE_KILOBYTES = 16_000
_PAGES_AT_ONCE = 1024


def address(path: PurePath, query: str) -> str:
    """An absolute path's SQLite URI. A network share goes in its path, as a host is refused."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest if rest.startswith('/') else '//' + rest}?{query}"


def connect(target: Path | str, timeout: float = 5, query: str = "") -> sqlite3.Connection:
    connection = sqlite3.connect(
        address(Path(target).absolute(), query) if query else target,
        timeout=timeout,
        isolation_level=None,
        check_same_thread=False,
        uri=bool(query),
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # Its default depends on how SQLite was built.
    connection.execute("PRAGMA wal_autocheckpoint = 0")  # Only `journal.fold` does it safely.
    return connection


@contextmanager
def wide_cache(connection: sqlite3.Connection) -> Iterator[None]:
    """Enlarges the page cache for the block, since checking an index is slow without it."""
    [(usual,)] = connection.execute("PRAGMA cache_size").fetchall()
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual:d}")


@contextmanager
def snapshot(connection: sqlite3.Connection) -> Iterator[None]:
    """A read transaction: the block sees one moment, though another program writes meanwhile."""
    if connection.in_transaction:
        yield
        return
    connection.execute("BEGIN")
    try:
        yield
    finally:
        connection.rollback()


def copy_pages(
    source: sqlite3.Connection, target: sqlite3.Connection, progress: Progress = no_progress
) -> None:
    """Replaces all that `target` holds, in one transaction."""

    def stepped(status: int, left: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would wait for ever.
            raise CannotSave("store.busy")
        if status == sqlite3.SQLITE_OK:  # After the last step it is too late to cancel.
            progress(total - left, total)

    progress(0, 1)
    with snapshot(source):
        source.execute("PRAGMA schema_version").fetchall()  # Takes the snapshot.
        source.backup(target, pages=_PAGES_AT_ONCE, progress=stepped)
