"""Backups, migrations, damage and newer data."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from gamehub.model.storage.connections import address
from gamehub.model.storage.errors import Damaged, TooNew
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.safety import backups
from gamehub.model.storage.store import Store
from tests.model.playing import contents, refused, won_by
from tests.model.stored import match_numbers


def matches_in(path):
    with closing(backups.opened_to_read(path)) as copy:
        return copy.execute("SELECT count(*) FROM matches").fetchone()[0]


def bytes_in(folder):
    """Less SQLite's index of the journal, which holds no data and which any reader rebuilds."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".db-shm"}


def test_the_last_five_stay_with_ever_fewer_older_ones_and_every_safety_copy(store, folder):
    kept = backups.keep_copy(store.database.connection, folder, "before-restoring")
    for _ in range(40):
        won_by(store, "Ana", "Beto")
        backups.rotate(folder)
    found = list(map(matches_in, backups.newest_first(folder)))
    assert found[:5] == [40, 39, 38, 37, 36]
    assert 2 <= len(found[5:-1]) <= 4 and min(found[5:-1]) < 20
    assert backups.newest_first(folder)[-1] == kept


def test_the_newest_is_the_last_made_whatever_the_clock_says(store, folder, monkeypatch):
    for count, year in enumerate([2031, 2999, 2001, 2030, 1999, 2040, 2002, 2000], 1):
        monkeypatch.setattr(backups, "_stamp", lambda year=year: f"{year}-01-01_00-00-00-0")
        won_by(store, "Ana", "Beto")
        backups.rotate(folder)
        assert matches_in(backups.newest_good(folder)) == count


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (PureWindowsPath(r"\\server\share\copia #1.db"), "file:////server/share/copia%20%231.db"),
        (PureWindowsPath(r"C:\año.db"), "file:///C:/a%C3%B1o.db"),
    ],
)
def test_an_address_never_names_a_host(path, expected):
    assert address(path, "mode=ro") == f"{expected}?mode=ro"


@pytest.mark.skipif(os.name != "posix", reason="two slashes lead to the root only on POSIX")
def test_sqlite_opens_a_shares_address(store, tmp_path):
    won_by(store, "Ana", "Beto")
    store.database.back_up_to(tmp_path / "copy.db")
    share = PureWindowsPath(f"/{tmp_path}/copy.db")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(address(share, "mode=ro"), uri=True)) as copy:
        assert copy.execute("SELECT count(*) FROM matches").fetchone() == (1,)


def test_rotating_minds_a_clock_set_back_and_another_programs_backup(store, folder):
    (folder / "backups").mkdir()
    for name in ("abandoned.db.part", "busy.db.part", *(f"299{n}_automatic.db" for n in range(5))):
        (folder / "backups" / name).touch()
    os.utime(folder / "backups" / "abandoned.db.part", (0, 0))
    backups.rotate(folder)
    assert backups.newest_good(folder)
    assert [path.name for path in folder.glob("backups/*.part")] == ["busy.db.part"]


def test_a_backup_comes_before_a_migration_which_is_all_or_nothing(store, folder, monkeypatch):
    won_by(store, "Ana", "Beto")
    before, released = contents(store), schema.MIGRATIONS
    store.database.close()
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, ("DELETE FROM matches", "NONSENSE")])
    with pytest.raises(sqlite3.OperationalError):
        store.database.open()
    monkeypatch.setattr(schema, "MIGRATIONS", released)
    store.database.open()
    assert sorted(contents(store)) == sorted(before)

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, ("DELETE FROM matches",)])
    store.database.open()
    backup = backups.newest_good(folder)
    assert (match_numbers(store), matches_in(backup)) == ([], 1)
    assert backup.stem.endswith(f"format-{len(released)}")
    assert store.database.value("PRAGMA user_version") == len(released) + 1


DAMAGE = {
    "emptied": lambda data: b"",
    "overwritten": lambda data: b"not a database " * 99,
    "cut short": lambda data: data[: len(data) // 2],
    "a page lost": lambda data: data[:16384] + bytes(4096) + data[20480:],
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_newest_good_backup_serves(store, folder, damage):
    for _ in range(2):
        won_by(store, "Ana", "Beto")
        backups.rotate(folder)
    store.database.close()
    for path in (backups.newest_first(folder)[0], store.database.path):
        path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    with pytest.raises(Damaged):
        store.database.open()
    aside = backups.set_aside(folder)
    store.database.restore(backups.newest_good(folder))
    assert (aside / "gamehub.db").read_bytes() == damaged
    assert (store.database.saved, len(match_numbers(store))) == (True, 1)


def test_damage_in_a_large_file_is_found_by_the_backup(store, folder, monkeypatch):
    monkeypatch.setattr("gamehub.model.storage.database.CHECKED_AT_OPENING", 0)
    backups.rotate(folder)
    good = backups.newest_first(folder)
    store.database.close()
    store.database.path.write_bytes(DAMAGE["a page lost"](store.database.path.read_bytes()))
    store.database.open()
    backups.rotate(folder)
    assert backups.newest_first(folder) == good
    with pytest.raises(Damaged):
        store.database.open()


@pytest.mark.parametrize("crashed", [False, True])
def test_newer_data_is_left_untouched(store, folder, tmp_path, crashed):
    won_by(store, "Ana", "Beto")
    store.database.rows("PRAGMA user_version = 99")
    if not crashed:  # Else the new version is only in the journal.
        store.database.close()
    newer = Store(shutil.copytree(folder, tmp_path / "newer"))
    before = bytes_in(newer.database.folder)
    for step in (newer.database.open, newer.database.open_to_read):
        with pytest.raises(TooNew):
            step()
    newer.database.go_unsaved()
    won_by(newer, "Carla", "Diego")
    with pytest.raises(TooNew):
        newer.database.save_again()
    assert bytes_in(newer.database.folder) == before


def test_restoring_replaces_everything_and_keeps_what_was_there(store, folder, tmp_path):
    won_by(store, "Ana", "Beto")
    before, copy = contents(store), tmp_path / "copia #1 ñ%.db"
    store.database.back_up_to(copy)
    won_by(store, "Carla", "Diego")
    store.database.restore(copy)
    assert contents(store) == before
    assert matches_in(backups.newest_good(folder)) == 2
    assert store.database.value("PRAGMA journal_mode") == "wal"
    with refused("store.backup_over_database"):
        store.database.back_up_to(store.database.path)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_backup_is_not_taken_for_a_damaged_database(store, tmp_path, damage):
    won_by(store, "Ana", "Beto")
    before, copy = contents(store), tmp_path / "copy.db"
    store.database.back_up_to(copy)
    copy.write_bytes(DAMAGE[damage](copy.read_bytes()))
    with refused("not_a_backup"):
        store.database.restore(copy)
    assert contents(store) == before
