"""A finished drawing, and the form it has in game files (docs/reference/drawing-format.md).

Files keep that form for ever: limits may grow, but what opens today must always open.
"""

import json
import re
import struct
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from gamehub.model.ink.materials import COLOURS, PAPER, SHEET_HEIGHT, SHEET_WIDTH
from gamehub.model.refusals import Malformed

MAX_STROKES = 10_000
MAX_POINTS = 300_000
MAX_FILLS = 200
MAX_FILL_POINTS = 20_000
MAX_WIDTH = 1000
OVERHANG = 4000  # How far past an edge of the sheet a stroke may wander.
FILL_EDGE = 8  # The width of the line round a fill, which hides its seam with the ink.

Point = tuple[int, int, int]  # x, y and the ink's width there, in sheet units.
POINT = struct.Struct("<3h")
_FIELDS = ({"colour", "points"}, {"colour", "fill"})


@dataclass(frozen=True, slots=True)
class Stroke:
    """One or more points in one colour. They stay packed, at six bytes each."""

    colour: str
    packed: bytes

    @classmethod
    def through(cls, points: Iterable[Point], colour: str = COLOURS[0]) -> "Stroke":
        return cls(colour, b"".join(POINT.pack(*point) for point in points))

    def __len__(self) -> int:
        return len(self.packed) // POINT.size

    @property
    def points(self) -> list[Point]:
        return list(POINT.iter_unpack(self.packed))

    @property
    def erases(self) -> bool:
        return self.colour == PAPER

    def to_json(self) -> dict[str, str]:
        return {"colour": self.colour, "points": b2a_base64(self.packed, newline=False).decode()}

    @classmethod
    def from_json(cls, value: object) -> "Stroke":
        """A stroke or a fill, whichever `value` holds."""
        if not isinstance(value, dict) or value.keys() not in _FIELDS:
            raise Malformed("ink.bad_stroke")
        colour = value["colour"]
        if not isinstance(colour, str) or not re.fullmatch("#[0-9A-F]{6}", colour):
            raise Malformed("ink.bad_colour")
        if "fill" in value:
            return Fill(colour, _checked_fill(value["fill"]))
        return cls(colour, _checked_line(value["points"]))


@dataclass(frozen=True, slots=True)
class Fill(Stroke):
    """An area of one colour: whatever lies inside an odd number of its closed outlines.

    In place of a width, each point has 1 if it starts an outline, and otherwise 0.
    """

    @classmethod
    def inside(cls, outlines: Iterable[Iterable[tuple[int, int]]], colour: str) -> "Fill":
        points = ((x, y, not n) for outline in outlines for n, (x, y) in enumerate(outline))
        return cls(colour, b"".join(POINT.pack(*point) for point in points))

    def to_json(self) -> dict[str, str]:
        return {"colour": self.colour, "fill": b2a_base64(self.packed, newline=False).decode()}


def _checked_line(text: object) -> bytes:
    packed, widths = _checked_points(text)
    if min(widths) < 1 or max(widths) > MAX_WIDTH:
        raise Malformed("ink.bad_width", limit=MAX_WIDTH)
    return packed


def _checked_fill(text: object) -> bytes:
    packed, starts = _checked_points(text)
    if len(starts) > MAX_FILL_POINTS:
        raise Malformed("ink.fill_too_intricate", limit=MAX_FILL_POINTS)
    if not {*starts} <= {0, 1} or not re.fullmatch(b"(?:\1\0{2,})+", bytes(starts)):
        raise Malformed("ink.bad_fill")
    return packed


def _checked_points(text: object) -> tuple[bytes, tuple[int, ...]]:
    """The packed points, and the third number of each."""
    if not isinstance(text, str):
        raise Malformed("ink.bad_points")
    if len(text) > MAX_POINTS * POINT.size * 4 // 3:
        raise Malformed("ink.too_many_points", limit=MAX_POINTS)
    try:
        packed = a2b_base64(text, strict_mode=True)
    except ValueError:
        raise Malformed("ink.bad_points") from None
    if not packed or len(packed) % POINT.size:
        raise Malformed("ink.bad_points")
    numbers = struct.unpack(f"<{len(packed) // 2}h", packed)
    for axis, size in ((numbers[0::3], SHEET_WIDTH), (numbers[1::3], SHEET_HEIGHT)):
        if min(axis) < -OVERHANG or max(axis) > size + OVERHANG:
            raise Malformed("ink.far_off")
    return packed, numbers[2::3]


@dataclass(frozen=True)
class Drawing:
    """Strokes, fills among them, in the order in which they were drawn."""

    strokes: tuple[Stroke, ...] = ()

    @property
    def is_blank(self) -> bool:
        return all(stroke.erases for stroke in self.strokes)

    @cached_property
    def digest(self) -> str:
        """A short name that depends on the strokes alone."""
        return blake2b(json.dumps(self.to_json()).encode(), digest_size=10).hexdigest()

    def to_json(self) -> dict[str, object]:
        return {"strokes": [stroke.to_json() for stroke in self.strokes]}

    @classmethod
    def from_json(cls, value: object) -> "Drawing":
        """Raises Malformed, and nothing else, for whatever is not a drawing within the limits."""
        if not isinstance(value, dict) or value.keys() != {"strokes"}:
            raise Malformed("ink.bad_drawing")
        listed = value["strokes"]
        if not isinstance(listed, list):
            raise Malformed("ink.bad_drawing")
        if len(listed) > MAX_STROKES:
            raise Malformed("ink.too_many_strokes", limit=MAX_STROKES)
        strokes = tuple(map(Stroke.from_json, listed))
        if sum(map(len, strokes)) > MAX_POINTS:
            raise Malformed("ink.too_many_points", limit=MAX_POINTS)
        if sum(isinstance(stroke, Fill) for stroke in strokes) > MAX_FILLS:
            raise Malformed("ink.too_many_fills", limit=MAX_FILLS)
        return cls(strokes)


BLANK = Drawing()
