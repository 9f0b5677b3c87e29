"""A player's look: a character and a colour, so that players never differ by colour alone."""

from enum import StrEnum
from functools import partial

from PySide6.QtGui import QColor, QPainter

from gamehub.text import tr
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, is_on_pixels, shortened, text_width, write
from gamehub.ui.kit.sprites import paint_cached

# Each is dark enough to carry white text, as a curtain does.
COLOURS = (
    *("#0A6EAD", "#B94A00", "#007A58", "#A3447F", "#756200", "#5B47C4"),
    *("#00757F", "#C02A45", "#4A5568", "#7A4B2A", "#2A3F9E", "#4C7410"),
)
_SMALLEST_NAME, _SMALLEST_FACE = 16, 24


class Mood(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    ASLEEP = "asleep"


def deep_colour(look: int) -> str:
    """A look's colour as a ground for white text, in either theme."""
    return COLOURS[look % len(COLOURS)]


def look_colour(look: int) -> str:
    """A look's colour, lightened in the dark theme."""
    if not theme.is_dark():
        return deep_colour(look)
    base = QColor(deep_colour(look))
    return QColor.fromHslF(base.hslHueF(), min(base.hslSaturationF(), 0.7), 0.66).name()


def look_name(look: int) -> str:
    from gamehub import characters

    return tr(f"character.{characters.names()[look]}")


def _draw(look: int, mood: Mood, painter: QPainter, box: Box) -> None:
    from PySide6.QtSvg import QSvgRenderer

    from gamehub import characters

    QSvgRenderer(characters.picture(look, mood)).render(painter, box.rect)


def token(painter: QPainter, box: Box, look: int, *, mood: Mood = Mood.CALM) -> None:
    """Paints a character, as large as fits in the middle of the box, on any ground."""
    side, draw = min(box.w, box.h), partial(_draw, look, mood)
    # A file may be painted by a worker, and the cache is the window's.
    if is_on_pixels(painter) and not (theme.is_for_a_file() or painter.transform().isRotating()):
        paint_cached(painter, box.centred(side, side), ("character", look, mood), draw)
    else:
        draw(painter, box.centred(side, side))


def name_tag(
    painter: QPainter,
    box: Box,
    name: str,
    look: int,
    size: int = 20,
    ink: str = "ink",
    *,
    centred: bool = False,
    mood: Mood = Mood.CALM,
) -> None:
    side = min(size * 1.9, box.h, box.w / 3)
    # The character gives way before the name is cut.
    spare = box.w - size * 0.3 - text_width(name, min(size, _SMALLEST_NAME)) - 2
    side = min(side, max(spare, _SMALLEST_FACE))
    indent = side + size * 0.3
    if centred:
        box = box.centred(min(box.w, indent + text_width(name, size) + 4), box.h)
    token(painter, box.part(0, side), look, mood=mood)
    room = box.part(indent)
    while size > _SMALLEST_NAME and text_width(name, size) > room.w - 1:
        size -= 1
    write(painter, room, shortened(name, room.w - 1, size), size, ink, align=LEFT)
