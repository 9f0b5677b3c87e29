"""The celebration of a solved word. All of it is sprites, so that it is smooth at any size."""

from functools import cache, partial
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gamehub.model.ahorcado.parts import PARTS
from gamehub.ui.ahorcado.art import props
from gamehub.ui.ahorcado.art.figure import Mood, Pose, paint_bird, paint_figure
from gamehub.ui.ahorcado.art.scenery import BEAM_Y, ROPE_X
from gamehub.ui.ahorcado.art.shapes import FESTIVE, between, curve, during, eased, moved, wobble
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.sprites import sprite

SECONDS = 3.2
_BEAR = Box(-98, -60, 196, 250)
_CHEERING, _LEAPING = (
    Pose(Mood.OVERJOYED, (props.HOLDING, props.HOLDING), (12, 12)),
    Pose(Mood.OVERJOYED, (100, props.HOLDING), (42, 42)),
)
_FLOCK = ((-156, -400), (150, -210), (-140, -230), (160, -340), (-168, -310))


def paint_rescue(painter: QPainter, view: Box, parts: int, balloons: bool, seconds: float) -> None:
    if balloons:
        _sent_up(painter, parts, seconds)
    else:
        _set_free(painter, seconds)
    _confetti(painter, view, seconds)


def _bear(painter: QPainter, *, leaping: bool) -> None:
    pose = _LEAPING if leaping else _CHEERING
    sprite(painter, _BEAR, pose, partial(paint_figure, pose=pose))


def _set_free(painter: QPainter, seconds: float) -> None:
    hop = abs(wobble(seconds / SECONDS, 3)) * 26
    wing = 70 if hop > 6 else 0
    with moved(painter, props.PERCH[0], props.PERCH[1] - hop):
        sprite(painter, Box(-36, -46, 70, 50), ("bird", wing), partial(paint_bird, wing=wing))
    rope = Box(ROPE_X - 14, BEAM_Y - 20, 28, 84)
    sprite(painter, rope, "rope", partial(props.paint_rope, swing=0))
    fall, jumps = during(seconds, 0.3, 0.4), during(seconds, 0.7, 2.1)
    height = abs(sin(3 * pi * jumps)) * 76 * (1 - jumps * 0.5)
    y = between(props.HANGING_Y, props.STANDING_Y, fall**2) - height
    props.paint_shadow(painter, ROPE_X, props.STANDING_Y - y)
    with moved(painter, ROPE_X, y):
        _bear(painter, leaping=height > 18 or 0 < fall < 1)


def _sent_up(painter: QPainter, parts: int, seconds: float) -> None:
    def stray(own: QPainter, fill: str) -> None:
        curve(own, "#AA2B2440", 3, 0, 44, 12, 80, -4, 110)
        props.paint_balloon(own, fill)

    for number, (x, y) in enumerate(_FLOCK):
        risen, fill = eased(during(seconds, 0.15 * number, 2.4)), FESTIVE[-number]
        with moved(painter, x + 10 * wobble(risen, 2), between(40, y, risen), size=0.5):
            sprite(painter, Box(-38, -44, 76, 160), ("stray", fill), partial(stray, fill=fill))
    lift = between(props.LIFT * (PARTS - parts), 96, eased(during(seconds, 0.2, 1.6)))
    lift += 22 * wobble(seconds / SECONDS, 2)
    props.paint_shadow(painter, props.AFLOAT_X, lift)
    with moved(painter, props.AFLOAT_X, props.AFLOAT_Y - lift, size=props.AFLOAT_SIZE):
        bunch = partial(props.paint_balloons, pose=_CHEERING, burst=0)
        sprite(painter, Box(-82, -222, 252, 254), "bunch", bunch)
        _bear(painter, leaping=seconds < SECONDS - 0.3 and seconds % 0.6 > 0.3)


@cache
def _confetti_pieces() -> list[tuple[float, float, float, QColor]]:
    """Each piece of confetti: how far across it flies, how high, when, and its colour."""
    chance = Random(5)
    return [
        (chance.uniform(-1, 1), chance.uniform(0.5, 1), chance.random(), QColor(fill))
        for fill in FESTIVE * 10
    ]


def _confetti(painter: QPainter, view: Box, seconds: float) -> None:
    """Paints confetti that is thrown up, flutters down, and stays on the grass."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    wide, tall = view.w / 2 - 30, view.h - 80
    for across, high, late, fill in _confetti_pieces():
        at = min(1.0, (seconds - 0.3 - 0.5 * late) / 2.4)
        if at > 0:
            thrown = min(1.0, at * 5)
            up = 1 - (1 - thrown) ** 2 if at < 0.2 else 1 - eased((at - 0.2) / 0.8)
            x = across * wide * thrown + 12 * wobble(at, 2 + late)
            edge = 4 + 8 * abs(cos(at * 14 + 9 * late)) * (1 - at**4)
            painter.fillRect(QRectF(x, -16 - 44 * late - up * high * tall, 11, edge), fill)
