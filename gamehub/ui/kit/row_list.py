"""Rows of a few texts. Only those in view are painted, so their number does not matter."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gamehub.text import isolated
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, now
from gamehub.ui.kit.paint import LEFT, icon, panel, shortened, text_height, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.stock import scroll_bar_style
from gamehub.ui.kit.theme import BOLD, PLAIN
from gamehub.ui.kit.widgets import ENTER_KEYS, unit_of

ROW = 40
MARGIN = 8
CAPTION = 34
_TOOL = 48
_MARK = 34
_MARKS = {True: ("tick", "right"), None: ("again", "wood"), False: ("cross", "wrong")}
# A row grows only for a text that does not fit when it is this much smaller.
_SHRINK = 2
_PADDING = 14

Index = QModelIndex | QPersistentModelIndex
Texts = Callable[[Any], Sequence[str]]


class RowTools(Enum):
    """What can be done to a row. The value is how many icons it has."""

    NONE = 0
    ADD = 1
    EDIT = 2


class RowLayout(NamedTuple):
    """A row's columns. `starts` are shares of the width, and `mark` gives a tick or a cross.

    A mark of None is between the two. A long text is cut short, after two lines if the columns
    `wrap`. Rows that `grow` cut nothing.
    """

    texts: Texts = lambda row: row[:2]
    starts: Sequence[float] = (0, 0.38)
    mark: Callable[[Any], bool | None] | None = None
    wrap: bool = False
    height: int = ROW
    grow: bool = False


PAIRS = RowLayout()


def _type_of(column: int) -> tuple[int, str, int]:
    return (18, "soft", PLAIN) if column else (19, "ink", BOLD)


class _Rows(QAbstractListModel):
    """What Qt scrolls through and a screen reader reads."""

    def __init__(self, table: "RowList", texts: Texts) -> None:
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


class RowList(QTableView):
    opened = Signal(int)
    removed = Signal(int)

    def __init__(
        self, stage: Stage, columns: RowLayout = PAIRS, tools: RowTools = RowTools.NONE
    ) -> None:
        super().__init__(stage)
        self._stage, self._columns, self._tools = stage, columns, tools
        self._rows = _Rows(self, columns.texts)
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
        if tools is not RowTools.NONE:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def put(
        self, box: Live[Box], name: str, spoken: Live[str], captions: Sequence[Live[str]] = ()
    ) -> None:
        """Places the list in `box`, with the captions over its columns."""
        stage, top = self._stage, CAPTION if captions else 0

        def body() -> Box:
            return now(box).band(top, now(box).h - top)

        def over(column: int) -> Callable[[], Box]:
            return lambda: self._cells(now(box).inset(MARGIN, 0).band(0, top - 2))[column]

        def update() -> None:
            self.setAccessibleName(now(spoken))
            self.setEnabled(self._rows.count > 0)

        for column, caption in enumerate(captions):
            stage.label(over(column), caption, 18, align=LEFT)
        stage.card(body)
        stage.place(lambda: body().inset(MARGIN), self, name, update)
        self.raise_()
        stage.on_restyle(self._restyle)

    def _cells(self, row: Box) -> list[Box]:
        left = _MARK if self._columns.mark else 0
        inner = row.part(left, row.w - left - _TOOL * self._tools.value).inset(14, 2)
        edges = [inner.w * share for share in self._columns.starts]
        ends = [*(edge - 14 for edge in edges[1:]), inner.w]
        return [inner.part(start, end - start) for start, end in zip(edges, ends, strict=True)]

    def _filled(self, box: Box, row: int) -> list[tuple[Box, str]]:
        """The row's cells with their texts. One that can grow takes an empty last cell's room."""
        cells, texts = self._cells(box), self._rows.texts(self._rows.items[row])
        if self._columns.grow and not texts[-1]:
            cells[-2] = cells[-2]._replace(w=cells[-1].x + cells[-1].w - cells[-2].x)
        return list(zip(cells, texts, strict=True))

    def _box(self, row: int) -> Box:
        unit = unit_of(self._stage)
        top, height = self.rowViewportPosition(row), self.rowHeight(row)
        return Box(0, top / unit, self.viewport().width() / unit - 4, height / unit)

    def _near(self, row: int) -> range:
        """The rows that can be in view together with that one."""
        page = self.viewport().height() // self.verticalHeader().defaultSectionSize() + 2
        return range(max(0, row - page), min(len(self._rows.items), row + page))

    def _grow(self, around: int) -> None:
        """Gives the rows around that one the height that their texts need."""
        if not (self._columns.grow and self.isVisible()):
            return
        unit, least = unit_of(self._stage), self.verticalHeader().defaultSectionSize()
        first, bar = max(0, self.rowAt(0)), self.verticalScrollBar()
        top, at_end = self.rowViewportPosition(first), 0 < bar.value() == bar.maximum()
        heights = {row: max(least, int(self._height_for(row) * unit)) for row in self._near(around)}
        changed = {row: h for row, h in heights.items() if h != self.rowHeight(row)}
        for row, height in changed.items():
            self.setRowHeight(row, height)
        if changed:  # What was in view stays where it was.
            self.updateGeometries()
            kept = bar.value() + self.rowViewportPosition(first) - top
            bar.setValue(bar.maximum() if at_end else kept)

    def _height_for(self, row: int) -> float:
        needed = []
        for column, (cell, text) in enumerate(self._filled(self._box(row), row)):
            size, _, weight = _type_of(column)
            needed.append(text_height(isolated(text), cell.w - 1, size - _SHRINK, weight))
        return max(needed) + _PADDING

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._grow(self.rowAt(0))

    def texts_changed(self) -> None:
        self._grow(self.rowAt(0))
        self.viewport().update()

    def show_rows(self, items: Sequence[object], at: int | None = None) -> None:
        """Shows these items from the top, or with row `at` current and in view."""
        scrolled = self.verticalScrollBar().value()
        self._pressed = None
        self._stage.stir([self])
        self._rows.beginResetModel()
        self._rows.items, self._rows.count = items, len(items)
        self._rows.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(0 if at is None else scrolled)
        self.texts_changed()
        if at is not None:
            self._go_to(at)

    def _go_to(self, row: int) -> None:
        index = self._rows.index(min(row, self._rows.count - 1))
        self._grow(index.row())
        self.setCurrentIndex(index)
        self.scrollTo(index)

    def _restyle(self) -> None:
        unit = unit_of(self._stage)
        height = max(1, int(self._columns.height * unit) - 1)
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)
        self.verticalScrollBar().setSingleStep(height)
        style = f"QTableView {{ background: transparent; border: none; }} {scroll_bar_style(unit)}"
        if style != self._style:
            self._style = style
            self.setStyleSheet(style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        super().resizeEvent(event)
        self.texts_changed()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.texts_changed()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, first, view = unit_of(self._stage), max(0, self.rowAt(0)), self.viewport()
        with QPainter(view) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            for row in range(first, self._near(first).stop):
                if self.rowViewportPosition(row) < view.height():
                    self._paint_row(painter, self._box(row), row)

    def _paint_row(self, painter: QPainter, box: Box, row: int) -> None:
        if row == self.currentIndex().row():
            panel(painter, box, "tint", "action" if self.hasFocus() else None, 14, 3)
        elif row % 2:
            panel(painter, box, "paper", None, 14)
        item, mark = self._rows.items[row], self._columns.mark
        for column, (cell, text) in enumerate(self._filled(box, row)):
            size, ink, weight = _type_of(column)
            # Cut at a width that it still fits when shrunk a little, or in two lines.
            room = cell.w * (2.3 * box.h / ROW if self._columns.wrap else 1.12)
            shown = text if self._columns.grow else shortened(text, room, size, weight)
            write(painter, cell, shown, size, ink, weight, LEFT)
        if mark:
            glyph, ink = _MARKS[mark(item)]
            icon(painter, box.part(10, _MARK).centred(20, 20), glyph, ink)
        if self._tools is RowTools.ADD:
            icon(painter, box.part(-_TOOL).centred(20, 20), "plus", "action")
        elif self._tools is RowTools.EDIT:
            icon(painter, box.part(-_TOOL).centred(18, 18), "cross", "wrong")
            icon(painter, box.part(-2 * _TOOL, _TOOL).centred(20, 20), "pencil", "action")

    def keyboardSearch(self, search: str) -> None:
        """Does nothing: Qt's own search would ask for every row at each key."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.currentIndex().row()
        removing = self._tools is RowTools.EDIT and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        opening = self._tools is not RowTools.NONE and key in (*ENTER_KEYS, Qt.Key.Key_Space)
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._go_to(0 if key == Qt.Key.Key_Home else self._rows.count)
        elif row >= 0 and (removing or opening):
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

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, self._pressed = self._pressed, None
        if (
            self._tools is not RowTools.NONE
            and row == self.rowAt(int(event.position().y()))
            and row != -1
        ):
            from_edge = (self.viewport().width() - event.position().x()) / unit_of(self._stage)
            on_cross = self._tools is RowTools.EDIT and 0 < from_edge < _TOOL
            (self.removed if on_cross else self.opened).emit(row)
