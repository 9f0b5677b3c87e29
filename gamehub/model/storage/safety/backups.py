"""Copies of the database: automatic ones, kept ones, and a damaged file set aside."""

import filecmp
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from gamehub.model.files import PARTIAL, make_folder, replacing
from gamehub.model.storage.connections import DATABASE, SCRATCH, connect, copy_pages
from gamehub.model.storage.errors import Damaged, StoreError, errors_as_damage, explained
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.migrations.schema import check_whole, version_of
from gamehub.model.storage.progress import Progress, no_progress, stage
from gamehub.model.storage.safety import audit, sidecar_files
from gamehub.model.storage.safety.sidecar_files import DAMAGE_MARK

ROTATING = "automatic"
KEPT_ROTATING = 5
OLDEST_KEPT = 255  # In backups made since.
# A younger part of a backup may be another program's, still being written.
_ABANDONED_SECONDS = 3600
_COUNTED = re.compile(r"(\d{6,})_[\d-]+_[\d-]+_([0-9a-f]{6})_.+")


class _Backup(NamedTuple):
    """A backup's file. Those of version 1.0 have no counter or line, and count as the oldest."""

    counter: int
    path: Path
    line: str


def _stamp() -> str:
    return datetime.now().strftime("%Y-%m-%d_%H-%M-%S-%f")


def _listed(folder: Path) -> list[_Backup]:
    names = ((path, _COUNTED.fullmatch(path.stem)) for path in folder.glob("backups/*.db"))
    found = (_Backup(int(m[1]), path, m[2]) if m else _Backup(0, path, "") for path, m in names)
    return sorted(found, reverse=True)


def newest_first(folder: Path) -> list[Path]:
    """The backups, ordered by their counter, as the clock may have been set back."""
    return [backup.path for backup in _listed(folder)]


def opened_to_read(path: Path) -> sqlite3.Connection:
    return connect(path, query="mode=ro&immutable=1")


def matches_in(path: Path) -> int | None:
    """How many matches a backup has, unchecked. None if it cannot be read."""
    with suppress(StoreError), errors_as_damage(), closing(opened_to_read(path)) as copy:
        return int(copy.execute("SELECT count(*) FROM matches").fetchone()[0])
    return None


def write_copy(source: sqlite3.Connection, target: Path, progress: Progress = no_progress) -> None:
    """Copies a database to `target`, which appears only once it is whole, checked and synced."""
    with explained(), replacing(target, private=True) as partial, copied(source, partial, progress):
        pass


@contextmanager
def copied(
    source: sqlite3.Connection, path: Path, progress: Progress
) -> Iterator[sqlite3.Connection]:
    """Copies a database to a new file, which the block may change, and then checks it."""
    with closing(connect(path)) as copy:
        copy.execute("PRAGMA synchronous = OFF")  # It is synced once, when it is whole.
        copy.execute("PRAGMA journal_mode = OFF")
        copy_pages(source, copy, stage(progress, 0, 0.2))
        with errors_as_damage():
            copy.execute("PRAGMA journal_mode = DELETE")
        yield copy
        if version_of(copy) == len(schema.MIGRATIONS):
            audit.check(copy, stage(progress, 0.2, 1))
        else:
            check_whole(copy)


def keep_copy(
    source: sqlite3.Connection, folder: Path, label: str, progress: Progress = no_progress
) -> Path:
    """Adds a backup with this label. A safety copy replaces the last one, if they are the same."""
    with explained():
        make_folder(folder / "backups", private=True)
        before = _listed(folder)
        counter = before[0].counter + 1 if before else 1
        name = f"{counter:06}_{_stamp()}_{sidecar_files.backup_line(folder)}_{label}.db"
        write_copy(source, target := folder / "backups" / name, progress)
    last = next((old.path for old in before if old.path.stem.endswith(f"_{label}")), None)
    with suppress(OSError):
        if label != ROTATING and last and filecmp.cmp(last, target, shallow=False):
            last.unlink()
    return target


def rotate(folder: Path, progress: Progress = no_progress) -> None:
    """Adds an automatic backup and thins the older ones. Safe in a thread, and never fails."""
    # The next move will meet the same trouble, and tell the table.
    with suppress(StoreError), explained():
        try:
            with explained(), closing(connect(folder / DATABASE, query="mode=rw")) as source:
                if version_of(source) == 0:
                    raise Damaged
                made = keep_copy(source, folder, ROTATING, progress)
        except Damaged:
            sidecar_files.mark(folder, DAMAGE_MARK)
            return
        for old in _expired(folder, made):
            old.unlink(missing_ok=True)
        for part in folder.glob(f"backups/*{PARTIAL}*"):
            if abs(time.time() - part.stat().st_mtime) > _ABANDONED_SECONDS:
                part.unlink()


def _expired(folder: Path, made: Path) -> Iterator[Path]:
    """The automatic backups to delete.

    The last five stay, with one for each doubling of age, and each line's last good one.
    """
    automatic = [backup for backup in _listed(folder) if backup.path.stem.endswith(ROTATING)]
    newest = automatic[0].counter
    oldest_of_its_age = {
        (newest - backup.counter).bit_length(): backup
        for backup in automatic[KEPT_ROTATING:]
        if newest - backup.counter <= OLDEST_KEPT
    }
    kept = [*automatic[:KEPT_ROTATING], *oldest_of_its_age.values()]
    last_good = {backup.line: backup for backup in automatic if backup.path == made}
    for backup in automatic:
        line = [other for other in automatic if other.line == backup.line]
        if backup in kept or len(line) == 1:
            continue
        if backup.line not in last_good:
            last_good[backup.line] = next((b for b in line if is_good(b.path)), line[0])
        if backup != last_good[backup.line]:
            yield backup.path


@contextmanager
def checked(path: Path, progress: Progress = no_progress) -> Iterator[sqlite3.Connection]:
    """A backup's contents in the present format, once they have passed every check."""
    with explained(), closing(opened_to_read(path)) as copy, closing(connect(SCRATCH)) as newer:
        version = version_of(copy)
        if version == 0:
            raise Damaged
        if outdated := version < len(schema.MIGRATIONS):
            check_whole(copy)
            copy_pages(copy, newer, stage(progress, 0, 0))
            schema.migrate(newer)
            newer.execute("VACUUM")  # Older releases left what they deleted in the file.
        audit.check(newer if outdated else copy, progress)
        yield newer if outdated else copy


def check_backup(path: Path, progress: Progress = no_progress) -> None:
    with checked(path, progress):
        pass


def is_good(path: Path, progress: Progress = no_progress) -> bool:
    try:
        check_backup(path, progress)
    except StoreError:
        return False
    return True


def newest_good(folder: Path, progress: Progress = no_progress) -> Path | None:
    return next((path for path in newest_first(folder) if is_good(path, progress)), None)


def move_aside(folder: Path) -> Path | None:
    """Moves the database, with its journal, to a folder of its own. None if there is neither."""
    aside = folder / f"damaged_{_stamp()}"
    with explained():
        sidecar_files.end_backup_line(folder)
        # The database goes first: left without its journal, it would pass for whole.
        paths = sorted(folder.glob(f"{DATABASE}*"))
        try:
            for path in paths:
                make_folder(aside, private=True)
                path.replace(aside / path.name)
        finally:
            with suppress(OSError):
                aside.rmdir()  # Only if nothing could be moved.
        (folder / DAMAGE_MARK).unlink(missing_ok=True)
    return aside if paths else None


def set_aside(folder: Path) -> Path:
    """Moves the database aside, and has the next opening start afresh, reporting no loss."""
    aside = move_aside(folder)
    with explained():
        sidecar_files.mark(folder, sidecar_files.FRESH_START)
    return aside or folder


def find_damage(folder: Path, progress: Progress = no_progress) -> bool:
    """Checks the database in use, and marks it if it is damaged. Safe in a thread."""
    with suppress(StoreError), explained():
        try:
            with errors_as_damage(), closing(connect(folder / DATABASE, query="mode=rw")) as source:
                audit.check(source, progress)
        except Damaged:
            sidecar_files.mark(folder, DAMAGE_MARK)
            return True
    return False
