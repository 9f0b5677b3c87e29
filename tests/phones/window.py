"""Phones beside the real window, which goes on working while a test waits for one of them."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial

from gamehub.entry.window import make_window
from tests.phones.browser import Phone, chromium
from tests.phones.client import Client
from tests.phones.laptop import NAME
from tests.ui.driver import Driver, settle


class Stage(Driver):
    listen = NAME, 0

    def open(self):
        self.window = make_window(self.folder, self.language, self.watch, self.listen)
        self.window.resize(*self.size)
        self.window.show()
        self.activate()

    @property
    def address(self):
        return self.window.phones.host.party.address

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"It never came to pass, on {self.screen}"
            time.sleep(0.003)
            settle()

    def watch_reveal(self):
        self.until(lambda: not self.session.scene().waiting)
        while type(self.session.scene()).__name__ != "RevealingPoints":
            self.wait(10)


class Room:
    """Its phones live on another thread."""

    def __init__(self):
        self._thread, self._closing, self._browser = ThreadPoolExecutor(1), ExitStack(), None
        self._phones = []

    def do(self, job, *arguments, **named):
        doing = self._thread.submit(job, *arguments, **named)
        while not wait([doing], 0.003).done:
            settle()
        settle()
        return doing.result()

    def phone(self, address, **named):
        self._browser = self._browser or self.do(self._closing.enter_context, chromium())
        self._phones.append(InRoom(self, self.do(Phone, self._browser, address, **named)))
        return self._phones[-1]

    def client(self, address):
        return InRoom(self, Client(address))

    def clear(self):
        while self._phones:
            self._phones.pop().close()

    def close(self):
        self.do(self._closing.close)
        self._thread.shutdown()


class InRoom:
    """Passes each call to the room's thread."""

    def __init__(self, room, thing):
        self._room, self._thing = room, thing

    def __getattr__(self, name):
        found = getattr(self._thing, name)
        return partial(self._call, found) if callable(found) else found

    def _call(self, method, *arguments, **named):
        result = self._room.do(method, *arguments, **named)
        return self if result is self._thing else result
