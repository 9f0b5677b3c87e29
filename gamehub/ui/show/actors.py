"""Things on the stage. Each is painted once, and from then on its pixels are only moved."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from math import inf

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import is_on_pixels
from gamehub.ui.kit.widgets import Art
from gamehub.ui.show.lights import paint_pixels
from gamehub.ui.show.motions import Motion, Placement
from gamehub.ui.sound.sounds import Sound

_MARGIN = 14  # How far art may reach past its box: a shadow, a frame or an accent.
_SMOOTH_UP_TO = 90_000  # Square units. Smoothing more than this as it grows costs a frame.


class Actor:
    """`art` in its `box`, turned by `tilt` degrees, and moved by each of its `motions`."""

    def __init__(self, box: Box, art: Art, *motions: Motion, tilt: float = 0) -> None:
        self.box, self.art, self.motions, self.tilt = box, art, motions, tilt
        self.rests_from = max((motion.end for motion in motions), default=0)
        middle = box.centre
        self._turn = QTransform.fromTranslate(middle.x(), middle.y()).rotate(tilt)
        self._turn.translate(-middle.x(), -middle.y())
        self._bounds = self._turn.mapRect(box.inset(-_MARGIN).rect)
        self._image = QImage()
        self._made_for: QTransform | None = None
        self._corner = QPointF()
        self._onto_image = QTransform()
        self._latest: tuple[float, Placement, QRectF] | None = None

    def pose(self, seconds: float) -> Placement:
        return self._at(seconds)[1]

    def area(self, seconds: float) -> QRectF:
        return self._at(seconds)[2]

    def _at(self, seconds: float) -> tuple[float, Placement, QRectF]:
        """Each frame asks several times, and so does the next, for what it must paint over."""
        seconds = min(seconds, self.rests_from)
        if self._latest is None or self._latest[0] != seconds:
            poses = (motion.pose(motion.progress(seconds)) for motion in self.motions)
            pose = reduce(Placement.then, poses, Placement())
            self._latest = seconds, pose, self._posed(pose).mapRect(self._bounds)
        return self._latest

    def reach(self) -> QRectF:
        """The whole area that it passes over. The margin covers what the samples miss."""
        times = (motion.start + motion.length * n / 8 for motion in self.motions for n in range(9))
        return reduce(QRectF.united, map(self.area, times), self._bounds)

    def delay(self, seconds: float) -> None:
        self.motions = tuple(one._replace(start=one.start + seconds) for one in self.motions)
        self.rests_from = max((motion.end for motion in self.motions), default=0)
        self._latest = None

    def inherit(self, other: "Actor") -> None:
        """Takes the pixels of an actor that looks the same."""
        if type(other) is type(self) is Actor and other._look == self._look:
            self._image, self._made_for, self._corner = other._image, other._made_for, other._corner

    def paint(self, painter: QPainter, seconds: float) -> None:
        pose = self.pose(seconds)
        if pose.opacity <= 0:
            return
        painter.save()
        painter.setOpacity(painter.opacity() * pose.opacity)
        if is_on_pixels(painter):
            self._paint_posed(painter, pose, seconds)
        else:
            painter.setTransform(self._turn * self._posed(pose), True)
            self._paint_shapes(painter, seconds)
        painter.restore()

    @property
    def _look(self) -> object:
        return self.box, self.tilt, self.art

    def _posed(self, pose: Placement) -> QTransform:
        middle = self.box.centre * (1 - pose.scale)
        return QTransform(pose.scale, 0, 0, pose.scale, middle.x() + pose.dx, middle.y() + pose.dy)

    def _paint_shapes(self, painter: QPainter, seconds: float) -> None:
        self.art(painter, self.box)

    def _paint_posed(self, painter: QPainter, pose: Placement, seconds: float) -> None:
        device = painter.deviceTransform()
        self._prepare(device, seconds)
        if abs(pose.scale - 1) < 1e-3:
            moved = QPointF(round(pose.dx * device.m11()), round(pose.dy * device.m22()))
            paint_pixels(painter, self._corner + moved, self._image)
        else:
            small = self.box.w * self.box.h < _SMOOTH_UP_TO
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, small)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setTransform(device.inverted()[0] * self._posed(pose), True)
            painter.drawImage(self._corner, self._image)

    def _prepare(self, device: QTransform, seconds: float) -> None:
        if device == self._made_for:
            return
        pixels = device.mapRect(self._bounds).toAlignedRect()
        self._made_for, self._corner = device, QPointF(pixels.topLeft())
        self._onto_image = self._turn * device * QTransform.fromTranslate(-pixels.x(), -pixels.y())
        self._image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        self._image.fill(0)
        with self._on_image() as painter:
            self.art(painter, self.box)

    def _on_image(self) -> QPainter:
        painter = QPainter(self._image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._onto_image)
        return painter


class LiveActor(Actor):
    """An actor painted afresh in every frame, by `art(painter, box, progress)`: keep it simple."""

    def __init__(
        self,
        box: Box,
        art: Callable[[QPainter, Box, float], None],
        during: Motion,
        *motions: Motion,
    ) -> None:
        super().__init__(box, lambda painter, box: art(painter, box, 1), during, *motions)
        self._live_art = art

    @property
    def _during(self) -> Motion:
        return self.motions[0]

    def _paint_shapes(self, painter: QPainter, seconds: float) -> None:
        self._live_art(painter, self.box, self._during.progress(seconds))

    def _paint_posed(self, painter: QPainter, pose: Placement, seconds: float) -> None:
        if seconds >= self._during.end:
            super()._paint_posed(painter, pose, seconds)
        else:
            painter.setTransform(self._posed(pose), True)
            self._paint_shapes(painter, seconds)


@dataclass
class Show:
    """Actors from back to front, and the sounds that go with them. Its end is its still form."""

    actors: list[Actor] = field(default_factory=list)
    cues: list[tuple[float, Sound]] = field(default_factory=list)

    def add(self, box: Box, art: Art, *motions: Motion, tilt: float = 0) -> None:
        self.actors.append(Actor(box, art, *motions, tilt=tilt))

    def cue(self, at: float, sound: Sound) -> None:
        self.cues.append((at, sound))

    def follow_with(self, later: "Show") -> None:
        """Adds a show that begins when this one ends."""
        start = self.length
        for actor in later.actors:
            actor.delay(start)
        self.actors += later.actors
        self.cues += [(start + at, sound) for at, sound in later.cues]

    @property
    def length(self) -> float:
        ends = [actor.rests_from for actor in self.actors]
        return max([0, *ends, *(at for at, _ in self.cues)])

    def paint(self, painter: QPainter, seconds: float = inf) -> None:
        """Paints one frame, on a backdrop that is already there."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for actor in self.actors:
            actor.paint(painter, seconds)

    def changes(self, before: float, now: float) -> Iterator[QRectF]:
        """The areas in which those two frames may differ."""
        for actor in self.actors:
            if any(motion.start <= now and before <= motion.end for motion in actor.motions):
                yield actor.area(before) | actor.area(now)

    def inherit(self, earlier: "Show") -> None:
        """Takes the pixels of actors that stay on from the show before."""
        by_box = {(actor.box, type(actor.art)): actor for actor in earlier.actors}
        for actor in self.actors:
            if same := by_box.get((actor.box, type(actor.art))):
                actor.inherit(same)
