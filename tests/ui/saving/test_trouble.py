"""A full disk, a folder that cannot be written, damaged or newer data, and a bug."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from gamehub.model.words.entry import Entry
from gamehub.ui.saving.troubles import LOG
from tests.disk import full_disk
from tests.ui import playing as play
from tests.ui.driver import Key


@pytest.fixture
def guessing(app):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    play.set_secret(app, "mariposa")
    return app


def test_a_move_that_was_not_saved_is_not_shown_and_can_be_tried_again(guessing):
    with full_disk():
        guessing.type("z")
        guessing.press(Key.Key_Escape)
        guessing.click("store.retry")
    assert "El disco" in guessing.text("body")
    assert "Quedan 6 fallos" in guessing.everything_told()
    guessing.click("store.retry")
    assert guessing.text("misses") == "Z"
    guessing.reopen()
    assert play.view(guessing).latest.misses == ("Z",)


def test_the_table_plays_on_unsaved_and_saves_when_there_is_room(guessing):
    with full_disk():
        guessing.type("z")
        guessing.click("store.play_unsaved")
        guessing.type("x")
    assert guessing.text("misses") == "Z  X"
    guessing.click("store.unsaved", "store.retry")
    assert not guessing.has("store.unsaved")
    guessing.reopen()
    assert play.view(guessing).latest.misses == ("Z", "X")


def test_a_stroke_that_was_not_saved_is_told_and_not_lost(app):
    play.start(app, "subtexto", play.NAMES[:4])
    app.click("lift")
    with full_disk():
        play.scribble(app)
    app.click("store.retry")
    app.reopen()
    app.click("home.continue", "lift")
    assert len(app.top.canvas.sketch.strokes) == 1


def test_a_folder_that_cannot_be_made_still_lets_the_table_play(app, tmp_path):
    (tmp_path / "a file").touch()
    app.folder = tmp_path / "a file" / "data"
    app.reopen()
    assert "No se puede escribir" in app.text("body")
    app.click("store.play_unsaved", "home.alone", "setup.start")
    assert app.has("board")
    assert app.has("store.unsaved")


def test_damaged_data_is_set_aside_and_the_backup_offered(guessing):
    guessing.close()
    rubbish = os.urandom(9000)
    (guessing.folder / "gamehub.db").write_bytes(rubbish)
    guessing.open()
    guessing.click("store.use_backup", "common.ok", "home.continue")
    assert guessing.text("board").startswith("8 letras")
    assert [path.read_bytes() for path in guessing.folder.glob("damaged*/gamehub.db")] == [rubbish]


def test_newer_data_is_left_untouched(guessing):
    guessing.close()
    path = guessing.folder / "gamehub.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    guessing.open()
    assert "versión más nueva" in guessing.text("body")
    guessing.click("store.play_unsaved", "home.alone", "setup.start")
    guessing.reopen()
    assert path.read_bytes() == before


def test_after_a_bug_the_match_goes_on_and_the_log_holds_no_secret(app):
    play.start(app, "subtexto", play.NAMES[:4])
    app.click("lift")
    word = play.words(app)["Ana"]
    try:
        int(word)
    except ValueError as error:
        app.window.saving.troubles.unexpected(error)
    assert word not in app.everything_told().splitlines()
    log = (app.folder / LOG).read_text(encoding="utf-8")
    assert "ValueError" in log
    assert word not in log
    app.click("store.go_on", "lift")
    assert app.screen == "DrawScreen"


def test_what_another_program_adds_meanwhile_harms_nothing(guessing):
    other = Store.opened(guessing.folder)
    other.lists.create("Clase")
    other.database.close()
    guessing.type("z")
    assert (guessing.text("misses"), len(guessing.store.lists.all())) == ("Z", 1)


def play_unsaved(app):
    with full_disk():
        app.type("z")
        app.click("store.play_unsaved")


def test_closing_saves_unsaved_play_if_it_can_and_else_asks(guessing):
    play_unsaved(guessing)
    with full_disk():
        assert not guessing.window.close()
    assert guessing.text("title") == "Hay juego sin guardar"
    guessing.click("common.cancel")
    guessing.reopen()
    assert play.view(guessing).latest.misses == ("Z",)


def test_saving_again_keeps_what_was_added_to_the_disk_and_not_what_was_deleted(guessing):
    gone = guessing.store.lists.create("Vieja")
    play_unsaved(guessing)
    guessing.store.lists.delete(gone)
    other = Store.opened(guessing.folder)
    Match.begin(other, "subtexto", tuple(play.NAMES[:4]), {})
    other.lists.create("Clase", [Entry("sol")])
    other.database.close()
    guessing.click("store.unsaved", "store.retry")
    guessing.type("x")
    guessing.reopen()
    assert Match(guessing.store, 1).view().latest.misses == ("Z", "X")
    assert {match.game for match in guessing.store.history.newest(9)} == {"ahorcado", "subtexto"}
    assert [(own.name, own.size) for own in guessing.store.lists.all()] == [("Clase", 1)]


BUGGY_APP = """
from PySide6.QtCore import QTimer
from gamehub.cli import main
from gamehub.ui.shell.window import Window

def show(window, show=Window.show):
    show(window)
    window.announce = lambda title: (print(title), QTimer.singleShot(0, window.close))
    QTimer.singleShot(0, lambda: 1 / 0)

Window.show = show
main(["--lang", "en"])
"""


def test_the_real_app_catches_its_own_bugs():
    command, root = [sys.executable, "-c", BUGGY_APP], Path(__file__).parents[3]
    printed = subprocess.check_output(command, cwd=root, text=True, timeout=60)
    assert printed.strip() == "Something went wrong"
