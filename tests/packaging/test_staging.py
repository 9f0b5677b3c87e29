import pytest

from staging import MOST_BYTES, staged


@pytest.fixture
def dist(tmp_path):
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "app.zip").write_text("old")
    return tmp_path / "dist"


def held(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_whole_packages_replace_the_last_ones(dist, tmp_path):
    with staged(dist, tmp_path / "build") as folder:
        for name in ("app.zip", "setup.exe"):
            (folder / name).write_text("new")
    assert held(dist) == {"app.zip": "new", "setup.exe": "new"}


@pytest.mark.parametrize("stop", [SystemExit, KeyboardInterrupt, OSError])
def test_a_failed_build_leaves_the_last_packages_and_nothing_else(dist, tmp_path, stop):
    with pytest.raises(stop), staged(dist, tmp_path / "build") as folder:
        (folder / "app.zip").write_text("cut sho")
        raise stop
    assert (held(dist), held(tmp_path / "build")) == ({"app.zip": "old"}, {})


def test_one_package_that_is_too_big_holds_back_all(dist, tmp_path):
    with pytest.raises(SystemExit, match="setup"), staged(dist, tmp_path / "build") as folder:
        (folder / "app.zip").write_text("new")
        with (folder / "setup.exe").open("wb") as file:
            file.truncate(MOST_BYTES + 1)
    assert held(dist) == {"app.zip": "old"}
