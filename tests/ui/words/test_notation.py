"""Seeing and correcting how a list's entries play."""

from gamehub.model.ahorcado.moves import Secret
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.notation import Notation
from gamehub.ui.words.puzzle_fields import ACCEPT, AFTER, BEFORE, SECRET, entry_texts
from tests.ui.ahorcado.boards import board, open_board
from tests.ui.driver import Key
from tests.ui.words.helpers import TABLE, WORD, many, open_editor, paste, row_spot, rows, saved

UNIT = [Entry("el abuelo / la abuela", "Mi abuela", "Familia"), Entry("sol")]


LONG = [
    Entry("el dependiente / la dependienta", "Atiende a quien entra en una tienda", "Oficios"),
    Entry("encender/apagar la luz de la mesilla de noche", "to turn the bedside lamp on or off"),
    Entry(
        "A quien madruga, Dios le ayuda",
        "Un refrán que anima a empezar temprano el día y el trabajo",
    ),
]


def assert_whole_and_legible(app, entries):
    sizes = {text: fitted for text, _, fitted in app.painted()}
    for entry in entries:
        for text in filter(None, entry_texts(entry, Notation())):
            assert sizes.get(text, 0) >= 15, text


def test_no_text_of_an_entry_is_cut_in_the_editor_however_far_down_it_is(app):
    open_editor(app, [*LONG[:1], *many(60), *LONG[1:]])
    assert_whole_and_legible(app, LONG[:1])
    table = app.find(TABLE)
    table.setFocus()
    app.press(Key.Key_End)
    assert_whole_and_legible(app, LONG[1:])
    assert table.rowViewportPosition(62) + table.rowHeight(62) <= table.viewport().height()


def test_no_text_of_an_entry_is_cut_in_the_preview(app):
    app.click("home.words")
    paste(app, "\n".join(f"{entry.word}\t{entry.hint}" for entry in LONG))
    assert_whole_and_legible(app, [entry._replace(topic="") for entry in LONG])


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
