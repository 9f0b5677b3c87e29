"""Sending a list to another GameHub, and what a spreadsheet would leave out."""

import pytest

from gamehub.model.words.entry import Entry
from gamehub.ui.words import ways_out
from tests.model.words.test_list_file import SAMPLE, SENT
from tests.ui.words.helpers import SKY, open_editor, saved


def guessed(app):
    lists = app.store.lists
    return {own.name: lists.notation(own.id).articles_guessed for own in lists.all()}


def test_the_file_has_the_whole_list_and_nothing_else(app, tmp_path):
    app.store.lists.guess_articles(app.store.lists.create(SENT.name, SENT.entries), True)
    app.click("home.words", f"send:{SENT.name}")
    app.choose_file(tmp_path / "para Ana")
    assert "soltarlo" in app.text("body")
    sent = (tmp_path / "para Ana.gamehub").read_bytes()
    assert sent.splitlines() == SAMPLE.read_bytes().splitlines()


@pytest.mark.parametrize("dropped", [True, False])
def test_it_opens_with_no_question(app, dropped):
    if dropped:
        app.drop(SAMPLE)
    else:
        app.click("home.words", "lists.pick")
        app.choose_file(SAMPLE)
    assert app.screen == "Preview"
    app.click("common.save")
    assert (saved(app), guessed(app)) == ({SENT.name: list(SENT.entries)}, {SENT.name: True})


@pytest.mark.parametrize("there", [SKY, []])
def test_only_an_empty_list_takes_its_choice_about_articles(app, there):
    open_editor(app, there)
    app.drop(SAMPLE)
    app.click("common.save")
    assert (saved(app), guessed(app)) == ({"Cielo": [*there, *SENT.entries]}, {"Cielo": not there})


def test_a_damaged_file_saves_nothing(app, tmp_path):
    (path := tmp_path / "rota.gamehub").write_bytes(SAMPLE.read_bytes()[:200])
    app.drop(path)
    assert "incompleta en la línea 3" in app.text("body")
    assert not saved(app)


def test_a_list_that_nobody_could_open_is_not_sent(app, tmp_path, monkeypatch):
    monkeypatch.setattr(ways_out, "MAX_FILE_BYTES", 100)
    open_editor(app)
    app.click("lists.send_to_somebody")
    app.choose_file(tmp_path / "grande")
    assert "no cabe" in app.text("body")
    assert not list(tmp_path.glob("grande*"))


@pytest.mark.parametrize(
    ("answer", "name"), [("lists.export_anyway", "x.xlsx"), ("lists.send_to_somebody", "x.gamehub")]
)
def test_a_spreadsheet_warns_of_corrections(app, tmp_path, answer, name):
    open_editor(app, SENT.entries)
    app.click("lists.export")
    assert "3 palabras, como «tener (ie)»" in app.text("body")
    app.click(answer)
    app.choose_file(tmp_path / "x")
    assert [path.name for path in tmp_path.glob("x*")] == [name]


def test_a_spreadsheet_warns_of_guessed_articles(app):
    open_editor(app, [Entry("la casa")])
    app.click("lists.guess_articles", "lists.export")
    assert "artículos" in app.text("body")
