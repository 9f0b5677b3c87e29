"""Pupils by words. The headings stay as it scrolls, and only what is in view is painted."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gamehub.model.ahorcado.together.report import Answer, ClassReport, Mark, Tally
from gamehub.ui.ahorcado.teacher.marks import faults, paint_corner, paint_mark, verdict
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import panel, shortened, text_width, write
from gamehub.ui.kit.row_list import Index
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.stock import scroll_bar_style
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.kit.widgets import ENTER_KEYS, unit_of

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
_ROW, _TALLEST_ROW, _HEAD = 40, 64, 62
_COLUMN, _WIDEST_COLUMN, _ROOMIEST_COLUMN = 60, 150, 220
_WORD_SIZE, _NAME_SIZE = 15, 18
_NARROWEST_NAME, _WIDEST_NAME, _BESIDE_A_NAME, _SHARE = 60, 170, 108, 54


class _Cells(QAbstractTableModel):
    """What Qt scrolls through and a screen reader reads."""

    def __init__(self, grid: "ReportGrid", report: ClassReport) -> None:
        super().__init__(grid)
        self.report, self.seats = report, list(report.answers)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.seats)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.report.words)

    def answer(self, row: int, column: int) -> Answer:
        return self.report.answers[self.seats[row]][column]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != _SPOKEN:
            return None
        answer = self.answer(index.row(), index.column())
        return " · ".join([verdict(answer), *faults(answer)])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != _SPOKEN:
            return None
        return self.seats[section] if orientation == _DOWN else self.report.words[section].entry


class _Headings(QHeaderView):
    def __init__(
        self,
        orientation: Qt.Orientation,
        stage: Stage,
        paint: Callable[[QPainter, Box, int], None],
    ) -> None:
        super().__init__(orientation)
        self._stage, self._paint = stage, paint
        self.depth_wanted = 0
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.depth_wanted, self.depth_wanted)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        unit = unit_of(self._stage)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(unit, unit)
        self._paint(painter, _in_units(rect, unit), section)


def _in_units(rect: QRect, unit: float) -> Box:
    return Box(rect.x() / unit, rect.y() / unit, rect.width() / unit, rect.height() / unit)


def _share(tally: Tally) -> str:
    return f"{tally.solved}/{tally.tried}" if tally.tried else "–"


class ReportGrid(QTableView):
    moved = Signal()

    def __init__(self, stage: Stage, report: ClassReport, looks: Mapping[str, int]) -> None:
        super().__init__(stage)
        self._stage, self._report, self._looks = stage, report, looks
        self._cells = _Cells(self, report)
        self._words = _Headings(_ACROSS, stage, self._paint_word)
        self._names = _Headings(_DOWN, stage, self._paint_name)
        self.setHorizontalHeader(self._words)
        self.setVerticalHeader(self._names)
        self.setModel(self._cells)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        stage.on_restyle(self._lay_out)

    @property
    def chosen(self) -> tuple[str, int] | None:
        """The seat and the word of the chosen cell."""
        index = self.currentIndex()
        return (self._cells.seats[index.row()], index.column()) if index.isValid() else None

    def currentChanged(self, current: QModelIndex | Index, previous: QModelIndex | Index) -> None:
        super().currentChanged(current, previous)
        for part in (self, self._words, self._names):
            part.viewport().update()
        self.moved.emit()

    def keyboardSearch(self, search: str) -> None:
        """Goes to the next pupil whose name begins so."""
        seats, at = self._cells.seats, self.currentIndex()
        rows = (row % len(seats) for row in range(at.row() + 1, at.row() + 1 + len(seats)))
        for row in rows:
            if seats[row].casefold().startswith(search.casefold()):
                self.setCurrentIndex(self._cells.index(row, max(0, at.column())))
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:  # It is meant for the cell, and not for the main button.
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    # Sizes

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def _lay_out(self) -> None:
        """A column is as wide as its word needs. Few rows and columns grow into the room."""
        unit, seats = unit_of(self._stage), self._cells.seats
        longest = max((text_width(seat, _NAME_SIZE) for seat in seats), default=0)
        names = min(max(longest, _NARROWEST_NAME), _WIDEST_NAME) + _BESIDE_A_NAME
        room = Box(0, 0, self.width() / unit - names - 18, self.height() / unit - _HEAD - 18)
        widths = [_width_for(word.entry) for word in self._report.words]
        spare = max(0, room.w - sum(widths)) / len(widths)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, int(min(width + spare, _ROOMIEST_COLUMN) * unit))
        row = int(min(max(_ROW, room.h / max(1, len(seats))), _TALLEST_ROW) * unit)
        self._names.setDefaultSectionSize(row)
        self._names.depth_wanted, self._words.depth_wanted = int(names * unit), int(_HEAD * unit)
        self.verticalScrollBar().setSingleStep(row)
        self.horizontalScrollBar().setSingleStep(int(_COLUMN * unit))
        clear = "QTableView, QHeaderView, QTableCornerButton::section, QAbstractScrollArea::corner"
        style = f"{clear} {{ background: transparent; border: none; }} {scroll_bar_style(unit)}"
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.updateGeometries()

    # Painting

    def _paint_word(self, painter: QPainter, box: Box, column: int) -> None:
        tally, box = self._report.by_word[column], box.inset(2)
        if column == self.currentIndex().column():
            panel(painter, box, "tint", None, 10)
        entry = _on_two_lines(self._report.words[column].entry, box.w - 6)
        write(painter, box.band(0, 38), entry, _WORD_SIZE)
        _paint_share(painter, box.band(38, 20), tally, tally.is_to_teach_again)

    def _paint_name(self, painter: QPainter, box: Box, row: int) -> None:
        seat, box = self._cells.seats[row], box.inset(2)
        if row == self.currentIndex().row():
            panel(painter, box, "tint", None, 10)
        name_tag(painter, box.part(2, box.w - _SHARE - 4), seat, self._looks[seat], _NAME_SIZE)
        tally = self._report.by_seat[seat]
        _paint_share(painter, box.part(-_SHARE).centred(_SHARE, 22), tally, tally.needs_help)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, view = unit_of(self._stage), self.viewport()
        rows = _in_view(self._names, view.height())
        with QPainter(view) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            for column in _in_view(self._words, view.width()):
                for index in (self._cells.index(row, column) for row in rows):
                    self._paint_cell(painter, _in_units(self.visualRect(index), unit), index)

    def _paint_cell(self, painter: QPainter, box: Box, index: QModelIndex) -> None:
        answer, box = self._cells.answer(index.row(), index.column()), box.inset(2)
        counted = answer.faults if answer.mark is Mark.SOLVED else None
        paint_mark(painter, box, answer.mark, counted)
        if answer.attempts:
            paint_corner(painter, box)
        if index == self.currentIndex():
            panel(painter, box, None, "ink" if self.hasFocus() else "action", 10, 3)


def _in_view(headings: QHeaderView, length: int) -> range:
    first, last = headings.logicalIndexAt(0), headings.logicalIndexAt(length - 1)
    return range(max(0, first), headings.count() if last < 0 else last + 1)


def _paint_share(painter: QPainter, box: Box, tally: Tally, stands_out: bool) -> None:
    if stands_out:
        pill = box.centred(min(box.w, text_width(_share(tally), 15) + 14), box.h)
        panel(painter, pill, "wrong", None)
        write(painter, box, _share(tally), 15, "on_fill")
    else:
        write(painter, box, _share(tally), 15, "soft", PLAIN)


def _width_for(entry: str) -> float:
    """Room for the entry on two lines, and for its longest word on one."""
    longest = max(text_width(part, _WORD_SIZE) for part in entry.split())
    needed = max(longest, 0.62 * text_width(entry, _WORD_SIZE)) + 14
    return min(max(needed, _COLUMN), _WIDEST_COLUMN)


def _on_two_lines(entry: str, width: float) -> str:
    parts, taken = entry.split(), 1
    while taken < len(parts) and text_width(" ".join(parts[: taken + 1]), _WORD_SIZE) <= width:
        taken += 1
    lines = " ".join(parts[:taken]), " ".join(parts[taken:])
    return "\n".join(shortened(line, width, _WORD_SIZE) for line in lines if line)
