"""Players' phones: real Chromium, worked by touch."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, Request, sync_playwright

from project import require

_PATIENCE_MILLISECONDS = 120_000
_REST_MILLISECONDS = 500  # Any sooner, a tap passes for a slip of the finger.


@dataclass(frozen=True)
class Phone:
    page: Page

    def join(self, name: str) -> None:
        self.page.fill("#name", name)
        self.page.tap("#join")
        self.wait_for("lobby")

    def claim(self, name: str) -> None:
        """Asks for a seat in a match that has begun."""
        self.page.tap(f"[data-name={name}]")
        self.wait_for("claim")

    def wait_for(self, screen: str) -> None:
        self.page.wait_for_selector(f"[data-screen={screen}]")

    def draw(self, *points: tuple[float, float]) -> None:
        """One stroke, through fractions of the sheet."""
        self.page.tap("#word")
        sheet = self.page.locator("#sheet")
        sheet.wait_for()
        box = sheet.bounding_box()
        assert box is not None
        screen = self.page.context.new_cdp_session(self.page)
        for number, (x, y) in enumerate(points):
            at = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            kind = "touchMove" if number else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def hand_in(self) -> None:
        self.page.wait_for_timeout(_REST_MILLISECONDS)
        self.page.tap("#HandIn")
        self.page.locator("#HandIn").wait_for(state="detached")

    def vote(self, letter: str) -> None:
        self.page.tap(f"[data-letter={letter}]")
        self.page.tap("#Vote")

    def solve_by_hint(self, words: dict[str, str]) -> None:
        self.wait_for("board")
        shown = self.page.inner_text("#app")
        [word] = (word for hint, word in words.items() if re.search(rf"\b{hint}\b", shown))
        self.page.tap("#solve")
        self.page.fill("#attempt", word)
        self.page.tap("#SolveWord")
        self.page.wait_for_selector("#won")

    def photograph(self, path: Path) -> None:
        self.page.screenshot(path=path)


@dataclass(frozen=True)
class Room:
    """The phones at one address, and a recording of their calls to the laptop."""

    browser: Browser
    device: dict[str, Any]
    address: str
    errors: list[Exception] = field(default_factory=list)
    _calls: list[Request] = field(default_factory=list)

    def another(self) -> Phone:
        page = self.browser.new_context(**self.device, locale="es-MX").new_page()
        page.set_default_timeout(_PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("requestfinished", lambda request: self._calls.append(request))
        page.goto(self.address)
        return Phone(page)

    def overheard(self, secrets: Iterable[str]) -> list[str]:
        """Those that somebody on the same Wi-Fi could have read."""
        recording = b""
        for call in list(self._calls):
            if call.method == "POST" and (answer := call.response()):
                recording += call.url.encode() + (call.post_data_buffer or b"") + answer.body()
        require(recording, "No call was recorded.")
        return [secret for secret in secrets if secret.encode() in recording]


@contextmanager
def phones(address: str) -> Iterator[Room]:
    """No script on any of them may fail."""
    with sync_playwright() as playwright:
        flags = ["--no-proxy-server", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        room = Room(browser, playwright.devices["Pixel 7"] | {"device_scale_factor": 1}, address)
        yield room
    require(not room.errors, f"The phone's page failed: {room.errors}")
