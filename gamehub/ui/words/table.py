"""Rows of two texts. Only those in view are painted, so their number does not matter."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, icon, map_onto, panel, pen, polygon, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import PLAIN, code
from gamehub.ui.kit.widgets import ENTER_KEYS, unit_of

ROW = 40
MARGIN = 8
_TOOL = 48
_FIRST_SHARE = 0.38
_PENCIL = (3, 17, 4, 12.5, 13.5, 3, 17, 6.5, 7.5, 16, 3, 17)

Index = QModelIndex | QPersistentModelIndex
Texts = Callable[[Any], tuple[str, str]]


def over_second_column(heading: Box) -> Box:
    """Where a caption goes, in a strip as wide as the table under it."""
    return heading.part(MARGIN + 14 + (heading.w - 2 * MARGIN - 32) * _FIRST_SHARE)


class _Rows(QAbstractListModel):
    """What Qt scrolls through and a screen reader reads."""

    def __init__(self, table: "Table", texts: Texts) -> None:
        super().__init__(table)
        self.items: Sequence[object] = ()
        self.count = 0
        self.texts = texts

    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole and 0 <= index.row() < len(self.items):
            return ": ".join(filter(None, self.texts(self.items[index.row()])))
        return None


class Table(QTableView):
    """With `tools`, each row can be opened or removed."""

    opened = Signal(int)
    removed = Signal(int)

    def __init__(
        self, stage: Stage, texts: Texts = lambda pair: pair, ink: str = "soft", tools: bool = False
    ) -> None:
        super().__init__(stage)
        self._stage, self._ink, self._tools = stage, ink, tools
        self._rows = _Rows(self, texts)
        self._pressed: int | None = None
        self._style = ""
        self.setModel(self._rows)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        if tools:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def put(self, box: Box, name: str, spoken: str) -> None:
        """A table that is put again by the next `build` keeps its place in the rows."""
        self._stage.card(box)
        self.setAccessibleName(spoken)
        self._stage.place(box.inset(MARGIN), self, name)
        self._restyle()

    def show_rows(self, items: Sequence[object], at: int | None = None) -> None:
        """From the top, unless a row is to be current and in view."""
        scrolled = self.verticalScrollBar().value()
        self._rows.beginResetModel()
        self._rows.items, self._rows.count = items, len(items)
        self._rows.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(0 if at is None else scrolled)
        if at is not None:
            self._go_to(at)

    def _go_to(self, row: int) -> None:
        index = self._rows.index(min(row, self._rows.count - 1))
        self.setCurrentIndex(index)
        self.scrollTo(index)

    def _restyle(self) -> None:
        unit = unit_of(self._stage)
        height = max(1, int(ROW * unit) - 1)
        self.verticalHeader().setDefaultSectionSize(height)
        self.verticalScrollBar().setSingleStep(height)
        half = max(1, round(7 * unit))
        style = f"""
            QTableView {{ background: transparent; border: none; }}
            QScrollBar {{ background: {code("card")}; border: none; width: {2 * half}px; }}
            QScrollBar::handle {{
                background: {code("soft")}; border-radius: {half}px; min-height: {6 * half}px;
            }}
            QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; border: none; }}
            QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}"""
        if style != self._style:
            self._style = style
            self.setStyleSheet(style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, height = unit_of(self._stage), self.verticalHeader().defaultSectionSize()
        first, view = max(0, self.rowAt(0)), self.viewport()
        last = min(len(self._rows.items), first + view.height() // height + 2)
        with QPainter(view) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            for row in range(first, last):
                top = self.rowViewportPosition(row) / unit
                self._paint_row(painter, Box(0, top, view.width() / unit - 4, height / unit), row)

    def _paint_row(self, painter: QPainter, box: Box, row: int) -> None:
        if row == self.currentIndex().row():
            panel(painter, box, "tint", "action" if self.hasFocus() else None, 14, 3)
        elif row % 2:
            panel(painter, box, "paper", None, 14)
        first, second = self._rows.texts(self._rows.items[row])
        inner = box.part(0, box.w - 2 * _TOOL * self._tools).inset(14, 2)
        split = inner.w * _FIRST_SHARE
        write(painter, inner.part(0, split - 14), first, 19, align=LEFT)
        write(painter, inner.part(split), second, 18, self._ink, PLAIN, LEFT)
        if self._tools:
            icon(painter, box.part(-_TOOL).centred(18, 18), "cross", "wrong")
            painter.save()
            map_onto(painter, box.part(-2 * _TOOL, _TOOL).centred(20, 20), 20, 20)
            painter.setPen(pen("action", 2))
            painter.drawPolyline(polygon(*_PENCIL))
            painter.restore()

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would ask for every row at each key."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.currentIndex().row()
        removing = key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._go_to(0 if key == Qt.Key.Key_Home else self._rows.count)
        elif self._tools and row >= 0 and (removing or key in (*ENTER_KEYS, Qt.Key.Key_Space)):
            if not event.isAutoRepeat():
                (self.removed if removing else self.opened).emit(row)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.rowAt(int(event.position().y())) if left else None
        if self._pressed is not None and self._pressed >= 0:
            self._go_to(self._pressed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging selects nothing."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would delete the row that has just moved up."""
        self._pressed = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, self._pressed = self._pressed, None
        if self._tools and row == self.rowAt(int(event.position().y())) and row != -1:
            from_edge = (self.viewport().width() - event.position().x()) / unit_of(self._stage)
            (self.removed if 0 < from_edge < _TOOL else self.opened).emit(row)
