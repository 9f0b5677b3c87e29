"""Keeps the stage on a display that the window is not on, as displays come and go."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from gamehub.ui.second_screen.stage_window import StageWindow


class SecondScreen(QObject):
    """The stage, while it is wanted and has a display to itself.

    `changed` is emitted when it opens or closes, or a display comes or goes. `lost` comes first if
    nobody asked for it to close: the room may be looking at the laptop's own picture now.
    """

    changed = Signal()
    lost = Signal()

    def __init__(self, window: QWidget, make_stage: Callable[[], StageWindow]) -> None:
        super().__init__(window)
        self._window, self._make_stage = window, make_stage
        self._wanted = False
        self.stage: StageWindow | None = None
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._settle)
        application.screenRemoved.connect(self._settle)
        window.windowHandle().screenChanged.connect(self._settle)
        self._watch_displays()

    @property
    def available(self) -> bool:
        return bool(self._spare_displays())

    def toggle(self) -> None:
        self._wanted = self.stage is None
        self._close()
        self._settle()

    def close(self) -> None:
        self._wanted = False
        self._close()

    def _spare_displays(self) -> list[QScreen]:
        """One that overlaps the window's own display mirrors it, and is not spare."""
        displays, own = QGuiApplication.screens(), self._window.screen()
        if own not in displays:  # It has just gone, and the window is about to be moved.
            return []
        return [one for one in displays if not one.geometry().intersects(own.geometry())]

    def _watch_displays(self) -> None:
        for display in QGuiApplication.screens():
            display.geometryChanged.connect(self._settle, Qt.ConnectionType.UniqueConnection)

    def _settle(self) -> None:
        self._watch_displays()
        spare, was_open = self._spare_displays(), self.stage is not None
        if self.stage and self.stage.area not in [display.geometry() for display in spare]:
            self._close()
        if self._wanted and spare and self.stage is None:
            self.stage = self._make_stage()
            self.stage.dismissed.connect(self.toggle)
            self.stage.fill(spare[-1])
        if was_open and self.stage is None:
            self.lost.emit()
        self.changed.emit()

    def _close(self) -> None:
        if self.stage is not None:
            stage, self.stage = self.stage, None
            stage.take_down()
