"""Workers wait while the window is busy, and never for good."""

from threading import Thread

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gamehub.model.storage import backups
from gamehub.ui.kit import right_of_way
from tests.model.playing import won_by


def waiting_worker(app):
    turns = app.window.right_of_way
    QApplication.sendEvent(app.window, QEvent(QEvent.Type.UpdateRequest))
    (worker := Thread(target=turns.give_way, daemon=True)).start()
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
    app.window.right_of_way.take()
    app.window.back_up_soon()
    app.window.wait_for_backup()
    assert len(backups.newest_first(app.folder)) == 1
