"""Times launching, the scores and late moves. The method is in docs/reference/figures.md."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from bench import ROOT, application, conclude, milliseconds, resident_mebibytes, spread
from PySide6.QtWidgets import QApplication

from gamehub.model.ahorcado.moves import Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.record import Record
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from tests.display import running
from tests.ui.driver import Driver
from tests.ui.playing import NAMES

RUNS, LAUNCHES = 11, 41
TARGETS = {
    "launch_to_bare": 1.75,
    "launch_to_khangman": 0.4,
    "memory_to_khangman": 0.55,
    "launch_10000_to_1000": 1.2,
    "scores_10000_to_1000": 2,
    "move_round_50_to_1": 1.5,
    "idle_wake_ups": 0,
}
# It takes the same two savings as the app: no collector while it starts, and the style by argument.
BARE = """
import gc
gc.disable()
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication(["bare", "-style", "fusion"])
window = QMainWindow()
window.resize(1280, 720)
window.show()
gc.freeze()
gc.enable()
application.exec()
"""


def with_matches(folder, count):
    store = Store.opened(folder)
    with closing(store.database), store.database.transaction():
        for number in range(count):
            one, other = NAMES[number % 12], NAMES[(number + 1 + number % 5) % 12]
            moves = [{"move": "secret", "by": one, "text": "murciélago"}]
            moves += [{"move": "letter", "by": other, "letter": letter} for letter in "murcielago"]
            moves += [{"move": "finish"}] if number % 100 else []
            Records(store.database).add(Record("ahorcado", (one, other), {}, moves, str(number)))
    return folder


def something_painted():
    """The display is black until a window's first frame, which Qt sends whole."""
    pixel = QApplication.primaryScreen().grabWindow(0, 300, 300, 1, 1).toImage()
    return pixel.pixelColor(0, 0).name() != "#000000"


def wake_ups(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/status")
    return sum(
        int(task.read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0]) for task in tasks
    )


def launch(command, home, *, linger=False):
    """Seconds until it is painted; after lingering, also its memory and its idle wake-ups."""
    while something_painted():
        time.sleep(0.01)
    env = os.environ | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    # An installed app has its bytecode. The first launch, which is not timed, writes it here.
    env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    start = time.perf_counter()
    with running(command, env=env, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        while not something_painted():
            assert process.poll() is None, f"{command} ended"
            time.sleep(0.003)
        seconds = time.perf_counter() - start
        if not linger:
            return seconds
        time.sleep(2)
        before = wake_ups(process)
        time.sleep(3)
        return resident_mebibytes(process.pid), wake_ups(process) - before


def launches(scratch, folders):
    # Both are modules with their bytecode, started by way of `env`.
    (scratch / "bare.py").write_text(BARE)
    commands = {"bare": ["env", f"PYTHONPATH={scratch}", sys.executable, "-m", "bare"]}
    for name, folder in folders.items():
        # As a double-click starts it: with no arguments.
        commands[name] = ["env", f"XDG_DATA_HOME={folder.parent}", sys.executable, "-m", "gamehub"]
    if peer := shutil.which("khangman", path=f"{os.environ['PATH']}:/usr/games"):
        commands["khangman"] = [peer]
    resting = {name: launch(command, scratch, linger=True) for name, command in commands.items()}
    runs = [{name: launch(c, scratch) for name, c in commands.items()} for _ in range(LAUNCHES)]
    for name in commands:
        print(f"Launch of {name}, s:", spread([run[name] for run in runs]))
    for peer in commands.keys() - folders.keys():
        print(f"Launch against {peer}, run by run:", spread([r[1000] / r[peer] for r in runs]))
    return {name: median(run[name] for run in runs) for name in commands}, resting


def opening_the_scores(folders):
    times = {name: [] for name in folders}
    for name in [*folders] * 3:
        app = Driver(folders[name], size=(1280, 720))
        for _ in range(RUNS):
            times[name].append(
                milliseconds(lambda app=app: app.click("home.scores", "tab:history"))
            )
            app.click("common.back")
        app.close()
    print("Scores, ms:", {name: spread(each) for name, each in times.items()})
    return {name: median(each) for name, each in times.items()}


def a_move_by_round(folder):
    """From the key to the painted board, the commit included."""
    app, times = Driver(folder, size=(1280, 720)), {1: [], 50: []}
    app.prefer(less_motion=True)
    for last in [*times] * 5:
        match = Match.begin(app.store, "ahorcado", ("Ana", "Beto"), {})
        for number in range(1, last + 1):
            moderator, guesser = ("Ana", "Beto")[:: 1 if number % 2 else -1]
            match.play(Secret(moderator, "murciélago"))
            if number < last:
                match.play(Solve(guesser, "murciélago"))
        app.window.go.open_match(match.number)
        times[last] += [milliseconds(lambda key=key: app.type(key)) for key in "murcielagzxy"]
    app.close()
    print("A move by round, ms:", {number: spread(each) for number, each in times.items()})
    return {number: median(each) for number, each in times.items()}


def main():
    if application().platformName() != "xcb":
        sys.exit("This benchmark needs Linux and Xvfb.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folders = {
            count: with_matches(scratch / str(count) / "GameHub", count) for count in (1000, 10000)
        }
        seconds, resting = launches(scratch, folders)
        scores, move = opening_the_scores(folders), a_move_by_round(scratch / "moves")
    print("MiB and wake-ups in 3 idle seconds", {k: (round(m), w) for k, (m, w) in resting.items()})
    ratios = {
        "launch_to_bare": seconds[1000] / seconds["bare"],
        "launch_10000_to_1000": seconds[10000] / seconds[1000],
        "scores_10000_to_1000": scores[10000] / scores[1000],
        "move_round_50_to_1": move[50] / move[1],
        "idle_wake_ups": resting[1000][1],
    }
    if "khangman" in seconds:
        ratios["launch_to_khangman"] = seconds[1000] / seconds["khangman"]
        ratios["memory_to_khangman"] = resting[1000][0] / resting["khangman"][0]
    conclude(ratios, TARGETS)


if __name__ == "__main__":
    main()
