"""Kills the app at random moments of play, and checks each time that nothing shown is lost.

python -m tests.kills.kill [TIMES]

It does so that many times with one laptop, and as many with phones.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Timer

from gamehub.model.ink.sketch import Sketch
from gamehub.model.storage.safety import audit
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.drafts import Draft
from gamehub.model.storage.tables.records import Records
from tests.display import running
from tests.kills.phones import kill_with_phones
from tests.kills.victim import digest

ROOT = Path(__file__).parents[2]


def last_shown(folder, seed):
    command = [sys.executable, "-m", "tests.kills.victim", str(folder), str(seed)]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "*=false"}
    with running(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, text=True) as app:
        stuck = Timer(120, app.kill)
        stuck.start()
        lines = [app.stdout.readline()]
        stuck.cancel()
        time.sleep(Random(seed).uniform(0, 0.7))
        assert app.poll() is None, "The app ended, or never began to play"
        app.kill()
        lines += app.stdout.readlines()
    return json.loads([line for line in lines if line.endswith("\n")][-1])


def check(folder, shown):
    """Gives the number of moves in the store."""
    assert not (folder / "errors.log").exists()
    store = Store.opened(folder)
    with closing(store.database):
        audit.check(store.database.connection)
        assert store.database.notices == [], "A kill was taken for damage"
        records = Records(store.database)
        record = records.load(shown["match"])
        views = [record.start().view(), *(state.view() for _, state in record.steps())]
        assert shown["view"] in map(digest, views), "A move that was shown is not there"
        if shown["view"] == digest(views[-1]):
            step = records.reveal(shown["match"])
            assert step is None or step >= (shown["reveal"] or 0), "A step of the reveal is lost"
            if "strokes" in shown:
                draft = Draft(store.database, shown["match"], shown["name"], "strokes")
                assert len(Sketch(draft.steps()).strokes) >= shown["strokes"], "A stroke is lost"
        return store.database.value("SELECT count(*) FROM moves")


def kill(folder, times):
    return [check(folder, last_shown(folder, seed)) for seed in range(times)][-1]


if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as scratch:
        for table, play in (("laptop", kill), ("phones", kill_with_phones)):
            moves = play(Path(scratch, table), times)
            print(json.dumps({"table": table, "kills": times, "moves": moves}), flush=True)
