"""A word typed on the board reaches the answer box whole, however it is spelt or entered."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.ui.ahorcado.boards import board, open_board
from tests.ui.driver import NO_KEYS, Key

TABLES = {
    "classic": {},
    "no-vowels": {"variant": "no-vowels"},
    "betting": {"variant": "betting"},
    "group": {"variant": "group", "players": ("Ana", "Beto", "Carla")},
    "alone": {"moderator": "app", "players": ("Ana",)},
}
WORDS = ["l'école", "T-shirt", "o\u2019clock", "R2-D2", "a.m., ya", "œuf", "¿Qué tal?", "'tis"]
WORDS += ["3D art", "12 monos", "y\u00a0tú", "Tシャツ top"]
PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
at_every_table = pytest.mark.parametrize("table", TABLES)


def answer(app):
    return app.find("ahorcado.attempt").text()


def cost(app):
    now = board(app)
    return now.parts, 0 if now.points is None else max(0, 15 - now.points)


def commit(app, text, composing=""):
    event = QInputMethodEvent(composing, [])
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    app.settle()


def textless(app, key, kind=PRESS):
    QApplication.sendEvent(app.window.windowHandle(), QKeyEvent(kind, key, NO_KEYS, ""))


def quickly(app, text):
    app.type(text, quickly=True)


@at_every_table
@pytest.mark.parametrize("enter", [quickly, commit])
def test_the_right_word_reaches_the_box_whole(app, table, enter):
    for word in WORDS:
        open_board(app, word, **TABLES[table])
        enter(app, word)
        assert (answer(app), cost(app)) == (word, (0, 0))
        app.press(Key.Key_Return)
        assert board(app).solver


@at_every_table
@pytest.mark.parametrize("enter", [quickly, commit])
def test_a_wrong_word_costs_nothing_even_with_no_pardon_left(app, table, enter):
    open_board(app, "zinc", **TABLES[table])
    turn = board(app).turn
    for word in WORDS:
        app.wait(1)
        enter(app, word)
        if table != "group":  # There, only a hit gives the right to answer.
            assert answer(app) == word
            app.press(Key.Key_Escape)
        assert (app.screen, cost(app), board(app).turn) == ("Board", (0, 0), turn)


def test_a_group_with_no_pardon_left_risks_no_letter_for_a_word(app):
    open_board(app, "zinc", variant="group", moderator="app")
    for word in ("pato", "¿Qué?", "3D"):
        app.wait(1)
        commit(app, word)
    assert (board(app).asked, cost(app)) == (("P",), (0, 0))


@pytest.mark.parametrize("word", ["3D", "R2", "кот", "¿Y"])
def test_two_characters_are_enough(app, word):
    open_board(app, "gato")
    quickly(app, word)
    assert (answer(app), cost(app)) == (word, (0, 0))


@pytest.mark.parametrize("keys", ["3d", "23d"])
def test_in_betting_a_digit_and_a_letter_are_a_stake_and_its_letter(app, keys):
    open_board(app, "dado", variant="betting")
    quickly(app, keys)
    assert (app.screen, board(app).asked, board(app).points) == ("Board", ("D",), 18)


def test_but_not_when_they_are_entered_as_one(app):
    open_board(app, "gato", variant="betting")
    commit(app, "3D")
    assert (answer(app), cost(app)) == ("3D", (0, 0))


@at_every_table
def test_a_letter_some_time_after_a_sign_is_asked_at_once(app, table):
    open_board(app, "gato", **TABLES[table])
    app.type("¿t")
    assert (app.screen, board(app).asked) == ("Board", ("T",))


@pytest.mark.parametrize(
    "between",
    [
        lambda app: textless(app, Key.Key_Shift),
        lambda app: textless(app, Key.Key_AltGr),
        lambda app: textless(app, Key.Key_Dead_Acute),
        lambda app: textless(app, Key.Key_Dead_Acute, RELEASE),
        lambda app: commit(app, "", composing="'"),
    ],
    ids=["shift", "alt gr", "dead key", "dead key whose press is kept from us", "composing"],
)
def test_a_key_with_no_text_shows_that_the_typing_goes_on(app, between):
    open_board(app, "gato")
    app.type("d")
    app.wait(0.2)
    between(app)
    app.wait(0.2)
    quickly(app, "ía")
    assert (answer(app), cost(app)) == ("día", (0, 0))


def test_shift_does_not_revive_a_run_that_has_ended(app):
    open_board(app, "gato")
    app.type("g")
    app.wait(0.4)
    textless(app, Key.Key_Shift)
    quickly(app, "T")
    assert (app.screen, board(app).asked) == ("Board", ("G", "T"))


def test_a_forbidden_vowel_waits_for_as_long_as_the_typing_goes_on(app, qtbot):
    open_board(app, "O'Hara", variant="no-vowels")
    app.type("O")
    for _ in range(10):
        qtbot.wait(40)
        textless(app, Key.Key_Shift)
    quickly(app, "'Hara")
    assert (answer(app), board(app).asked) == ("O'Hara", ())
