"""A line to type in."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from gamehub.ui.kit import theme
from gamehub.ui.kit.stock import translate_qt
from gamehub.ui.kit.theme import code
from gamehub.ui.kit.widgets import ENTER_KEYS, Action, unit_of

# Far past every limit on text, so that too long an entry is explained and not silently cut.
_LONGEST = 2000


class Field(QLineEdit):
    def __init__(self, size: int, entered: Action) -> None:
        super().__init__()
        self._size, self._entered = size, entered
        self.setMaxLength(_LONGEST)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)

    def prompt(self, label: str, hint: str) -> None:
        if (label, hint) != (self.accessibleName(), self.placeholderText()):
            self.setAccessibleName(label)
            self.setPlaceholderText(hint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._entered()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        translate_qt()
        super().contextMenuEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()
        super().resizeEvent(event)

    def restyle(self) -> None:
        stage = self.parentWidget()
        unit = unit_of(stage) if stage else 1
        self.setStyleSheet(
            f"""QLineEdit {{
                background: {code("card")}; color: {code("ink")};
                placeholder-text-color: {code("soft")};
                border: {round(2 * unit)}px solid {code("line")};
                border-radius: {round(14 * unit)}px; padding: 0 {round(12 * unit)}px;
                selection-background-color: {code("action")}; selection-color: {code("on_fill")};
                lineedit-password-character: 8226; lineedit-password-mask-delay: 0;
            }}
            QLineEdit:focus {{ border: {round(3 * unit)}px solid {code("action")}; }}"""
        )
        self.setFont(theme.font(round(self._size * unit), theme.BOLD))
