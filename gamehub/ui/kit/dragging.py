"""Moving a button to another place: by dragging it, or with Shift and the arrows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from gamehub.ui.kit.widgets import ARROWS, Button


class Draggable(QObject):
    """`dropped` is given the index of the nearest of the `places`, and `nudged` 1 or -1."""

    def __init__(
        self,
        button: Button,
        places: Callable[[], Sequence[QWidget]],
        dropped: Callable[[int], object],
        nudged: Callable[[int], object],
    ) -> None:
        super().__init__(button)
        self._button, self._places, self._dropped, self._nudged = button, places, dropped, nudged
        self._pressed_at: QPoint | None = None
        self._home: QPoint | None = None
        button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._mouse(event, self._button.mapToParent(event.position().toPoint()))
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        way = ARROWS.get(event.key())
        if way is None or not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return False
        self._nudged(round(way.real + way.imag))
        return True

    def _mouse(self, event: QMouseEvent, at: QPoint) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_at = at if event.button() == Qt.MouseButton.LeftButton else None
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._drop(at)
        elif self._pressed_at is not None:
            self._follow(at - self._pressed_at)
        return self._home is not None

    def _follow(self, by: QPoint) -> None:
        if self._home is None:
            if by.manhattanLength() < QApplication.startDragDistance():
                return
            self._home = self._button.pos()
            self._button.give_up_press()
            self._button.raise_()
        self._button.move(self._home + by)

    def _drop(self, at: QPoint) -> None:
        home, self._home, self._pressed_at = self._home, None, None
        if home is not None:
            self._button.move(home)
            far = [(place.geometry().center() - at).manhattanLength() for place in self._places()]
            self._dropped(far.index(min(far)))
