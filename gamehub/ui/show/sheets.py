"""Drawings on the stage, whole or stroke by stroke."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from gamehub.model.ink.drawing import BLANK, Drawing
from gamehub.model.ink.materials import PAPER
from gamehub.ui.ink.printing import place_drawing
from gamehub.ui.ink.render import sheet_transform
from gamehub.ui.ink.replay import Replay
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import token
from gamehub.ui.show.actors import Actor
from gamehub.ui.show.lights import GLOW, SHADOW
from gamehub.ui.show.motions import Motion
from gamehub.ui.show.props import lowered

_RULE = "#DCE2F5"


def sheet_in(box: Box) -> Box:
    """The largest sheet that fits in the middle."""
    w = min(box.w, box.h * 4 / 3)
    return box.centred(w, w * 3 / 4)


def _radius(box: Box) -> float:
    return min(box.w / 22, 16)


def _paint_paper(painter: QPainter, box: Box, frame: str | None) -> None:
    outer = box.inset(-min(box.w / 45, 7)) if frame else box
    panel(painter, lowered(outer, min(box.w / 50, 7)), SHADOW, None, _radius(box) * 1.3)
    if frame:
        panel(painter, outer, frame, None, _radius(box) * 1.4)
    panel(painter, box, PAPER, None, _radius(box))


def _inked(box: Box) -> Box:
    """The part of a sheet that takes ink: all but a white border."""
    return box.inset(_radius(box) * 0.4, _radius(box) * 0.3)


@dataclass(frozen=True)
class FramedDrawing:
    """A drawing on white paper, for a box of 4 by 3."""

    drawing: Drawing
    frame: str | None = None

    def __call__(self, painter: QPainter, box: Box) -> None:
        _paint_paper(painter, box, self.frame)
        painter.save()
        _clip_to_ink(painter, box)
        place_drawing(painter, self.drawing, _inked(box).rect)
        painter.restore()
        _soften_edge(painter, box)


def _clip_to_ink(painter: QPainter, box: Box) -> None:
    rounded = QPainterPath()
    rounded.addRoundedRect(_inked(box).rect, _radius(box) * 0.7, _radius(box) * 0.7)
    painter.setClipPath(rounded, Qt.ClipOperation.IntersectClip)


def _soften_edge(painter: QPainter, box: Box) -> None:
    """Covers the stepped edges of Qt's tilted clip with a thin white line."""
    panel(painter, _inked(box).inset(-1), None, PAPER, _radius(box) * 0.7, 2)


@dataclass(frozen=True)
class PaperSheet:
    """Stands for a real sheet on the table: by its letter, or else by its author's character."""

    letter: str = ""
    look: int = 0
    frame: str | None = None

    def __call__(self, painter: QPainter, box: Box) -> None:
        _paint_paper(painter, box, self.frame)
        for line in range(1, 7):
            rule = box.inset(box.w / 16, 0).band(box.h * line / 7, box.h / 150)
            panel(painter, rule, _RULE, None, 0)
        if self.letter:
            write(painter, box, self.letter, round(box.h * 0.09) * 8, GLOW, HEAVY)
        else:
            token(painter, box.inset(box.h / 8), self.look)


class Replayed(Actor):
    """A sheet that is drawn `during` a motion. A frame paints only the ink that is new in it."""

    def __init__(
        self, box: Box, sheet: FramedDrawing, during: Motion, *motions: Motion, tilt: float = 0
    ) -> None:
        super().__init__(box, replace(sheet, drawing=BLANK), during, *motions, tilt=tilt)
        self._drawing = sheet.drawing
        self._replay = Replay(sheet.drawing)

    def _paint_shapes(self, painter: QPainter, seconds: float) -> None:
        self.art(painter, self.box)
        place_drawing(painter, self._drawing, _inked(self.box).rect)

    def _prepare(self, device: QTransform, seconds: float) -> None:
        progress = self.motions[0].progress(seconds)
        if device != self._made_for or progress < self._replay.progress:
            self._made_for, self._replay = None, Replay(self._drawing)
            super()._prepare(device, seconds)
        if progress == self._replay.progress:
            return
        with self._on_image() as painter:
            painter.save()
            _clip_to_ink(painter, self.box)
            painter.setTransform(sheet_transform(_inked(self.box).rect), True)
            painter.setPen(Qt.PenStyle.NoPen)
            self._replay.paint_up_to(painter, progress)
            painter.restore()
            if progress == 1:
                _soften_edge(painter, self.box)
