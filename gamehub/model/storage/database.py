"""The one connection: opening it, transactions, and playing on when the disk refuses."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from gamehub.model.storage import backups, schema
from gamehub.model.storage.errors import BadBackup, CannotSave, Damaged, StoreError, explained

# A larger file is checked when it is backed up, so that launching stays quick.
CHECKED_AT_OPENING = 4 * 2**20
PATIENCE_SECONDS = 10


def _connect(target: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, isolation_level=None, timeout=PATIENCE_SECONDS)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _make_durable(connection: sqlite3.Connection) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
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


def _writable(path: Path) -> bool:
    """Without opening it: closing any handle on the file would drop this program's locks on it."""
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def _refuse_newer(path: Path) -> None:
    """Only reads: an ordinary connection folds the journal into the file as it closes."""
    # Even a reader makes journal files, unless it is told to pass over them.
    journal = path.with_name(f"{path.name}-wal").exists()
    address = f"{path.absolute().as_uri()}?mode=ro&immutable={int(not journal)}"
    with suppress(sqlite3.Error, Damaged), closing(sqlite3.connect(address, uri=True)) as reader:
        schema.version_of(reader)


class Database:
    """Until `open` succeeds, and after `go_unsaved`, it lives in memory and `saved` is false."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / backups.DATABASE
        self.saved = False
        self.changed = False
        self._connection: sqlite3.Connection | None = None

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = _connect(":memory:")
            schema.migrate(self._connection)
        return self._connection

    def open(self) -> None:
        self._use(self._opened_on_disk(), saved=True)

    def open_to_read(self) -> None:
        """As `open`, but a folder that cannot be written is no obstacle."""
        try:
            self.open()
        except CannotSave:
            memory = _connect(":memory:")
            with explained():
                self._read_locked_folder(memory)
            schema.migrate(memory)
            self._use(memory, saved=False)

    def close(self) -> None:
        self._use(None, saved=False)

    def _use(self, connection: sqlite3.Connection | None, *, saved: bool) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection, self.saved = connection, saved

    def _opened_on_disk(self) -> sqlite3.Connection:
        with explained():
            self.folder.mkdir(parents=True, exist_ok=True)
            size = self.path.stat().st_size if self.path.exists() else None
            emptied = size == 0 and backups.newest_first(self.folder)
            if emptied or (self.folder / backups.DAMAGE_MARK).exists():
                raise Damaged
            if size:
                _refuse_newer(self.path)
            # SQLite would open it to read only, and stay that way after the file is unlocked.
            if size is not None and not _writable(self.path):
                raise CannotSave("store.read_only")
            connection = _connect(self.path)
            try:
                version = schema.version_of(connection)
                if size and size < CHECKED_AT_OPENING:
                    schema.check_whole(connection)
                _make_durable(connection)
                if version < len(schema.MIGRATIONS):
                    if version:
                        backups.keep_copy(connection, self.folder, f"format-{version}")
                    schema.migrate(connection)
            except BaseException:
                connection.close()
                raise
        return connection

    def rows(self, query: str, *values: object) -> list[Any]:
        with explained():
            return self.connection.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def write(self, query: str, *values: object) -> int:
        """Gives the number of the row that it inserted."""
        with self.transaction():
            return self.connection.execute(query, values).lastrowid or 0

    def write_many(self, query: str, rows: Iterable[Sequence[object]]) -> int:
        """Gives the number of rows that it changed."""
        with self.transaction():
            return self.connection.executemany(query, rows).rowcount

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Synced to disk when the outermost block ends, or not done at all."""
        connection = self.connection
        if connection.in_transaction:
            yield
            return
        with explained(), connection:
            connection.execute("BEGIN IMMEDIATE")
            yield
        self.changed = True

    def go_unsaved(self) -> None:
        """Goes on in memory, with whatever can still be read from the disk."""
        memory = _connect(":memory:")
        with suppress(StoreError), explained():
            if self.saved:
                self.connection.backup(memory)
            else:
                self._read_locked_folder(memory)
        schema.migrate(memory)
        self._use(memory, saved=False)

    def _read_locked_folder(self, memory: sqlite3.Connection) -> None:
        import shutil
        import tempfile

        # SQLite must write beside a database to read its journal, so a copy is read instead.
        with tempfile.TemporaryDirectory() as scratch:
            for path in self.folder.glob(f"{self.path.name}*"):
                shutil.copyfile(path, Path(scratch, path.name))
            with closing(_connect(Path(scratch, self.path.name))) as copy:
                schema.version_of(copy)
                schema.check_whole(copy)
                copy.backup(memory)

    def save_again(self) -> None:
        """Writes what is in memory to the disk, after keeping a copy of what the disk had."""
        self._replace_from(self.connection, "before-saving-again")

    def back_up_to(self, target: Path) -> None:
        if target.resolve() == self.path.resolve():
            raise CannotSave("store.backup_over_database")
        backups.write_copy(self.connection, target)

    def restore(self, backup: Path) -> None:
        """Replaces everything. What was there before is kept among the backups."""
        try:
            backups.check_backup(backup)
        except Damaged as error:
            raise BadBackup("refusal.not_a_backup") from error
        with closing(backups.opened_to_read(backup)) as source:
            self._replace_from(source, "before-restoring")

    def _replace_from(self, source: sqlite3.Connection, label: str) -> None:
        with explained(), closing(self._opened_on_disk()) as disk:
            held = "SELECT 1 FROM players UNION ALL SELECT 1 FROM lists LIMIT 1"
            if disk.execute(held).fetchall():
                backups.keep_copy(disk, self.folder, label)
            source.backup(disk)
        self.open()
