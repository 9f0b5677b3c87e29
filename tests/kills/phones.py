"""Four phones play Subtexto on the real app, which is killed. What they were told must be saved."""

import os
import subprocess
import sys
from contextlib import closing
from http.client import HTTPException
from pathlib import Path
from random import Random
from threading import Timer

from gamehub.model.storage.safety import audit
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.drafts import Draft
from gamehub.model.storage.tables.records import Records
from tests.display import running
from tests.phones.client import Client
from tests.session.table import dot

ROOT = Path(__file__).parents[2]
KEYS = {name: bytes([seat]) * 32 for seat, name in enumerate(["Ana", "Beto", "Carla", "Diego"], 1)}
MOVES = {"HandIn": "draw", "Vote": "vote"}


def next_request(scene, chance):
    may = scene["may"]
    if "Mark" in may and chance.random() < 0.7:
        return "Mark", {"number": scene["marks"], "step": dot(chance.randrange(4000))}
    if "Vote" in may:
        return "Vote", {"letter": chance.choice("ABC")}
    if "ShowStep" in may and "NextRound" not in may:
        step = scene.get("step", 0) + 1
        if step < scene.get("steps", 2):
            return "ShowStep", {"step": step}
    ways_on = ("HandIn", "OpenVoting", "NextRound", "EndReveal", "Rematch")
    return next(((kind, {}) for kind in ways_on if kind in may), None)


def sit_down(address, *, again):
    phones = {name: Client(address, key) for name, key in KEYS.items()}
    if "lobby" in phones["Ana"].view():
        for name, phone in phones.items():
            phone.join(name)
        assert phones["Ana"].send("Start") is None
    else:
        assert again
    assert all(phone.view()["you"] == name for name, phone in phones.items()), "A seat is lost"
    return phones


def play_until_killed(folder, seed):
    """Gives each request that was answered as done: match, deal, name, kind and fields."""
    command = [sys.executable, "-m", "gamehub", "--data-dir", folder, "--phones"]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "*=false"}
    chance, done, again = Random(seed), [], folder.exists()
    how = {"env": env, "cwd": ROOT, "stdout": subprocess.PIPE, "text": True}
    with running([*command, "--listen", "127.0.0.1:0"], **how) as app:
        stuck, axe = Timer(120, app.kill), Timer(chance.uniform(0, 0.7), app.kill)
        stuck.start()
        try:
            phones = sit_down(app.stdout.readline().strip(), again=again)
            while True:
                name, phone = chance.choice(list(phones.items()))
                view = phone.view()
                if request := next_request(view["scene"], chance):
                    kind, fields = request
                    if phone.ask(kind, **fields) is None:
                        done.append((view["match"], view["scene"]["deal"], name, kind, fields))
                        if len(done) == 1:
                            axe.start()
        except (OSError, HTTPException):
            assert done and app.wait(10), "The app ended by itself, or never began to play"
        finally:
            stuck.cancel()
    return done


def check(folder, done):
    """Gives the number of moves in the store."""
    assert not (folder / "errors.log").exists()
    store = Store.opened(folder)
    with closing(database := store.database):
        audit.check(database.connection)
        assert database.notices == []
        for match, deal, name, kind, fields in done:
            moves = Records(database).load(match, drawings=False).moves
            opened = [at for at, move in enumerate(moves) if move["move"] == "deal"]
            since = moves[opened[deal - 1] : [*opened, None][deal]]
            own = {move["move"]: move for move in since if move.get("by") == name}
            if kind in MOVES:
                assert MOVES[kind] in own, "A move that was answered is not there"
                assert kind != "Vote" or own["vote"]["for"] == fields["letter"]
            elif kind == "Mark" and "draw" not in own:
                steps = Draft(database, match, name, "strokes").steps()
                assert steps[fields["number"]] == fields["step"], "A stroke is lost"
        return database.value("SELECT count(*) FROM moves")


def kill_with_phones(folder, times):
    return [check(folder, play_until_killed(folder, seed)) for seed in range(times)][-1]
