"""Keeps the screen on while a table is looking at it, until the table seems to have gone."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, QTimer

from gamehub.ui.kit.activity import Activity


class AwakeWhileActive(QObject):
    """Holds the screen awake while that is `wanted` and there has been activity of late."""

    def __init__(self, activity: Activity, wanted: Callable[[], bool]) -> None:
        super().__init__(activity)
        self._activity, self._wanted, self._awake = activity, wanted, Awake()
        # Input does not restart it: when it rings, it is set again for the time that is left.
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.check)
        activity.resumed.connect(self.check)

    def check(self) -> None:
        seconds = self._activity.seconds_until_idle
        if seconds > 0 and self._wanted():
            self._awake.hold()
            self._timer.start(ceil(seconds * 1000))
        else:
            self._awake.release()
            self._timer.stop()


class Awake:
    """Stops the screen from sleeping. Its methods can be repeated, and never wait or raise."""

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
    """Keeps the screen on until `released`. wakepy is slow, and must stay on one thread."""
    with suppress(Exception):  # A screen that dims is no reason to stop a game.
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
