"""The app's own pictures of things, from the SVG files in resources/pictures.

docs/contributing/pictures.md says how to draw one.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from gamehub.locations import RESOURCES

GRID = (400, 300)
FOLDER = RESOURCES / "pictures"
_STEP = 4
_FEWEST_STEPS = 3  # In a curve, or a small circle would be a square.

Line = tuple[complex, ...]


class Mark(NamedTuple):
    """One shape, as lines of close points on the `GRID`. A colour is empty where it has none."""

    lines: tuple[Line, ...]
    ink: str
    width: float
    fill: str


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.svg"))


@cache
def marks(name: str) -> tuple[Mark, ...]:
    """A picture's shapes, in the order in which they are drawn."""
    return read(FOLDER / f"{name}.svg")


def read(file: Path) -> tuple[Mark, ...]:
    """The shapes of an SVG file, with its page scaled to the `GRID`."""
    import svgelements  # Slow to load, and only needed once a robot draws.

    page = svgelements.SVG.parse(file, reify=False, on_error="raise")
    to_grid = svgelements.Matrix.scale(GRID[0] / page.width)
    shapes = (one for one in page.elements() if isinstance(one, svgelements.Shape))
    paths = (abs(svgelements.Path(shape) * to_grid) for shape in shapes)
    return tuple(
        Mark((*_lines(path),), _code(path.stroke), path.implicit_stroke_width, _code(path.fill))
        for path in paths
    )


def _code(colour: Any) -> str:
    return "" if colour is None or colour.value is None else str(colour.hexrgb).upper()


def _lines(path: Any) -> Iterator[Line]:
    for part in path.as_subpaths():
        drawn = [segment for segment in part if type(segment).__name__ != "Move"]
        points = [complex(segment.start) for segment in drawn[:1]]
        for segment in drawn:
            if length := sum(abs(b - a) for a, b in pairwise(_along(segment, 4))):
                points += _along(segment, max(ceil(length / _STEP), _FEWEST_STEPS))[1:]
        if points:
            yield tuple(points)


def _along(segment: Any, steps: int) -> list[complex]:
    return [complex(*point) for point in segment.npoint([n / steps for n in range(steps + 1)])]
