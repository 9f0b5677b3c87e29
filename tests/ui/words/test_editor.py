"""Adding, changing, deleting and finding words."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from gamehub.model.words.entry import Entry
from tests.ui.driver import LEFT, NO_KEYS, Key, settle
from tests.ui.words.helpers import (
    CONTROL,
    HINT,
    SKY,
    TABLE,
    WORD,
    many,
    open_editor,
    paste,
    row_spot,
    rows,
    saved,
)


@pytest.mark.parametrize(
    ("word", "hint", "reason"),
    [(" ", "", "Escribe"), ("12", "", "letra"), ("SOL", "", "«sol»"), ("mar", "x" * 301, "300")],
)
def test_a_refused_word_stays_typed_beside_its_reason(app, word, hint, reason):
    open_editor(app)
    app.fill(WORD, word)
    app.fill(HINT, hint)
    app.click("lists.add")
    assert reason in app.text("problem")
    assert app.find(HINT if hint else WORD).hasFocus()
    assert (app.find(WORD).text(), saved(app)) == (word, {"Cielo": SKY})


@pytest.mark.parametrize(
    ("typed", "entry"),
    [("mar: Es azul", Entry("mar", "Es azul")), ("Al pan, pan", Entry("Al pan, pan"))],
)
def test_what_is_typed_in_the_word_field(app, typed, entry):
    open_editor(app, [])
    app.type(typed)
    app.press(Key.Key_Return)
    assert saved(app) == {"Cielo": [entry]}


def test_an_enumeration_typed_as_one_word_goes_by_the_preview(app):
    open_editor(app, [])
    app.type("mar, río, lago")
    for _ in range(2):
        app.press(Key.Key_Return)
    assert (rows(app), app.find(WORD).text()) == (["mar", "río", "lago"], "")


def test_pasting_one_word_fills_the_field_and_several_open_the_preview(app):
    open_editor(app)
    paste(app, "mar")
    assert app.find(WORD).text() == "mar"
    paste(app, "SOL\tRepetida\nnube\tTrae la lluvia\n")
    assert rows(app, "lists.skipped") == ["Fila 1: SOL: Ya está en la lista."]
    app.click("common.save")
    assert saved(app) == {"Cielo": [*SKY, Entry("nube", "Trae la lluvia")]}
    assert app.text("news") == "Se añadió 1 palabra."


def test_a_long_list_pasted_by_the_fields_menu_comes_whole(app):
    open_editor(app, [])
    QGuiApplication.clipboard().setText("\n".join(entry.word for entry in many(500)))
    app.find(WORD).paste()
    app.settle()
    app.click("common.save")
    assert len(saved(app)["Cielo"]) == 500


def test_a_click_on_a_row_changes_it_in_its_place(app):
    open_editor(app)
    app.click_at(row_spot(app, 1))
    app.fill(WORD, "cometa")
    app.press(Key.Key_Return)
    assert "ya está" in app.text("problem")
    app.fill(WORD, "lunas")
    app.click("common.save")
    assert rows(app) == ["sol: Da luz", "lunas: Sale de noche", "cometa"]
    assert saved(app)["Cielo"][1].word == "lunas"


def test_a_double_click_on_the_cross_deletes_one_word_and_that_can_be_undone(app):
    open_editor(app)
    QTest.mouseDClick(app.window.windowHandle(), LEFT, NO_KEYS, row_spot(app, 0, 20))
    settle()
    assert saved(app) == {"Cielo": SKY[1:]}
    app.click("lists.undo")
    assert sorted(saved(app)["Cielo"]) == sorted(SKY)


def test_finding_changing_and_deleting_by_keyboard(app):
    open_editor(app)
    app.press(Key.Key_F, CONTROL)
    app.type("NÓCHE")
    assert rows(app) == ["luna: Sale de noche"]
    app.press(Key.Key_Return)
    app.press(Key.Key_Return)
    app.type("r")
    app.press(Key.Key_Return)
    assert app.find(TABLE).hasFocus()
    assert rows(app) == ["lunar: Sale de noche"]
    app.press(Key.Key_Delete)
    assert "Ninguna palabra" in app.everything_told()
    app.type("mar")
    app.press(Key.Key_Return)
    assert rows(app) == ["sol: Da luz", "cometa", "mar"]


def test_the_rows_take_the_keys_for_undo_and_paste(app):
    open_editor(app)
    app.click_at(row_spot(app, 0, 20))
    assert app.find(TABLE).hasFocus()
    app.press(Key.Key_Z, CONTROL)
    assert rows(app)[-1] == "sol: Da luz"
    app.find(TABLE).setFocus()
    paste(app, "mar")
    assert app.screen == "Preview"


def test_leaving_offers_to_add_what_was_typed(app):
    open_editor(app, [])
    app.type("mar")
    app.click("common.back", "lists.add")
    assert (app.screen, saved(app)) == ("Shelf", {"Cielo": [Entry("mar")]})


def test_a_long_list_paints_only_the_rows_in_view_and_the_last_can_be_reached(app):
    entries = many(3000)
    open_editor(app, entries)
    app.find(TABLE).setFocus()
    app.press(Key.Key_End)
    painted = [text for text, _, _ in app.painted()]
    assert entries[-1].word in painted
    assert len(painted) < 50


def test_letters_on_the_screen_type_at_the_cursor_of_the_field_in_use(app):
    open_editor(app, [])
    app.type("nio")
    app.press(Key.Key_Left)
    app.click("type:ñ", HINT, "type:é")
    app.type("l")
    app.press(Key.Key_Return)
    assert saved(app) == {"Cielo": [Entry("niño", "él")]}


@pytest.mark.parametrize(
    ("word", "letter"), [("белка", "ж"), ("γάτα", "ά"), ("żółw", "ę"), ("cœur", "œ")]
)
def test_a_list_offers_the_letters_of_its_own_alphabet(app, word, letter):
    open_editor(app, [Entry(word)])
    app.click_at(row_spot(app, 0))
    app.click(f"type:{letter}", "common.save")
    assert saved(app) == {"Cielo": [Entry(word + letter)]}
