"""Copies of the database: rotating ones, kept ones, and a damaged file set aside."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from gamehub.model.storage.errors import Damaged, StoreError, explained
from gamehub.model.storage.schema import check_whole, version_of

DATABASE = "gamehub.db"
DAMAGE_MARK = "damage-found"
ROTATING = "automatic"
KEPT_ROTATING = 5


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


def keep_copy(source: sqlite3.Connection, folder: Path, label: str) -> None:
    with explained():
        (folder / "backups").mkdir(exist_ok=True)
    write_copy(source, folder / "backups" / f"{_stamp()}_{label}.db")


def rotate(folder: Path) -> None:
    """Adds an automatic backup and drops the oldest. Safe in a thread, and never raises."""
    try:
        with explained():
            address = f"{(folder / DATABASE).absolute().as_uri()}?mode=rw"
            try:
                with closing(sqlite3.connect(address, uri=True)) as source:
                    keep_copy(source, folder, ROTATING)
            except Damaged:
                (folder / DAMAGE_MARK).touch()
                return
            automatic = [path for path in newest_first(folder) if path.stem.endswith(ROTATING)]
            for old in automatic[KEPT_ROTATING:] + list(folder.glob("backups/*.part*")):
                old.unlink()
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
