"""Typing secrets and letters, and how they show."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, qGray
from PySide6.QtWidgets import QApplication

from gamehub.model.words import builtin
from gamehub.ui.ahorcado.board.tiles import Tile, TileFace, cells
from gamehub.ui.kit.box import Box
from tests.ui import playing as play
from tests.ui.driver import NO_KEYS, Key, settle
from tests.ui.tour import SAYING


@pytest.fixture
def table(app):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    return app


def compose(text):
    """What a dead key and its letter come to. tests/ui/test_real_display.py presses real ones."""
    assert QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    settle()


@pytest.mark.parametrize("tabs", [0, 3])
def test_dead_keys_ask_one_letter_and_other_keys_none(table, tabs):
    play.set_secret(table, "mañana")
    for _ in range(tabs):
        table.press(Key.Key_Tab)
    table.press(Key.Key_Dead_Acute)
    table.type("1")
    table.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Q, NO_KEYS, "q", autorep=True)
    QApplication.sendEvent(table.window.windowHandle(), held)
    table.wait(1)
    compose("´")
    assert play.view(table).latest.asked == ()
    table.wait(1)
    compose("á")
    table.wait(1)
    compose("ñ")
    assert play.view(table).latest.asked == ("A", "Ñ")


def test_the_secret_can_be_seen_or_hidden_while_it_is_typed(table):
    table.click("lift")
    table.type("volc")
    assert "volc" in table.everything_told()
    table.click("ahorcado.show")
    compose("á")
    table.type("n")
    assert "volcán" not in table.everything_told()
    table.click("ahorcado.show")
    assert "volcán" in table.everything_told()
    table.type(" activo")
    table.click("ahorcado.play")
    assert play.secret(table) == "volcán activo"
    assert "volc" not in table.everything_told()


def test_a_secret_with_no_letters_is_refused_and_stays(table):
    play.set_secret(table, "123", "Tres cifras")
    assert "al menos una letra" in table.text("problem")
    assert table.find("ahorcado.secret").text() == "123"
    assert table.find("ahorcado.hint").text() == "Tres cifras"


def test_a_hint_that_gives_the_secret_away_is_questioned(table):
    play.set_secret(table, "ratón", "un RATON")
    assert table.text("title") == "La pista contiene la palabra"
    assert play.view(table).round == 0
    table.click("ahorcado.play_anyway")
    assert table.text("hint") == "Pista: un RATON"


def test_a_half_typed_secret_waits_behind_the_curtain(table):
    table.click("lift")
    table.type("maripo")
    table.reopen()
    table.click("home.continue")
    assert table.screen == "PlayerCurtain"
    table.click("lift")
    table.type("sa")
    table.click("ahorcado.play")
    assert play.secret(table) == "mariposa"


def test_a_suggestion_comes_with_its_hint_and_stays_hidden_if_asked(table):
    table.click("lift", "ahorcado.show", "ahorcado.suggest")
    word, hint = (table.find(f"ahorcado.{field}").text() for field in ("secret", "hint"))
    assert (word, hint) in {entry[:2] for entry in builtin.topic_words("es")}
    assert word not in table.everything_told().splitlines()


def test_repeats_cost_nothing_and_wrong_attempts_are_listed(table):
    play.set_secret(table, "casa")
    table.type("zzz")
    assert table.text("status") == "La Z ya salió. Di otra."
    play.solve(table, "cosa")
    play.solve(table, "Cosa")
    assert table.text("problem") == "Esa respuesta ya se intentó."
    table.press(Key.Key_Escape)
    assert (table.text("left"), table.text("attempts")) == ("Quedan 4 fallos", "No es: cosa")


@pytest.mark.parametrize("secret", ["electroencefalografista", SAYING, "a" * 80, "a " * 39 + "bb"])
@pytest.mark.parametrize("area", [Box(0, 0, 812, 170), Box(0, 0, 860, 160)])
def test_every_blank_is_in_view_and_lines_break_between_words(secret, area):
    boxes = cells([Tile(character, TileFace.FOUND) for character in secret], area)
    assert {at for at, character in enumerate(secret) if character != " "} <= boxes.keys()
    assert all(area.inset(-0.1).rect.contains(box.rect) and box.w >= 22 for box in boxes.values())
    broken = [at for at in boxes if at - 1 in boxes and boxes[at].y != boxes[at - 1].y]
    assert not broken or secret == "a" * 80


@pytest.mark.parametrize("typed", ["<b>Ana</b>", "A&B", "{0} %1", "=1+1"])
def test_what_players_type_stays_text(app, typed):
    play.start(app, "ahorcado", [typed, "Beto"])
    assert f"Soy {typed}" in [text for text, _, _ in app.painted()]
    play.set_secret(app, f"{typed} zumo", typed)
    painted = [text for text, _, _ in app.painted()]
    assert typed in painted
    assert f"Pista: {typed}" in painted
    app.type("cdfghj")
    assert f"¡Qué lástima! Punto para {typed}." in [text for text, _, _ in app.painted()]


def test_typing_over_a_suggestion_drops_its_hint(table):
    table.click("lift", "ahorcado.suggest")
    table.fill("ahorcado.secret", "pingüino")
    table.click("ahorcado.play")
    assert play.view(table).latest.hint == ""


def test_hits_and_misses_differ_with_no_colour(table):
    def darkness(name, x, y):
        return 255 - qGray(table.window.grab().toImage().pixel(table.spot(name, x, y)))

    play.set_secret(table, "lo")
    table.type("lc")
    assert darkness("key:L", 0.15, 0.5) > 128 > darkness("key:C", 0.15, 0.5)
    assert darkness("key:C", 0.5, 0.5) > 100 > darkness("key:G", 0.3, 0.75)
