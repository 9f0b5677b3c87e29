"""A virtual X11 desktop whose keyboard has dead keys, with hands and eyes to use it."""

import json
import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from project import output, require
from tests.proofs.sight import ZOOMS, Word, find
from tests.proofs.smoke import wait_for

TOOLS = {
    "Xvfb": "xvfb",
    "import": "imagemagick",
    "openbox": "openbox",
    "setxkbmap": "x11-xkb-utils",
    "tesseract": "tesseract-ocr tesseract-ocr-spa",
    "xdotool": "xdotool",
    "zbarimg": "zbar-tools",
}
_DEAD_KEYS = {"ñ": ("dead_tilde", "n"), "ú": ("dead_acute", "u")}
_REST_SECONDS = 0.4  # How long a new screen ignores a click for.
_PAUSE_SECONDS = 0.7
_PATIENCE_SECONDS = 60
_BOTTOM_ROW = 698
_GLANCES = 2
_SAME_ROW = 12


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass(frozen=True)
class Desktop:
    """Without `dead_keys`, ñ and ú are typed with AltGr."""

    display: str
    pictures: Path
    dead_keys: bool = True

    @contextmanager
    def started(self) -> Iterator[None]:
        require(not self._answers("xdotool", "getmouselocation"), f"{self.display} is in use.")
        with ExitStack() as stack:
            screen = ("-screen", "0", "1366x768x24")
            stack.enter_context(running("Xvfb", self.display, *screen, "-noreset"))
            wait_for(lambda: self._answers("xdotool", "getmouselocation"), "Xvfb")
            # On this layout ~ and ´ are dead keys.
            self._run("setxkbmap", "-layout", "us", "-variant", "intl", "-option", "")
            stack.enter_context(running("env", f"DISPLAY={self.display}", "openbox"))
            wait_for(lambda: self._answers("xdotool", "get_desktop"), "the window manager")
            yield

    def wait_for_window(self, title: str) -> None:
        search = ("xdotool", "search", "--onlyvisible", "--name", f"^{re.escape(title)}$")
        wait_for(lambda: self._answers(*search), f"the window '{title}'", seconds=120)
        self._run(*search, "windowactivate", "--sync")
        time.sleep(1)

    def press(self, *keys: str) -> None:
        self._run("xdotool", "key", "--delay", "80", *keys)
        time.sleep(_PAUSE_SECONDS)

    def type(self, text: str) -> None:
        composed = _DEAD_KEYS if self.dead_keys else {}
        self.press(*(key for sign in text for key in composed.get(sign, (f"U{ord(sign):04X}",))))

    def see(self, text: str) -> Word:
        """Waits for a text. A strip is quick to read, so those where it has been come first."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        rows = self._rows().get(text, [])
        for look in count():
            late, picture = time.monotonic() > deadline, self.photograph("last")
            zoom = ZOOMS[look % len(ZOOMS)]
            everywhere = [None] if look >= _GLANCES or not rows else []
            for row in (*(rows or [_BOTTOM_ROW]), *everywhere):
                if found := find(text, picture, zoom, row):
                    others = [other for other in rows if abs(other - found.y) > _SAME_ROW]
                    seen = self._rows() | {text: [found.y, *others]}
                    self._memory.write_text(json.dumps(seen), encoding="utf-8")
                    return found
            if late and everywhere:
                break
        raise SystemExit(f"There is no “{text}” in {picture}.")

    @property
    def _memory(self) -> Path:
        """It outlives the pictures, so that the next run is quicker."""
        return self.pictures.with_suffix(".json")

    def _rows(self) -> dict[str, list[int]]:
        return json.loads(self._memory.read_bytes()) if self._memory.exists() else {}

    def click(self, text: str) -> None:
        word = self.see(text)
        # It may have come up by itself just before the picture, and take no click yet.
        age = time.time() - (self.pictures / "last.png").stat().st_mtime
        time.sleep(max(0, _REST_SECONDS - age))
        # The pointer then leaves, so that no button is lit up when the screen is next read.
        click = ("click", "1", "sleep", "0.1", "mousemove", "0", "767")
        self._run("xdotool", "mousemove", str(word.x), str(word.y), "sleep", "0.1", *click)
        time.sleep(_PAUSE_SECONDS)

    def scan_code(self) -> str:
        """What a phone's camera reads from the QR code on the screen."""
        scan = ("zbarimg", "--quiet", "--raw", "--nodbus")
        wait_for(lambda: self._answers(*scan, str(self.photograph("code"))), "a QR code")
        return self._run(*scan, str(self.pictures / "code.png")).strip()

    def scribble(self, *points: tuple[float, float]) -> None:
        """Drags through points given as fractions of the active window."""
        shell = self._run("xdotool", "getactivewindow", "getwindowgeometry", "--shell")
        window = dict(line.split("=") for line in shell.splitlines())
        for number, (x, y) in enumerate(points):
            at = (str(round(x * int(window["WIDTH"]))), str(round(y * int(window["HEIGHT"]))))
            self._run("xdotool", "mousemove", "--window", window["WINDOW"], *at, "sleep", "0.1")
            if number == 0:
                self._run("xdotool", "mousedown", "1")
        self._run("xdotool", "mouseup", "1")

    def photograph(self, name: str) -> Path:
        self.pictures.mkdir(parents=True, exist_ok=True)
        path = self.pictures / f"{name}.png"
        self._run("import", "-silent", "-window", "root", "-quality", "10", str(path))
        return path

    def _run(self, *command: str) -> str:
        return output("env", f"DISPLAY={self.display}", *command)

    def _answers(self, *command: str) -> bool:
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True).returncode == 0
