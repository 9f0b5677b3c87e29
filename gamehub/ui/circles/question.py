"""Asks how a list of people is to be read."""

from collections.abc import Callable
from functools import partial
from math import ceil

from gamehub.model.people.class_lists.layout import Unclear
from gamehub.text import explain, tr
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.kit.paint import shortened
from gamehub.ui.kit.shell import Shell

_MOST_OPTIONS = 24


class ListQuestion(Dialog):
    def __init__(self, app: Shell, doubt: Unclear, answered: Callable[[str], object]) -> None:
        super().__init__(app)
        self._doubt, self._answered = doubt, answered

    def build(self) -> None:
        options = [*self._doubt.options.items()][:_MOST_OPTIONS]
        columns = 1 if len(options) < 5 else 4
        rows = ceil(len(options) / columns)
        body = self.frame(tr("circles.doubt"), 620 if columns == 1 else 960, 90 + rows * 60, CANCEL)
        self.note(body.band(0, 84), explain(self._doubt), 21)
        boxes = body.band(96, rows * 60 - 8).grid(columns, rows, 8)
        for box, (answer, shown) in zip(boxes, options, strict=False):
            label = shortened(shown, box.w - 24, 20) or tr("circles.each_a_person")
            choose = partial(self.dismiss, partial(self._answered, answer))
            self.button(box, f"answer:{answer}", choose, label)
        self.answers()
