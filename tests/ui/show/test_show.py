from math import inf

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import paint_backdrop
from gamehub.ui.show.motions import Motion, enter, fly, pop, slam
from gamehub.ui.show.props import Pill, Stamp, Words
from gamehub.ui.show.sheets import FramedDrawing, Replayed
from gamehub.ui.show.view import ShowView
from gamehub.ui.sound.sounds import Sound
from tests.doodles import doodle


def staging(box):
    show, pill = Show(), Box(900, 500, 200, 50)
    show.actors.append(
        Replayed(Box(80, 80, 400, 300), FramedDrawing(doodle("house")), Motion(0, 0.3), tilt=3)
    )
    show.add(Box(600, 100, 500, 120), Words("Ñandú", 100), pop(0))
    show.add(pill, Pill("Ana", 0), fly(0, Box(100, 600, 400, 100), pill, 0.3, arc=90))
    show.add(Box(600, 300, 250, 66), Stamp("Sí"), slam(0.1), enter(0, dx=90, length=0.3), tilt=9)
    show.add(Box(560, 140, 200, 50), Pill("In front", 1))
    show.add(Box(60, 600, 200, 50), Pill("Apart", 2))
    show.cue(0, Sound.DRUM_ROLL)
    show.cue(0.2, Sound.WORD)
    return show


@pytest.fixture
def view(qtbot, monkeypatch):
    monkeypatch.setattr(theme, "still", False)
    heard = []
    view = ShowView(heard.append)
    view.heard = heard
    qtbot.addWidget(view)
    view.resize(640, 400)
    with qtbot.waitExposed(view):
        view.show()
    return view


def on_screen(view):
    for _ in range(3):
        QApplication.processEvents()
    return view.screen().grabWindow(view.winId()).toImage().convertToFormat(QImage.Format_RGB32)


def afresh(view, seconds, staging=staging):
    image = QImage(view.size(), QImage.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(0.5, 0.5)
        paint_backdrop(painter, Box(0, 0, 1280, 800))
        staging(Box(0, 0, 1280, 800)).paint(painter, seconds)
    return image


def test_repainting_only_what_moves_gives_the_frame_that_the_time_alone_gives(view):
    view.play(staging)
    frames = []
    for seconds in (0, 0.05, 0.12, 0.2, 0.33, 0.1, inf):
        view.seek(seconds)
        frames.append(on_screen(view))
        assert frames[-1] == afresh(view, seconds)
    assert all(frames.count(frame) == 1 for frame in frames)


def test_a_show_sounds_its_cues_and_then_rests(view, qtbot):
    class Paints(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    view.play(staging)
    qtbot.waitUntil(lambda: not view.playing)
    assert on_screen(view) == afresh(view, inf)
    assert view.heard == [Sound.DRUM_ROLL, Sound.WORD]
    view.installEventFilter(paints := Paints())
    qtbot.wait(100)
    assert paints.count == 0


def test_less_motion_shows_the_end_at_once(view, monkeypatch):
    monkeypatch.setattr(theme, "still", True)
    view.play(staging)
    assert (view.playing, view.heard) == (False, [Sound.WORD])
    assert on_screen(view) == afresh(view, inf)


def test_confetti_leaves_nothing_behind(view):
    frames = [afresh(view, t, lambda box: Show([confetti(box, 1)])) for t in (0, 2, inf)]
    assert frames[0] == frames[2] != frames[1]


def test_a_pdf_gets_shapes(qapp, tmp_path):
    pdf = QPdfWriter(str(tmp_path / "a.pdf"))
    with QPainter(pdf) as painter:
        staging(Box(0, 0, 1280, 720)).paint(painter)
    assert b"/Subtype /Image" not in (tmp_path / "a.pdf").read_bytes()
