"""No checkpoint while another connection can write: SQLite before 3.51.3 may then lose a save."""

import sqlite3
from contextlib import closing

import pytest

from gamehub.model.storage import journal
from gamehub.model.storage.connections import JOURNAL, connect, snapshot
from gamehub.model.storage.store import Store
from gamehub.model.words.entry import Entry

LARGE = 500_000  # Nine such saves pass both our limit and that of SQLite's automatic checkpoint.


def can_write(path):
    with closing(connect(path, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


def watch_checkpoints(database):
    """For each checkpoint from now on, whether another connection could write as it began."""
    seen = []

    def note(statement):
        if "wal_checkpoint" in statement:
            seen.append(can_write(database.path))

    database.connection.set_trace_callback(note)
    return seen


def save_much(store, times):
    for number in range(times):
        store.settings.set(f"large {number}", "x" * LARGE)


def journal_size(folder):
    return (folder / JOURNAL).stat().st_size


def test_the_journal_stays_small_and_is_folded_only_while_nobody_can_write(store, folder):
    with store.for_worker() as worker:
        for own in (store, worker):
            checkpoints, growths = watch_checkpoints(own.database), 0
            for number in range(20):
                before = own.database.path.stat().st_size
                own.settings.set(f"{own is store} {number}", "x" * LARGE)
                growths += own.database.path.stat().st_size > before
                assert journal_size(folder) < journal.LIMIT + 2 * LARGE
            assert checkpoints == [False] * growths == [False] * 2


def test_erasing_empties_the_journal_while_nobody_can_write(store, folder):
    words = store.lists.create("Aves", [Entry("ñandú")])
    checkpoints = watch_checkpoints(store.database)
    store.lists.delete(words)
    assert checkpoints == [False]
    assert "ñandú".encode() not in (folder / JOURNAL).read_bytes()
    assert store.database.value("PRAGMA journal_size_limit") == journal.LIMIT


def test_there_is_no_checkpoint_while_another_connection_writes(store, folder):
    checkpoints = watch_checkpoints(store.database)
    store.database.rows("PRAGMA busy_timeout = 1")
    with store.for_worker() as worker, worker.database.transaction():
        assert not journal.fold(store.database.connection, folder)
        assert not journal.empty(store.database.connection, folder)
    assert checkpoints == []


@pytest.mark.parametrize("reader_leaves", [True, False])
def test_a_reader_holds_up_no_save_and_the_journal_shrinks_once_it_has_left(
    store, folder, reader_leaves
):
    with closing(connect(store.database.path)) as reader, snapshot(reader):
        reader.execute("SELECT * FROM settings").fetchall()
        save_much(store, 12)
        if reader_leaves:
            reader.rollback()
        for theme in ("light", "dark"):
            store.settings.set("theme", theme)
        assert (journal_size(folder) <= journal.LIMIT) == reader_leaves
    with closing((other := Store.opened(folder)).database):
        assert (other.settings.get("theme", ""), other.database.notices) == ("dark", [])
