"""What other tests can only pretend."""

import sys

import pytest

from gamehub.model.files import FileInUse, write_whole
from gamehub.model.spreadsheet import windows_list_separator

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only on Windows")


def test_a_file_that_is_open_is_named_as_such_and_written_once_closed(tmp_path):
    (path := tmp_path / "puntos.csv").write_bytes(b"old")
    with path.open("rb"), pytest.raises(FileInUse):
        write_whole(path, b"new")
    assert [file.read_bytes() for file in tmp_path.glob("*.*")] == [b"old"]
    write_whole(path, b"new")
    assert path.read_bytes() == b"new"


def test_the_list_separator_is_that_of_the_regional_settings():
    import winreg

    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as settings:
        assert windows_list_separator() == winreg.QueryValueEx(settings, "sList")[0]
