"""Reading and writing through one connection, with SQLite's failures explained."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from threading import RLock
from typing import Any, NamedTuple, TypeVar

from gamehub.model.storage.connections import MEMORY, connect, snapshot
from gamehub.model.storage.errors import Damaged, explained
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.tables.rows import SqlTable, Values

_Row = TypeVar("_Row", bound=NamedTuple)


class Queries(ABC):
    """Queries on one connection. Threads take turns at transactions; a read does not wait."""

    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None
        self._transaction_lock, self._connection_lock = RLock(), RLock()

    @abstractmethod
    def transaction(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def _mark_suspect(self) -> None:
        """Called when damage has been met."""

    @property
    def connection(self) -> sqlite3.Connection:
        with self._connection_lock:
            if self._connection is None:
                self._connection = connect(MEMORY)
                schema.migrate(self._connection)
            return self._connection

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            with explained():
                yield
        except Damaged:
            self._mark_suspect()
            raise

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._connection_lock, self._noting_damage():
            return self.connection.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def read(self, table: SqlTable[_Row], condition: str = "", *values: object) -> list[_Row]:
        """The rows that meet the condition. Raises Damaged unless each matches its checksum."""
        with self._connection_lock, self._noting_damage():
            return table.read(self.connection, condition, *values)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A block whose reads all see one moment. Nothing may be written in it."""
        with self._transaction_lock, self._noting_damage(), snapshot(self.connection):
            yield self.connection

    def write(self, query: str, *values: object) -> None:
        with self.transaction():
            self.connection.execute(query, values)

    def write_many(self, query: str, rows: Iterable[Sequence[object]]) -> int:
        """Runs the query for each row, and gives the number of rows changed."""
        with self.transaction():
            return self.connection.executemany(query, rows).rowcount

    def put(self, table: SqlTable[Any], rows: Iterable[Values]) -> None:
        """Writes rows over any with the same key. Not for a table that others refer to."""
        self.write_many(f"REPLACE {table.into}", table.with_checksums(rows))

    def change(self, table: SqlTable[_Row], row: _Row, **fields: object) -> _Row:
        with self.transaction():
            return table.change(self.connection, row, **fields)
