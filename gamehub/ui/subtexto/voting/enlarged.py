"""A closer look: any drawing enlarged beside the dealer's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from gamehub.session.subtexto.scenes import LaidOut
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import says
from gamehub.ui.kit.shell import Shell
from gamehub.ui.subtexto.sheets import paint_sheet, typed_letter


class Enlarged(Dialog):
    def __init__(
        self, app: Shell, scene: LaidOut, letter: str, pick: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(app)
        self._dealer, self._layout = scene.dealer, scene.layout
        self._letter, self._pick = letter, pick
        self._labels = {one: scene.options.label(one) for one in scene.layout.lettered}

    def build(self) -> None:
        layout, pick = self._layout, self._pick
        answers = [Answer("common.close", None, "plain" if pick else "main")]
        if pick:
            answers.append(Answer("subtexto.pick_this", lambda: pick(self._letter), "main"))
        body = self.frame(tr("subtexto.side_by_side", name=self._dealer), 1170, 494, *answers)
        left, right = body.band(0, 433).grid(2, 1, 16)
        self.picture(left, partial(paint_sheet, drawing=layout.dealer, edge="ink"))
        spoken = says("subtexto.drawing", letter=lambda: self._labels[self._letter])
        self.picture(right, self._paint, spoken, "enlarged")
        strip = right.band(444, 48)
        self.choices(strip, "look", lambda: self._labels, lambda: self._letter, self._look_at, 22)
        self.answers()

    def _paint(self, painter: QPainter, box: Box) -> None:
        paint_sheet(painter, box, self._layout.lettered[self._letter], self._labels[self._letter])

    def _look_at(self, letter: str) -> None:
        self._letter = letter
        self.sync()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letters = list(self._labels)
        by_label = {label: letter for letter, label in self._labels.items()}
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step:
            self._look_at(letters[(letters.index(self._letter) + step) % len(letters)])
        elif letter := by_label.get(event.text()) or typed_letter(event, letters):
            self._look_at(letter)
        else:
            super().keyPressEvent(event)
