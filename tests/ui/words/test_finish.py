"""Every screen of the lists is readable, named, reachable by Tab and at rest."""

import pytest
from PySide6.QtCore import QAbstractEventDispatcher, QObject
from PySide6.QtTest import QTest

from gamehub.model.words.entry import Entry
from tests.ui.driver import Key, settle
from tests.ui.words.helpers import SKY, open_editor, paste, row_spot

SMALLEST = 13
LONGEST = Entry(("palabra " * 10)[:80].strip(), ("una pista " * 30).strip())
NOTED = Entry("el/la profesor(a) (de instituto)", "Mi profesora " * 23, "Los oficios")


def tour(app):
    app.click("home.words")
    yield
    paste(app, "Animales\ngato,cat\nperro,dog\n1234,num\ngato,again\nvaca,cow")
    yield
    app.click("language:es")
    yield
    app.window.go_home()
    open_editor(app, [*SKY, LONGEST, NOTED], "Vocabulario de la tercera semana de mayo")
    app.click_at(row_spot(app, 2, 20))
    yield
    app.click_at(row_spot(app, 2))
    yield
    app.click("common.cancel")
    app.click_at(row_spot(app, 3))
    yield
    app.click("common.cancel", "lists.print_worksheet")
    yield
    app.click("common.cancel", "lists.guess_articles", "lists.export")
    yield
    app.click("common.cancel", "common.back")
    yield


@pytest.mark.parametrize("language", ["es", "en"])
def test_no_text_is_shrunk_past_reading(app, language):
    app.window.prefer(app.window.preferences._replace(language=language))
    for _ in tour(app):
        assert [text for text, _, size in app.painted() if size < SMALLEST] == []


def test_tab_reaches_every_control_and_each_has_a_name(app):
    for _ in tour(app):
        stops = {w for w in app.widgets() if w.isEnabled() and w.focusPolicy().value & 1}
        reached = set()
        for _ in stops:
            app.press(Key.Key_Tab)
            reached.add(app.window.focusWidget())
        assert reached == stops
        assert all(widget.accessibleName() for widget in stops)
        assert sum(getattr(widget, "kind", "") == "main" for widget in stops) == 1


def test_no_timer_runs_at_rest(app):
    dispatcher = QAbstractEventDispatcher.instance()
    for _ in tour(app):
        QTest.qWait(20)
        settle()
        assert not [o for o in app.window.findChildren(QObject) if dispatcher.registeredTimers(o)]
