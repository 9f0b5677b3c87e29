"""Circles through the commands."""

import json
from contextlib import closing

from gamehub.locations import data_folder
from gamehub.model.storage.store import Store
from tests.model.playing import DATA

WON = json.loads((DATA / "games" / "classic-match.json").read_text(encoding="utf-8"))


def game(folder, identity):
    (path := folder / f"{identity}.json").write_text(json.dumps(WON | {"id": identity}))
    return path


def played_by_ana(result):
    return {row["group"]: row["played"] for row in result.lines[0] if row["player"] == "Ana"}


def test_a_match_lands_in_the_group_named_or_else_the_current_one(gamehub, tmp_path):
    gamehub("import", game(tmp_path, "a"))
    gamehub("import", "--group", "3.º A", game(tmp_path, "a"), game(tmp_path, "b"))
    assert played_by_ana(gamehub("scores")) == {"": 1, "3.º A": 1}
    store = Store.opened(data_folder())
    with closing(store.database):
        store.circles.choose(store.circles.called("3.º a"))
    gamehub("import", game(tmp_path, "c"))
    assert played_by_ana(gamehub("scores")) == {"": 1, "3.º A": 2}
    too_long = gamehub("--lang", "en", "import", "--group", "x" * 41, game(tmp_path, "d"))
    assert too_long.status == 1 and "40 characters" in too_long.error


def test_groups_move_to_another_computer_and_one_alone_is_not_named(gamehub, tmp_path):
    gamehub("import", "--group", "Familia", game(tmp_path, "a"))
    gamehub("export", tmp_path / "one")
    assert ["group" in json.loads(p.read_bytes()) for p in (tmp_path / "one").iterdir()] == [False]
    gamehub("import", "--group", "", game(tmp_path, "b"), game(tmp_path, "c"))
    assert gamehub("export", tmp_path / "all").lines == [{"exported": 3}]
    elsewhere = "--data-dir", tmp_path / "elsewhere"
    gamehub(*elsewhere, "import", *(tmp_path / "all").iterdir())
    assert played_by_ana(gamehub(*elsewhere, "scores")) == {"Familia": 1, "": 2}
