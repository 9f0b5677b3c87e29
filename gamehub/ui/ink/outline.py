"""The shape of ink: a curve through a stroke's points, widened into outlines to fill.

A stroke is cut into pieces of a few points, and each piece depends only on its neighbours. So the
canvas can paint a growing stroke at constant cost, with the very shapes that are painted later.
Positions and directions are complex numbers, which Python adds and turns quickly.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, radians, sqrt

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from gamehub.model.ink.drawing import POINT

PIECE = 8  # Segments in a piece.
_CORNER = cos(radians(62))  # A sharper turn at one point is meant, and is not rounded off.
_TOLERANCE = 0.6  # Sheet units by which straight steps may miss the curve.
_MAX_STEPS = 16
_ARC = 0.5523  # The handle of a cubic that draws a quarter of a circle.

_Vertex = tuple[complex, float]  # Centre and radius.


def pieces(packed: bytes | bytearray, first: int = 0) -> Iterator[tuple[bytes, bool, bool]]:
    """The arguments of `outline` for each piece of a stroke, from point `first` on."""
    count = len(packed) // POINT.size
    for start in range(first, max(count - 1, 1), PIECE):
        window = packed[max(start - 1, 0) * POINT.size : (start + PIECE + 2) * POINT.size]
        yield bytes(window), start > 0, start + PIECE + 1 < count


def outline(packed: bytes, before: bool, after: bool) -> QPainterPath:
    """The outline of one piece. With `before` or `after`, that end's point only steers it."""
    spine, entry, leaving = spine_of(packed, before, after)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    here, radius = spine[0]
    if len(spine) == 1:
        _add_band(path, [here + radius * 1j], [here - radius * 1j], True, True)
        return path

    # A band of ink runs on while the spine bends gently. At a tight bend its inner edge would
    # fold over and leave a hole, so it ends there, round, and a new band starts.
    left: list[complex] = []
    right: list[complex] = []
    round_start = True
    heading, reach = entry, float("inf")
    for there, next_radius in spine[1:]:
        length = abs(there - here)
        ahead = (there - here) / length
        turn = ahead * heading.conjugate()
        if turn.real > 0.9 and radius * abs(turn.imag) < min(length, reach):
            if left:
                side = (heading + ahead) * (radius * 1j / (1 + turn.real))
            else:
                side, round_start = heading * radius * 1j, False
        else:
            if left:
                side = heading * radius * 1j
                _add_band(path, [*left, here + side], [*right, here - side], round_start, True)
                left, right, round_start = [], [], True
            side = ahead * radius * 1j
        left.append(here + side)
        right.append(here - side)
        here, radius, heading, reach = there, next_radius, ahead, length

    turn = leaving * heading.conjugate()
    joins = turn.real > 0.9 and radius * abs(turn.imag) < reach
    side = (leaving if joins else heading) * radius * 1j
    _add_band(path, [*left, here + side], [*right, here - side], round_start, not joins)
    return path


# Replays and resizes paint the same pieces over and over. This holds a table's worth of drawings.
kept_outline = lru_cache(maxsize=4096)(outline)


@lru_cache(maxsize=256)
def fill_outline(packed: bytes) -> QPainterPath:
    """All the outlines of a fill, as one path that is filled by the even-odd rule."""
    path = QPainterPath()
    for x, y, starts in POINT.iter_unpack(packed):
        if starts:
            path.closeSubpath()
            path.moveTo(x, y)
        else:
            path.lineTo(x, y)
    path.closeSubpath()
    return path


def spine_of(packed: bytes, before: bool, after: bool) -> tuple[list[_Vertex], complex, complex]:
    """The centre line in short steps, and its direction where it joins other pieces (else 0)."""
    points = [(complex(x, y), width / 2) for x, y, width in POINT.iter_unpack(packed)]
    tangents = [0j] * len(points)
    for index in range(1, len(points) - 1):
        here = points[index][0]
        back, ahead = here - points[index - 1][0], points[index + 1][0] - here
        turn = ahead * back.conjugate()
        if turn.real > _CORNER * abs(turn):
            tangents[index] = (back + ahead) / abs(back + ahead)

    first, last = int(before), len(points) - 1 - after
    spine = [points[first]]
    for index in range(first, last):
        (start, radius), (end, end_radius) = points[index], points[index + 1]
        chord = end - start
        if not chord:
            spine[-1] = (end, max(end_radius, spine[-1][1]))
            continue
        # A Hermite curve, written as its departure from the chord. A free end mirrors the other.
        length = abs(chord)
        lean_out = tangents[index] * length - chord if tangents[index] else 0j
        lean_in = tangents[index + 1] * length - chord if tangents[index + 1] else -lean_out
        if not tangents[index]:
            lean_out = -lean_in
        bulge = (abs(lean_out) + abs(lean_in)) / 8
        if bulge > _TOLERANCE:
            steps = min(int(sqrt(bulge / _TOLERANCE)) + 1, _MAX_STEPS)
            for step in range(1, steps):
                t = step / steps
                centre = start + t * (chord + (1 - t) * (lean_out * (1 - t) - lean_in * t))
                spine.append((centre, radius + (end_radius - radius) * t))
        spine.append((end, end_radius))
    return spine, tangents[first], tangents[last]


def _add_band(
    path: QPainterPath,
    left: list[complex],
    right: list[complex],
    round_start: bool,
    round_end: bool,
) -> None:
    line_to = path.lineTo
    path.moveTo(left[0].real, left[0].imag)
    for point in left[1:]:
        line_to(point.real, point.imag)
    _add_end(path, left[-1], right[-1], round_end)
    for point in right[-2::-1]:
        line_to(point.real, point.imag)
    _add_end(path, right[0], left[0], round_start)


def _add_end(path: QPainterPath, start: complex, end: complex, is_round: bool) -> None:
    side = (start - end) / 2
    out = side * -1j
    tip = end + side + out
    if is_round:
        for a, b, c in (
            (start + out * _ARC, tip + side * _ARC, tip),
            (tip - side * _ARC, end + out * _ARC, end),
        ):
            path.cubicTo(a.real, a.imag, b.real, b.imag, c.real, c.imag)
    else:
        # A point hides the seam inside the next piece. A round end would paint the soft edge
        # twice, and the line would look beaded.
        path.lineTo(tip.real, tip.imag)
        path.lineTo(end.real, end.imag)
