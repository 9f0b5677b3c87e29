"""Taking a drawing back, the clock, a show of hands by numbers, and the last points."""

import re

import pytest

from gamehub.model.subtexto.moves import Vote
from gamehub.ui.sound.sounds import Sound
from tests.ui import playing as play
from tests.ui.playing import NAMES
from tests.ui.subtexto.tables import dealt_to, laid_out, steps, take_up


@pytest.mark.parametrize("name", ["Ana", "Diego"], ids=["first", "last"])
def test_a_drawing_comes_back_with_its_strokes_and_its_time(app, name):
    take_up(app, dealt_to(app, NAMES[:4], timer=60))
    while app.top.name != name:
        app.click("lift", "common.done")
    app.click("lift")
    play.scribble(app)
    app.wait(20)
    drawn = app.top.canvas.sketch.drawing
    app.click("common.done")
    app.wait(100)
    app.click("subtexto.take_back", f"player:{name}")
    assert app.text("large") == name
    app.click("lift")
    assert (app.top.canvas.sketch.drawing, app.text("clock")) == (drawn, "0:40")
    app.click("canvas", "common.done")
    play.all_draw(app)
    assert app.text("traces") == f"Recordatorio de palabra: {name}"
    app.click("lift", "match.menu")
    assert not app.has("subtexto.take_back")
    layout, letter = app.session.scene().layout, play.letter_of(app, name)
    assert len(layout.lettered.get(letter, layout.dealer).strokes) == 2


def test_at_a_table_of_three_the_second_sheet_leads_back_to_the_first(app):
    play.start(app, "subtexto", NAMES[:3])
    app.click("lift", "common.done", "lift", "canvas")
    first = app.top.own.word
    app.click("common.done", "subtexto.back_to_first")
    assert (app.top.own.word, len(app.top.canvas.sketch.strokes)) == (first, 1)
    app.click("common.done", "canvas")
    assert not app.has("subtexto.back_to_first")


def test_the_last_seconds_are_heard_and_turning_the_clock_off_gives_the_sheet_back(app):
    heard = []
    app.window.speaker.play = heard.append
    take_up(app, dealt_to(app, NAMES[:4], timer=30))
    app.click("lift", "canvas")
    for _ in range(30):
        app.wait(1)
    assert heard == [Sound.TICK] * 10 + [Sound.GO] and not app.has("canvas")
    app.click("subtexto.timer_off", "canvas")
    assert len(app.top.canvas.sketch.strokes) == 2
    app.click("common.done", "lift")
    assert not app.has("clock")


@pytest.mark.parametrize("mode", ["open-vote", "paper"])
def test_a_show_of_hands_has_numbers_and_no_letters(app, mode):
    def letters():
        return re.findall(r"(?<![¡\w])[A-D]\b(?! \w)", app.everything_told())

    app.prefer(less_motion=True)
    take_up(app, laid_out(app, NAMES[:5], mode=mode))
    app.click("lift", *["subtexto.to_votes"] * (mode == "paper"))
    if mode != "paper":
        app.click("enlarge:B")
        app.type("3")
        assert (app.text("enlarged"), letters()) == ("Dibujo 3", [])
        app.click("common.close")
    app.type("12342")
    assert (app.text("voter:Carla"), letters()) == ("Voto de Carla: 3", [])
    app.click("subtexto.confirm_votes")
    assert [step for step in steps(app) if letters()] == []
    app.click("subtexto.correct_vote", "player:Ana")
    assert (app.text("letter:D"), letters()) == ("4", [])


def test_the_last_points_leave_the_winner_to_the_podium(app):
    app.prefer(less_motion=True)
    match = laid_out(app, NAMES[:4], rounds=1)
    match.play(*map(Vote, NAMES[:4], "ABAA"))
    take_up(app, match)
    app.click("lift", "reveal.skip")
    headline, *rows = app.text("beat").splitlines()
    assert headline == "Los puntos de esta ronda"
    assert [row.split(":")[0] for row in rows] == NAMES[:4]
    assert app.text("next") == "Ver el podio"
