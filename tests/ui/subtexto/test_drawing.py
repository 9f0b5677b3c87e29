"""The drawing screen, its timer and the album."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

from gamehub.model.ink.materials import COLOURS
from tests.ui import playing as play
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.playing import NAMES


def drawn(app):
    return app.top.canvas.sketch.drawing.strokes


def inked_middle(app, name):
    image = app.find(name).grab().toImage()
    return image.pixelColor(image.rect().center()).lightness() < 160


def test_the_tools_work_and_the_next_player_starts_afresh(app):
    play.start(app, "subtexto", NAMES[:4])
    app.click("lift", "ink.colour_2", "subtexto.width_2")
    play.scribble(app)
    app.click("subtexto.eraser", "canvas", "subtexto.clear")
    assert not drawn(app)
    app.click("subtexto.undo", "subtexto.undo", "subtexto.redo")
    assert [stroke.colour for stroke in drawn(app)] == [COLOURS[2], "#FFFFFF"]
    play.hand_in(app)
    app.click("lift")
    assert not app.find("subtexto.undo").isEnabled()
    chosen = [w.objectName() for w in app.widgets() if getattr(w, "isChecked", bool)()]
    assert sorted(chosen) == ["ink.colour_0", "subtexto.pencil", "subtexto.width_1"]


def test_the_fill_keeps_its_turn_through_a_change_of_colour_and_survives_a_reopening(app):
    play.start(app, "subtexto", NAMES[:4])
    app.click("lift", "subtexto.fill", "ink.colour_5", "canvas", "subtexto.width_0", "canvas")
    app.reopen()
    app.click("home.continue", "lift")
    assert [type(stroke).__name__ for stroke in drawn(app)] == ["Fill", "Stroke"]
    assert app.find("canvas").grab().toImage().pixelColor(9, 9).name().upper() == COLOURS[5]


def test_the_click_to_draw_setting_reaches_the_canvas(app):
    play.start(app, "subtexto", NAMES[:4])
    play.from_menu(app, "match.settings", "click_to_draw:True", "common.back", "lift")
    app.click_at(app.spot("canvas", 0.2, 0.2))
    app.click_at(app.spot("canvas", 0.8, 0.8))
    assert [len(stroke) > 1 for stroke in drawn(app)] == [True]


def test_the_timer_pauses_behind_the_curtain_and_keeps_what_was_drawn(app):
    play.start(app, "subtexto", NAMES[:4], "timer:90")
    app.click("lift")
    app.wait(10)
    assert app.text("clock") == "1:30"
    app.click("canvas")
    app.wait(20)
    play.from_menu(app, "match.resume")
    app.wait(40)
    app.reopen()
    app.click("home.continue", "lift")
    assert app.text("clock") == "1:10"
    canvas, handle, spot = app.find("canvas"), app.window.windowHandle(), app.spot("canvas")
    place = canvas.geometry()
    QTest.mousePress(handle, LEFT, NO_KEYS, spot)
    app.wait(1)
    assert (app.text("clock"), app.find("canvas").geometry()) == ("1:09", place)
    QTest.mouseMove(handle, spot + QPoint(60, 0))
    app.wait(69)
    QTest.mouseRelease(handle, LEFT, NO_KEYS, spot)
    assert not app.has("canvas")
    play.from_menu(app, "match.resume", "lift")
    assert not app.has("canvas") and not app.has("subtexto.unknown")
    assert app.text("subtexto.hand_in") == "Listo"
    app.click("subtexto.hand_in")
    play.all_draw(app)
    assert [len(stroke) for stroke in play.view(app).latest.layout.dealer.strokes] == [1, 2]


@pytest.fixture
def voted(app):
    """Everybody drew one dot, and the table is called to the reveal."""
    play.start(app, "subtexto", NAMES[:4])
    for _ in range(4):
        app.click("lift", "subtexto.width_2", "canvas")
        play.hand_in(app)
    app.click("lift")
    assert inked_middle(app, "sheet:A")
    app.click("subtexto.to_votes")
    play.all_vote(app, lambda name: "A")
    return app


def test_the_album_holds_nothing_of_a_round_until_it_is_revealed(voted):
    word = play.words(voted)["Ana"]
    play.from_menu(voted, "match.go_home", "home.scores", "tab:history", "album:1")
    assert word not in voted.everything_told()
    voted.click("common.back", "open:1")
    voted.click("lift", "reveal.skip", "next")
    play.from_menu(voted, "album.open")
    assert f"Ana: {word}" in voted.everything_told()
    assert voted.text("corner") == "Ronda 1 de 1"
    assert voted.has("sheet:A")


def test_a_drawing_a_round_and_the_album_are_saved(voted, tmp_path):
    def save(name, *clicks):
        voted.click(*clicks)
        voted.choose_file(tmp_path / name)
        voted.click("common.ok")
        return str(next(tmp_path.glob(f"{name}.*")))

    voted.click("lift", "reveal.skip", "next")
    play.up_to_votes(voted)
    play.all_vote(voted, lambda name: "A")
    voted.click("lift", "reveal.skip", "next")
    play.finish(voted)
    voted.click("album.open")
    assert QImage(save("uno", "sheet:A", "album.save_png")).pixelColor(800, 600).name() == "#22263a"
    assert QSvgRenderer(save("dos", "sheet:A", "album.save_svg")).isValid()
    assert QImage(save("ronda", "album.save_round")).size().toTuple() == (1920, 1080)
    save("álbum", "album.save_pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "álbum.pdf").read_bytes())) == 3
