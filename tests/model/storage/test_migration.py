"""From older formats, with what their releases wrote."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gamehub.model.ahorcado.moves import Letter
from gamehub.model.engine.match import Match
from gamehub.model.people import name_changes
from gamehub.model.people.circle_deletion import delete_circle
from gamehub.model.storage.errors import Damaged
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.safety import audit, backups, recovery, salvage
from gamehub.model.storage.safety.notices import Harm
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.rows import ENTRIES
from gamehub.model.subtexto.moves import Draw
from tests.model.playing import DATA, scribble, won_by
from tests.model.stored import match_numbers

RELEASED = DATA / "formats" / "1-crashed"
COLUMNS = {
    "matches": "number, id, game, players, options, fingerprint, summary, over, reveal, date",
    "moves": "*",
    "drafts": "match, player, kind, step",
    "players": "key, name, look, removed, last_seen",
    "standings": "game, player, played, won",
    "settings": "key, value",
    "entries": "list, word, hint",
    "used_words": "game, folded, turn",
}
# It dies, with no cleaning up, as it is about to run its Nth statement.
KILLED = """
import itertools, os, pathlib, sqlite3, sys
from gamehub.model.storage.store import Store
statements, connect = itertools.count(), sqlite3.connect

def mortal(*arguments, **named):
    connection = connect(*arguments, **named)
    connection.set_trace_callback(lambda _: next(statements) == int(sys.argv[2]) and os._exit(9))
    return connection

sqlite3.connect = mortal
Store.opened(pathlib.Path(sys.argv[1]))
print(next(statements))
"""


def of_first_format(path):
    with closing(sqlite3.connect(path)) as connection:
        read = connection.execute
        return {t: sorted(read(f"SELECT {c} FROM {t}"), key=repr) for t, c in COLUMNS.items()}


@pytest.fixture
def released(tmp_path):
    return of_first_format(shutil.copytree(RELEASED, tmp_path / "untouched") / "gamehub.db")


@pytest.fixture
def old(folder):
    store = Store(shutil.copytree(RELEASED, folder))
    yield store
    store.database.close()


def safety_copies(folder):
    return list(folder.glob("backups/*format-1.db"))


def test_everything_comes_through_and_the_old_file_is_kept(old, folder, released):
    old.database.open()
    [copy] = safety_copies(folder)
    assert of_first_format(old.database.path) == of_first_format(copy) == released
    assert (old.database.value("PRAGMA user_version"), old.database.notices) == (3, [])
    match = Match(old, max(match_numbers(old)))
    match.play(Letter("Yago", "U"))
    assert match.view().latest.board == "c__ü___"
    audit.check(old.database.connection)


def test_its_backup_is_good_is_restored_and_is_not_pushed_out(old, folder):
    [backup] = backups.newest_first(folder)
    before = backup.read_bytes()
    old.database.restore(backups.newest_good(folder))
    assert len(match_numbers(old)) == 8
    for _ in range(12):
        won_by(old, "Ana", "Beto")
        backups.rotate(folder)
    assert backup.read_bytes() == before


def test_a_secret_that_was_changed_before_is_not_given_a_good_checksum(old, folder):
    with closing(sqlite3.connect(old.database.path)) as connection, connection:
        connection.execute("UPDATE moves SET move = replace(move, 'cigüeña', 'cigüeño')")
    with pytest.raises(Damaged):
        old.database.open()
    assert not backups.is_good(safety_copies(folder)[0])
    recovery.mend(old.database)
    assert [told[:2] for told in old.database.notices] == [(Harm.MATCH, "Zoe, Yago")]
    assert len(match_numbers(old)) == 8


@pytest.mark.slow
def test_a_kill_at_any_point_loses_nothing_and_leaves_one_safety_copy(tmp_path, released):
    def opened(folder, last):
        command = [sys.executable, "-c", KILLED, folder, str(last)]
        return subprocess.run(command, cwd=DATA.parents[1], capture_output=True)

    statements = int(opened(shutil.copytree(RELEASED, tmp_path / "whole"), -1).stdout)
    folder, formats = shutil.copytree(RELEASED, tmp_path / "killed"), []
    for last in range(5, statements, statements // 9):
        opened(folder, last)
        seen = shutil.copytree(folder, tmp_path / str(last)) / "gamehub.db"
        assert of_first_format(seen) == released
        with closing(sqlite3.connect(seen)) as connection:
            formats.append(schema.version_of(connection))
            schema.check_whole(connection)
    assert formats.count(1) >= 4
    store = Store.opened(folder)
    with closing(store.database):
        assert (of_first_format(store.database.path), store.database.notices) == (released, [])
    assert len(safety_copies(folder)) == 1


def test_a_sample_of_the_second_format_still_passes_its_checksums(store):
    store.database.restore(DATA / "formats" / "2" / "gamehub.db")
    accents = store.lists.all()[0]
    assert [entry.word for entry in store.lists.entries(accents.id)] == ["papa", "papá", "λόγος"]
    assert (store.players.spelling("Robi"), Match(store, 9).view().winners) == (None, ("ليلى",))
    assert ("Ana", "ahorcado", 3, 1) in store.players.standings()


# As 1.1.0 counted it: a guest who won without playing, a match alone, one with no round, names
# that look like Ana or like nothing, and a match deleted where SQLite leaves deleted rows behind.
MISCOUNTED = DATA / "formats" / "2-miscounted" / "gamehub.db"
CORRECTED = {"Ana": (3, 2), "?": (1, 1), "Beto": (3, 1), "Ana (2)": (1, 0)}


@pytest.fixture(params=["as the database", "as a backup", "with a damaged index"])
def corrected(request, folder):
    folder.mkdir()
    store = Store(folder)
    if request.param == "as a backup":
        store.database.restore(MISCOUNTED)
    else:
        shutil.copy(MISCOUNTED, folder)
    if request.param == "as the database":
        store.database.open()
    elif request.param == "with a damaged index":
        with closing(sqlite3.connect(store.database.path)) as connection:
            query = "SELECT rootpage FROM sqlite_master WHERE name = 'matches_by_date'"
            [(page,)] = connection.execute(query)
        with store.database.path.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff")
        with pytest.raises(Damaged):
            store.database.open()
        recovery.mend(store.database)
    yield store
    store.database.close()


def test_stored_standings_are_corrected(corrected):
    assert {row.player: row[2:] for row in corrected.players.standings()} == CORRECTED
    with_guest = corrected.history.of_player("Invitada")[0]
    assert (with_guest.winners, with_guest.places) == (["Beto"], {"Ana": 2, "Beto": 1})
    assert corrected.players.best_streak("Ana") == 1
    assert b"deleted secret" not in corrected.database.path.read_bytes()
    audit.check(corrected.database.connection)


def test_stored_names_that_look_alike_keep_their_seats_and_their_drawings(corrected):
    match = Match(corrected, corrected.history.unfinished(1)[0].number)
    assert match.view().players == ("Ana (2)", "Ana", "Beto", "?")
    strokes = [match.draft(name, "strokes").steps() for name in ("Ana (2)", "Ana")]
    assert strokes == [[scribble(seed).strokes[0].to_json()] for seed in (1, 2)]
    assert corrected.settings.get("table:subtexto", []) == ["Ana", "Beto", "?"]
    assert sorted(corrected.players.recent_first()) == ["?", "Ana", "Ana (2)", "Beto", "Invitada"]
    match.play(Draw("Ana (2)"))


def test_the_lists_of_the_second_format_are_salvaged_as_they_are_upgraded(store, tmp_path):
    second = DATA / "formats" / "2" / "gamehub.db"
    store.database.restore(second)
    shutil.copy(second, tmp_path)
    with closing(salvage.from_folder(tmp_path).connection) as saved:
        assert ENTRIES.read(saved) == store.database.read(ENTRIES) != []


def test_a_sample_of_the_third_format_opens_in_the_order_it_was_played(store):
    store.database.restore(DATA / "formats" / "3-upgraded" / "gamehub.db")
    later, earlier = store.history.unfinished(2)
    assert later.date < earlier.date and later.number > earlier.number
    assert {row.player: row[2:] for row in store.players.standings()} == CORRECTED
    store.circles.choose(store.circles.called("3.º A"))
    assert store.players.recent_first() == ["Ana", "Hugo", "Zoe"]
    assert store.players.standings() == [("Hugo", "ahorcado", 1, 1), ("Ana", "ahorcado", 1, 0)]


@pytest.mark.parametrize("version", [1, 2])
def test_what_a_release_stored_is_the_first_circle(folder, version):
    folder.mkdir()
    before = of_first_format(shutil.copy(DATA / "formats" / str(version) / "gamehub.db", folder))
    store = Store.opened(folder)
    with closing(store.database):
        [copy], [first] = folder.glob(f"backups/*format-{version}.db"), store.circles.all()
        assert (of_first_format(copy), first.name) == (before, "")
        assert len(match_numbers(store)) == len(before["matches"])
        standings, kept = store.players.standings(), copy.read_bytes()
        assert ("Ana", "ahorcado", 3, 1) in standings
        store.circles.choose(other := store.circles.create("Clase"))
        won_by(store, "Ana", "Beto")
        name_changes.remove(store, "Ana", "Persona")
        delete_circle(store, other)
        assert (store.players.standings(), copy.read_bytes()) == (standings, kept)
        audit.check(store.database.connection)


def test_the_checksum_that_spares_the_layouts_check_is_that_of_the_present_format():
    version = len(schema.MIGRATIONS)
    assert schema.layout_checksum(version, schema.layout(version)) == schema.PRESENT_LAYOUT_CHECKSUM
