"""Shift to draw, and the shortcuts, while a tool button has the keyboard focus."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gamehub.ui.ink import shortcuts, sticky_keys

Key = Qt.Key
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def slide_with_shift(desk):
    desk.move_to((50, 200))
    desk.key(Key.Key_Shift)
    desk.move_to(*desk.line((50, 200), (150, 200)), keys=SHIFT)


def test_holding_shift_draws(desk):
    slide_with_shift(desk)
    desk.key(Key.Key_Shift, SHIFT, down=False)
    assert len(desk.steps) == 1
    desk.move_to((200, 200), (250, 200))
    assert desk.inked((50, 200), (150, 200), (200, 200)) == [True, True, False]


def test_a_tap_on_shift_leaves_no_mark(desk):
    desk.move_to((50, 200))
    desk.key(Key.Key_Shift)
    desk.move_to((51, 201), keys=SHIFT)
    desk.key(Key.Key_Shift, SHIFT, down=False)
    assert not desk.steps


def test_a_release_of_shift_that_went_unheard_still_ends_the_stroke(desk):
    slide_with_shift(desk)
    desk.move_to((250, 200))
    assert len(desk.steps) == 1
    assert desk.inked((200, 200)) == [False]


@pytest.mark.parametrize("key", [Key.Key_Backtab, Key.Key_Control, Key.Key_A])
def test_a_shortcut_with_shift_leaves_no_mark_and_keeps_the_redo(desk, key):
    desk.drag((50, 50), (90, 50))
    desk.canvas.undo()
    blank = desk.shown()
    slide_with_shift(desk)
    QTest.keyPress(desk.windowHandle(), key, SHIFT)
    desk.move_to((200, 200), (250, 200), keys=SHIFT)
    desk.key(Key.Key_Shift, SHIFT, down=False)
    assert desk.shown() == blank
    assert desk.canvas.sketch.can_redo
    slide_with_shift(desk)
    assert desk.inked((100, 200)) == [True]


@pytest.mark.parametrize(("key", "keys"), [(Key.Key_Z, CTRL | SHIFT), (Key.Key_Y, CTRL)])
def test_the_shortcuts_undo_and_redo(desk, key, keys):
    desk.drag((50, 50), (90, 50))
    QTest.keyClick(desk.windowHandle(), Key.Key_Z, CTRL)
    assert not desk.strokes
    QTest.keyClick(desk.windowHandle(), key, keys)
    assert len(desk.strokes) == 1


def test_a_hidden_canvas_ignores_the_shortcuts(desk):
    desk.drag((50, 50))
    desk.canvas.hide()
    QTest.keyClick(desk.windowHandle(), Key.Key_Z, CTRL)
    assert desk.strokes


@pytest.mark.parametrize(("usual", "while_drawing"), [(0x1FE, 0x1FA), (0x1FF, 0x1FF), (2, 2)])
def test_windows_prompts_are_off_only_while_drawing(desk, monkeypatch, usual, while_drawing):
    flags = {0x3A: usual, 0x32: usual}

    def windows(action, setting):
        if action in flags:
            setting[1] = flags[action]
        else:
            flags[action - 1] = setting[1]

    monkeypatch.setattr(sticky_keys, "_system_parameters", windows)
    slide_with_shift(desk)
    assert set(flags.values()) == {while_drawing}
    desk.canvas.hide()
    assert set(flags.values()) == {usual}


def press_native(desk, letter, keys, scan_code, virtual_key):
    event = QKeyEvent(QKeyEvent.Type.KeyPress, ord(letter), keys, scan_code, virtual_key, 0)
    QApplication.sendEvent(desk.windowHandle(), event)


@pytest.mark.parametrize(
    ("system", "z", "y"),
    [("linux", (52, 0), (29, 0)), ("win32", (44, 0x5A), (21, 0x59)), ("darwin", (0, 6), (0, 16))],
)
def test_the_shortcuts_work_under_a_russian_layout(desk, monkeypatch, system, z, y):
    monkeypatch.setattr(shortcuts, "sys", SimpleNamespace(platform=system))
    desk.drag((50, 50), (90, 50))
    press_native(desk, "Я", Qt.KeyboardModifier.NoModifier, *z)
    press_native(desk, "Я", CTRL | Qt.KeyboardModifier.AltModifier, *z)
    press_native(desk, ";", CTRL, *z)  # Dvorak has its own Z elsewhere.
    for redo in (("Н", CTRL, *y), ("Я", CTRL | SHIFT, *z)):
        press_native(desk, "Я", CTRL, *z)
        press_native(desk, *redo)
    desk.canvas.setEnabled(False)
    press_native(desk, "Я", CTRL, *z)
    assert desk.steps[1:] == ["undo", "redo", "undo", "redo"]
