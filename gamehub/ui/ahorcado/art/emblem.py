"""The game's emblem, away from the board: the bear beside the gallows, or with its balloons."""

from PySide6.QtGui import QPainter

from gamehub.ui.ahorcado.art import props
from gamehub.ui.ahorcado.art.figure import Mood, Pose, paint_bird, paint_figure
from gamehub.ui.ahorcado.art.scenery import paint_gallows
from gamehub.ui.ahorcado.art.shapes import moved, oval
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto

_GRASS = "#6FB86B"


def paint_emblem(painter: QPainter, box: Box, *, balloons: bool = False) -> None:
    painter.save()
    map_onto(painter, box, 400, 480)
    painter.translate(200, 484)
    oval(painter, _GRASS, 0, props.FLOOR - 4, 190, 26)
    if balloons:
        pose = Pose(Mood.GLAD, (35, props.HOLDING))
        with moved(painter, props.AFLOAT_X, props.AFLOAT_Y, 0, props.AFLOAT_SIZE):
            props.paint_balloons(painter, pose, 0)
            paint_figure(painter, pose)
    else:
        paint_gallows(painter)
        props.paint_rope(painter, 0)
        with moved(painter, *props.PERCH):
            paint_bird(painter, 0)
        with moved(painter, 52, props.STANDING_Y):
            paint_figure(painter, Pose(Mood.GLAD, (35, 130)))
    painter.restore()
