"""A button that shows something only while it is held, by the pointer or by a key."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QFocusEvent, QKeyEvent

from gamehub.ui.kit.widgets import ENTER_KEYS, Button


class HoldButton(Button):
    def __init__(self, label: str, held: Callable[[bool], object], **manner: Any) -> None:
        super().__init__(label, rapid=True, **manner)
        self._held = held
        self.pressed.connect(lambda: held(True))
        self.released.connect(lambda: held(False))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._held(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyReleaseEvent(event)
        elif not event.isAutoRepeat():
            self._held(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._held(False)
        super().focusOutEvent(event)
