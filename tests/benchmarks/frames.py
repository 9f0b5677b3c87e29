"""How quickly the board answers a key, and how long the shows' frames take, in the real window.

The baseline is a bare widget of the same size that paints one cached image. Every time runs until
the display has the pixels. The shows play in real time, and each figure is that of the slowest.
From the project's root: python tests/benchmarks/frames.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from bench import application, conclude, milliseconds, spread
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.moves import Draw, Vote
from tests.display import running
from tests.doodles import DOODLES, doodle
from tests.model.playing import deal
from tests.ui import playing as play
from tests.ui.ahorcado.boards import open_board
from tests.ui.driver import NO_KEYS, Driver

TARGETS = {"letter": 3, "frame": 3, "frame_4k": 3, "idle": 0}
SECRET, HINT, LETTERS = "canción de cuna", "Se canta bajito, de noche", "cxaznwoqdie"


class Bare(QWidget):
    def __init__(self, size):
        super().__init__()
        self.resize(size)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.image = QPixmap(size)
        self.image.fill("navy")

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.image)


class Frames(QObject):
    """Counts a window's repaints."""

    def __init__(self, window):
        super().__init__()
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def until_shown(action):
    def act():
        action()
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        QCursor.pos()  # A question to the display, which answers once it has caught up.

    return milliseconds(act)


def baseline(app):
    """At the pace of an animation, which leaves the processor's caches as cold."""
    bare = Bare(app.window.size())
    bare.show()
    assert QTest.qWaitForWindowExposed(bare)
    times = []
    for _ in range(20):
        QTest.qWait(16)
        times.append(until_shown(bare.update))
    bare.close()
    app.activate()
    QTest.qWait(50)
    return times


def film(app, playing):
    """The time of each frame, from its timer to the display."""
    frames, times = Frames(app.window), []
    while playing():
        before = frames.count
        taken = until_shown(QApplication.processEvents)
        if frames.count > before:
            times.append(taken)
        time.sleep(0.002)
    return times


def press(app, letter):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, ord(letter.upper()), NO_KEYS, letter)
        QApplication.sendEvent(app.window.windowHandle(), event)


def letter_ratio(app):
    bare, keys, whole = [], [], []
    for _ in range(4):
        open_board(app, SECRET, HINT)
        bare += baseline(app)
        for letter in LETTERS:
            app.wait(1)
            keys.append(until_shown(partial(press, app, letter)))
            whole.append(keys[-1] + until_shown(QApplication.processEvents))
            assert play.view(app).latest.asked[-1] == letter.upper()
            film(app, lambda: app.top.animation_clock.playing)
    print(f"Letter: {spread(keys)} ms, against {spread(bare)}")
    print(f"With the sentence and the rest of the board, a paint later: {spread(whole)} ms")
    return median(keys) / median(bare)


def rescue(app, figure):
    open_board(app, SECRET, HINT, figure=figure)
    app.type(LETTERS)
    film(app, lambda: app.top.animation_clock.playing)
    app.wait(1)
    return [
        until_shown(partial(press, app, "u")),
        *film(app, lambda: app.top.animation_clock.playing),
    ]


def finale(app):
    """Ahorcado's podium, for the match that the rescue left open."""
    play.finish(app)
    return film(app, lambda: app.top.view.playing)


def reveal(app):
    match = Match.begin(app.store, "subtexto", tuple(play.NAMES[:6]), {})
    players = match.view().players
    match.play(deal(match.view()))
    match.play(*(Draw(name, doodle(each)) for name, each in zip(players, DOODLES, strict=False)))
    match.play(*(Vote(name, letter) for name, letter in zip(players, "AABACB", strict=True)))
    app.window.go.open_match(match.number)
    app.settle()
    app.click("lift")
    times = film(app, lambda: app.top.view.playing)
    while app.has("reveal.skip"):
        times.append(until_shown(app.find("next").click))
        times += film(app, lambda: app.top.view.playing)
    return times


def podium(app):
    """Of the match that the reveal left open."""
    play.finish(app)
    return film(app, lambda: app.top.view.playing)


SHOWS = {
    "rescue from the gallows": partial(rescue, figure="gallows"),
    "rescue with balloons": partial(rescue, figure="balloons"),
    "Ahorcado's podium": finale,
    "reveal": reveal,
    "Subtexto's podium": podium,
}


def paints_at_rest(app):
    QTest.qWait(100)
    frames = Frames(app.window)
    QTest.qWait(2000)
    return frames.count


def frame_ratio(app, idle=None):
    """Given `idle`, it adds to it the paints of each show's screen at rest."""
    ratios = []
    for name, show in SHOWS.items():
        bare = baseline(app)
        times = show(app)
        if idle is not None:
            idle[name] = paints_at_rest(app)
        bare += baseline(app)
        slow = quantiles(times, n=20)[-1]
        ratios.append(slow / median(bare))
        print(
            f"{app.window.height()}p {name}: {ratios[-1]:.2f}×; {len(times)} frames of",
            f"{spread(times)} ms, 95% within {slow:.3g}, against {spread(bare)}",
        )
    return max(ratios)


@contextmanager
def window_of(size):
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder), size=size)
        try:
            yield app
        finally:
            app.close()


def measure():
    application()
    figures, idle = {}, {}
    with window_of((1280, 720)) as app:
        idle["home"] = paints_at_rest(app)
        figures["letter"] = letter_ratio(app)
        idle["board"] = paints_at_rest(app)
    with window_of((1920, 1080)) as app:
        figures["frame"] = frame_ratio(app, idle)
    with window_of((3840, 2160)) as app:
        figures["frame_4k"] = frame_ratio(app)
    print("Paints at rest:", idle)
    conclude(figures | {"idle": sum(idle.values())}, TARGETS)


def on_a_4k_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        own = {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        own["GAMEHUB_OWN_DISPLAY"] = "1"
        status = subprocess.call([sys.executable, *sys.argv], env=os.environ | own)
        server.terminate()
        server.wait()
    return status


if __name__ == "__main__":
    if shutil.which("Xvfb") and not os.environ.get("GAMEHUB_OWN_DISPLAY"):
        sys.exit(on_a_4k_display())
    measure()
