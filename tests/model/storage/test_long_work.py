"""Work on another thread: it reports, can be cancelled, and holds up no reader."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gamehub.model.engine.game_file import read_game_file
from gamehub.model.people import name_changes
from gamehub.model.storage.safety import audit
from gamehub.model.storage.tables.records import Records
from tests.model.playing import DATA, contents, won_by

GAME = DATA / "games" / "classic-match.json"
JOBS = {
    "rename": lambda store, file, told: name_changes.rename(store, "Ana", "Alba", told),
    "merge": lambda store, file, told: name_changes.merge(store, "Ana", "Zoe", told),
    "remove": lambda store, file, told: name_changes.remove(store, "Ana", "Alguien", told),
    "import": lambda store, file, told: Records(store.database).add(read_game_file(GAME), told),
    "back up": lambda store, file, told: store.database.back_up_to(file, told),
    "restore": lambda store, file, told: store.database.restore(file, told),
}


class Cancelled(Exception):
    pass


@pytest.mark.parametrize(
    ("job", "saved"), [(job, True) for job in JOBS] + [(j, False) for j in JOBS if j != "remove"]
)
def test_cancelled_at_any_point_it_changes_nothing(store, folder, tmp_path, job, saved):
    won_by(store, "Zoe", "Yago")
    store.database.back_up_to(file := tmp_path / "copy.db")
    for _ in range(3):
        won_by(store, "Ana", "Beto")
    if not saved:
        store.database.go_unsaved()
    before = contents(store), file.read_bytes()

    def work(reports_allowed):
        fractions = []

        def told(done, total):
            if len(fractions) == reports_allowed:
                raise Cancelled
            fractions.append(done / total)
            assert window.submit(store.players.recent_first).result(timeout=30)

        with store.for_worker() as own:
            JOBS[job](own, file, told)
        return fractions

    with ThreadPoolExecutor(1) as worker, ThreadPoolExecutor(1) as window:
        for allowed in range(0, 99, 2):
            if not (attempt := worker.submit(work, allowed)).exception():
                break
            assert isinstance(attempt.exception(), Cancelled)
            assert (contents(store), file.read_bytes()) == before
            assert not list(folder.glob("backups/*"))
    assert allowed > 0 and attempt.result() == sorted(attempt.result())
    assert (contents(store), file.read_bytes()) != before
    won_by(store, "Carla", "Diego")
    assert store.database.notices == []
    audit.check(store.database.connection)
