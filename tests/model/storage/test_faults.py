"""Quiet faults: files that vanish, go back or change, with nothing to say so."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from gamehub.model.ahorcado.moves import Letter, Secret
from gamehub.model.engine.match import Match
from gamehub.model.storage.errors import CannotSave, Damaged, Lost
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.safety import backups, recovery
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import Entry, Puzzle
from tests.disk import full_disk
from tests.model.playing import refused, won_by
from tests.model.stored import match_numbers

posix = pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody remove an open file")
WENT_BACK = Notice(Harm.WENT_BACK, "Ana, Beto", game="ahorcado")


@pytest.fixture
def guessing(store, folder):
    won_by(store, "Carla", "Diego")
    store.lists.create("Clase", [Entry("luna", "De noche"), Entry("trigo")])
    match = Match.begin(store, "ahorcado", ("Ana", "Beto"), {})
    match.play(Secret("Ana", "mariposa"))
    match.draft("Ana", "lasting:flow").add("first")
    match.draft("Ana", "lasting:flow").add("second")
    backups.rotate(folder)
    return match


def board(folder, number):
    store = Store.opened(folder)
    with closing(store.database):
        return Match(store, number).view().latest.board


def change_bytes(store, old, new):
    store.database.close()
    data = store.database.path.read_bytes()
    assert old in data
    store.database.path.write_bytes(data.replace(old, new))


def no_tables(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")


@pytest.mark.parametrize("lose", [os.unlink, lambda path: path.write_bytes(b""), no_tables])
def test_a_loss_is_noticed_and_a_fresh_start_keeps_the_last_good_backup(
    store, folder, guessing, lose, monkeypatch
):
    monkeypatch.setattr(backups, "OLDEST_KEPT", 6)
    [good] = backups.newest_first(folder)
    backups.rotate(folder)
    backups.newest_first(folder)[0].write_bytes(b"spoilt")
    store.database.close()
    lose(store.database.path)
    for _ in range(2):
        with pytest.raises(Lost):
            store.database.open()
    recovery.start_afresh(store.database)
    for _ in range(12):
        won_by(store, "Zoe", "Yago")
        backups.rotate(folder)
    store.database.restore(good)
    assert Match(store, guessing.number).view() == guessing.view()


def test_a_loss_with_no_backup_is_told(store):
    won_by(store, "Ana", "Beto")
    store.database.close()
    store.database.path.unlink()
    store.database.open()
    assert store.database.notices == [Notice(Harm.VANISHED)]


def test_a_changed_secret_is_named_and_comes_back_from_a_backup(store, folder, guessing):
    won_by(store, "Elena", "Fito")
    change_bytes(store, b"mariposa", b"maripose")
    with pytest.raises(Damaged):
        store.database.open()
    backups.rotate(folder)
    assert len(backups.newest_first(folder)) == 1
    recovery.mend(store.database)
    [told] = store.database.notices
    assert told[:3] == (Harm.MATCH, "Ana, Beto", (guessing.id,)) and told.date
    assert b"maripose" in (store.database.aside / "gamehub.db").read_bytes()
    assert len(match_numbers(store)) == 2
    recovery.accept(store.database, recovery.offers(store.database, store.database.notices))
    [back] = store.history.unfinished(9)
    assert Match(store, back.number).view("Ana") == guessing.view("Ana")
    store.database.told()
    assert Store.opened(folder).database.notices == []


@pytest.mark.parametrize(
    ("old", "new", "read"),
    [
        (b"mariposa", b"maripose", lambda store: Records(store.database).load(2)),
        (b"mariposa", b"marip\xffsa", lambda store: Records(store.database).load(2)),
        (b"De noche", b"De nocha", lambda store: store.lists.entries(store.lists.all()[0].id)),
        (
            b'"second"',
            b'"secont"',
            lambda store: Match(store, 2).draft("Ana", "lasting:flow").steps(),
        ),
        (b'"Carla":1}', b'"Carla":3}', lambda store: store.history.newest(9)),
    ],
)
def test_a_large_database_is_checked_as_it_is_read(store, guessing, monkeypatch, old, new, read):
    monkeypatch.setattr("gamehub.model.storage.database.CHECKED_AT_OPENING", 0)
    change_bytes(store, old, new)
    store.database.open()
    with pytest.raises(Damaged):
        read(store)
    won_by(store, "Elena", "Fito")
    store.database.close()
    with pytest.raises(Damaged):
        store.database.open()


def test_a_damaged_draft_goes_back_to_what_it_was(store, guessing):
    change_bytes(store, b'"second"', b'"secont"')
    recovery.mend(store.database)
    assert store.database.notices == [Notice(Harm.DRAFT)]
    assert guessing.draft("Ana", "lasting:flow").steps() == ["first"]


def test_a_list_keeps_its_other_words_and_regains_the_damaged_one(store, guessing):
    change_bytes(store, b"De noche", b"De nocha")
    recovery.mend(store.database)
    [own] = store.lists.all()
    assert store.lists.entries(own.id) == [Entry("trigo")]
    recovery.accept(store.database, recovery.offers(store.database, store.database.notices))
    assert set(store.lists.entries(own.id)) == {Entry("trigo"), Entry("luna", "De noche")}


def test_topics_corrections_and_guessed_articles_outlive_damage(store, folder):
    entries = [
        Entry("la paz", "", "Ideas", Puzzle("paz", "la", "", ("calma",))),
        Entry("el mar", "", "Geografía"),
    ]
    own = store.lists.create("Clase", entries)
    store.lists.guess_articles(own, True)
    backups.rotate(folder)
    change_bytes(store, "Geografía".encode(), "Geometría".encode())
    recovery.mend(store.database)
    assert store.lists.entries(own) == entries[:1]
    recovery.accept(store.database, recovery.offers(store.database, store.database.notices))
    assert store.lists.entries(own) == entries and store.lists.notation(own).articles_guessed


@pytest.mark.parametrize("cut", [0, 100, 5000])
def test_after_a_crash_only_a_damaged_journal_is_told(store, folder, guessing, tmp_path, cut):
    guessing.play(Letter("Beto", "M"))
    crashed = shutil.copytree(folder, tmp_path / "crashed")
    os.truncate(journal := crashed / "gamehub.db-wal", journal.stat().st_size - cut)
    for _ in range(2):  # Until it has been told.
        after = Store.opened(crashed)
        assert after.database.notices == [WENT_BACK] * bool(cut)
        after.database.close()
    assert board(crashed, guessing.number) == ("________" if cut else "m_______")


def test_a_match_that_went_back_is_offered_from_a_later_backup(store, folder, guessing, tmp_path):
    guessing.play(Letter("Beto", "M"))
    backups.rotate(folder)
    crashed = shutil.copytree(folder, tmp_path / "crashed")
    os.truncate(journal := crashed / "gamehub.db-wal", journal.stat().st_size - 100)
    after = Store.opened(crashed)
    recovery.accept(after.database, recovery.offers(after.database, after.database.notices))
    assert board(crashed, after.history.unfinished(9)[0].number) == "m_______"


def folder_deleted(folder, other):
    shutil.rmtree(folder)


def folder_replaced(folder, other):
    shutil.rmtree(folder)
    shutil.copytree(other, folder)


def file_replaced(folder, other):
    (other / "gamehub.db").replace(folder / "gamehub.db")


def file_deleted(folder, other):
    (folder / "gamehub.db").unlink()


def journal_deleted(folder, other):
    (folder / "gamehub.db-wal").unlink()


def file_written_over(folder, other):
    shutil.copyfile(other / "gamehub.db", folder / "gamehub.db")


SWAPS = [folder_deleted, folder_replaced, file_replaced, file_deleted, journal_deleted]


@posix
@pytest.mark.parametrize("swap", [*SWAPS, file_written_over])
def test_what_a_sync_program_removes_is_written_again(store, folder, guessing, tmp_path, swap):
    store.database.close()
    elsewhere = Store.opened(shutil.copytree(folder, tmp_path / "other"))
    won_by(elsewhere, "Zoe", "Yago")
    elsewhere.database.close()
    store.database.open()
    guessing.play(Letter("Beto", "M"))
    swap(folder, elsewhere.database.folder)
    guessing.play(Letter("Beto", "A"))
    assert board(shutil.copytree(folder, tmp_path / "seen"), guessing.number) == "ma_____a"
    assert (store.database.saved, store.database.notices) == (True, [])
    if swap in (folder_replaced, file_replaced):
        assert len(store.history.of_player("Zoe")) == 1


@posix
def test_a_folder_that_cannot_be_made_again_refuses_the_move_until_it_can(store, folder, guessing):
    shutil.rmtree(folder)
    folder.touch()
    for _ in range(2):
        with refused("store.read_only"):
            guessing.play(Letter("Beto", "M"))
    folder.unlink()
    guessing.play(Letter("Beto", "M"))
    assert board(folder, guessing.number) == "m_______"


def test_another_programs_saving_is_not_taken_for_a_swap(store, folder, guessing):
    other = Store.opened(folder)
    won_by(other, "Zoe", "Yago")
    guessing.play(Letter("Beto", "M"))
    other.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    guessing.play(Letter("Beto", "A"))
    assert len(backups.newest_first(folder)) == 1


def spoilt(folder):
    (folder / "gamehub.db").write_bytes(b"not a database" * 999)


@pytest.mark.parametrize("fault", [spoilt, shutil.rmtree, lambda f: (f / "gamehub.db").unlink()])
def test_unsaved_play_is_saved_whatever_became_of_the_disk(store, folder, guessing, fault):
    store.database.go_unsaved()
    guessing.play(Letter("Beto", "M"))
    fault(folder)
    store.database.save_again()
    assert board(folder, guessing.number) == "m_______"


def test_tries_to_save_again_leave_one_safety_copy(store, folder, guessing):
    store.database.go_unsaved()
    guessing.draft("Ana", "ink").add("x" * 900_000)
    for _ in range(3):
        with full_disk(room=400_000), pytest.raises(CannotSave):
            store.database.save_again()
    store.database.save_again()
    assert len(list(folder.glob("backups/*before-saving-again*"))) == 1


def test_unsaved_play_can_be_backed_up_anywhere(store, folder, guessing, tmp_path):
    store.database.go_unsaved()
    guessing.play(Letter("Beto", "M"))
    store.database.back_up_to(tmp_path / "copy.db")
    Store(tmp_path / "other").database.restore(tmp_path / "copy.db")
    assert board(tmp_path / "other", guessing.number) == "m_______"


def test_saving_again_gives_up_on_another_programs_lock(store, folder, guessing, monkeypatch):
    monkeypatch.setattr("gamehub.model.storage.database.BUSY_TIMEOUT_SECONDS", 0.01)
    store.database.go_unsaved()
    with Store.opened(folder).database.transaction(), refused("store.busy"):
        store.database.save_again()


def test_a_flipped_bit_in_the_format_is_not_taken_for_a_newer_one(store, folder, guessing):
    store.database.close()
    sound = store.database.path.read_bytes()
    with closing(sqlite3.connect(store.database.path)) as connection:
        connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    with refused("store.too_new"):
        store.database.open()
    store.database.path.write_bytes(sound[:63] + bytes([sound[63] | 8]) + sound[64:])
    with refused("store.damaged"):
        store.database.open()
    recovery.mend(store.database)
    assert store.database.notices == [Notice(Harm.NONE)]


@posix
def test_older_contents_written_into_every_open_file_are_told(store, folder, guessing, tmp_path):
    older = shutil.copytree(folder, tmp_path / "older")
    guessing.play(Letter("Beto", "M"))
    shutil.copytree(older, folder, dirs_exist_ok=True)
    with refused("match_changed"):
        guessing.play(Letter("Beto", "A"))
    assert store.database.notices == [WENT_BACK]
    guessing.play(Letter("Beto", "A"))
    assert board(folder, guessing.number) == "_a_____a"
