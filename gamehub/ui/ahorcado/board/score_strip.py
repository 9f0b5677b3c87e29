"""The strip over the board: each player's score, or how one side alone is doing."""

from collections.abc import Callable
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.session.ahorcado.scenes import BoardScene, RoundOver
from gamehub.text import tr
from gamehub.ui.ahorcado.board.goal_strip import build_goal, build_streak
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Slot
from gamehub.ui.kit.paint import LEFT, RIGHT, panel, text_width, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.tokens import look_colour, name_tag
from gamehub.ui.kit.wording import plain_number

_MOST_IN_ONE_ROW = 4


def strip_height(scene: BoardScene) -> float:
    return 48 if len(scene.players) <= _MOST_IN_ONE_ROW else 80


def build_strip(stage: Stage, area: Callable[[], Box], scene: Callable[[], BoardScene]) -> None:
    if scene().challenge:
        build_goal(stage, area(), scene)
    elif scene().streak:
        build_streak(stage, area(), scene)
    else:
        stage.each(lambda: scene().players, lambda slot: _player(stage, area, scene, slot))


def _player(
    stage: Stage, area: Callable[[], Box], scene: Callable[[], BoardScene], slot: Slot[str]
) -> None:
    def box() -> Box:
        rows = 1 if slot.count <= _MOST_IN_ONE_ROW else 2
        return area().grid(ceil(slot.count / rows), rows, 5)[slot.index]

    def shows() -> tuple[str, int, str, str, bool]:
        now, name = scene(), slot.item
        seat, over = now.seat(name), isinstance(now, RoundOver)
        role = tr("ahorcado.moderates") if name == now.board.moderator and not over else ""
        active = name == now.board.solver if over else name in now.waiting
        kept_private = stage.app.is_second_screen and now.options.is_lesson
        return name, seat.look, "" if kept_private else plain_number(seat.score), role, active

    stage.picture(
        box,
        lambda painter, cell: _paint_player(painter, cell, *shows()),
        lambda: "{0} {3}: {2}".format(*shows()),
        lambda: f"score:{slot.item}",
        shows=shows,
    )


def _paint_player(
    painter: QPainter, box: Box, name: str, look: int, score: str, role: str, active: bool
) -> None:
    roomy, edge = box.w > 170, look_colour(look) if active else "line"
    panel(painter, box, "card" if active else None, edge, 27, 4 if active else 2)
    inner, size = box.inset(14 if roomy else 9, 2), 21 if roomy else 17
    figure = text_width(score, size) + 6
    write(painter, inner.part(-figure), score, size, "ink", align=RIGHT)
    tag = inner.part(0, inner.w - figure)
    if role and box.w > 330:
        write(painter, tag.part(-136, 122), role, 17, "soft", align=RIGHT)
        tag = tag.part(0, tag.w - 136)
    elif role:
        under = tag.band(tag.h * 0.54, tag.h * 0.46).part(tag.h * 0.64 + size * 0.3)
        write(painter, under, tr("ahorcado.moderates_short"), 15, "soft", align=LEFT)
        tag = tag.band(0, tag.h * 0.64)
    name_tag(painter, tag, name, look, size)
