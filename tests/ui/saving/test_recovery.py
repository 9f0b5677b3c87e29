"""What the window says and offers when the saved data is lost, damaged or swapped."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from gamehub.cli import main
from gamehub.model.engine.match import Match
from gamehub.model.storage.safety import backups
from gamehub.model.storage.store import Store
from gamehub.ui.kit.wording import day
from tests.disk import full_disk
from tests.model.playing import won_by
from tests.model.stored import match_numbers
from tests.ui import playing as play

posix = pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody remove an open file")


@pytest.fixture
def guessing(app):
    won_by(app.store, "Carla", "Diego")
    play.start(app, "ahorcado", ["Ana", "Beto"])
    play.set_secret(app, "mariposa")
    return app


def change_the_secret(app):
    app.close()
    path = app.folder / "gamehub.db"
    path.write_bytes(path.read_bytes().replace(b"mariposa", b"maripose"))


def test_a_deleted_database_is_noticed_and_its_backup_offered(guessing):
    guessing.close()
    (guessing.folder / "gamehub.db").unlink()
    guessing.open()
    guessing.reopen()
    assert guessing.text("title") == "Faltan los datos guardados"
    guessing.click("store.use_backup", "common.ok", "home.continue")
    assert play.secret(guessing) == "mariposa"


def test_a_fresh_start_never_pushes_out_the_old_datas_backup(guessing, monkeypatch):
    monkeypatch.setattr(backups, "OLDEST_KEPT", 0)
    guessing.close()
    good = backups.newest_good(guessing.folder)
    (guessing.folder / "gamehub.db").write_bytes(b"")
    guessing.open()
    guessing.click("store.start_afresh", "common.ok")
    for _ in range(6):
        won_by(guessing.store, "Zoe", "Yago")
        guessing.reopen()
    assert backups.newest_first(guessing.folder)[5:] == [good]


@pytest.mark.parametrize("size_checked", [0, 2**22])
def test_a_damaged_match_is_named_and_offered_from_a_backup(guessing, monkeypatch, size_checked):
    monkeypatch.setattr("gamehub.model.storage.database.CHECKED_AT_OPENING", size_checked)
    change_the_secret(guessing)
    guessing.open()
    if not guessing.dialogs:
        guessing.click("home.continue")
    guessing.reopen()  # Unanswered, it is asked again.
    named = f"Ahorcado de Ana, Beto está dañada (última jugada: {day(time.time())}"
    assert named in guessing.text("body")
    guessing.click("store.use_backup", "common.ok", "home.continue")
    assert (play.secret(guessing), len(match_numbers(guessing.store))) == ("mariposa", 2)
    guessing.reopen()
    assert guessing.screen == "Home"


def test_commands_name_what_is_missing_until_the_table_has_answered(guessing, capsys):
    def scores():
        status = main(["--lang", "es", "--data-dir", str(guessing.folder), "scores"])
        printed, warned = capsys.readouterr()
        return status, "Carla" in printed, "Ana, Beto está dañada" in warned

    change_the_secret(guessing)
    guessing.open()
    assert scores() == scores() == (1, False, True)
    guessing.click("store.do_without")
    assert scores() == (0, True, False)


def test_with_no_backup_the_rest_stays_usable(guessing):
    change_the_secret(guessing)
    shutil.rmtree(guessing.folder / "backups")
    guessing.open()
    assert "no está en ninguna copia" in guessing.text("body")
    guessing.click("common.ok", "home.scores")
    assert guessing.has("ahorcado:Carla")


def test_the_table_is_told_that_the_match_went_back(guessing, tmp_path):
    guessing.type("z")
    guessing.folder = shutil.copytree(guessing.folder, tmp_path / "crashed")
    journal = guessing.folder / "gamehub.db-wal"
    os.truncate(journal, journal.stat().st_size - 1)
    guessing.reopen()
    assert "La partida de Ahorcado de Ana, Beto volvió atrás" in guessing.text("body")
    guessing.click("common.ok", "home.continue")
    assert guessing.has("board")


@posix
@pytest.mark.parametrize("letters", ["", "z"])
def test_a_deleted_folder_is_written_again_at_the_next_move_or_on_closing(guessing, letters):
    guessing.type("x")
    shutil.rmtree(guessing.folder)
    guessing.type(letters)
    assert (guessing.folder / "gamehub.db").exists() == bool(letters)
    guessing.reopen()
    assert play.view(guessing).latest.misses == ("X", *letters.upper())
    assert (guessing.screen, len(backups.newest_first(guessing.folder))) == ("Home", 1)


def test_unsaved_play_is_saved_over_a_file_that_was_spoilt_meanwhile(guessing):
    with full_disk():
        guessing.type("z")
        guessing.click("store.play_unsaved", "store.unsaved", "store.retry", "store.retry")
    (guessing.folder / "gamehub.db").write_bytes(b"spoilt" * 999)
    guessing.click("store.retry")
    guessing.reopen()
    assert play.view(guessing).latest.misses == ("Z",)


def test_play_that_cannot_be_saved_here_is_saved_elsewhere_on_closing(app, tmp_path):
    app.close()
    with closing(sqlite3.connect(app.folder / "gamehub.db")) as database:
        database.execute("PRAGMA user_version = 99")
    app.open()
    app.click("store.play_unsaved")
    match = won_by(app.store, "Ana", "Beto")
    assert not app.window.close()
    app.click("store.copy_elsewhere")
    app.choose_file(tmp_path / "copia.db")
    app.click("common.ok")
    assert not app.window.isVisible()
    other = Store(tmp_path / "other")
    with closing(other.database):
        other.database.restore(tmp_path / "copia.db")
        assert Match(other, match.number).view() == match.view()


def test_a_large_database_is_checked_after_the_start(guessing, monkeypatch):
    monkeypatch.setattr("gamehub.model.storage.database.CHECKED_AT_OPENING", 0)
    change_the_secret(guessing)
    guessing.open()
    assert guessing.screen == "Home"
    guessing.window.saving.look_for_damage()
    guessing.window.wait_for_backup()
    guessing.settle()
    assert "Ana, Beto" in guessing.text("body")
