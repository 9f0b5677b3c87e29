"""Ways to come on, move and go off. Times are in seconds from the start of a show."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from gamehub.ui.kit.box import Box


class Placement(NamedTuple):
    """An actor's offset, scale and opacity, compared with its own box."""

    dx: float = 0
    dy: float = 0
    scale: float = 1
    opacity: float = 1

    def then(self, other: "Placement") -> "Placement":
        x, y, scale, opacity = other
        return Placement(self.dx + x, self.dy + y, self.scale * scale, self.opacity * opacity)


class Motion(NamedTuple):
    """A change of placement over time. `pose` is given 0 until it starts, and 1 once it ends."""

    start: float
    length: float
    pose: Callable[[float], Placement] = lambda _: Placement()

    @property
    def end(self) -> float:
        return self.start + self.length

    def progress(self, seconds: float) -> float:
        return 1 if seconds >= self.end else max(0, (seconds - self.start) / self.length)


def eased(t: float) -> float:
    return 1 - (1 - t) ** 3


def sprung(t: float) -> float:
    """Eases from 0 to 1, going a tenth too far and coming back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def _shown(t: float) -> float:
    return min(1, 5 * t)


def appear(at: float) -> Motion:
    return Motion(at, 0.25, lambda t: Placement(opacity=t))


def fade(at: float, to: float = 0) -> Motion:
    return Motion(at, 0.2, lambda t: Placement(opacity=1 + (to - 1) * t))


def pop(at: float) -> Motion:
    return Motion(at, 0.38, lambda t: Placement(scale=0.3 + 0.7 * sprung(t), opacity=_shown(t)))


def slam(at: float) -> Motion:
    """Comes down like a rubber stamp."""
    return Motion(at, 0.2, lambda t: Placement(scale=2.2 - 1.2 * t * t, opacity=_shown(t)))


def enter(at: float, dx: float = 0, dy: float = 0, length: float = 0.45) -> Motion:
    """Springs in from `dx` and `dy` away."""

    def pose(t: float) -> Placement:
        return Placement(dx * (1 - sprung(t)), dy * (1 - sprung(t)), opacity=_shown(t))

    return Motion(at, length, pose)


def fly(at: float, origin: Box, home: Box, length: float = 0.5, arc: float = 0) -> Motion:
    """Flies in from another place and size, unseen until then. `arc` is how high it is thrown."""
    way, size = origin.centre - home.centre, origin.w / home.w

    def pose(t: float) -> Placement:
        left = 1 - eased(t)
        lift = 4 * arc * left * (1 - left)
        return Placement(
            way.x() * left, way.y() * left - lift, 1 + (size - 1) * left, _shown(2 * t)
        )

    return Motion(at, length, pose)


def shift(at: float, dx: float = 0, dy: float = 0, length: float = 0.7) -> Motion:
    """Waits that far from its box, in sight, and then goes there."""

    def pose(t: float) -> Placement:
        left = 1 - t * t * (3 - 2 * t)
        return Placement(dx * left, dy * left)

    return Motion(at, length, pose)


def shake(at: float) -> Motion:
    return Motion(at, 0.4, lambda t: Placement(dx=9 * (1 - t) * sin(5 * pi * t)))


def hop(at: float, height: float = 24, times: int = 2) -> Motion:
    return Motion(
        at, 0.32 * times, lambda t: Placement(dy=-height * (1 - t) * abs(sin(times * pi * t)))
    )
