"""Drawings in a PDF, each within a ration of bytes.

Each takes the first form that fits. Its outlines, as on screen, cost some 30 bytes a point. Lines
of even width through whole numbers, true to a grain as fine as a printer's, cost a tenth of that.
A drawing that is too crowded for either becomes a picture, as sharp as its ration allows.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from math import ceil, sqrt
from operator import itemgetter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from gamehub.model.ink.drawing import Drawing, Fill, Stroke
from gamehub.model.ink.materials import PAPER, SHEET_HEIGHT, SHEET_WIDTH
from gamehub.ui.ink.outline import fill_outline, outline, pieces, spine_of
from gamehub.ui.ink.render import SHEET, on_sheet, paint_drawing, paint_fill

_GRAINS_AN_INCH = 1200, 300  # The second is for a drawing that does not fit at the first.
_PIXELS_AN_INCH = 600
_MOST_PIXELS_ACROSS = 1200  # Qt holds up the window while it compresses a picture.
# At the most, once compressed. The corners of an outline have nine decimals.
_CORNER_BYTES, _POINT_BYTES, _PATH_BYTES = 14, 5, 20
_LONGEST_RUN = 64  # Steps, so that thinning one is quick.
_ROUND = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin

_Outline = Callable[[bytes, bool, bool], QPainterPath]
_Lines = dict[int, QPainterPath]  # A stroke's, by their width.


@dataclass
class _Ration:
    size: int
    pause: Callable[[], object]
    stopped_by: Exception | None = None


_ration: ContextVar[_Ration | None] = ContextVar("ration", default=None)


@contextmanager
def rationed(size: int, pause: Callable[[], object]) -> Iterator[None]:
    """Limits each drawing that this thread places to `size` bytes.

    `pause` is called often, and what it raises comes out at the end.
    """
    before = _ration.set(ration := _Ration(size, pause))
    try:
        yield
    finally:
        _ration.reset(before)
    if ration.stopped_by is not None:
        raise ration.stopped_by


def place_drawing(painter: QPainter, drawing: Drawing, target: QRectF) -> None:
    """As `paint_drawing`, but it keeps to the ration where there is one.

    It then shares no cached path with the window, which may be painting that very one.
    """
    ration = _ration.get()
    if ration is None or target.isEmpty():
        paint_drawing(painter, drawing, target)
    elif ration.stopped_by is None:
        try:
            _print(painter, drawing, target, ration)
        except Exception as error:  # Whoever called has yet to restore the painter.
            ration.stopped_by = error


def _print(painter: QPainter, drawing: Drawing, target: QRectF, ration: _Ration) -> None:
    with on_sheet(painter, target):
        kept = cache(outline)
        if _outlines_fit(drawing, kept, ration):
            _paint_outlines(painter, drawing, kept, ration)
            return
        inch = painter.device().logicalDpiX() / sqrt(painter.deviceTransform().determinant())
        for grains in _GRAINS_AN_INCH:
            if (lines := _as_lines(drawing, inch / grains, ration)) is not None:
                _paint_lines(painter, drawing, lines, ration)
                return
        across = min(4 * ceil(SHEET_WIDTH / inch * _PIXELS_AN_INCH / 4), _MOST_PIXELS_ACROSS)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.drawImage(SHEET, _shrunk(_picture(drawing, across, ration), ration))


def _size_of_fills(drawing: Drawing) -> int:
    fills = (stroke for stroke in drawing.strokes if isinstance(stroke, Fill))
    return sum(_PATH_BYTES + _POINT_BYTES * len(fill) for fill in fills)


def _outlines_fit(drawing: Drawing, shape: _Outline, ration: _Ration) -> bool:
    room = ration.size - _size_of_fills(drawing)
    lines = [stroke for stroke in drawing.strokes if not isinstance(stroke, Fill)]
    if 2 * _CORNER_BYTES * sum(map(len, lines)) > room:  # Each point has a corner on either side.
        return False
    for piece in (piece for stroke in lines for piece in pieces(stroke.packed)):
        ration.pause()
        room -= _PATH_BYTES + _CORNER_BYTES * shape(*piece).elementCount()
        if room < 0:
            return False
    return True


def _paint_outlines(painter: QPainter, drawing: Drawing, shape: _Outline, ration: _Ration) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for stroke in drawing.strokes:
        if isinstance(stroke, Fill):
            ration.pause()
            paint_fill(painter, stroke.colour, fill_outline.__wrapped__(stroke.packed))
            continue
        painter.setBrush(QColor(stroke.colour))
        for piece in pieces(stroke.packed):
            ration.pause()
            painter.drawPath(shape(*piece))


def _as_lines(drawing: Drawing, grain: float, ration: _Ration) -> list[_Lines] | None:
    """Each stroke as lines of even width (none for a fill), or None if they overrun the ration."""
    found: list[_Lines] = []
    size = _size_of_fills(drawing)
    for stroke in drawing.strokes:
        lines: _Lines = defaultdict(QPainterPath)
        for width, run in () if isinstance(stroke, Fill) else _runs(stroke, grain):
            ration.pause()
            points = _thinned(run, grain / 2)
            size += _PATH_BYTES * (width not in lines) + _POINT_BYTES * len(points)
            if size > ration.size:
                return None
            _add_line(lines[width], points)
        found.append(lines)
    return found if size <= ration.size else None


def _runs(stroke: Stroke, grain: float) -> Iterator[tuple[int, list[complex]]]:
    """Stretches of the centre line, each with the width that it keeps to within the grain."""
    for width, steps in groupby(_steps(stroke, max(1, round(2 * grain))), itemgetter(0)):
        run: list[complex] = []
        for _, start, end in steps:
            if len(run) > _LONGEST_RUN:
                yield width, run
                run = []
            run += [end] if run else [start, end]
        yield width, run


def _steps(stroke: Stroke, notch: int) -> Iterator[tuple[int, complex, complex]]:
    """The centre line in steps, each a whole number of notches wide, within one of the last."""
    for piece in pieces(stroke.packed):
        spine, _, _ = spine_of(*piece)
        for (start, radius), (end, end_radius) in pairwise(spine if spine[1:] else spine * 2):
            flare = 2 * (end_radius - radius)
            parts = ceil(abs(flare) / notch) or 1
            step = (end - start) / parts
            for part in range(parts):
                notches = round((2 * radius + flare * (part + 0.5) / parts) / notch)
                yield max(notches * notch, 1), start + step * part, start + step * (part + 1)


def _thinned(run: Sequence[complex], tolerance: float) -> list[complex]:
    """The line with fewer points, by Douglas and Peucker's method."""
    start, end = run[0], run[-1]
    length = abs(end - start)
    level = (end - start).conjugate() / length if length else 1
    worst, furthest = tolerance, 0
    for index in range(1, len(run) - 1):
        at = (run[index] - start) * level
        if (miss := abs(at - min(max(at.real, 0), length))) > worst:
            worst, furthest = miss, index
    if not furthest:
        return [start, end]
    return _thinned(run[: furthest + 1], tolerance) + _thinned(run[furthest:], tolerance)[1:]


def _add_line(path: QPainterPath, points: Sequence[complex]) -> None:
    (x, y), *rest = ((round(point.real), round(point.imag)) for point in points)
    path.moveTo(x, y)
    if set(rest) == {(x, y)}:  # Qt would drop a line of no length, and it is a dot.
        rest = [(x + 1, y)]
    for point in rest:
        path.lineTo(*point)


def _paint_lines(painter: QPainter, drawing: Drawing, lines: list[_Lines], ration: _Ration) -> None:
    for stroke, paths in zip(drawing.strokes, lines, strict=True):
        ration.pause()
        if isinstance(stroke, Fill):
            paint_fill(painter, stroke.colour, fill_outline.__wrapped__(stroke.packed))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for width, path in paths.items():
            painter.setPen(QPen(QColor(stroke.colour), width, *_ROUND))
            painter.drawPath(path)


def _picture(drawing: Drawing, across: int, ration: _Ration) -> QImage:
    """The drawing as an image with hard edges, whose few flat colours compress well."""
    image = QImage(across, across * SHEET_HEIGHT // SHEET_WIDTH, QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER))
    with QPainter(image) as painter:
        painter.scale(image.width() / SHEET_WIDTH, image.height() / SHEET_HEIGHT)
        _paint_outlines(painter, drawing, outline, ration)
    return image


def _shrunk(whole: QImage, ration: _Ration) -> QImage:
    """The image, shrunk until it fits once compressed. A width of whole fours has no padding."""
    image = whole
    while True:
        ration.pause()
        pixels = image.convertToFormat(QImage.Format.Format_RGB888)
        size = len(zlib.compress(pixels.constBits()))
        if size <= ration.size or image.width() <= 4:
            return image
        across = max(1, int(image.width() * 0.97 * (ration.size / size) ** 0.7) // 4) * 4
        image = whole.scaled(across, across * SHEET_HEIGHT // SHEET_WIDTH)
