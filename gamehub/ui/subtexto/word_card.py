"""A player's own word, on a card that can be turned face down."""

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.hold import HoldButton
from gamehub.ui.kit.paint import write
from gamehub.ui.kit.theme import HEAVY, PLAIN


class WordCard(HoldButton):
    """Once it has been hidden, it shows only while it is held."""

    def __init__(self, word: str, *, hidden: bool) -> None:
        super().__init__("", self._hold, kind="dark", radius=22, art=self._paint_word)
        self._word, self.hidden = word, hidden
        self._show(not hidden)

    def turn_over(self) -> None:
        self.hidden = True
        self._show(False)

    def _hold(self, held: bool) -> None:
        if self.hidden:
            self._show(held)
        elif held:
            self.turn_over()

    def _show(self, shown: bool) -> None:
        self._shown = shown
        told = self._word if shown else tr("subtexto.hold_to_see")
        self.setAccessibleName(f"{tr('subtexto.your_word')}: {told}")
        self.update()

    def _paint_word(self, painter: QPainter, box: Box) -> None:
        inner = box.inset(12, 10)
        write(painter, inner.band(0, 28), tr("subtexto.your_word"), 18, "paper", PLAIN)
        word = self._word if self._shown else "• • •"
        write(painter, inner.band(28, inner.h - 72), word, 42, "paper", HEAVY)
        note = tr("subtexto.hold_to_see" if self.hidden else "subtexto.hide")
        write(painter, inner.band(inner.h - 44, 44), note, 16, "paper")
