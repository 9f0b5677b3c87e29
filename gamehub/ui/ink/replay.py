"""Paints a drawing bit by bit onto a surface that keeps what was painted before."""

from bisect import bisect
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gamehub.model.ink.drawing import Drawing, Fill, Stroke
from gamehub.model.ink.materials import PAPER
from gamehub.ui.ink.outline import kept_outline, pieces
from gamehub.ui.ink.render import bounds, paint_stroke

_Bit = tuple[bytes, bool, bool] | Fill  # A piece of a line, or a whole fill.
_FILL_STEPS = 3  # A fill takes as long as this many pieces of a line.


class Replay:
    """A drawing's replay. The same progress gives the same pixels, and erased ink never shows."""

    def __init__(self, drawing: Drawing) -> None:
        self.progress = 0.0
        self._strokes = strokes = drawing.strokes
        self._erasers = [at for at, stroke in enumerate(strokes) if stroke.erases]
        self._bits = [(at, bit) for at, s in enumerate(strokes) if not s.erases for bit in _bits(s)]
        self._rubbings: dict[int, list[tuple[QRectF, _Bit]]] = {}

    def paint_up_to(self, painter: QPainter, progress: float) -> None:
        """Paints on, never back. The painter must work in sheet units and have no pen."""
        first, last = (int(each * len(self._bits)) for each in (self.progress, progress))
        self.progress = progress
        for at, bit in self._bits[first:last]:
            if bit is not None:
                _paint(painter, self._strokes[at].colour, bit)
                for rubbing in self._rubbed_over(at, bit):
                    _paint(painter, PAPER, rubbing)

    def _rubbed_over(self, at: int, bit: _Bit) -> Iterator[_Bit]:
        """The bits of the eraser's later strokes that touch this one."""
        for later in self._erasers[bisect(self._erasers, at) :]:
            if later not in self._rubbings:
                bits = filter(None, _bits(self._strokes[later]))
                self._rubbings[later] = [(_area(rubbing), rubbing) for rubbing in bits]
            inked = _area(bit)
            yield from (
                rubbing for area, rubbing in self._rubbings[later] if area.intersects(inked)
            )


def _bits(stroke: Stroke) -> Iterator[_Bit | None]:
    """The stroke in the bits that are painted one at a time. None is a pause."""
    if isinstance(stroke, Fill):
        yield from [None] * (_FILL_STEPS - 1)
        yield stroke
    else:
        yield from pieces(stroke.packed)


def _area(bit: _Bit) -> QRectF:
    return bounds(bit) if isinstance(bit, Fill) else kept_outline(*bit).controlPointRect()


def _paint(painter: QPainter, colour: str, bit: _Bit) -> None:
    if isinstance(bit, Fill):
        paint_stroke(painter, bit)
    else:
        painter.setBrush(QColor(colour))
        painter.drawPath(kept_outline(*bit))
