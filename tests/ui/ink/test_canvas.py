"""Drawing with a mouse or a trackpad, and what the sheet shows."""

import os
import subprocess
import sys
from itertools import product
from math import cos, hypot, sin, tau

import pytest
from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gamehub.model.ink import sketch
from gamehub.model.ink.drawing import Drawing, Stroke
from gamehub.model.ink.materials import COLOURS


def circle(x, y, radius, count=60):
    turns = [tau * n / count for n in range(count + 1)]
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


def dots(count):
    spots = [(100 + n % 50 * 70, 100 + n // 50 * 60, 50) for n in range(count)]
    return [Stroke.through([spot], COLOURS[n % 3]).to_json() for n, spot in enumerate(spots)]


def test_clicks_make_dots_and_so_does_a_double_click(desk):
    desk.drag((100, 100))
    desk.double_click((200, 100))
    assert [len(stroke) for stroke in desk.strokes] == [1, 1, 1]
    assert desk.inked((100, 100), (150, 100), (200, 100)) == [True, False, True]
    assert desk.shown() == desk.painted()


def test_the_other_buttons_do_not_draw(desk):
    desk.press((100, 100), Qt.MouseButton.RightButton)
    desk.move_to((150, 100))
    desk.release((150, 100), Qt.MouseButton.RightButton)
    assert not desk.strokes


def test_a_stroke_goes_on_outside_and_a_release_there_ends_it(desk):
    desk.drag(*desk.line((300, 50), (430, 50), (430, 150), (300, 150), (300, 330)))
    desk.move_to(*desk.line((100, 290), (100, 100)))
    assert len(desk.strokes) == 1
    assert desk.inked((399, 50), (350, 150), (398, 100), (100, 200)) == [True, True, False, False]


def test_a_drag_far_past_the_window_can_still_be_stored(desk):
    desk.drag((10, 10), (5000, -3000), (20, 20))
    assert Drawing.from_json(desk.canvas.sketch.drawing.to_json()).strokes == desk.strokes


@pytest.mark.parametrize(
    ("size", "sheet"),
    [((200, 150), (0, 0, 200)), ((420, 240), (50, 0, 320)), ((240, 340), (0, 80, 240))],
)
def test_a_resize_keeps_a_circle_round_and_the_corners_in_view(desk, size, sheet):
    corners = [(4, 4), (395, 4), (4, 295), (395, 295)]
    desk.canvas.width_index = 2
    desk.drag(*circle(200, 150, 100))
    for corner in corners:
        desk.drag(corner)
    desk.canvas.resize(*size)
    left, top, scale = sheet[0], sheet[1], sheet[2] / 400
    spots = [(left + x * scale, top + y * scale) for x, y in corners + circle(200, 150, 100, 12)]
    assert all(desk.inked(*spots))
    assert desk.inked((size[0] / 2, size[1] / 2)) == [False]


def test_ink_is_sharp_and_right_under_the_pointer(desk):
    desk.canvas.move(21, 23)  # At a scale of 1.5, between two of the screen's pixels.
    desk.canvas.width_index = 2
    desk.drag((130, 90))
    ratio, image = desk.devicePixelRatioF(), desk.shown()
    assert ratio == float(os.environ.get("QT_SCALE_FACTOR", ratio))
    near = product(*(range(round(at * ratio) - 16, round(at * ratio) + 16) for at in (130, 90)))
    shades = {spot: image.pixelColor(*spot).lightness() for spot in near}
    ink = [spot for spot, shade in shades.items() if shade < 150]
    x, y = (sum(axis) / len(ink) + 0.5 for axis in zip(*ink, strict=True))
    assert hypot(x - 130 * ratio, y - 90 * ratio) < 1
    soft = sum(60 < shade < 240 for shade in shades.values())
    assert soft < tau * 5.8 * ratio * 1.2  # An edge one pixel deep.


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_so_it_is_on_denser_screens(scale):
    test = f"{__file__}::test_ink_is_sharp_and_right_under_the_pointer"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout


def test_a_tap_after_a_resize_or_a_hand_over_is_a_dot(desk):
    desk.drag((10, 10), (50, 50))
    desk.canvas.setGeometry(QRect(30, 30, 320, 240))
    desk.drag((200, 200))
    assert desk.strokes[-1].points[0][:2] == (2500, 2500)
    assert len(desk.strokes[-1]) == 1
    desk.hand_over()
    desk.drag((100, 100))
    assert [len(stroke) for stroke in desk.strokes] == [1]


def test_a_resize_in_mid_stroke_loses_nothing(desk):
    desk.press((20, 20))
    desk.move_to(*desk.line((20, 20), (200, 150)))
    desk.canvas.resize(320, 240)
    desk.move_to((170, 120), (200, 120))
    desk.release((200, 120))
    assert len(desk.strokes) == 1
    assert desk.shown() == desk.painted()


def test_a_clear_is_undone_but_not_by_the_next_player(desk):
    blank = desk.shown()
    desk.drag(*circle(200, 150, 80))
    drawn = desk.shown()
    desk.canvas.clear()
    assert desk.shown() == blank
    desk.canvas.undo()
    assert desk.shown() == drawn
    desk.canvas.colour, desk.canvas.width_index, desk.canvas.erasing = 3, 0, True
    desk.hand_over()
    desk.canvas.undo()
    desk.canvas.redo()
    assert desk.shown() == blank
    assert (desk.canvas.colour, desk.canvas.width_index, desk.canvas.erasing) == (0, 1, False)


def test_the_first_of_2000_strokes_stays_and_new_ink_repaints_none(desk, monkeypatch):
    desk.hand_over(dots(2000))
    desk.shown()
    monkeypatch.setattr("gamehub.ui.ink.raster.paint_stroke", None)
    desk.drag(*desk.line((20, 280), (380, 280)))
    assert desk.inked((10, 10), (200, 280)) == [True, True]
    assert desk.shown() == desk.painted()


def test_undo_and_redo_show_the_drawing_at_every_step(desk):
    desk.hand_over(dots(37))
    desk.drag(*desk.line((5, 12), (390, 8)))
    for change in [desk.canvas.undo] * 38 + [desk.canvas.redo] * 38:
        change()
        assert desk.shown() == desk.painted()


@pytest.mark.parametrize("step", [1, 4, 40])
def test_ink_reaches_the_pointer_and_does_not_jump_on_release(desk, step):
    path = desk.line((50, 50), (130, 90), (90, 130), (170, 170), step=step)
    desk.press(path[0])
    for at in path:
        desk.move_to(at)
        assert desk.inked(at) == [True]
    before = desk.shown()
    desk.release(path[-1])
    assert before == desk.shown() == desk.painted()


def test_the_eraser_takes_ink_away_and_can_be_undone(desk):
    desk.drag(*desk.line((50, 100), (250, 100)))
    desk.canvas.erasing = True
    desk.drag(*desk.line((150, 50), (150, 150)))
    assert desk.inked((100, 100), (150, 100)) == [True, False]
    desk.canvas.undo()
    assert desk.inked((150, 100)) == [True]


def test_the_cursor_previews_the_tool(desk):
    desk.canvas.colour = 2
    cursor = desk.canvas.cursor()
    assert cursor.pixmap().toImage().pixelColor(cursor.hotSpot()).name().upper() == COLOURS[2]
    desk.canvas.width_index = 2
    assert desk.canvas.cursor().pixmap().width() > cursor.pixmap().width()


@pytest.mark.parametrize("how", ["asked", "hidden", "deactivated"])
def test_an_interrupted_stroke_is_saved_and_goes_no_further(desk, how):
    desk.press((50, 50))
    desk.move_to((100, 50))
    if how == "asked":
        desk.canvas.end_stroke()
    elif how == "hidden":
        desk.canvas.hide()
    else:
        QApplication.sendEvent(desk, QEvent(QEvent.Type.WindowDeactivate))
    desk.move_to((100, 200))
    desk.release((100, 200))
    assert len(desk.steps) == 1
    desk.hand_over(desk.steps)
    assert desk.inked((75, 50), (100, 150)) == [True, False]


def test_a_full_sheet_says_so_and_keeps_what_was_drawn(desk, qtbot, monkeypatch):
    monkeypatch.setattr(sketch, "MAX_POINTS", 20)
    with qtbot.waitSignal(desk.canvas.full):
        desk.drag(*desk.line((50, 50), (350, 50)))
    with qtbot.waitSignal(desk.canvas.full), qtbot.assertNotEmitted(desk.canvas.changed):
        desk.drag((200, 200))
    assert [len(stroke) for stroke in desk.strokes] == [20]
    assert desk.shown() == desk.painted()


def test_signals_tell_of_each_stroke_and_no_timer_runs(desk, qtbot):
    with qtbot.waitSignals([desk.canvas.stroke_started, desk.canvas.changed], order="strict"):
        desk.drag((50, 50), (90, 90))
    assert not desk.findChildren(QTimer)


def test_one_click_starts_a_stroke_and_the_next_ends_it(desk):
    desk.canvas.click_to_draw = True
    desk.drag((300, 50))
    desk.move_to(*desk.line((300, 50), (430, 50), (430, 150), (300, 150)))
    assert not desk.strokes
    desk.drag((300, 150))
    desk.move_to((200, 150), (100, 150))
    assert len(desk.strokes) == 1
    assert desk.inked((399, 50), (350, 150), (398, 100), (200, 150)) == [True, True, False, False]


def test_click_to_draw_still_takes_a_double_click_or_a_drag(desk):
    desk.canvas.click_to_draw = True
    desk.double_click((50, 50))
    desk.drag((100, 100), (200, 100))
    assert [len(stroke) for stroke in desk.strokes] == [1, 2]


def test_a_click_on_a_button_ends_a_stroke_and_presses_the_button(desk, qtbot):
    desk.canvas.click_to_draw = True
    desk.drag((300, 20))
    desk.move_to((350, 20))
    with qtbot.waitSignal(desk.buttons[0].clicked):
        desk.drag((480, 20))
    assert len(desk.strokes) == 1
