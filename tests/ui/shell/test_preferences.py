"""Sound, staying awake, and the window's place."""

import threading

from PySide6.QtCore import QRect

from gamehub.ui.shell.window import Window
from tests.ui import playing as play


def test_muting_and_the_volume_reach_the_speaker_and_are_remembered(app):
    app.click("mute")
    assert (app.window.speaker.muted, app.text("mute")) == (True, "Activar el sonido")
    app.click("home.settings")
    assert app.find("volume:0").isChecked()
    app.click("volume:45")
    assert (app.window.speaker.muted, app.window.speaker.volume) == (False, 0.45)
    app.click("mute")
    app.reopen()
    app.click("mute")
    assert (app.window.speaker.muted, app.window.speaker.volume) == (False, 0.45)


def test_the_screen_is_kept_awake_only_during_a_match(app):
    def holders():
        return {thread for thread in threading.enumerate() if thread.name == "awake"}

    before = holders()
    play.start(app, "ahorcado", play.NAMES[:2])
    [holder] = holders() - before
    play.from_menu(app, "match.go_home")
    holder.join(30)
    assert not holder.is_alive()


def geometry_on_opening(folder):
    window = Window(folder, "es")
    place = window.geometry()
    window.close()
    window.deleteLater()
    return place


def test_the_window_comes_back_where_it_was(app):
    app.window.setGeometry(0, 90, 800, 500)
    app.settle()
    app.close()
    assert geometry_on_opening(app.folder) == QRect(0, 90, 800, 500)
    app.open()


def test_but_not_to_a_screen_that_is_gone(app):
    app.window.setGeometry(5000, 90, 900, 500)
    app.settle()
    app.close()
    place = geometry_on_opening(app.folder)
    app.open()
    assert app.window.screen().geometry().contains(place.center())
    assert place.height() != 500


def test_a_setting_that_makes_no_sense_counts_as_not_set(app):
    for name, value in {"theme": "sepia", "volume": 900, "muted": "yes"}.items():
        app.store.settings.set(name, value)
    app.reopen()
    chosen = app.window.preferences
    assert (chosen.theme, chosen.volume, chosen.muted) == ("system", 100, False)
