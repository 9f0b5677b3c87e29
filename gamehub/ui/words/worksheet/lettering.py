"""Black text, never markup, and thin lines."""

from typing import NamedTuple
from unicodedata import name as name_of

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QPen,
    QTextLayout,
    QTextOption,
)

from gamehub.text import isolated
from gamehub.ui.kit import theme
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import BOLD, PLAIN

_BLACK = "#000000"
_LINE_HEIGHT = 1.22
_OUR_SCRIPTS = ("LATIN", "CYRILLIC", "MASCULINE", "FEMININE")
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)


def _font(text: str, size: int, weight: int) -> QFont:
    """Ours, or the system's for another script.

    What stands in for ours is asked for its lightest style, which a photocopier would lose.
    """
    letters = () if text.isascii() else filter(str.isalpha, text)
    if all(name_of(c, "").startswith(_OUR_SCRIPTS) for c in letters):
        return theme.font(size, weight)
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setPixelSize(size)
    font.setBold(weight >= BOLD)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _use_ink(painter: QPainter) -> None:
    painter.setPen(QColor(_BLACK))
    painter.setBrush(QColor(_BLACK))  # In a PDF, an emoji is as see-through as the last brush.


class Label(NamedTuple):
    """One line of plain text, which shrinks if its box is too narrow."""

    text: str
    size: int
    weight: int = PLAIN

    @property
    def width(self) -> float:
        return QFontMetricsF(_font(*self)).horizontalAdvance(isolated(self.text))

    def paint(self, painter: QPainter, box: Box, align: int = LEFT) -> None:
        scale = box.w / max(box.w, self.width)
        painter.save()
        _use_ink(painter)
        painter.setFont(_font(*self))
        painter.translate(box.x, box.y)
        painter.scale(scale, scale)
        inner = Box(0, 0, box.w / scale, box.h / scale)
        painter.drawText(inner.rect, align | _UNCLIPPED, isolated(self.text))
        painter.restore()


class Paragraph(NamedTuple):
    """Plain text that keeps its size and takes more lines. An empty one takes no room."""

    text: str
    size: int
    weight: int = PLAIN

    def _set(self, width: float) -> QTextLayout:
        layout = QTextLayout(isolated(self.text), _font(self.text, self.size, self.weight))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            # By the baseline, since another script's font has another height.
            baseline = self.size * (line.lineNumber() * _LINE_HEIGHT + 0.95)
            line.setPosition(QPointF(0, baseline - line.ascent()))
        layout.endLayout()
        return layout

    def height(self, width: float) -> float:
        return self._set(width).lineCount() * self.size * _LINE_HEIGHT if self.text else 0

    def paint(self, painter: QPainter, x: float, y: float, width: float) -> float:
        """Gives where it ends."""
        if not self.text:
            return y
        _use_ink(painter)
        layout = self._set(width)
        layout.draw(painter, QPointF(x, y))
        return y + layout.lineCount() * self.size * _LINE_HEIGHT


def use_line(painter: QPainter, width: float) -> None:
    painter.setPen(QPen(QColor(_BLACK), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)


def rule(painter: QPainter, left: float, right: float, y: float, width: float = 0.6) -> None:
    use_line(painter, width)
    painter.drawLine(QLineF(left, y, right, y))
