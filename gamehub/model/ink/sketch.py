"""The drawing in progress, with its undo history, saved one small step at a time."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from gamehub.model.ink.drawing import (
    MAX_FILL_POINTS,
    MAX_FILLS,
    MAX_POINTS,
    MAX_STROKES,
    Drawing,
    Fill,
    Stroke,
)
from gamehub.model.refusals import Malformed


@dataclass(slots=True)
class _Page:
    strokes: list[Stroke] = field(default_factory=list)
    points: int = 0
    fills: int = 0


def _save_nothing(step: object) -> None:
    pass


class Sketch:
    """An editable drawing. Each change calls `save` with a stroke, "undo", "redo" or "clear".

    `Sketch(steps)` replays such a log of JSON steps, history included. It skips a damaged step, so
    that the rest survives. A method that changes nothing returns False and saves nothing.
    """

    def __init__(
        self, steps: Iterable[object] = (), save: Callable[[object], None] = _save_nothing
    ) -> None:
        self._pages = [_Page()]  # A clear turns the page, so that undo can turn it back.
        self._undone: list[Stroke | None] = []  # None stands for a clear.
        self._save: Callable[[object], None] = _save_nothing
        for step in steps:
            self._replay(step)
        self._save = save

    @property
    def strokes(self) -> Sequence[Stroke]:
        """What is on the sheet, without the copy that `drawing` makes."""
        return self._pages[-1].strokes

    @property
    def drawing(self) -> Drawing:
        return Drawing(tuple(self.strokes))

    @property
    def is_blank(self) -> bool:
        return all(stroke.erases for stroke in self.strokes)

    @property
    def can_undo(self) -> bool:
        return bool(self.strokes) or len(self._pages) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def room(self) -> int:
        """How many points the next stroke may have."""
        return MAX_POINTS - self._pages[-1].points if len(self.strokes) < MAX_STROKES else 0

    @property
    def room_to_fill(self) -> int:
        """How many points the next fill may have."""
        return min(self.room, MAX_FILL_POINTS) if self._pages[-1].fills < MAX_FILLS else 0

    def add(self, stroke: Stroke) -> bool:
        if not 0 < len(stroke) <= (self.room_to_fill if isinstance(stroke, Fill) else self.room):
            return False
        self._undone.clear()
        self._do(stroke)
        self._save(stroke.to_json())
        return True

    def clear(self) -> bool:
        if not self.strokes:
            return False
        self._undone.clear()
        self._do(None)
        self._save("clear")
        return True

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        page = self._pages[-1]
        if page.strokes:
            page.points -= len(page.strokes[-1])
            page.fills -= isinstance(page.strokes[-1], Fill)
            self._undone.append(page.strokes.pop())
        else:
            self._pages.pop()
            self._undone.append(None)
        self._save("undo")
        return True

    def redo(self) -> bool:
        if not self._undone:
            return False
        self._do(self._undone.pop())
        self._save("redo")
        return True

    def _do(self, stroke: Stroke | None) -> None:
        if stroke is None:
            self._pages.append(_Page())
        else:
            self._pages[-1].strokes.append(stroke)
            self._pages[-1].points += len(stroke)
            self._pages[-1].fills += isinstance(stroke, Fill)

    def _replay(self, step: object) -> None:
        match step:
            case "undo":
                self.undo()
            case "redo":
                self.redo()
            case "clear":
                self.clear()
            case _:
                with suppress(Malformed):
                    self.add(Stroke.from_json(step))
