"""What happens in the meadow in the seconds after a move: a cheer, a new part, the rescue."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, partial
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.round import PARTS, Outcome
from gamehub.model.ahorcado.view import RoundView
from gamehub.ui.ahorcado.figure import HEAD, SOLES, Mood, Pose, paint_bird, paint_figure, right_hand
from gamehub.ui.ahorcado.layers import layer
from gamehub.ui.ahorcado.scenery import BEAM_Y, GROUND, ROPE_X, outdoors, paint_scenery
from gamehub.ui.ahorcado.strokes import (
    AT_REST,
    FESTIVE,
    OUTLINE,
    WHITE,
    between,
    blob,
    curve,
    during,
    eased,
    moved,
    oval,
    sprung,
    wobble,
)
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.theme import colour

_ROPE = 54
_HANGING_Y, _STANDING_Y = BEAM_Y + _ROPE + HEAD, GROUND - SOLES + 14
_SITTING = 36
_SMALLER = 0.9
# From the hand that holds them, in the order in which they burst.
_BALLOONS = ((-108, -128), (62, -122), (-72, -184), (38, -180), (-18, -204), (-18, -136))


class Beat(Enum):
    QUIET = auto()
    HIT = auto()
    MISS = auto()
    HANGING = auto()
    RESCUE = auto()
    LOSS = auto()


SECONDS = {
    Beat.QUIET: 0.0,
    Beat.HIT: 0.9,
    Beat.MISS: 1.1,
    Beat.HANGING: 2.6,
    Beat.RESCUE: 3.2,
    Beat.LOSS: 2.1,
}


@dataclass(frozen=True)
class Drama:
    """`parts` is as the move left it."""

    beat: Beat
    parts: int
    balloons: bool

    @classmethod
    def of(cls, now: RoundView, *, balloons: bool) -> "Drama":
        outcome = now.event and now.event.outcome
        if now.solver or now.lost:
            beat = Beat.RESCUE if now.solver else Beat.LOSS
        elif now.event and now.event.hanged:
            beat = Beat.HANGING
        elif outcome in (Outcome.MISS, Outcome.WRONG, Outcome.PENALTY):
            beat = Beat.MISS
        else:
            glad = outcome in (Outcome.HIT, Outcome.PARDON, Outcome.MISS_PARDONED)
            beat = Beat.HIT if glad else Beat.QUIET
        return cls(beat, now.parts, balloons)


def paint_drama(painter: QPainter, box: Box, drama: Drama, seconds: float = AT_REST) -> None:
    if seconds >= SECONDS[drama.beat]:
        seconds = SECONDS[drama.beat]
    if drama.beat is Beat.HANGING:
        # The figure is finished and night falls, before a new day and an empty gallows.
        over = seconds >= SECONDS[Beat.HANGING]
        drama = replace(drama, beat=Beat.QUIET) if over else Drama(Beat.LOSS, PARTS, drama.balloons)
    _sky(painter, box, drama, seconds)
    painter.save()
    painter.setClipRect(box.rect)
    with outdoors(painter, box) as view:
        (_balloons if drama.balloons else _gallows)(painter, drama, seconds)
        if drama.beat is Beat.RESCUE:
            _confetti(painter, view, seconds)
    painter.restore()


def _sky(painter: QPainter, box: Box, drama: Drama, seconds: float) -> None:
    hour = {Beat.RESCUE: 0, Beat.LOSS: PARTS}.get(drama.beat, drama.parts)
    before = {Beat.RESCUE: drama.parts, Beat.MISS: hour - 1, Beat.LOSS: drama.parts - 1}
    earlier = max(0, before.get(drama.beat, hour))
    changed = 1 if earlier == hour else during(seconds, 0.05, 0.45)
    for shown, opacity in ((earlier, float(changed < 1)), (hour, changed)):
        if opacity:
            painter.setOpacity(opacity)
            paint = partial(paint_scenery, hour=shown, gallows=not drama.balloons)
            layer(painter, box, ("scenery", shown, drama.balloons), paint)
    painter.setOpacity(1)


def _pose(drama: Drama, seconds: float) -> Pose:
    last_chance = drama.parts == PARTS - 1
    mood = Mood.SCARED if last_chance else Mood.UNEASY if drama.parts > 2 else Mood.CALM
    arms = 105 if last_chance else 35
    at = during(seconds, 0, SECONDS[drama.beat] or 1)
    match drama.beat:
        case Beat.HIT:
            raised = between(arms, 140, min(1, 1.6 * sin(pi * at)))
            kick = 10 + 22 * abs(wobble(at, 1.5))
            return Pose(Mood.GLAD if at < 1 else mood, (raised, raised), (kick, kick))
        case Beat.MISS:
            flail = wobble(at, 3) * 30
            mood = Mood.WINCING if at < 0.6 else mood
            return Pose(mood, (arms + flail, arms - flail), (10 + flail / 2, 10 - flail / 2))
        case Beat.RESCUE:
            wave = wobble(at, 5) * 22
            return Pose(
                Mood.OVERJOYED, (132 + wave, 132 - wave), (16, 16 + 30 * abs(wobble(at, 2)))
            )
        case Beat.LOSS:
            sat = _sat(seconds)
            limp, legs = between(105, 28, sat), between(10, 78, sat**3)
            return Pose(Mood.WINCING if sat < 1 else Mood.ASLEEP, (limp, limp), (legs, legs))
    return Pose(mood, (arms, arms))


def _sat(seconds: float) -> float:
    """Nobody is left hanging: the bear is let down on to the grass, and dozes off."""
    return eased(during(seconds, 0.4, 0.7))


def _gallows(painter: QPainter, drama: Drama, seconds: float) -> None:
    pose, at = _pose(drama, seconds), during(seconds, 0, SECONDS[drama.beat] or 1)
    hop = abs(wobble(at, 1.5)) * (26 if drama.beat in (Beat.HIT, Beat.RESCUE) else 0)
    with moved(painter, -56, BEAM_Y - 12 - hop):
        flap = abs(wobble(at, 4)) * 80 if drama.beat is not Beat.QUIET else 0
        paint_bird(painter, flap, asleep=pose.mood is Mood.ASLEEP)
    if drama.beat is Beat.RESCUE:
        _rope(painter, wobble(during(seconds, 0.3, 2), 3) * 40)
        fall, jumps = during(seconds, 0.3, 0.4), during(seconds, 0.7, 2.1)
        height = abs(sin(3 * pi * jumps)) * 70 * (1 - jumps * 0.6)
        oval(painter, "#26000000", ROPE_X, GROUND + 14, 52 * fall - height / 4, 9 * fall)
        with moved(painter, ROPE_X, between(_HANGING_Y, _STANDING_Y, fall**2) - height):
            paint_figure(painter, pose, between(drama.parts, PARTS, during(seconds, 0, 0.3)))
        return
    costly = drama.beat in (Beat.MISS, Beat.LOSS)
    swing = wobble(at, 2) * (9 if costly else 2)
    grown = PARTS if drama.beat is Beat.LOSS else drama.parts
    lowered = _sat(seconds) if drama.beat is Beat.LOSS else 0
    _rope(painter, swing)
    y = between(_HANGING_Y, _STANDING_Y + _SITTING, lowered) - BEAM_Y
    with moved(painter, ROPE_X, BEAM_Y, swing * (1 - lowered)), moved(painter, 0, y):
        paint_figure(painter, pose, grown - (1 - during(seconds, 0, 0.35) if costly else 0))
        if pose.mood is Mood.ASLEEP:
            _snores(painter, seconds)


def _rope(painter: QPainter, swing: float) -> None:
    with moved(painter, ROPE_X, BEAM_Y, swing):
        for ink, width in ((OUTLINE, 11), ("#E8C27A", 5)):
            curve(painter, ink, width, 0, 0, 0, 20, 0, _ROPE)
    for x in (-5, 5):
        oval(painter, "#E8C27A", ROPE_X + x, BEAM_Y, 5, 15, OUTLINE, 3)


def _balloons(painter: QPainter, drama: Drama, seconds: float) -> None:
    pose, at = _pose(drama, seconds), during(seconds, 0, SECONDS[drama.beat] or 1)
    burst: float = PARTS if drama.beat is Beat.LOSS else drama.parts
    if drama.beat in (Beat.MISS, Beat.LOSS):
        burst -= 1 - during(seconds, 0, 0.45)
    lift = 13 * (PARTS - burst) + (18 * sin(pi * at) if drama.beat is Beat.HIT else 0)
    if drama.beat is Beat.RESCUE:
        lift = between(lift, 88, eased(during(seconds, 0.2, 1.6))) + 14 * wobble(at, 2)
        burst *= 1 - during(seconds, 0, 0.6)
        _flock(painter, seconds)
    if drama.beat is Beat.LOSS:
        lift -= _SITTING * _sat(seconds)
    else:
        pose = replace(pose, arms=(pose.arms[0], 128))
    oval(painter, "#26000000", -20, GROUND + 14, 60 - lift / 4, 9)
    turn = wobble(at, 2) * (6 if drama.beat is Beat.MISS else 0)
    with moved(painter, -20, GROUND + 14 - SOLES * _SMALLER - lift, turn, _SMALLER):
        hand = right_hand(pose)
        left = [(n, *place) for n, place in enumerate(_BALLOONS) if n + 1 > burst]
        with moved(painter, hand.x(), hand.y()):
            for _, x, y in left:
                curve(painter, "#AA2B2440", 2, 0, 0, x / 5, y / 3, x, y + 40)
            for number, x, y in left:
                gone = max(0.0, burst - number)
                if gone and drama.beat is not Beat.RESCUE:
                    _pop(painter, FESTIVE[number], x, y, gone)
                else:
                    _balloon(painter, FESTIVE[number], x, y, sprung(1 - gone))
        paint_figure(painter, pose)
        if pose.mood is Mood.ASLEEP:
            _snores(painter, seconds)


def _balloon(painter: QPainter, fill: str, x: float, y: float, size: float = 1) -> None:
    with moved(painter, x, y, x / 9, size):
        blob(painter, fill, OUTLINE, 3, 0, 36, -4, 42, -6, 47, 0, 47, 6, 47)
        oval(painter, fill, 0, 0, 33, 39, OUTLINE, 3.5)
        curve(painter, "#BBFFFFFF", 5, -21, -6, -20, -22, -8, -27)


def _pop(painter: QPainter, fill: str, x: float, y: float, gone: float) -> None:
    for ray in range(9):
        with moved(painter, x, y, 40 * ray):
            near, far = 8 + 56 * gone, 36 + 30 * gone
            curve(painter, fill, 10 * (1 - gone) + 1, near, 0, far, 0, far, 0)


def _flock(painter: QPainter, seconds: float) -> None:
    """More balloons, let go from behind the hill."""
    for number, (x, y) in enumerate(
        ((-156, -400), (150, -210), (-140, -230), (160, -340), (-168, -310))
    ):
        risen = eased(during(seconds, 0.15 * number, 2.4))
        with moved(painter, x + 10 * wobble(risen, 2), between(40, y, risen), size=0.5):
            curve(painter, "#AA2B2440", 3, 0, 44, 12, 80, -4, 110)
            _balloon(painter, FESTIVE[-number], 0, 0)


def _snores(painter: QPainter, seconds: float) -> None:
    for number in range(3):
        if size := sprung(during(seconds, 1.1 + 0.25 * number, 0.3)) * (0.7 + 0.3 * number):
            with moved(painter, 76 + 19 * number, 8 - 28 * number, 10, size):
                curve(painter, WHITE, 4, -7, -8, 0, -8, 7, -8, 0, 0, -7, 8, 0, 8, 7, 8)


@cache
def _scraps() -> list[tuple[float, float, float]]:
    """For each: how far across it flies, how high, and when."""
    chance = Random(5)
    return [(chance.uniform(-1, 1), chance.uniform(0.5, 1), chance.random()) for _ in range(70)]


def _confetti(painter: QPainter, view: Box, seconds: float) -> None:
    """It is thrown up, flutters down, and stays on the grass."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for number, (across, high, late) in enumerate(_scraps()):
        if at := during(seconds, 0.3 + 0.5 * late, 2.4):
            up = 1 - (1 - min(1, at * 5)) ** 2 if at < 0.2 else 1 - eased((at - 0.2) / 0.8)
            x = across * (view.w / 2 - 24) * min(1, at * 5) + 12 * wobble(at, 2 + late)
            y = -16 - 44 * late - up * high * (view.h - 80)
            tall = 3 + 7 * abs(cos(at * 14 + number)) * (1 - at**4)
            painter.fillRect(QRectF(x, y, 9, tall), colour(FESTIVE[number % len(FESTIVE)]))
