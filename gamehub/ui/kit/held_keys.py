"""Keeps a held key from pressing on through one screen after another."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

_GUARDED_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Escape)


class HeldKeys(QObject):
    """Drops a window's repeats of Enter, Space and Escape.

    X11 sends a repeat as a release and a press at the same instant. On a busy machine Qt reads
    the two apart and does not mark them, so `isAutoRepeat` is not enough.
    """

    _released = (0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in _GUARDED_KEYS:
            return False
        key, time = self._released
        if event.type() == QEvent.Type.KeyRelease:
            self._released = event.key(), event.timestamp()
        elif event.type() == QEvent.Type.KeyPress:
            return time > 0 and key == event.key() and 0 <= event.timestamp() - time <= 1
        return False
