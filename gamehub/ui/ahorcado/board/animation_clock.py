"""The clock of the board's motion: the seconds since the latest move."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer

from gamehub.ui.ahorcado.art.shapes import AT_REST
from gamehub.ui.kit import theme

_FRAME_MILLISECONDS = 16


class AnimationClock(QObject):
    """Calls `moved` at each frame, with the previous frame's seconds. Less motion skips it all.

    It may take only `every` so many frames.
    """

    def __init__(self, parent: QObject, moved: Callable[[float], object], every: int = 1) -> None:
        super().__init__(parent)
        self.seconds = AT_REST
        self._moved = moved
        self._began = self._length = 0.0
        self._timer = QTimer(self, interval=every * _FRAME_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self, length: float) -> None:
        self.seconds, self._began, self._length = 0, monotonic(), length
        if theme.still or not length:
            self.seek(AT_REST)
        else:
            self._timer.start()

    def seek(self, seconds: float) -> None:
        """Stops at that frame."""
        self._timer.stop()
        self.seconds = AT_REST  # So that all that ever moves is repainted.
        self._moved(0)
        self.seconds = seconds

    def _tick(self) -> None:
        before, self.seconds = self.seconds, monotonic() - self._began
        if self.seconds >= self._length:
            self._timer.stop()
            self.seconds = AT_REST
        self._moved(before)
