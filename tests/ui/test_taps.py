"""A press counts only for what was there, at rest, before the finger came down."""

from itertools import count

import pytest
from PySide6.QtTest import QTest

from gamehub.session import requests as shared
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.widgets import Button
from tests.ui import playing as play
from tests.ui.driver import LEFT, NO_KEYS, Driver, Key
from tests.ui.playing import NAMES
from tests.ui.tour import tour

# Steppers, Undo and its kin, keys that type, and what shows a word only while it is held.
RAPID = {"setup.plus", "setup.minus", "common.next", "common.previous", "reveal.back", "type"}
RAPID |= {
    "subtexto.undo",
    "subtexto.redo",
    "subtexto.clear",
    "word",
    "evening.longer",
    "evening.shorter",
}


def buttons(app):
    return [widget for widget in app.widgets() if isinstance(widget, Button) and widget.isEnabled()]


def goes_down(app, spot):
    """Clicks at once, and names the buttons that took the press."""
    handle = app.window.windowHandle()
    QTest.mousePress(handle, LEFT, NO_KEYS, spot)
    down = [button.objectName() for button in buttons(app) if button.isDown()]
    QTest.mouseRelease(handle, LEFT, NO_KEYS, spot)
    return down


def as_a_phone(app, seat, request):
    app.session.request(seat, request, deal=app.session.scene().deal)
    app.settle()


@pytest.fixture
def board(app):
    """Beto guesses Ana's word. From here on, time passes only by `wait`."""
    play.start(app, "ahorcado", NAMES[:2])
    play.set_secret(app, "sol")
    app.hasty = True
    return app


def test_on_the_whole_tour_a_double_click_on_any_control_does_one_thing(app, monkeypatch):
    def click_twice(app, spot):
        """The second click comes wherever the first has put a button."""
        before = app.widgets()
        app.settle()
        app.hasty = True
        click_once(app, spot)
        brought = [b.geometry() for b in buttons(app) if b not in before]
        for again in (spot, *(place.center() for place in brought)):
            assert goes_down(app, again) == [], app.screen
        app.hasty = False
        app.settle()

    click_once, tried = Driver.click_at, set()
    monkeypatch.setattr(Driver, "click_at", click_twice)
    app.prefer(less_motion=True)
    for screen in tour(app):
        if screen in ("secret", "draw"):  # The tour is holding a button down.
            continue
        for button in buttons(app):
            name, spot = button.objectName(), button.geometry().center()
            app.settle()
            button.blockSignals(True)  # Or the tour would go astray.
            assert goes_down(app, spot) == [name], screen
            assert bool(goes_down(app, spot)) == (name.split(":")[0] in RAPID), (screen, name)
            button.blockSignals(False)
            tried.add((screen, name))
    assert len(tried) > 800


def test_a_slow_double_click_is_still_one(app):
    """The system says that it is one, though the screen has come to rest meanwhile."""
    app.window.taps.clock = count(10**6).__next__  # A second goes by at every look.
    app.double_click("mute")
    assert app.window.preferences.muted


def test_a_double_click_that_lifts_the_curtain_leaves_no_dot_and_one_on_the_sheet_two(app):
    play.start(app, "subtexto", NAMES[:4])
    app.double_click("lift")
    assert not app.top.canvas.sketch.strokes
    app.double_click("canvas")
    assert len(app.top.canvas.sketch.strokes) == 2


def test_a_double_tap_of_a_finger_does_one_thing(app):
    def tap():
        QTest.touchEvent(handle, finger, False).press(0, spot, handle).commit()
        QTest.touchEvent(handle, finger, False).release(0, spot, handle).commit()
        app.settle()

    play.start(app, "subtexto", NAMES[:4])
    handle, finger, spot = app.window.windowHandle(), QTest.createTouchDevice(), app.spot("lift")
    app.hasty = True
    tap()
    tap()
    assert not app.top.canvas.sketch.strokes
    app.wait(0.5)
    tap()
    assert len(app.top.canvas.sketch.strokes) == 1


def test_a_late_click_does_not_press_what_a_phone_has_brought_up(board):
    spot = board.spot("ahorcado.solve")
    as_a_phone(board, "Beto", ahorcado.SolveWord("sol"))
    board.wait(0.3)
    assert goes_down(board, spot) == []
    board.wait(0.2)
    assert goes_down(board, spot) == ["match.next_round"]


def test_a_late_click_starts_no_rematch(board):
    as_a_phone(board, "Beto", ahorcado.SolveWord("sol"))
    board.wait(1)
    as_a_phone(board, None, shared.FinishMatch())
    board.wait(0.3)
    board.click("ending.rematch")
    assert board.screen == "Ending"


@pytest.mark.parametrize("way", ["click", "key"])
def test_a_dialog_that_pops_up_is_not_answered_by_accident(app, way):
    def answer():
        app.click("common.yes") if way == "click" else app.press(Key.Key_Return)

    app.click("game:ahorcado")
    app.hasty, answers = True, []
    app.type("An")
    yes = Answer("common.yes", lambda: answers.append("yes"), "main")
    app.window.open_dialog(Message(app.window, "", "", CANCEL, yes))
    app.type("a", quickly=True)
    app.wait(0.3)
    answer()
    assert not answers
    app.wait(0.2)
    answer()
    assert answers == ["yes"]


def test_a_button_that_changes_its_meaning_while_held_does_nothing(app):
    play.start(app, "subtexto", NAMES[:4])
    play.up_to_votes(app)
    play.all_vote(app, lambda name: "A")
    app.click("lift")
    while app.top.scene.step < app.top.scene.steps - 1:
        app.click("next")
    label = app.text("next")
    with app.holding("next"):
        app.wait(60)
        assert app.text("next") != label
    assert app.screen == "RevealScreen"


def test_a_doubled_enter_does_not_lift_the_curtain_that_it_brought(app):
    play.start(app, "subtexto", NAMES[:4])
    app.click("lift")
    play.scribble(app)
    app.hasty = True
    app.press(Key.Key_Return)
    app.press(Key.Key_Return)
    assert app.text("large") == "Beto"


def test_letter_after_letter_is_not_held_up_and_the_keys_stay_where_they_are(app):
    def places():
        return [button.geometry() for button in buttons(app) if "key:" in button.objectName()]

    play.start(app, "ahorcado", NAMES[:3], "variant:group")
    play.set_secret(app, "sol", "Da luz")
    app.hasty, before, offered = True, places(), set()
    for letter in "SXZL":
        app.click(f"key:{letter}")
        assert places() == before
        offered.add(len(buttons(app)))
    assert app.top.scene.board.asked == tuple("SXZL")
    assert len(offered) > 1


def test_tools_undo_and_steppers_are_not_held_up(app):
    play.seat(app, "subtexto", NAMES[:4])
    app.click("setup.options")
    rounds = int(app.text("rounds"))
    app.hasty = True
    app.click("setup.plus", "setup.plus")
    app.double_click("setup.plus")
    assert int(app.text("rounds")) == rounds + 4
    app.hasty = False
    app.click("common.done", "setup.start", "practice.skip", "lift")
    app.hasty = True
    for colour in range(3):
        app.click(f"ink.colour_{colour}", f"subtexto.width_{colour}")
        play.scribble(app)
    app.click(*["subtexto.undo"] * 3, "subtexto.redo")
    assert len(app.top.canvas.sketch.strokes) == 1


def test_a_vote_is_typed_and_entered_with_no_wait(app):
    play.start(app, "subtexto", NAMES[:4])
    play.up_to_votes(app)
    app.click("lift")
    app.hasty = True
    app.type("b", quickly=True)
    app.press(Key.Key_Return)
    assert app.screen == "PlayerCurtain"
