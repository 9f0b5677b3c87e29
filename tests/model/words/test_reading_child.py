"""Files are opened in a process of their own, with caps on its time and memory."""

import ctypes
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits, read_file
from tests.model.words.lists import LIST, written, xlsx

ROOT = Path(__file__).parents[3]
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mi lista ñ.csv").write_text(written("{w};{h}"), "utf-8")
    return tmp_path / "mi lista ñ.csv"


def test_a_list_with_no_title_takes_its_files_name_and_progress_only_rises(path):
    steps = []
    reading = read_file(path, progress=steps.append)
    assert (reading.entries, reading.title) == (LIST, "mi lista ñ")
    assert steps == sorted(steps)
    assert 0 < steps[0] < steps[-1] <= 1


def test_a_script_is_run_once_and_its_folder_cannot_stand_in_for_a_library(path):
    script = path.with_name("script.py")
    script.write_text(
        f"""import pathlib, sys
sys.path[0] = {str(ROOT)!r}
from gamehub.model.words.reading import read_file
for word, hint in read_file(pathlib.Path(sys.argv[1])).entries[:1]:
    print(word)"""
    )
    path.with_name("chardet.py").write_text("raise SystemExit(3)")
    done = subprocess.run([sys.executable, script, path], capture_output=True, cwd=path.parent)
    assert done.stdout.split() == [b"faro"]


def test_paths_that_cannot_be_read(tmp_path):
    (tmp_path / "cut.xlsx").write_bytes(xlsx(Hoja=LIST)[:2000])
    cases = {"": "folder", "none": "missing", "a\0": "unreadable", "cut.xlsx": "broken"}
    for name, reason in cases.items():
        with pytest.raises(Malformed, match=f"reading.{reason}"):
            read_file(tmp_path / name)


def test_a_file_that_takes_too_long_is_refused(path, monkeypatch):
    monkeypatch.setattr(limits, "seconds_for", lambda _: 0)
    with pytest.raises(Malformed, match="too_slow"):
        read_file(path)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no cap on memory")
@pytest.mark.skipif(UNDER_WINE, reason="Wine does not hold a job to its cap on memory")
def test_a_file_that_needs_too_much_memory_is_refused(tmp_path):
    """A small deck that unpacks to two gigabytes."""
    run_of_zeros = ((128 * 1024) << 3 | 2).to_bytes(3, "little") + b"\0"
    frame = b"\x28\xb5\x2f\xfd\0\x58" + run_of_zeros * 16384 + b"\1\0\0"
    with zipfile.ZipFile(tmp_path / "deck.apkg", "w") as archive:
        archive.writestr("collection.anki21b", frame)
    with pytest.raises(Malformed, match="too_complex"):
        read_file(tmp_path / "deck.apkg")


def test_what_progress_raises_comes_out(path):
    with pytest.raises(ZeroDivisionError):
        read_file(path, progress=lambda _: 1 / 0)
