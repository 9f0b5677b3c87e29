"""What happens in the meadow in the seconds after a move: a cheer, a new part, the rescue."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from math import pi, sin

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.round import Outcome
from gamehub.model.ahorcado.view import RoundView
from gamehub.ui.ahorcado.art import props
from gamehub.ui.ahorcado.art.figure import Mood, Pose, paint_bird, paint_figure
from gamehub.ui.ahorcado.art.scenery import BEAM_Y, ROPE_X, outdoors, paint_scenery
from gamehub.ui.ahorcado.art.shapes import (
    AT_REST,
    WHITE,
    between,
    curve,
    during,
    eased,
    moved,
    sprung,
    wobble,
)
from gamehub.ui.ahorcado.board import rescue
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.sprites import paint_cached

_SITTING = 36


class Reaction(Enum):
    QUIET = auto()
    HIT = auto()
    MISS = auto()
    HANGING = auto()
    RESCUE = auto()
    LOSS = auto()


SECONDS = {
    Reaction.QUIET: 0.0,
    Reaction.HIT: 0.9,
    Reaction.MISS: 1.1,
    Reaction.HANGING: 2.6,
    Reaction.RESCUE: rescue.SECONDS,
    Reaction.LOSS: 2.1,
}


@dataclass(frozen=True)
class Animation:
    """How the meadow reacts to the latest move, and how many `parts` are drawn after it."""

    reaction: Reaction
    parts: int
    balloons: bool

    @classmethod
    def of(cls, now: RoundView, *, balloons: bool) -> "Animation":
        outcome = now.event and now.event.outcome
        if now.solver or now.lost:
            reaction = Reaction.RESCUE if now.solver else Reaction.LOSS
        elif now.event and now.event.hanged:
            reaction = Reaction.HANGING
        elif outcome in (Outcome.MISS, Outcome.WRONG, Outcome.PENALTY):
            reaction = Reaction.MISS
        else:
            glad = outcome in (Outcome.HIT, Outcome.PARDON, Outcome.MISS_PARDONED)
            reaction = Reaction.HIT if glad else Reaction.QUIET
        return cls(reaction, now.parts, balloons)


def paint_animation(
    painter: QPainter, box: Box, animation: Animation, seconds: float = AT_REST
) -> None:
    """Paints one frame. It covers every pixel of the box, the paper in its corners too."""
    seconds = min(seconds, SECONDS[animation.reaction])
    if animation.reaction is Reaction.HANGING:
        # The figure is finished and night falls, before a new day and an empty gallows.
        over = seconds >= SECONDS[Reaction.HANGING]
        animation = (
            replace(animation, reaction=Reaction.QUIET)
            if over
            else Animation(Reaction.LOSS, PARTS, animation.balloons)
        )
    _sky(painter, box, animation, seconds)
    painter.save()
    painter.setClipRect(box.rect)
    with outdoors(painter, box) as view:
        if animation.reaction is Reaction.RESCUE:
            rescue.paint_rescue(painter, view, animation.parts, animation.balloons, seconds)
        else:
            (_balloons if animation.balloons else _gallows)(painter, animation, seconds)
    painter.restore()


def _sky(painter: QPainter, box: Box, animation: Animation, seconds: float) -> None:
    hour = {Reaction.RESCUE: 0, Reaction.LOSS: PARTS}.get(animation.reaction, animation.parts)
    before = {Reaction.MISS: hour - 1, Reaction.LOSS: animation.parts - 1}
    earlier = max(0, before.get(animation.reaction, hour))
    changed = 1 if earlier == hour else during(seconds, 0.05, 0.45)
    for shown, opacity in ((earlier, float(changed < 1)), (hour, changed)):
        if opacity:
            painter.setOpacity(opacity)
            paint = partial(paint_scenery, hour=shown, gallows=not animation.balloons)
            paint_cached(painter, box, ("scenery", shown, animation.balloons), paint, opaque=True)
    painter.setOpacity(1)


def _pose(animation: Animation, seconds: float) -> Pose:
    last_chance = animation.parts == PARTS - 1
    mood = Mood.SCARED if last_chance else Mood.UNEASY if animation.parts > 2 else Mood.CALM
    arms = 105 if last_chance else 35
    at = during(seconds, 0, SECONDS[animation.reaction] or 1)
    match animation.reaction:
        case Reaction.HIT:
            raised = between(arms, 140, min(1, 1.6 * sin(pi * at)))
            kick = 10 + 22 * abs(wobble(at, 1.5))
            return Pose(Mood.GLAD if at < 1 else mood, (raised, raised), (kick, kick))
        case Reaction.MISS:
            flail = wobble(at, 3) * 30
            mood = Mood.WINCING if at < 0.6 else mood
            return Pose(mood, (arms + flail, arms - flail), (10 + flail / 2, 10 - flail / 2))
        case Reaction.LOSS:
            sat = _let_down(seconds)
            limp, legs = between(105, 28, sat), between(10, 78, sat**3)
            return Pose(Mood.WINCING if sat < 1 else Mood.ASLEEP, (limp, limp), (legs, legs))
    return Pose(mood, (arms, arms))


def _let_down(seconds: float) -> float:
    """From 0 to 1, as the bear of a lost round is let down on to the grass."""
    return eased(during(seconds, 0.4, 0.7))


def _gallows(painter: QPainter, animation: Animation, seconds: float) -> None:
    pose, at = _pose(animation, seconds), during(seconds, 0, SECONDS[animation.reaction] or 1)
    hop = abs(wobble(at, 1.5)) * (26 if animation.reaction is Reaction.HIT else 0)
    with moved(painter, props.PERCH[0], props.PERCH[1] - hop):
        paint_bird(painter, abs(wobble(at, 4)) * 80, asleep=pose.mood is Mood.ASLEEP)
    costly = animation.reaction in (Reaction.MISS, Reaction.LOSS)
    swing = wobble(at, 2) * (9 if costly else 2)
    grown = PARTS if animation.reaction is Reaction.LOSS else animation.parts
    lowered = _let_down(seconds) if animation.reaction is Reaction.LOSS else 0
    props.paint_rope(painter, swing)
    y = between(props.HANGING_Y, props.STANDING_Y + _SITTING, lowered) - BEAM_Y
    with moved(painter, ROPE_X, BEAM_Y, swing * (1 - lowered)), moved(painter, 0, y):
        paint_figure(painter, pose, grown - (1 - during(seconds, 0, 0.35) if costly else 0))
        if pose.mood is Mood.ASLEEP:
            _snores(painter, seconds)


def _balloons(painter: QPainter, animation: Animation, seconds: float) -> None:
    pose, at = _pose(animation, seconds), during(seconds, 0, SECONDS[animation.reaction] or 1)
    burst: float = PARTS if animation.reaction is Reaction.LOSS else animation.parts
    if animation.reaction in (Reaction.MISS, Reaction.LOSS):
        burst -= 1 - during(seconds, 0, 0.45)
    lift = props.LIFT * (PARTS - burst) + (
        18 * sin(pi * at) if animation.reaction is Reaction.HIT else 0
    )
    if animation.reaction is Reaction.LOSS:
        lift -= _SITTING * _let_down(seconds)
    else:
        pose = pose._replace(arms=(pose.arms[0], props.HOLDING))
    props.paint_shadow(painter, props.AFLOAT_X, max(0, lift))
    turn = wobble(at, 2) * (6 if animation.reaction is Reaction.MISS else 0)
    with moved(painter, props.AFLOAT_X, props.AFLOAT_Y - lift, turn, props.AFLOAT_SIZE):
        props.paint_balloons(painter, pose, burst)
        paint_figure(painter, pose)
        if pose.mood is Mood.ASLEEP:
            _snores(painter, seconds)


def _snores(painter: QPainter, seconds: float) -> None:
    for number in range(3):
        if size := sprung(during(seconds, 1.1 + 0.25 * number, 0.3)) * (0.7 + 0.3 * number):
            with moved(painter, 76 + 19 * number, 8 - 28 * number, 10, size):
                curve(painter, WHITE, 4, -7, -8, 0, -8, 7, -8, 0, 0, -7, 8, 0, 8, 7, 8)
