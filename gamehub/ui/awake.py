"""Keeps the screen on while a table is looking at it and nobody touches the keys."""

from contextlib import suppress
from threading import Event, Thread


class Awake:
    """Both methods may be called at any time and any number of times. Neither waits or raises."""

    def __init__(self) -> None:
        self._released: Event | None = None

    def hold(self) -> None:
        if self._released is None:
            self._released = Event()
            Thread(target=_hold_until, args=(self._released,), name="awake", daemon=True).start()

    def release(self) -> None:
        if self._released is not None:
            self._released.set()
            self._released = None


def _hold_until(released: Event) -> None:
    """Asking the desktop can take seconds, and wakepy must let go on the thread that asked."""
    with suppress(Exception):  # A screen that dims is no reason to stop a game.
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
