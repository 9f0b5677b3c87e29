"""The commands, on data that is lost, damaged or very large."""

import os
import shutil
from contextlib import closing

import pytest

from gamehub.locations import data_folder
from gamehub.model.engine import game_file
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Void
from gamehub.model.ink.drawing import Drawing, Stroke
from gamehub.model.storage.safety import backups
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Draw
from tests.model.playing import DATA, NAMES, deal, refused, won_by
from tests.model.stored import read_game

GAMES = [DATA / "games" / f"{name}.json" for name in ("classic-match", "subtexto-all-right")]
ANOTHER = DATA / "games" / "betting-hit.json"


@pytest.mark.parametrize("lose", [os.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_database_is_named_with_its_backup(gamehub, tmp_path, lose):
    gamehub("import", *GAMES)
    [backup] = backups.newest_first(data_folder())
    lose(data_folder() / "gamehub.db")
    for call in (("import", ANOTHER), ("scores",), ("export", tmp_path / "out")):
        result = gamehub(*call)
        assert (result.status, result.output) == (1, "")
        assert result.error.endswith(f"{backup}\n")
    shutil.copy(backup, data_folder() / "gamehub.db")
    assert gamehub("export", tmp_path / "out") == (0, '{"exported": 2}\n', "")


@pytest.mark.parametrize("checked_at_opening", [0, 2**22])
def test_a_damaged_match_is_named_and_the_rest_serves(
    gamehub, tmp_path, monkeypatch, checked_at_opening
):
    monkeypatch.setattr("gamehub.model.storage.database.CHECKED_AT_OPENING", checked_at_opening)
    gamehub("import", *GAMES)
    scores, good = gamehub("scores").output, backups.newest_first(data_folder())
    path = data_folder() / "gamehub.db"
    path.write_bytes(path.read_bytes().replace(b'"move":"secret"', b'"move":"secreu"', 1))
    result = gamehub("--lang", "en", "export", tmp_path / "out")
    assert (result.status, result.lines) == (1, [{"exported": 1}])
    assert "The match of Ana, Beto is damaged" in result.error
    assert gamehub("scores")[:2] == (1, scores)
    assert gamehub("import", ANOTHER).lines[0]["added"] == 1
    assert backups.newest_first(data_folder()) == good


def test_a_journal_that_lost_moves_is_told(gamehub, tmp_path):
    store = Store.opened(data_folder())
    with closing(store.database):
        won_by(store, "Ana", "Beto")
        crashed = shutil.copytree(data_folder(), tmp_path / "crashed")
    os.truncate(journal := crashed / "gamehub.db-wal", journal.stat().st_size - 1)
    assert "went back" in gamehub("--lang", "en", "--data-dir", crashed, "scores").error


@pytest.mark.slow
def test_a_match_past_a_files_size_is_imported_as_it_was_exported(gamehub, tmp_path):
    store, ink = Store.opened(data_folder()), Drawing((Stroke.through([(1, 2, 3)] * 300_000),))
    with closing(store.database):
        match = Match.begin(store, "subtexto", NAMES[:4], {})
        for _ in range(4):
            match.play(deal(match.view()), *(Draw(name, ink) for name in NAMES[:4]), Void())
    gamehub("export", "--whole", tmp_path / "first")
    [first] = (tmp_path / "first").iterdir()
    assert first.stat().st_size > game_file.MOST_MEGABYTES * 2**20
    assert gamehub("--data-dir", tmp_path / "other", "import", first).status == 0
    gamehub("--data-dir", tmp_path / "other", "export", "--whole", tmp_path / "second")
    assert (tmp_path / "second" / first.name).read_bytes() == first.read_bytes()


@pytest.mark.parametrize(
    "saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
def test_so_is_one_of_very_many_strokes_and_each_move_has_the_limits(monkeypatch, saved):
    record = game_file.read_game_file(GAMES[1])
    data = saved(game_file.game_file_bytes(record))
    monkeypatch.setattr(game_file, "MOST_PARTS", 30)
    assert list(read_game(data).moves) == record.moves
    with refused("file_too_many_parts"):
        read_game(data[:-5])
    with refused("file_too_many_parts"):
        read_game(data.replace(b'"vote"', b'"vote"' + b',"a":1' * 30)).replay()
