"""The meadow behind the figure. Each miss brings the evening nearer."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gamehub.model.ahorcado.parts import PARTS
from gamehub.ui.ahorcado.art.shapes import GOLD, OUTLINE, WHITE, blob, curve, moved, oval, sparkle
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import use
from gamehub.ui.kit.theme import colour

WIDTH, HEIGHT = 400, 500
GROUND = -46
ROPE_X, BEAM_Y = 52, -410
_CORNER = 26
# For each count of misses: the sky's top, its horizon, and how far dusk has dimmed the land.
_HOURS = (
    ("#6EC1F5", "#E3F5FF", 0.0),
    ("#6FB6F0", "#F0F6EC", 0.03),
    ("#78A8EA", "#FDF0D2", 0.08),
    ("#8497DE", "#FFDFAE", 0.15),
    ("#8483CF", "#FFC596", 0.24),
    ("#7566B8", "#FFA183", 0.34),
    ("#2C3273", "#7C78BE", 0.52),
)
_DUSK = QColor("#2E3470")


@contextmanager
def outdoors(painter: QPainter, box: Box) -> Iterator[Box]:
    """Puts the origin at the foot of the box, in the middle. Gives the box in those units."""
    size = min(box.w / WIDTH, box.h / HEIGHT)
    with moved(painter, box.centre.x(), box.bottom, size=size):
        yield Box(-box.w / size / 2, -box.h / size, box.w / size, box.h / size)


def paint_scenery(painter: QPainter, box: Box, *, hour: int, gallows: bool) -> None:
    """Paints the meadow at `hour`, the count of misses. `paint_cached` must crop it."""
    from PySide6.QtGui import QLinearGradient  # Slow to load, and the home screen has no sky.

    top, horizon, dusk = _HOURS[hour]
    with outdoors(painter, box) as view:
        sky = QLinearGradient(0, view.y, 0, -110)
        sky.setColorAt(0, QColor(top))
        sky.setColorAt(1, QColor(horizon))
        painter.fillRect(view.inset(-2).rect, sky)
        _sun_and_stars(painter, view, hour)
        _land(painter, view, dusk)
        if gallows:
            paint_gallows(painter, dusk / 2)
    corners = QPainterPath()
    corners.addRect(box.inset(-4).rect)
    radius = min(_CORNER, box.w / 8)
    corners.addRoundedRect(box.rect, radius, radius)
    painter.fillPath(corners, colour("paper"))


def _dimmed(code: str, dusk: float) -> str:
    day = QColor(code)
    channels = ((day.red(), _DUSK.red()), (day.green(), _DUSK.green()), (day.blue(), _DUSK.blue()))
    return QColor(*(round(a + (b - a) * dusk) for a, b in channels)).name()


def _sun_and_stars(painter: QPainter, view: Box, hour: int) -> None:
    x, high = view.right - 54, view.y + 62
    if hour >= PARTS - 1:
        stars = Random(7)
        for _ in range(26 if hour == PARTS else 7):
            star = (stars.uniform(view.x, view.right), view.y + stars.uniform(12, view.h * 0.5))
            sparkle(painter, "#FFF3C4", *star, stars.uniform(3, 8))
    if hour == PARTS:
        with moved(painter, x, high):
            blob(
                painter,
                "#FFF3C4",
                None,
                0,
                8,
                -32,
                -30,
                -28,
                -28,
                6,
                -20,
                42,
                24,
                26,
                -14,
                14,
                8,
                -32,
            )
        return
    y = high + (-146 - high) * hour / (PARTS - 1)
    for radius, fill in ((60, "#22FFF3C4"), (46, "#44FFF3C4"), (32, GOLD)):
        oval(painter, fill, x, y, radius)
    for place in ((view.x + 70, view.y + 50, 0, 0.9), (-42, -250, 0, 0.6), (150, -270, 0, 0.7)):
        cloud = QPainterPath()
        cloud.setFillRule(Qt.FillRule.WindingFill)
        cloud.addRoundedRect(-56, -6, 112, 28, 14, 14)
        cloud.addEllipse(-36, -24, 42, 42)
        cloud.addEllipse(-10, -32, 50, 50)
        with moved(painter, *place):
            painter.fillPath(cloud, QColor(255, 255, 255, 215 - 28 * hour))


def _land(painter: QPainter, view: Box, dusk: float) -> None:
    left, right = view.x - 4, view.right + 4
    for fill, *ridge in (
        ("#A9D8B4", left, -150, -120, -196, -10, -138, 90, -104, right, -142),
        ("#8FCF7E", left, -92, -60, -84, 40, -112, 130, -136, right, -108),
        ("#5DB565", left, -70, -110, -98, 10, -78, 120, -60, right, -72),
    ):
        blob(painter, _dimmed(fill, dusk), None, 0, *ridge, right, 0, right, 4, 0, 4, left, 4)
    for x, y, size in ((-70, -146, 0.55), (-46, -136, 0.4), (168, -112, 0.8)):
        with moved(painter, x, y, size=size):
            curve(painter, _dimmed("#8A5A33", dusk), 7, 0, 6, 0, -10, 0, -26)
            oval(painter, _dimmed("#4FA46B", dusk), 0, -44, 22, 28)
    meadow = Random(3)
    for tuft in range(round(view.w / 26)):
        with moved(painter, left + 26 * tuft + meadow.uniform(0, 16), meadow.uniform(-44, -10)):
            if tuft % 3:
                curve(painter, _dimmed("#459C55", dusk), 2.5, -6, -8, -2, -4, 0, 0, 1, -6, 5, -11)
                continue
            for x, y in ((-4, 0), (4, 0), (0, -4), (0, 4)):
                oval(painter, _dimmed(WHITE, dusk), x, y, 3.2)
            oval(painter, GOLD, 0, 0, 2.4)


def paint_gallows(painter: QPainter, dusk: float = 0) -> None:
    wood, grain = _dimmed("#B87C45", dusk), _dimmed("#8A5A33", dusk)
    oval(painter, "#22000000", -124, GROUND - 2, 44, 9)
    for x, y, turn, length, thick in (
        (-126, -330, -45, 112, 16),
        (-126, GROUND, -90, 388, 24),
        (-156, BEAM_Y, 0, 244, 22),
    ):
        with moved(painter, x, y, turn):
            use(painter, wood, OUTLINE, 4)
            painter.drawRoundedRect(Box(0, -thick / 2, length, thick).rect, 6, 6)
            for start, side in ((0.2, -3), (0.6, 3)):
                at = length * start
                curve(painter, grain, 2, at, side, at + length / 9, 0, at + length / 4.5, side)
    oval(painter, OUTLINE, -126, BEAM_Y, 3.5)
