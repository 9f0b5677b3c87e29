"""Playing with phones: the work it asks of people, its weight, its speed, and what it loses.

The window is the real one and the page runs in Chromium. docs/reference/figures.md has the method.
"""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import bench
from PySide6.QtCore import QEventLoop, QProcess

from gamehub.model.ink.doodles import DOODLES
from gamehub.model.ink.inked_doodles import doodle
from gamehub.model.storage.store import Store
from gamehub.session.subtexto.flow import LAST_CALL_SECONDS
from tests.phones.browser import Phone, chromium, ring
from tests.phones.client import Client
from tests.phones.mishaps import MISHAPS_A_ROUND, Evening, Program, Relay
from tests.phones.voters import bare_server
from tests.phones.window import Room, Stage
from tests.ui.playing import NAMES, start

TARGETS = {"hand_overs": 0, "taps": 4, "kilobytes": 150, "vote": 3, "crowd": 3, "lost": 0}
VOTES, MISHAPS = 48, 100


class OnLoopback(Stage):
    listen = "127.0.0.1", 0


def a_round(folder):
    """From the deal to the points. Whoever then asks for the next round taps once more."""
    with closing(OnLoopback(folder)) as app, closing(Room()) as room:
        start(app, "subtexto", [], "way:phones")
        phones = [room.phone(None) for _ in range(6)]
        weight = max(phone.first_load(app.address) for phone in phones)
        for phone, name in zip(phones, NAMES, strict=False):
            phone.join(name).shows("lobby")
        phones[0].tap("#start")
        phones[0].shows("draw")
        session, before = app.session, [phone.taps for phone in phones]
        turns = {session.scene().hand_over}
        session.listen(lambda _: turns.add(session.scene().hand_over))
        for phone in phones:
            phone.tap("#word")
            phone.draw(ring())
            phone.hand_in()
        app.until(lambda: app.screen == "CallToLook")
        app.wait(LAST_CALL_SECONDS)
        for phone in phones:
            phone.vote("A")
        app.watch_reveal()
        for phone in phones:
            phone.shows("points")
        taps = max(phone.taps - earlier for phone, earlier in zip(phones, before, strict=True))
        room.clear()
    return {"hand_overs": len(turns - {None}), "taps": taps, "kilobytes": weight / 1000}


def votes(folder):
    with closing(OnLoopback(folder)) as app, closing(Room()) as room:
        start(app, "subtexto", [], "way:phones")
        phones = [room.client(app.address).join(name) for name in NAMES[:8]]
        app.click("lobby.start")
        for phone, name in zip(phones, DOODLES, strict=False):
            for number, stroke in enumerate(doodle(name).strokes):
                phone.ask("Mark", number=number, step=stroke.to_json())
            phone.ask("HandIn")
        keys = [bytes(phone.key).hex() for phone in phones]
        task = [app.address, bare_server(folder / "bare.db"), keys, VOTES]
        voters, waiting = QProcess(), QEventLoop()
        voters.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        voters.setWorkingDirectory(str(bench.ROOT))
        voters.finished.connect(waiting.quit)
        voters.start(sys.executable, ["-m", "tests.phones.voters", json.dumps(task)])
        waiting.exec()
        times = json.loads(voters.readAllStandardOutput().data())
    for name, samples in times.items():
        print(f"From a vote to the other phones, {name}: {bench.spread(samples)} ms")
    bare, eight, forty = (median(times[name]) for name in ("bare", "eight", "forty"))
    return {"vote": eight / bare, "crowd": forty / eight}


def mishaps(folder):
    rounds, store = MISHAPS // MISHAPS_A_ROUND, Store.opened(folder)
    store.settings.set("options:subtexto", {"rounds": rounds + 1})
    store.database.close()
    with (
        closing(Program(folder)) as app,
        closing(Relay(app.address)) as relay,
        chromium() as browser,
    ):
        phone = Phone(browser, relay.address).join("Ana").shows("lobby")
        others = [Client(app.address).join(name) for name in NAMES[1:4]]
        phone.tap("#start")
        evening = Evening(app, relay, phone.shows("draw"), others)
        for number in range(rounds):
            evening.play_round(number)
        phone.close()
    print(f"{evening.strokes} strokes and {evening.votes} votes through {MISHAPS} mishaps")
    return {"lost": evening.lost}


def main():
    bench.application()
    figures = {}
    for measure in (a_round, votes, mishaps):
        with tempfile.TemporaryDirectory() as folder:
            figures |= measure(Path(folder))
    bench.conclude(figures, TARGETS)


if __name__ == "__main__":
    main()
