"""Floods a mask of cells, and turns its borders into outlines. Its outermost cells must be off."""

from collections.abc import Iterator

OFF, ON = b"01"
_TOLERANCE = 0.7  # Cells by which an outline may miss the border.

Span = tuple[int, int]  # Cells in one row, as a slice of the mask.


def flood(mask: bytes, seed: int, columns: int) -> list[Span]:
    """The cells that are joined to `seed` by their sides."""
    left = bytearray(mask)
    spans, waiting = [], [seed]
    while waiting:
        cell = waiting.pop()
        if left[cell] == OFF:
            continue
        start, end = left.rfind(OFF, 0, cell) + 1, left.find(OFF, cell)
        left[start:end] = bytes([OFF]) * (end - start)
        spans.append((start, end))
        for row in (-columns, columns):
            cell = left.find(ON, start + row, end + row)
            while cell >= 0:
                waiting.append(cell)
                cell = left.find(ON, left.find(OFF, cell), end + row)
    return spans


def outlines(mask: bytearray, spans: list[Span], columns: int) -> Iterator[list[complex]]:
    """The outer border of the spans, and that of each hole. Every one has three points or more."""
    passed: set[int] = set()
    for start, _ in spans:
        if start not in passed:
            border = _border(mask, start, columns, passed)
            half = len(border) // 2
            short = _straightened(border[: half + 1]) + _straightened(border[half:] + border[:1])
            yield short if len(short) > 2 else border


def _border(mask: bytearray, start: int, columns: int, passed: set[int]) -> list[complex]:
    """Walks clockwise from the left side of a cell, noting each cell whose left side it passes.

    The points are the middles of the sides at each turn, which takes the steps out of a slope.
    """
    steps = (-columns, 1, columns, -1)
    middles = (0.5j, 0.5, 1 + 0.5j, 0.5 + 1j)
    points: list[complex] = []
    cell, way = start, 0
    while True:
        if way == 0:
            passed.add(cell)
        ahead = cell + steps[way]
        if mask[ahead] == ON and mask[ahead + steps[way - 1]] == OFF:
            cell = ahead
        else:
            before = cell, way
            if mask[ahead] == OFF:
                way = (way + 1) % 4
            else:
                cell, way = ahead + steps[way - 1], (way - 1) % 4
            for each, side in (before, (cell, way)):
                points.append(complex(each % columns, each // columns) + middles[side])
        if cell == start and way == 0:
            return points


def _straightened(line: list[complex]) -> list[complex]:
    """Thins a line by Douglas and Peucker's method, leaving its last point for the next line."""
    kept, waiting = [], [(0, len(line) - 1)]
    while waiting:
        first, last = waiting.pop()
        origin, chord = line[first], line[last] - line[first]
        between = line[first + 1 : last]
        if chord:
            turn = chord.conjugate() / abs(chord)
            misses = [abs(((point - origin) * turn).imag) for point in between]
        else:
            misses = [abs(point - origin) for point in between]
        if (worst := max(misses, default=0)) > _TOLERANCE:
            split = first + 1 + misses.index(worst)
            waiting += [(split, last), (first, split)]
        else:
            kept.append(origin)
    return kept
