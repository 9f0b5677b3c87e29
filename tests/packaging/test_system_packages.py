"""Stand-ins for apt, dpkg and sudo note their calls, so nothing is really installed."""

import os
import sys

import pytest

import system_packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs them")

ABSENT = {"libabsent.so.0": "libglib2.0-0"}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Sets up a Debian whose programs exit as told, and gives the file of their calls."""
    calls = tmp_path / "calls"
    calls.touch()

    def set_up(user, **statuses):
        (tmp_path / "env").symlink_to("/usr/bin/env")
        for name, status in ({"apt_get": 0, "dpkg_query": 1} | statuses).items():
            program = tmp_path / name.replace("_", "-")
            program.write_text(f'#!/bin/sh\necho {program.name} "$@" >> "{calls}"\nexit {status}')
            program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        monkeypatch.setattr(os, "isatty", lambda _: False)
        monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": "debian"})
        return calls

    return set_up


def test_nothing_is_run_or_said_when_nothing_is_missing(machine, capfd):
    calls = machine(user=0)
    system_packages.provide(system_packages.OFFSCREEN)
    assert (calls.read_text(), capfd.readouterr().err) == ("", "")


@pytest.mark.parametrize(("found", "name"), [(1, "libglib2.0-0"), (0, "libglib2.0-0t64")])
def test_root_is_told_and_gets_the_name_that_its_release_uses(machine, capfd, found, name):
    calls = machine(user=0, dpkg_query=found)
    system_packages.provide(ABSENT)
    assert name in capfd.readouterr().err.split()
    last = calls.read_text().splitlines()[-1].split()
    assert last[:2] == ["apt-get", "install"]
    assert name in last


def test_sudo_is_used_where_it_asks_for_no_password(machine):
    calls = machine(user=1000, sudo=0)
    system_packages.provide(ABSENT)
    assert calls.read_text().splitlines()[-1].startswith("sudo env")


@pytest.mark.parametrize("sudo", [{}, {"sudo": 1}])
def test_without_the_right_to_install_one_command_covers_it_all(machine, monkeypatch, sudo):
    calls = machine(user=1000, **sudo)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit) as stop:
        system_packages.provide(ABSENT, venv=True)
    (command,) = (line for line in str(stop.value).splitlines() if "apt-get" in line)
    assert "libglib2.0-0" in command
    assert f"python3.{sys.version_info.minor}-venv" in command
    assert "apt-get" not in calls.read_text()


def test_tools_that_cannot_be_installed_are_named_and_stop_nothing(machine, capfd):
    machine(user=1000)
    system_packages.offer({"chromium": "chromium"})
    assert "--no-install-recommends chromium" in capfd.readouterr().err


def test_a_failed_install_stops_with_the_command(machine):
    machine(user=0, apt_get=100)
    with pytest.raises(SystemExit, match="apt-get install"):
        system_packages.provide(ABSENT)


def test_another_linux_is_told_what_is_missing(machine, monkeypatch, capfd):
    calls = machine(user=0)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": "fedora"})
    system_packages.provide(ABSENT)
    assert "libabsent.so.0" in capfd.readouterr().err
    assert calls.read_text() == ""
