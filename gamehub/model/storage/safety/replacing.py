"""Putting other data in place of what the disk has, and keeping what it had."""

import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path

from gamehub.model.files import make_folder, replacing
from gamehub.model.storage import disk
from gamehub.model.storage.connections import DATABASE, MEMORY, connect, copy_pages, snapshot
from gamehub.model.storage.errors import Damaged, errors_as_damage, explained
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.progress import Progress, no_progress, stage
from gamehub.model.storage.safety import audit, backups, salvage, sidecar_files, transfer
from gamehub.model.storage.safety.notices import Notice


def in_memory(source: sqlite3.Connection) -> tuple[sqlite3.Connection, list[Notice]]:
    """A sound copy in the present format, and what had to be left out of it."""
    memory = connect(MEMORY)
    outdated = schema.version_of(source) < len(schema.MIGRATIONS)
    try:
        with errors_as_damage():
            copy_pages(source, memory)
        if outdated:
            schema.check_whole(memory)
            schema.migrate(memory)
            outdated, source = False, memory
        audit.check(memory)
    except Damaged:
        if outdated:
            raise
        found = salvage.from_connection(source)
        with explained(), closing(found.connection):
            copy_pages(found.connection, memory)
        return memory, found.notices
    return memory, []


def read_locked_folder(folder: Path) -> tuple[sqlite3.Connection, list[Notice]]:
    """Loads a read-only folder's data through a copy, as SQLite must write to read a journal."""
    with salvage.scratch_copy(folder) as path, closing(connect(path)) as copy:
        return in_memory(copy)


def add_from_disk(
    memory: sqlite3.Connection,
    folder: Path,
    dropped: Collection[str],
    timeout: float,
    progress: Progress = no_progress,
) -> list[Notice]:
    """Adds the circles, matches and lists that only the disk has. Gives what was damaged."""
    known = transfer.ids_in(memory) | set(dropped)

    def add_from(source: sqlite3.Connection) -> None:
        with explained(), snapshot(source), memory:
            memory.execute("BEGIN")
            transfer.copy_circles(source, memory, dropped)
            transfer.copy_wanted(source, memory, lambda identity: identity not in known, progress)
            transfer.copy_preferences(source, memory)

    try:
        with explained():
            if not (folder / DATABASE).exists():
                return []
        with closing(disk.connected(folder, timeout)[0]) as source:
            audit.check(source, stage(progress, 0, 0))
            add_from(source)
        return []
    except Damaged:
        with suppress(Damaged):
            found = salvage.from_folder(folder, progress)
            with closing(found.connection):
                add_from(found.connection)
            return [
                notice for notice in found.notices if notice.ids and known.isdisjoint(notice.ids)
            ]
        return []


def over_sound_data(
    source: sqlite3.Connection, folder: Path, label: str, timeout: float, progress: Progress
) -> None:
    """Backs up the disk's data and replaces it in one transaction. Raises Damaged if unsound."""
    with explained():
        if not (folder / DATABASE).exists():
            raise Damaged
    with explained(), closing(disk.connected(folder, timeout)[0]) as target:
        before, copy = set(backups.newest_first(folder)), None
        held = "SELECT 1 FROM players UNION ALL SELECT 1 FROM lists LIMIT 1"
        with errors_as_damage():
            holds_anything = target.execute(held).fetchall()
        if holds_anything:
            copy = backups.keep_copy(target, folder, label, stage(progress, 0, 0.8))
        else:
            audit.check(target)
        try:
            sidecar_files.end_backup_line(folder)
            copy_pages(source, target, stage(progress, 0.8, 1))
        except BaseException:
            # The disk still has it all, and copies must not pile up with each try.
            if copy and all(path.exists() for path in before):
                copy.unlink(missing_ok=True)
            raise
        (folder / sidecar_files.DAMAGE_MARK).unlink(missing_ok=True)


def over_damaged_data(
    source: sqlite3.Connection, folder: Path, close_old: Callable[[], None], progress: Progress
) -> Path | None:
    """Replaces a damaged file, and gives where it went. `close_old` is called just before."""
    with explained():
        make_folder(folder, private=True)
        with replacing(folder / DATABASE, private=True) as partial:
            with backups.copied(source, partial, progress):
                pass
            close_old()
            aside = backups.move_aside(folder)
        (folder / sidecar_files.FRESH_START).unlink(missing_ok=True)
    return aside
