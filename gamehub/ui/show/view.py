"""The widget that plays a show: it repaints only what moves, and nothing once all is at rest."""

from collections.abc import Callable
from math import inf
from time import monotonic

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from gamehub.ui.kit import theme
from gamehub.ui.kit.box import BODY, HEIGHT, WIDTH, Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import paint_backdrop
from gamehub.ui.show.still import StillLayer
from gamehub.ui.sound.sounds import Sound

Staging = Callable[[Box], Show]
_FRAME_MILLISECONDS = 16


def body_of(window: Box) -> Box:
    """The part of a show's box that lies between a screen's top bar and its buttons."""
    stretch = min(window.h / HEIGHT, 4 / 3)
    return window.centred(BODY.w, HEIGHT * stretch).band(66 * stretch, 560 * stretch)


class ShowView(QWidget):
    """Plays a show on its own backdrop, in a box of its own shape, at least 1280 by 720 units."""

    def __init__(self, sound: Callable[[Sound], object], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.seconds = inf
        self._sound = sound
        self._staging: Staging = lambda _: Show()
        self._show = Show()
        self._staged_in: Box | None = None
        self._still: StillLayer | None = None
        self._began = 0.0
        self._cues: list[tuple[float, Sound]] = []
        self._timer = QTimer(self, interval=_FRAME_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self._advance(monotonic() - self._began))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def length(self) -> float:
        return self._staged().length

    def play(self, staging: Staging, *, from_the_start: bool = True) -> None:
        """Plays a show. With less motion it shows the end at once, with the last sound."""
        self._staging, self._staged_in = staging, None
        self._cues = sorted(self._staged().cues, key=lambda cue: cue[0]) if from_the_start else []
        self.update()
        if from_the_start and not theme.still:
            self.seconds, self._began = 0, monotonic()
            self._timer.start()
            self._advance(0)
        else:
            self.finish()

    def finish(self) -> None:
        self._timer.stop()
        self._cues = self._cues[-1:]
        self._advance(inf)

    def seek(self, seconds: float) -> None:
        """Stops at that frame, in silence."""
        self._timer.stop()
        self._cues = []
        self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        show, before, self.seconds = self._staged(), self.seconds, seconds
        while self._cues and self._cues[0][0] <= seconds:
            self._sound(self._cues.pop(0)[1])
        to_widget, changed = QTransform.fromScale(self._unit, self._unit), QRect()
        for area in show.changes(min(before, seconds), max(before, seconds)):
            changed |= to_widget.mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)
        self.update(changed)
        if seconds >= show.length:
            self._timer.stop()
            self._still = None

    @property
    def _unit(self) -> float:
        return max(min(self.width() / WIDTH, self.height() / HEIGHT), 0.01)

    @property
    def _box(self) -> Box:
        return Box(
            0, 0, max(self.width() / self._unit, WIDTH), max(self.height() / self._unit, HEIGHT)
        )

    def _staged(self) -> Show:
        if self._staged_in != self._box:
            earlier, self._staged_in = self._show, self._box
            self._show = self._staging(self._box)
            self._show.inherit(earlier)
            self._still = None
        return self._show

    def hideEvent(self, event: QHideEvent) -> None:
        self.seek(inf)
        self._show, self._staged_in = Show(), None  # Megabytes of pixels.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self._unit, self._unit)
            show, device = self._staged(), painter.deviceTransform()
            # The first frame is kept cheap, as it follows the making of its screen.
            if not 0 < self.seconds < show.length:
                paint_backdrop(painter, self._box)
                show.paint(painter, self.seconds if self.seconds < show.length else inf)
                return
            if not (self._still and self._still.serves(device, self.seconds)):
                self._still = StillLayer(show, self._box, device)
            self._still.paint(painter, self.seconds)
