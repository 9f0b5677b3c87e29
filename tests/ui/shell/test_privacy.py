"""The window's own part in keeping secrets: the curtain's guard, leaving, and dropped files."""

import pytest
from PySide6.QtCore import Qt

from tests.ui import playing as play
from tests.ui.driver import Key


@pytest.fixture(params=["drawing", "voting", "typing"])
def in_private(app, request):
    """Gives the secret that is on show."""
    if request.param == "typing":
        play.start(app, "ahorcado", play.NAMES[:2])
        app.click("lift")
        app.type("mariposa")
        return "mariposa"
    play.start(app, "subtexto", play.NAMES[:4])
    if request.param == "voting":
        play.up_to_votes(app)
    app.click("lift")
    return play.words(app)["Ana"]


@pytest.mark.parametrize("way", ["click", "key"])
def test_a_curtain_does_not_lift_at_once_and_each_early_tap_starts_its_wait_again(app, way):
    def tap():
        app.click("lift") if way == "click" else app.press(Key.Key_Return)

    play.start(app, "subtexto", play.NAMES[:4])
    app.hasty = True
    app.click("player:Beto")
    for _ in range(8):
        tap()
        assert app.screen == "PlayerCurtain"
        app.wait(0.3)
    app.wait(0.3)
    tap()
    assert app.screen == "DrawScreen"


def test_minimising_covers_a_private_screen_even_if_the_window_stays_active(app, in_private):
    assert app.top.private
    app.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert app.window.isActiveWindow()  # Losing the focus would cover it too, and prove nothing.
    assert app.screen == "PlayerCurtain"
    app.window.showNormal()
    app.activate()
    assert in_private not in app.everything_told().splitlines()


@pytest.mark.parametrize("name", ["lista.txt", "partida.json", "copia.db"])
def test_a_file_dropped_on_a_private_screen_is_not_taken(app, in_private, tmp_path, name):
    (tmp_path / name).write_text("sol\nluna\n")
    screen = app.top
    app.drop(tmp_path / name)
    assert app.top is screen
    play.from_menu(app, "match.resume")
    app.drop(tmp_path / name)
    assert app.dialogs
