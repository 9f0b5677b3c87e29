"""The names and the writing of users' files."""

import pytest

from gamehub.model.files import FileInUse, file_name, write_whole

WHOLE = ["Clase de 3.º", "🦊", "👩‍👩‍👧 y yo", "ليلى", "שָׁלוֹם", "小明", "हिन्दी", "¿Qué tal, Zoë"]
AWKWARD = [
    *("a/b", "a:b", "a?b", "a-b", "..", "...", "?", "*", "", "a.", "a", "\x00", "\ud800"),
    *("con", "NUL.txt", "com¹", "evil\u202efdp", "🦊" * 60, "🦊" * 61, "x" * 99, "x" * 98),
    "e" + "\u0316" * 300,
]


@pytest.mark.parametrize("text", WHOLE)
def test_any_script_stays_as_it_is(text):
    assert file_name(text) == text


def test_every_name_can_be_written_and_no_two_are_alike(tmp_path):
    for text in WHOLE + AWKWARD:
        name = file_name(text)
        assert not set(name) & set('<>:"/\\|?*\u202e') and name == name.strip(" .")
        assert name.split(".")[0].lower() not in ("", "con", "nul", "com¹")
        write_whole(tmp_path / f"{name}.json", b"")
    assert len(list(tmp_path.iterdir())) == len(WHOLE + AWKWARD)


def test_a_file_that_windows_holds_open_is_named_as_such(tmp_path, monkeypatch):
    def denied(partial, target):
        error = PermissionError(13, "Access is denied")
        error.winerror = 5
        raise error

    (path := tmp_path / "notas.csv").write_bytes(b"old")
    monkeypatch.setattr(type(path), "replace", denied)
    with pytest.raises(FileInUse):
        write_whole(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
