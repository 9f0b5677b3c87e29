"""A lesson, from a dropped file to the saved report, and what the list's page learns from it."""

import csv

from openpyxl import load_workbook

from gamehub.model.engine.match import Match
from gamehub.model.words.entry import Entry
from gamehub.ui.kit.chooser import list_separator
from tests.ui import playing
from tests.ui.driver import Key
from tests.ui.words.helpers import SKY, rows

HARD = "ñandú"


def play(app, missed=()):
    """Solves each word after one wrong letter, or misses it. Gives the words in their order."""
    words = []
    while app.screen != "Ending":
        words.append(word := playing.secret(app))
        app.type("bcjkqw" if word in missed else "z" * (word == "mar"))
        if word not in missed:
            playing.solve(app, word)
        app.wait(5)
        app.press(Key.Key_Return)
        assert len(words) < 5
    return words


def test_from_a_dropped_file_to_the_saved_report(app, tmp_path):
    path = tmp_path / "Semana 3.md"
    path.write_text("- **sol** sun\n- **ñandú** rhea\n- **mar** sea", "utf-8")
    app.drop(path)
    app.click("language:es", "common.save", "lists.play_now", "setup.start")
    assert sorted(play(app, [HARD])) == ["mar", "sol", HARD]

    app.click("ending.report")
    assert app.text("status") == "Hay 1 palabra para repasar"
    first, *others = rows(app, "lesson.words")
    assert first == "ñandú: Sin resolver.: 6 fallos: B, C, J, K, Q, W"
    assert sorted(others) == [
        "mar: Acierto de La clase.: 1 fallo: Z",
        "sol: Acierto de La clase.: Ninguno",
    ]
    app.click("lesson.save")
    app.choose_file(tmp_path / "informe")
    cells = [cell for row in load_workbook(tmp_path / "informe.xlsx").active for cell in row]
    assert {cell.number_format for cell in cells if isinstance(cell.value, str)} == {"@"}
    app.click("common.ok", "lesson.save")
    app.choose_file(tmp_path / "informe.csv")
    lines = (tmp_path / "informe.csv").read_text("utf-8-sig").splitlines()
    saved = {row[0]: row[1:6] for row in csv.reader(lines, delimiter=list_separator())}
    assert (len(saved), saved[HARD]) == (4, ["rhea", "No", "", "6", "B C J K Q W"])

    app.click("common.ok", "lesson.play_missed")
    assert play(app) == [HARD]
    app.click("ending.report")
    assert not app.has("lesson.play_missed")

    app.window.go_home()
    app.click("home.words", "list:Semana 3")
    assert rows(app, "lists.hard") == ["ñandú: Fallada 1 de 2", "mar: 1 fallo"]
    app.click("lists.play_hard", "setup.start")
    assert play(app) == [HARD]


def test_the_chosen_card_follows_the_teams(app):
    app.window.go.play_list(app.store.lists.create("Cielo", SKY))
    for team in ("Tigres", "Osos"):
        assert app.find("variant:classic").isChecked()
        app.type(team)
        app.press(Key.Key_Return)
    assert app.find("variant:group").isChecked()
    app.click("remove:Osos")
    assert app.find("variant:classic").isChecked()


def test_the_set_up_finds_one_of_forty_lists_by_typing(app):
    made = [app.store.lists.create(f"Semana {week}", SKY) for week in range(40)]
    app.click("game:subtexto")
    app.click("setup.options", "words")
    assert app.has("list:Semana 39")
    app.type("17")
    app.press(Key.Key_Return)
    assert app.find("list:Semana 17").isChecked()
    app.click("common.done")
    assert app.window.current.options.words.lists == (made[17],)


def test_words_that_players_set_are_not_offered_again(app):
    playing.start(app, "ahorcado", ["Ana", "Beto"])
    playing.set_secret(app, "sol")
    app.type("bcdfgh")
    playing.finish(app)
    app.click("ending.report")
    assert app.text("status") == "Hay 1 palabra para repasar"
    assert not app.has("lesson.play_missed")
    app.click("common.done")
    assert app.screen == "Ending"


def test_the_report_names_the_vowels_that_were_paid_for(app):
    words = {"lists": [app.store.lists.create("Cielo", [Entry("sol")])]}
    options = {"variant": "no-vowels", "moderator": "app", "whole_list": True, "words": words}
    app.window.go.open_match(Match.begin(app.store, "ahorcado", ("Ana",), options).number)
    app.settle()
    for letter in "AEIOUX":
        app.click(f"key:{letter}")
    app.click("match.podium", "ending.report")
    assert rows(app, "lesson.words") == ["sol: Sin resolver.: 6 fallos: X · vocales A, E, I, O, U"]
