"""Turns pointer samples into a stroke's points: a steady line, and a width for each point.

Each point is averaged with as many neighbours ahead as behind, so tremor goes and nothing lags.
The newest points have few neighbours ahead: they are provisional, and the last is the pointer
itself. A stroke ends exactly as it was last shown.
"""

from cmath import phase
from math import exp, radians

from gamehub.model.ink.drawing import OVERHANG, POINT, Stroke
from gamehub.model.ink.materials import SHEET_HEIGHT, SHEET_WIDTH

# Lengths are in sheet units, of which a laptop's pixel is about five.
_SPACING = 16  # Samples nearer than this to the last point only move the tip.
_BLUR = 80  # A neighbour this far off counts a third as much as the point itself.
_TREMOR = 15  # A bend deeper than this is meant, so small loops keep their size.
_LEAP = 110  # A step this long is too fast to tremble.
_NEIGHBOURS = 4
_ARM = 2  # A turn is measured over this many points each way.
_CORNER = radians(52)

_SLOW_WIDTH, _FAST_WIDTH = 1.1, 0.6
_BRISK = 7.0  # Units a millisecond, at which the width is halfway between those two.
_SPEED_EASING, _PRESSURE_EASING = 220, 45  # How far the nib travels to take on a new width.
_MAX_FLARE = 0.4  # Change of width for each unit travelled. More would look like a blob.


class Nib:
    """One stroke in the making. Positions are complex numbers and times are milliseconds."""

    def __init__(
        self,
        colour: str,
        width: float,
        at: complex,
        time: int,
        pressure: float | None = None,
        *,
        even: bool = False,
    ) -> None:
        self.colour = colour
        self.packed = bytearray()
        self.settled = 0  # This many points of `packed` will not change.
        self._width = width
        self._even = even
        self._speed = 0.0
        self._clock, self._clock_travel = time, 0.0
        self._knots = [_within_reach(at)]
        self._travel = [0.0]
        self._widths = [self._wanted_width(pressure)]
        self._loose_tip = False  # The last knot is too near the one before it to stay.
        self._pin = 0  # The last knot that smoothing may neither move nor look past.
        self._repack(1)

    def __len__(self) -> int:
        return len(self._knots)

    @property
    def travel(self) -> float:
        return self._travel[-1]

    def stroke(self) -> Stroke:
        return Stroke(self.colour, bytes(self.packed))

    def move(self, to: complex, time: int, pressure: float | None = None) -> bool:
        """Takes a sample, adds at most one point, and says whether the stroke changed."""
        to = _within_reach(to)
        knots = self._knots
        if len(knots) <= 2 and self.travel < _SPACING and self._swell(pressure):
            self._repack(0)
            if to == knots[-1]:
                return True
        if to == knots[-1]:
            return False
        if self._loose_tip and not self._turns_back(to):
            del knots[-1], self._travel[-1], self._widths[-1]
        step = abs(to - knots[-1])
        self._loose_tip = step < _SPACING
        knots.append(to)
        self._travel.append(self.travel + step)
        if not self._loose_tip and time > self._clock:
            self._speed = (self.travel - self._clock_travel) / (time - self._clock)
            self._clock, self._clock_travel = time, self.travel
        self._widths.append(self._eased_width(step, pressure))
        self._settle(step)
        return True

    def _turns_back(self, to: complex) -> bool:
        """Whether the tip is the peak of a sharp turn, which the ink must still reach."""
        base, tip = self._knots[-2:]
        return abs(tip - base) > _SPACING / 2 and ((to - tip) / (tip - base)).real < 0

    def _wanted_width(self, pressure: float | None) -> float:
        if self._even:
            return self._width
        if pressure is not None:
            return self._width * (0.4 + 1.05 * min(max(pressure, 0.0), 1.0))
        haste = self._speed / (self._speed + _BRISK)
        return self._width * (_SLOW_WIDTH + (_FAST_WIDTH - _SLOW_WIDTH) * haste)

    def _eased_width(self, step: float, pressure: float | None) -> float:
        easing = _SPEED_EASING if pressure is None else _PRESSURE_EASING
        change = (self._wanted_width(pressure) - self._widths[-1]) * (1 - exp(-step / easing))
        return self._widths[-1] + min(max(change, -_MAX_FLARE * step), _MAX_FLARE * step)

    def _swell(self, pressure: float | None) -> bool:
        """Widens a dot to the hardest pressure that it gets, since a pen lands lightly."""
        if pressure is None or self._wanted_width(pressure) <= self._widths[0]:
            return False
        self._widths = [self._wanted_width(pressure)] * len(self._widths)
        self.settled = 0
        return True

    def _settle(self, step: float) -> None:
        last = len(self._knots) - 1
        judged = last - self._loose_tip - _ARM - 1  # The newest knot known to be a corner or not.
        if step > _LEAP:
            self._pin_at(last - 1)
            self._pin = last
        elif judged > self._pin and judged > _ARM and self._is_corner(judged):
            self._pin_at(judged)
        self._repack(max(judged - _NEIGHBOURS + 1, self._pin + 1))

    def _is_corner(self, index: int) -> bool:
        """Whether it is a sharp turn between straight arms, and not a tight curve."""
        turn = self._turn(index)
        return (
            turn > _CORNER
            and turn >= max(self._turn(index - 1), self._turn(index + 1))
            and self._turn(index, gap=1) < 1.35 * turn
        )

    def _turn(self, index: int, gap: int = 0) -> float:
        knots = self._knots
        back = knots[index - gap] - knots[index - gap - _ARM]
        ahead = knots[index + gap + _ARM] - knots[index + gap]
        return abs(phase(ahead * back.conjugate()))

    def _pin_at(self, index: int) -> None:
        self._repack(index + 1, last=index)
        self._pin = index

    def _repack(self, settled: int, last: int | None = None) -> None:
        """Smooths the provisional points up to `last` afresh, and settles the first of them."""
        knots, travel = self._knots, self._travel
        if last is None:
            last = len(knots) - 1
        del self.packed[self.settled * POINT.size :]
        for index in range(self.settled, last + 1):
            point, here = knots[index], travel[index]
            pulls, weights = 0j, 0.5
            for away in range(1, min(_NEIGHBOURS, index - self._pin, last - index) + 1):
                back, ahead = here - travel[index - away], travel[index + away] - here
                span = back + ahead
                # Weighing a pair by distance pulls the point across the line, never along it.
                pull = (knots[index - away] * ahead + knots[index + away] * back) / span - point
                far, deep = span / (2 * _BLUR), abs(pull) / _TREMOR
                weight = exp(-far * far - deep * deep)
                pulls += pull * weight
                weights += weight
            point += pulls / weights
            width = round(self._widths[index])
            self.packed += POINT.pack(round(point.real), round(point.imag), width)
        self.settled = max(self.settled, settled)


def _within_reach(at: complex) -> complex:
    return complex(
        min(max(at.real, -OVERHANG), SHEET_WIDTH + OVERHANG),
        min(max(at.imag, -OVERHANG), SHEET_HEIGHT + OVERHANG),
    )
