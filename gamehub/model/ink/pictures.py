"""The app's own pictures of things, from the SVG files in resources/pictures.

docs/contributing/pictures.md says how to draw one.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from svgelements import SVG, Color, Move, Path, Shape

from gamehub.locations import RESOURCES

GRID = (400, 300)
ANY_COLOUR = "#8000FF"  # Stands for a colour of the drawer's choice.
_FOLDER = RESOURCES / "pictures"
_STEP = 4

Line = tuple[complex, ...]


class Mark(NamedTuple):
    """One shape, as lines of close points on the `GRID`. A colour is empty where it has none."""

    lines: tuple[Line, ...]
    ink: str
    width: float
    fill: str


def names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.svg"))


@cache
def marks(name: str) -> tuple[Mark, ...]:
    """A picture's shapes, in the order in which they are drawn."""
    shapes = (
        one for one in SVG.parse(_FOLDER / f"{name}.svg").elements() if isinstance(one, Shape)
    )
    return tuple(
        Mark((*_lines(shape),), _code(shape.stroke), shape.implicit_stroke_width, _code(shape.fill))
        for shape in shapes
    )


def _code(colour: Color | None) -> str:
    return "" if colour is None or colour.value is None else str(colour.hexrgb).upper()


def _lines(shape: Shape) -> Iterator[Line]:
    for part in abs(Path(shape)).as_subpaths():
        points: list[complex] = []
        for segment in part:
            if isinstance(segment, Move):
                points.append(complex(segment.end))
                continue
            rough = [complex(segment.point(n / 4)) for n in range(5)]
            steps = ceil(sum(abs(b - a) for a, b in pairwise(rough)) / _STEP)
            points += (complex(segment.point(n / steps)) for n in range(1, steps + 1))
        yield tuple(points)
