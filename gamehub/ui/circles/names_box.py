"""A box to type or paste names in."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QContextMenuEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gamehub.ui.kit import theme
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.stock import scroll_bar_style, translate_qt
from gamehub.ui.kit.theme import code
from gamehub.ui.kit.widgets import unit_of


class NamesBox(QPlainTextEdit):
    """Text of several lines that is pasted goes to `pasted`, and a file to `dropped`."""

    def __init__(
        self, stage: Stage, pasted: Callable[[str], object], dropped: Callable[[Path], object]
    ) -> None:
        super().__init__()
        self._stage, self._pasted, self._dropped = stage, pasted, dropped
        self.setTabChangesFocus(True)
        stage.on_restyle(self._restyle)

    def prompt(self, label: str, hint: str) -> None:
        if (label, hint) != (self.accessibleName(), self.placeholderText()):
            self.setAccessibleName(label)
            self.setPlaceholderText(hint)

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.toPlainText().splitlines() if line.strip()]

    def put(self, lines: list[str], *, over_all: bool) -> None:
        """Writes lines over all the text or over the selection, in a step that can be undone."""
        cursor = self.textCursor()
        if over_all:
            cursor.select(QTextCursor.SelectionType.Document)
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.insertText("\n" * (not cursor.atBlockStart()) + "\n".join(lines))
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(0)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self._dropped(Path(files[0]))
        elif source.text().strip().splitlines()[1:]:
            self._pasted(source.text())
        else:
            self.insertPlainText(source.text())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        translate_qt()
        super().contextMenuEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        super().resizeEvent(event)

    def _restyle(self) -> None:
        unit = unit_of(self._stage)
        style = f"""
            QPlainTextEdit {{
                background: {code("card")}; color: {code("ink")};
                placeholder-text-color: {code("soft")};
                border: {round(2 * unit)}px solid {code("line")};
                border-radius: {round(14 * unit)}px; padding: {round(10 * unit)}px;
                selection-background-color: {code("action")}; selection-color: {code("on_fill")};
            }}
            QPlainTextEdit:focus {{ border-color: {code("action")}; }}
            {scroll_bar_style(unit)}"""
        if style != self.styleSheet():
            self.setStyleSheet(style)
        for part in (self, self.viewport()):  # The hint is painted in the viewport's font.
            part.setFont(theme.font(round(20 * unit), theme.BOLD))
