"""Paints a drawing bit by bit onto a surface that keeps what was painted before."""

from collections.abc import Iterator

from PySide6.QtGui import QColor, QPainter

from gamehub.model.subtexto.drawing import Drawing, Fill, Stroke
from gamehub.ui.ink.outline import kept_outline, pieces
from gamehub.ui.ink.render import paint_stroke

_Piece = tuple[bytes, bool, bool]
_POUR = 3  # A fill takes as long as this many pieces of a line.


class Replay:
    """However it is stepped, the same progress gives the same pixels."""

    def __init__(self, drawing: Drawing) -> None:
        self.progress = 0.0
        self._bits = [(stroke, piece) for stroke in drawing.strokes for piece in _bits(stroke)]

    def paint_up_to(self, painter: QPainter, progress: float) -> None:
        """For a painter that works in sheet units and has no pen. It cannot go back."""
        first, last = (int(each * len(self._bits)) for each in (self.progress, progress))
        self.progress = progress
        for stroke, bit in self._bits[first:last]:
            if isinstance(bit, Fill):
                paint_stroke(painter, bit)
            elif bit:
                painter.setBrush(QColor(stroke.colour))
                painter.drawPath(kept_outline(*bit))


def _bits(stroke: Stroke) -> Iterator[_Piece | Fill | None]:
    """None is a pause."""
    if isinstance(stroke, Fill):
        yield from [None] * (_POUR - 1)
        yield stroke
    else:
        yield from pieces(stroke.packed)
