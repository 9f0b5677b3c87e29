"""The colours, widths and buttons beside the canvas."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.subtexto.drawing import COLOURS, WIDTHS
from gamehub.ui.ink.canvas import Canvas
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import icon, use
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Button


class Tools:
    def __init__(self, stage: Stage, canvas: Canvas) -> None:
        self._stage, self._canvas = stage, canvas
        self._history: list[Button] = []
        canvas.changed.connect(self._enable_history)

    def build(self, column: Box) -> None:
        stage, canvas = self._stage, self._canvas
        for index, box in enumerate(column.band(0, 104).grid(4, 2, 2)):
            chosen = index == canvas.colour and not canvas.erasing
            pick = partial(self._pick, index, canvas.width_index, False)
            art = partial(_paint_colour, index, chosen)
            stage.button(box, f"ink.colour_{index}", pick, kind="quiet", art=art, chosen=chosen)
        for index, box in enumerate(column.band(118, 56).grid(len(WIDTHS), 1, 6)):
            pick = partial(self._pick, canvas.colour, index, canvas.erasing)
            manner = {"art": partial(_paint_width, index), "radius": 14}
            stage.button(
                box, f"subtexto.width_{index}", pick, chosen=index == canvas.width_index, **manner
            )
        eraser, *others = column.band(194, 224).grid(1, 4, 8)
        erase = partial(self._pick, canvas.colour, canvas.width_index, not canvas.erasing)
        stage.button(eraser, "subtexto.eraser", erase, chosen=canvas.erasing)
        actions = {"undo": canvas.undo, "redo": canvas.redo, "clear": canvas.clear}
        self._history = [
            stage.button(box, f"subtexto.{name}", action, rapid=True)
            for box, (name, action) in zip(others, actions.items(), strict=True)
        ]
        self._enable_history()

    def put_away(self) -> None:
        self._history = []

    def _pick(self, colour: int, width: int, erasing: bool) -> None:
        canvas = self._canvas
        canvas.colour, canvas.width_index, canvas.erasing = colour, width, erasing
        self._stage.refresh()

    def _enable_history(self) -> None:
        sketch = self._canvas.sketch
        possible = (sketch.can_undo, sketch.can_redo, bool(sketch.strokes))
        for button, enabled in zip(self._history, possible, strict=False):
            button.setEnabled(enabled)


def _paint_colour(index: int, chosen: bool, painter: QPainter, box: Box) -> None:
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
