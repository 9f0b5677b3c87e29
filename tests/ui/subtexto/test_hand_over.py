"""Nothing private gets past a curtain."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.ui import playing as play
from tests.ui.driver import NO_KEYS, Key, settle
from tests.ui.playing import NAMES


@pytest.fixture
def table(app):
    play.start(app, "subtexto", NAMES[:5])
    return app


def words_told(app):
    told = app.everything_told().splitlines()
    return {word for word in play.words(app).values() if word in told}


def test_a_double_click_or_a_held_key_does_not_lift_the_curtain(table):
    table.click("lift")
    play.scribble(table)
    table.double_click("common.done")
    table.press(Key.Key_Tab)
    for key in (Key.Key_Return, Key.Key_Space) * 5:
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            held = QKeyEvent(kind, key, NO_KEYS, autorep=True)
            QApplication.sendEvent(table.window.windowHandle(), held)
    settle()
    assert (table.text("large"), words_told(table)) == ("Beto", set())


def test_nor_does_a_press_that_was_meant_for_the_screen_before(table):
    table.click("lift")
    play.scribble(table)
    spot = table.spot("common.done", 0.1, 0.7)
    table.hasty = True
    table.click_at(spot)
    table.click_at(spot)
    table.click("lift")
    table.press(Key.Key_Return)
    assert table.text("large") == "Beto"


@pytest.mark.parametrize("away", ["another window", "reopening", "menu"])
def test_the_curtain_comes_back_and_the_drawing_waits_behind_it(table, qtbot, away):
    table.click("player:Carla", "lift")
    play.scribble(table)
    drawn = table.top.canvas.sketch.drawing
    if away == "reopening":
        table.reopen()
        table.click("home.continue")
    elif away == "menu":
        play.from_menu(table, "match.rules")
        assert not words_told(table)
        table.click("common.back")
    else:
        qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
        assert QTest.qWaitForWindowActive(other)
        table.activate()
    assert (table.text("large"), words_told(table)) == ("Carla", set())
    table.click("lift")
    assert table.top.canvas.sketch.drawing == drawn
    assert len(drawn.strokes) == 1


def test_the_word_hides_at_the_first_stroke_and_shows_while_held(table):
    own = {play.words(table)["Ana"]}
    table.click("lift")
    assert words_told(table) == own
    play.scribble(table)
    table.click("ink.colour_2", "language")
    assert not words_told(table)
    with table.holding("word"):
        assert words_told(table) == own
    assert not words_told(table)


def test_anyone_sees_their_own_word_again_through_the_curtain(table):
    play.all_draw(table)
    table.click("lift", "subtexto.my_word", "player:Diego")
    assert (table.text("large"), words_told(table)) == ("Diego", set())
    table.click("lift")
    assert words_told(table) == {play.words(table)["Diego"]}
    table.click("subtexto.got_it")
    assert (table.screen, words_told(table)) == ("LayoutScreen", set())


def test_the_laptop_goes_in_seating_order_from_the_dealer(table):
    play.up_to_votes(table)
    play.all_vote(table, lambda name: "A")
    table.click("lift", "reveal.skip", "next")
    handed = []
    while table.screen == "PlayerCurtain":
        handed.append(table.text("large"))
        table.click("lift")
        play.hand_in(table)
    assert handed == ["Beto", "Carla", "Diego", "Elena", "Ana"]
    assert [play.letter_of(table, name) for name in handed[1:]] != list("ABCD")


def test_the_partner_sees_what_any_other_player_does(table):
    def seen_by_each():
        screens = set()
        for name in NAMES[1:5]:
            table.click(f"player:{name}", "lift")
            told = table.everything_told().replace(play.words(table)[name], "WORD")
            screens.add("".join(sorted(told.replace(name, "NAME"))))
            play.from_menu(table, "match.resume")
        return screens

    assert len(seen_by_each()) == 1
    play.up_to_votes(table)
    assert len(seen_by_each()) == 1


def test_the_next_voter_finds_no_trace_of_a_vote(table):
    play.up_to_votes(table)
    traces = []
    for letter in "AD":
        table.click("lift", f"sheet:{letter}")
        QCursor.setPos(table.window.mapToGlobal(table.spot(f"sheet:{letter}")))
        table.press(Key.Key_Return)
        pointer = QCursor.pos()
        table.press(Key.Key_Return)
        assert table.top.name == "Beto"
        traces.append((pointer, table.window.grab().toImage(), table.everything_told()))
        play.from_menu(table, "subtexto.change_vote", "player:Ana", "subtexto.revote")
    assert traces[0] == traces[1]


def test_a_vote_shows_the_word_only_while_held_and_marks_the_voters_drawing(table):
    play.up_to_votes(table)
    table.click("player:Carla", "lift")
    assert not words_told(table)
    with table.holding("word"):
        assert words_told(table) == {play.words(table)["Carla"]}
    own = [letter for letter in "ABCD" if "el tuyo" in table.text(f"sheet:{letter}")]
    assert own == [play.letter_of(table, "Carla")]
    table.click("enlarge:B", "look:C", "subtexto.pick_this")
    assert table.text("vote") == "Votar por el C"


def test_the_last_vote_can_be_cast_afresh_until_the_reveal_begins(table):
    play.up_to_votes(table)
    play.all_vote(table, lambda name: "A")
    table.click("subtexto.change_vote", "player:Elena", "subtexto.revote")
    assert table.text("large") == "Elena"
    table.click("lift")
    assert table.text("vote") == "Elige un dibujo"
    table.type("b")
    table.press(Key.Key_Return)
    table.click("lift", "match.menu")
    assert not table.has("subtexto.change_vote")
    assert play.view(table).latest.reveal.votes["Elena"] == "B"


def test_no_word_comes_back_across_matches_and_restarts(app):
    dealt = []
    for _ in range(3):
        play.start(app, "subtexto", NAMES[:8])
        dealt += set(play.words(app).values())
        app.reopen()
    assert len(set(dealt)) == len(dealt) == 21


def test_nor_do_repeats_that_a_busy_machine_leaves_unmarked(table):
    def send(kind, time):
        table.wait(1)
        event = QKeyEvent(kind, Key.Key_Return, NO_KEYS)
        event.setTimestamp(time)
        QApplication.sendEvent(table.window.windowHandle(), event)
        settle()

    table.click("lift")
    play.scribble(table)
    send(QEvent.Type.KeyPress, 1000)
    for time in range(1660, 2000, 40):
        send(QEvent.Type.KeyRelease, time)
        send(QEvent.Type.KeyPress, time)
    assert table.text("large") == "Beto"
    send(QEvent.Type.KeyRelease, 2000)
    send(QEvent.Type.KeyPress, 2100)
    assert table.screen == "DrawScreen"


def look_and_cover(app):
    app.click("lift", "match.menu", "match.resume")


def test_words_read_by_going_first_are_seen_to_have_been(app):
    play.start(app, "subtexto", play.NAMES[:4])
    for name in play.NAMES[1:4]:
        app.click(f"player:{name}")
        look_and_cover(app)
    play.all_draw(app)
    assert sorted(app.session.scene().peeks) == play.NAMES[1:4]


@pytest.mark.parametrize("restart", [False, True])
def test_a_second_look_is_recorded_after_going_home(app, restart):
    play.start(app, "subtexto", play.NAMES[:4])
    app.click("lift")
    play.scribble(app)
    play.from_menu(app, "match.go_home")
    if restart:
        app.reopen()
    app.click("home.continue", "lift")
    assert app.session.scene().peeks == ("Ana",)


def test_so_is_one_at_a_word_that_came_while_the_curtain_was_up(app):
    play.start(app, "subtexto", play.NAMES[:3])
    for _ in range(2):  # The dealer's word, and the first of Beto's two.
        app.click("lift")
        play.scribble(app)
        play.hand_in(app)
    app.click("match.menu", "match.resume", "lift")
    assert app.session.scene().peeks == ("Beto",)
