"""The drawing timer. It runs only while its screen is on show."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from gamehub.model.storage.drafts import Draft

HURRY_SECONDS = 10


class Clock(QTimer):
    def __init__(
        self, screen: QWidget, seconds: int, draft: Draft, ticked: Callable[[], object]
    ) -> None:
        super().__init__(screen)
        self._draft, self._ticked = draft, ticked
        self.left: int = min([seconds, *draft.steps()])
        self.setTimerType(Qt.TimerType.PreciseTimer)
        self.setInterval(1000)
        self.timeout.connect(self._tick)

    @property
    def face(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"

    def run(self) -> None:
        if self.left:
            self.start()

    def _tick(self) -> None:
        self.left -= 1
        if not self.left:
            self.stop()
        self._draft.replace_if_possible(self.left)
        self._ticked()
