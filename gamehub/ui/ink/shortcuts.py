"""Shortcuts under any keyboard layout: with a Russian one, Ctrl+Z arrives as Ctrl+Я."""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_BY_X11_CODE = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))
_BY_WINDOWS_CODE = {code: chr(code) for code in range(ord("A"), ord("Z") + 1)}
_OTHER_SCRIPTS = range(0x370, 0x110000)  # From Greek on. Qt's special keys lie above.


def latin_key(event: QKeyEvent) -> int:
    """`event.key()`, but for a letter of another script, the Latin letter on the same key."""
    if event.key() not in _OTHER_SCRIPTS and event.key() != Qt.Key.Key_unknown:
        return event.key()
    code, letters = {
        "win32": (event.nativeVirtualKey(), _BY_WINDOWS_CODE),
        "darwin": (event.nativeVirtualKey(), _BY_MAC_CODE),
    }.get(sys.platform, (event.nativeScanCode(), _BY_X11_CODE))
    letter = letters.get(code, "").strip()
    return ord(letter) if letter else event.key()


def under_any_layout(widget: QWidget) -> None:
    """Makes the widget's own `QShortcut`s work whatever the layout, while it is on show."""
    widget.installEventFilter(_Translator(widget))


class _Translator(QObject):
    """Fires a shortcut by its Latin key. It sees only presses that no shortcut has taken."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Show and isinstance(watched, QWidget):
            if window := watched.window().windowHandle():
                window.installEventFilter(self)
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return watched.isWindowType() and self._fire(event)
        return False

    def _fire(self, event: QKeyEvent) -> bool:
        widget, key = self.parent(), latin_key(event)
        assert isinstance(widget, QWidget)
        if key == event.key() or not (widget.isVisible() and widget.isEnabled()):
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
        pressed = QKeySequence(QKeyCombination(modifiers, Qt.Key(key)))
        for child in widget.children():
            if isinstance(child, QShortcut) and child.isEnabled() and pressed in child.keys():  # noqa: SIM118
                child.activated.emit()
                return True
        return False
