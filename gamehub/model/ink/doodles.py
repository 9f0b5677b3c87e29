"""Small drawings that come with the app, for the home screen and the practice round.

They are laid out on a grid of 100 by 75.
"""

from cmath import rect
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import ceil, radians

from gamehub.model.ink.materials import COLOURS

_BLACK, _GREY, _RED, _YELLOW, _GREEN, _BLUE, _PINK, _BROWN = COLOURS
GRID = (100, 75)
_STEP = 1.3

Path = list[complex]
_Marks = list[tuple[str, Path]]


def _line(*numbers: float) -> Path:
    """Straight lines through the points x, y, x, y and so on."""
    corners = list(map(complex, numbers[::2], numbers[1::2]))
    path = corners[:1]
    for start, end in pairwise(corners):
        steps = ceil(abs(end - start) / _STEP)
        path += [start + (end - start) * step / steps for step in range(1, steps + 1)]
    return path


def _curve(*numbers: float) -> Path:
    """Quadratic curves: a first x, y, and then a control point and an end for each."""
    points = list(map(complex, numbers[::2], numbers[1::2]))
    path = points[:1]
    for start, lean, end in zip(points[::2], points[1::2], points[2::2], strict=False):
        steps = ceil((abs(lean - start) + abs(end - lean)) / _STEP)
        for t in (step / steps for step in range(1, steps + 1)):
            path.append(start * (1 - t) ** 2 + lean * 2 * t * (1 - t) + end * t**2)
    return path


def _ring(x: float, y: float, radius: float, start: float = -110, sweep: float = 375) -> Path:
    """A circle that overshoots and does not quite meet itself, as a drawn one does."""
    steps = max(ceil(radians(sweep) * radius / _STEP), 12)
    return [
        complex(x, y) + rect(radius * (0.98 + 0.04 * t), radians(start + sweep * t))
        for t in (step / steps for step in range(steps + 1))
    ]


def _box(left: float, top: float, right: float, bottom: float, corner: float) -> Path:
    """A rounded rectangle."""
    x0, y0, x1, y1 = left + corner, top + corner, right - corner, bottom - corner
    x, y = (left + right) / 2, (top + bottom) / 2
    return _curve(
        *(x0, top, x, top - 0.5, x1, top, right, top, right, y0),
        *(right + 0.4, y, right, y1, right, bottom, x1, bottom),
        *(x, bottom + 0.5, x0, bottom, left, bottom, left, y1),
        *(left - 0.4, y, left, y0, left, top, x0 + 1, top + 0.2),
    )


def _rays(x: float, y: float, inner: float, outer: float, count: int) -> list[Path]:
    turns = [rect(1, radians(360 * index / count)) for index in range(count)]
    return [
        _line(x + inner * to.real, y + inner * to.imag, x + outer * to.real, y + outer * to.imag)
        for to in turns
    ]


def _puff(x: float, y: float, size: float) -> Path:
    """A cloud that stands on x, y."""
    shape = _curve(
        *(-20, 0, -30, -1, -29, -9, -28, -16, -18, -16, -18, -28, -6, -29, 4, -30, 8, -21),
        *(19, -26, 21, -14, 30, -13, 29, -6, 28, 0, 20, 0, 0, 1, -20.5, 0),
    )
    return [complex(x, y) + point * size for point in shape]


def _suitcase() -> _Marks:
    return [
        (_BROWN, _box(24, 23, 76, 59, 6)),
        (_BLACK, _curve(41, 22, 40, 13, 45, 13, 50, 12.6, 55, 13, 60, 13, 59, 22)),
        (_BROWN, _curve(34, 23.5, 35, 41, 34, 59)),
        (_BROWN, _curve(66, 23.5, 67, 41, 66, 59)),
        (_RED, _ring(46, 35, 4.2)),
        (_BLUE, _line(49, 46, 58, 43.5, 59.5, 50, 50.5, 52.5, 49, 46)),
        (_BLACK, _ring(33, 63, 2.8)),
        (_BLACK, _ring(67, 63, 2.8)),
    ]


def _plane_window() -> _Marks:
    return [
        (_BLUE, _box(28, 7, 72, 68, 19)),
        (_BLUE, _box(34, 13, 66, 62, 14)),
        (_GREY, _curve(35.5, 24, 50, 23.3, 64.5, 24)),
        (_GREY, _line(47, 19.5, 53, 19.5)),
        (_YELLOW, _ring(58, 32.5, 3.2)),
        (_GREY, _puff(49, 51, 0.36)),
    ]


def _waves() -> _Marks:
    def swell(left: float, y: float, count: int) -> Path:
        dips = [(left + 16 * n + 8, y + 9, left + 16 * n + 16, y) for n in range(count)]
        return _curve(left, y, *(number for dip in dips for number in dip))

    return [
        (_BLUE, swell(10, 42, 5)),
        (_BLUE, swell(18, 52, 4)),
        (_BLUE, swell(26, 62, 3)),
        (_YELLOW, _ring(71, 21, 7)),
        *((_YELLOW, ray) for ray in _rays(71, 21, 10.5, 14, 8)),
        (_BLACK, _curve(20, 21, 24, 17, 27, 22, 30, 16, 34, 19)),
    ]


def _house() -> _Marks:
    return [
        (_BLACK, _line(29, 33, 29.5, 64, 70.5, 64, 71, 33)),
        (_RED, _line(21, 38, 50, 12, 79, 38)),
        (_BROWN, _curve(36, 63, 36, 56, 36, 50, 36, 45, 41, 45, 46, 45, 46, 50, 46, 56, 46, 63)),
        (_BLUE, _line(53, 41, 65, 41, 65, 53, 53, 53, 53, 41)),
        (_BLUE, _line(59, 41, 59, 53)),
        (_BLUE, _line(53, 47, 65, 47)),
        (_BLACK, _line(63, 22, 63, 16, 69, 16, 69, 27)),
        (_GREY, _curve(66, 12, 67, 7, 72, 8.5, 77, 10, 79, 5)),
        (_GREEN, _curve(15, 65.5, 50, 64, 85, 65.5)),
    ]


def _flower() -> _Marks:
    petal = _curve(5, -2.5, 11, -8, 15, -4.5, 19, 0, 15, 4.5, 11, 8, 5, 2.5)
    turns = [rect(1, radians(-90 + 72 * index)) for index in range(5)]
    return [
        (_GREEN, _curve(50, 33, 47, 52, 51, 69)),
        (_GREEN, _curve(49.5, 61, 53, 49, 66, 49, 63, 61, 49.5, 61)),
        (_GREEN, _curve(48.5, 57, 46, 48, 36, 48, 38, 57, 48.5, 57)),
        *((_PINK, [50 + 25j + point * turn for point in petal]) for turn in turns),
        (_YELLOW, _ring(50, 25, 4.8)),
    ]


def _clock() -> _Marks:
    return [
        (_BLACK, _ring(50, 40, 23)),
        *((_GREY, tick) for tick in _rays(50, 40, 17, 19.5, 4)),
        (_BLACK, _line(50, 27, 50, 40, 59, 46)),
        (_RED, _curve(25, 24, 20, 17, 26, 11.5, 32, 7, 38, 13, 31, 18, 25, 24)),
        (_RED, _curve(75, 24, 80, 17, 74, 11.5, 68, 7, 62, 13, 69, 18, 75, 24)),
        (_BLACK, _line(37, 60, 32, 67)),
        (_BLACK, _line(63, 60, 68, 67)),
    ]


def _cloud() -> _Marks:
    drops = [(33, 51), (45, 51), (57, 51), (69, 51), (37, 61), (49, 61), (61, 61)]
    return [
        (_GREY, _puff(50, 44, 1.1)),
        *((_BLUE, _line(x, y, x - 2, y + 5.5)) for x, y in drops),
    ]


def _fish() -> _Marks:
    return [
        (_RED, _curve(19, 40, 42, 10, 70, 40, 77, 47, 84, 52, 80, 40, 84, 28)),
        (_RED, _curve(84, 28, 77, 33, 70, 40, 42, 68, 19, 40)),
        (_YELLOW, _curve(38, 29, 43, 40, 38, 51)),
        (_YELLOW, _curve(48, 35, 57, 40, 48, 45)),
        (_RED, _curve(40, 24.5, 50, 14, 58, 18, 56, 23, 57, 28)),
        (_BLACK, _ring(30.5, 37, 0.7)),
        (_BLUE, _ring(14, 28, 2)),
        (_BLUE, _ring(19, 17, 3.2)),
    ]


DOODLES: dict[str, Callable[[], _Marks]] = {
    "suitcase": _suitcase,
    "plane-window": _plane_window,
    "waves": _waves,
    "house": _house,
    "flower": _flower,
    "clock": _clock,
    "cloud": _cloud,
    "fish": _fish,
}


@cache
def marks(name: str) -> _Marks:
    """Each line's colour and points on the grid."""
    return DOODLES[name]()
