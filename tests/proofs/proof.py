"""What every package must come through: install, play, export, restart, upgrade and removal."""

import ctypes
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

import system_packages
from project import output, require, say
from tests.proofs import desktop as desktops
from tests.proofs import rounds
from tests.proofs.desktop import Desktop, running

_TOOLS = desktops.TOOLS | {"chromium": "chromium", "ip": "iproute2", "pdftotext": "poppler-utils"}
_ADDRESS = "192.168.1.20"
_CLONE_NEWNET = 0x40000000


class Computer(Protocol):
    """A player's computer, and one package for it."""

    @property
    def has_firewall(self) -> bool:
        """Whether the app warns that the system may ask about phones."""

    @property
    def data(self) -> Path:
        """Where the app keeps the players' data."""

    @property
    def documents(self) -> Path: ...

    def spelled(self, path: Path) -> str:
        """A path as that computer's programs know it."""

    def install(self) -> None: ...

    def upgrade(self) -> None:
        """Installs the same files under a higher version."""

    def remove(self) -> None:
        """Also checks that none of the package's files is left."""

    def window_call(self) -> list[str]:
        """Opens the window."""

    def gamehub(self, *arguments: str) -> str: ...


def provide_tools(*more: dict[str, str]) -> None:
    require(output("id", "-u").strip() == "0", "The proof makes a system of its own, as root.")
    for tools in (_TOOLS, *more):
        system_packages.provide({}, tools)


def prove(computer: Computer, desktop: Desktop) -> None:
    shutil.rmtree(desktop.pictures, ignore_errors=True)
    computer.install()
    _move_to_own_network()
    album = computer.documents / "album.pdf"
    say("Playing Ahorcado")
    with _window(computer, desktop):
        rounds.ahorcado(desktop)
    say("Playing Subtexto, with two players on phones")
    with _window(computer, desktop):
        rounds.subtexto(desktop, computer.spelled(album), firewall=computer.has_firewall)
    rounds.verify_album(album)
    saved = _saved(computer)
    rounds.verify(*saved)

    say("Upgrading")
    computer.upgrade()
    with _window(computer, desktop):
        rounds.scores(desktop)
    require(_saved(computer) == saved, "The upgrade changed the scores or the matches.")

    say("Removing it")
    files = [path for path in computer.data.rglob("*") if path.is_file()]
    before = [path.read_bytes() for path in files]
    computer.remove()
    after = [path.read_bytes() for path in files if path.exists()]
    require(before and after == before, "Removing the package touched the players' data.")
    say("It installs, plays both games, serves a phone, exports, upgrades and goes. Data stays.")


def _move_to_own_network() -> None:
    """From here on, all that is started has one link with no router, and reaches nothing else."""
    libc = ctypes.CDLL(None, use_errno=True)
    require(libc.unshare(_CLONE_NEWNET) == 0, f"unshare: {os.strerror(ctypes.get_errno())}")
    output("ip", "link", "add", "eth0", "type", "veth", "peer", "name", "wall")
    output("ip", "address", "add", f"{_ADDRESS}/24", "dev", "eth0")
    for link in ("lo", "eth0", "wall"):
        output("ip", "link", "set", link, "up")


@contextmanager
def _window(computer: Computer, desktop: Desktop) -> Iterator[None]:
    """Opens the app as a menu would, and closes it as a player would."""
    with running(*computer.window_call()) as app:
        desktop.wait_for_window("GameHub")
        yield
        desktop.press("alt+F4")
        require(app.wait(60) == 0, f"The app closed with status {app.returncode}.")
    log = computer.data / "errors.log"
    if log.exists():
        raise SystemExit(f"The app logged an error:\n{log.read_text(encoding='utf-8')}")


def _saved(computer: Computer) -> tuple[Any, list[Any]]:
    """The scores, and every match as a game file."""
    folder = computer.documents / "exported"
    shutil.rmtree(folder, ignore_errors=True)
    computer.gamehub("export", computer.spelled(folder))
    matches = [json.loads(path.read_bytes()) for path in sorted(folder.iterdir())]
    return json.loads(computer.gamehub("scores")), matches
