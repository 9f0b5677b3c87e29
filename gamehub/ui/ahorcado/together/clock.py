"""A word's clock as a ring that empties. It reads the time itself, and asks for nothing."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter

from gamehub.session.ahorcado.together.clock import WordTime
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, says
from gamehub.ui.kit.paint import use, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.lights import CORAL, GOLD, HAZE

_LAST_SECONDS = 10
_SIXTEENTHS = 16  # Of a degree, which is how Qt measures an arc.


def place_clock(
    stage: Stage, box: Live[Box], time: Callable[[], WordTime | None], *, on_stage: bool
) -> None:
    usual, urgent, track = (GOLD, CORAL, HAZE) if on_stage else ("action", "wrong", "line")
    timer = QTimer(stage, singleShot=True, timerType=Qt.TimerType.PreciseTimer)

    def wait_for_the_next_second() -> int:
        """Gives the second that is on show until then."""
        now = time()
        left = now.left(stage.app.clock()) if now else 0
        timer.stop()
        if now and left and now.ends_at is not None:
            timer.start(ceil(1000 * (left % 1 or 1)))
        return ceil(left)

    def paint(painter: QPainter, area: Box) -> None:
        now = time()
        shown = ceil(now.left(stage.app.clock())) if now else 0
        side, ink = min(area.w, area.h), urgent if shown <= _LAST_SECONDS else usual
        ring = area.centred(side, side).inset(side / 16)
        use(painter, None, track, side / 11)
        painter.drawEllipse(ring.rect)
        use(painter, None, ink, side / 11)
        share = min(1, shown / now.seconds) if now else 0
        painter.drawArc(ring.rect, 90 * _SIXTEENTHS, round(360 * _SIXTEENTHS * share))
        write(painter, ring.inset(side / 12), str(shown), round(side * 0.4), ink, HEAVY)

    def tick() -> None:
        wait_for_the_next_second()
        ring.update()

    with stage.when(time):
        ring = stage.picture(
            box, paint, says("together.clock"), "clock", shows=wait_for_the_next_second
        )
    timer.timeout.connect(tick)
