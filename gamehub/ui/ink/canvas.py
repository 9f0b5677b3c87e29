"""The sheet that a player draws on: what the mouse, Shift, a finger and a pen each do to it."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import (
    QEventPoint,
    QHideEvent,
    QInputDevice,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPointingDevice,
    QShortcut,
    QShowEvent,
    QTabletEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QWidget

from gamehub.model.ink.sketch import Sketch
from gamehub.ui.ink.sheet import Sheet
from gamehub.ui.ink.shortcuts import under_any_layout
from gamehub.ui.ink.sticky_keys import restore_prompts, silence_prompts

_LEFT = Qt.MouseButton.LeftButton
_SHIFT = Qt.KeyboardModifier.ShiftModifier
_Type = QEvent.Type
_TOUCHES = {_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel}
_NOT_MICE = {QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus}

# Distances are in the widget's pixels, and times in milliseconds.
_NUDGE = 4  # Pressing a key can move the pointer this much.
_DRAG = 24  # Clicking a trackpad moves it less than this.
_PALM = 80  # A contact this wide is no fingertip.
_RESTING = 400  # Nor is one that lies still for this long, if another comes to draw.
_PEN_NEAR = 400  # How long after a pen's last event its hand may still be on the screen.


class _Hand(Enum):
    """What is drawing the stroke in progress. Nothing else can add to it."""

    BUTTON = auto()
    CLICK = auto()
    SHIFT = auto()
    FINGER = auto()
    PEN = auto()


class Canvas(Sheet):
    """A sheet that takes input. With `click_to_draw`, one click starts a stroke and one ends it."""

    def __init__(self, sketch: Sketch, parent: QWidget | None = None) -> None:
        super().__init__(sketch, parent)
        self.click_to_draw = False
        self._hand: _Hand | None = None
        self._pressed_at = QPointF()
        self._hover: QPointF | None = None  # Where a stroke made with Shift would start.
        self._shift_spent = False  # This press of Shift was for something else, or has ended.
        self._finger = -1
        self._finger_time = 0
        self._pen_seen: tuple[int, QPointF] | None = None
        self._pen_reversed = False
        self.setMouseTracking(True)
        self.setTabletTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

        undo = QShortcut(self)
        undo.setKeys(QKeySequence.StandardKey.Undo)
        undo.activated.connect(self.undo)
        # Each system has one of these two, and players try both. A key given twice never fires.
        keys = QKeySequence.keyBindings(QKeySequence.StandardKey.Redo)
        keys += [key for key in map(QKeySequence, ("Ctrl+Y", "Ctrl+Shift+Z")) if key not in keys]
        redo = QShortcut(self)
        redo.setKeys(keys)
        redo.activated.connect(self.redo)
        under_any_layout(self)

    def _start(self, hand: _Hand, at: QPointF, time: int, pressure: float | None = None) -> None:
        eraser_end = hand is _Hand.PEN and self._pen_reversed
        if self._begin_stroke(at, time, pressure, eraser_end=eraser_end):
            self._hand = hand
            if hand in (_Hand.CLICK, _Hand.SHIFT) and (window := self.window().windowHandle()):
                # With no button down, only the window hears of moves outside the sheet.
                window.installEventFilter(self)

    def _lift(self) -> None:
        super()._lift()
        if self._hand in (_Hand.CLICK, _Hand.SHIFT) and (window := self.window().windowHandle()):
            window.removeEventFilter(self)
        self._hand = self._hover = None

    # Mouse and trackpad

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != _LEFT or self._is_made_up(event):
            return
        if self._hand is _Hand.CLICK:
            self._extend_stroke(event.position(), event.timestamp())
            self.end_stroke()
        elif self._hand in (None, _Hand.BUTTON):
            self._pressed_at = event.position()
            hand = _Hand.CLICK if self.click_to_draw and not self.filling else _Hand.BUTTON
            self._start(hand, event.position(), event.timestamp())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer_moved(event, event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != _LEFT:
            return
        dragged = (event.position() - self._pressed_at).manhattanLength() > _DRAG
        if self._hand is _Hand.BUTTON or (self._hand is _Hand.CLICK and dragged):
            self._extend_stroke(event.position(), event.timestamp())
            self.end_stroke()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None

    def _pointer_moved(self, event: QMouseEvent, to: QPointF) -> None:
        hand = self._hand
        if hand is None:
            self._hovered(event, to)
        elif (
            hand is _Hand.CLICK
            or (hand is _Hand.BUTTON and _LEFT in event.buttons())
            or (hand is _Hand.SHIFT and _SHIFT in event.modifiers())
        ):
            self._extend_stroke(to, event.timestamp())
        elif hand in (_Hand.BUTTON, _Hand.SHIFT):
            self.end_stroke()  # The release went to another window.

    def _hovered(self, event: QMouseEvent, at: QPointF) -> None:
        if _SHIFT not in event.modifiers():
            self._shift_spent = False
        shift_alone = event.modifiers() == _SHIFT and not event.buttons()
        if self._hover is None or not shift_alone or self._shift_spent or self._is_made_up(event):
            self._hover = at
        elif (at - self._hover).manhattanLength() > _NUDGE:
            self._start(_Hand.SHIFT, self._hover, event.timestamp())
            self._shift_spent = True  # One press makes one stroke, however that ends.
            self._extend_stroke(at, event.timestamp())

    def _is_made_up(self, event: QMouseEvent) -> bool:
        """Whether the system made this event up from a pen's or a finger's."""
        if event.deviceType() in _NOT_MICE:
            return True
        return self._pen_seen is not None and (
            self._pen_is_near(event.timestamp())
            and (event.position() - self._pen_seen[1]).manhattanLength() < _DRAG
        )

    # Keyboard

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watches the window, where keys arrive whichever of its widgets has the focus."""
        kind = event.type()
        if isinstance(event, QKeyEvent):
            self._key(event)
        elif kind == _Type.WindowDeactivate:
            self.end_stroke()
            restore_prompts()
        elif watched.isWindowType():
            self._follow_outside(event)
        return False

    def _key(self, event: QKeyEvent) -> None:
        pressed = event.type() != _Type.KeyRelease
        if event.key() != Qt.Key.Key_Shift:
            if pressed and _SHIFT in event.modifiers():
                if self._hand is _Hand.SHIFT:
                    self._drop_stroke()
                self._shift_spent = True
        elif not event.isAutoRepeat():
            if pressed:
                silence_prompts()
            elif self._hand is _Hand.SHIFT:
                self.end_stroke()
            self._shift_spent = pressed and bool(event.modifiers() & ~_SHIFT)

    def _follow_outside(self, event: QEvent) -> None:
        """Carries a stroke made with no button down outside the sheet, until a click there."""
        if isinstance(event, QMouseEvent):
            at = self.mapFrom(self.window(), event.position())
            if self._paper.contains(at.toPoint()):
                return
            if event.type() == _Type.MouseMove and not event.buttons():
                self._pointer_moved(event, at)
            elif event.type() == _Type.MouseButtonPress:
                self.end_stroke()
        elif event.type() == _Type.Leave:
            self.end_stroke()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        if self.isActiveWindow():
            silence_prompts()  # Ahead of the first press, which may be a long one.

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.window().removeEventFilter(self)
        restore_prompts()

    # Touch screen

    def event(self, event: QEvent) -> bool:
        if event.type() not in _TOUCHES or not isinstance(event, QTouchEvent):
            return super().event(event)
        if event.deviceType() == QInputDevice.DeviceType.TouchPad:
            event.ignore()  # A Mac's trackpad reports its fingers as well as the pointer.
            return False
        if event.type() != _Type.TouchCancel:
            for point in event.points():
                self._touched(point, event.timestamp())
        elif self._hand is _Hand.FINGER:
            self._drop_stroke()
        event.accept()
        return True

    def _touched(self, point: QEventPoint, time: int) -> None:
        contact = point.ellipseDiameters()
        is_palm = max(contact.width(), contact.height()) > _PALM
        if point.state() == QEventPoint.State.Pressed:
            if is_palm or self._pen_is_near(time):
                return
            if self._hand is _Hand.FINGER and self._finger_rests(time):
                self._drop_stroke()
            if self._hand is None:
                self._finger, self._finger_time = point.id(), time
                self._start(_Hand.FINGER, point.position(), time)
        elif self._hand is _Hand.FINGER and point.id() == self._finger:
            if is_palm and not self._has_moved():
                self._drop_stroke()  # A palm lands as a small patch, and spreads.
                return
            self._extend_stroke(point.position(), time)
            if point.state() == QEventPoint.State.Released:
                self.end_stroke()

    def _finger_rests(self, time: int) -> bool:
        return not self._has_moved() and time - self._finger_time > _RESTING

    # Pen

    def tabletEvent(self, event: QTabletEvent) -> None:
        event.accept()  # Or Qt sends it again as a mouse event.
        at, time = event.position(), event.timestamp()
        self._pen_seen = (time, at)
        is_reversed = event.pointerType() == QPointingDevice.PointerType.Eraser
        if is_reversed != self._pen_reversed:
            self._pen_reversed = is_reversed
            self._show_tool(self.erasing or is_reversed)
        if event.type() == _Type.TabletPress and event.button() == _LEFT:
            if self._hand is _Hand.FINGER or not self._has_moved():
                self._drop_stroke()  # The hand that holds the pen, or a mouse event made from it.
            self._start(_Hand.PEN, at, time, event.pressure())
        elif self._hand is _Hand.PEN:
            if _LEFT not in event.buttons():
                self.end_stroke()
            elif event.pressure() > 0:
                self._extend_stroke(at, time, event.pressure())

    def _pen_is_near(self, time: int) -> bool:
        return self._pen_seen is not None and abs(time - self._pen_seen[0]) < _PEN_NEAR
