"""A phone in real Chromium, worked by touch."""

import shutil
from contextlib import contextmanager
from math import cos, sin, tau

import pytest

from tests.phones.client import Client
from tests.phones.laptop import NAME

SMALL, LARGE, SIDEWAYS = (320, 568), (412, 839), (667, 331)
_PATIENCE = 30_000
# What a browser says of a request that fails, as many do here on purpose.
_EXPECTED = "Failed to load resource"


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium, which Windows and macOS lack")
    from playwright.sync_api import sync_playwright

    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--disable-gpu"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


def ring(x=0.5, y=0.5, radius=0.25, points=14):
    turns = (tau * n / points for n in range(points + 1))
    return [(x + 0.75 * radius * cos(turn), y + radius * sin(turn)) for turn in turns]


class Phone:
    """`taps` counts everything but strokes."""

    def __init__(self, browser, address, size=SMALL, locale="es-MX", **more):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"is_mobile": True, "has_touch": True, "reduced_motion": "reduce", **more},
            locale=locale,
        )
        self.context.set_default_timeout(_PATIENCE)
        self.page, self.errors, self.taps = self.context.new_page(), [], 0
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._logged)
        self.devtools = self.context.new_cdp_session(self.page)
        if address:
            self.page.goto(address)

    def _logged(self, message):
        if message.type in ("error", "warning") and _EXPECTED not in message.text:
            self.errors.append(message.text)

    def close(self):
        self.context.close()
        assert not self.errors

    def sees(self, selector):
        found = self.page.locator(selector).first
        found.wait_for()
        return found

    def shows(self, screen):
        self.sees(f"[data-screen={screen}]")
        return self

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def text(self, selector="#app"):
        return self.sees(selector).inner_text()

    def tap(self, *selectors):
        for selector in selectors:
            self.page.tap(selector)
            self.taps += 1

    def join(self, name):
        self.page.fill("#name", name)
        self.tap("#join")
        return self

    def draw(self, *strokes):
        """Each stroke is a list of points, as fractions of the sheet."""
        box = self.sees("#sheet").bounding_box()
        for stroke in strokes:
            for n, (x, y) in enumerate(stroke):
                at = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
                self._touch("touchMove" if n else "touchStart", at)
            self._touch("touchEnd")

    def _touch(self, kind, *points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def hand_in(self):
        self.page.wait_for_timeout(260)  # Any sooner, it is taken for a slip of the finger.
        self.tap("#HandIn")

    def vote(self, letter):
        self.tap(f"[data-letter={letter}]", "#Vote")

    def ask(self, letters):
        for letter in letters:
            self.tap(f"[data-key={letter}]")
            self.page.locator(f"[data-key={letter}]:enabled").wait_for(state="detached")

    def set_secret(self, text, hint=""):
        self.page.fill("#secret", text)
        self.page.fill("#hint", hint)
        self.tap("#SetSecret")

    def solve(self, text):
        self.tap("#solve")
        self.page.fill("#attempt", text)
        self.tap("#SolveWord")

    def save(self, selector):
        """The name and content of the file that the tap gives."""
        with self.page.expect_download() as coming:
            self.tap(selector)
        return coming.value.suggested_filename, coming.value.path().read_bytes()

    def run(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def as_client(self, address):
        """The same phone, with no page."""
        return Client(address, self.run("JSON.parse(localStorage.getItem('gamehub:key'))"))

    def first_load(self, address):
        """The bytes that come, headers too, until the first screen is there in its own font."""
        sizes = []
        self.devtools.on("Network.loadingFinished", lambda e: sizes.append(e["encodedDataLength"]))
        self.devtools.send("Network.enable")
        self.page.goto(address)
        self.shows("join").run("document.fonts.ready.then(() => 0)")
        self.page.wait_for_timeout(100)
        return sum(sizes)
