"""`export` keeps secrets, and `import` loses nothing."""

import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from gamehub.locations import data_folder
from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Annul, Finish, Void
from gamehub.model.storage.safety import backups
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.moves import Draw
from tests.model.playing import DATA, NAMES, WORDS, at_reveal, deal, won_by


@pytest.fixture
def store():
    opened = Store.opened(data_folder())
    with closing(opened.database):
        yield opened


@pytest.fixture
def export(gamehub, tmp_path):
    def exported(name, *options):
        result = gamehub("export", *options, tmp_path / name)
        assert result.status == 0
        [file] = (tmp_path / name).iterdir()
        return file, result

    return exported


@pytest.fixture
def elsewhere(gamehub, tmp_path):
    return lambda *call: gamehub("--lang", "en", "--data-dir", tmp_path / "elsewhere", *call)


def one_round_and_a_half(store):
    match = Match.begin(store, "ahorcado", ("Ana", "Beto"), {})
    match.play(Secret("Ana", "ballena"), Void(), Secret("Ana", "sol"), Solve("Beto", "sol"))
    match.play(Secret("Beto", "ballena", "vive en el mar"), Letter("Ana", "X"))
    return match


def test_an_open_secret_is_left_out_and_the_output_says_so(store, export):
    one_round_and_a_half(store)
    file, result = export("public")
    assert [move.get("text") for move in json.loads(file.read_bytes())["moves"]] == ["sol", "sol"]
    assert result.lines == [{"exported": 1, "secrets_left_out": 1}] and "--whole" in result.error
    file, result = export("whole", "--whole")
    assert (file.read_text("utf-8").count("ballena"), result.error) == (2, "")


@pytest.mark.parametrize("revealing", [True, False])
def test_nobodys_word_is_written_before_its_reveal_ends(store, export, revealing):
    if revealing:
        at_reveal(store, rounds=1).reveal_up_to(2)
    else:
        match = Match.begin(store, "subtexto", NAMES[:4], {})
        match.play(deal(match.view()))
    assert not [word for word in WORDS if word in export("public")[0].read_text("utf-8")]


def test_a_lessons_words_to_come_are_left_out_until_a_whole_copy_brings_them(
    store, export, elsewhere
):
    options = {"moderator": "app", "words": {"only": ["ballena", "jirafa"]}}
    Match.begin(store, "ahorcado", ("Ana",), options)
    public, whole = export("public")[0], export("whole", "--whole")[0]
    assert "ballena" not in public.read_text("utf-8")
    assert elsewhere("import", public, whole, public).lines == [
        {"added": 1, "extended": 1, "already_there": 1, "refused": 0}
    ]


def test_a_finished_match_is_written_whole(store, export):
    one_round_and_a_half(store).play(Finish())
    (public, result), (whole, _) = export("public"), export("whole", "--whole")
    assert (public.read_bytes(), result.lines) == (whole.read_bytes(), [{"exported": 1}])


@pytest.mark.parametrize("options", [(), ("--whole",)])
def test_a_longer_copy_extends_the_match_and_a_shorter_changes_nothing(
    store, gamehub, export, elsewhere, tmp_path, options
):
    match = one_round_and_a_half(store)
    early = export("early", *options)[0]
    match.play(Solve("Ana", "ballena"), Finish())
    late = export("late")[0]
    elsewhere("import", early)
    result = elsewhere("import", late)
    assert (result.status, result.lines[0]["extended"]) == (0, 1)
    assert elsewhere("import", early).lines == [{"added": 0, "already_there": 1, "refused": 0}]
    assert elsewhere("scores").lines == gamehub("scores").lines != [[]]
    elsewhere("export", tmp_path / "again")
    moves = [json.loads(f.read_bytes())["moves"] for f in (late, tmp_path / "again" / late.name)]
    assert moves[0] == moves[1]


@pytest.mark.parametrize(
    ("old", "new"), [('"sol"', '"sal"'), ("Beto", "Berta"), ("{}", '{"hint_rule": "on-request"}')]
)
def test_a_copy_that_differs_is_refused_by_name(store, gamehub, export, old, new):
    won_by(store, "Ana", "Beto")
    file, _ = export("out")
    same = file.read_text("utf-8")
    (other := file.with_name("other.json")).write_text(same.replace(old, new), "utf-8")
    result = gamehub("import", other)
    assert (result.status, result.lines) == (1, [{"added": 0, "already_there": 0, "refused": 1}])
    assert "other.json" in result.error and "Beto, Ana" in result.error
    assert export("after")[0].read_text("utf-8") == same


def test_a_copy_that_was_only_typed_otherwise_is_the_same(store, gamehub, export):
    one_round_and_a_half(store)
    file, _ = export("out", "--whole")
    file.write_text(file.read_text("utf-8").replace("Ana", " ANA").replace('"X"', '"x"'), "utf-8")
    assert gamehub("import", file).lines == [{"added": 0, "already_there": 1, "refused": 0}]


def test_extending_keeps_a_drawing_in_progress(store, export, elsewhere, tmp_path):
    match = Match.begin(store, "subtexto", NAMES[:4], {})
    match.play(deal(match.view()))
    elsewhere("import", export("early", "--whole")[0])
    there = Store.opened(tmp_path / "elsewhere")
    with closing(there.database):
        for name in ("Ana", "Beto"):
            Match(there, 1).draft(name, "strokes").add("clear")
        match.play(Draw("Ana"))
        elsewhere("import", export("late", "--whole")[0])
        drafts = [Match(there, 1).draft(name, "strokes").steps() for name in ("Ana", "Beto")]
    assert drafts == [[], ["clear"]]


def calls_of(tmp_path, *arguments):
    """The syncs, renames, deletions and output of the program, in order."""
    log, kinds = tmp_path / "calls", "trace=fsync,rename,renameat,renameat2,unlink,unlinkat,write"
    trace = ["strace", "-y", "-o", log, "-e", kinds]
    if (
        not shutil.which("strace")
        or subprocess.run([*trace, "true"], capture_output=True).returncode
    ):
        pytest.skip("needs strace, and leave to use it")
    program = [sys.executable, "-m", "gamehub", *arguments]
    subprocess.run([*trace, *program], cwd=DATA.parents[1], check=True, capture_output=True)
    return log.read_text().splitlines()


def in_order(calls, *expected):
    left = iter(calls)
    return all(any(kind in call and text in call for call in left) for kind, text in expected)


def test_an_export_and_its_folder_are_synced_before_it_is_reported(store, tmp_path):
    won_by(store, "Ana", "Beto")
    assert in_order(
        calls_of(tmp_path, "export", tmp_path / "stick"),
        ("fsync", f"<{tmp_path}>"),
        ("fsync", ".part>"),
        ("rename", ".json"),
        ("fsync", "stick>"),
        ("write", "exported"),
    )


def test_a_backup_is_synced_before_older_ones_are_thinned(store, tmp_path):
    for _ in range(7):
        won_by(store, "Ana", "Beto")
        backups.rotate(data_folder())
    assert in_order(
        calls_of(tmp_path, "import", DATA / "games" / "classic-match.json"),
        ("fsync", ".part>"),
        ("rename", "automatic.db"),
        ("fsync", "backups>"),
        ("unlink", "automatic.db"),
    )


def test_a_copy_that_goes_on_from_a_round_annulled_here_is_refused(
    store, export, elsewhere, tmp_path
):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "sol"), Solve("Beto", "sol"))
    elsewhere("import", export("early")[0])
    there = Store.opened(tmp_path / "elsewhere")
    with closing(there.database):
        Match(there, 1).play(Annul())
        match.play(Secret("Beto", "mar"), Solve("Ana", "mar"))
        result = elsewhere("import", export("late")[0])
        assert result.status == 1 and "0 in the saved one, and 2 in the file" in result.error
        assert Match(there, 1).view().scores == {"Ana": 0, "Beto": 0}
    assert elsewhere("export", tmp_path / "late").lines == [{"exported": 0, "refused": 1}]


def test_an_export_never_overwrites_a_file_that_goes_further(store, export, elsewhere):
    match = Match.begin(store, "ahorcado", NAMES[:2], {})
    match.play(Secret("Ana", "sol"), Solve("Beto", "sol"))
    elsewhere("import", export("stick")[0])
    match.play(Secret("Beto", "mar"), Solve("Ana", "mar"))
    file = export("stick")[0]
    further, result = file.read_bytes(), elsewhere("export", file.parent)
    assert (result.status, result.lines) == (1, [{"exported": 0, "refused": 1}])
    assert file.read_bytes() == further and file.name in result.error


def test_teams_replay_as_seats_and_score_as_their_members(gamehub, tmp_path):
    game = {"format": 1, "game": "ahorcado", "players": ["Rojos", "Azules"]}
    game["options"] = {"teams": {"Rojos": ["Ana", "Beto"], "Azules": ["Carla"]}}
    moves = Secret("Rojos", "sol"), Solve("Azules", "sol"), Finish()
    game["moves"] = [move.to_json() for move in moves]
    (file := tmp_path / "teams.json").write_text(json.dumps(game))
    assert gamehub("replay", file).lines[-1]["winners"] == ["Azules"]
    assert gamehub("import", file).status == 0
    scores = gamehub("scores").output
    assert all(name in scores for name in ("Ana", "Beto", "Carla"))
    assert "Rojos" not in scores and "Azules" not in scores

    game["options"]["teams"]["Azules"].append("ana")
    file.write_text(json.dumps(game))
    refused = gamehub("replay", file)
    assert refused.status != 0 and "Rojos" in refused.error
