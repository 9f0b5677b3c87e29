"""Excel's XLSX and XLS."""

import io
import re
from collections.abc import Iterator
from typing import Any

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading.document import Document, Sheet, table_rows
from gamehub.model.words.reading.formats import exports
from gamehub.model.words.reading.formats.markup import without_html
from gamehub.model.words.reading.formats.number_formats import as_shown

_ESCAPED_SPACE = re.compile(r"_x000[9AD]_", re.I)


def from_xlsx(data: bytes, language: str) -> Document:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = [
        Sheet(sheet.title, table_rows(enumerate(_xlsx_records(sheet, language), 1)))
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]
    return exports.from_sheets(sheets) or _without_markup(sheets)


def _xlsx_records(sheet: Any, language: str) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # The size that a sheet declares is often wrong.
    for row in sheet.iter_rows():
        cells = [_xlsx_text(cell, language) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        yield cells


def _xlsx_text(cell: Any, language: str) -> str:
    if cell.value is None or cell.data_type == "e":
        return ""
    if isinstance(cell.value, str):
        return cell.value
    return as_shown(cell.value, cell.number_format, language)


def from_xls(data: bytes, language: str) -> Document:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        raise Malformed(
            "reading.locked" if "encrypted" in str(error) else "reading.broken"
        ) from None

    def shown(cell: Any) -> str:
        if cell.ctype in (xlrd.XL_CELL_ERROR, xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
            return ""
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        if cell.ctype == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(value, book.datemode)
        code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return as_shown(value, code or "", language)

    return _without_markup(
        [
            Sheet(sheet.name, table_rows(enumerate(([*map(shown, row)] for row in sheet), 1)))
            for sheet in book.sheets()
            if not sheet.visibility
        ]
    )


def _without_markup(sheets: list[Sheet]) -> Document:
    for rows in (sheet.rows for sheet in sheets):
        for place, row in enumerate(rows):
            cells = (without_html(_ESCAPED_SPACE.sub(" ", cell)) for cell in row.cells)
            rows[place] = row._replace(cells=tuple(cells))
    return Document(sheets)
