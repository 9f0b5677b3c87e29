"""What the stage shows, beside a laptop. `test_two_displays.py` runs it with two displays.

With GAMEHUB_STAGE_SHOTS set to a folder, the tour saves pictures of both.
"""

import os
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.subtexto.moves import Vote
from gamehub.model.words.entry import Entry
from gamehub.session.ahorcado.scenes import Guessing
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import BODY
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.table.screen import MatchScreen
from tests import lessons
from tests.classroom import PUPILS
from tests.phones.window import Room
from tests.ui import playing as play
from tests.ui import tour
from tests.ui.ahorcado.boards import open_board
from tests.ui.ahorcado.together import open_lesson, some_guess
from tests.ui.ahorcado.tour_of_sides import sides
from tests.ui.driver import LEFT, Key
from tests.ui.evening.evenings import evening
from tests.ui.evening.tour import an_evening
from tests.ui.playing import NAMES
from tests.ui.second_screen.room import on_stage, painted, pixels, screen, told
from tests.ui.subtexto.tables import LONG_NAMES, dealt_to, laid_out, reveal_begun, steps, take_up
from tests.ui.test_every_screen import SMALLEST_TYPE, check_fit, only_in


@pytest.fixture
def app(app):
    app.prefer(less_motion=True)
    app.click("second_screen")
    return app


def check_stage(app, name):
    stage = app.window.stage
    if folder := os.environ.get("GAMEHUB_STAGE_SHOTS"):
        app.window.grab().save(str(Path(folder, f"{name} laptop.png")))
        stage.grab().save(str(Path(folder, f"{name} stage.png")))
    assert not [w for w in on_stage(app) if isinstance(w, QAbstractButton | QLineEdit | Dialog)]
    assert [seen for seen in painted(app) if seen[2] < SMALLEST_TYPE] == [], name
    assert all(stage.rect().contains(w.geometry()) for w in on_stage(app)), name
    assert not any(timer.isActive() for timer in stage.findChildren(QTimer)), name


@pytest.mark.parametrize(
    "part",
    [
        tour.ahorcado,
        tour.subtexto,
        tour.other_modes,
        tour.silent_phones,
        sides,
        tour.with_the_robots,
    ],
)
def test_every_screen_has_the_tables_scene_beside_it_and_no_control(app, part):
    spanish = only_in("es")
    for name in part(app):
        check_fit(app, name)
        check_stage(app, name)
        if app.window.go.playing is None:
            assert screen(app) == "TitleCard", name
        else:
            scene, table = app.window.stage.current.scene, app.session.scene()
            assert (type(scene), scene.reader, scene.seats) == (type(table), None, table.seats)
        if not app.dialogs:
            app.prefer(language="en")
            dealt = {"avión"}
            assert (spanish - dealt) & set(told(app).splitlines()) == set(), name
            app.prefer(language="es")


def unchanged_by(app, *doings):
    """Not one pixel of the stage tells what is being done on the laptop."""
    before = pixels(app)
    for doing in doings:
        doing()
        assert pixels(app) == before, app.screen


def test_two_secrets_look_the_same_until_the_round_is_over(app):
    def round_with(secret, hint):
        open_board(app)
        assert "Ana, te toca escribir la palabra" in told(app)
        unchanged_by(app, lambda: app.click("lift"), lambda: app.type(secret))
        yield pixels(app), told(app)
        assert secret in app.everything_told()
        app.click("ahorcado.show")
        yield pixels(app), told(app)
        app.fill("ahorcado.hint", hint)
        yield pixels(app), told(app)
        app.fill("ahorcado.hint", "")
        app.click("ahorcado.play")
        for letter in "azx":
            app.type(letter)
            yield pixels(app), told(app)
        unchanged_by(app, lambda: app.click("ahorcado.solve"), lambda: app.type(secret))
        app.click("ahorcado.solve_now")
        assert secret in told(app).casefold()

    assert list(round_with("faro", "da luz")) == list(round_with("nave", "vuela"))


def test_no_word_drawing_or_vote_is_shown_before_its_time(app):
    def no_word_is_told():
        said = told(app)
        assert not [word for word in words if re.search(rf"\b{word}\b", said, re.IGNORECASE)]

    def sees_the_word():
        assert dealt[name] in app.everything_told()
        no_word_is_told()

    play.start(app, "subtexto", NAMES[:4], "mode:screen", "timer:0")
    dealt = play.words(app)
    words = set(dealt.values())
    while app.screen == "PlayerCurtain":
        name = app.top.name
        assert f"{name}, te toca dibujar" in told(app)
        unchanged_by(app, lambda: app.click("lift"), sees_the_word, lambda: play.scribble(app))
        play.hand_in(app)
    app.click("lift", "subtexto.my_word", "player:Carla")
    assert "Carla, mira otra vez tu palabra" in told(app)
    app.click("lift")  # The stage changes: every second look goes into the table's log.
    no_word_is_told()
    assert dealt["Carla"] in app.everything_told()
    app.click("subtexto.got_it", "subtexto.to_votes")
    while app.screen == "PlayerCurtain":
        assert f"{app.top.name}, te toca votar" in told(app)
        assert {"sheet:A", "sheet:B", "sheet:C"} <= {w.objectName() for w in on_stage(app)}
        unchanged_by(app, lambda: app.click("lift"), lambda: app.click("sheet:B"), no_word_is_told)
        app.click("vote")
    app.click("lift")
    no_word_is_told()
    app.click("next")
    assert dealt[app.top.scene.dealer].casefold() in told(app).casefold()


def test_those_who_wait_see_the_clock_who_is_next_and_todays_drawings(app):
    earlier = laid_out(app, LONG_NAMES[:7], rounds=1)
    earlier.play(*map(Vote, LONG_NAMES[:7], "ABCABCA"))
    earlier.reveal_up_to(None)
    take_up(app, dealt_to(app, NAMES[:4], timer=60))
    assert {"1:00", "Después:", "Beto", "acuario"} <= set(told(app).splitlines())
    app.click("lift", "canvas")
    app.wait(53)
    assert "0:07" in told(app) and app.top.own.word not in told(app)
    check_stage(app, "turn")
    app.wait(7)
    assert "¡Tiempo!" in told(app)
    app.click("subtexto.timer_off")
    assert "¡Tiempo!" not in told(app)
    play.hand_in(app)
    assert {"Carla", "aeropuerto"} <= set(told(app).splitlines())


def test_the_menu_the_pages_and_the_report_stay_on_the_laptop(app):
    def click(*names):
        return [lambda name=name: app.click(name) for name in names]

    open_board(app, "faro")
    unchanged_by(app, *click("match.menu", "match.settings", "common.back"))
    unchanged_by(app, *click("match.menu", "match.rules", "common.back"))
    play.solve(app, "faro")
    play.finish(app)
    unchanged_by(app, *click("ending.report", "common.back"))
    app.click("ending.home")
    unchanged_by(app, *click("home.words", "common.back", "home.scores"))


def test_the_podium_names_nobody_who_is_not_on_it(app):
    secret = Secret.typed(None, "faro", "")
    open_board(app, secret, players=tuple(NAMES[:4]), variant="group", moderator="app")
    app.type("f")
    play.solve(app, "faro")
    play.finish(app)
    assert [name for name in NAMES[:4] if name in app.everything_told()] == NAMES[:4]
    assert [name for name in NAMES[:4] if name in told(app)] == ["Ana"]


def test_a_lesson_shows_the_room_nobodys_score_or_failure(app):
    own = app.store.lists.create("Mar", [Entry("faro"), Entry("ola")])
    lesson = {"words": {"lists": [own]}, "whole_list": True, "rounds": 2}
    open_board(app, players=tuple(NAMES[:4]), variant="group", moderator="app", **lesson)
    app.type("a")
    play.solve(app, "xxx")
    assert app.has("hanged") and "−1" in app.everything_told()
    assert "hanged" not in [w.objectName() for w in on_stage(app)] and "−1" not in told(app)


def test_it_moves_with_the_laptop_in_silence(app):
    heard = []
    app.window.speaker.play = heard.append
    app.prefer(less_motion=False)
    open_board(app, "faro")
    app.type("z")
    assert app.window.stage.current.animation_clock.playing
    assert heard == [Sound.MISS]
    reveal_begun(app, LONG_NAMES[:4], "ABCA")
    for _ in steps(app):
        stage = app.window.stage.current
        assert stage.scene.step == app.top.scene.step and stage.view.playing


def test_it_takes_no_input_and_follows_the_theme(app):
    open_board(app, "faro")
    before, handle = app.session.scene(), app.window.stage.windowHandle()
    QTest.mouseClick(handle, LEFT, Qt.KeyboardModifier.NoModifier, app.spot("key:F"))
    for key in (Key.Key_F, Key.Key_Return, Key.Key_Escape):
        QTest.keyClick(handle, key)
    app.settle()
    assert app.session.scene() is before and not app.dialogs
    app.prefer(theme=theme.Theme.DARK)
    assert pixels(app).pixelColor(2, 2) == QColor(theme.DARK["paper"])


class Grid(MatchScreen):
    def build(self):
        self.label(BODY, "for the teacher")
        self.match_bar("")


def test_a_game_may_give_the_laptop_another_screen_while_the_stage_is_away(app):
    open_board(app, "faro")
    playing = app.window.go.playing
    playing.game = playing.game._replace(
        beside_stage=lambda scene: Grid if isinstance(scene, Guessing) else None
    )
    play.from_menu(app, "second_screen.stop")
    assert (app.screen, app.window.has_second_screen) == ("Board", False)
    play.from_menu(app, "second_screen.start")
    assert (app.screen, screen(app)) == ("Grid", "Board")
    app.click("second_screen")
    assert app.screen == "Board"


def test_the_lobby_shows_the_code_and_who_has_come(app):
    room = Room()
    play.start(app, "subtexto", NAMES[:3], "way:phones")
    address = app.window.phones.host.party.address
    assert address.removeprefix("http://") in told(app)
    for name in LONG_NAMES[:8]:
        room.client(address).join(name)
        assert name in told(app)
    room.close()
    check_fit(app, "lobby")
    check_stage(app, "lobby")
    app.click("common.back")
    assert screen(app) == "TitleCard"
    app.click("setup.start", "lobby.start")
    assert screen(app) == "Waiting"


def test_the_teacher_has_the_misses_and_the_room_has_the_stage(app):
    open_lesson(app, PUPILS[:28], here=PUPILS[27:28], seconds=60)
    some_guess(app)
    app.click("together.pause")
    assert (app.screen, screen(app)) == ("TeachersGrid", "TogetherStage")
    assert "fallo" in app.everything_told() and "fallo" not in told(app)
    check_fit(app, "teacher")
    check_stage(app, "teacher")
    unchanged_by(app, lambda: app.click("together.play_here"), lambda: app.click("lift"))
    assert app.screen == "OwnBoard"


def test_the_class_report_opens_at_once_and_stays_off_the_stage(app):
    moves = [*lessons.word("sol", Ana="sol", Beto="X sal", Carla="sal"), lessons.TIME_UP]
    own = lessons.new_list(app.store, ["sol"])
    app.window.go.open_match(lessons.save(app.store, NAMES[:3], own, moves))
    app.settle()
    before = pixels(app)
    app.click("teacher.report", "teacher.mistakes")
    assert "«sal»" in app.everything_told() and "«sal»" not in told(app)
    assert pixels(app) == before and not app.has("lift")
    app.click("second_screen")
    assert app.has("lift") and "«sal»" not in app.everything_told()
    app.click("lift", "second_screen", "second_screen")
    assert app.has("lift")


def test_a_latecomer_finds_the_code_on_the_stage(app):
    open_lesson(app, PUPILS[:3])
    play.from_menu(app, "match.phones")
    assert "code" in [widget.objectName() for widget in on_stage(app)]
    app.click("match.resume")
    assert "code" not in [widget.objectName() for widget in on_stage(app)]


def test_the_way_to_the_groups_is_clear_of_the_projectors_button(app):
    app.click("home.scores")
    check_fit(app, "scores")


def test_an_evenings_table_and_ending_are_on_the_stage_too(app):
    for name in an_evening(app):
        check_stage(app, name)
        if app.screen in ("BetweenMatches", "Finale"):
            assert screen(app) == "ForTheRoom", name
        if app.has("evening.keepsake"):
            standings = evening(app).standings()
            ranked = {name for row in standings.top for name in row.names}
            assert app.text("status") in told(app)
            assert {*standings.points} & {*told(app).splitlines()} <= ranked
