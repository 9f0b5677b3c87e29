"""Seeing and correcting how a list's entries play."""

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.ui.words.puzzle_fields import ACCEPT, AFTER, BEFORE, SECRET
from tests.ui.ahorcado.boards import board, open_board
from tests.ui.words.helpers import WORD, open_editor, row_spot, rows, saved

UNIT = [Entry("el abuelo / la abuela", "Mi abuela", "Familia"), Entry("sol")]


def shown(app):
    return [app.find(name).text() for name in (BEFORE, SECRET, AFTER, ACCEPT)]


def test_the_editor_shows_how_each_entry_plays_and_can_have_articles_guessed(app):
    own = open_editor(app, UNIT)
    assert rows(app) == [
        "el abuelo / la abuela: Mi abuela · Familia: Se adivina «abuelo». También vale: abuela",
        "sol",
    ]
    app.click("lists.guess_articles")
    assert rows(app)[0].endswith("Se adivina «el abuelo». También vale: la abuela")
    assert app.store.lists.notation(own).articles_guessed


def test_a_correction_is_saved_beside_the_entry_as_typed_and_can_be_undone(app):
    open_editor(app, UNIT)
    app.click_at(row_spot(app, 0))
    assert shown(app) == ["el", "abuelo", "", "abuela; la abuela"]
    assert "La pista se verá así: Mi ___" in app.everything_told()
    app.fill(ACCEPT, "abuela; yayo")
    app.fill(AFTER, "(o yayo)")
    app.click("common.save")
    assert "no puede contener la respuesta" in app.text("problem")
    app.fill(AFTER, "")
    app.click("common.save")
    correction = Puzzle("abuelo", "el", "", ("abuela", "yayo"))
    assert saved(app)["Cielo"][0] == UNIT[0]._replace(correction=correction)
    app.click_at(row_spot(app, 0))
    assert shown(app)[3] == "abuela; yayo"
    app.click("lists.uncorrect")
    app.fill(WORD, "tener (ie)")
    assert shown(app) == ["", "tener", "(ie)", ""]
    app.click("common.save")
    assert saved(app)["Cielo"][0] == Entry("tener (ie)", "Mi abuela", "Familia")


def test_the_board_shows_what_stands_beside_and_an_answer_may_be_typed_with_it(app):
    secret = Secret(
        None, "mano", before="la", after="(f.)", accept=("la mano",), list_topic="Cuerpo"
    )
    open_board(app, secret, players=("Ana",), moderator="app")
    assert {"la", "(f.)", "Tema: Cuerpo"} <= {text for text, _, _ in app.painted()}
    app.type("la mano", quickly=True)
    app.click("ahorcado.solve_now")
    assert (board(app).solver, board(app).asked) == ("Ana", ())
