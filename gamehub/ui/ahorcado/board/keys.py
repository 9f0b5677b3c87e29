"""Letters, from the keys on the screen and from the real keyboard."""

from collections.abc import Callable
from math import ceil
from unicodedata import category

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gamehub.model.ahorcado.view import RoundView
from gamehub.text import language, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import pen, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import KINDS, Button, Face

_MODIFIER = Qt.KeyboardModifier
# How Windows reports AltGr.
_ALT_GR = _MODIFIER.ControlModifier | _MODIFIER.AltModifier
_SHORTCUTS = _ALT_GR | _MODIFIER.MetaModifier
_KEY = Qt.Key
_SHIFTS = (_KEY.Key_Shift, _KEY.Key_CapsLock, _KEY.Key_AltGr, _KEY.Key_Control, _KEY.Key_Alt)
_COMPOSING = (_KEY.Key_Multi_key, *range(_KEY.Key_Dead_Grave, _KEY.Key_Dead_Longsolidusoverlay + 1))
_MOST_IN_A_ROW, _ROW, _GAP, _SIZE = 15, 60, 6, 28


class Typing(QObject):
    """Passes on each character typed. What a dead key composes comes as input-method text."""

    def __init__(
        self, stage: Stage, typed: Callable[[str], bool], preparing: Callable[[], object]
    ) -> None:
        """`typed` says whether it used the text. `preparing` is told that some is coming."""
        super().__init__(stage)
        self._typed, self._preparing = typed, preparing

    def listen_at(self, widget: QWidget) -> None:
        widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        widget.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            typed, preparing = event.commitString(), bool(event.preeditString())
        elif not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        elif event.type() == QEvent.Type.KeyPress:
            held = event.modifiers() & _SHORTCUTS
            typed = "" if held and held != _ALT_GR else event.text()
            preparing = event.key() in _SHIFTS or event.key() in _COMPOSING
        else:  # An input method keeps a dead key's press to itself, but not its release.
            typed, preparing = "", event.key() in _COMPOSING
        if preparing:
            self._preparing()
        # `isprintable` would refuse a no-break space or a joiner too.
        return bool(typed) and "Cc" not in map(category, typed) and self._typed(typed)


class Key(Button):
    """A letter's key. It is repainted only when its own state changes, since there are many."""

    def __init__(self, letter: str, *, barred: bool) -> None:
        super().__init__(radius=14, art=self._paint_letter)
        self._letter, self._barred = letter, barred
        self._state: tuple[bool, bool, str] | None = None
        self._spent = False

    def follow(self, now: RoundView) -> None:
        asked, hit, _ = state = (self._letter in now.asked, self._letter in now.hits, language())
        if state != self._state:
            self._state, self._spent = state, asked and not hit
            kind = "right" if hit else "off" if asked or self._barred else "plain"
            said = tr("ahorcado.key_hit" if hit else "ahorcado.key_spent") if asked else ""
            self.wear(Face(self._letter, kind, described=said))

    def _paint_letter(self, painter: QPainter, box: Box) -> None:
        write(painter, box, self._letter, _SIZE, KINDS[self.kind][2])
        if self._spent:
            painter.setPen(pen("wrong", 3))
            painter.drawLine(box.centre + QPointF(-15, 15), box.centre + QPointF(15, -15))


def keys_height(letters: str) -> float:
    return 2 * _ROW if len(letters) <= 2 * _MOST_IN_A_ROW else 2.6 * _ROW


def build_keys(
    stage: Stage,
    area: Box,
    board: Callable[[], RoundView],
    ask: Callable[[str], object],
    barred: str,
) -> dict[str, Key]:
    """Places a key for each letter. A key of `barred` looks dim, but can be pressed."""

    def key(box: Box, letter: str) -> None:
        button = Key(letter, barred=letter in barred)
        keys[letter] = button
        button.clicked.connect(lambda: ask(letter))
        stage.place(box, button, f"key:{letter}", lambda: button.follow(board()))

    keys: dict[str, Key] = {}
    letters = board().alphabet.letters
    rows = 2 if len(letters) <= 2 * _MOST_IN_A_ROW else 3
    columns = ceil(len(letters) / rows)
    widest = (area.w + _GAP) / columns - _GAP
    for number, row in enumerate(area.grid(1, rows, _GAP)):
        some = letters[number * columns :][:columns]
        for box, letter in zip(row.row(len(some), widest, _GAP), some, strict=True):
            key(box, letter)
    return keys
