"""Makes workers pause while the window is busy: two Python threads at once slow each other."""

from threading import Event, Thread

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

_PATIENCE_SECONDS = 0.1  # The window may itself be waiting for a lock that the worker holds.


class RightOfWay(QObject):
    """The window's turn to run: from any paint, key or click until its event loop comes round.

    It watches the window only while a worker lives, since that costs a little for every event.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._workers: list[Thread] = []
        self._free = Event()
        self._free.set()
        self._turn = QTimer(self, singleShot=True, interval=1)
        self._turn.timeout.connect(self.release)

    def start(self, worker: Thread) -> None:
        self._workers = [*filter(Thread.is_alive, self._workers), worker]
        self._window.installEventFilter(self)
        if handle := self._window.windowHandle():
            handle.installEventFilter(self)
        self.take()
        worker.start()

    def take(self) -> None:
        self._free.clear()
        self._turn.start()

    def offer(self) -> None:
        """Holds workers back. One calls it just before it asks the window to `take` a turn."""
        self._free.clear()

    def release(self) -> None:
        """Lets workers run. The window calls it before it waits for one."""
        self._turn.stop()
        self._free.set()

    def give_way(self, *_: object) -> None:
        """Waits while the window has its turn. A worker calls it often, as its `Progress`."""
        if not self._free.wait(_PATIENCE_SECONDS):
            self._free.set()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not any(map(Thread.is_alive, self._workers)):
            watched.removeEventFilter(self)
        elif not self._turn.isActive():
            self.take()
        return False
