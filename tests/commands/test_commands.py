import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest

from gamehub.locations import data_folder
from gamehub.model.ahorcado.moves import Letter, Secret
from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from tests.model.playing import DATA, NAMES, at_reveal, deal, scribble
from tests.model.stored import match_numbers

GAMES = DATA / "games"
EXAMPLES = sorted(path for path in GAMES.glob("*.json") if ".expected" not in path.name)
FINISHED, REFUSED = GAMES / "classic-match.json", GAMES / "classic-repeat-refused.json"
SCORES = [
    {"player": "Ana", "game": "ahorcado", "played": 1, "won": 1, "group": ""},
    {"player": "Beto", "game": "ahorcado", "played": 1, "won": 0, "group": ""},
]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_worked_examples(gamehub, path):
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())
    result = gamehub("replay", path)
    [line] = result.lines
    if "refused" in line:
        assert line["refused"].pop("reason")
    assert {name: line[name] for name in expected} == expected
    assert result.status == len(result.errors) == ("refused" in expected)
    assert not data_folder().exists()


def test_replay_prints_a_line_for_every_file(gamehub, tmp_path):
    # Either would break the error's line. Windows allows only the first in a name.
    missing = tmp_path / ("no\u2028file" if sys.platform == "win32" else "no\nfile")
    result = gamehub("--lang", "en", "replay", missing, tmp_path, FINISHED)
    assert (result.status, len(result.errors)) == (1, 2)
    assert result.lines[0] == {"refused": {"move": 0, "reason": "The file does not exist."}}
    assert (list(result.lines[1]), result.lines[2]["over"]) == (["refused"], True)


def test_replay_tells_a_player_only_their_own_word(gamehub, tmp_path):
    game = json.loads((GAMES / "subtexto-all-right.json").read_bytes())
    (path := tmp_path / "open.json").write_text(json.dumps(game | {"moves": game["moves"][:-1]}))
    words = game["moves"][0]["words"]
    assert not any(word in gamehub("replay", path).output for word in words.values())
    rest = []
    for name in ("Beto", "Carla"):  # Carla is the partner.
        [line] = gamehub("replay", "--as", name.upper(), path).lines
        assert (line.pop("word"), line.pop("own_letter") in "BC") == (words[name], True)
        rest.append(line)
    assert rest == gamehub("replay", path, path).lines
    assert gamehub("replay", "--as", "Zoe", path).status == 1


def test_import_goes_on_past_a_refused_file_and_adds_nothing_twice(gamehub):
    result = gamehub("import", REFUSED, FINISHED, FINISHED, GAMES / "betting-hit.json")
    assert (result.status, len(result.errors)) == (1, 1)
    assert result.lines == [{"added": 2, "already_there": 1, "refused": 1}]
    assert gamehub("import", FINISHED).status == 0
    assert gamehub("scores").lines == [SCORES]


def test_export_and_import_keep_everything_drawings_and_open_rounds_too(gamehub, tmp_path):
    match = at_reveal(Store.opened(data_folder()))
    match.play(deal(match.view()))
    gamehub("import", *EXAMPLES)
    first, second, elsewhere = tmp_path / "a" / "b", tmp_path / "c", tmp_path / "elsewhere"
    assert gamehub("export", "--whole", first).lines == [{"exported": 13}]
    files = sorted(first.iterdir())
    assert gamehub("import", *files).lines[0]["added"] == 0
    assert gamehub("--data-dir", elsewhere, "import", *files).lines[0]["added"] == 13
    gamehub("--data-dir", elsewhere, "export", "--whole", second)
    assert [(second / file.name).read_bytes() for file in files] == [*map(Path.read_bytes, files)]
    assert gamehub("--data-dir", elsewhere, "scores") == gamehub("scores")
    store = Store.opened(elsewhere)
    copies = [Match(store, number) for number in match_numbers(store)]
    [copy] = [other for other in copies if other.view("Ana") == match.view("Ana")]
    assert next(copy.rounds_seen()).latest.layout.lettered["C"] == scribble(3)


def test_reading_commands_make_no_data(gamehub, tmp_path):
    assert gamehub("scores").lines == [[]]
    assert gamehub("export", tmp_path / "out").status == 0
    assert not data_folder().exists()


@pytest.mark.parametrize(("game", "field"), [("ahorcado", "category"), ("subtexto", "level")])
def test_built_in_words(gamehub, game, field):
    es, en = (gamehub("--lang", code, "words", "--builtin", game).lines[0] for code in ("es", "en"))
    assert es != en and es["skipped"] == [] and len(es["entries"]) >= 575
    assert all({"word", "hint", field} <= set(entry) for entry in es["entries"] + en["entries"])


def test_subtextos_words_name_their_clues(gamehub):
    entries = gamehub("--lang", "es", "words", "--builtin", "subtexto").lines[0]["entries"]
    clues = {entry["word"]: entry["clues"] for entry in entries}
    assert "suitcase" in clues["avión"] and sum(len(one) >= 3 for one in clues.values()) >= 300


def test_a_word_list(gamehub, tmp_path):
    (path := tmp_path / "list.csv").write_text("word,hint\nsol,Da luz\n123,x\nel mar,\n")
    [line] = gamehub("words", path).lines
    assert line["entries"] == [
        {"word": "sol", "hint": "Da luz", "secret": "sol", "accept": []},
        {"word": "el mar", "hint": "", "secret": "mar", "accept": ["el mar"], "before": "el"},
    ]
    assert line["doubts"] == []
    assert [(row["row"], bool(row["reason"])) for row in line["skipped"]] == [(3, True)]


def test_a_doubt_about_a_word_list_is_a_sentence(gamehub, tmp_path):
    (path := tmp_path / "list.csv").write_text("palabra,word\nsol,sun\nmar,sea\n")
    [line] = gamehub("--lang", "es", "words", path).lines
    assert line["doubts"] == ["¿Son «palabra, word» los nombres de las columnas?"]


@pytest.mark.parametrize(
    "call",
    ["nonsense", "replay", "--lang fr scores", "--lang", "words", "words a --builtin subtexto"],
)
def test_a_wrong_call_is_status_2(gamehub, call):
    result = gamehub(*call.split())
    assert (result.status, result.output, len(result.errors)) == (2, "", 1)


def test_help_and_version(gamehub):
    assert "opens the window" in " ".join(gamehub("--lang", "en", "--help").output.split())
    assert gamehub("--version").output.startswith("GameHub 2.")


def test_trouble_is_one_line_and_status_1(gamehub, tmp_path):
    (damaged := tmp_path / "gamehub.db").write_bytes(b"not a database" * 99)
    for call in (
        ("words", tmp_path / "missing.csv"),
        ("export", damaged),
        ("--data-dir", damaged, "import", FINISHED),
        ("--data-dir", tmp_path, "import", FINISHED),
        ("--data-dir", tmp_path, "scores"),
    ):
        result = gamehub("--lang", "en", *call)
        assert (result.status, result.output, len(result.errors)) == (1, "", 1)
        assert "unexpected" not in result.error
    assert damaged.read_bytes() == b"not a database" * 99


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_gives_no_traceback(program):
    with Path("/dev/full").open("wb") as full:
        result = program("scores", stdout=full)
    assert (result.status, len(result.errors)) == (1, 1)


def test_a_reader_that_has_left_gets_no_complaint(program):
    reader, writer = os.pipe()
    os.close(reader)
    assert program("words", "--builtin", "ahorcado", stdout=writer) == (1, "", "")
    os.close(writer)


def test_no_command_imports_qt(program, tmp_path):
    for call in (
        ("replay", FINISHED),
        ("import", FINISHED),
        ("export", tmp_path),
        ("words", DATA / "lists" / "libreoffice.xlsx"),
    ):
        result = program(*call, env={"PYTHONPROFILEIMPORTTIME": "1"})
        assert (result.status, "gamehub.model" in result.error) == (0, True)
        assert "PySide6" not in result.error


@pytest.mark.skipif(sys.platform != "linux", reason="the C locale means ASCII only on Linux")
def test_accents_and_spaces_under_the_c_locale(program, tmp_path):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env["GAMEHUB_DATA_DIR"] = str(folder := tmp_path / "Año 100% ¿mío? #1")
    path = tmp_path / "partida de Inés.json"
    path.write_bytes(FINISHED.read_bytes().replace(b"Ana", "Inés".encode()))
    assert program("import", path, env=env).status == 0
    assert '"Inés"' in program("scores", env=env).output
    assert program("replay", "--as", "INÉS", path, env=env).lines[0]["winners"] == ["Inés"]
    assert len(list(folder.glob("backups/*.db"))) == 1


def test_commands_run_beside_an_open_match(program, tmp_path):
    store = Store.opened(data_folder())
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "sol"))
    calls = [("import", FINISHED), ("import", FINISHED), ("export", tmp_path / "out")]
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(program, *call) for call in calls]
        while wait(running, timeout=0.01).not_done:
            match.draft("Beto", "attempt").replace("so")
    assert [job.result().status for job in running] == [0, 0, 0]
    match.play(Letter("Beto", "S"))
    assert program("scores").lines == [SCORES]
    assert Match(Store.opened(data_folder()), match.number).view().latest.board == "s__"
