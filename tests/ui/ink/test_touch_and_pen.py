import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QEventPoint, QPointingDevice
from PySide6.QtTest import QTest

from gamehub.ui.ink import canvas


@pytest.fixture(scope="session")
def touch_screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(desk, touch_screen):
    """One touch event, from what each finger does: ("press", (x, y)), or None once it is up."""

    def send(*fingers):
        window = desk.windowHandle()
        event = QTest.touchEvent(window, touch_screen, False)
        for number, finger in enumerate(fingers):
            if finger:
                getattr(event, finger[0])(number, desk.spot(finger[1]), window)
        event.commit()

    return send


@pytest.fixture
def pen_stays_near(monkeypatch):
    """Made-up events share no clock."""
    monkeypatch.setattr(canvas, "_PEN_NEAR", float("inf"))


def test_a_finger_draws_a_dot_and_a_line(desk, touch):
    for finger in [("press", (50, 50)), ("release", (50, 50))]:
        touch(finger)
    for finger in [("press", (50, 150)), ("move", (150, 150)), ("release", (150, 150))]:
        touch(finger)
    assert [len(stroke) for stroke in desk.strokes] == [1, 2]
    assert desk.inked((50, 50), (50, 100), (100, 150)) == [True, False, True]


def test_a_second_finger_leaves_no_mark_even_after_the_first_lifts(desk, touch):
    touch(("press", (50, 50)))
    touch(("move", (100, 50)))
    touch(("move", (120, 50)), ("press", (50, 200)))
    touch(("move", (150, 50)), ("move", (100, 200)))
    touch(("release", (150, 50)), ("move", (150, 200)))
    touch(None, ("move", (200, 200)))
    touch(None, ("release", (200, 200)))
    assert len(desk.strokes) == 1
    assert {y for _, y, _ in desk.strokes[0].points} == {500}


def test_a_hand_that_was_resting_gives_way_to_the_finger(desk, touch, monkeypatch):
    monkeypatch.setattr(canvas, "_RESTING", -1)
    touch(("press", (300, 250)))
    touch(("move", (301, 250)), ("press", (50, 50)))
    touch(("move", (300, 250)), ("move", (150, 50)))
    touch(("release", (300, 250)), ("release", (150, 50)))
    assert desk.inked((100, 50), (300, 250)) == [True, False]


@pytest.mark.parametrize("lands_at", [20, 120])
def test_a_palm_leaves_no_mark(desk, touch, monkeypatch, lands_at):
    # QTest cannot give a touch a size.
    monkeypatch.setattr(QEventPoint, "ellipseDiameters", lambda _: QSizeF(size, size))
    size = lands_at
    touch(("press", (300, 250)))
    size = 120
    touch(("move", (320, 250)))
    touch(("release", (320, 250)))
    assert not desk.steps
    assert desk.shown() == desk.painted()


@pytest.mark.usefixtures("pen_stays_near")
def test_the_hand_that_holds_a_pen_leaves_no_mark(desk, touch):
    touch(("press", (300, 250)))
    touch(("move", (320, 260)))
    desk.pen("Press", (50, 50), 0.5)
    touch(("release", (320, 260)))
    desk.pen("Move", (150, 50), 0.5)
    desk.pen("Release", (150, 50), 0)
    touch(("press", (300, 200)))
    touch(("release", (300, 200)))
    assert len(desk.strokes) == 1
    assert desk.inked((100, 50), (300, 250), (300, 200)) == [True, False, False]


@pytest.mark.usefixtures("pen_stays_near")
@pytest.mark.parametrize("mouse_comes", ["before", "after", "at the end"])
def test_a_pen_and_its_mouse_events_make_one_stroke_with_no_blob(desk, mouse_comes):
    path = desk.line((50, 100), (250, 100))
    if mouse_comes == "before":
        desk.press(path[0])
    desk.pen("Press", path[0], 0.3)
    if mouse_comes == "after":
        desk.press(path[0])
    for at in path[1:]:
        desk.pen("Move", at, 0 if at == path[-1] else 0.3)
        desk.move_to(at)
    desk.pen("Release", path[-1], 0)
    if mouse_comes == "at the end":
        desk.press(path[-1])
    desk.release(path[-1])
    (stroke,) = desk.strokes
    assert len({width for _, _, width in stroke.points}) == 1
    assert desk.shown() == desk.painted()


def test_width_follows_pressure(desk):
    desk.pen("Press", (50, 100), 0.1)
    for at in desk.line((55, 100), (250, 100)):
        desk.pen("Move", at, at[0] / 250)
    desk.pen("Release", (250, 100), 0)
    widths = [width for _, _, width in desk.strokes[0].points]
    assert widths == sorted(widths)
    assert widths[-1] > 2 * widths[0]


def test_a_pen_that_lands_lightly_and_presses_makes_a_full_dot(desk):
    for kind, pressure in [("Press", 0.01), ("Move", 0.8), ("Move", 0.1), ("Release", 0)]:
        desk.pen(kind, (50, 50), pressure)
    ((_, _, width),) = desk.strokes[0].points
    assert width > 50
    assert desk.shown() == desk.painted()


def test_the_other_end_of_a_pen_erases(desk):
    for end in (QPointingDevice.PointerType.Eraser, QPointingDevice.PointerType.Pen):
        desk.pen("Press", (50, 50), 0.5, end=end)
        desk.pen("Release", (50, 50), 0, end=end)
    assert [stroke.erases for stroke in desk.strokes] == [True, False]
