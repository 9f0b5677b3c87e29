"""Only its owner can read the data folder."""

import os

import pytest

from tests.model.playing import DATA

GAME = DATA / "games" / "classic-match.json"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows gives each account its own")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    return [path.name for path in (folder, *folder.rglob("*")) if path.stat().st_mode & 0o077]


def test_a_new_folder_and_all_in_it_are_private(gamehub, tmp_path):
    gamehub("--data-dir", tmp_path / "new", "import", GAME)
    assert list((tmp_path / "new").glob("backups/*.db"))
    assert open_to_others(tmp_path / "new") == []


def test_the_default_folder_of_an_older_release_is_tightened(gamehub, tmp_path, monkeypatch):
    monkeypatch.delenv("GAMEHUB_DATA_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    gamehub("import", GAME)
    for path in (folder := tmp_path / "GameHub", *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    assert gamehub("scores").lines[0]
    assert open_to_others(folder) == []


def test_a_chosen_folder_keeps_its_permissions_and_an_export_has_the_usual(gamehub, tmp_path):
    (chosen := tmp_path / "chosen").mkdir()
    gamehub("--data-dir", chosen, "import", GAME)
    assert open_to_others(chosen) == ["chosen"]
    gamehub("--data-dir", chosen, "export", tmp_path / "out")
    assert len(open_to_others(tmp_path / "out")) == 2
