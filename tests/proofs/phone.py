"""Players' phones: real Chromium, worked by touch."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from project import require

_PATIENCE_MILLISECONDS = 120_000


@dataclass(frozen=True)
class Phone:
    page: Page

    def join(self, name: str) -> None:
        self.page.fill("#name", name)
        self.page.tap("#join")
        self.wait_for("lobby")

    def wait_for(self, screen: str) -> None:
        self.page.wait_for_selector(f"[data-screen={screen}]")

    def draw(self, *points: tuple[float, float]) -> None:
        """One stroke, through fractions of the sheet, which is then handed in."""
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
        self.page.wait_for_timeout(500)  # Any sooner, the tap passes for a slip of the finger.
        self.page.tap("#HandIn")

    def vote(self, letter: str) -> None:
        self.page.tap(f"[data-letter={letter}]")
        self.page.tap("#Vote")

    def photograph(self, path: Path) -> None:
        self.page.screenshot(path=path)


@contextmanager
def phones(address: str) -> Iterator[Callable[[], Phone]]:
    """Gives a way to open the address on one more phone. No script on any of them may fail."""
    errors: list[Exception] = []
    with sync_playwright() as playwright:
        flags = ["--no-proxy-server", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)

        def another() -> Phone:
            device = playwright.devices["Pixel 7"] | {"device_scale_factor": 1}
            page = browser.new_context(**device, locale="es-MX").new_page()
            page.set_default_timeout(_PATIENCE_MILLISECONDS)
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(address)
            return Phone(page)

        yield another
    require(not errors, f"The phone's page failed: {errors}")
