"""The canvas's pixels, kept so that neither new ink nor an undo repaints the whole drawing."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from gamehub.model.ink.drawing import Stroke
from gamehub.model.ink.materials import PAPER
from gamehub.ui.ink.nib import Nib
from gamehub.ui.ink.outline import PIECE, outline, pieces
from gamehub.ui.ink.render import bounds, paint_stroke, sheet_transform

_SNAPSHOT_EVERY = 8  # Strokes.


class Raster:
    """An `image` of what `paint_drawing` would paint. Rectangles are in its pixels."""

    def __init__(self, size: QSize) -> None:
        self.image = QImage(size, QImage.Format.Format_RGB32)
        self.image.fill(QColor(PAPER))
        self.transform = sheet_transform(QRectF(self.image.rect()))
        self._strokes: list[Stroke] = []
        self._snapshots: dict[int, QImage] = {}  # By the number of strokes on them.
        self._dried = 0  # The point at which the live stroke's provisional ink starts.
        self._wet = QRect()
        self._under_wet = QImage()

    def show(self, strokes: Sequence[Stroke]) -> QRect:
        """Shows these strokes and no live one. Returns the part that changed."""
        shared = min(len(strokes), len(self._strokes))
        if self._strokes[:shared] != list(strokes[:shared]):
            shared = 0
        changed = self.image.rect()
        if not self._wet.isValid() and abs(len(strokes) - len(self._strokes)) == 1 and shared:
            changed = self._pixels(bounds(max(strokes, self._strokes, key=len)[-1]))
        if shared < len(self._strokes) or self._wet.isValid():
            self._rewind(shared)
        while len(self._strokes) < len(strokes):
            stroke = strokes[len(self._strokes)]
            with self._painter() as painter:
                paint_stroke(painter, stroke)
            self._record(stroke, len(strokes))
        return changed

    def follow(self, nib: Nib) -> QRect:
        """Brings the live stroke up to date. Returns the part that changed."""
        changed = self._wet
        with QPainter(self.image) as painter:
            if changed.isValid():
                painter.drawImage(changed.topLeft(), self._under_wet)
            self._prepare(painter)
            painter.setBrush(QColor(nib.colour))
            wet: list[QPainterPath] = []
            self._wet = QRect()
            for piece in pieces(nib.packed, self._dried):
                path = outline(*piece)
                if self._dried + PIECE + 2 <= nib.settled:
                    painter.drawPath(path)
                    self._dried += PIECE
                    changed |= self._pixels(path.controlPointRect())
                else:
                    wet.append(path)
                    self._wet |= self._pixels(path.controlPointRect())
            # Never empty, even off the sheet: a valid rectangle is what marks a live stroke.
            self._wet = self._wet & self.image.rect() or QRect(0, 0, 1, 1)
            self._under_wet = self.image.copy(self._wet)
            for path in wet:
                painter.drawPath(path)
        return changed | self._wet

    def keep(self, stroke: Stroke) -> None:
        """Records that the live stroke has ended as `stroke`. Its pixels stay as they are."""
        self._forget_wet()
        self._record(stroke, len(self._strokes) + 1)

    def _record(self, stroke: Stroke, total: int) -> None:
        self._strokes.append(stroke)
        count = len(self._strokes)
        if count % _SNAPSHOT_EVERY == 0 and _worth_keeping(count, total):
            kept = self._snapshots.items()
            self._snapshots = {at: image for at, image in kept if _worth_keeping(at, total)}
            self._snapshots[count] = self.image.copy()

    def _rewind(self, count: int) -> None:
        """Goes back to the last snapshot that has at most `count` strokes."""
        self._forget_wet()
        self._snapshots = {at: image for at, image in self._snapshots.items() if at <= count}
        start = max(self._snapshots, default=0)
        del self._strokes[start:]
        if start:
            with QPainter(self.image) as painter:
                painter.drawImage(0, 0, self._snapshots[start])
        else:
            self.image.fill(QColor(PAPER))

    def _forget_wet(self) -> None:
        self._dried, self._wet, self._under_wet = 0, QRect(), QImage()

    def _painter(self) -> QPainter:
        painter = QPainter(self.image)
        self._prepare(painter)
        return painter

    def _prepare(self, painter: QPainter) -> None:
        painter.setTransform(self.transform)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)

    def _pixels(self, area: QRectF) -> QRect:
        return self.transform.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1)


def _worth_keeping(count: int, total: int) -> bool:
    """Whether to keep a snapshot. They thin out with age, to one for each doubling of strokes."""
    return total - count < 2 * (count & -count)
