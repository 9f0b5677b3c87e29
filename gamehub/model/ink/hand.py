"""Draws a picture as a person would: in our ink, stroke by stroke, and never twice alike."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import radians, sin, tau
from random import Random
from typing import NamedTuple

from gamehub.model.ink import pictures
from gamehub.model.ink.drawing import Drawing, Fill, Stroke
from gamehub.model.ink.materials import ANY_COLOUR, COLOURS, SHEET_HEIGHT, SHEET_WIDTH
from gamehub.model.ink.pictures import GRID, Line, Mark

BLACK, _GREY, *_BRIGHT, _BROWN = COLOURS

# Lengths are in sheet units.
_MARGIN = 130
_LARGEST = 1.15 * SHEET_WIDTH / GRID[0]
_TOLERANCE = 6  # By which a line may miss the points that are left out of it.
_LONGEST_STEP = 280  # The ink curves through its points, and would bulge between distant ones.
_SKETCHED_FROM = 900  # The way round a shape that is large enough to be outlined first.


class Hand(NamedTuple):
    """A way of drawing.

    A line strays by `wobble` sheet units, in waves about `wave` long. `weight` scales its width,
    which varies by the share `pressure`. `slant` leans upright lines to the right. A picture's
    black lines are drawn with one of the `pens`.
    """

    wobble: float = 16
    wave: float = 800
    weight: float = 1
    pressure: float = 0.12
    slant: float = 0
    pens: tuple[str, ...] = (BLACK,)

    def draw(self, picture: str, chance: Random) -> Drawing:
        attempt = _Attempt(self, pictures.marks(picture), chance)
        return Drawing(tuple(attempt.strokes()))


@cache
def sample(picture: str) -> Drawing:
    """The picture in a plain hand, the same each time, for an illustration."""
    return Hand().draw(picture, Random(picture))


class _Attempt:
    """One drawing of a picture, with its own size, tilt, place, colours and wobble."""

    def __init__(self, hand: Hand, marks: Sequence[Mark], chance: Random) -> None:
        self._hand, self._marks, self._chance = hand, marks, chance
        self._turn = rect(1, radians(chance.uniform(-8, 8)))
        self._stretch = chance.uniform(0.94, 1.06)
        self._phases = [chance.uniform(0, tau) for _ in range(4)]
        self._scale, self._shift = self._placing()
        self._pen = chance.choice(hand.pens)
        # A colour that the picture has already would hide the parts drawn in it.
        taken = {colour for mark in marks for colour in (mark.ink, mark.fill)}
        self._chosen = chance.choice([one for one in _BRIGHT if one not in taken] or _BRIGHT)

    def _tilted(self, point: complex) -> complex:
        leaning = point.real * self._stretch - point.imag * self._hand.slant
        return complex(leaning, point.imag) * self._turn

    def _placing(self) -> tuple[float, complex]:
        """A scale and a shift with which all of it lies on the sheet."""
        points = [self._tilted(p) for mark in self._marks for line in mark.lines for p in line]
        xs, ys = [p.real for p in points], [p.imag for p in points]
        widest = max(mark.width for mark in self._marks if mark.ink or mark.fill)
        w, h = max(xs) - min(xs) + widest, max(ys) - min(ys) + widest
        room_w, room_h = SHEET_WIDTH - 2 * _MARGIN, SHEET_HEIGHT - 2 * _MARGIN
        scale = min(room_w / w, room_h / h, _LARGEST) * self._chance.uniform(0.82, 1)
        x = SHEET_WIDTH / 2 + (room_w - w * scale) * self._chance.uniform(-0.2, 0.2)
        y = SHEET_HEIGHT / 2 + (room_h - h * scale) * self._chance.uniform(-0.3, 0.3)
        middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        return scale, complex(x, y) - middle * scale

    def _on_sheet(self, point: complex) -> complex:
        """The wobble depends on the place alone, so that lines which meet still do."""
        at = self._tilted(point) * self._scale + self._shift
        x, y = at.real * tau / self._hand.wave, at.imag * tau / self._hand.wave
        a, b, c, d = self._phases
        across = sin(y + 0.4 * x + a) + 0.7 * sin(0.37 * y - 0.23 * x + b)
        down = sin(x - 0.4 * y + c) + 0.7 * sin(0.37 * x + 0.23 * y + d)
        return at + complex(across, down) * self._hand.wobble

    def strokes(self) -> Iterator[Stroke]:
        """A fill covers half of the line round it. So that is sketched first, and inked after."""
        for mark in self._marks:
            lines = [_thinned(tuple(map(self._on_sheet, line))) for line in mark.lines]
            ink = {BLACK: self._pen, ANY_COLOUR: self._chosen}.get(mark.ink, mark.ink)
            width = mark.width * self._scale * self._hand.weight
            areas = [line for line in lines if len(line) >= 3] if mark.fill else []
            for area in areas:
                if ink and _distances(area)[-1] > _SKETCHED_FROM:
                    yield self._line(area, ink, width / 2)
            if areas:
                outlines = ([(round(p.real), round(p.imag)) for p in area] for area in areas)
                yield Fill.inside(outlines, self._chosen if mark.fill == ANY_COLOUR else mark.fill)
            if ink:
                yield from (self._line(line, ink, width) for line in lines)

    def _line(self, line: Line, ink: str, width: float) -> Stroke:
        phase, pressure = self._chance.uniform(0, tau), self._hand.pressure
        widths = (width * (1 + pressure * sin(phase + gone / 260)) for gone in _distances(line))
        points = zip(line, widths, strict=True)
        return Stroke.through(
            ((round(p.real), round(p.imag), round(w) or 1) for p, w in points), ink
        )


def _distances(line: Line) -> list[float]:
    """How far along the line each of its points is."""
    return list(accumulate((abs(b - a) for a, b in pairwise(line)), initial=0))


def _thinned(line: Line) -> Line:
    """The line with only the points that give it its shape, since a match stores every one."""
    if len(line) < 3:
        return line
    start, chord = line[0], line[-1] - line[0]
    heading = chord / abs(chord) if chord else 1

    def miss(at: int) -> float:
        offset = (line[at] - start) / heading
        return abs(offset - min(max(offset.real, 0), abs(chord)))

    split = max(range(1, len(line) - 1), key=miss)
    if miss(split) <= _TOLERANCE:
        if abs(chord) <= _LONGEST_STEP:
            return start, line[-1]
        split = len(line) // 2
    return _thinned(line[: split + 1])[:-1] + _thinned(line[split:])
