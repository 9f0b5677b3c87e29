"""XLSX and CSV that Excel and LibreOffice open as meant, with no cell taken for a formula."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Any

from gamehub.model.refusals import Refusal

# The reader of word lists knows an export by it.
SHEET_NAME = "GameHub"

# Apostrophes already in front count too, so that taking one off always restores the text.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_LOCALE_SLIST = 0x0C
# XLSX writes `_x0001_` for what XML cannot hold, so an underscore that looks so is escaped too.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f])")
_ESCAPE = re.compile(r"_x((?i:00[01][0-9A-F]|D[89A-F][0-9A-F]{2}|FFF[EF]|005F))_")
_TEXT_FORMAT = "@"
_NARROWEST, _WIDEST, _MARGIN = 10, 60, 3
_COLUMNS_IN_VIEW = 11  # With more, the first stays in view as the heading does.
_MEASURED_ROWS = 1000
_ROWS_PER_REPORT = 50


def guarded(text: str) -> str:
    """The text, with an apostrophe in front if a spreadsheet would take it for a formula."""
    return "'" + text if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def windows_list_separator() -> str:
    """The list separator in Windows' regional settings. Empty on other systems."""
    if sys.platform == "win32":
        import ctypes

        found = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_SLIST, found, len(found))
        return found.value
    return ""


def separator_for(decimal_mark: str, list_separator: str = "") -> str:
    """What spreadsheets split a CSV at: the list separator, unless it is the decimal mark too."""
    usable = len(list_separator) == 1 and not list_separator.isalnum() and list_separator != '"'
    if usable and list_separator != decimal_mark:
        return list_separator
    return ";" if decimal_mark == "," else ","


def csv_bytes(rows: Iterable[Sequence[str | int]], separator: str = ",") -> bytes:
    """The rows as CSV, in UTF-8 with a byte order mark, without which Excel garbles accents.

    Pass the `separator_for` the user's region. A `sep=` line is no way out: it makes Excel ignore
    the mark.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def xlsx_escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def xlsx_unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def xlsx_bytes(
    rows: Sequence[Sequence[str | int]], progress: Callable[[float], object] | None = None
) -> bytes:
    """A workbook in which text stays text, be it `007` or `=1+1`. The first row is the header.

    `progress` is told the share that is done, and whatever it raises comes out as it is.
    """
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    book.properties.creator = SHEET_NAME
    sheet = book.create_sheet(SHEET_NAME)
    _lay_out(sheet, rows[:_MEASURED_ROWS])
    bold = Font(name="Calibri", size=11, bold=True)
    out = io.BytesIO()
    try:
        try:
            for number, row in enumerate(rows):
                if progress and number % _ROWS_PER_REPORT == 0:
                    progress(number / len(rows))
                sheet.append([_cell(sheet, value, None if number else bold) for value in row])
        finally:
            # Also when cancelled: the rows wait in a temporary file, which only saving removes.
            book.save(out)
    except OSError as error:
        raise Refusal("refusal.file_unwritable", cause=error.strerror) from None
    return out.getvalue()


def _lay_out(sheet: Any, rows: Sequence[Sequence[str | int]]) -> None:
    from openpyxl.utils import get_column_letter

    sheet.freeze_panes = "B2" if rows and len(rows[0]) > _COLUMNS_IN_VIEW else "A2"
    for number, values in enumerate(zip_longest(*rows, fillvalue=""), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        longest = max(len(str(value)) for value in values)
        column.width = min(_WIDEST, max(_NARROWEST, longest + _MARGIN))
        if all(isinstance(value, str) for value in values):
            column.number_format = _TEXT_FORMAT  # For the rows that somebody types below.


def _cell(sheet: Any, value: str | int, font: object) -> Any:
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet)
    if isinstance(value, str):
        cell.number_format = _TEXT_FORMAT
        if value:
            cell.value = xlsx_escaped(value)
            cell.data_type = "s"  # Or openpyxl takes `=1+1` for a formula and `#N/A` for an error.
    else:
        cell.value = value
    if font:
        cell.font = font
    return cell
