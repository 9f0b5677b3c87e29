"""Displays that come and go on a real X server. `test_two_displays.py` runs it there."""

import subprocess
import time

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from tests import lessons
from tests.ui import playing as play
from tests.ui.ahorcado.boards import board, open_board
from tests.ui.driver import settle
from tests.ui.second_screen.room import screen, told

LAPTOP, TV, PROJECTOR = (
    QRect(0, 0, 1366, 768),
    QRect(1366, 0, 1920, 1080),
    QRect(1366, 0, 1024, 768),
)


def run(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.01)
        settle()
    settle()


def plug(**displays):
    """Leaves those displays, and no others. The first takes the place of the server's own."""
    for name in {display.name() for display in QApplication.screens()} - {"screen"}:
        run("xrandr", "--delmonitor", name)
    for number, (name, at) in enumerate(displays.items()):
        place = f"{at.width()}/300x{at.height()}/200+{at.x()}+{at.y()}"
        run("xrandr", "--setmonitor", name, place, "none" if number else "screen")
    until(lambda: {one.name(): one.geometry() for one in QApplication.screens()} == displays)


def stage_area():
    """Where the X server says that the stage is. None if it is not on show."""
    for number in run("xdotool", "search", "--onlyvisible", "--name", "^GameHub 2$").split():
        said = run("xdotool", "getwindowgeometry", "--shell", number).split()
        if facts := dict(line.split("=") for line in said):
            return QRect(*(int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))
    return None


@pytest.fixture(autouse=True)
def laptop_alone(application):
    until(lambda: run("xdotool", "get_num_desktops"))  # The window manager is there.
    plug(laptop=LAPTOP)


def project(app):
    plug(laptop=LAPTOP, tv=TV)
    app.click("second_screen")
    until(lambda: stage_area() == TV)


def test_it_is_offered_once_plugged_in_and_leaves_the_keyboard_on_the_laptop(app):
    open_board(app)
    app.click("lift")
    assert not app.has("second_screen")
    project(app)
    run("xdotool", "mousemove", "2000", "500", "click", "1", "type", "faro")
    until(lambda: app.find("ahorcado.secret").text() == "faro")
    app.click("second_screen")
    until(lambda: stage_area() is None)
    assert app.screen == "SecretScreen"


def test_unplugging_loses_nothing_and_plugging_in_brings_it_back(app):
    project(app)
    open_board(app)
    app.click("lift")
    app.type("faro")
    plug(laptop=LAPTOP)
    assert stage_area() is None and not app.has("second_screen")
    assert app.screen == "PlayerCurtain"  # The projector may only have begun to mirror.
    app.click("lift", "ahorcado.play")
    app.type("f")
    plug(laptop=LAPTOP, projector=PROJECTOR)
    until(lambda: stage_area() == PROJECTOR)
    app.type("z")
    assert (play.secret(app), board(app).asked, screen(app)) == ("faro", ("F", "Z"), "Board")
    assert "Z" in told(app).splitlines()


def test_unplugging_covers_the_class_report(app):
    project(app)
    own = lessons.new_list(app.store, ["sol"])
    app.window.go.open_match(lessons.by_chance(app.store, play.NAMES[:3], own))
    app.click("teacher.report")
    assert app.has("teacher.grid")
    plug(laptop=LAPTOP)
    assert app.has("lift") and not app.has("teacher.grid")


def test_a_display_that_mirrors_the_laptop_is_not_used(app):
    project(app)
    plug(laptop=LAPTOP, mirror=LAPTOP)
    assert stage_area() is None and not app.has("second_screen")


def test_it_gives_way_to_the_window_and_closes_with_it(app):
    project(app)
    app.window.move(TV.x() + 100, 100)
    until(lambda: stage_area() == LAPTOP)
    app.window.move(100, 50)
    until(lambda: stage_area() == TV)
    app.reopen()
    assert stage_area() is None and app.has("second_screen")


def test_it_closes_when_the_laptops_own_display_goes(app):
    project(app)
    plug(tv=TV)
    assert stage_area() is None and not app.window.has_second_screen
