"""Workers wait while the window is busy, and never for good."""

from threading import Event, Thread

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from gamehub.model.storage.safety import backups
from gamehub.ui.kit import right_of_way, work
from tests.model.playing import won_by
from tests.ui.driver import Key


def paint(app):
    QApplication.sendEvent(app.window, QEvent(QEvent.Type.UpdateRequest))


def waiting_worker(app):
    turns, painted = app.window.right_of_way, Event()
    turns.start(worker := Thread(target=lambda: painted.wait() and turns.give_way(), daemon=True))
    turns.release()
    paint(app)
    painted.set()
    return worker


def test_a_worker_waits_from_a_paint_until_the_loop_comes_round(app, qtbot, monkeypatch):
    monkeypatch.setattr(right_of_way, "_PATIENCE_SECONDS", None)
    worker = waiting_worker(app)
    worker.join(0.05)
    assert worker.is_alive()
    qtbot.waitUntil(lambda: not worker.is_alive())


def test_it_goes_on_if_the_loop_never_does(app):
    (worker := waiting_worker(app)).join(30)
    assert not worker.is_alive()


def test_waiting_for_a_backup_lets_it_run(app, monkeypatch):
    monkeypatch.setattr(right_of_way, "_PATIENCE_SECONDS", None)
    won_by(app.store, "Ana", "Beto")
    app.window.back_up_soon()
    app.window.wait_for_backup()
    assert len(backups.newest_first(app.folder)) == 1


def test_no_timer_runs_once_the_workers_have_ended(app):
    won_by(app.store, "Ana", "Beto")
    app.window.back_up_soon()
    app.window.wait_for_backup()
    paint(app)
    assert not any(timer.isActive() for timer in app.window.findChildren(QTimer))


def test_work_that_shows_no_bar_yet_takes_the_input_and_gives_it_back(app, monkeypatch):
    monkeypatch.setattr(work, "QUIET_MILLISECONDS", 10**6)
    button, may_end, results = app.spot("home.rules"), Event(), []
    work.in_background(app.window, "", lambda _: may_end.wait(60), results.append)
    app.patient = False
    app.click_at(button)
    for key in (Key.Key_Tab, Key.Key_Space):
        app.press(key)
    app.patient = True
    may_end.set()
    app.settle()
    assert (app.screen, results) == ("Home", [True])
    app.click_at(button)
    assert app.screen == "Rules"
