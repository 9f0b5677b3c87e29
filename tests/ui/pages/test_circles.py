"""Making, switching, renaming and deleting circles in the window."""

import json

from PySide6.QtCore import Qt

from tests.model.playing import DATA, won_by
from tests.ui.driver import Key


def begin(app, name):
    app.click("home.scores", "circles.title", "circles.new")
    app.type(name)


def make(app, name, people):
    begin(app, name)
    app.fill("circles.names", people)
    app.click("common.save")


def test_a_typed_circle_becomes_current_is_offered_and_is_remembered(app):
    won_by(app.store, "Ana", "Papá")
    app.click("game:ahorcado")
    assert "grupo" not in app.everything_told().lower().split()
    app.click("common.back")
    assert not app.has("home.circle")
    make(app, "Primos", "Ana, Beto y Carla")
    app.reopen()
    assert app.text("home.circle") == "Grupo: Primos"
    app.click("game:ahorcado", "known:Ana", "known:Carla")
    assert app.text("corner") == "Primos" and not app.has("known:Papá")
    app.click("setup.start", "lift")
    app.type("sol")
    app.click("ahorcado.play")
    app.window.go_home()
    app.settle()
    assert app.has("home.continue")
    app.click("home.circle", "circle:Mi grupo")
    assert app.text("home.circle") == "Grupo: Mi grupo" and not app.has("home.continue")
    app.click("home.scores")
    assert app.has("ahorcado:Papá") and app.text("title") == "Puntos · Mi grupo"


def test_a_class_list_is_previewed_and_corrected_before_it_is_saved(app, tmp_path):
    rows = "Nº;Apellidos;Nombre\n1;GIL PAZ;ANA\n2;RUIZ SOL;ANA\n3;MAR LEÓN;FRANCISCO"
    (path := tmp_path / "3.º A.csv").write_text(rows, "cp1252")
    begin(app, "")
    app.click("circles.from_file")
    app.choose_file(path)
    assert app.find("circles.names").lines == ["Ana G.", "Ana R.", "Francisco"]
    assert app.text("count") == "3 personas" and "Ana G., Ana R." in app.text("notes")
    assert not app.store.circles.several
    app.press(Key.Key_Home, Qt.KeyboardModifier.ShiftModifier)
    app.type("Paco")
    app.click("common.save")
    assert app.store.circles.current.name == "3.º A"
    assert app.store.players.recent_first() == ["Ana G.", "Ana R.", "Paco"]


def test_a_doubt_is_asked_and_a_refusal_loses_nothing(app, tmp_path):
    begin(app, "")
    app.paste("circles.names", "Smith, John\nDoe, Jane")
    assert "«Smith, John»" in app.everything_told()
    app.click("answer:1", "common.save")
    assert app.text("problem") == "Ponle un nombre al grupo."
    app.type("mi grupo")
    app.click("common.save")
    assert app.text("problem") == "Ya hay un grupo que se llama Mi grupo."
    (path := tmp_path / "lista.pdf").write_bytes(b"%PDF-1.7")
    app.drop(path)
    app.settle()
    assert "dañado o incompleto" in app.text("problem")
    app.click("common.back", "common.cancel")
    assert app.find("circles.names").lines == ["John", "Jane"]


def test_typed_names_that_come_out_otherwise_are_shown_first(app):
    make(app, "Primos", "Ana, Beto, Ana")
    assert app.find("circles.names").lines == ["Ana", "Beto", "Ana (2)"]
    app.click("common.save", "home.circle", "add_to:Primos")
    app.type("beto, Eva")
    assert "beto" in app.text("notes")
    app.click("common.save")
    assert app.store.players.recent_first() == ["Ana", "Ana (2)", "Beto", "Eva"]


def test_any_of_sixty_are_ticked_for_the_table(app):
    app.store.players.add(f"Alumna {number:02}" for number in range(60))
    app.click("game:subtexto", "setup.more")
    app.click(*(f"player:Alumna {number}" for number in range(59, 46, -1)))
    assert "12" in app.text("problem")
    app.click("player:Alumna 59", "player:Alumna 00", "common.done")
    assert app.top.seats.names == [f"Alumna {n:02}" for n in (*range(58, 47, -1), 0)]


def test_renaming_and_deleting(app):
    make(app, "Primos", "Ana, Beto")
    app.click("home.circle", "rename:Mi grupo")
    app.type("Casa")
    app.click("common.save", "delete:Primos", "circles.delete_now")
    assert app.has("circle:Casa") and not app.has("circle:Primos")
    app.click("common.back")
    assert not app.has("home.circle") and app.store.players.recent_first() == []


def test_a_game_file_opens_in_its_own_circle(app, tmp_path):
    won_by(app.store, "Ana", "Papá")
    game = json.loads((DATA / "games" / "classic-match.json").read_bytes())
    (path := tmp_path / "partida.json").write_text(json.dumps(game | {"group": "Primos"}))
    app.drop(path)
    assert (app.screen, app.store.circles.current.name) == ("Ending", "Primos")
    assert app.store.players.recent_first() == ["Ana", "Beto"]
