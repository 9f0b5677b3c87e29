"""The teacher's report, a pupil's words and a list's results, through the real window."""

import pytest
from openpyxl import load_workbook
from PySide6.QtWidgets import QWidget

from gamehub.model.words.entry import Entry
from gamehub.session.ahorcado.requests import AskLetter, EndWord, ShowPodium, SolveWord
from gamehub.session.requests import NextRound
from gamehub.session.seats import Controller
from tests import lessons
from tests.classroom import LONG_NAMES, PUPILS
from tests.lessons import TIME_UP, word
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.ahorcado.together import open_lesson
from tests.ui.driver import Key
from tests.ui.test_every_screen import check_fit, tab_to

THREE = ("Ana", "=1+1", "Carla")


@pytest.fixture
def app(app):
    app.prefer(less_motion=True)
    return app


@pytest.fixture
def saved(app):
    moves = [
        *word("abuelo", Ana="abuelo", Carla="VX avuelo", **{"=1+1": "V avuelo"}),
        TIME_UP,
        *word("sol", Ana="Z sol", Carla="X"),
        TIME_UP,
        *word("mar", **dict.fromkeys(THREE, "mar")),
    ]
    own = lessons.new_list(app.store, ["abuelo", "sol", "mar"])
    return lessons.save(app.store, THREE, own, moves)


def from_the_history(app, number):
    app.click("home.scores", "tab:history", f"report:{number}", "lift")


def test_it_is_behind_a_curtain_and_is_covered_when_the_window_is_left(app, saved, tmp_path):
    app.click("home.scores", "tab:history")
    assert "Ana" in app.everything_told() and "Carla" not in app.everything_told()
    app.click(f"report:{saved}")
    assert "Carla" not in app.everything_told() and not app.top.private
    app.click("lift", "teacher.pupils")
    assert "Carla" in app.everything_told() and not app.window.privacy.takes_files
    app.window.showMinimized()
    app.settle()
    app.window.showNormal()
    app.activate()
    assert "Carla" not in app.everything_told()
    app.click("lift", "teacher.to_grid", "teacher.cover", "common.back")
    assert app.screen == "Scores"


def test_a_cell_tells_its_faults_by_keyboard_and_on_a_click(app, saved):
    from_the_history(app, saved)
    tab_to(app, "teacher.grid")
    app.type("c")
    assert app.text("cell") == "Carla · abuelo · Sin resolver, 3 fallos"
    assert app.text("faults") == "Letras falladas: V X · «avuelo»"
    app.press(Key.Key_Up)
    app.press(Key.Key_Right)
    app.press(Key.Key_Return)
    assert app.text("cell") == "=1+1 · sol · Sin tocar" and "No cuenta" in app.text("faults")
    grid = app.find("teacher.grid")
    app.click_at(
        grid.viewport().mapTo(app.window, grid.visualRect(grid.model().index(0, 1)).center())
    )
    assert app.text("cell") == "Ana · sol · Resuelta, 1 fallo"
    assert app.find("teacher.mistakes").accessibleDescription() == (
        "abuelo: «avuelo» · 2 personas. abuelo: V por B · 2 personas"
    )


def test_the_spreadsheet_has_the_whole_report_and_keeps_text_as_text(app, saved, tmp_path):
    from_the_history(app, saved)
    app.click("teacher.save")
    app.choose_file(tmp_path / "informe.xlsx")
    sheet = load_workbook(tmp_path / "informe.xlsx").active
    rows = {row[0]: row[1:] for row in sheet.values}
    assert rows["Nombre"][-3:] == ("abuelo", "sol", "mar") and sheet["A3"].data_type == "s"
    assert rows["=1+1"] == (1, 1, 1, 0, 2, "No", "✗ 2: V «avuelo»", "Sin tocar", "✓ 0")
    assert rows["Carla"][5] == "Sí" and rows["Para repasar"][-3:] == ("Sí", "Sí", "No")
    assert rows["V por B"][:2] == (2, "abuelo")


def test_the_words_to_teach_again_are_printed_or_set_up_later(app, saved):
    from_the_history(app, saved)
    app.click("lists.print_worksheet")
    assert app.screen == "WorksheetOffer" and app.text("body").startswith("2 palabras")
    app.click("common.cancel", "teacher.play_again")
    assert (app.screen, app.top.options.words.only) == ("LessonSetup", ("abuelo", "sol"))


def test_one_click_plays_those_words_again_with_everybody_on_their_phone(app):
    open_lesson(app, PUPILS[:3], entries=[Entry("sol"), Entry("mar")])
    for way_on in (NextRound(), ShowPodium()):
        ask(app.session, "Ana", SolveWord("sol") if play.secret(app) == "sol" else AskLetter("X"))
        ask(app.session, None, EndWord(), way_on)
    app.settle()
    app.click("teacher.report", "common.back", "teacher.report", "lift", "teacher.play_again")
    scene = app.session.scene()
    assert (play.secret(app), scene.rounds, scene.options.together) == ("mar", 1, True)
    assert {seat.controller for seat in scene.seats} == {Controller.PHONE}


def test_the_largest_report_scrolls_to_its_last_cell_with_no_more_widgets(app, saved):
    from_the_history(app, saved)
    few = len(app.top.findChildren(QWidget))
    words, last = lessons.many_words(100), LONG_NAMES[-1]
    attempts = [f"{letter * 9} " * 19 for letter in "bcdfgh"]
    moves = [move for one in words for move in (*word(one, **{last: attempts}), TIME_UP)]
    number = lessons.save(app.store, LONG_NAMES, lessons.new_list(app.store, words), moves)
    app.window.go_home()
    from_the_history(app, number)
    assert len(app.top.findChildren(QWidget)) == few
    tab_to(app, "teacher.grid")
    for key in (Key.Key_End, *[Key.Key_PageDown] * 7):
        app.press(key)
    check_fit(app, "the last cell")
    painted = [text for text, _, _ in app.painted()]
    assert app.text("cell").startswith(f"{last} · {words[-1]}") and len(painted) < 200
    assert words[-1] in painted and last in painted and LONG_NAMES[20] not in painted


def test_a_pupils_page_keeps_their_words_behind_the_curtain_and_their_place_to_itself(app, saved):
    app.click("home.scores", "tab:players", "player:Carla")
    assert app.text("chart") == "Los puestos de las lecciones no se muestran.: "
    app.click("teacher.own_words")
    assert "abuelo" not in app.everything_told()
    app.click("lift")
    assert app.text("status") == "2 palabras para repasar" and "«avuelo»" in app.everything_told()
    app.click("common.back")
    assert app.screen == "PlayerPage"


def test_a_list_shows_its_last_result_and_offers_what_is_due(app, saved):
    app.click("home.words")
    assert "62 % de aciertos · toca repasar 2" in app.everything_told()
    app.click("list:Unidad 4", "lists.report", "lift", "common.back")
    assert app.text("last_result").endswith("% de aciertos, 3 palabras")
    app.click("lists.play_due")
    assert app.top.options.words.only == ("abuelo", "sol")
