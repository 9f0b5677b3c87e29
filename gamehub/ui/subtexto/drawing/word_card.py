"""A player's own word, on a card that can be turned face down."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.hold import HoldButton
from gamehub.ui.kit.paint import write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Face


class WordCard(HoldButton):
    """Shows the word, or once it is face down only while it is held."""

    def __init__(
        self, word: Callable[[], str], explanation: Callable[[], str] = str, *, face_down: bool
    ) -> None:
        super().__init__(self._hold, radius=22, art=self._paint_word)
        self._word, self._explanation = word, explanation
        self.face_down, self._peeking = face_down, False

    def lay(self, *, face_down: bool) -> None:
        self.face_down, self._peeking = face_down, False
        self.sync()

    def sync(self) -> None:
        told = self._word() if self._shown else tr("subtexto.hold_to_see")
        self.wear(Face(f"{tr('subtexto.your_word')}: {told}", "dark", described=self._explained))

    @property
    def _shown(self) -> bool:
        return self._peeking or not self.face_down

    @property
    def _explained(self) -> str:
        return self._explanation() if self._shown else ""

    def _hold(self, held: bool) -> None:
        if self.face_down:
            self._peeking = held
            self.sync()
        elif held:
            self.lay(face_down=True)

    def _paint_word(self, painter: QPainter, box: Box) -> None:
        inner = box.inset(12, 8)
        foot = 44 if box.w < 300 else 24
        write(painter, inner.band(0, 26), tr("subtexto.your_word"), 18, "paper", PLAIN)
        word = self._word() if self._shown else "• • •"
        middle = inner.band(26, inner.h - 26 - foot)
        if self._explained:
            write(painter, middle.band(52, middle.h - 52), self._explained, 17, "paper", PLAIN)
            middle = middle.band(0, 52)
        write(painter, middle, word, 42, "paper", HEAVY)
        note = tr("subtexto.hold_to_see" if self.face_down else "subtexto.hide")
        write(painter, inner.band(inner.h - foot, foot), note, 16, "paper")
