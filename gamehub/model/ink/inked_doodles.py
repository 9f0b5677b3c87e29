"""The doodles as real drawings, with the wobble and the taper of a hand."""

from functools import cache
from itertools import pairwise
from math import sin

from gamehub.model.ink.doodles import GRID, Path, marks
from gamehub.model.ink.drawing import Drawing, Point, Stroke
from gamehub.model.ink.materials import SHEET_WIDTH

_UNIT = SHEET_WIDTH / GRID[0]
_WIDTH = 1.55


@cache
def doodle(name: str) -> Drawing:
    lines = enumerate(marks(name))
    return Drawing(tuple(Stroke.through(_by_hand(path, n), colour) for n, (colour, path) in lines))


def _by_hand(path: Path, seed: int) -> list[Point]:
    points = []
    travel = 0.0
    for before, point in pairwise([path[0], *path]):
        travel += abs(point - before)
        # The wobble depends on the place, so that lines which meet still do.
        x = point.real + 0.4 * sin(point.imag / 5.5 + point.real / 17)
        y = point.imag + 0.4 * sin(point.real / 6.5 + point.imag / 13 + 2)
        width = _WIDTH * (1 + 0.13 * sin(travel / 8 + seed * 2))
        points.append((round(x * _UNIT), round(y * _UNIT), round(width * _UNIT)))
    return points
