"""A closer look: any drawing enlarged beside the dealer's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from gamehub.model.subtexto.view import RoundView
from gamehub.text import tr
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.subtexto.sheets import paint_sheet

if TYPE_CHECKING:
    from gamehub.ui.window import Window


class Closer(Dialog):
    def __init__(
        self, app: Window, now: RoundView, letter: str, pick: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(app)
        assert now.layout is not None
        self._dealer, self._layout = now.dealer, now.layout
        self._letter, self._pick = letter, pick

    def build(self) -> None:
        layout, letter = self._layout, self._letter
        answers = [Answer("common.close", None, "plain" if self._pick else "main")]
        if self._pick:
            answers.append(Answer("subtexto.pick_this", partial(self._pick, letter), "main"))
        body = self.frame(
            tr("subtexto.closer", name=self._dealer, letter=letter), 1170, 494, *answers
        )
        left, right = body.band(0, 433).grid(2, 1, 16)
        self.picture(left, partial(paint_sheet, drawing=layout.dealer, edge="ink"))
        art = partial(paint_sheet, drawing=layout.lettered[letter], letter=letter)
        self.picture(right, art, tr("subtexto.drawing", letter=letter), "enlarged")
        letters = {key: key for key in layout.lettered}
        self.choices(right.band(444, 48), "look", letters, letter, self._look_at, 22)
        self.answers()

    def _look_at(self, letter: str) -> None:
        self._letter = letter
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letters = list(self._layout.lettered)
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step:
            self._look_at(letters[(letters.index(self._letter) + step) % len(letters)])
        elif event.text().upper() in letters:
            self._look_at(event.text().upper())
        else:
            super().keyPressEvent(event)
