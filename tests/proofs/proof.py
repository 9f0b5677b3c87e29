"""What every package must come through: install, play, export, removal and an upgrade."""

import ctypes
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

import earlier
import system_packages
from project import output, require, say
from tests.proofs import desktop as desktops
from tests.proofs import rounds, upgrade, word_files
from tests.proofs.desktop import Desktop, running
from tests.proofs.laptop import Laptop
from tests.proofs.phone import phones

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

    def install_earlier(self) -> None:
        """The package of the release before this one."""

    def upgrade(self) -> None:
        """Installs this release over that one."""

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
    _play(computer, Laptop(desktop, computer.has_firewall))
    _remove(computer)
    shutil.rmtree(computer.data)
    _upgrade(computer, desktop)
    _remove(computer)
    say(f"It installs, plays, exports, goes, and takes over from {earlier.VERSION}. Data stays.")


def _play(computer: Computer, laptop: Laptop) -> None:
    say("Reading a DOCX, a PDF and an Anki deck")
    for path in word_files.put_in(computer.documents):
        read = json.loads(computer.gamehub("--lang", "es", "words", computer.spelled(path)))
        entries = [[entry["word"], entry["hint"]] for entry in read["entries"]]
        require(entries == word_files.entries(path.name), f"{path.name} was read as {entries}.")
    say("Playing Ahorcado")
    with _window(computer, laptop.desktop):
        rounds.topics(laptop)
        rounds.ahorcado(laptop)
    say("Playing Subtexto, with two players on phones")
    album = computer.documents / "album.pdf"
    with _window(computer, laptop.desktop):
        laptop.click("about_subtexto.title")
        with phones(rounds.show_code(laptop)) as room:
            held = rounds.start_with_phones(laptop, room.another)
            for phone in held:
                phone.draw(*rounds.TRIANGLE)
                phone.hand_in()
            rounds.rest_of_subtexto(laptop, held)
            rounds.save_album(laptop, computer.spelled(album))
            rounds.verify_both_games(*_saved(computer))
            say("Guessing a word of the deck together")
            rounds.together(laptop, held, computer.spelled(computer.documents / word_files.DECK))
            words = (word for word, _ in word_files.entries(word_files.DECK))
            overheard = room.overheard((*rounds.ON_PHONES, *words))
            require(not overheard, f"The link is not sealed: {overheard} could be read.")
    rounds.verify_album(album)
    say("Playing with the robots")
    with _window(computer, laptop.desktop):
        rounds.robots(laptop)
    _, matches = _saved(computer)
    rounds.verify_together(matches)
    rounds.verify_robots(matches)


def _upgrade(computer: Computer, desktop: Desktop) -> None:
    say(f"Playing in {earlier.VERSION}")
    computer.install_earlier()
    with _window(computer, desktop):
        laptop = Laptop(desktop, computer.has_firewall, earlier.SOURCE)
        upgrade.leave_data(laptop, _handed(computer, upgrade.WORD_LIST))
    before = _saved(computer)
    say("Upgrading")
    computer.upgrade()
    with _window(computer, desktop):
        # The window is the first to open the data, as it is for a player.
        upgrade.verify_kept(before, _saved(computer, "--whole"))
        upgrade.find_data(Laptop(desktop, computer.has_firewall))
    rounds.verify_both_games(*_saved(computer))


def _remove(computer: Computer) -> None:
    say("Removing it")
    files = [path for path in computer.data.rglob("*") if path.is_file()]
    before = [path.read_bytes() for path in files]
    computer.remove()
    after = [path.read_bytes() for path in files if path.exists()]
    require(before and after == before, "Removing the package touched the players' data.")


def _handed(computer: Computer, path: Path) -> str:
    """Puts a file among the player's documents, and gives its path there."""
    return computer.spelled(Path(shutil.copy(path, computer.documents)))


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


def _saved(computer: Computer, *flags: str) -> tuple[Any, list[Any]]:
    """The scores, and every match as a game file."""
    folder = computer.documents / "exported"
    shutil.rmtree(folder, ignore_errors=True)
    computer.gamehub("export", *flags, computer.spelled(folder))
    matches = [json.loads(path.read_bytes()) for path in sorted(folder.iterdir())]
    return json.loads(computer.gamehub("scores")), matches
