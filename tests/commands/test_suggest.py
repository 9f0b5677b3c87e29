import json

from gamehub.locations import data_folder
from tests.model.playing import DATA


def game(path, secret, letters="", **options):
    moves = [{"move": "secret", "by": "Ana", "text": secret}]
    moves += [{"move": "letter", "by": "Beto", "letter": letter} for letter in letters]
    setup = {"format": 1, "game": "ahorcado", "players": ["Ana", "Beto"], "options": options}
    path.write_text(json.dumps(setup | {"moves": moves}))
    return path


def test_its_moves_can_be_added_to_the_file_until_the_round_is_won(gamehub, tmp_path):
    path = game(tmp_path / "game.json", "wheelbarrow", variant="betting")
    while (view := gamehub("replay", path).lines[0])["round_open"]:
        assert "refused" not in view
        source = json.loads(path.read_text())
        source["moves"] += gamehub("--lang", "en", "suggest", path).lines
        path.write_text(json.dumps(source))
    assert view["solver"] == "Beto"
    assert not data_folder().exists()


def test_every_file_gets_a_line(gamehub, tmp_path):
    over, other_game = (
        DATA / "games" / f"{n}.json" for n in ("classic-match", "subtexto-all-right")
    )
    playing = game(tmp_path / "game.json", "gato", "A")
    result = gamehub("--lang", "es", "suggest", over, tmp_path / "missing", other_game, playing)
    assert result.lines[:3] == [None, None, None]
    assert result.lines[3]["move"] == "letter"
    assert (result.status, len(result.errors)) == (1, 1)


def test_the_same_view_gets_the_same_move_in_any_process(program, tmp_path):
    paths = [game(tmp_path / f"{word}.json", word, "AE") for word in ("casa", "jaxa")]
    runs = [program("--lang", "es", "suggest", *paths, env={"PYTHONHASHSEED": n}) for n in "12"]
    first, *others = runs[0].lines + runs[1].lines
    assert others == [first] * 3
    assert first["letter"] not in "AE"
