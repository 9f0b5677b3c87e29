"""The window's longest stall during long work, with 10,000 saved matches, against a move.

python tests/benchmarks/stalls.py [MATCHES]
"""

import gc
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from bench import application, conclude, milliseconds
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.engine.game_file import game_file_bytes
from gamehub.model.engine.match import Match
from gamehub.model.engine.record import Record
from gamehub.model.people import name_changes
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.subtexto.moves import Draw
from gamehub.ui.kit.work import Working
from gamehub.ui.subtexto.album.screen import open_album
from tests.doodles import DOODLES, doodle
from tests.model.playing import NAMES, deal, votes
from tests.model.stored import match_numbers
from tests.ui.driver import Driver, settle

COUNT = int(sys.argv[1]) if sys.argv[1:] else 10_000
TARGET = 5
LINEAR = 13  # For ten times the data, with room for noise.
RUNS = 5
ROUNDS = 20
AFTERWARDS = 1  # Seconds, so that nothing that the work put off goes uncounted.


def with_matches(folder, count):
    """Ana and Anita have half of them each."""
    store = Store.opened(folder)
    with closing(store.database), store.database.transaction():
        for number in range(count):
            one, other = ("Ana", "Anita")[number % 2], NAMES[1 + number % 11]
            moves = [{"move": "secret", "by": one, "text": "murciélago"}]
            moves += [{"move": "letter", "by": other, "letter": letter} for letter in "murcielago"]
            moves += [{"move": "finish"}]
            Records(store.database).add(Record("ahorcado", (one, other), {}, moves, str(number)))
    return folder


def long_subtexto(scratch):
    """As a game file."""
    store = Store(scratch)
    match = Match.begin(store, "subtexto", NAMES[1:9], {"rounds": ROUNDS})
    for _ in range(ROUNDS):
        view = match.view()
        sheets = [Draw(name, doodle(DOODLES[at])) for at, name in enumerate(view.players)]
        match.play(deal(view), *sheets, *votes(view, "ABCDABCD"))
        match.reveal_up_to(None)
    (path := scratch / "match.json").write_bytes(game_file_bytes(match.shareable_record()))
    return path


def ordinary_move(app):
    """From the key to the painted board, the commit included."""
    match = Match.begin(app.store, "ahorcado", ("Zoe", "Yago"), {})
    match.play(Secret("Zoe", "murciélagos"))
    app.window.go.open_match(match.number)
    app.settle()
    times = [milliseconds(lambda key=key: app.type(key)) for key in "murcielagozxy"]
    app.window.go_home()
    app.settle()
    return times


def longest_stall(app, start):
    """The longest that a timer of one millisecond is kept waiting, until after the result."""
    beats, timer = [time.perf_counter()], QTimer()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start(1)
    app.patient = False
    start()
    while any(isinstance(dialog, Working) for dialog in app.dialogs):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    settle()
    beats.append(time.perf_counter())
    ended = beats[-1]
    while time.perf_counter() < ended + AFTERWARDS:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    timer.stop()
    app.patient = True
    return 1000 * max(after - before for before, after in pairwise(beats)), ended - beats[0]


def saving_as(app, path):
    [chooser] = [c for c in app.window.findChildren(QFileDialog) if c.isVisible()]
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    return chooser.accept


def one_of_each(app, scratch, game):
    found = {}

    def measure(job, start):
        found[job] = longest_stall(app, start)

    backup = scratch / "backup.db"
    backup.unlink(missing_ok=True)
    app.click("home.settings", "data.back_up")
    measure("backup", saving_as(app, backup))
    app.activate()
    app.click("common.ok", "common.back", "home.scores", "tab:players", "player:Anita")
    app.click("scores.merge", "player:Ana")
    measure("merge", lambda: app.click("scores.merge_now"))
    app.click("scores.rename")
    app.fill("common.name", "Alba")
    measure("rename", lambda: app.click("common.save"))
    assert len(app.store.history.of_player("Alba")) == COUNT
    app.window.go_home()
    app.settle()
    measure("import", lambda: app.drop(game))
    open_album(app.window, max(match_numbers(app.store)), app.window.go_home)
    app.settle()
    (album := scratch / "album.pdf").unlink(missing_ok=True)
    app.click("album.save_pdf")
    measure("pdf", saving_as(app, album))
    assert album.read_bytes().count(b"/Type /Page\n") > ROUNDS
    app.activate()
    app.window.go_home()
    app.drop(backup)
    measure("restore", lambda: app.click("data.restore_now"))
    app.click("common.ok")
    assert app.store.players.spelling("Anita")
    app.window.wait_for_backup()
    return found


def growth(scratch, folders):
    """Seconds in the model alone, for each size."""
    jobs = {
        "rename": lambda store: name_changes.rename(store, "Ana", "Ana"),
        "backup": lambda store: store.database.back_up_to(scratch / "copy.db"),
    }
    stores = {count: Store.opened(folder) for count, folder in folders.items()}
    seconds = {}
    for job, work in jobs.items():
        turns = [
            {count: milliseconds(partial(work, store)) for count, store in stores.items()}
            for _ in range(RUNS)
        ]
        seconds[job] = {count: median(turn[count] for turn in turns) / 1000 for count in stores}
    for store in stores.values():
        store.database.close()
    return seconds


def main():
    application()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folders = {n: with_matches(scratch / str(n), n) for n in (COUNT // 10, COUNT)}
        seconds, game = growth(scratch, folders), long_subtexto(scratch)
        app, moves, runs = Driver(folders[COUNT], size=(1280, 720)), [], []
        gc.freeze()  # As the launch does.
        for _ in range(RUNS):
            moves += ordinary_move(app)
            runs.append(one_of_each(app, scratch, game))
        app.close()
    move = median(moves)
    print(f"A move: {move:.1f} ms. In the model, seconds:", seconds)
    ratios = {}
    for job in runs[0]:
        stalls = [round(run[job][0], 1) for run in runs]
        print(f"{job}: {median(run[job][1] for run in runs):.2f} s, longest stalls in ms {stalls}")
        ratios[job] = median(stalls) / move
    tenfold = {f"{job}_tenfold": by[COUNT] / by[COUNT // 10] for job, by in seconds.items()}
    conclude(ratios | tenfold, dict.fromkeys(ratios, TARGET) | dict.fromkeys(tenfold, LINEAR))


if __name__ == "__main__":
    main()
