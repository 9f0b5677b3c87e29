"""The colours, widths and tools beside the canvas."""

from enum import Enum
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gamehub.model.ink.materials import COLOURS, WIDTHS
from gamehub.text import language, tr
from gamehub.ui.ink.canvas import Canvas
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import icon, map_onto, pen, polygon, use, write
from gamehub.ui.kit.stage import Stage


class Tool(Enum):
    PENCIL = "subtexto.pencil"
    FILL = "subtexto.fill"
    ERASER = "subtexto.eraser"


class Tools:
    def __init__(self, stage: Stage, canvas: Canvas) -> None:
        self._stage, self._canvas = stage, canvas

    @property
    def _tool(self) -> Tool:
        canvas = self._canvas
        return Tool.ERASER if canvas.erasing else Tool.FILL if canvas.filling else Tool.PENCIL

    def build(self, column: Box) -> None:
        stage, canvas = self._stage, self._canvas
        for tool, box in zip(Tool, column.band(0, 76).grid(3, 1, 4), strict=True):
            self._tool_button(box, tool)
        for index, box in enumerate(column.band(90, 104).grid(4, 2, 2)):
            self._colour_button(box, index)
        for index, box in enumerate(column.band(208, 56).grid(len(WIDTHS), 1, 4)):
            self._width_button(box, index)
        undo, redo, clear = column.band(296, 166).grid(1, 3, 8)
        for box, name, action, possible in (
            (undo, "subtexto.undo", canvas.undo, lambda: canvas.sketch.can_undo),
            (redo, "subtexto.redo", canvas.redo, lambda: canvas.sketch.can_redo),
            (clear, "subtexto.clear", canvas.clear, lambda: bool(canvas.sketch.strokes)),
        ):
            stage.button(box, name, action, enabled=possible, rapid=True)

    def _tool_button(self, box: Box, tool: Tool) -> None:
        def paint(painter: QPainter, area: Box) -> None:
            area = area.centred(area.w, 76)
            _paint_tool(painter, area.band(8, 38), tool, COLOURS[self._canvas.colour])
            write(painter, area.inset(3, 0).band(48, 22), tr(tool.value), 15)

        self._stage.button(
            box,
            tool.value,
            partial(self._take, tool),
            radius=14,
            chosen=lambda: tool is self._tool,
            art=paint,
            shows=lambda: (self._canvas.colour, language()),
        )

    def _colour_button(self, box: Box, index: int) -> None:
        canvas = self._canvas

        def chosen() -> bool:
            return index == canvas.colour and not canvas.erasing

        def pick() -> None:
            canvas.colour = index
            self._take(Tool.PENCIL if canvas.erasing else self._tool)

        self._stage.button(
            box,
            f"ink.colour_{index}",
            pick,
            kind="quiet",
            chosen=chosen,
            art=lambda painter, area: _paint_colour(painter, area, index, chosen()),
            shows=chosen,
        )

    def _width_button(self, box: Box, index: int) -> None:
        canvas = self._canvas

        def pick() -> None:
            canvas.width_index = index
            self._take(Tool.PENCIL if canvas.filling else self._tool)

        self._stage.button(
            box,
            f"subtexto.width_{index}",
            pick,
            radius=14,
            chosen=lambda: index == canvas.width_index and not canvas.filling,
            art=partial(_paint_width, index),
            shows=lambda: index,
        )

    def _take(self, tool: Tool) -> None:
        self._canvas.erasing, self._canvas.filling = tool is Tool.ERASER, tool is Tool.FILL
        self._stage.sync()


def _paint_tool(painter: QPainter, box: Box, tool: Tool, paint: str) -> None:
    painter.save()
    map_onto(painter, box, 24, 24)
    use(painter, paint, "ink", 1.5)
    if tool is Tool.PENCIL:
        painter.drawPolygon(polygon(6, 14, 16.5, 3.5, 20.5, 7.5, 10, 18))
        use(painter, "card", "ink", 1.5)
        painter.drawPolygon(polygon(6, 14, 10, 18, 3.5, 20.5))
    elif tool is Tool.FILL:
        painter.drawPolygon(polygon(2.5, 13, 18, 13, 10, 21))
        painter.drawEllipse(QPointF(21, 19), 2, 2.6)
        use(painter, None, "ink", 1.5)
        painter.drawPolyline(polygon(7, 2, 18, 13, 10, 21, 2.5, 13, 10, 5.5))
    else:
        use(painter, "#F4A6B8", "ink", 1.5)
        painter.drawPolygon(polygon(2.5, 15, 13.5, 4, 21, 11.5, 12.5, 20, 7.5, 20))
        painter.setPen(pen("ink", 1.5))
        painter.drawPolyline(polygon(7.5, 10, 15, 17.5))
    painter.restore()


def _paint_colour(painter: QPainter, box: Box, index: int, chosen: bool) -> None:
    use(painter, COLOURS[index], "soft", 1.5)
    painter.drawEllipse(box.centre, 19, 19)
    if chosen:
        use(painter, None, "ink", 2.5)
        painter.drawEllipse(box.centre, 23.5, 23.5)
        icon(painter, box.centred(20, 20), "tick", "#FFFFFF")


def _paint_width(index: int, painter: QPainter, box: Box) -> None:
    use(painter, "ink")
    radius = WIDTHS[index] / 10
    painter.drawEllipse(box.centre, radius, radius)
