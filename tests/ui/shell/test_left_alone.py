"""An open match keeps the screen awake until nobody has done anything for ten minutes."""

import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from gamehub.model.engine.match import Match
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.ui.subtexto.practice.round import introduce_practice
from tests.phones.window import Room
from tests.ui import playing as play
from tests.ui.ahorcado.boards import board, open_board
from tests.ui.driver import LEFT, NO_KEYS, Key

MINUTE = 60
CORNER = QPoint(2, 2)


@pytest.fixture
def held(monkeypatch):
    """Whether the desktop is being asked to stay awake. The desktop itself is left out."""
    holds, start = [], threading.Thread.start

    def starting(thread):
        if thread.name == "awake":
            holds.extend(thread._args)
        else:
            start(thread)

    monkeypatch.setattr(threading.Thread, "start", starting)
    return lambda: not all(released.is_set() for released in holds)


def leave_alone(app, minutes):
    """Then the timers that are minutes away ring, as they would have."""
    app.watch.now += minutes * MINUTE
    for timer in app.window.findChildren(QTimer):
        if timer.isActive() and timer.interval() >= MINUTE * 1000:
            timer.start(0)
    app.settle()


def touch(app):
    handle, finger = app.window.windowHandle(), QTest.createTouchDevice()
    QTest.touchEvent(handle, finger, False).press(0, CORNER, handle).commit()
    QTest.touchEvent(handle, finger, False).release(0, CORNER, handle).commit()


def hover_a_pen(app):
    at, pen, none = (
        QPointF(CORNER),
        QPointingDevice.primaryPointingDevice(),
        Qt.MouseButton.NoButton,
    )
    event = QTabletEvent(QEvent.Type.TabletMove, pen, at, at, 0, 0, 0, 0, 0, 0, NO_KEYS, none, none)
    QApplication.sendEvent(app.window.windowHandle(), event)


INPUTS = {
    "key": lambda app: app.press(Key.Key_Shift),
    "click": lambda app: QTest.mouseClick(app.window.windowHandle(), LEFT, NO_KEYS, CORNER),
    "move": lambda app: QTest.mouseMove(app.window.windowHandle(), QPoint(3, app.watch.now // 60)),
    "touch": touch,
    "pen": hover_a_pen,
}


@pytest.mark.parametrize("kind", INPUTS)
def test_it_is_let_go_ten_minutes_after_the_last_input_and_held_by_the_next(app, held, kind):
    open_board(app, "gato")
    app.wait(9 * MINUTE)
    INPUTS[kind](app)
    app.wait(10 * MINUTE - 1)
    assert held()
    app.wait(1)
    assert not held()
    INPUTS[kind](app)
    assert held()
    leave_alone(app, 10)
    assert not held()


@pytest.mark.parametrize("page", [None, "match.rules"])
def test_so_it_is_under_a_dialog_or_a_page(app, held, page):
    open_board(app, "gato")
    app.click(*filter(None, ("match.menu", page)))
    leave_alone(app, 9)
    app.press(Key.Key_Shift)
    leave_alone(app, 9)
    assert held()
    leave_alone(app, 1)
    assert not held()
    app.press(Key.Key_Shift)
    assert held()


def test_a_file_chooser_is_a_window_of_its_own_but_counts(app, held):
    open_board(app, "gato")
    chooser = QFileDialog(app.window)
    chooser.open()
    assert QTest.qWaitForWindowActive(chooser)
    leave_alone(app, 10)
    assert not held()
    QTest.keyClick(chooser.windowHandle(), Key.Key_Shift)
    assert held()
    chooser.reject()


def test_a_phone_that_plays_keeps_it_and_one_that_only_looks_does_not(app, held):
    open_board(app, "murciélago")
    app.window.phones.host.link.turn_on()
    party = app.window.phones.host.party
    party.room.follow(app.session)
    with closing(Room()) as room:
        phone = room.client(party.address).join("Beto")
        party.admission.answer(party.admission.claims[0], agreed=True)
        for letter in "MURCIEL":
            app.wait(9 * MINUTE)
            assert held()
            assert phone.ask("AskLetter", letter=letter) is None
        app.wait(9 * MINUTE)
        phone.view()
        app.wait(MINUTE)
        assert not held()
        assert phone.ask("AskLetter", letter="A") is None
        assert held()


def test_a_robot_does_not_keep_it(app, held, qtbot):
    open_board(app, "murciélago", computers={"Beto": 1})
    app.wait(10 * MINUTE)
    qtbot.waitUntil(lambda: bool(board(app).asked), timeout=30_000)
    assert not held()


def test_nor_does_a_timer(app, held):
    match = Match.begin(app.store, "subtexto", play.NAMES[:4], {"timer": 60})
    app.window.go.open_match(match.number)
    name, session = play.NAMES[0], app.session
    session.request(None, MoveSeat(name, Controller.PHONE), deal=session.scene().deal)
    heard = []
    session.listen(heard.append, name)
    app.wait(10 * MINUTE)
    assert heard
    assert not held()


def test_at_home_input_holds_nothing_and_no_timer_runs(app, held):
    open_board(app, "gato")
    play.from_menu(app, "match.go_home")
    app.wait(10 * MINUTE)
    app.press(Key.Key_Shift)
    assert not held()
    assert not [timer for timer in app.window.findChildren(QTimer) if timer.isActive()]


def test_the_practice_round_holds_it_only_while_it_is_on_show(app, held):
    introduce_practice(app.window, app.window.go_home)
    app.press(Key.Key_Return)
    assert held()
    app.window.go_home()  # As a dropped file may, without its menu.
    leave_alone(app, 10)
    app.press(Key.Key_Shift)
    assert not held()
