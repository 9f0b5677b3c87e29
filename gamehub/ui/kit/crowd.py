"""Laying out anything from two people to sixty, each with a name that can be read."""

from functools import lru_cache
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.words.characters import clusters
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import shortened, text_width, write

_LEAST_SHRUNK, _SMALLEST = 0.8, 16


@lru_cache(maxsize=8)
def crowd_boxes(area: Box, count: int, shape: float, tallest: float, gap: float = 0) -> list[Box]:
    """A box each, in centred rows, as large as can be for what is `shape` times as wide as tall."""

    def size(rows: int) -> float:
        return min(area.h / rows, area.w / ceil(count / rows) / shape, tallest)

    rows = max(range(1, count + 1), key=size, default=1)
    columns = ceil(count / rows)
    if not columns:
        return []
    widest = min((area.w + gap) / columns - gap, 1.5 * shape * tallest)
    block = area.centred(area.w, min(area.h, rows * tallest))
    return [
        box
        for number, row in enumerate(block.grid(1, rows, gap))
        for box in row.row(max(0, min(columns, count - number * columns)), widest, gap)
    ]


@lru_cache(maxsize=256)
def _fitted(name: str, width: float, size: int) -> tuple[str, int]:
    """It shrinks a little, then its later words become initials, and only then is it cut."""
    words, least = name.split(), min(size, max(_SMALLEST, round(size * _LEAST_SHRUNK)))
    for whole in range(len(words), 0, -1):
        text = " ".join([*words[:whole], *(f"{clusters(word)[0]}." for word in words[whole:])])
        for tried in range(size, least - 1, -1):
            if text_width(text, tried) <= width:
                return text, tried
    return shortened(name, width, least), least


def write_name(painter: QPainter, box: Box, name: str, size: int, ink: str, align: int) -> None:
    text, fitted = _fitted(name, round(box.w) - 2, size)
    write(painter, box, text, fitted, ink, align=align)
