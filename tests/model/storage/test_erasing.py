"""What is removed or deleted is in no byte of the data folder, however SQLite was built."""

import json
import os
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Join
from gamehub.model.ink.drawing import Drawing, Stroke
from gamehub.model.people import name_changes
from gamehub.model.people.circle_deletion import delete_circle
from gamehub.model.storage.safety import audit, backups, recovery
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Draw
from gamehub.model.words.entry import Entry
from gamehub.session.requests import NextRound, QueueGuest, VoidRound
from gamehub.session.session import Session
from tests.model.playing import DATA, NAMES, at_reveal, contents, deal, refused, won_by
from tests.model.stored import match_numbers
from tests.session.table import ask, new_session

CHILD = "Íñigo Zabala"


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    connect = sqlite3.connect

    def without_secure_delete(*arguments, **named):
        connection = connect(*arguments, **named)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_secure_delete)


@pytest.fixture
def store(as_on_windows, store):
    """Until it is opened again, it leaves deleted rows in the file, as older releases did."""
    store.database.rows("PRAGMA secure_delete = OFF")
    return store


def holding(folder, text):
    forms = {
        form.lower().encode() for t in (text, text.lower()) for form in (t, json.dumps(t)[1:-1])
    }
    forms |= {text.encode().lower(), text.split()[-1].lower().encode()}
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".db-shm")
    return [path.name for path in files if any(f in path.read_bytes().lower() for f in forms)]


def waiting_for_a_seat(store, name):
    session = new_session(store, "subtexto", NAMES[:4], {})
    ask(session, None, QueueGuest(name))
    Match(store, session.number).draft(name, "lasting:controller").replace("phone")
    return session.number


@pytest.fixture
def everywhere(store, folder):
    """The child is in matches, drafts, settings, backups, a damaged backup and a file set aside."""
    won_by(store, CHILD, "Beto")
    Match.begin(store, "ahorcado", (CHILD,), {"moderator": "app"}).play(Secret(None, "sol"))
    backups.rotate(folder)
    recovery.mend(store.database)
    store.database.rows("PRAGMA secure_delete = OFF")
    at_reveal(store).play(Join(CHILD))
    waiting_for_a_seat(store, CHILD)
    store.settings.set("table:ahorcado", [CHILD, "Beto"])
    for _ in range(3):
        won_by(store, "Ana", "Beto")
        backups.rotate(folder)
    os.truncate(spoilt := backups.newest_first(folder)[1], spoilt.stat().st_size - 4096)
    shutil.copy(spoilt, folder / "backups" / ".abandoned.part")
    assert len(holding(folder, CHILD)) >= 7


def test_a_removed_name_is_in_no_file_and_no_backup_is_lost(store, folder, everywhere):
    def listed():
        paths = backups.newest_first(folder)
        return [(path, path.stat().st_mtime_ns, backups.is_good(path)) for path in paths]

    before = listed()
    with store.for_worker() as own:
        name_changes.remove(own, CHILD, "Persona")
    assert holding(folder, CHILD) == []
    assert listed() == before
    won_by(store, "Ana", "Beto")
    backups.rotate(folder)
    store.database.restore(before[-1][0])
    assert [match.winners for match in store.history.newest(9)] == [["Persona 1"]]
    assert (store.players.recent_first(), holding(folder, CHILD)) == (["Beto"], [])


@pytest.mark.parametrize("which", ["the first", "a later one"])
def test_a_deleted_circle_is_in_no_file_and_no_backup_is_lost(store, folder, request, which):
    first, later = store.circles.current.id, store.circles.create("Otro")
    gone, kept = (first, later) if which == "the first" else (later, first)
    store.circles.rename(gone, "Los Zarapitos")
    store.circles.choose(kept)
    won_by(store, "Ana", "Beto")
    store.circles.choose(gone)
    store.players.add(["Wenceslao"])
    request.getfixturevalue("everywhere")
    store.circles.choose(kept)
    before = [(path, backups.is_good(path)) for path in backups.newest_first(folder)]
    with store.for_worker() as own:
        delete_circle(own, gone)
    assert [holding(folder, name) for name in (CHILD, "Wenceslao", "Los Zarapitos")] == [[]] * 3
    assert [(path, backups.is_good(path)) for path in backups.newest_first(folder)] == before
    for backup in (path for path, good in before if good):
        store.database.restore(backup)
        assert [(c.id, *row) for c, row in store.standings_by_circle()] == [
            (kept, "Ana", "ahorcado", 1, 1),
            (kept, "Beto", "ahorcado", 1, 0),
        ]


@pytest.mark.parametrize(
    ("change", "new"), [(name_changes.rename, "Nuño"), (name_changes.merge, "Zoe")]
)
def test_an_earlier_name_does_not_outlive_a_removal(store, folder, change, new):
    won_by(store, CHILD, "Beto")
    won_by(store, "Zoe", "Beto")
    backups.rotate(folder)
    change(store, CHILD, new)
    name_changes.remove(store, new, "Persona")
    assert holding(folder, CHILD) == holding(folder, f'"{new}"') == []


def test_a_name_is_removed_from_the_backups_of_older_releases(folder):
    store = Store.opened(shutil.copytree(DATA / "formats" / "1-crashed", folder))
    with closing(store.database):
        matches = [backups.matches_in(path) for path in backups.newest_first(folder)]
        assert len(holding(folder, "Diego")) >= 3
        name_changes.remove(store, "Diego", "Persona")
        assert holding(folder, "Diego") == []
    assert all(map(backups.is_good, backups.newest_first(folder)))
    assert [backups.matches_in(path) for path in backups.newest_first(folder)] == matches


def test_cancelled_among_the_backups_it_changes_no_file(store, folder, everywhere):
    def cancel_late(done, total):
        if done / total > 0.9:
            raise InterruptedError

    def state():
        return contents(store), {path: path.read_bytes() for path in folder.glob("*/*")}

    before = state()
    with suppress(Exception):
        name_changes.remove(store, CHILD, "Persona", cancel_late)
    assert state() == before


def test_removing_is_refused_while_the_disk_would_keep_the_name(store):
    won_by(store, CHILD, "Beto")
    store.database.go_unsaved()
    with refused("remove_while_unsaved"):
        name_changes.remove(store, CHILD, "Persona")


@pytest.mark.parametrize(
    ("change", "seated"),
    [
        (lambda store: name_changes.rename(store, CHILD, "Nuño"), ("Nuño",)),
        (lambda store: name_changes.merge(store, CHILD, "Zoe"), ("Zoe",)),
        (lambda store: name_changes.merge(store, CHILD, "Carla"), ()),
        (lambda store: name_changes.remove(store, CHILD, "Persona"), ()),
    ],
)
def test_the_change_reaches_a_guest_who_waits_for_a_seat(store, folder, change, seated):
    won_by(store, CHILD, "Yago")
    won_by(store, "Zoe", "Yago")
    number = waiting_for_a_seat(store, CHILD)
    change(store)
    session = Session(match := Match(store, number))
    ask(session, None, VoidRound(), NextRound())
    assert session.scene().players == (*NAMES[:4], *seated)
    assert all(match.draft(name, "lasting:controller").steps() == ["phone"] for name in seated)
    assert holding(folder, CHILD) == []


def test_a_name_changes_in_the_middle_of_a_reveal(store):
    match = at_reveal(store)
    match.play(Join("Zoe"))
    name_changes.rename(store, "Ana", "Alba")
    name_changes.remove(store, "Beto", "Persona")
    assert len(store.history.of_player("Zoe")) == 1
    match = Match(store, match.number)
    match.reveal_up_to(None)
    assert list(match.view().scores) == ["Alba", "Persona 1", "Carla", "Diego", "Zoe"]
    audit.check(store.database.connection)


def test_a_deleted_match_or_list_is_in_no_later_backup_and_the_file_shrinks(store, folder):
    ink = Drawing((Stroke.through([(1234, 2345, 345)] * 30_000),))
    trace = ink.to_json()["strokes"][0]["points"][:64]
    match = Match.begin(store, "subtexto", NAMES[:4], {})
    match.play(deal(match.view()), *(Draw(name, ink) for name in NAMES[:3]))
    own = store.lists.create("Lista", [Entry("esternocleidomastoideo")])
    assert holding(folder, trace) and holding(folder, "esternocleidomastoideo")
    store.history.delete(match.number)
    assert holding(folder, trace) == []
    store.lists.delete(own)
    backups.rotate(folder)
    assert holding(folder, trace) == holding(folder, "esternocleidomastoideo") == []
    assert backups.newest_first(folder)[0].stat().st_size < 200_000


def test_what_another_reader_kept_in_the_journal_goes_at_the_next_opening(store, folder):
    match = won_by(store, "Ana", "Beto")
    Match.begin(store, "ahorcado", NAMES[:2], {}).play(Secret("Ana", "esternocleidomastoideo"))
    store.database.rows("PRAGMA busy_timeout = 1")
    other = Store.opened(folder)
    with closing(other.database):
        with other.database.reading():
            match_numbers(other)
            store.history.delete(match.number + 1)
        assert holding(folder, "esternocleidomastoideo")
        store.database.open()
        assert holding(folder, "esternocleidomastoideo") == []


def test_a_guest_who_never_sat_down_can_be_found_and_removed(store, folder):
    waiting_for_a_seat(store, CHILD)
    backups.rotate(folder)
    assert CHILD in store.players.recent_first()
    name_changes.remove(store, CHILD, "Persona")
    assert holding(folder, CHILD) == []


def test_a_name_that_only_looks_the_same_is_removed_from_an_older_backup(store, folder):
    shutil.copytree(DATA / "formats" / "2-lookalike", folder, dirs_exist_ok=True)
    won_by(store, "Ximena", "Beto")
    assert holding(folder, "Xime\u00adna")
    name_changes.remove(store, "Ximena", "Persona")
    assert holding(folder, "Xime\u00adna") == []
