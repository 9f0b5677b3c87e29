"""Keys on the screen for the letters that a keyboard may lack."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from gamehub.model.words.alphabets import Alphabet
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, Slot, now
from gamehub.ui.kit.stage import Stage

_WIDEST = 52
_NARROWEST = 40
_GAP = 4


def beyond_ascii(alphabet: Alphabet) -> str:
    """The alphabet's letters outside ASCII: Ñ for Spanish, and every letter for Greek."""
    return "".join(letter for letter in alphabet.letters if not letter.isascii())


def letter_keys(
    stage: Stage, box: Live[Box], letters: Live[str], field: Callable[[], QLineEdit]
) -> None:
    """Places keys that type at the field's cursor. A tall box takes many letters in two rows."""

    def place(index: int, count: int) -> Box:
        area = now(box)
        rows = 2 if count * _NARROWEST > area.w and area.h >= 2 * _NARROWEST else 1
        columns = -(-count // rows)
        width = min(area.w, columns * (_WIDEST + _GAP))
        height = min(area.h, rows * (_WIDEST + _GAP))
        return area.centred(width, height).grid(columns, rows, _GAP)[index]

    def press(letter: str) -> None:
        target = field()
        target.insert(letter)
        # Unlike Tab, this selects nothing.
        stage.sync(target)

    def key(slot: Slot[str]) -> None:
        stage.button(
            lambda: place(slot.index, slot.count),
            lambda: f"type:{slot.item}",
            lambda: press(slot.item),
            lambda: slot.item,
            radius=10,
            rapid=True,
        )

    stage.each(lambda: now(letters), key)
