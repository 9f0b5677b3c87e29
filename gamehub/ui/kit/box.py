"""Rectangles on the stage: every screen is laid out on 1280 by 720 units, then scaled."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

WIDTH, HEIGHT = 1280, 720


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)

    @property
    def centre(self) -> QPointF:
        return self.rect.center()

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def centred(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def band(self, top: float, h: float) -> "Box":
        """A full-width strip, `top` below this box's own."""
        return Box(self.x, self.y + top, self.w, h)

    def part(self, left: float, w: float | None = None) -> "Box":
        """A full-height strip. A negative `left` counts from the right; no `w` takes the rest."""
        left = left if left >= 0 else self.w + left
        return Box(self.x + left, self.y, self.w - left if w is None else w, self.h)

    def grid(self, columns: int, rows: int = 1, gap: float = 10) -> list["Box"]:
        w, h = (self.w + gap) / columns - gap, (self.h + gap) / rows - gap
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]

    def row(self, count: int, widest: float, gap: float = 10) -> list["Box"]:
        """`count` boxes side by side in the middle, none wider than `widest`."""
        total = min(self.w, count * (widest + gap) - gap)
        return self.centred(total, self.h).grid(count, 1, gap) if count else []

    def stack(self, count: int, tallest: float, gap: float = 8) -> list["Box"]:
        """`count` boxes one under another from the top, none taller than `tallest`."""
        total = min(self.h, count * (tallest + gap) - gap)
        return self.band(0, total).grid(1, count, gap) if count else []


STAGE = Box(0, 0, WIDTH, HEIGHT)
BODY = Box(32, 76, 1216, 544)
FOOT = Box(32, 634, 1216, 54)
