"""The white sheet: it shows a sketch and the stroke in progress, whatever is drawing it."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from gamehub.model.ink.materials import COLOURS, PAPER, SHEET_HEIGHT, SHEET_WIDTH, WIDTHS
from gamehub.model.ink.sketch import Sketch
from gamehub.ui.ink.cursor import fill_cursor, tool_cursor
from gamehub.ui.ink.fill import fill_at
from gamehub.ui.ink.nib import Nib
from gamehub.ui.ink.raster import Raster
from gamehub.ui.ink.render import sheet_transform

_ERASER_SIZE = 3  # Times the width of the ink.
_STILL = 30  # Sheet units. A stroke shorter than this is still a dot.


class Sheet(QWidget):
    """Shows and edits a sketch. While it is on show, nothing else may change the sketch."""

    stroke_started = Signal()
    changed = Signal()
    full = Signal()

    def __init__(self, sketch: Sketch, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sketch = sketch
        self._colour = 0
        self._width_index = 1
        self._erasing = False
        self._filling = False
        self._tap: complex | None = None  # Where a fill will be poured when the hand lifts.
        self._nib: Nib | None = None
        self._raster: Raster | None = None
        self._paper = QRect()  # Where the sheet lies in the widget.
        self._pixel_ratio = 1.0
        self._to_widget = QTransform()  # From the raster's pixels.
        self._to_sheet = QTransform()  # From the widget.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def colour(self) -> int:
        return self._colour

    @colour.setter
    def colour(self, index: int) -> None:
        self._colour = index
        self._show_tool(self._erasing)

    @property
    def width_index(self) -> int:
        return self._width_index

    @width_index.setter
    def width_index(self, index: int) -> None:
        self._width_index = index
        self._show_tool(self._erasing)

    @property
    def erasing(self) -> bool:
        return self._erasing

    @erasing.setter
    def erasing(self, erasing: bool) -> None:
        self._erasing = erasing
        self._filling &= not erasing
        self._show_tool(erasing)

    @property
    def filling(self) -> bool:
        """Whether a tap fills an area with the colour. It and `erasing` turn each other off."""
        return self._filling

    @filling.setter
    def filling(self, filling: bool) -> None:
        self._filling = filling
        self._erasing &= not filling
        self._show_tool(self._erasing)

    def replace_sketch(self, sketch: Sketch) -> None:
        """Shows another sketch. The stroke in progress is dropped, and the tools stay."""
        self._lift()
        self.sketch, self._raster = sketch, None
        self.update()

    def undo(self) -> None:
        self.end_stroke()
        if self.sketch.undo():
            self._show_change()

    def redo(self) -> None:
        self.end_stroke()
        if self.sketch.redo():
            self._show_change()

    def clear(self) -> None:
        self.end_stroke()
        if self.sketch.clear():
            self._show_change()

    def end_stroke(self) -> None:
        """Ends and saves the stroke in progress, if there is one."""
        if (tap := self._tap) is not None:
            self._lift()
            self._fill(tap)
        if self._nib is None:
            return
        stroke = self._nib.stroke()
        self._lift()
        self.sketch.add(stroke)
        if self._raster:
            self._raster.keep(stroke)
        self.changed.emit()

    def _fill(self, at: complex) -> None:
        fill = fill_at(self.sketch.strokes, at, COLOURS[self._colour])
        if fill is None:
            return
        if self.sketch.add(fill):
            self._show_change()
        else:
            self.full.emit()

    def _begin_stroke(
        self, at: QPointF, time: int, pressure: float | None = None, *, eraser_end: bool = False
    ) -> bool:
        """Begins a stroke unless the sheet is full, and says whether it did."""
        self.end_stroke()
        if not self.sketch.room:
            self.full.emit()
            return False
        raster = self._current_raster()
        erases = self._erasing or eraser_end
        if self._filling and not erases:
            self._tap = self._on_sheet(at)
            self.stroke_started.emit()
            return self._tap is not None
        self._nib = Nib(*self._tool(erases), self._on_sheet(at), time, pressure, even=erases)
        self._refresh(raster.follow(self._nib))
        self.stroke_started.emit()
        return self._nib is not None

    def _extend_stroke(self, to: QPointF, time: int, pressure: float | None = None) -> None:
        if self._nib is None:
            return
        if len(self._nib) >= self.sketch.room:
            self.end_stroke()
            self.full.emit()
            return
        raster = self._raster or self._current_raster()
        if self._nib.move(self._on_sheet(to), time, pressure):
            self._refresh(raster.follow(self._nib))

    def _drop_stroke(self) -> None:
        """Takes back the stroke in progress, which the sketch has not heard of yet."""
        if self._nib is not None or self._tap is not None:
            self._lift()
            self._show_sketch()

    def _lift(self) -> None:
        self._nib = self._tap = None

    def _has_moved(self) -> bool:
        return self._nib is not None and self._nib.travel > _STILL

    def _tool(self, erases: bool) -> tuple[str, int]:
        width = WIDTHS[self._width_index]
        return (PAPER, width * _ERASER_SIZE) if erases else (COLOURS[self._colour], width)

    def _show_tool(self, erases: bool) -> None:
        colour, width = self._tool(erases)
        if self._filling and not erases:
            self.setCursor(fill_cursor(colour, self.devicePixelRatioF()))
            return
        diameter = width * self._paper.width() / SHEET_WIDTH
        self.setCursor(tool_cursor(colour, diameter, self.devicePixelRatioF()))

    def _show_change(self) -> None:
        self._show_sketch()
        self.changed.emit()

    def _show_sketch(self) -> None:
        if self._raster:
            self._refresh(self._raster.show(self.sketch.strokes))

    def _on_sheet(self, position: QPointF) -> complex:
        point = self._to_sheet.map(position)
        return complex(point.x(), point.y())

    def _refresh(self, pixels: QRect) -> None:
        self.update(self._to_widget.mapRect(pixels).adjusted(-1, -1, 1, 1))

    def _current_raster(self) -> Raster:
        """The raster, made afresh after a resize or a move to a screen of another density."""
        ratio = self.devicePixelRatioF()
        if self._raster and ratio == self._pixel_ratio:
            return self._raster
        paper, self._pixel_ratio = self._paper, ratio
        size = QSize(ceil(paper.width() * ratio), ceil(paper.height() * ratio))
        raster = self._raster = Raster(size.expandedTo(QSize(1, 1)))
        self._to_widget = QTransform(1 / ratio, 0, 0, 1 / ratio, paper.x(), paper.y())
        self._to_sheet = (raster.transform * self._to_widget).inverted()[0]
        raster.show(self.sketch.strokes)
        if self._nib is not None:
            raster.follow(self._nib)
        self._show_tool(self._erasing)
        return raster

    def resizeEvent(self, event: QResizeEvent) -> None:
        whole = self.rect()
        sheet = QRectF(0, 0, SHEET_WIDTH, SHEET_HEIGHT)
        self._paper = sheet_transform(QRectF(whole)).mapRect(sheet).toAlignedRect() & whole
        self._raster = None
        # The margins belong to the parent, for painting and for clicks.
        if self._paper == whole:
            self.clearMask()
        else:
            self.setMask(self._paper)

    def hideEvent(self, event: QHideEvent) -> None:
        self.end_stroke()
        self._raster = None  # Megabytes, which would otherwise wait for the garbage collector.

    def paintEvent(self, event: QPaintEvent) -> None:
        image = self._current_raster().image
        with QPainter(self) as painter:
            painter.setTransform(self._to_widget)
            painter.drawImage(0, 0, image)
