"""What to play and on what, as rows of cards with pictures."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.engine.pace import Pace
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, Slot, says
from gamehub.ui.kit.paint import (
    CENTRE,
    LEFT,
    TOP,
    TOP_LEFT,
    icon,
    map_onto,
    panel,
    text_width,
    write,
)
from gamehub.ui.kit.pictures import paint_picture
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import HEAVY, LIGHT, PLAIN
from gamehub.ui.kit.tokens import COLOURS, token
from gamehub.ui.kit.widgets import Action

# Paints on a grid of 200 by 100.
WayPicture = Callable[[QPainter], None]
CASE = "#5A6184"  # Of a laptop or a phone.
MANY = 5  # From so many people on, waiting for one laptop is slow.


class Way(NamedTuple):
    name: str
    picture: WayPicture
    title: str
    detail: str
    chosen: bool
    choose: Action
    recommended: bool = False
    enabled: bool = True


def place_ways(
    stage: Stage, area: Box, question: Live[str], ways: Callable[[], Sequence[Way]]
) -> None:
    """A question, by its text's key, and a card for each answer. With no answers, nothing."""

    def card(slot: Slot[Way]) -> None:
        def described() -> str:
            return f"{slot.item.detail}\n{tr('setup.recommended') * slot.item.recommended}".strip()

        stage.button(
            lambda: area.part(172).grid(slot.count, 1, 10)[slot.index],
            lambda: slot.item.name,
            lambda: slot.item.choose(),
            lambda: slot.item.title,
            radius=22,
            chosen=lambda: slot.item.chosen,
            enabled=lambda: slot.item.enabled,
            described=described,
            art=lambda painter, box: _paint_way(painter, box, slot.item),
            shows=lambda: (slot.item.title, described(), slot.item.chosen),
        )

    with stage.when(ways):
        stage.label(area.part(0, 164), says(question), 24, align=LEFT)
    stage.each(ways, card)


def _paint_way(painter: QPainter, card: Box, way: Way) -> None:
    if card.w > 300:
        picture = card.part(12, min(170, card.w * 0.3)).inset(0, 18)
        words, align = card.part(picture.right + 12).inset(0, (card.h - 84) / 2), LEFT
        words, detail = words.part(0, words.w - 10), 68
    else:
        picture = card.inset(16, 0).band(6, card.h - 88).part(72 * way.recommended)
        words, align, detail = card.inset(8, 0).band(card.h - 84, 80), CENTRE, 50
    write(painter, words.band(0, 30), way.title, 23, weight=HEAVY, align=align)
    ink = "action" if way.chosen else "soft"
    write(
        painter,
        words.band(30, detail),
        way.detail,
        17,
        ink,
        PLAIN,
        TOP_LEFT if align == LEFT else TOP,
    )
    painter.save()
    map_onto(painter, picture, 200, 100)
    way.picture(painter)
    painter.restore()
    if way.chosen:
        badge = Box(card.right - 36, 8, 28, 28)
        panel(painter, badge, "action", None)
        icon(painter, badge.inset(7), "tick", "on_fill")
    if way.recommended:
        word = tr("setup.recommended")
        ribbon = Box(0, 0, text_width(word, 14, HEAVY) + 22, 22)
        panel(painter, ribbon, "right", None, 11)
        write(painter, ribbon, word, 14, "on_fill", HEAVY)


def pace_said(pace: Pace, rounds: int | None) -> str:
    """How long the match takes, if it has `rounds`, and how long each person waits."""
    seconds = pace.wait_seconds
    if not seconds:
        wait = tr("setup.no_wait")
    elif seconds < 90:
        wait = tr("setup.wait_seconds", n=10 * ceil(seconds / 10))
    else:
        wait = tr("setup.wait_minutes", n=round(seconds / 60))
    return f"{tr('setup.minutes', n=pace.minutes(rounds))}\n{wait}" if rounds else wait


def tilted(
    painter: QPainter, x: float, y: float, angle: float, paint: Callable[[], object]
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    paint()
    painter.restore()


def phones(painter: QPainter) -> None:
    for look, (x, angle, name) in enumerate(
        ((44, -10, "clock"), (100, 0, "fish"), (156, 10, "house"))
    ):

        def phone(look: int = look, name: str = name) -> None:
            panel(painter, Box(-24, -43, 48, 86), "#FFFFFF", CASE, 10, 4)
            panel(painter, Box(-17, -35, 34, 9), COLOURS[look], None, 5)
            paint_picture(painter, Box(-22, -20, 44, 40), name)
            panel(painter, Box(-14, 26, 28, 8), LIGHT["action"], None, 4)

        tilted(painter, x, 50, angle, phone)


def paint_laptop(painter: QPainter, box: Box, screen: str = "#FFFFFF") -> Box:
    """Gives the box of its screen."""
    lid = box.inset(box.w / 12, 0).band(0, box.h - 9)
    panel(painter, lid, CASE, None, 7)
    panel(painter, lid.inset(4), screen, None, 4)
    panel(painter, box.band(box.h - 8, 8), CASE, None, 4)
    return lid.inset(6)


def passing(painter: QPainter) -> None:
    """A laptop that goes from hand to hand."""
    screen = paint_laptop(painter, Box(44, 10, 112, 82), COLOURS[2])
    token(painter, screen.inset(6), 2)
    token(painter, Box(-2, 31, 34, 34), 1)
    token(painter, Box(168, 31, 34, 34), 3)
    for x in (30, 155):
        icon(painter, Box(x, 40, 16, 16), "right", "soft")
