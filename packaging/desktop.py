"""A virtual X11 desktop whose keyboard has dead keys, and hands to use it."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from project import output, require
from smoke import wait_for

TOOLS = ("Xvfb", "openbox", "setxkbmap", "xdotool", "import")


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass(frozen=True)
class Desktop:
    display: str
    pictures: Path

    @contextmanager
    def started(self) -> Iterator[None]:
        require(not self._answers("xdotool", "getmouselocation"), f"{self.display} is in use.")
        with ExitStack() as stack:
            stack.enter_context(
                running("Xvfb", self.display, "-screen", "0", "1366x768x24", "-noreset")
            )
            wait_for(lambda: self._answers("xdotool", "getmouselocation"), "Xvfb")
            # On this layout ~ and ´ are dead keys.
            self._run("setxkbmap", "-layout", "us", "-variant", "intl", "-option", "")
            stack.enter_context(running("env", f"DISPLAY={self.display}", "openbox"))
            wait_for(lambda: self._answers("xdotool", "get_desktop"), "the window manager")
            yield

    def wait_for_window(self, title: str) -> None:
        search = ("xdotool", "search", "--onlyvisible", "--name", f"^{title}$")
        wait_for(lambda: self._answers(*search), f"the window '{title}'")
        self._run(*search, "windowactivate", "--sync")
        time.sleep(1)

    def press(self, *keys: str) -> None:
        self._run("xdotool", "key", "--delay", "80", *keys)

    def scribble(self, *points: tuple[float, float]) -> None:
        """Drags through points given as fractions of the active window."""
        shell = self._run("xdotool", "getactivewindow", "getwindowgeometry", "--shell")
        window = dict(line.split("=") for line in shell.splitlines())
        for number, (x, y) in enumerate(points):
            at = (str(round(x * int(window["WIDTH"]))), str(round(y * int(window["HEIGHT"]))))
            self._run("xdotool", "mousemove", "--window", window["WINDOW"], *at)
            if number == 0:
                self._run("xdotool", "mousedown", "1")
        self._run("xdotool", "mouseup", "1")

    def photograph(self, name: str) -> None:
        self.pictures.mkdir(parents=True, exist_ok=True)
        self._run("import", "-window", "root", str(self.pictures / f"{name}.png"))

    def _run(self, *command: str) -> str:
        return output("env", f"DISPLAY={self.display}", *command)

    def _answers(self, *command: str) -> bool:
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True).returncode == 0
