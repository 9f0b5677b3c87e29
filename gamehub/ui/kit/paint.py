"""Text that always fits, and rounded panels."""

from functools import lru_cache
from unicodedata import combining

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen, QPolygonF

from gamehub.text import isolated
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.theme import BOLD, colour

_ALIGN = Qt.AlignmentFlag
CENTRE = int(_ALIGN.AlignCenter)
LEFT = int(_ALIGN.AlignLeft | _ALIGN.AlignVCenter)
RIGHT = int(_ALIGN.AlignRight | _ALIGN.AlignVCenter)
TOP_LEFT = int(_ALIGN.AlignLeft | _ALIGN.AlignTop)
TOP = int(_ALIGN.AlignHCenter | _ALIGN.AlignTop)
_WRAP, _ANYWHERE = int(Qt.TextFlag.TextWordWrap), int(Qt.TextFlag.TextWrapAnywhere)
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)
_ROUND_LINE = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
# The typeface's line is a third taller than its letters, which may go unused at a box's edges.
_LEADING = 0.3
_MEASURED_AT = 20


def _ink_height(text: str, weight: int) -> float:
    """The height in ems that a centred line needs. Stacked marks reach past any font's own."""
    metrics = QFontMetricsF(theme.font_for(text, _MEASURED_AT, weight))
    ink, middle = metrics.tightBoundingRect(text), (metrics.descent() - metrics.ascent()) / 2
    return 2 * max(middle - ink.top(), ink.bottom() - middle, 1) / _MEASURED_AT


@lru_cache(maxsize=2048)
def fit(text: str, w: float, h: float, size: int, weight: int) -> tuple[int, int]:
    """The largest size, up to `size`, at which the text fits, and how it must wrap."""
    if not text.isascii() and any(map(combining, text)):
        # Past a point, letters that can be read matter more than the last of their marks.
        size = max(int(size * 0.6), min(size, int(h / _ink_height(text, weight))))
    if h < 2.9 * size and "\n" not in text:  # A second line would touch the box's edges.
        for tried in range(size, int(size * 0.8) - 1, -1):
            if text_width(text, tried, weight) <= w - 1 and tried * 1.07 <= h:
                return tried, _WRAP
    for wrap, smallest in ((_WRAP, min(size, 12)), (_ANYWHERE, 5)):
        for tried in range(size, smallest - 1, -1):
            if tried > 24 and tried != size and tried % 2:
                continue  # Each size costs a font engine.
            metrics = QFontMetricsF(theme.font_for(text, tried, weight))
            needed = metrics.boundingRect(QRectF(0, 0, w, 9999), wrap, text)
            if needed.width() <= w + 0.5 and needed.height() - tried * _LEADING <= h:
                return tried, wrap
    return 5, _ANYWHERE


def text_width(text: str, size: int, weight: int = BOLD) -> float:
    return QFontMetricsF(theme.font_for(text, size, weight)).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def text_height(text: str, w: float, size: int, weight: int = BOLD) -> float:
    """The height of the text when it is wrapped to the width `w`."""
    metrics = QFontMetricsF(theme.font_for(text, size, weight))
    return metrics.boundingRect(QRectF(0, 0, w, 9999), _WRAP, text).height()


def shortened(text: str, w: float, size: int, weight: int = BOLD) -> str:
    """The text cut to the width `w` with an ellipsis, for where shrinking would make it tiny."""
    return QFontMetricsF(theme.font_for(text, size, weight)).elidedText(
        text, Qt.TextElideMode.ElideRight, w
    )


def write(
    painter: QPainter,
    box: Box,
    text: str,
    size: int = 20,
    ink: str = "ink",
    weight: int = BOLD,
    align: int = CENTRE,
) -> None:
    """Paints plain text, never markup, wrapped and then shrunk until all of it is in the box."""
    text = isolated(text)
    fitted, wrap = fit(text, round(box.w, 1), round(box.h, 1), size, weight)
    painter.setFont(theme.font_for(text, fitted, weight))
    painter.setPen(colour(ink))
    if not text.isascii():
        painter.setBrush(colour(ink))  # In a PDF, an emoji is as see-through as the last brush.
    painter.drawText(box.rect, align | wrap | _UNCLIPPED, text)


def is_on_pixels(painter: QPainter) -> bool:
    """Whether the painter paints pixels. A PDF or an SVG should get shapes, not cached images."""
    engine = painter.paintEngine()
    return engine.type() == engine.Type.Raster


def pen(ink: str, width: float) -> QPen:
    return QPen(colour(ink), width, *_ROUND_LINE)


def use(painter: QPainter, fill: str | None, edge: str | None = None, width: float = 2) -> None:
    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(pen(edge, width) if edge else Qt.PenStyle.NoPen)


def panel(
    painter: QPainter,
    box: Box,
    fill: str | None = "card",
    edge: str | None = "line",
    radius: float = 22,
    width: float = 2,
) -> None:
    use(painter, fill, edge, width)
    inner = box.inset(width / 2) if edge else box
    radius = min(radius, inner.w / 2, inner.h / 2)
    painter.drawRoundedRect(inner.rect, radius, radius)


def polygon(*numbers: float) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])


def map_onto(painter: QPainter, box: Box, w: float, h: float) -> None:
    """Makes the painter's `w` by `h` units fill the middle of the box."""
    scale = min(box.w / w, box.h / h)
    inner = box.centred(w * scale, h * scale)
    painter.translate(inner.x, inner.y)
    painter.scale(scale, scale)


_SPEAKER = (2, 8, 5, 8, 9, 4, 9, 16, 5, 12, 2, 12, 2, 8)
_ICONS: dict[str, tuple[tuple[float, ...], ...]] = {
    "left": ((12.5, 4, 6.5, 10, 12.5, 16),),
    "right": ((7.5, 4, 13.5, 10, 7.5, 16),),
    "up": ((4, 13, 10, 7, 16, 13),),
    "down": ((4, 7, 10, 13, 16, 7),),
    "cross": ((5, 5, 15, 15), (15, 5, 5, 15)),
    "tick": ((3.5, 10.5, 8, 15, 16.5, 5.5),),
    "again": ((16, 14, 12, 17, 7, 16.5, 3.5, 12, 4, 7, 9, 3.5, 16, 7), (17, 2, 17, 8, 11, 8)),
    "plus": ((10, 4, 10, 16), (4, 10, 16, 10)),
    "more": ((3.6, 10, 4.4, 10), (9.6, 10, 10.4, 10), (15.6, 10, 16.4, 10)),
    "minus": ((4, 10, 16, 10),),
    "enlarge": ((11, 4, 16, 4, 16, 9), (4, 11, 4, 16, 9, 16), (16, 4, 4, 16)),
    "bin": ((3.5, 5, 16.5, 5), (8, 2.5, 12, 2.5), (5.5, 8, 6.5, 17.5, 13.5, 17.5, 14.5, 8)),
    "pencil": ((3, 17, 4, 12.5, 13.5, 3, 17, 6.5, 7.5, 16, 3, 17),),
    "sound": (_SPEAKER, (13, 7.5, 14, 10, 13, 12.5), (16.5, 4.5, 18.5, 10, 16.5, 15.5)),
    "muted": (_SPEAKER, (13.5, 7.5, 18.5, 12.5), (18.5, 7.5, 13.5, 12.5)),
    "phone": ((5.5, 1.5, 14.5, 1.5, 14.5, 18.5, 5.5, 18.5, 5.5, 1.5), (9.5, 15, 10.5, 15)),
    "no-phone": ((6, 2, 14, 2, 14, 18, 6, 18, 6, 2), (1.5, 16.5, 18.5, 3.5)),
    "display": ((1.5, 3, 18.5, 3, 18.5, 13.5, 1.5, 13.5, 1.5, 3), (6.5, 18, 13.5, 18)),
    "play": ((6, 4, 16, 10, 6, 16, 6, 4),),
    "pause": ((7, 4, 7, 16), (13, 4, 13, 16)),
    "skip": ((4, 4, 10, 10, 4, 16), (15, 4, 15, 16)),
    "save": ((10, 3, 10, 12), (6, 8.5, 10, 12.5, 14, 8.5), (4, 17, 16, 17)),
}


def icon(painter: QPainter, box: Box, name: str, ink: str = "ink") -> None:
    painter.save()
    map_onto(painter, box, 20, 20)
    painter.setPen(pen(ink, 2.6))
    for line in _ICONS[name]:
        painter.drawPolyline(polygon(*line))
    painter.restore()
