"""Touches that carry their own times, so that a slow machine changes nothing."""

import time

from tests.phones.client import Client
from tests.phones.laptop import until
from tests.session.table import NAMES


def begin(laptop, phone, players=4, game="subtexto", **options):
    """The phone is Ana's, who opens the first round. The others have no page."""
    laptop.gather(game, range(1, 13), options)
    phone.join("Ana").shows("lobby")
    for name in NAMES[1:players]:
        Client(laptop.address).join(name)
    laptop.start()
    until(lambda: not phone.has("[data-screen=lobby]"))


class Hand:
    """Its clock starts once the page is at rest, and moves only by `after`."""

    def __init__(self, phone, selector):
        self._phone, self._down = phone, {}
        phone.sees(selector)
        phone.page.wait_for_timeout(600)
        self._time = time.time()

    def place(self, selector, x=0.5, y=0.5):
        box = self._phone.sees(selector).bounding_box()
        return {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}

    def after(self, seconds):
        self._time += seconds
        self._phone.page.wait_for_timeout(1000 * seconds)
        return self

    def _send(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self._phone.devtools.send("Input.dispatchTouchEvent", event)
        self._phone.run("new Promise(requestAnimationFrame)")
        return self

    def touch(self, place, finger=0, radius=10):
        """Puts the finger down there, or moves it there."""
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {**place, "id": finger, "radiusX": radius, "radiusY": radius}
        return self._send(kind, list(self._down.values()))

    def lift(self, kind="touchEnd"):
        self._down.clear()
        return self._send(kind, [])

    def tap(self, place):
        return self.touch(place).lift()
