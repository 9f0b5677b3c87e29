"""From a file or the clipboard, through the preview, to the store."""

import pytest
from PySide6.QtWidgets import QFileDialog

from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import CannotSave
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import read_file
from gamehub.ui.kit.work import Working
from tests.model.words.lists import write_list
from tests.ui.driver import Key, settle
from tests.ui.words.helpers import (
    SAMPLES,
    SKY,
    WORD,
    bring,
    many,
    open_editor,
    paste,
    row_spot,
    rows,
    saved,
)


@pytest.fixture
def long_file(tmp_path):
    path = tmp_path / "larga.csv"
    path.write_bytes(write_list(many(3000), ("Palabra", "Pista")))
    return path


@pytest.fixture
def midway(app, monkeypatch):
    """Holds the next piece of work past its middle, until it is cancelled."""

    def arrange():
        report, pending = Working._report, [True]

        def held(dialog, done, total=1):
            if done > total / 2 and pending and pending.pop():
                assert dialog._cancelled.wait(10)
            if not pending:
                report(dialog, done, total)

        monkeypatch.setattr(Working, "_report", held)
        app.patient = False

    return arrange


def test_a_picked_file_is_saved_only_after_the_preview(app):
    path = SAMPLES / "columns-swapped.xlsx"
    app.click("home.words", "lists.pick")
    app.choose_file(path)
    assert rows(app)[0] == "ñandú: Ave que corre, pero no vuela"
    assert saved(app) == {}
    app.fill("lists.name", "Animales")
    app.click("common.save")
    app.click("lists.see")
    assert (app.screen, saved(app)) == ("Editor", {"Animales": list(read_file(path).full_entries)})


def test_a_file_brought_to_another_screen_makes_a_list_and_leaves_the_screen(app):
    bring(app, SAMPLES / "clean.csv")
    app.click("common.save", "common.close")
    assert app.screen == "Home"
    bring(app, SAMPLES / "clean.csv")
    app.click("common.save", "lists.see")
    assert (app.text("title"), list(saved(app))) == ("clean 2", ["clean", "clean 2"])


def test_a_file_dropped_on_the_editor_adds_to_its_list_once(app):
    open_editor(app)
    app.drop(SAMPLES / "clean.csv")
    app.click("common.save")
    assert saved(app) == {"Cielo": [*SKY, *read_file(SAMPLES / "clean.csv").full_entries]}
    bring(app, SAMPLES / "clean.csv")
    assert not app.find("common.save").isEnabled()


def test_skipped_rows_have_reasons_and_escape_saves_nothing(app):
    app.click("home.words")
    paste(app, "sol\nmar\n1234\nSOL")
    assert [row.split(":")[0] for row in rows(app, "lists.skipped")] == ["Fila 3", "Fila 4"]
    assert "Repetida: ya está en la fila 1." in app.everything_told()
    app.press(Key.Key_Escape)
    assert (app.screen, saved(app)) == ("Shelf", {})


def test_a_taken_name_keeps_the_preview_open(app):
    app.store.lists.create("Cielo")
    bring(app, SAMPLES / "clean.csv")
    app.fill("lists.name", "cielo")
    app.press(Key.Key_Return)
    assert "Ya hay una lista" in app.text("problem")


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "vacía"), (b"\x89PNG\0", "ODT o PDF"), (b"PK\3\4", "dañado")]
)
def test_a_refusal_names_its_cause(app, tmp_path, data, cause):
    (tmp_path / "lista.csv").write_bytes(data)
    bring(app, tmp_path / "lista.csv")
    assert cause in app.text("body")


def test_an_empty_clipboard_says_how_to_copy(app):
    app.click("home.words")
    paste(app, " ")
    assert "Primero copia" in app.text("body")


def test_cancelling_the_reading_leaves_the_screen_as_it_was(app, long_file, midway):
    midway()
    app.drop(long_file)
    app.patient = True
    app.press(Key.Key_Escape)
    assert (app.screen, saved(app)) == ("Home", {})


@pytest.mark.parametrize("editing", [False, True])
def test_cancelling_the_saving_saves_nothing_and_it_can_be_tried_again(
    app, long_file, midway, editing
):
    if editing:
        open_editor(app)
    before = saved(app)
    bring(app, long_file)
    midway()
    app.click("common.save")
    app.patient = True
    app.press(Key.Key_Escape)
    assert (app.screen, saved(app)) == ("Preview", before)
    app.click("common.save")
    assert app.store.lists.all()[0].size == 3000 + len(SKY) * editing


def test_closing_the_window_while_saving_saves_nothing(app, long_file, midway):
    bring(app, long_file)
    midway()
    app.click("common.save")
    app.window.close()
    settle()
    assert not app.window.isVisible()
    app.reopen()
    assert saved(app) == {}


def test_a_full_disk_is_told_and_saving_can_be_tried_again(app, monkeypatch):
    def full(*_):
        raise CannotSave("store.disk_full")

    bring(app, SAMPLES / "clean.csv")
    with monkeypatch.context() as patch:
        patch.setattr(Database, "write_many", full)
        app.click("common.save")
    assert saved(app) == {}
    app.click("store.retry", "common.close")
    assert list(saved(app)) == ["clean"]


TABLE_TEXT = (
    "Repaso\nid;Inglés;Español;Ejemplo\n1;sun;sol;Sale el sol\n2;sea;mar;Veo el mar\n3;;12;"
)


def test_the_preview_says_what_it_guessed_and_takes_other_columns(app):
    app.click("home.words")
    paste(app, TABLE_TEXT)
    app.click("language:es")
    assert rows(app) == ["sol: sun", "mar: sea"]
    assert app.text("word_column") == "Columna de las palabras: Español (sol…)"
    assert app.text("guessed").endswith("Columnas sin usar: id, Ejemplo")
    assert [row.split(":")[0] for row in rows(app, "lists.skipped")] == [
        "Fila 5",
        "Fila 1",
        "Fila 2",
    ]
    app.click("lists.swap")
    assert rows(app) == ["sun: sol", "sea: mar"]
    app.click("hint_column", "hint_column:3")
    assert rows(app) == ["sun: Sale el sol", "sea: Veo el mar"]
    app.click("word_column", "word_column:2", "hint_column", "hint_column:none", "common.save")
    assert saved(app) == {"Repaso": [Entry("sol"), Entry("mar")]}


def test_rows_are_changed_dropped_and_brought_back_before_saving(app):
    app.click("home.words")
    paste(app, TABLE_TEXT)
    app.click("language:es")
    app.click_at(row_spot(app, 0, 20))
    assert rows(app, "lists.skipped")[0] == "sol: La quitaste tú."
    app.click_at(row_spot(app, 0))
    app.type("ea")
    app.click("common.save")
    app.click_at(row_spot(app, 1, name="lists.skipped"))
    app.fill(WORD, "Marea")
    app.click("common.save")
    assert "ya está" in app.text("problem")
    app.fill(WORD, "doce")
    app.click("common.save", "common.save")
    assert saved(app) == {"Repaso": [Entry("marea", "sea"), Entry("doce")]}


def test_changes_to_the_rows_are_not_lost_unasked(app):
    app.click("home.words")
    paste(app, TABLE_TEXT)
    app.click("language:es")
    app.click_at(row_spot(app, 0, 20))
    app.click("word_column", "word_column:1", "lists.keep_reviewing")
    app.click("common.cancel", "lists.keep_reviewing")
    assert rows(app) == ["mar: sea"]
    app.click("word_column", "word_column:1", "lists.reread")
    assert rows(app) == ["sun: sol", "sea: mar"]


def test_changes_to_the_rows_outlive_a_swap_and_other_hints(app):
    app.click("home.words")
    paste(app, TABLE_TEXT)
    app.click("language:es")
    app.click_at(row_spot(app, 0, 20))
    app.click_at(row_spot(app, 0))
    app.type("ea")
    app.click("common.save", "lists.swap")
    assert rows(app) == ["sea: marea"]
    app.click("lists.swap", "hint_column", "hint_column:3")
    assert rows(app) == ["marea: Veo el mar"]


def test_the_chooser_fits_a_small_screen(app):
    app.click("home.words", "lists.pick")
    chooser = app.window.findChild(QFileDialog)
    assert chooser.width() <= 800
    chooser.reject()


def test_a_dropped_json_list_is_no_game_file(app, tmp_path):
    (tmp_path / "cielo.json").write_text('{"sol": "Da luz"}')
    app.drop(tmp_path / "cielo.json")
    assert rows(app) == ["sol: Da luz"]


def test_an_import_ends_with_a_way_to_play_it(app):
    bring(app, SAMPLES / "clean.csv")
    app.click("common.save")
    app.press(Key.Key_Return)
    assert (app.screen, "clean" in app.text("title")) == ("LessonSetup", True)


def test_a_doubt_is_asked_first_with_the_rows_of_each_reading(app):
    app.click("home.words")
    paste(app, "palabra;word\nsol;sun\nmar;sea")
    assert app.text("doubt") == "¿Son «palabra, word» los nombres de las columnas?"
    assert {"2 palabras", "3 palabras", "palabra", "sun"} <= {each[0] for each in app.painted()}
    app.click("first_row:word", "language:es")
    assert (rows(app)[0], saved(app)) == ("palabra: word", {})


def test_readings_that_differ_late_in_a_hint_show_where(app):
    app.click("home.words")
    paste(
        app,
        "Metáfora: identificación de un término real con otro imaginario.\n"
        "Anáfora: repetición de palabras al\nprincipio de varios versos.\n"
        "Símil: comparación entre dos cosas.\nEpíteto: adjetivo innecesario.",
    )
    shown = [each[0] for each in app.painted()]
    assert "…al" in shown
    assert any(text.startswith("…al principio") for text in shown)


def test_leaving_the_question_saves_nothing(app):
    app.click("home.words")
    paste(app, "Vine, vi, vencí")
    app.press(Key.Key_Escape)
    assert (app.screen, saved(app)) == ("Shelf", {})


def test_an_overrule_reads_the_text_again_and_keeps_the_typed_name(app):
    app.click("home.words")
    paste(app, "Vine, vi, vencí")
    app.click("separator:words")
    app.fill("lists.name", "Frases")
    app.click("separator", "separator:whole", "common.save")
    assert saved(app) == {"Frases": [Entry("Vine, vi, vencí")]}


def test_the_language_being_learned_is_asked_once(app):
    app.click("home.words")
    paste(app, "Español;Alemán\nperro;Hund\ngato;Katze")
    app.click("language:de", "common.cancel")
    app.reopen()
    app.click("home.words")
    paste(app, "Español;Alemán\nsol;Sonne\nmar;Meer")
    assert rows(app) == ["Sonne: sol", "Meer: mar"]
    app.click("language", "language:es")
    assert rows(app) == ["sol: Sonne", "mar: Meer"]


def test_a_result_that_looks_wrong_is_said_over_the_rows(app):
    app.click("home.words")
    paste(app, "sol\nniÃ±o")
    assert "estropeadas" in app.text("guessed")


def test_a_long_title_is_cut_at_a_word(app):
    app.click("home.words")
    paste(app, "# Vocabulario de la tercera semana de septiembre\nsol\nmar")
    app.click("common.save")
    assert list(saved(app)) == ["Vocabulario de la tercera semana de"]
