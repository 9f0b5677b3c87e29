"""Builds a sound database from what is still whole in a damaged one, and says what is not."""

import shutil
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from operator import ne
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gamehub.model.storage import disk
from gamehub.model.storage.connections import DATABASE, JOURNAL, SCRATCH, connect
from gamehub.model.storage.errors import Damaged, errors_as_damage, explained
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.progress import Progress, counted, no_progress
from gamehub.model.storage.safety import notices, sidecar_files, transfer
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.tables import rows
from gamehub.model.storage.tables.rows import DraftRow, ListRow, MatchRow, Values

_PAGE = 4096
# By offset, the parts of SQLite's header that are the same in every database of ours. With a
# page count of zero, SQLite goes by the file's size.
_HEADER = {
    0: b"SQLite format 3\0\x10\0\2\2\0\x40\x20\x20",
    28: bytes(4),
    44: b"\0\0\0\4",
    52: b"\0\0\0\0\0\0\0\1",
    64: bytes(4),
}
# Every place that knows of a match, each read by itself.
_MATCH_TRACES = (
    "SELECT number FROM matches NOT INDEXED",
    "SELECT number FROM matches INDEXED BY matches_by_date",
    "SELECT number FROM matches INDEXED BY matches_by_fingerprint ORDER BY fingerprint",
    "SELECT match FROM seats",
    "SELECT match FROM moves ORDER BY match, position",
)
_FAULTS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_Row = TypeVar("_Row", bound=NamedTuple)


class Salvage(NamedTuple):
    """The rebuilt database and its losses. With `results_whole`, the standings are unharmed."""

    connection: sqlite3.Connection
    notices: list[Notice]
    results_whole: bool


@contextmanager
def scratch_copy(folder: Path) -> Iterator[Path]:
    """A temporary copy of the database and its journal, which this program must not have open."""
    with explained(), tempfile.TemporaryDirectory() as scratch:
        for name in (DATABASE, JOURNAL):
            with suppress(FileNotFoundError):
                shutil.copyfile(folder / name, Path(scratch, name))
        yield Path(scratch, DATABASE)


def from_folder(
    folder: Path, progress: Progress = no_progress, *, keep_results: bool = False
) -> Salvage:
    """Salvages a folder's database, leaving it as it is. Raises Damaged if nothing can be saved."""
    with scratch_copy(folder) as path, errors_as_damage():
        _mend_header(path)
        with closing(connect(path)) as source:
            _mend_layout(source)
        with closing(connect(path)) as source:
            found = from_connection(source, progress, keep_results=keep_results)
    last, ledger = sidecar_files.read(folder), rows.ledger_of(found.connection)
    if last and last.identity == ledger.identity and last.saves > ledger.saves:
        harmed = [notice for notice in found.notices if notice.harm is not Harm.NONE]
        return found._replace(notices=[disk.went_back(found.connection, last), *harmed])
    return found


def from_connection(
    source: sqlite3.Connection, progress: Progress = no_progress, *, keep_results: bool = False
) -> Salvage:
    """Salvages a database. With `keep_results`, a match with damaged moves still counts."""
    target = connect(SCRATCH)
    source.text_factory = lambda text: text.decode(errors="replace")
    try:
        with explained():
            schema.migrate(target)
            with target:
                target.execute("BEGIN")
                return _Salvager(source, target, keep_results).run(progress)
    except BaseException:
        target.close()
        raise
    finally:
        source.text_factory = str


def _mend_header(path: Path) -> None:
    if not path.exists() or path.stat().st_size < _PAGE:
        raise Damaged
    with path.open("r+b") as file:
        file.truncate(-(-path.stat().st_size // _PAGE) * _PAGE)
        for offset, right in _HEADER.items():
            file.seek(offset)
            file.write(right)


def _mend_layout(source: sqlite3.Connection) -> None:
    """Puts each definition right, if the rest show which format with checksums it is of."""
    source.text_factory = lambda text: text.decode(errors="replace")
    source.execute("PRAGMA writable_schema = ON")
    found = source.execute("SELECT rowid, type, name, tbl_name, sql FROM sqlite_master").fetchall()
    layouts = map(schema.layout, range(schema.FIRST_WITH_CHECKSUMS, len(schema.MIGRATIONS) + 1))
    right = max(layouts, key=lambda layout: sum(row[1:] in layout for row in found))
    wrong = [row for row in found if row[1:] not in right]
    for definition in set(right) - {row[1:] for row in found}:
        alike = [row for row in wrong if sum(map(ne, row[1:], definition)) == 1]
        if len(found) - len(wrong) < len(right) - 2:
            raise Damaged
        for row in alike[:1]:
            query = """UPDATE sqlite_master SET type = ?, name = ?, tbl_name = ?, sql = ?
                WHERE rowid = ?"""
            source.execute(query, (*definition, row[0]))


class _Salvager:
    def __init__(
        self, source: sqlite3.Connection, target: sqlite3.Connection, keep_results: bool
    ) -> None:
        self._source, self._target, self._keep_results = source, target, keep_results
        self._notices: list[Notice] = []
        self._results_whole = True
        self._failures = 0
        self._places: dict[object, dict[int, None]] = defaultdict(dict)
        self._has_circles = bool(self._read("SELECT 1 FROM sqlite_master WHERE name = 'circles'"))

    def run(self, progress: Progress) -> Salvage:
        target = self._target
        with suppress(*_FAULTS):
            self._source.execute("PRAGMA cell_size_check = ON")
        for ledger in self._whole_rows(rows.LEDGER)[0][:1]:
            target.execute("DELETE FROM ledger")
            rows.LEDGER.add(target, [ledger])
        self._keep(rows.SETTINGS, Harm.SETTINGS)
        if not self._keep(rows.PLAYERS, Harm.PLAYERS):
            self._results_whole = False
        self._keep(rows.USED_WORDS)
        self._keep(rows.POOLS)
        self._keep_circles()
        self._keep_matches(progress)
        self._keep_lists()
        schema.correct_results(target)
        if self._notices and not transfer.ids_in(target) and self._failures:
            raise Damaged
        told = list(dict.fromkeys(self._notices)) or [Notice(Harm.NONE)]
        return Salvage(target, told, self._results_whole)

    def _read(self, query: str, *values: object) -> list[Values]:
        """A query's rows, as far as they can be read."""
        found: list[Values] = []
        try:
            for row in self._source.execute(query, values):
                found.append(row)
        except _FAULTS:
            self._failures += 1
        return found

    def _scan(self, select: str, order: str = "rowid") -> tuple[list[Values], bool]:
        """The rows, from both ends if a page in the middle is lost, and whether none was."""
        before = self._failures
        found = self._read(f"{select} ORDER BY {order}")
        if self._failures == before:
            return found, True
        return found + self._read(f"{select} ORDER BY {order} DESC")[::-1], False

    def _whole_rows(self, table: rows.SqlTable[_Row]) -> tuple[list[_Row], list[Values], bool]:
        """The whole rows, the broken ones, and whether the scan reached its end."""
        has_rowid = table.name in ("ledger", "matches", "drafts", "lists", "entries")
        key = "circle" if table is rows.PLAYERS and self._has_circles else "1"
        stored, complete = self._scan(self._select(table), "rowid" if has_rowid else key)
        whole = dict.fromkeys(row[:-1] for row in stored if table.is_whole(row))
        broken = [row for row in stored if not table.is_whole(row)]
        return list(map(table.row._make, whole)), broken, complete

    def _select(self, table: rows.SqlTable[Any]) -> str:
        """The query for a table's rows, in whichever format the damaged database is."""
        columns = self._read("SELECT name FROM pragma_table_info(?)", table.name)
        if (table.row._fields[-1],) in columns:
            return table.select
        return f"SELECT {table.older_columns}, checksum FROM {table.name}"

    def _is_sound(self, table: rows.SqlTable[Any]) -> bool:
        return self._read(f"PRAGMA integrity_check({table.name})") == [("ok",)]

    def _keep(self, table: rows.SqlTable[Any], harm: Harm | None = None) -> bool:
        whole, broken, complete = self._whole_rows(table)
        table.add(self._target, whole)
        intact = complete and not broken and self._is_sound(table)
        if harm and not intact:
            self._notices.append(Notice(harm))
        return intact

    def _keep_circles(self) -> None:
        target = self._target
        if self._has_circles:
            target.execute("DELETE FROM circles")
            self._results_whole &= self._keep(rows.CIRCLES, Harm.CIRCLES)
        for (circle,) in target.execute("SELECT DISTINCT circle FROM players").fetchall():
            transfer.put_circle(target, transfer.nameless_circle(circle))
        if not rows.CIRCLES.read(target):
            transfer.put_circle(target, transfer.nameless_circle(rows.FIRST_CIRCLE))

    def _keep_matches(self, progress: Progress) -> None:
        whole, _, complete = self._whole_rows(rows.MATCHES)
        matches = {match.number: match for match in whole}
        traced = [set(self._read(query)) for query in _MATCH_TRACES]
        # A number that only one place knows is itself the damage.
        times = Counter(number for numbers in traced for (number,) in numbers)
        for number in [n for n, seen in times.items() if seen > 1 and n not in matches]:
            if match := self._match_by_number(number):
                matches[match.number] = match
        if not complete and self._failures > 2:  # Then a match may have left no trace at all.
            self._notices.append(Notice(Harm.UNREADABLE))
            self._results_whole = False
        drafts = self._drafts(matches)
        for match in counted(sorted(matches.values()), progress):
            moves = self._moves(match)
            if moves is None:
                name = notices.names_in(match)
                about = match.date, match.game, match.circle
                self._notices.append(Notice(Harm.MATCH, name, (match.id,), *about))
                if not self._keep_results:
                    self._results_whole = False
                    continue
            transfer.put_match(self._target, match, moves or [], drafts[match.number], {})
        # An open window may still hold the number of a match that is gone.
        highest = max((n for n, seen in times.items() if seen > 1 and type(n) is int), default=0)
        query = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'matches'"
        self._target.execute(query, (highest,))

    def _match_by_number(self, number: object) -> MatchRow | None:
        stored = self._read(f"{self._select(rows.MATCHES)} WHERE number = ?", number)
        if stored and rows.MATCHES.is_whole(stored[0]):
            return MatchRow._make(stored[0][:-1])
        query = "SELECT id, number FROM matches INDEXED BY sqlite_autoindex_matches_1 ORDER BY id"
        ids = {row[0] for row in self._read(query) if row[1] == number} | {r[1] for r in stored}
        name, circle = "", rows.FIRST_CIRCLE
        with suppress(ValueError, TypeError, IndexError):
            broken = MatchRow._make(stored[0][:-1])
            name, circle = notices.names_in(broken), str(broken.circle)
        guesses = tuple(sorted(map(str, ids)))
        self._notices.append(
            Notice(Harm.MATCH, name if name.isprintable() else "", guesses, circle=circle)
        )
        self._results_whole = False
        return None

    def _moves(self, match: MatchRow) -> list[bytes] | None:
        with suppress(Damaged, *_FAULTS):
            return rows.moves_of(self._source, match)
        if not self._places:  # It may be only the index that is damaged.
            for rowid, number in self._scan("SELECT rowid, match FROM moves NOT INDEXED")[0]:
                self._places[number][rowid] = None
        query = "SELECT CAST(ifnull(move, '') AS BLOB) FROM moves WHERE rowid = ?"
        moves = [move for at in self._places[match.number] for (move,) in self._read(query, at)]
        return moves if rows.moves_checksum(moves) == match.moves_checksum else None

    def _drafts(self, matches: dict[int, MatchRow]) -> dict[int, list[DraftRow]]:
        """Each draft up to its first missing step: what it was a moment earlier."""
        whole, broken, complete = self._whole_rows(rows.DRAFTS)
        kept: dict[int, list[DraftRow]] = defaultdict(list)
        steps: Counter[tuple[int, str, str]] = Counter()
        for draft in sorted(whole):
            if draft.match in matches and draft.place == steps[draft[:3]]:
                steps[draft[:3]] += 1
                kept[draft.match].append(draft)
        listed = self._read("SELECT number FROM drafts INDEXED BY drafts_by_player ORDER BY match")
        if broken or not complete or len(listed) > len(whole):
            self._notices.append(Notice(Harm.DRAFT))
        return kept

    def _keep_lists(self) -> None:
        whole, broken, complete = self._whole_rows(rows.LISTS)
        lists = {own.id: own for own in whole}
        entries = defaultdict(list)
        for entry in self._whole_rows(rows.ENTRIES)[0]:
            entries[entry.list].append(entry)
        for list_id in [*lists, *(entries.keys() - lists.keys())]:
            # A list that lost its name goes by its id, until a backup or the user names it.
            own = lists.get(list_id, ListRow(list_id, list_id))
            transfer.put_list(self._target, own, entries[list_id])
            if own.size != len(entries[list_id]):
                name = own.name if list_id in lists else ""
                self._notices.append(Notice(Harm.LIST, name, (list_id,)))
        listed = self._read("SELECT id FROM lists ORDER BY id")
        if max(len(listed), len(whole) + len(broken)) > len(entries):  # An empty one.
            guesses = {str(row[0]) for row in (*listed, *broken)} - entries.keys()
            self._notices.append(Notice(Harm.LIST, "", tuple(sorted(guesses))))
        if not complete:
            self._notices.append(Notice(Harm.UNREADABLE))
