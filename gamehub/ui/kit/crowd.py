"""Laying out anything from two people to sixty, each with a name that can be read."""

from functools import lru_cache
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.words.characters import clusters
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import shortened, text_width, write
from gamehub.ui.kit.theme import BOLD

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


def _initial(word: str) -> str:
    """A word that only tells namesakes apart, such as (2), stays whole."""
    return f"{clusters(word)[0]}." if word[0].isalpha() and len(word) > 2 else word


@lru_cache(maxsize=256)
def _fitted(name: str, width: float, size: int, weight: int) -> tuple[str, int]:
    """It shrinks, then its later words become initials, and only then is its first cut."""
    words, least = name.split(), min(size, max(_SMALLEST, round(size * _LEAST_SHRUNK)))
    for whole in range(len(words), 0, -1):
        text = " ".join([*words[:whole], *map(_initial, words[whole:])])
        for tried in range(size, (least if whole > 1 else min(size, _SMALLEST)) - 1, -1):
            if text_width(text, tried, weight) <= width:
                return text, tried
    size, last = min(size, _SMALLEST), "".join(f" {_initial(word)}" for word in words[1:][-1:])
    return shortened(words[0], width - text_width(last, size, weight), size, weight) + last, size


def write_name(
    painter: QPainter, box: Box, name: str, size: int, ink: str, align: int, weight: int = BOLD
) -> None:
    text, fitted = _fitted(name, round(box.w) - 2, size, weight)
    write(painter, box, text, fitted, ink, weight, align)
