"""Times the ink on the real drawing screen. The method is in docs/reference/figures.md."""

import gc
import json
import shutil
import subprocess
import tempfile
import threading
import time
from array import array
from cmath import rect
from pathlib import Path
from random import Random
from statistics import median

from bench import application, conclude, milliseconds, resident_mebibytes
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import Drawing, Stroke
from gamehub.model.ink.materials import COLOURS, WIDTHS
from gamehub.model.subtexto.moves import Deal, Draw
from gamehub.session.subtexto.requests import HandIn, Mark
from gamehub.ui.ink.nib import Nib
from gamehub.ui.ink.render import paint_drawing
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.driver import LEFT, NO_KEYS, Driver, settle

CHANCE = Random(1)
SIZE = (1280, 720)
TARGETS = {
    "paint": 4,
    "crowded": 1.5,
    "release": 2,
    "undo": 0.125,
    "lost": 0,
    "memory": 1.2,
    "kilobytes": 30,
}


def wander(count, size, step):
    """A hand's path: it curves gently, and turns back at the sheet's edges."""
    w, h = size
    at, heading, bend = complex(CHANCE.uniform(0.2, 0.8) * w, CHANCE.uniform(0.2, 0.8) * h), 0, 0
    for _ in range(count):
        bend = 0.9 * bend + CHANCE.gauss(0, 0.04)
        heading += bend
        while not (0 < (to := at + rect(step, heading)).real < w - 1 and 0 < to.imag < h - 1):
            heading += 0.5
        at = to
        yield at


def stroke(samples):
    first, *rest = wander(samples, (4000, 3000), 28)
    nib = Nib(CHANCE.choice(COLOURS), WIDTHS[1], first, 0)
    for number, at in enumerate(rest, 1):
        nib.move(at, 8 * number)
    return nib.stroke()


class Bare(QWidget):
    """The least that Qt can do."""

    def __init__(self, size):
        super().__init__()
        self.resize(size)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.image = QImage(size, QImage.Format.Format_RGB32)
        self.image.fill("white")
        self.pen = QPen(Qt.GlobalColor.black, 10, c=Qt.PenCapStyle.RoundCap)

    def mousePressEvent(self, event):
        self.last = event.position().toPoint()

    def mouseMoveEvent(self, event):
        at = event.position().toPoint()
        with QPainter(self.image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.pen)
            painter.drawLine(self.last, at)
        self.update(QRect(self.last, at).normalized().adjusted(-7, -7, 7, 7))
        self.last = at

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawImage(event.rect(), self.image, event.rect())


class Hand(QObject):
    """Sends pointer events through a widget's window, and waits for the widget's paint."""

    def __init__(self, widget):
        super().__init__()
        self.widget, self.handle = widget, widget.window().windowHandle()
        self.painted = False
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False

    def until_painted(self, action):
        def act():
            action()
            while not self.painted:
                QApplication.processEvents()

        QApplication.processEvents()
        self.painted = False
        return milliseconds(act)

    def draw(self, samples):
        """Gives the time of each move, and of the release."""
        path = wander(samples, self.widget.size().toTuple(), 5.3)
        window = self.widget.window()
        first, *rest = (self.widget.mapTo(window, QPoint(int(p.real), int(p.imag))) for p in path)
        QTest.mousePress(self.handle, LEFT, NO_KEYS, first)
        moves = [self.until_painted(lambda at=at: QTest.mouseMove(self.handle, at)) for at in rest]

        def release():
            QTest.mouseRelease(self.handle, LEFT, NO_KEYS, rest[-1])
            QApplication.processEvents()

        return moves, milliseconds(release)


def sheet_with(app, strokes):
    match = Match.begin(app.store, "subtexto", tuple(play.NAMES[:4]), {})
    words = dict(zip(play.NAMES, ["sol", "sol", "mar", "pan"], strict=False))
    match.play(Deal(words, tuple(play.NAMES[1:4])))
    with app.store.database.transaction():
        for each in strokes:
            match.draft("Ana", "strokes").add(each.to_json())
    app.window.go.open_match(match.number)
    app.click("lift")
    assert len(app.top.canvas.sketch.strokes) == len(strokes)
    return app.top.canvas


def timings(app):
    """The cases take turns, so that a busy moment of the machine falls on all of them."""
    crowd = [stroke(20) for _ in range(2000)]
    moves = {"bare": [], "empty": [], "crowded": [], "long": []}
    releases = {"bare": [], "empty": [], "crowded": []}

    def sample(case, widget):
        hand = Hand(widget)
        for _ in range(10):
            each_move, release = hand.draw(60)
            moves[case] += each_move
            releases[case].append(release)

    for _ in range(3):
        canvas = sheet_with(app, [])
        sample("empty", canvas)
        bare = Bare(canvas.size())
        bare.show()
        assert QTest.qWaitForWindowExposed(bare)
        sample("bare", bare)
        bare.close()
        app.activate()
        moves["long"] += Hand(sheet_with(app, [])).draw(5000)[0][-500:]
        sample("crowded", sheet_with(app, crowd))
    return ({case: median(times) for case, times in each.items()} for each in (moves, releases))


def undo_and_redraw(app):
    canvas = sheet_with(app, [stroke(60) for _ in range(300)])
    image = QImage(canvas.size(), QImage.Format.Format_RGB32)

    def redraw():
        with QPainter(image) as painter:
            paint_drawing(painter, canvas.sketch.drawing, QRectF(image.rect()))

    whole = median(milliseconds(redraw) for _ in range(5))
    hand = Hand(canvas)
    return median(hand.until_painted(canvas.undo) for _ in range(16)), whole


def lost_samples(app):
    """Every sample of a wide zigzag is a point. They all arrive while the app is held up."""
    canvas, count = sheet_with(app, []), 400
    path = [app.spot("canvas", 0.1 + 0.002 * n, 0.3 + 0.4 * (n % 2)) for n in range(count)]
    if QApplication.platformName() == "xcb" and shutil.which("xdotool"):
        moves = [f"mousemove {p.x()} {p.y()}" for p in map(app.window.mapToGlobal, path)]
        script = " ".join([moves[0], "mousedown 1", *moves[1:], "mouseup 1"])
        subprocess.run(["xdotool", *script.split()], check=True)
        deadline = time.monotonic() + 5
        while not canvas.sketch.strokes and time.monotonic() < deadline:
            settle()
    else:
        print("No xdotool: the scribble does not pass through the system's queue.")
        app.drag("canvas", *((0.1 + 0.002 * n, 0.3 + 0.4 * (n % 2)) for n in range(count)))
    return count - sum(map(len, canvas.sketch.strokes))


def shifted(strokes, by):
    for each in strokes:
        numbers = array("h", each.packed)
        numbers[0::3] = array("h", (x + by for x in numbers[0::3]))
        yield Stroke(each.colour, numbers.tobytes())


def memory_after_5_and_50(app, strokes):
    """Every drawing differs. The dealer's passes through the canvas, and all are revealed."""
    options, sizes = {"rounds": 50, "mode": "open-vote"}, {}
    app.window.go.open_match(
        Match.begin(app.store, "subtexto", tuple(play.NAMES[:8]), options).number
    )
    session = app.session
    for number in range(1, 51):
        dealer, *others = session.scene().waiting
        with app.store.database.transaction():
            for seat, name in enumerate([*others, dealer]):
                for count, each in enumerate(shifted(strokes, 8 * number + seat)):
                    ask(session, name, Mark(count, each.to_json()))
                if name != dealer:
                    ask(session, name, HandIn())
        app.click("lift")
        play.hand_in(app)
        app.click("lift")
        app.type("a" * 8)
        app.click("subtexto.confirm_votes")
        while app.screen == "RevealScreen":
            app.top.view.finish()
            app.click("next")
        if number in (5, 50):
            # The podium starts a backup, whose own memory is given back when it ends.
            while any(thread.name == "backup" for thread in threading.enumerate()):
                QTest.qWait(50)
            gc.collect()
            sizes[number] = resident_mebibytes()
    return sizes[5], sizes[50]


def main():
    application()
    with tempfile.TemporaryDirectory() as scratch:
        app = Driver(Path(scratch), size=SIZE)
        strokes = [stroke(100) for _ in range(30)]
        # First, since memory freed by the other measures would hide growth.
        early, late = memory_after_5_and_50(app, strokes)
        moves, releases = timings(app)
        undo, redraw = undo_and_redraw(app)
        lost = lost_samples(app)
        app.close()
    print("Event to paint, ms:", {case: round(ms, 3) for case, ms in moves.items()})
    print("Release, ms:", {case: round(ms, 3) for case, ms in releases.items()})
    print(f"Undo {undo:.2f} ms, redraw {redraw:.1f} ms. Memory {early:.0f} and {late:.0f} MiB.")
    figures = {
        "paint": moves["empty"] / moves["bare"],
        "crowded": max(moves["crowded"], moves["long"]) / moves["empty"],
        "release": releases["crowded"] / releases["empty"],
        "undo": undo / redraw,
        "lost": lost,
        "memory": late / early,
        "kilobytes": len(json.dumps(Draw("Ana", Drawing(tuple(strokes))).to_json())) / 1000,
    }
    conclude(figures, TARGETS)


if __name__ == "__main__":
    main()
