"""One of many in a lobby, as a small card that lights up when their phone comes."""

from PySide6.QtGui import QPainter

from gamehub.session.room.guests import Guest
from gamehub.session.seats import Controller
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes, write_name
from gamehub.ui.kit.paint import LEFT, panel
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.show.lights import CREAM, GOLD, HAZE, INK, WHITE


def chip_boxes(area: Box, count: int) -> list[Box]:
    return crowd_boxes(area, count, 3.6, 76, 5)


def is_ready(guest: Guest) -> bool:
    """Whether they could play now, given that whoever has no phone plays on the laptop."""
    return guest.connected or guest.controller is not Controller.PHONE


def paint_chip(
    painter: QPainter, box: Box, guest: Guest, *, here: bool, asking: bool = False
) -> None:
    """A phone that is `asking` for the name waits for the laptop to let it in."""
    panel(painter, box, WHITE if here else HAZE, GOLD if asking else None, 16, 3)
    side = min(box.h - 4, box.w / 4)
    token(painter, box.part(5, side), guest.look, mood=Mood.CALM if here or asking else Mood.ASLEEP)
    name, size = box.part(side + 9, box.w - side - 14), max(19, round(box.h * 0.45))
    write_name(painter, name, guest.name, size, INK if here else CREAM, LEFT)
