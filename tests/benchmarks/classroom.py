"""Sixty phones on the sealed link, each asking a letter a second, against the real window.

docs/reference/figures.md has the method. From the root: python tests/benchmarks/classroom.py
"""

import gc
import json
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import islice, permutations
from pathlib import Path
from statistics import median, quantiles

import bench
from frames import Frames, baseline, until_shown
from PySide6.QtCore import QEventLoop, QProcess, QTimer
from PySide6.QtWidgets import QApplication

from gamehub.model.ahorcado.moves import Letter, Secret
from gamehub.model.engine.game_file import game_file_bytes, read_game_file
from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import Entry
from gamehub.session.requests import NextRound
from tests.classroom import LONG_NAMES, TOGETHER, lesson
from tests.phones.browser import Phone, chromium
from tests.phones.client import Client
from tests.phones.laptop import Laptop
from tests.phones.mishaps import AllAtOnce, Program, Relay
from tests.phones.pupils import HITS, MISSES
from tests.phones.voters import bare_server
from tests.phones.window import Room, Stage

TARGETS = {"answer": 3, "growth": 2, "frame": 3, "memory": 1.5, "lost": 0}
WORDS = [Entry("".join(word).lower(), "A hint") for word in islice(permutations(HITS), 100)]
MISHAPS, MISHAPS_A_WORD = 100, 10


class RealWatch:
    now = property(lambda _: time.monotonic())
    __call__ = staticmethod(time.monotonic)


class RealTime(Stage):
    listen = "127.0.0.1", 0

    def open(self):
        self.watch = RealWatch()
        super().open()


def slow(samples):
    return quantiles(samples, n=20)[-1]


class Phones(QProcess):
    """The class, in its own process. It has begun to ask when this is made."""

    def __init__(self, *task):
        super().__init__()
        self.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.setWorkingDirectory(str(bench.ROOT))
        self.start(sys.executable, ["-m", "tests.phones.pupils", json.dumps(task)])
        self._wait_for(self.readyReadStandardOutput)
        self.readLine()

    def _wait_for(self, signal):
        waiting = QEventLoop()
        signal.connect(waiting.quit)
        self.finished.connect(waiting.quit)
        waiting.exec()

    def running(self):
        return self.state() != QProcess.ProcessState.NotRunning

    def times(self):
        """Waits for them to finish, and gives the milliseconds from each tap to its answer."""
        if self.running():
            self._wait_for(self.finished)
        return json.loads(self.readAllStandardOutput().data())


class Class:
    """A lesson in the window. The teacher goes on as soon as each word's show has ended."""

    def __init__(self, app, size):
        self.app, options = app, lesson(app.store, WORDS, seconds=600, figure="balloons")
        app.store.settings.set("options:lesson", options)
        app.window.go.play_list(options["words"]["lists"][0])
        app.settle()
        app.click("setup.start")
        with closing(Room()) as room:
            phones = [room.client(app.address).join(name) for name in LONG_NAMES[:size]]
        app.click("lobby.start")
        self._keys, self.watches_shows = [bytes(phone.key).hex() for phone in phones], True
        self._teacher = QTimer(app.window, interval=100)
        self._teacher.timeout.connect(self._go_on)
        self._teacher.start()

    def _go_on(self):
        screen = self.app.window.current
        if NextRound in screen.scene.may and not (self.watches_shows and screen.motion.playing):
            screen.ask(NextRound())

    def play(self, words, pace=1):
        self.watches_shows = bool(pace)
        self.app.until(lambda: self.app.session.scene().waiting)
        return Phones("lesson", self.app.address, self._keys, words, pace)

    def cost(self, words, pace):
        """Each answer's time, and the processor's milliseconds for a letter, on all threads."""
        phones = self.play(words, pace)
        start, times = time.process_time(), phones.times()
        return times, 1000 * (time.process_time() - start) / len(times)


@contextmanager
def class_of(size):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(RealTime(Path(folder), size=(1920, 1080))) as app,
    ):
        yield Class(app, size)


def answer_and_growth(folder):
    bare, ours, costs = [], [], {}
    server = bare_server(folder / "bare.db")
    with class_of(60) as pupils:
        for _ in range(3):
            bare += Phones("bare", server, 60, 12).times()
            times, costs[60, 1] = pupils.cost(1, 1)
            ours += times
        costs[60, 0] = pupils.cost(3, 0)[1]
    with class_of(6) as pupils:
        costs[6, 1], costs[6, 0] = pupils.cost(1, 1)[1], pupils.cost(12, 0)[1]
    for name, times in (("Bare", bare), ("GameHub", ours)):
        print(f"{name}: {len(times)} answers in {bench.spread(times)} ms, 95% in {slow(times):.3g}")
    for (size, pace), cost in costs.items():
        print(f"A letter with {size}, {'one a second' if pace else 'flat out'}: {cost:.3g} ms")
    growth = max(costs[60, pace] / costs[6, pace] for pace in (0, 1))
    return {"answer": slow(ours) / slow(bare), "growth": growth}


def frame(_):
    """A frame is timed from its timer to the display, less any answer given in between."""
    with class_of(60) as pupils:
        app, answering, wholes = pupils.app, [], []
        bare, frames, times = baseline(app), Frames(app.window), []
        handle, party = app.window.phones.host.party._handle, app.window.phones.host.party

        def timed(*message):
            start = time.perf_counter()
            answer = handle(*message)
            answering.append(1000 * (time.perf_counter() - start))
            return answer

        party._handle = timed
        phones = pupils.play(3)
        while phones.running():
            before, answering[:] = frames.count, []
            taken = until_shown(QApplication.processEvents)
            if frames.count > before:
                wholes.append(taken)
                times.append(taken - sum(answering))
            time.sleep(0.002)
        bare += baseline(app)
    print(f"{len(times)} frames of {bench.spread(times)} ms, 95% in {slow(times):.3g},", end=" ")
    print(f"or {slow(wholes):.3g} with the answers, against {bench.spread(bare)}")
    return {"frame": slow(times) / median(bare)}


def memory(_):
    resident = []
    with class_of(60) as pupils:
        for words in (5, 45):
            pupils.play(words, 0).times()
            resident.append(bench.resident_mebibytes())
    print("Resident after 5 words and after 50: {:.0f} and {:.0f} MiB".format(*resident))
    return {"memory": resident[1] / resident[0]}


def lost(folder):
    words, laptop = MISHAPS // MISHAPS_A_WORD, Laptop(folder, on_disk=True)
    own = laptop.do(laptop.store.lists.create, "All", [Entry(AllAtOnce.SECRET)])
    laptop.gather("ahorcado", options=TOGETHER | {"words": {"lists": [own]}, "rounds": words + 1})
    with closing(Relay(laptop.address)) as relay, chromium() as browser:
        phone = Phone(browser, relay.address).join("Ana").shows("lobby")
        Client(laptop.address).join("Beto")
        laptop.start()
        laptop.close()
        with closing(Program(folder)) as app:
            evening = AllAtOnce(app, relay, phone, [])
            for _ in range(words):
                evening.play_word(MISHAPS_A_WORD)
            phone.close()
    print(f"{evening.letters} letters through {MISHAPS} mishaps")
    return {"lost": evening.lost}


def longest_lesson(folder):
    """It has no target, but fails unless the imported copy is the same match."""
    first, second = Store.opened(folder / "first"), Store.opened(folder / "second")
    match = Match.begin(first, "ahorcado", LONG_NAMES, lesson(first, WORDS))
    for entry in WORDS:
        letters = (Letter(name, letter) for letter in MISSES + HITS for name in LONG_NAMES)
        match.play(Secret(None, entry.word), *letters)
    file, numbers = folder / "lesson.json", []
    steps = {
        "resumed": lambda: Match(first, match.number),
        "exported": lambda: file.write_bytes(game_file_bytes(match.shareable_record())),
        "imported": lambda: numbers.extend(Records(second.database).add(read_game_file(file))),
    }
    for name, step in steps.items():
        print(f"60 pupils by 100 words, {name} in {bench.milliseconds(step) / 1000:.1f} s")
    assert Match(second, numbers[0]).view() == match.view() and match.view().over
    return {}


def main():
    bench.application("1920x1080")
    gc.freeze()  # As the app does once its window is up.
    figures = {}
    for measure in (answer_and_growth, frame, memory, lost, longest_lesson):
        with tempfile.TemporaryDirectory() as folder:
            figures |= measure(Path(folder))
    bench.conclude(figures, TARGETS)


if __name__ == "__main__":
    main()
