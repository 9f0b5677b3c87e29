"""Keeps a private screen from being left on show, or from leading anywhere."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from gamehub.ui.shell.navigation import Navigation


class Privacy:
    def __init__(self, window: QWidget, navigation: Navigation) -> None:
        self._window, self._navigation = window, navigation

    @property
    def takes_files(self) -> bool:
        """Whether a file may be dropped now: not over a dialog or a private screen."""
        return not (self._navigation.dialogs or self._navigation.current.private)

    def cover(self) -> None:
        if self._navigation.current.private:
            self._navigation.current.cover()

    def window_changed(self, event: QEvent) -> None:
        """Covers a private screen when the window is left, as somebody else may come back."""
        window = self._window
        away = event.type() == QEvent.Type.ActivationChange and not window.isActiveWindow()
        hidden = event.type() == QEvent.Type.WindowStateChange and window.isMinimized()
        if (away or hidden) and window.isVisible():
            self.cover()
