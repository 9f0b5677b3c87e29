"""Takes rubbed-out ink out of a drawing, so that no file holds what its author took back."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, dist, floor, sqrt

from gamehub.model.ink.drawing import MAX_STROKES, Drawing, Fill, Point, Stroke
from gamehub.model.ink.materials import SHEET_HEIGHT, SHEET_WIDTH

_CELL = 16  # Sheet units.
_ROWS, _COLUMNS = ceil(SHEET_HEIGHT / _CELL), ceil(SHEET_WIDTH / _CELL)


def without_erased_ink(drawing: Drawing) -> Drawing:
    """A drawing that looks the same, without the rubbed-out ink or the eraser's path over it."""
    if not any(stroke.erases for stroke in drawing.strokes):
        return drawing
    ink = _without_hidden_ink(drawing.strokes)
    fitting = (kept for kept in (_without_idle_erasing(ink), ink) if len(kept) <= MAX_STROKES)
    return Drawing(tuple(next(fitting, drawing.strokes)))


def _without_hidden_ink(strokes: Sequence[Stroke]) -> list[Stroke]:
    rubbed, kept = [0] * _ROWS, list[Stroke]()  # A bit for each cell that a later stroke rubs out.
    for stroke in reversed(strokes):
        if stroke.erases and not isinstance(stroke, Fill):
            kept += reversed([*_what_shows(stroke, rubbed)])  # It may trace what it rubbed out.
            for start, end in _segments(stroke):
                for row, cells in _cells_along(start, end, -_CELL / 2):
                    rubbed[row] |= cells
        elif not any(rubbed):
            kept.append(stroke)
        elif isinstance(stroke, Fill):
            kept += [] if _is_rubbed(rubbed, _cells_around(stroke)) else [stroke]
        else:
            kept += reversed([*_what_shows(stroke, rubbed)])
    return kept[::-1]


def _without_idle_erasing(strokes: Sequence[Stroke]) -> list[Stroke]:
    """Drops the eraser's strokes, except where they meet ink and cover the ends that they cut."""
    inked, kept = [0] * _ROWS, list[Stroke]()

    def is_idle(segment: tuple[Point, Point]) -> bool:
        return not any(inked[row] & cells for row, cells in _cells_along(*segment, _CELL))

    for stroke in strokes:
        if stroke.erases and not isinstance(stroke, Fill):
            kept += _pieces(stroke, is_idle)
            continue
        kept.append(stroke)
        lines = (area for ends in _segments(stroke) for area in _cells_along(*ends, _CELL))
        for row, cells in _cells_around(stroke) if isinstance(stroke, Fill) else lines:
            inked[row] |= cells
    return kept


def _what_shows(stroke: Stroke, rubbed: list[int]) -> Iterator[Stroke]:
    return _pieces(stroke, lambda ends: _is_rubbed(rubbed, _cells_along(*ends, _CELL / 2)))


def _pieces(stroke: Stroke, is_cut: Callable[[tuple[Point, Point]], bool]) -> Iterator[Stroke]:
    """The pieces of a stroke that are left once the segments that `is_cut` picks are removed."""
    for cut, segments in groupby(_segments(stroke), is_cut):
        if not cut:
            run = list(segments)
            points = [run[0][0], *(end for _, end in run)]
            yield Stroke.through(points[: len(stroke)], stroke.colour)


def _segments(stroke: Stroke) -> Iterator[tuple[Point, Point]]:
    points = stroke.points
    return pairwise(points if points[1:] else points * 2)


def _is_rubbed(rubbed: list[int], area: Iterator[tuple[int, int]]) -> bool:
    return all(rubbed[row] & cells == cells for row, cells in area)


def _cells_along(start: Point, end: Point, margin: float) -> Iterator[tuple[int, int]]:
    """By row, the cells whose middle is under this piece of a line, widened by `margin`."""
    steps = ceil(dist(start[:2], end[:2]) / max(min(start[2], end[2]) / 4, _CELL)) or 1
    for step in range(steps + 1):
        x, y, width = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        radius = width / 2 + margin
        for row in _between(y - radius, y + radius, _ROWS):
            half = sqrt(max(0, radius**2 - ((row + 0.5) * _CELL - y) ** 2))
            yield row, _bits(_between(x - half, x + half, _COLUMNS))


def _cells_around(fill: Fill) -> Iterator[tuple[int, int]]:
    xs, ys, _ = zip(*fill.points, strict=True)
    cells = _bits(_between(min(xs) - _CELL, max(xs) + _CELL, _COLUMNS))
    return ((row, cells) for row in _between(min(ys) - _CELL, max(ys) + _CELL, _ROWS))


def _between(low: float, high: float, count: int) -> range:
    return range(max(0, ceil(low / _CELL - 0.5)), min(count, floor(high / _CELL - 0.5) + 1))


def _bits(columns: range) -> int:
    return (1 << len(columns)) - 1 << columns.start
