import csv
import json
import time

import pytest

from gamehub.model.people import name_changes
from tests.ui import playing as play
from tests.ui.driver import Key


def won_by(app, winner, loser):
    play.start(app, "ahorcado", [loser, winner])
    play.set_secret(app, "sol")
    app.type("sol")
    play.finish(app)
    app.click("ending.home")


def save(app, path, *clicks):
    app.click(*clicks)
    app.choose_file(path)
    assert app.text("title") == "Guardado"
    app.click("common.ok")


def wins(app):
    return {row.player: row.won for row in app.store.players.standings()}


def test_a_match_is_deleted_only_after_a_confirmation(app):
    won_by(app, "Ana", "Beto")
    app.click("home.scores")
    assert app.text("ahorcado:Ana") == "Ana: ganadas 1, jugadas 1"
    app.click("tab:history", "delete:1")
    app.press(Key.Key_Return)
    app.click("common.cancel")
    assert app.text("match:1") == "Ahorcado · ¡Victoria para Ana!"
    app.click("delete:1", "common.delete")
    assert (app.has("match:1"), wins(app)) == (False, {})


def test_several_unfinished_matches_wait_at_once(app):
    for secret in ("sol", "mariposa"):
        play.start(app, "ahorcado", ["Ana", "Beto"])
        play.set_secret(app, secret)
        play.from_menu(app, "match.go_home")
    app.click("home.others", "open:1")
    assert app.text("board").startswith("3 letras")


def test_players_are_renamed_merged_and_removed_with_their_history(app):
    won_by(app, "Ana", "Beto")
    won_by(app, "Anita", "Beto")
    app.click("home.scores", "ahorcado:Anita", "scores.merge")
    assert not app.has("player:Beto")
    app.click("player:Ana", "scores.merge_now", "scores.rename")
    app.type("beto")
    app.press(Key.Key_Return)
    assert "Ya hay alguien" in app.text("problem")
    app.fill("common.name", "Ana María")
    app.click("common.save")
    assert app.text("record") == "Ahorcado: ganadas 2 de 2"
    assert app.text("chart").endswith(": 1, 1")
    app.click("common.back", "ahorcado:Beto", "scores.remove", "scores.remove_now", "tab:history")
    assert wins(app) == {"Ana María": 2}
    assert "Beto" not in app.everything_told()


def test_everything_is_backed_up_and_restored(app, tmp_path):
    won_by(app, "Ana", "Beto")
    save(app, tmp_path / "copia", "home.settings", "theme:dark", "data.back_up")
    app.click("theme:light", "common.back")
    won_by(app, "Beto", "Ana")
    app.window.wait_for_backup()
    app.click("home.settings", "data.restore", "data.other_file")
    app.choose_file(tmp_path / "copia.db")
    app.click("data.restore_now", "common.ok")
    assert (wins(app), app.store.settings.get("theme", "")) == ({"Ana": 1, "Beto": 0}, "dark")


def test_the_apps_own_backups_are_chosen_by_date_and_a_restore_can_be_undone(app, tmp_path):
    won_by(app, "Ana", "Beto")
    app.reopen()
    won_by(app, "Beto", "Ana")
    app.window.wait_for_backup()
    app.click("home.settings", "data.restore")
    oldest = len(list(app.folder.glob("backups/*.db"))) - 1
    app.click(f"backup:{oldest}", "data.restore_now", "common.ok")
    assert wins(app) == {"Ana": 1, "Beto": 0}
    app.window.wait_for_backup()
    app.click("home.settings", "data.restore")
    details = [app.find(f"backup:{n}").accessibleDescription() for n in (0, 1)]
    assert details == ["1 partida · Automática", "2 partidas · Antes de recuperar otra copia"]
    app.click("backup:1", "data.restore_now", "common.ok")
    assert wins(app) == {"Ana": 1, "Beto": 1}


def test_a_backup_that_cannot_be_read_is_listed_with_no_count_and_refused(app):
    won_by(app, "Ana", "Beto")
    app.window.wait_for_backup()
    for backup in app.folder.glob("backups/*.db"):
        backup.write_bytes(backup.read_bytes()[:50])
    app.click("home.settings", "data.restore")
    assert app.find("backup:0").accessibleDescription() == "Automática"
    app.click("backup:0")
    assert "dañado" in app.text("body")


@pytest.mark.parametrize(
    ("name", "cause"), [("otro.db", "no es una copia"), ("otro.json", "no es JSON válido")]
)
def test_a_wrong_file_is_refused_and_changes_nothing(app, tmp_path, name, cause):
    won_by(app, "Ana", "Beto")
    (tmp_path / name).write_text("esto es otra cosa\n" * 100)
    app.drop(tmp_path / name)
    assert cause in app.text("body")
    assert wins(app) == {"Ana": 1, "Beto": 0}


def test_an_exported_match_stops_before_the_open_round_and_opens_again(app, tmp_path):
    play.start(app, "ahorcado", ["Ana", "Beto"])
    play.set_secret(app, "sol")
    app.type("sol")
    app.click("match.next_round")
    play.set_secret(app, "mariposa")
    play.from_menu(app, "match.go_home")
    file = tmp_path / "partida.json"
    save(app, file, "home.scores", "tab:history", "export:1")
    assert "mariposa" not in file.read_text(encoding="utf-8")
    assert len(json.loads(file.read_bytes())["moves"]) == 4
    app.click("delete:1", "common.delete", "common.back", "home.settings", "data.open_match")
    app.choose_file(file)
    assert app.text("board") == "sol"
    app.drop(file)
    assert app.text("title") == "Esa partida ya estaba guardada"


def test_no_name_in_the_exported_scores_is_a_formula(app, tmp_path):
    won_by(app, "=1+1", "Íñigo")
    save(app, tmp_path / "puntos.csv", "home.settings", "data.export_scores")
    text = (tmp_path / "puntos.csv").read_text(encoding="utf-8-sig")
    assert list(csv.reader(text.replace(";", ",").splitlines())) == [
        ["Persona", "Juego", "Jugadas", "Ganadas"],
        ["'=1+1", "Ahorcado", "1", "1"],
        ["Íñigo", "Ahorcado", "1", "0"],
    ]


def test_long_work_shows_a_bar_and_cancelling_changes_nothing(app, monkeypatch):
    won_by(app, "Ana", "Beto")

    def held_up(store, old, new, report, rename=name_changes.rename):
        def never_further(done, total):
            while True:
                report(1, 4)
                time.sleep(0.005)

        return rename(store, old, new, never_further)

    monkeypatch.setattr(name_changes, "rename", held_up)
    app.click("home.scores", "ahorcado:Ana", "scores.rename")
    app.type("Alba")
    app.patient = False
    app.click("common.save")
    while not (app.has("percent") and app.text("percent") == "25%"):
        app.settle()
    app.patient = True
    app.click("common.cancel")
    assert (app.screen, wins(app)) == ("Rename", {"Ana": 1, "Beto": 0})


def test_a_dropped_json_file_may_be_a_word_list(app, tmp_path):
    (path := tmp_path / "lista.json").write_text('{"game": "un juego", "sol": "Da luz"}')
    app.drop(path)
    assert "Da luz" in app.everything_told()
