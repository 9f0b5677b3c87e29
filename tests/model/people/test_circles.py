"""Two circles, each with an Ana, that know nothing of each other."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.people import name_changes
from gamehub.model.people.circle_deletion import delete_circle
from gamehub.model.storage.errors import Damaged
from gamehub.model.storage.safety import audit, backups, notices, recovery
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.store import Store
from gamehub.model.words.entry import Entry
from gamehub.session.preparation import Preparation
from gamehub.session.requests import QueueGuest
from tests.lessons import hard_words
from tests.model.playing import NAMES, contents, refused, won_by
from tests.session.table import ask, new_session

FAMILY, CLASS = "", "3.º A"


def go(store, name):
    store.circles.choose(store.circles.called(name))


def seen(store):
    """All that the current circle shows about its people."""
    players, history = store.players, store.history
    return {
        "looks": {name: players.look(name) for name in players.recent_first()},
        "standings": players.standings(),
        "today": players.today(),
        "streak": players.best_streak("Ana"),
        "history": history.newest(-1),
        "unfinished": history.unfinished(9),
        "of Ana": history.of_player("Ana"),
        "table": Preparation(store, "ahorcado", "ahorcado").last_table(2),
        "drafts": [
            Match(store, match.number).draft(*draft).steps()
            for match in history.unfinished(9)
            for draft in (("Ana", "strokes"), ("", "lasting:guests"))
        ],
    }


def seen_in(store, name):
    current = store.circles.current.id
    go(store, name)
    found = seen(store)
    store.circles.choose(current)
    return found


def evening(store, rival, look):
    store.players.choose_looks({"Ana": look})
    won_by(store, "Ana", rival)
    won_by(store, "Anita", rival)
    session = new_session(store, "subtexto", NAMES[1:5], {})
    ask(session, None, QueueGuest("Ana"))
    Match(store, session.number).draft("Ana", "strokes").add(look)
    store.settings.set("table:ahorcado", ["Ana", rival])


@pytest.fixture
def both(store, folder):
    evening(store, "Papá", 3)
    store.circles.choose(store.circles.create(CLASS))
    evening(store, "Hugo", 7)
    store.players.add(["Zoe"])
    backups.rotate(folder)
    return {name: seen_in(store, name) for name in (FAMILY, CLASS)}


def test_a_new_circle_has_nobody_but_shares_the_lists_and_settings(store):
    words = store.lists.create("Tema", [Entry("sol", "")])
    store.settings.set("theme", "dark")
    evening(store, "Papá", 3)
    options = {"moderator": "app", "words": {"lists": [words]}}
    alone = Match.begin(store, "ahorcado", ("Ana",), options)
    alone.play(Secret(None, "sol"), Letter("Ana", "X"), Solve("Ana", "sol"))
    before = seen(store)
    assert all(before.values()) and hard_words(store, words)
    store.circles.choose(store.circles.create(CLASS))
    assert not any(seen(store).values()) and not hard_words(store, words)
    assert (len(store.lists.all()), store.settings.get("theme", "")) == (1, "dark")
    evening(store, "Hugo", 7)
    assert (seen_in(store, FAMILY), store.players.look("Ana")) == (before, 7)
    assert ("Ana", "ahorcado", 1, 1) in store.players.standings()
    store.database.close()
    store.database.open()
    assert store.circles.current.name == CLASS


def test_sixty_people_are_offered_before_they_play_with_the_looks_shared_out(store):
    names = [f"Alumna {number:02}" for number in range(60)]
    store.players.add([*names[:30]])
    store.players.add(["ALUMNA 00", *names[30:]])
    looks = sorted(map(store.players.look, names))
    assert (store.players.recent_first(), looks) == (names, [*range(60)])


def test_two_circles_cannot_have_one_name(store):
    other = store.circles.create("Primos")
    with refused("circles.name_taken"):
        store.circles.rename(store.circles.current.id, " PRIMOS")
    with refused("name_empty"):
        store.circles.create(" ")
    store.circles.rename(other, "PRIMOS")
    assert [circle.name for circle in store.circles.all()] == ["", "PRIMOS"]


@pytest.mark.parametrize(("changed", "other"), [(FAMILY, CLASS), (CLASS, FAMILY)])
@pytest.mark.parametrize(
    ("change", "new"),
    [(name_changes.rename, "Zoila"), (name_changes.merge, "Anita"), (name_changes.remove, "Nadie")],
)
def test_a_change_to_one_ana_leaves_the_other(store, folder, both, changed, other, change, new):
    go(store, changed)
    told = [Notice(Harm.MATCH, "Ana", circle=store.circles.called(n)) for n in (changed, other)]
    notices.write(folder, told)
    change(store, "Ana", new)
    assert [notice.name == "Ana" for notice in notices.read(folder)] == [False, True]
    for _ in ("the tables", "the backup"):
        assert seen_in(store, other) == both[other]
        assert "'Ana'" not in str(seen_in(store, changed))
        audit.check(store.database.connection)
        store.database.restore(backups.newest_first(folder)[-1])


def test_deleting_the_last_circle_leaves_an_empty_one_and_the_lists(store, both):
    store.lists.create("Tema")
    for circle in store.circles.all():
        delete_circle(store, circle.id)
    assert [circle.name for circle in store.circles.all()] == [""]
    assert not any(seen(store).values()) and store.lists.all()
    audit.check(store.database.connection)


def test_a_cancelled_deletion_changes_nothing(store, folder, both):
    def cancel(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    [backup] = backups.newest_first(folder)
    before = contents(store), backup.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        delete_circle(store, store.circles.current.id, cancel)
    assert (contents(store), backup.read_bytes()) == before


def test_deleting_the_empty_circle_of_a_fresh_start_spares_the_old_backups(store, folder, both):
    recovery.start_afresh(store.database)
    store.circles.create("Otro")
    delete_circle(store, store.circles.current.id)
    store.database.restore(backups.newest_good(folder))
    assert seen_in(store, FAMILY) == both[FAMILY]


@pytest.mark.parametrize(
    ("damage", "harms"),
    [
        ("UPDATE standings SET won = 9", {Harm.NONE}),
        ("UPDATE matches SET circle = '' WHERE number = 4", {Harm.MATCH}),
        (
            "UPDATE circles SET name = 'x'; UPDATE moves SET move = 1 WHERE match = 4",
            {Harm.CIRCLES, Harm.MATCH},
        ),
    ],
)
def test_damaged_data_is_mended_into_the_same_circles(store, both, damage, harms):
    database = store.database
    database.close()
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(damage)
    with pytest.raises(Damaged):
        database.open()
    recovery.mend(database)
    assert {notice.harm for notice in database.notices} == harms
    recovery.accept(database, recovery.offers(database, database.notices))
    assert [circle.name for circle in store.circles.all()] == [FAMILY, CLASS]
    for name, before in both.items():
        after = seen_in(store, name)
        assert all(after[part] == before[part] for part in ("looks", "standings", "table"))
    audit.check(database.connection)


def test_play_that_began_without_the_disk_is_saved_beside_its_circles(store, folder, both):
    store.players.add(["Sin jugar"])
    store.database.close()
    unsaved = Store(folder)
    with closing(unsaved.database):
        won_by(unsaved, "Ana", "Papá")
        unsaved.database.save_again()
        assert ("Ana", "ahorcado", 2, 2) in unsaved.players.standings()
        pupils = seen_in(unsaved, CLASS)
        assert pupils["standings"] == both[CLASS]["standings"] and "Sin jugar" in pupils["looks"]


def test_a_deleted_circle_does_not_come_back_with_an_older_file(store, folder, both, tmp_path):
    store.database.back_up_to(older := tmp_path / "older.db")
    delete_circle(store, store.circles.current.id)
    shutil.move(older, store.database.path)
    won_by(store, "Ana", "Papá")
    assert [circle.name for circle in store.circles.all()] == [FAMILY]


def test_no_page_reads_more_for_a_long_history_in_any_circle(store, both):
    def steps():
        counted = []
        store.database.connection.set_progress_handler(lambda: counted.append(1), 1)
        for name in (FAMILY, CLASS):
            go(store, name)
            store.history.unfinished(2)
            store.history.newest(2)
            store.players.standings()
            store.players.today()
            store.players.best_streak("Ana")
        store.database.connection.set_progress_handler(None, 1)
        return len(counted)

    before = steps()
    store.database.write(
        """WITH RECURSIVE counted (n) AS (SELECT 1 UNION SELECT n + 1 FROM counted WHERE n < 2000)
        INSERT INTO matches (id, game, players, options, over, date, ended_here, circle)
        SELECT n || id, '', '', '', 1, n, n, id FROM counted, circles"""
    )
    assert steps() < before * 1.1
