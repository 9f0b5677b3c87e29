"""The real app, played by the robot. It prints what the window shows, each time it is painted."""

import json
import sys
from hashlib import sha256
from random import Random

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

from gamehub.cli import main
from gamehub.ui.shell.window import Window
from tests.ui import robot
from tests.ui.driver import Driver


def digest(view):
    return sha256(json.dumps(view.to_json(), sort_keys=True).encode()).hexdigest()


class Witness(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.window = window

    def eventFilter(self, watched, event):
        screen = self.window.current
        playing = self.window.go.playing
        if event.type() == QEvent.Type.Paint and playing and screen in (watched, watched.parent()):
            match = playing.session._flow.match
            shown = {"match": match.number, "view": digest(match.view()), "reveal": match.reveal}
            if hasattr(screen, "canvas"):
                strokes = len(screen.canvas.sketch.strokes)
                shown |= {"name": screen.scene.reader, "strokes": strokes}
            print(json.dumps(shown), flush=True)
        return False


def play_for_ever(window, seed):
    app, chance = Driver.of(window), Random(seed)
    QApplication.instance().installEventFilter(Witness(window))
    app.activate()
    while True:
        robot.step(app, chance)


if __name__ == "__main__":
    folder, seed = sys.argv[1:]
    show = Window.show

    def show_and_play(window):
        show(window)
        QTimer.singleShot(0, lambda: play_for_ever(window, seed))

    Window.show = show_and_play
    main(["--data-dir", folder])
