"""Syncing, and a disk that refuses."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from gamehub.model.ahorcado.moves import Letter, Secret
from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import Drawing, Stroke
from gamehub.model.storage.errors import CannotSave
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Draw
from tests.disk import full_disk
from tests.model.playing import DATA, NAMES, contents, deal, refused, won_by
from tests.model.stored import match_numbers

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")
NOBODY = 65534

MARKED_MOVES = """
import os, pathlib, sys
from gamehub.model.ahorcado.moves import Letter, Secret
from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
match = Match.begin(Store.opened(pathlib.Path(sys.argv[1])), "ahorcado", ("Ana", "Beto"), {})
for move in [Secret("Ana", "murciélago"), *(Letter("Beto", letter) for letter in "MURZX")]:
    os.write(1, b"asked")
    match.play(move)
    os.write(1, b"shown")
os._exit(0)
"""


def test_commits_are_set_to_reach_the_disk(store):
    pragmas = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
    assert [store.database.value(f"PRAGMA {name}") for name in pragmas] == ["wal", 2, 1, 1]


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_each_move_is_synced_before_it_shows_and_outlives_the_program(folder, tmp_path):
    log = tmp_path / "calls"
    trace = ["strace", "-y", "-o", log, "-e", "trace=fsync,fdatasync,write"]
    if subprocess.run([*trace, "true"], capture_output=True).returncode:
        pytest.skip("tracing is not allowed here")
    program = [sys.executable, "-c", MARKED_MOVES, folder]
    subprocess.run([*trace, *program], cwd=DATA.parents[1], check=True, capture_output=True)
    moves = [calls.split('"shown"')[0] for calls in log.read_text().split('"asked"')[1:]]
    assert len(moves) == 6
    assert all("sync(" in calls and "gamehub.db-wal>) = 0" in calls for calls in moves)
    assert Match(Store.opened(folder), 1).view().latest.board == "mur_______"


@contextmanager
def no_more_pages(store):
    store.database.rows("PRAGMA max_page_count = 1")
    yield
    store.database.rows("PRAGMA max_page_count = 1000000")


def no_file_grows(store):
    return full_disk(room=40_000)


@pytest.fixture
def drawing_match(store):
    match = Match.begin(store, "subtexto", NAMES[:4], {})
    match.play(deal(match.view()))
    match.draft("Ana", "ink").add("clear")
    return match, Draw("Ana", Drawing((Stroke.through([(1, 2, 3)] * 20_000),)))


@pytest.mark.parametrize("full", [no_more_pages, pytest.param(no_file_grows, marks=posix)])
def test_on_a_full_disk_the_move_is_not_made_and_can_be_tried_again(store, drawing_match, full):
    match, move = drawing_match
    before = contents(store), match.view()
    with full(store), pytest.raises(CannotSave, match=r"store\.disk_"):
        match.play(move)
    assert (contents(store), match.view()) == before
    match.play(move)
    assert Match(Store.opened(store.database.folder), match.number).view() == match.view()


@posix
def test_play_goes_on_unsaved_and_is_saved_later(store, folder, drawing_match):
    match, move = drawing_match
    with no_file_grows(store):
        store.database.go_unsaved()
        match.play(move)
        with pytest.raises(CannotSave):
            store.database.save_again()
    assert not store.database.saved
    store.database.save_again()
    match.play(Draw("Beto"))
    assert Match(Store.opened(folder), match.number).view().waiting == ("Carla", "Diego")


@pytest.fixture
def ordinary_folder():
    """Permissions do not bind root, who therefore acts as nobody for the test."""
    root = os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name:
        if root:
            os.chown(name, NOBODY, -1)
            os.seteuid(NOBODY)
        try:
            yield Path(name)
        finally:
            os.seteuid(os.getuid())


@posix
@pytest.mark.parametrize("locked", ["", "gamehub.db"])
def test_a_read_only_folder_or_file_is_read_and_saves_once_unlocked(ordinary_folder, locked):
    store = Store.opened(ordinary_folder)
    won_by(store, "Ana", "Beto")
    store.database.close()
    (ordinary_folder / locked).chmod(0o555)
    with pytest.raises(CannotSave, match="read_only"):
        store.database.open()
    store.database.open_to_read()
    assert len(store.players.standings()) == 2
    store.database.close()

    store.database.go_unsaved()
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "sol"))
    (ordinary_folder / locked).chmod(0o755)
    store.database.save_again()
    match.play(Letter("Beto", "S"))
    store.database.close()
    assert len(match_numbers(Store.opened(ordinary_folder))) == 2


def test_a_file_in_place_of_the_folder(folder):
    folder.touch()
    with refused("store.read_only"):
        Store.opened(folder)


def test_another_programs_lock_is_reported(store, folder, monkeypatch):
    monkeypatch.setattr("gamehub.model.storage.database.BUSY_TIMEOUT_SECONDS", 0.01)
    other = Store.opened(folder)
    with store.database.transaction(), refused("store.busy"):
        other.settings.set("theme", "dark")
    other.settings.set("theme", "dark")
