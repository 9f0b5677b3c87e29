"""Copies of the database: rotating ones, kept ones, and a damaged file set aside."""

import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

from gamehub.model.storage.errors import Damaged, StoreError, explained
from gamehub.model.storage.schema import check_whole, version_of

DATABASE = "gamehub.db"
DAMAGE_MARK = "damage-found"
ROTATING = "automatic"
KEPT_ROTATING = 5
# A younger part of a backup may be another program's, still being written.
_ABANDONED_SECONDS = 3600


def _stamp() -> str:
    return datetime.now().strftime("%Y-%m-%d_%H-%M-%S-%f")


def opened_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)


def write_copy(source: sqlite3.Connection, target: Path) -> None:
    """`target` appears only once it is whole and checked."""
    partial = target.with_name(target.name + ".part")
    with explained():
        try:
            partial.unlink(missing_ok=True)
            with closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                check_whole(copy)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def keep_copy(source: sqlite3.Connection, folder: Path, label: str) -> Path:
    target = folder / "backups" / f"{_stamp()}_{label}.db"
    with explained():
        target.parent.mkdir(exist_ok=True)
    write_copy(source, target)
    return target


def rotate(folder: Path) -> None:
    """Adds an automatic backup and drops the oldest. Safe in a thread, and never raises."""
    try:
        with explained():
            address = f"{(folder / DATABASE).absolute().as_uri()}?mode=rw"
            try:
                with closing(sqlite3.connect(address, uri=True)) as source:
                    made = keep_copy(source, folder, ROTATING)
            except Damaged:
                (folder / DAMAGE_MARK).touch()
                return
            # After the clock is set back, the new one does not have the latest name.
            older = [p for p in newest_first(folder) if p.stem.endswith(ROTATING) and p != made]
            for old in older[KEPT_ROTATING - 1 :]:
                old.unlink(missing_ok=True)
            for part in folder.glob("backups/*.part*"):
                if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
                    part.unlink()
    except StoreError:
        return  # The next move will meet the same trouble, and tell the table.


def newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("backups/*.db"), reverse=True)


def check_backup(path: Path) -> None:
    with explained(), closing(opened_to_read(path)) as copy:
        if version_of(copy) == 0:
            raise Damaged
        check_whole(copy)


def newest_good(folder: Path) -> Path | None:
    for path in newest_first(folder):
        try:
            check_backup(path)
        except StoreError:
            continue
        return path
    return None


def set_aside(folder: Path) -> Path:
    """Moves the database, with its journal, to a folder of its own."""
    aside = folder / f"damaged_{_stamp()}"
    with explained():
        aside.mkdir()
        for path in folder.glob(f"{DATABASE}*"):
            path.replace(aside / path.name)
        (folder / DAMAGE_MARK).unlink(missing_ok=True)
    return aside
