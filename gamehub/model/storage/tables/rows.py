"""The tables' rows. Each is stored with a checksum, and is checked whenever it is read."""

import json
import sqlite3
from binascii import crc32
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, Generic, NamedTuple, TypeVar

from gamehub.model.storage.errors import Damaged

# A number is written as its column will hand it back, whichever kind of number was given.
_FORMS = {int: "%d", float: "%.17g"}
_Row = TypeVar("_Row", bound=NamedTuple)
Values = tuple[Any, ...]
# A look is a character of resources/characters.toml. Look N has colour N % LOOK_COLOURS.
LOOKS, LOOK_COLOURS = 72, 12
# The id of the circle that all data began in, and that holds what formats 1 and 2 stored.
FIRST_CIRCLE = ""

as_stored = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class SqlTable(Generic[_Row]):
    """A table whose rows have checksums. The first `keys` fields of a row are its key.

    Its last `newer` fields are texts that format 2 lacks. While empty they add nothing to the
    checksum, and `older_columns` reads them as empty. A `circle` is part of the key too.
    """

    def __init__(self, name: str, row: type[_Row], keys: int = 1, newer: int = 0) -> None:
        self.name, self.row = name, row
        self._key = (*row._fields[:keys], *["circle"] * ("circle" in row._fields))
        older = row._fields[: len(row._fields) - newer]
        forms = (_FORMS.get(row.__annotations__[field], "%s") for field in older)
        self._form = "\x1f".join(forms) + "%s" * newer
        self.older_columns = ", ".join((*older, *["''"] * newer))
        columns = ", ".join((*row._fields, "checksum"))
        self.select = f"SELECT {columns} FROM {name}"
        self.into = f"INTO {name} ({columns}) VALUES ({'?, ' * len(row._fields)}?)"

    def checksum(self, values: Values) -> int:
        return crc32((self._form % values).encode())

    def with_checksums(self, rows: Iterable[Values]) -> Iterator[Values]:
        return ((*row, self.checksum(row)) for row in rows)

    def is_whole(self, stored: Values) -> bool:
        try:
            return bool(crc32((self._form % stored[:-1]).encode()) == stored[-1])
        except (TypeError, ValueError, OverflowError):  # A value of the wrong kind.
            return False

    def check(self, stored: Iterable[Values]) -> None:
        if not all(map(self.is_whole, stored)):
            raise Damaged

    def read(self, source: sqlite3.Connection, condition: str = "", *values: object) -> list[_Row]:
        stored = source.execute(f"{self.select} {condition}", values).fetchall()
        self.check(stored)
        return [self.row._make(row[:-1]) for row in stored]

    def each(self, source: sqlite3.Connection) -> Iterator[_Row]:
        """Every row, without holding them all."""
        with closing(source.execute(self.select)) as cursor:
            for stored in cursor:
                self.check([stored])
                yield self.row._make(stored[:-1])

    def add(self, target: sqlite3.Connection, rows: Iterable[Values]) -> int:
        """Inserts the rows that are not there already, and gives how many those were."""
        query = f"INSERT OR IGNORE {self.into}"
        return target.executemany(query, self.with_checksums(rows)).rowcount

    def change(self, target: sqlite3.Connection, row: _Row, **fields: Any) -> _Row:
        """Updates these fields of a row that was read. Writing no others spares the indexes."""
        changed = row._replace(**fields)
        columns = "".join(f"{name} = ?, " for name in fields)
        key = " AND ".join(f"{name} = ?" for name in self._key)
        target.execute(
            f"UPDATE {self.name} SET {columns}checksum = ? WHERE {key}",
            (*fields.values(), self.checksum(changed), *(getattr(row, name) for name in self._key)),
        )
        return changed


class Ledger(NamedTuple):
    """The one row that says which data this is, and how many changes it has had."""

    identity: str
    saves: int


class SettingRow(NamedTuple):
    key: str
    value: str


class CircleRow(NamedTuple):
    """A family or a class, which players call a group. The highest `chosen` is the current one."""

    id: str
    name: str = ""
    chosen: int = 0


class PlayerRow(NamedTuple):
    key: str
    name: str
    look: int
    removed: int = 0
    last_seen: float = 0
    circle: str = FIRST_CIRCLE


class MatchRow(NamedTuple):
    number: int
    id: str
    game: str
    players: str
    options: str
    date: float
    fingerprint: str
    moves_checksum: int
    summary: str = ""
    over: int = 0
    reveal: int | None = None
    ended_here: float | None = None
    streak: int = 0
    computers: str = "[]"
    circle: str = FIRST_CIRCLE


class SeatRow(NamedTuple):
    """One person in one match. `tally` is what the seat adds to its standing's checksum."""

    match: int
    player: str
    game: str
    played: int
    won: int
    streak: int
    tally: int
    circle: str


class DraftRow(NamedTuple):
    """One step of a draft. `place` counts them from 0, so that a missing one shows."""

    match: int
    player: str
    kind: str
    place: int
    step: str


class ListRow(NamedTuple):
    id: str
    name: str
    size: int = 0
    touched: float = 0
    articles: str = ""


class EntryRow(NamedTuple):
    list: str
    key: str
    word: str
    hint: str
    topic: str = ""
    correction: str = ""


class UsedWordRow(NamedTuple):
    game: str
    folded: str
    turn: int


class PoolRow(NamedTuple):
    name: str
    refilled: int


LEDGER = SqlTable("ledger", Ledger)
SETTINGS = SqlTable("settings", SettingRow)
CIRCLES = SqlTable("circles", CircleRow)
PLAYERS = SqlTable("players", PlayerRow, newer=1)
MATCHES = SqlTable("matches", MatchRow, newer=1)
SEATS = SqlTable("seats", SeatRow, keys=2, newer=1)
DRAFTS = SqlTable("drafts", DraftRow, keys=4)
LISTS = SqlTable("lists", ListRow, newer=1)
ENTRIES = SqlTable("entries", EntryRow, keys=2, newer=2)
USED_WORDS = SqlTable("used_words", UsedWordRow, keys=2)
POOLS = SqlTable("pools", PoolRow)
ONE_PLAYER = "WHERE circle = ? AND key = ?"


def ledger_of(source: sqlite3.Connection) -> Ledger:
    rows = LEDGER.read(source)
    if len(rows) != 1:
        raise Damaged
    return rows[0]


def moves_checksum(moves: Iterable[bytes], so_far: int = 0) -> int:
    """The CRC of the moves, continued from `so_far` so that earlier ones are not read again."""
    for move in moves:
        so_far = crc32(b"\n", crc32(move, so_far))
    return so_far


def stored_moves(source: sqlite3.Connection, number: int) -> list[bytes]:
    """A match's moves as they are stored, unchecked."""
    query = "SELECT CAST(ifnull(move, '') AS BLOB) FROM moves WHERE match = ? ORDER BY position"
    return [move for (move,) in source.execute(query, (number,))]


def teams_in(match: MatchRow) -> dict[str, list[str]]:
    """The members of each seat that is a team."""
    return json.loads(match.options).get("teams") or {}


def moves_of(source: sqlite3.Connection, match: MatchRow) -> list[bytes]:
    moves = stored_moves(source, match.number)
    if moves_checksum(moves) != match.moves_checksum:
        raise Damaged
    return moves


def add_moves(target: sqlite3.Connection, number: int, first: int, moves: list[bytes]) -> None:
    rows = ((number, position, move.decode()) for position, move in enumerate(moves, first))
    target.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


def replace_moves(
    target: sqlite3.Connection, match: MatchRow, moves: list[bytes], **fields: object
) -> MatchRow:
    """Replaces a match's moves without replaying them, and changes its `fields` too."""
    target.execute("DELETE FROM moves WHERE match = ?", (match.number,))
    add_moves(target, match.number, 1, moves)
    return MATCHES.change(target, match, moves_checksum=moves_checksum(moves), **fields)


def tally(game: str, player: str, won: int, circle: str = FIRST_CIRCLE) -> int:
    return crc32(f"{game}\x1f{player}\x1f{won:d}{circle}".encode())


def standings_of(source: sqlite3.Connection) -> list[tuple[str, str, str, int, int]]:
    """Each standing's circle, game, player's key, played and won, checked against its checksum."""
    query = "SELECT circle, game, player, played, won, checksum FROM standings"
    rows = source.execute(query).fetchall()
    for circle, game, player, played, won, checksum in rows:
        if not (isinstance(played, int) and isinstance(won, int)):
            raise Damaged
        a_loss, a_win = (tally(game, player, outcome, circle) for outcome in (0, 1))
        if checksum != won * a_win + (played - won) * a_loss:
            raise Damaged
    return [row[:-1] for row in rows]
