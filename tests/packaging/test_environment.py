"""A real virtual environment and the real pip, with wheels made on the spot."""

import hashlib
import os
import shutil
import subprocess
import zipfile
from dataclasses import replace

import pytest

from environment import Environment


def publish(folder, name, version):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"print({version!r})")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def pin(folder, group, name, version):
    wheel = folder / f"{name}-{version}-py3-none-any.whl"
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (folder / f"{group}.txt").write_text(f"{name}=={version} --hash=sha256:{digest}")


def version_in(venv, name):
    call = [venv.program("python"), "-I", "-m", name]
    return subprocess.run(call, capture_output=True, text=True).stdout.strip()


@pytest.fixture
def venv(tmp_path, monkeypatch):
    pins = tmp_path / "pins"
    pins.mkdir()
    for name, version in (("dice", "1"), ("dice", "2"), ("timer", "1")):
        publish(pins, name, version)
    pin(pins, "play", "dice", "1")
    pin(pins, "test", "timer", "1")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", pins.as_uri())
    return Environment(tmp_path / "mi año" / ".venv", pins)


def test_each_group_is_installed_once_and_a_failed_one_harms_no_other(venv, capfd):
    venv.provide("play")
    assert (version_in(venv, "dice"), version_in(venv, "timer")) == ("1", "")

    (venv.pins / "test.txt").write_text(f"timer==1 --hash=sha256:{'0' * 64}")
    with pytest.raises(SystemExit, match="Run this again"):
        venv.provide("play", "test")
    assert "DO NOT MATCH THE HASHES" in capfd.readouterr().err
    venv.provide("play")
    assert capfd.readouterr() == ("", "")

    pin(venv.pins, "test", "timer", "1")
    venv.provide("play", "test")
    assert (version_in(venv, "dice"), version_in(venv, "timer")) == ("1", "1")


def test_a_half_made_moved_gutted_or_outdated_environment_is_not_trusted(venv, tmp_path):
    (venv.folder / "lib").mkdir(parents=True)
    (venv.folder / "bootstrap.json").write_text('[["/cut sho')
    assert not venv.usable()
    venv.provide("play")
    assert venv.usable()

    moved = replace(venv, folder=tmp_path / "moved")
    shutil.copytree(venv.folder, moved.folder, symlinks=True)
    assert not moved.usable()

    venv.program("python").rename(tmp_path / "python")
    assert not venv.usable()
    (tmp_path / "python").rename(venv.program("python"))

    pin(venv.pins, "play", "dice", "2")
    venv.provide("play")
    assert version_in(venv, "dice") == "2"
