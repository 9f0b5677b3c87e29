"""The step that fetches the page's library and cuts down its font."""

import json
import shutil
import socket

import pytest
from fontTools.ttLib import TTFont

import page_files
from project import ROOT


def test_the_library_is_locked_by_its_hash_and_no_registry_is_named():
    text = (ROOT / "deno.lock").read_text(encoding="utf-8")
    [(name, locked)] = json.loads(text)["npm"].items()
    assert name.startswith(f"{page_files.LIBRARY}@") and locked["integrity"].startswith("sha512-")
    assert "://" not in text


def test_the_light_font_has_spanish_in_every_weight_and_no_other_alphabet():
    font = TTFont(page_files.BUILT / "common.woff2")
    letters = set(map(chr, font.getBestCmap()))
    assert set("añÁü¿¡«»…−") < letters and "ж" not in letters
    assert [axis.axisTag for axis in font["fvar"].axes] == ["wght"]


@pytest.mark.parametrize("name", ["nacl.js", "common.woff2", ".receipt"])
def test_files_that_are_missing_are_made_again(tmp_path, name):
    folder = shutil.copytree(page_files.BUILT, tmp_path / "built")
    assert page_files.are_current(folder)
    (folder / name).unlink()
    assert not page_files.are_current(folder)


def test_a_library_that_cannot_be_fetched_is_named_and_tried_again(tmp_path, monkeypatch, capfd):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        assert not page_files.make(tmp_path)
    assert "tweetnacl could not be fetched" in capfd.readouterr().err
    assert not page_files.are_current(tmp_path) and not (tmp_path / "nacl.js").exists()
