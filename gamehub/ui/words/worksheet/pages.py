"""The worksheet's pages and then the key's, measured in points."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from gamehub.model.words.exercises import Exercise
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import RIGHT
from gamehub.ui.kit.pdf import pdf_bytes
from gamehub.ui.kit.theme import BOLD
from gamehub.ui.kit.work import Report
from gamehub.ui.words.worksheet.lettering import Label, rule
from gamehub.ui.words.worksheet.paper import Paper
from gamehub.ui.words.worksheet.rows import Row, answer_rows, column_for, exercise_row

Page = Callable[[QPainter], None]

_FOOT = 16
# Rows are at least this far apart, and spread up to the second where a page has room.
_TIGHT, _LOOSE = 7, 18
_KEY_GUTTER = 20


class Worksheet(NamedTuple):
    title: str
    exercises: Sequence[Exercise]
    paper: Paper

    @property
    def area(self) -> Box:
        return self.paper.area.inset(1)  # A line on the very edge would lose half its width.

    def exercise_pages(self, pause: Callable[[], object] = int) -> list[Page]:
        """Each has the heading, since loose sheets get parted."""
        area = self.area
        body, column = _under(area, 76), column_for(area.w, len(self.exercises))

        def paint(rows: list[Row], painter: QPainter) -> None:
            self._paint_heading(painter)
            _paint_rows(painter, body, rows, _LOOSE)

        rows = (exercise_row(*each, column) for each in self._numbered(pause))
        return [partial(paint, filled) for filled in _in_columns(rows, body.h)]

    def key_pages(self, pause: Callable[[], object] = int) -> list[Page]:
        area = self.area
        halves = _under(area, 56).grid(2, 1, _KEY_GUTTER)
        column = column_for(halves[0].w, len(self.exercises))

        def paint(columns: list[list[Row]], painter: QPainter) -> None:
            Label(tr("worksheet.key"), 20, BOLD).paint(painter, area.band(0, 26))
            Label(self.title, 12).paint(painter, area.band(26, 18))
            rule(painter, area.x, area.right, area.y + 47)
            for half, rows in zip(halves, columns, strict=False):
                _paint_rows(painter, half, rows, _TIGHT)

        rows = (row for each in self._numbered(pause) for row in answer_rows(*each, column))
        filled = _in_columns(rows, halves[0].h)
        return [partial(paint, filled[at : at + 2]) for at in range(0, len(filled), 2)]

    def _numbered(self, pause: Callable[[], object]) -> Iterator[tuple[int, Exercise]]:
        for numbered in enumerate(self.exercises, 1):
            pause()
            yield numbered

    def _paint_heading(self, painter: QPainter) -> None:
        area = self.area
        line = area.band(4, 16)
        for box, key in ((line.part(0, area.w - 160), "name"), (line.part(-144), "date")):
            label = Label(tr(f"worksheet.{key}"), 11)
            label.paint(painter, box)
            rule(painter, box.x + label.width + 5, box.right, box.bottom - 3)
        Label(self.title, 20, BOLD).paint(painter, area.band(26, 28))
        Label(tr("worksheet.how"), 10).paint(painter, area.band(54, 14))


def worksheet_pdf(sheet: Worksheet, report: Report) -> bytes:
    measuring = partial(report, 0)
    parts = sheet.exercise_pages(measuring), sheet.key_pages(measuring)
    # Each part counts its own pages, since pupils get only the first.
    pages = [(page, number, len(part)) for part in parts for number, page in enumerate(part, 1)]

    def paint(at: int, painter: QPainter, _: QSizeF) -> None:
        report(at, len(pages))
        page, number, count = pages[at]
        page(painter)
        _paint_foot(painter, sheet.area, number, count)

    painted = [partial(paint, at) for at in range(len(pages))]
    return pdf_bytes(sheet.title, sheet.paper.area.w, painted, sheet.paper.layout)


def _under(area: Box, heading: float) -> Box:
    return area.band(heading, area.h - heading - _FOOT)


def _in_columns(rows: Iterable[Row], height: float) -> list[list[Row]]:
    columns: list[list[Row]] = []
    used = 0.0
    for row in rows:
        used += _TIGHT + row.height
        if columns and used <= height:
            columns[-1].append(row)
        else:
            columns.append([row])
            used = row.height
    return columns


def _paint_rows(painter: QPainter, box: Box, rows: list[Row], widest_gap: float) -> None:
    spare = box.h - sum(row.height for row in rows)
    gap, y = min(widest_gap, spare / max(1, len(rows) - 1)), box.y
    for row in rows:
        row.paint(painter, box.x, y)
        y += row.height + gap


def _paint_foot(painter: QPainter, area: Box, number: int, count: int) -> None:
    if count > 1:
        text = tr("worksheet.page", number=number, count=count)
        Label(text, 8).paint(painter, area.band(area.h - 11, 11), RIGHT)
