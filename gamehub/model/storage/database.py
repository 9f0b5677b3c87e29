"""A connection to the saved data: opening it, transactions, and playing on without the disk."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gamehub.model.storage import disk, journal
from gamehub.model.storage.connections import DATABASE
from gamehub.model.storage.errors import (
    BadBackup,
    CannotSave,
    Damaged,
    StoreError,
    errors_as_damage,
    explained,
)
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.progress import Progress, no_progress, stage
from gamehub.model.storage.queries import Queries
from gamehub.model.storage.safety import notices, sidecar_files
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.safety.sidecar_files import LastSave
from gamehub.model.storage.tables.rows import LEDGER, ledger_of

# A larger file is checked as it is read and when it is backed up, so that launching stays quick.
CHECKED_AT_OPENING = 4 * 2**20
BUSY_TIMEOUT_SECONDS = 10


class Database(Queries):
    """The saved data. It is in memory, not `saved`, until `open` and after `go_unsaved`.

    `notices` is what the table has yet to be told, `playing` the match that last had a move,
    `dropped` the ids deleted in this run, and `aside` where damaged data was last moved.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.path = folder / DATABASE
        self.saved = False
        self.changed = False
        self.notices: list[Notice] = []
        self.playing = 0
        self.dropped: set[str] = set()
        self.aside: Path | None = None
        self._files: disk.Files | None = None
        self._last = LastSave("", 0)
        self._suspect = self._files_swapped = self._replaced = False

    # Opening and closing

    def open(self, *, checked: bool = True) -> None:
        """Opens the file. Unless it is `checked`, damage is found only when it is read."""
        last = sidecar_files.read(self.folder)  # First, since another program may save meanwhile.
        connection, version = disk.connected(self.folder, BUSY_TIMEOUT_SECONDS)
        try:
            with explained():
                if checked:
                    upgraded = version < len(schema.MIGRATIONS)
                    trusted = None if upgraded else last
                    disk.check(connection, self.folder, trusted, CHECKED_AT_OPENING)
                self.notices = list(dict.fromkeys(notices.read(self.folder) + self.notices))
                self._check_against_last_save(connection, last, new=version == 0)
        except BaseException:
            connection.close()
            raise
        self._use(connection, saved=True)
        self._suspect = not checked
        if checked and (self.folder / sidecar_files.COMPACTION_DUE).exists():
            self._compact()

    def _check_against_last_save(
        self, connection: sqlite3.Connection, last: LastSave | None, *, new: bool
    ) -> None:
        with errors_as_damage():
            ledger = ledger_of(connection)
        self._last = LastSave(*ledger)
        if last is None or not disk.follows(ledger, last):
            if last and last.saves > ledger.saves:
                self.tell([Notice(Harm.VANISHED) if new else disk.went_back(connection, last)])
            sidecar_files.end_backup_line(self.folder)
            sidecar_files.write(self.folder, self._last)

    def open_to_read(self) -> None:
        """Opens the file, or a copy in memory if the folder cannot be written."""
        from gamehub.model.storage.safety.replacing import read_locked_folder

        try:
            self.open()
        except CannotSave:
            memory, harmed = read_locked_folder(self.folder)
            if harmed:
                raise Damaged from None
            self.use_copy(memory)

    @property
    def is_large(self) -> bool:
        """Whether it is too large for opening to have checked all of it."""
        with self._connection_lock:
            return disk.size_of(self.connection) >= CHECKED_AT_OPENING

    def check(self, progress: Progress = no_progress) -> None:
        """Checks whatever opening passed over. Raises Damaged."""
        from gamehub.model.storage.safety import audit

        with self._transaction_lock, self._noting_damage():
            if self._suspect or self.is_large:
                audit.check(self.connection, progress)

    def use_copy(self, connection: sqlite3.Connection) -> None:
        """Goes on with this connection in place of the file's, saving nothing."""
        self._use(connection, saved=False)

    def close(self) -> None:
        with suppress(StoreError):
            if self.saved and not self._suspect and self._is_in_place():
                disk.seal(self.connection, self.folder, CHECKED_AT_OPENING)
        self._use(None, saved=False)

    def _use(self, connection: sqlite3.Connection | None, *, saved: bool) -> None:
        with self._transaction_lock, self._connection_lock:
            if self._connection is not None:
                self._connection.close()
            self._connection, self.saved, self._files_swapped = connection, saved, False
            self._files = disk.Files.now(self.folder) if saved else None

    @contextmanager
    def for_worker(self) -> Iterator["Database"]:
        """The same data for another thread, through a connection that holds up no reader."""
        self.keep_in_place()
        if not self.saved:
            yield self
            return
        own = Database(self.folder)
        own.playing, own.dropped = self.playing, self.dropped
        own.open(checked=False)
        known = set(own.notices)
        try:
            yield own
        finally:
            self.changed |= own.changed
            self.aside, self._last = own.aside or self.aside, own._last
            if own._replaced:
                self.open()
            elif own._files and self._files and own._files.identities == self._files.identities:
                self._files = own._files
            self.notices += [n for n in own.notices if n not in known and n not in self.notices]
            own._use(None, saved=False)

    def tell(self, news: Iterable[Notice]) -> None:
        self.notices = list(dict.fromkeys([*self.notices, *news]))
        notices.write(self.folder, self.notices)

    def told(self) -> None:
        self.notices = []
        notices.write(self.folder, ())

    def _mark_suspect(self) -> None:
        """Records that damage was met, so that the next opening checks everything."""
        self._suspect = True
        with suppress(OSError):
            if self.saved:
                sidecar_files.mark(self.folder, sidecar_files.DAMAGE_MARK)

    # Changing

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """A transaction, synced to disk when the outermost block ends, or not done at all."""
        with self._transaction_lock:
            if self.connection.in_transaction:
                yield
                return
            self.keep_in_place()
            connection = self.connection
            with self._noting_damage(), self._conflicts_as_damage(), connection:
                connection.execute("BEGIN IMMEDIATE")
                ledger, before = ledger_of(connection), connection.total_changes
                if self.saved and not disk.follows(ledger, self._last):
                    self._check_against_last_save(connection, self._last, new=False)
                yield
                if connection.total_changes == before:
                    return
                ledger = LEDGER.change(connection, ledger, saves=ledger.saves + 1)
            self.changed = True
            if self.saved:
                self._last = LastSave(*ledger, self.playing)
                if self._note_files():
                    sidecar_files.write(self.folder, self._last)
                    self._fold_long_journal()

    def _fold_long_journal(self) -> None:
        """What was saved is safe in the journal, so a failure here is left to the next save."""
        if self._files and self._files.journal_size > journal.LIMIT:
            with self._connection_lock, suppress(StoreError), self._noting_damage():
                journal.fold(self.connection, self.folder)
            self._note_files()

    @contextmanager
    def erasing(self) -> Iterator[None]:
        """A transaction, after which no byte of what it deleted is in the file or its journal."""
        with self._transaction_lock:
            with self.transaction():
                yield
                if self.saved:
                    sidecar_files.mark(self.folder, sidecar_files.COMPACTION_DUE)
            if not self.connection.in_transaction:
                self._compact()

    def _compact(self) -> None:
        """Purges deleted data from the file. If that fails, the next opening does it."""
        with self._transaction_lock, suppress(StoreError), self._noting_damage():
            try:
                if disk.compact(self.connection, self.folder) and self.saved:
                    (self.folder / sidecar_files.COMPACTION_DUE).unlink(missing_ok=True)
            finally:
                self._note_files()

    def _note_files(self) -> bool:
        """Records the files' state after our own change. False if they have been swapped."""
        files = disk.Files.now(self.folder)
        if same := bool(files and self._files and files.identities == self._files.identities):
            self._files = files
        return same

    @contextmanager
    def _conflicts_as_damage(self) -> Iterator[None]:
        """Raises Damaged for a broken constraint, if a damaged index is its cause."""
        try:
            yield
        except sqlite3.IntegrityError:
            schema.check_whole(self.connection)
            raise

    # When the disk fails

    def _is_in_place(self) -> bool:
        known, files = self._files, disk.Files.now(self.folder)
        if known is None:  # A system that cannot keep a journal beside the database.
            return True
        if files is None or files.identities != known.identities:
            return False
        if files.modified == known.modified and files.journal_size >= known.journal_size:
            return True
        # Another GameHub may have folded the journal in, or the files were written over.
        if disk.still_holds(self.folder, self._last):
            self._files = files
        return self._files == files

    def keep_in_place(self) -> None:
        """Writes everything again, if its files were deleted or replaced while they were open."""
        with self._transaction_lock:
            if self.saved and not self._is_in_place():
                from gamehub.model.storage.safety.replacing import in_memory

                known, last = self._files, self._last
                memory, harmed = in_memory(self.connection)
                if not disk.follows(ledger_of(memory), last):
                    harmed.append(disk.went_back(memory, last))
                if known:
                    disk.drop_stray_journal(self.folder, known)
                self.use_copy(memory)
                self.notices += [notice for notice in harmed if notice.harm is not Harm.NONE]
                self._files_swapped = self.changed = True
            if self._files_swapped:
                self.save_again()

    def go_unsaved(self) -> None:
        """Goes on in memory, with whatever can still be read from the disk."""
        from gamehub.model.storage.safety.replacing import in_memory, read_locked_folder

        if self._files_swapped or (not self.saved and self.changed):
            self._files_swapped = False  # It is in memory already.
            return
        memory, harmed = None, list[Notice]()
        with suppress(StoreError):
            memory, harmed = (
                in_memory(self.connection) if self.saved else read_locked_folder(self.folder)
            )
        self._use(memory, saved=False)
        self.changed = False
        self.notices += harmed

    def save_again(self, progress: Progress = no_progress) -> None:
        """Writes what is in memory to the disk, along with what only the disk has."""
        from gamehub.model.storage.safety.replacing import add_from_disk

        if self.saved:
            return
        with self._transaction_lock:
            memory, first = self.connection, stage(progress, 0, 0.3)
            harmed = add_from_disk(memory, self.folder, self.dropped, BUSY_TIMEOUT_SECONDS, first)
            self.replace_with(memory, "before-saving-again", stage(progress, 0.3, 1))
            self.tell(harmed)

    def back_up_to(self, target: Path, progress: Progress = no_progress) -> None:
        from gamehub.model.storage.safety.backups import write_copy

        if target.resolve() == self.path.resolve():
            raise CannotSave("store.backup_over_database")
        with self._transaction_lock, self._noting_damage():
            write_copy(self.connection, target, progress)

    def restore(self, backup: Path, progress: Progress = no_progress) -> None:
        """Replaces everything. What was there is kept among the backups, or set aside."""
        from gamehub.model.storage.safety.backups import checked

        with ExitStack() as stack:
            try:
                source = stack.enter_context(checked(backup, stage(progress, 0, 0.4)))
            except Damaged as error:
                raise BadBackup("refusal.not_a_backup") from error
            except CannotSave as error:
                unread = error.reason == "store.read_only"
                raise BadBackup("store.backup_unreadable" if unread else error.reason) from error
            self.replace_with(source, "before-restoring", stage(progress, 0.4, 1))
        self.dropped.clear()
        self.told()

    def replace_with(
        self, source: sqlite3.Connection, label: str, progress: Progress = no_progress
    ) -> None:
        """Replaces the data with a sound `source`. `label` names the safety copy of the old."""
        from gamehub.model.storage.safety import replacing

        def close_old() -> None:
            if self.saved:
                self._use(None, saved=False)

        self.aside = None
        try:
            replacing.over_sound_data(source, self.folder, label, BUSY_TIMEOUT_SECONDS, progress)
        except Damaged:
            self.aside = replacing.over_damaged_data(source, self.folder, close_old, progress)
        self.changed = self._replaced = True
        self.open()
        self._fold_long_journal()
