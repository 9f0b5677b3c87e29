"""Excel 95 to 2003 workbooks, read by xlrd once they are known to fit in memory."""

import io
import struct
from collections.abc import Iterator
from typing import Any

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.job import LOADED, STEP, Job
from gamehub.model.words.reading.rows import Budget, Row, Worksheet
from gamehub.model.words.reading.xlsx import cell_text

_BEGIN, _END, _SHEET, _PASSWORD = 0x809, 0x0A, 0x85, 0x2F
_STRINGS, _CONTINUE, _RUN_OF_NUMBERS = 0xFC, 0x3C, 0xBD
_CELLS = frozenset((0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, _RUN_OF_NUMBERS))
# With the code page, the dates' epoch, formats and formulas' results. All else is blanked out.
_WANTED = _CELLS | {_BEGIN, _END, _SHEET, _STRINGS, _CONTINUE, 0x42, 0x22, 0x41E, 0xE0, 0x207}
_WANTED |= {0x221, 0x236, 0x4BC}
_BLANK = b"\xfe\xff"
_LONGEST_RECORD = 8224


def xls_sheets(data: bytes, job: Job) -> list[Worksheet]:
    import xlrd

    try:
        stream = _checked(_workbook_stream(data), job)
        book = xlrd.open_workbook(
            file_contents=stream, logfile=io.StringIO(), ragged_rows=True, on_demand=True
        )
        return _sheets(book, job)
    except Malformed:
        raise
    except Exception:  # A damaged workbook can raise nearly anything.
        raise Malformed("reading.old_excel") from None


def _workbook_stream(data: bytes) -> bytes:
    from xlrd.compdoc import CompDoc

    container = CompDoc(data, logfile=io.StringIO())
    # xlrd would follow a ring of short sectors for ever.
    ended: set[int] = set()
    for sector in range(len(container.SSAT)):
        chain = set()
        while 0 <= sector < len(container.SSAT) and sector not in ended:
            if sector in chain:
                raise Malformed("reading.broken")
            chain.add(sector)
            sector = container.SSAT[sector]
        ended |= chain
    return bytes(container.get_named_stream("Workbook") or container.get_named_stream("Book"))


def _records(stream: bytes) -> Iterator[tuple[int, int, bytes]]:
    at = 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if not kind and not any(stream[at : at + 64]):  # The padding at the end.
            return
        yield at, kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _checked(stream: bytes, job: Job) -> bytes:
    """Counts the cells as xlrd will hold them: each row as wide as its last cell is far."""
    kept = bytearray(stream)
    budget = Budget()
    widths: dict[int, int] = {}
    sheets: list[int] = []
    beginnings: set[int] = set()
    depth, in_strings = 0, False
    for count, (at, kind, body) in enumerate(_records(stream)):
        if count % STEP == 0:
            job.report(LOADED / 4 * at / len(stream))
        if count > limits.MAX_CELLS or len(sheets) > limits.MAX_SHEETS:
            raise limits.too_complex()
        if kind == _PASSWORD:
            raise Malformed("reading.locked")
        in_strings = kind == _STRINGS or (in_strings and kind == _CONTINUE)
        # A negative length among the strings would have xlrd read one of them without end.
        if in_strings and (
            len(body) > _LONGEST_RECORD or b"\xff\xff" in body[8 * (kind == _STRINGS) :]
        ):
            raise Malformed("reading.old_excel")
        if kind not in _WANTED:
            kept[at : at + 2] = _BLANK
        elif kind == _STRINGS and struct.unpack_from("<I", body, 4)[0] > limits.MAX_CELLS:
            raise limits.too_complex()
        elif kind == _SHEET:
            sheets.append(struct.unpack_from("<I", body)[0])
        elif kind == _BEGIN:
            if not depth:
                beginnings.add(at)
                widths = {}
            depth += 1
        elif kind == _END:
            depth = max(0, depth - 1)
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", body)
            width = 1 + (struct.unpack("<H", body[-2:])[0] if kind == _RUN_OF_NUMBERS else column)
            budget.spend(max(1, width - widths.get(row, 0)))
            widths[row] = max(width, widths.get(row, 0))
    if len(set(sheets)) < len(sheets) or not beginnings.issuperset(sheets):
        raise Malformed("reading.broken")
    return bytes(kept)


def _sheets(book: Any, job: Job) -> list[Worksheet]:
    budget = Budget()
    shown: list[Worksheet] = []
    hidden: list[Worksheet] = []
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        rows: list[Row] = []
        for number in range(sheet.nrows):
            if number % STEP == 0:
                job.report(LOADED * (index + number / sheet.nrows) / book.nsheets)
            if values := sheet.row_values(number):
                cells = zip(sheet.row_types(number), values, strict=True)
                budget.add(rows, number + 1, [_text(*cell, book.datemode) for cell in cells])
        (hidden if sheet.visibility else shown).append(Worksheet(sheet.name, rows))
        book.unload_sheet(index)
    return shown or hidden


def _text(kind: int, value: Any, epoch: int) -> str:
    import xlrd

    if kind == xlrd.XL_CELL_DATE and 0 <= value < 2_000_000:
        return cell_text(xlrd.xldate_as_datetime(value, epoch))
    if kind == xlrd.XL_CELL_BOOLEAN:
        return cell_text(bool(value))
    return "" if kind == xlrd.XL_CELL_ERROR else cell_text(value)
