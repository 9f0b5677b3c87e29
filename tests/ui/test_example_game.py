"""A third game, which no file of the app knows, is set up, played, saved and resumed."""

import json
import shutil
from pathlib import Path

import pytest

from gamehub import cli, text
from gamehub.locations import RESOURCES
from gamehub.model import games as model
from gamehub.model.people import name_changes
from gamehub.session import games as session
from gamehub.ui import games as ui
from tests.example_game import flow, rules, screens
from tests.ui import playing as play


@pytest.fixture
def nim(monkeypatch, tmp_path):
    """As a real game would: a line in each registry, and its texts beside the others."""
    for registry, record in ((model, rules.NIM), (session, flow.NIM), (ui, screens.NIM)):
        monkeypatch.setitem(registry.GAMES.loaders, "nim", lambda record=record: record)
    for folder in (RESOURCES, Path(rules.__file__).parent):
        shutil.copytree(folder / "text", tmp_path / "resources" / "text", dirs_exist_ok=True)
    monkeypatch.setattr(text, "RESOURCES", tmp_path / "resources")


def printed(capsys, *arguments):
    capsys.readouterr()
    assert cli.main(list(map(str, arguments))) == 0
    return json.loads(capsys.readouterr().out)


def test_it_is_set_up_played_saved_and_resumed(nim, app, capsys, tmp_path):
    assert "Llévate el último palito." in app.everything_told()
    play.seat(app, "nim", ["Ana"])
    app.click("setup.start")
    assert "de 2 a 12" in app.everything_told()
    app.type("Beto")
    app.click("setup.rules")
    assert "Cada persona quita uno o dos palitos." in app.everything_told()
    app.click("common.back", "setup.start", "take:2")
    assert (app.text("status"), app.text("pile")) == ("Le toca a Beto", "Palitos: 3")

    name_changes.rename(app.store, "Beto", "Bruno")
    app.reopen()
    assert "Nim" in app.text("home.continue")
    app.click("home.continue")
    assert (app.text("status"), app.text("pile")) == ("Le toca a Bruno", "Palitos: 3")
    app.click("take:2", "take:2")
    assert "No se pueden quitar tantos." in app.everything_told()
    app.click("common.ok", "take:1", "match.next_round", "take:1", "take:1", "take:1", "take:2")
    assert (app.screen, app.session.scene().result.winners) == ("Ending", ("Ana",))

    data = "--data-dir", app.folder
    assert {"player": "Ana", "game": "nim", "played": 1, "won": 1, "group": ""} in printed(
        capsys, *data, "scores"
    )
    printed(capsys, *data, "export", tmp_path / "files")
    [file] = (tmp_path / "files").iterdir()
    assert printed(capsys, "replay", file)["scores"] == {"Ana": 2, "Bruno": 0}
    app.click("ending.rematch")
    assert app.text("status") == "Le toca a Bruno"


def test_a_saved_match_of_a_game_that_is_not_here_is_refused_by_name(nim, app):
    play.start(app, "nim", ["Ana", "Beto"])
    app.click("take:1")
    app.close()
    with pytest.MonkeyPatch.context() as without:
        for registry in (model, session, ui):
            without.delitem(registry.GAMES.loaders, "nim")
        app.open()
        app.click("home.continue")
        assert "no tiene el juego «nim»" in app.everything_told()
        app.click("common.ok", "home.scores", "tab:history")
        assert app.has("delete:1")
