"""Letters, from the keys on the screen and from the real keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gamehub.model.ahorcado.view import RoundView
from gamehub.model.letters import ALPHABET, VOWELS
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import pen, write
from gamehub.ui.kit.stage import Stage

_MODIFIER = Qt.KeyboardModifier
_SHORTCUTS = (_MODIFIER.ControlModifier, _MODIFIER.AltModifier, _MODIFIER.MetaModifier)


class Typing(QObject):
    """Passes on each character typed. What a dead key composes comes as input-method text."""

    def __init__(self, stage: Stage, typed: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._typed = typed

    def listen_at(self, widget: QWidget) -> None:
        widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        widget.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            typed = event.commitString()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            shortcut = any(modifier in event.modifiers() for modifier in _SHORTCUTS)
            typed = "" if shortcut or event.isAutoRepeat() else event.text()
        else:
            return False
        if not typed.strip() or not typed.isprintable():
            return False
        self._typed(typed)
        return True


def build_keys(
    stage: Stage, area: Box, now: RoundView, ask: Callable[[str], object], *, no_vowels: bool
) -> None:
    for box, letter in zip(area.grid(9, 3, 8), ALPHABET, strict=True):
        spent = letter in now.asked and letter not in now.hits
        forbidden = no_vowels and letter in VOWELS
        kind = "right" if letter in now.hits else "off" if spent or forbidden else "plain"
        art = partial(_paint_spent, letter) if spent else None
        manner = {"kind": kind, "art": art, "size": 28, "radius": 14}
        key = stage.button(box, f"key:{letter}", partial(ask, letter), letter, **manner)
        if letter in now.asked:
            key.setAccessibleDescription(tr("ahorcado.key_spent" if spent else "ahorcado.key_hit"))


def _paint_spent(letter: str, painter: QPainter, box: Box) -> None:
    write(painter, box, letter, 28, "soft")
    painter.setPen(pen("wrong", 3))
    painter.drawLine(box.centre + QPointF(-17, 16), box.centre + QPointF(17, -16))
