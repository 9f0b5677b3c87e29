"""One player among many, while a word is open: for the stage, and for the teacher."""

from math import pi, sin
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.parts import PARTS
from gamehub.session.ahorcado.together.scenes import GuessingTogether
from gamehub.session.seats import Seat
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import write_name
from gamehub.ui.kit.paint import CENTRE, LEFT, icon, panel
from gamehub.ui.kit.sprites import paint_cached
from gamehub.ui.kit.tokens import Mood, token
from gamehub.ui.show.lights import GOLD, HAZE, INK, LILAC, WHITE

_HALO, _HOP = "#66FFC94A", 0.08


class Player(NamedTuple):
    """What is shown of a player. `share` is how much of the word they have found."""

    name: str
    look: int
    share: float
    solved: bool
    away: bool
    parts: int = 0
    lost: bool = False

    @classmethod
    def on_stage(cls, scene: GuessingTogether, seat: Seat, cells: int) -> "Player":
        """It has no parts, and a lost board looks like an open one."""
        board = scene.progress[seat.name]
        away = seat.out_of_reach and not board.solved
        return cls(seat.name, seat.look, board.found / cells, board.solved, away)

    @classmethod
    def for_teacher(cls, scene: GuessingTogether, seat: Seat, cells: int) -> "Player":
        board, public = scene.progress[seat.name], cls.on_stage(scene, seat, cells)
        return public._replace(parts=board.parts, lost=board.closed and not board.solved)

    @property
    def mood(self) -> Mood:
        return Mood.HAPPY if self.solved else Mood.ASLEEP if self.away else Mood.CALM

    def spoken(self) -> str:
        state = "solved" if self.solved else "lost" if self.lost else "away" if self.away else "at"
        said = tr(f"together.player_{state}", name=self.name, percent=round(100 * self.share))
        return f"{said} {tr('together.player_parts', n=self.parts)}" if self.parts else said


def _bar(painter: QPainter, box: Box, share: float, fill: str, track: str) -> None:
    panel(painter, box, track, None)
    if share:
        panel(painter, box.part(0, max(box.h, box.w * share)), fill, None)


def bar_area(box: Box) -> Box:
    """The foot of a player's box on the stage: all that a letter changes."""
    height = max(6, box.h * 0.055) + 5
    return box.band(box.h - height, height)


def paint_on_stage(painter: QPainter, box: Box, player: Player, hop: float) -> None:
    """`hop` goes from 0 to 1 as they jump for joy."""
    size, foot = round(min(34, max(19, min(box.h, box.w) * 0.17))), bar_area(box)
    label = box.band(foot.y - box.y - 1.25 * size, 1.25 * size)
    side = min((label.y - box.y) / (1 + _HOP), box.w / 1.38)  # With room for the badge.
    bar = foot.centred(min(box.w * 0.72, side * 1.5), foot.h - 5)
    _bar(painter, bar, player.share, GOLD if player.solved else LILAC, HAZE)
    if painter.clipBoundingRect().top() >= foot.y:
        return
    face = box.band(label.y - box.y - side, side).centred(side, side)
    if player.solved:
        panel(painter, face.inset(1), _HALO, None, side)
    lift = side * _HOP * abs(sin(2 * pi * hop))
    token(painter, face.band(-lift, side), player.look, mood=player.mood)
    ink = GOLD if player.solved else LILAC if player.away else WHITE

    def write(painter: QPainter, room: Box) -> None:
        write_name(painter, room.inset(room.w / 25, 0), player.name, size, ink, CENTRE)

    paint_cached(painter, label, ("name", player.name, ink), write)
    badge = Box(face.right - side * 0.2, face.bottom - side * 0.4, side * 0.38, side * 0.38)
    if player.solved or player.away:
        panel(painter, badge, GOLD if player.solved else LILAC, None, side)
        icon(painter, badge.inset(badge.w / 5), "tick" if player.solved else "no-phone", INK)


def paint_for_teacher(painter: QPainter, box: Box, player: Player, hop: float) -> None:
    edge = "right" if player.solved else "wrong" if player.lost else "line"
    panel(painter, box, "card", edge, 12, 2 if edge == "line" else 3)
    inner = box.inset(8, 5)
    top, side = inner.band(0, inner.h * 0.6), min(inner.h * 0.6, inner.w / 4)
    token(painter, top.part(0, side), player.look, mood=player.mood)
    write_name(painter, top.part(side + 4), player.name, 24 if box.w > 200 else 18, "ink", LEFT)
    under = inner.band(top.h, inner.h - top.h).centred(inner.w, min(inner.h - top.h, 20))
    marks = under.part(-under.w * 0.58)
    if player.solved or player.lost or player.away:
        state = "tick" if player.solved else "cross" if player.lost else "no-phone"
        icon(painter, under.part(0, side), state, "right" if player.solved else "wrong")
    else:
        _bar(painter, under.part(0, under.w * 0.38).inset(0, 6), player.share, "action", "line")
    for part, cell in enumerate(marks.row(PARTS, 18, 2)):
        dot = cell.centred(min(cell.w, cell.h), min(cell.w, cell.h))
        spent = part < player.parts
        panel(painter, dot, "wrong" if spent else None, None if spent else "line", dot.w, 1.5)
