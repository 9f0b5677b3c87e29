"""A press counts only for what was there, at rest, before the finger came down."""

from collections.abc import Callable, Iterable
from math import inf
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPointerEvent
from PySide6.QtWidgets import QLineEdit, QScrollBar, QWidget
from shiboken6 import isValid

from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.widgets import ENTER_KEYS, Button

REST_SECONDS = 0.4
_KIND = QEvent.Type
_DOWN = (_KIND.MouseButtonPress, _KIND.MouseButtonDblClick, _KIND.TouchBegin, _KIND.TabletPress)
_WATCHED = frozenset((*_DOWN, _KIND.MouseButtonRelease, _KIND.KeyPress, _KIND.KeyRelease))
_PRESSING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
_UNREPEATED_KEYS = (*_PRESSING_KEYS, Qt.Key.Key_Escape)


class Taps(QObject):
    """Drops the presses that come to a window too soon: by mouse, finger, pen, Enter or Space.

    A control is stirred when it appears, moves or changes its meaning, and a button also when it
    is pressed, unless it is `rapid`. Fields and scroll bars never wait.
    """

    def __init__(
        self, window: QWidget, top: Callable[[], Layer], clock: Callable[[], float]
    ) -> None:
        super().__init__(window)
        self.clock = clock
        self._window, self._top = window, top
        self._stirred: WeakKeyDictionary[QWidget, float] = WeakKeyDictionary()
        self._all_stirred = self._typed = self._click = self._click_before = -inf
        self._held: tuple[Button, float] | None = None
        self._released_key = (0, 0)

    def stir(self, controls: Iterable[QWidget]) -> None:
        self._stirred.update(dict.fromkeys(controls, self.clock()))

    def stir_all(self) -> None:
        """For when another screen or dialog has come to the top."""
        self._all_stirred = self.clock()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _WATCHED:
            return False
        if isinstance(event, QKeyEvent):
            return not self._key_counts(event)
        if kind == _KIND.MouseButtonRelease:
            self._let_go()
            return False
        assert isinstance(event, QPointerEvent)
        return not self._tap_counts(kind, event.point(0).position())

    def _tap_counts(self, kind: QEvent.Type, at: QPointF) -> bool:
        time = self.clock()
        if kind == _KIND.MouseButtonPress:
            self._click_before, self._click = self._click, time
        elif kind == _KIND.MouseButtonDblClick:
            # It follows its own press, and began with the one before, however slow the hand is.
            time = self._click_before
        top, control = self._top(), self._window.childAt(at.toPoint())
        if control is None or isinstance(control, QLineEdit | QScrollBar):
            return True
        while (parent := control.parentWidget()) and top not in (control, parent):
            control = parent
        return self._counts(control, time)

    def _key_counts(self, event: QKeyEvent) -> bool:
        key, pressed = event.key(), event.type() == _KIND.KeyPress
        if key in _UNREPEATED_KEYS and self._is_unmarked_repeat(event):
            return False
        if key not in _PRESSING_KEYS:
            self._typed = self.clock() if pressed else self._typed
            return True
        if event.isAutoRepeat():
            return True
        if not pressed:
            self._let_go()
            return True
        top = self._top()
        control: QWidget | None = top.focusWidget()
        if control in (None, top):
            control = top.main_button if key in ENTER_KEYS else None
        if control is None or isinstance(control, QLineEdit):
            return True
        typed, self._typed = self._typed, -inf
        if self._stirred.get(control, inf) - typed < REST_SECONDS:
            del self._stirred[control]  # The typist changed it, as B and Enter vote for B.
        return self._counts(control, self.clock())

    def _is_unmarked_repeat(self, event: QKeyEvent) -> bool:
        """X11 sends a repeat as a release and a press at the same instant.

        On a busy machine Qt reads the two apart, and `isAutoRepeat` misses them.
        """
        if event.type() == _KIND.KeyRelease:
            self._released_key = event.key(), event.timestamp()
            return False
        key, time = self._released_key
        return time > 0 and key == event.key() and 0 <= event.timestamp() - time <= 1

    def _was_at_rest(self, control: QWidget, time: float) -> bool:
        return time - max(self._all_stirred, self._stirred.get(control, -inf)) >= REST_SECONDS

    def _counts(self, control: QWidget, time: float) -> bool:
        counts = self._was_at_rest(control, time)
        self._held = (control, time) if counts and isinstance(control, Button) else None
        if not counts and self._top().waits_for_calm:
            self.stir_all()
        return counts

    def _let_go(self) -> None:
        if self._held is None:
            return
        (button, time), self._held = self._held, None
        if isValid(button) and not self._was_at_rest(button, time):
            button.give_up_press()
        elif not button.rapid:
            self.stir([button])
