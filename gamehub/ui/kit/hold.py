"""A button that shows something only while it is held, by the pointer or by a key."""

from collections.abc import Callable

from PySide6.QtGui import QFocusEvent, QKeyEvent

from gamehub.ui.kit.widgets import ENTER_KEYS, Art, Button


class HoldButton(Button):
    def __init__(
        self, held: Callable[[bool], object], *, radius: float = 27, art: Art | None = None
    ) -> None:
        super().__init__(radius=radius, art=art, rapid=True)
        self._held = held
        self.pressed.connect(lambda: held(True))
        self.released.connect(lambda: held(False))

    @property
    def meaning(self) -> object:
        """Always the same, whatever it shows."""
        return None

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
