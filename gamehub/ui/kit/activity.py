"""When somebody last did anything."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QWindow

IDLE_SECONDS = 600
_KIND = QEvent.Type
_INPUT = frozenset(
    (
        *(_KIND.KeyPress, _KIND.KeyRelease),
        *(_KIND.MouseButtonPress, _KIND.MouseMove, _KIND.Wheel, _KIND.NativeGesture),
        *(_KIND.TouchBegin, _KIND.TouchUpdate, _KIND.TabletPress, _KIND.TabletMove),
    )
)


class Activity(QObject):
    """Notes the time of the latest input. `resumed` is emitted at the first after idleness."""

    resumed = Signal()

    def __init__(self, parent: QObject, clock: Callable[[], float]) -> None:
        super().__init__(parent)
        self._clock, self._last = clock, clock()
        self._own_doing = False
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self.watch)  # A file chooser has its own window.

    @property
    def seconds_until_idle(self) -> float:
        return IDLE_SECONDS - (self._clock() - self._last)

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def note(self) -> None:
        before, self._last = self._last, self._clock()
        if self._last - before >= IDLE_SECONDS:
            self.resumed.emit()

    def note_change(self) -> None:
        """Counts a change to the match as a phone's input, unless it is `own_doing`."""
        if not self._own_doing:
            self.note()

    @contextmanager
    def own_doing(self) -> Iterator[None]:
        """Marks changes that are no new input: a timer's, a bot's, or a noted key's."""
        outer, self._own_doing = self._own_doing, True
        try:
            yield
        finally:
            self._own_doing = outer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.note()
        return False
