"""Why the store could not do something."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from gamehub.model.refusals import Refusal


class StoreError(Refusal):
    pass


class CannotSave(StoreError):
    """The disk refused a change. Nothing was changed, and trying again may work."""


class Damaged(StoreError):
    def __init__(self) -> None:
        super().__init__("store.damaged")


class Lost(Damaged):
    """The database is missing or empty, though its backups show that there was one."""

    def __init__(self) -> None:
        StoreError.__init__(self, "store.lost")


class TooNew(StoreError):
    def __init__(self) -> None:
        super().__init__("store.too_new")


class BadBackup(StoreError):
    """The file to restore is at fault. The database in use is sound, and was not touched."""


_CAUSES = {
    sqlite3.SQLITE_FULL: "store.disk_full",
    sqlite3.SQLITE_IOERR: "store.disk_error",
    sqlite3.SQLITE_READONLY: "store.read_only",
    sqlite3.SQLITE_CANTOPEN: "store.read_only",
    sqlite3.SQLITE_PERM: "store.read_only",
    sqlite3.SQLITE_BUSY: "store.busy",
    sqlite3.SQLITE_LOCKED: "store.busy",
    sqlite3.SQLITE_PROTOCOL: "store.busy",
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: "store.disk_full",
    errno.EFBIG: "store.disk_full",
    errno.EDQUOT: "store.disk_full",
    errno.EIO: "store.disk_error",
}


@contextmanager
def explained() -> Iterator[None]:
    """Turns the disk's and SQLite's failures into StoreErrors; a bug in a query stays itself."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged from error
        if not code and str(error).startswith("Could not decode"):  # Python gives it no code.
            raise Damaged from None
        if code in _CAUSES:
            raise CannotSave(_CAUSES[code]) from error
        raise
    except OSError as error:
        raise CannotSave(_SYSTEM_CAUSES.get(error.errno or 0, "store.read_only")) from error


@contextmanager
def errors_as_damage() -> Iterator[None]:
    """Raises Damaged for any failure that `explained` lets through. For known good queries."""
    try:
        with explained():
            yield
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
        raise Damaged from error
