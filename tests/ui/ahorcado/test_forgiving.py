"""Slips at the table, and what the board does about them."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from gamehub.model.ahorcado.moves import Secret
from gamehub.session.ahorcado.requests import AskLetter
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.ahorcado.boards import board, open_board
from tests.ui.driver import Key

THREE = ("Ana", "Beto", "Carla")


@pytest.mark.parametrize("variant", ["classic", "no-vowels", "betting", "group"])
@pytest.mark.parametrize("secret", ["gato", "abeja", "a la vez"])
def test_a_word_typed_quickly_goes_to_the_answer_box_at_no_cost(app, variant, secret):
    open_board(app, secret, players=THREE[: 3 if variant == "group" else 2], variant=variant)
    app.type(secret, quickly=True)
    assert app.find("ahorcado.attempt").text() == secret
    assert (board(app).parts, board(app).misses) == (0, ())
    app.press(Key.Key_Return)
    assert board(app).solver == "Beto"


def test_a_wrong_word_typed_quickly_costs_nothing_until_it_is_confirmed(app):
    open_board(app, "gato")
    app.type("pato", quickly=True)
    assert app.find("ahorcado.attempt").text() == "pato"
    app.press(Key.Key_Escape)
    assert app.text("left") == "Quedan 6 fallos"


def test_nor_does_a_second_one_where_the_app_pardons_only_once(app):
    open_board(app, "gato", players=("Ana",), moderator="app")
    for word in ("pato", "rato"):
        app.wait(1)
        app.type(word, quickly=True)
        assert app.find("ahorcado.attempt").text() == word
        app.press(Key.Key_Escape)
    assert app.text("left") == "Quedan 6 fallos"


def test_a_forbidden_vowel_typed_alone_is_still_asked(app, qtbot):
    open_board(app, "gato", variant="no-vowels")
    app.type("e")
    qtbot.waitUntil(lambda: board(app).awaits_ruling)


def test_an_attempt_that_cannot_fit_is_questioned_first(app):
    open_board(app, "perro")
    app.click("ahorcado.solve")
    app.type("gato")
    app.press(Key.Key_Return)
    assert "No encaja" in app.text("problem")
    app.type("so")
    app.press(Key.Key_Return)
    assert board(app).parts == 0
    app.press(Key.Key_Return)
    assert (app.text("attempts"), board(app).parts) == ("No es: gatoso", 1)


def test_the_answer_box_closes_if_the_turn_moves_on_under_it(app):
    open_board(app, "luna", players=THREE, variant="group")
    app.click("key:L", "ahorcado.solve")
    ask(app.session, "Beto", AskLetter("Z"))
    assert app.screen == "Board"


def test_a_miss_is_pardoned_and_its_letter_stays_asked(app):
    open_board(app, "gato")
    app.click("key:S", "ahorcado.pardon_miss")
    assert (app.text("left"), board(app).asked) == ("Quedan 6 fallos", ("S",))
    assert not app.has("ahorcado.pardon_miss")


def test_a_round_that_has_just_ended_can_be_voided(app):
    open_board(app, "gtao")
    app.type("bcdefh")
    play.from_menu(app, "ahorcado.annul", "match.void_now")
    assert app.session.scene().scores == {"Ana": 0, "Beto": 0}
    assert app.text("large") == "Ana"


def test_the_stake_is_kept_and_a_miss_is_priced_beforehand(app):
    open_board(app, "dado", variant="betting")
    app.click("stake:3")
    assert app.text("risk") == "Fallar cuesta 3 fichas"
    app.click("key:X")
    assert app.find("stake:3").isChecked()
    assert app.text("risk") == "Fallar cuesta 4: tu apuesta y 1 de multa"
    app.click("key:Z")
    assert app.text("points") == "8 fichas"


def test_a_letter_typed_with_alt_gr_is_asked(app):
    open_board(app, "año")
    control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
    for held, letter in ((alt, "a"), (control, "o"), (control | alt, "ñ")):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), held, letter)
        QApplication.sendEvent(app.window.windowHandle(), event)
    assert board(app).asked == ("Ñ",)


def test_a_hint_on_request_shows_the_topic_first(app):
    secret = Secret(None, "gato", "Maúlla", topic="animals")
    open_board(app, secret, players=("Ana",), moderator="app", hint_rule="on-request")
    assert app.text("hint") == "Tema: Animales"
    assert "Maúlla" not in app.everything_told()
    app.click("ahorcado.ask_hint")
    assert app.text("hint") == "Pista: Maúlla"


def test_a_hint_after_misses_counts_down_to_it(app):
    open_board(app, "gato", "Maúlla", hint_rule="after-misses")
    assert app.text("hint") == "La pista sale al tercer fallo"
    app.type("xy")
    assert app.text("hint") == "Pista tras 1 fallo más"
    app.type("z")
    assert app.text("hint") == "Pista: Maúlla"


def test_the_keys_are_the_alphabet_of_the_secret(app):
    open_board(app, "γάτα")
    assert not app.has("key:Ñ")
    app.type("ά")
    app.click("key:Τ", "ahorcado.solve", "type:Γ", "type:Α", "type:Τ", "type:Α")
    app.click("ahorcado.solve_now")
    assert app.text("board") == "γάτα"


def test_the_moderator_can_type_a_letter_that_the_keyboard_lacks(app):
    open_board(app)
    app.click("lift")
    app.type("a")
    app.click("type:Ñ", "match.menu", "match.resume", "lift")
    app.type("o")
    app.click("ahorcado.play")
    assert play.secret(app) == "aÑo"


def test_a_lesson_counts_its_words(app):
    words = {"language": "es", "categories": ["colours"]}
    open_board(app, players=("Ana",), moderator="app", whole_list=True, words=words)
    play.solve(app, play.secret(app))
    app.click("match.next_round")
    assert app.text("corner") == f"2 de {app.session.scene().rounds}"
