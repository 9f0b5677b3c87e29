"""Phones play on while the window does long work, or tells of a disk that refuses."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, current_thread, main_thread

import pytest

from gamehub.model.words.reading import open_text
from gamehub.session.requests import NextRound
from gamehub.session.subtexto.requests import HandIn, Mark
from gamehub.text import tr
from gamehub.ui.kit.work import in_background
from gamehub.ui.subtexto.album.page import Clue
from gamehub.ui.subtexto.album.screen import open_album
from gamehub.ui.words.preview import preview
from tests.disk import full_disk
from tests.phones.client import Client
from tests.phones.test_lobby import begin
from tests.session.table import all_vote, ask, dot, up_to_votes


class Hold:
    """Keeps a worker at the point where it is called."""

    def __init__(self):
        self.reached, self.over = Event(), Event()

    def __call__(self, *_):
        if current_thread() is not main_thread():
            self.reached.set()
            self.over.wait(60)


@contextmanager
def held(app):
    app.patient, hold = False, Hold()
    try:
        yield hold
    finally:
        hold.over.set()
        app.patient = True
        app.settle()


@pytest.fixture
def phones(app, room):
    return begin(app, room)


def marks(app, name):
    return len(app.session.scene(name).marks)


def test_a_phone_is_answered_while_the_album_is_painted(app, phones, tmp_path, monkeypatch):
    up_to_votes(app.session)
    all_vote(app.session)
    app.watch_reveal()
    while not app.session.scene().rounds_seen or NextRound in app.session.scene().may:
        ask(app.session, None, NextRound())
    open_album(app.window, app.session.number, app.window.go.playing.show)
    app.settle()
    app.click("album.save_pdf")
    with held(app) as hold:
        monkeypatch.setattr(Clue, "paint", hold)
        app.choose_file(tmp_path / "album.pdf")
        app.until(hold.reached.is_set)
        assert phones["Beto"].ask("Mark", number=0, step=dot()) is None
        assert marks(app, "Beto") == 1 and app.screen == "Working"
        app.window.go.playing.show()  # As a phone's rematch would, it takes the album away.
    assert app.text("title") == tr("common.saved")
    assert (tmp_path / "album.pdf").read_bytes().count(b"/Type /Page\n") == 2


@pytest.mark.parametrize(("moved_on", "last"), [(False, "Preview"), (True, "Home")])
def test_a_phone_is_answered_while_a_list_is_read(app, phones, moved_on, last):
    def source(_):
        hold()
        return open_text("sol\nluna")

    with held(app) as hold:
        preview(app.window, source, print)
        app.until(hold.reached.is_set)
        assert phones["Beto"].ask("Mark", number=0, step=dot()) is None
        if moved_on:
            app.window.go_home()
    assert app.screen == last


def test_a_phone_waits_for_work_that_holds_the_store(app, phones):
    beto, done = Client(app.address, phones["Beto"].key), []
    [courier] = [child for child in app.window.children() if hasattr(child, "sent")]
    with ThreadPoolExecutor(1) as pool:
        with held(app) as hold:
            in_background(app.window, "", hold, done.append)
            arrived = Event()
            courier.sent.connect(lambda _: arrived.set())
            answer = pool.submit(beto.ask, "Mark", number=0, step=dot())
            app.until(lambda: arrived.is_set() and app.has("common.cancel"))
            assert marks(app, "Beto") == 0 and not answer.done()
        app.until(answer.done)
    assert answer.result() is None and marks(app, "Beto") == 1


def test_the_warning_of_a_full_disk_goes_when_a_phone_saves_again(app, phones, qtbot):
    with full_disk():
        for _ in range(2):
            assert phones["Beto"].ask("Mark", number=0, step=dot()) == "phone.cannot_save"
        [warning] = app.dialogs
        qtbot.wait(250)
        assert app.dialogs == [warning]
    assert phones["Beto"].ask("Mark", number=0, step=dot()) is None
    app.until(lambda: not app.dialogs)
    assert app.top.isEnabled() and app.window.saving_works


def test_the_laptops_own_moves_are_made_in_order_when_a_phone_saves_again(app, room):
    beto = begin(app, room, here=["Fito"])["Beto"]
    app.click("lift")
    with full_disk():
        for request in (Mark(0, dot()), HandIn()):
            app.window.go.playing.ask(request, seat="Fito")
        assert len(app.dialogs) == 2 and marks(app, "Fito") == 0
    assert beto.ask("Mark", number=0, step=dot()) is None
    app.until(lambda: not app.dialogs)
    assert "Fito" not in app.session.scene().waiting  # A stroke after it would have been refused.


def test_a_held_move_that_has_come_too_late_is_told(app, room):
    begin(app, room, here=["Fito"])
    app.click("lift")
    with full_disk():
        app.window.go.playing.ask(Mark(0, dot()), seat="Fito")
        [warning] = app.dialogs
    up_to_votes(app.session)  # With no events meanwhile, so that the retry comes after it all.
    app.until(lambda: warning not in app.dialogs)
    assert app.text("title") == tr("common.not_possible")
