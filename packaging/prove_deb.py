"""Proves the .deb on a bare Debian with no Python: install, play, upgrade, remove. Needs root.

Screenshots of the run are left in build/proof/.
"""

import argparse
import configparser
import json
import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import rounds
from bare_system import BareSystem, own_suite
from desktop import TOOLS, Desktop, running
from project import BUILD, output, require, say

_DATA = ".local/share/GameHub"


def _field(package: Path, name: str) -> str:
    return output("dpkg-deb", "--field", package, name).strip()


def _install(system: BareSystem, package: Path) -> None:
    say(f"Installing version {_field(package, 'Version')}")
    system.install(package)
    installed = system.as_root("dpkg-query", "--show").splitlines()
    wanted = f"{_field(package, 'Package')}\t{_field(package, 'Version')}"
    require(wanted in installed, f"dpkg does not list {wanted}.")
    pythons = [line for line in installed if "python" in line]
    require(not pythons, f"The system was meant to have no Python, but has {pythons}.")


@contextmanager
def _window(system: BareSystem, desktop: Desktop) -> Iterator[None]:
    """Opens the app as a menu would, and closes it as a player would."""
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(system.root / "usr/share/applications/gamehub.desktop", encoding="utf-8")
    command = shlex.split(entry["Desktop Entry"]["Exec"])
    with running(*system.player_call(f"DISPLAY={desktop.display}", *command)) as app:
        try:
            desktop.wait_for_window("GameHub")
            yield
        finally:
            desktop.photograph("last")
        desktop.press("alt+F4")
        require(app.wait(30) == 0, f"The app closed with status {app.returncode}.")
    log = system.home / _DATA / "errors.log"
    if log.exists():
        raise SystemExit(f"The app logged an error:\n{log.read_text(encoding='utf-8')}")


def _saved(system: BareSystem) -> tuple[Any, list[Any]]:
    """The scores, and every match as a game file."""
    folder = system.home / "exported"
    shutil.rmtree(folder, ignore_errors=True)
    system.as_player("gamehub", "export", f"/{folder.relative_to(system.root)}")
    matches = [json.loads(path.read_bytes()) for path in sorted(folder.iterdir())]
    return json.loads(system.as_player("gamehub", "scores")), matches


def _next_version(package: Path, folder: Path) -> Path:
    output("dpkg-deb", "--raw-extract", package, folder)
    control, old = folder / "DEBIAN" / "control", f"Version: {_field(package, 'Version')}"
    control.write_bytes(control.read_bytes().replace(old.encode(), f"{old}.1".encode()))
    output("dpkg-deb", "-Znone", "--build", folder)
    return folder.with_suffix(".deb")


def _remove(system: BareSystem, package: Path) -> None:
    say("Removing it")
    data = [path for path in (system.home / _DATA).rglob("*") if path.is_file()]
    before = [path.read_bytes() for path in data]
    system.as_root("apt-get", "purge", "-y", _field(package, "Package"))
    left = [path for top in ("usr", "etc") for path in (system.root / top).rglob("*gamehub*")]
    require(not left, f"Files were left behind: {left}")
    after = [path.read_bytes() for path in data if path.exists()]
    require(before and after == before, "Removing the package touched the players' data.")


def prove(package: Path, system: BareSystem, desktop: Desktop, scratch: Path) -> None:
    _install(system, package)
    for play in (rounds.ahorcado, rounds.subtexto):
        say(f"Playing {play.__name__}")
        with _window(system, desktop):
            play(desktop)
    saved = _saved(system)
    rounds.verify(*saved)

    _install(system, _next_version(package, scratch / "next"))
    with _window(system, desktop):
        desktop.photograph("upgraded")
    require(_saved(system) == saved, "The upgrade changed the scores or the matches.")
    _remove(system, package)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the .deb")
    parser.add_argument("--suite", default=own_suite(), help="the release to try it on")
    parser.add_argument("--display", default=":70", help="a free X display")
    call = parser.parse_args()
    require(call.package.is_file(), f"There is no {call.package}. Run bootstrap.py build first.")
    require(output("id", "-u").strip() == "0", "debootstrap and chroot need root.")
    require(
        all(map(shutil.which, ("debootstrap", *TOOLS))),
        "First: apt-get install debootstrap xvfb openbox x11-xkb-utils xdotool imagemagick",
    )
    desktop = Desktop(call.display, BUILD / "proof")
    shutil.rmtree(desktop.pictures, ignore_errors=True)
    # /tmp is often small, and mounted so that it can hold no device files.
    with TemporaryDirectory(dir="/var/tmp") as scratch, desktop.started():
        say(f"Making a bare {call.suite}")
        system = BareSystem(Path(scratch, "root"))
        system.create(call.suite)
        prove(call.package, system, desktop, Path(scratch))
    say("The package installs, plays both games, upgrades and goes, and the scores stay.")


if __name__ == "__main__":
    main()
