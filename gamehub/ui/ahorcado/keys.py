"""Letters, from the keys on the screen and from the real keyboard."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gamehub.model.ahorcado.view import RoundView
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import pen, write
from gamehub.ui.kit.stage import Stage

_MODIFIER = Qt.KeyboardModifier
# How Windows reports AltGr.
_ALT_GR = _MODIFIER.ControlModifier | _MODIFIER.AltModifier
_SHORTCUTS = _ALT_GR | _MODIFIER.MetaModifier
_MOST_IN_A_ROW, _ROW, _GAP, _SIZE = 15, 60, 6, 28


class Typing(QObject):
    """Passes on each character typed. What a dead key composes comes as input-method text."""

    def __init__(self, stage: Stage, typed: Callable[[str], bool]) -> None:
        """`typed` says whether it had a use for it."""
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
            held = event.modifiers() & _SHORTCUTS
            typed = "" if (held and held != _ALT_GR) or event.isAutoRepeat() else event.text()
        else:
            return False
        return bool(typed) and typed.isprintable() and self._typed(typed)


def keys_height(letters: str) -> float:
    return 2 * _ROW if len(letters) <= 2 * _MOST_IN_A_ROW else 2.6 * _ROW


def build_keys(
    stage: Stage,
    area: Box,
    board: Callable[[], RoundView],
    ask: Callable[[str], object],
    barred: str,
) -> None:
    """The round's whole alphabet. A key of `barred` looks dim, but can be pressed."""

    def key(box: Box, letter: str) -> None:
        def kind() -> str:
            now = board()
            dim = letter in now.asked or letter in barred
            return "right" if letter in now.hits else "off" if dim else "plain"

        def described() -> str:
            if letter not in board().asked:
                return ""
            return tr("ahorcado.key_hit" if letter in board().hits else "ahorcado.key_spent")

        def paint(painter: QPainter, face: Box) -> None:
            ink = {"right": "on_fill", "off": "soft", "plain": "ink"}[kind()]
            write(painter, face, letter, _SIZE, ink)
            if letter in board().asked and letter not in board().hits:
                painter.setPen(pen("wrong", 3))
                painter.drawLine(face.centre + QPointF(-15, 15), face.centre + QPointF(15, -15))

        stage.button(
            box,
            f"key:{letter}",
            lambda: ask(letter),
            letter,
            kind=kind,
            described=described,
            radius=14,
            art=paint,
            shows=lambda: None,  # Its face changes whenever its art does.
        )

    letters = board().alphabet.letters
    rows = 2 if len(letters) <= 2 * _MOST_IN_A_ROW else 3
    columns = ceil(len(letters) / rows)
    widest = (area.w + _GAP) / columns - _GAP
    for number, row in enumerate(area.grid(1, rows, _GAP)):
        some = letters[number * columns :][:columns]
        for box, letter in zip(row.row(len(some), widest, _GAP), some, strict=True):
            key(box, letter)
